//! Chop: an m × n board is two Nim heaps, of m − 1 and n − 1.

use num_bigint::BigUint;

use crate::ruleset::naming::{MoveName, Picture, joined};
use crate::ruleset::{Facts, Options, Ruleset, Sizes, Value, law, upwards};

pub(crate) struct Chop;

fn with_side(board: &[BigUint], side: usize, length: BigUint) -> Sizes {
    let mut board = board.to_vec();
    board[side] = length;
    board
}

impl Ruleset for Chop {
    fn options<'a>(&'a self, board: &'a [BigUint]) -> Options<'a> {
        Box::new((0..2).flat_map(move |side| {
            upwards(1u64.into(), 1, board[side].clone())
                .map(move |cut| with_side(board, side, &board[side] - cut))
        }))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        let is_cut = |side: usize| BigUint::ZERO < to[side] && to[side] < from[side];
        to.len() == 2 && (0..2).any(|side| is_cut(side) && to[1 - side] == from[1 - side])
    }

    fn value(&self, board: &[BigUint]) -> Value {
        Value::Nimber((&board[0] - 1u64) ^ (&board[1] - 1u64))
    }

    fn options_to<'a>(&'a self, board: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        let sides = if board[0] == board[1] { 1 } else { 2 };
        Box::new((0..sides).filter_map(move |side| {
            let length = (nimber ^ (&board[1 - side] - 1u64)) + 1u64;
            (length < board[side]).then(|| with_side(board, side, length))
        }))
    }

    fn facts(&self) -> Facts<'_> {
        let name_move =
            |from: &_, to: &_| MoveName::new(&joined(from, "×"), ["keep", "kept"], joined(to, "×"));
        Facts { picture: Picture::Bar, name_move, misere_law: law::CHOP, ..Facts::PLAIN }
    }
}
