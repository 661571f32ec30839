//! Chop: an m × n board is two Nim heaps, of m − 1 and n − 1.

use num_bigint::BigUint;

use super::judge::{Judge, Options};
use super::position::Sizes;
use crate::games::rules::{Worth, upwards};

pub(super) struct Chop;

fn with_side(board: &[BigUint], side: usize, length: BigUint) -> Sizes {
    let mut board = board.to_vec();
    board[side] = length;
    board
}

impl Judge for Chop {
    fn options<'a>(&'a self, board: &'a [BigUint]) -> Options<'a> {
        Box::new((0..2).flat_map(move |side| {
            upwards(1u64.into(), 1, board[side].clone())
                .map(move |cut| with_side(board, side, &board[side] - cut))
        }))
    }

    fn worth(&self, board: &[BigUint]) -> Worth {
        Worth::Nimber((&board[0] - 1u64) ^ (&board[1] - 1u64))
    }

    fn options_to<'a>(
        &'a self,
        board: &'a [BigUint],
        nimber: &'a BigUint,
        _: usize,
    ) -> Options<'a> {
        let sides = if board[0] == board[1] { 1 } else { 2 };
        Box::new((0..sides).filter_map(move |side| {
            let length = (nimber ^ (&board[1 - side] - 1u64)) + 1u64;
            (length < board[side]).then(|| with_side(board, side, length))
        }))
    }
}
