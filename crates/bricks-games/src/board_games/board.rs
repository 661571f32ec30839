//! A game on two or three small heaps, played by itself. Its P-positions are listed, so it needs
//! no nimbers, and the page can mark every one of its moves.

use std::sync::Arc;
use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use num_bigint::BigUint;

use crate::misere::queens;
use crate::ruleset::naming::Picture;
use crate::ruleset::{Facts, Options, Ruleset, Sizes, Value};
use crate::words::{GameSearch, Position, in_every_order};
use crate::wythoff::{Wythoff, tribonacci, ways};

/// A game on small heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    game: BoardGame,
    heaps: usize,
    /// The largest heap.
    most: u32,
    /// Those with the fewest bricks come first.
    p_positions: Vec<Position>,
    /// In misère play, how many cells have been settled. The others are taken as wins.
    settled: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum BoardGame {
    Wythoff(Wythoff),
    Tribonacci,
    Word(GameSearch),
}

impl Board {
    /// k-Wythoff, on heaps of up to `most`.
    pub fn wythoff(game: Wythoff, most: u32) -> Self {
        let p_positions = in_every_order(&ways::pairs_by_mex(game, most), 2);
        Self { game: BoardGame::Wythoff(game), heaps: 2, most, p_positions, settled: None }
    }

    /// The Tribonacci game, on heaps of up to `most`.
    pub fn tribonacci(most: u32) -> Self {
        let p_positions = in_every_order(&ways::triples_by_mex(most), 3);
        Self { game: BoardGame::Tribonacci, heaps: 3, most, p_positions, settled: None }
    }

    /// The game of a word, once its test has run.
    pub fn word(search: GameSearch) -> Self {
        let (heaps, most, p_positions) = (search.heaps, search.board, search.p_positions().into());
        Self { game: BoardGame::Word(search), heaps, most, p_positions, settled: None }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.settled.is_some()
    }

    /// Turns the board to misère play. With three heaps, none of which is drawn, it goes only as
    /// far as a match from `start` can.
    pub fn make_misere(&mut self, start: &[u32], fuel: &mut Fuel) -> Poll<()> {
        let corner = match *start {
            [a, b, c] => [a, b, c].map(|heap| heap.min(self.most)),
            _ => [self.most, self.most, 0],
        };
        let [across, up, high] = corner.map(|heap| heap + 1);
        if self.settled.is_none() {
            (self.p_positions, self.settled) = (Vec::new(), Some(0));
        }
        if let BoardGame::Wythoff(game) = self.game {
            let pairs = queens::p_positions(game, self.most, ways::pairs_by_mex(game, self.most));
            self.p_positions = in_every_order(&pairs, 2);
            self.p_positions.dedup();
            return Poll::Ready(());
        }
        let cell = |index: u32| [index % across, index / across % up, index / across / up];
        for index in self.settled.unwrap_or(0)..across * up * high {
            ready!(fuel.spend(20 + 10 * self.p_positions.len() as u64));
            let is_move = |to: Position| self.rule(cell(index), to) != 0;
            if !self.p_positions.iter().copied().any(is_move) && (0..index).map(cell).any(is_move) {
                self.p_positions.push(cell(index));
            }
            self.settled = Some(index + 1);
        }
        let bricks = |[x, y, z]: Position| [x + y + z, x, y, z];
        let mut counted: Vec<_> = self.p_positions.drain(..).map(bricks).collect();
        counted.sort_unstable();
        self.p_positions = counted.into_iter().map(|[_, x, y, z]| [x, y, z]).collect();
        Poll::Ready(())
    }

    /// The P-positions, each with a number for each heap.
    pub fn p_positions(&self) -> impl Iterator<Item = &[u32]> {
        self.p_positions.iter().map(|position| &position[..self.heaps])
    }

    /// The number of the rule that allows a move, or 0 if none does.
    fn rule(&self, from: Position, to: Position) -> u8 {
        match &self.game {
            BoardGame::Wythoff(game) => game.is_move([from[0], from[1]], [to[0], to[1]]).into(),
            BoardGame::Tribonacci => tribonacci::rule_for(from, to).unwrap_or(0),
            BoardGame::Word(search) => search.is_move(from, to).into(),
        }
    }

    /// For each position up to `heaps`, with the first heap counting fastest, the number of the
    /// rule that allows a move there, or 0. A position off the board reaches nothing.
    pub fn reach(&self, heaps: &[u32]) -> Vec<u8> {
        let sizes: Sizes = heaps.iter().map(|&heap| heap.into()).collect();
        let Some(from @ [a, b, c]) = self.position(&sizes) else { return Vec::new() };
        let cells =
            (0..=c).flat_map(|z| (0..=b).flat_map(move |y| (0..=a).map(move |x| [x, y, z])));
        cells.map(|to| self.rule(from, to)).collect()
    }

    /// Whether each set of amounts may be taken, laid out as in [`reach`](Self::reach), for a game
    /// whose moves do not depend on the position.
    pub fn takes(&self) -> Vec<u8> {
        let mut takes = self.reach(&vec![self.most; self.heaps]);
        takes.reverse();
        takes
    }

    /// The farthest position that is not yet lost and cannot be won at once, or else the far corner.
    pub fn good_start(&self) -> Vec<u32> {
        let side = self.most + 1;
        let mut cells = (0..side.pow(self.heaps as u32))
            .rev()
            .map(|cell| [cell % side, cell / side % side, cell / side / side]);
        let start =
            cells.find(|&cell| self.rule(cell, [0; 3]) == 0 && !self.p_positions.contains(&cell));
        start.unwrap_or([self.most; 3])[..self.heaps].to_vec()
    }

    /// The sizes as a position, if they are on the board.
    pub(crate) fn position(&self, sizes: &[BigUint]) -> Option<Position> {
        let mut position = [0; 3];
        for (heap, size) in position.iter_mut().zip(sizes) {
            *heap = u32::try_from(size).ok().filter(|&size| size <= self.most)?;
        }
        (sizes.len() == self.heaps).then_some(position)
    }

    fn moves_among<'a>(
        &'a self,
        from: Position,
        places: impl Iterator<Item = Position> + 'a,
    ) -> Options<'a> {
        let legal = places.filter(move |&to| self.rule(from, to) != 0);
        Box::new(legal.map(|to| to[..self.heaps].iter().map(|&heap| heap.into()).collect()))
    }
}

impl Ruleset for Arc<Board> {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        let from @ [a, b, c] = self.position(part).unwrap_or_default();
        let with_bricks = move |left: u32| {
            let rows = (0..=c).flat_map(move |z| (0..=b).map(move |y| [y, z]));
            rows.filter_map(move |[y, z]| Some([left.checked_sub(y + z)?, y, z]))
        };
        self.moves_among(from, (0..a + b + c).rev().flat_map(with_bricks))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        self.position(from).zip(self.position(to)).is_some_and(|(from, to)| self.rule(from, to) > 0)
    }

    fn value(&self, part: &[BigUint]) -> Value {
        let is_lost = |position| self.p_positions.contains(&position);
        self.position(part).map(is_lost).map_or(Value::Unknown, Value::of_outcome)
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let lost = self.p_positions.iter().copied().filter(|_| *nimber == BigUint::ZERO);
        self.moves_among(self.position(part).unwrap_or_default(), lost)
    }

    fn knows_options(&self, _part: &[BigUint]) -> bool {
        false
    }

    fn facts(&self) -> Facts<'_> {
        Facts {
            picture: if self.heaps == 2 { Picture::Queen } else { Picture::Heaps },
            ..Facts::PLAIN
        }
    }
}
