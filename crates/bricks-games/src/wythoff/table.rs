use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result, grouped};

use super::Wythoff;

/// The nimbers of k-Wythoff on a square board, from the rules alone.
#[derive(Clone, Debug)]
pub struct NimberTable {
    k: usize,
    side: usize,
    nimbers: Vec<u16>,
    /// Bit sets of the nimbers met so far: one for each row, then column, then diagonal band.
    met: Vec<u64>,
}

impl NimberTable {
    /// The longest side of a table.
    pub const MOST_SIDE: u32 = 1_024;

    /// An empty table for heaps below `side`.
    pub fn new(game: Wythoff, side: u32) -> Result<Self> {
        if side > Self::MOST_SIDE {
            let limit = grouped(Self::MOST_SIDE.into());
            return Err(Error::limit(format!("Nimbers are known only for heaps below {limit}.")));
        }
        let side = side as usize;
        let met = vec![0; 4 * side * words_for(side)];
        Ok(Self { k: game.k() as usize, side, nimbers: Vec::new(), met })
    }

    /// Works out the rest of the table.
    pub fn fill(&mut self, fuel: &mut Fuel) -> Poll<()> {
        let Self { k, side, .. } = *self;
        let words = words_for(side);
        while self.nimbers.len() < side * side {
            ready!(fuel.spend((2 * words + 8 * k.min(side)) as u64));
            let cell = self.nimbers.len();
            let (x, y) = (cell % side, cell / side);
            let [row, column, band] = [y, side + x, 3 * side + x - y].map(|line| line * words);
            let mut nimber = 0;
            for word in 0..words {
                let met = self.met[row + word] | self.met[column + word] | self.met[band + word];
                nimber += met.trailing_ones() as usize;
                if met != u64::MAX {
                    break;
                }
            }
            self.nimbers.push(nimber as u16);
            let mut meet = |line: usize, cell: usize| {
                let nimber = usize::from(self.nimbers[cell]);
                self.met[line + nimber / 64] |= 1 << (nimber % 64);
            };
            meet(row, cell);
            meet(column, cell);
            // The next cell on this diagonal reaches this one's band and the corner that ends here.
            (0..k.min(x + 1)).for_each(|back| meet(band, cell - back));
            (1..k.min(y + 1)).for_each(|back| meet(band, cell - back * side));
        }
        Poll::Ready(())
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// The nimbers worked out so far, row by row.
    pub fn nimbers(&self) -> &[u16] {
        &self.nimbers
    }

    /// The same for misère play, in which 0 and 1 change places: for k = 1, only near the corner.
    #[doc(hidden)]
    pub fn misere_values(&self) -> Vec<u16> {
        let is_near = |cell: usize| self.k > 1 || (cell % self.side).max(cell / self.side) <= 2;
        let value =
            |(cell, &nimber): (usize, &u16)| nimber ^ u16::from(nimber <= 1 && is_near(cell));
        self.nimbers.iter().enumerate().map(value).collect()
    }

    /// The nimber of a position, if it is on the board and has been worked out.
    pub fn get(&self, [x, y]: [u32; 2]) -> Option<u32> {
        let (x, y) = (x as usize, y as usize);
        (x.max(y) < self.side).then(|| self.nimbers.get(y * self.side + x))?.map(|&n| n.into())
    }
}

/// A nimber is at most the length of the longest game, x + y.
fn words_for(side: usize) -> usize {
    (2 * side).div_ceil(64)
}
