use bricks_syntax::{Error, Heap, Result, grouped, limits};
use num_bigint::BigUint;
use num_integer::Integer;

/// Fraenkel's k-Wythoff: take any number from one heap, or x and y from both with |x − y| < k.
/// Wythoff's own game has k = 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wythoff {
    k: u32,
}

impl Wythoff {
    /// The game for a `k` from 1 to [`limits::MOVE`].
    pub fn new(k: u32) -> Result<Self> {
        if k == 0 {
            Err(Error::invalid("k must be at least 1."))
        } else if k > limits::MOVE {
            let limit = grouped(limits::MOVE.into());
            Err(Error::limit(format!("k is too large: the limit is {limit}.")))
        } else {
            Ok(Self { k })
        }
    }

    /// What two amounts taken together must differ by less than.
    pub fn k(self) -> u32 {
        self.k
    }

    /// Whether one move leads from `from` to `to`.
    pub fn is_move(self, from: [u32; 2], to: [u32; 2]) -> bool {
        match (from[0].checked_sub(to[0]), from[1].checked_sub(to[1])) {
            (Some(x), Some(y)) => from != to && (x == 0 || y == 0 || x.abs_diff(y) < self.k),
            _ => false,
        }
    }

    /// The P-position (⌊nα⌋, ⌊nα⌋ + kn), where α = (2 − k + √(k² + 4))/2.
    pub fn pair(self, n: &Heap) -> [Heap; 2] {
        let lower = self.floor(&n.0, 2, self.k, 2);
        let upper = &lower + &n.0 * self.k;
        [Heap(lower), Heap(upper)]
    }

    /// Every P-position that one move reaches, with the heaps in the order given. There is none
    /// just when `from` is a P-position itself. Mirror images count once.
    pub fn winning_moves(self, from: &[Heap; 2]) -> Vec<[Heap; 2]> {
        let [Heap(x), Heap(y)] = from;
        let mut moves = Vec::new();
        let (for_y, for_x) = (self.partner(y), self.partner(x));
        if *x > for_y {
            moves.push([Heap(for_y), Heap(y.clone())]);
        }
        if *y > for_x && x != y {
            moves.push([Heap(x.clone()), Heap(for_x)]);
        }
        // Taking from both changes the gap by less than k, and the n-th pair has the gap kn.
        let gap = if x > y { x - y } else { y - x };
        let (n, spare) = gap.div_rem(&self.k.into());
        for step in 0..1 + u32::from(spare != BigUint::ZERO) {
            let mut to = self.pair(&Heap(&n + step));
            if x > y {
                to.reverse();
            }
            if *x > to[0].0 && *y > to[1].0 {
                moves.push(to);
            }
        }
        moves
    }

    /// ⌊n(√(k² + 4) + plus − minus)/over⌋.
    fn floor(self, n: &BigUint, plus: u32, minus: u32, over: u32) -> BigUint {
        let root = (n * n * (u64::from(self.k).pow(2) + 4)).sqrt();
        (root + n * plus - n * minus) / over
    }

    /// The one heap that makes a P-position with `heap`.
    fn partner(self, heap: &BigUint) -> BigUint {
        // ⌊(heap + 1)/α⌋ of the numbers from 1 to `heap` are lower heaps, and the rest are upper.
        let lowers = Heap(self.floor(&(heap + 1u32), self.k, 2, 2 * self.k));
        let [Heap(lower), Heap(upper)] = self.pair(&lowers);
        if lower == *heap { upper } else { heap - (heap - lowers.0) * self.k }
    }
}
