//! Matches: which moves a link may hold, what they are called, and how the computer replies.

use std::sync::Arc;

use bricks_games::Outcome;
use bricks_games::play::{Board, Match, Standing, resized, without_part};
use bricks_games::sum::Position;
use bricks_games::words::GameSearch;
use bricks_games::wythoff::Wythoff;
use bricks_kernel::Fuel;

use crate::sums::random_part;
use crate::support::test;
use crate::tree::written;

fn stand(start: &str, moves: &str) -> Standing {
    let mut played = Match::on_sum(start.parse().expect(start), moves, None, Some(100));
    Fuel::finish(|fuel| played.standing(0, fuel))
}

#[test]
fn a_link_may_hold_the_options_and_no_other_move() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..150 {
        let start = written(&[random_part(&mut random, 9)]);
        let part = &stand(&start, "").parts[0];
        let options: Vec<_> = part.options.iter().chain(&part.mirrors).collect();
        for option in &options {
            assert_eq!(stand(&start, &option.text).position, option.to, "{start}");
        }
        for _ in 0..40 {
            let sizes: Vec<_> =
                (0..random.usize(1..4)).map(|_| random.u8(..9).to_string()).collect();
            let text = sizes.join(",");
            let is_option = options.iter().any(|option| option.text == text);
            assert_eq!(stand(&start, &text).record.fault.is_none(), is_option, "{start} to {text}");
        }
    }
}

#[test]
fn moves_are_followed_and_named() {
    for (start, moves, position, last) in [
        ("kayles(11)", "7,3-1:2,3", "kayles(2,3,3)", "took 2 and left 2 + 3, in kayles(7)"),
        ("grundy(7)", " 2, 5 ", "grundy(2,5)", "split a heap into 2 + 5"),
        ("nim(10^30)", "5", "nim(5)", "took 999999…999995 (30 digits) and left 5"),
        ("nim(2) + chop(4x5)", "2:4,3", "nim(2) + chop(4x3)", "kept 4×3, in chop(4×5)"),
        ("treblecross(X9)", "0,3,5", "treblecross(X3X5)", "marked cell 5"),
        ("wythoff(4,6,k=2)", "1,2", "wythoff(1,2,k=2)", "moved to (1,\u{a0}2)"),
    ] {
        let Standing { position: reached, record, .. } = stand(start, moves);
        assert_eq!((reached.as_str(), record.last.as_deref()), (position, Some(last)));
    }
    assert_eq!(stand("nim(9)", "8-5-1").record.earlier, ["nim(8)", "nim(5)"]);
}

#[test]
fn a_match_stops_before_a_bad_move() {
    for (start, moves, legal) in [
        ("nim(9)", "8-8-1", 1),
        ("nim(9)", "8--1", 1),
        ("nim(9)", "x", 0),
        ("nim(9,9)", "8", 0),
        ("nim(9,9)", "1:8-3:1", 1),
        ("nim(9,9)", "0:8", 0),
        ("treblecross(XX1) + nim(3)", "1:0,0,0,0-2:1", 1),
    ] {
        let record = stand(start, moves).record;
        assert_eq!(record.moves.len(), legal, "{start} {moves}");
        assert!(record.fault.unwrap().starts_with(&format!("Move {} ", legal + 1)));
    }
}

#[test]
fn moves_that_lead_elsewhere_are_dropped() {
    for (now, moves) in [("nim(8)", 1), ("nim(3,4)", 0)] {
        let mut played = Match::on_sum("nim(9)".parse().unwrap(), "8", now.parse().ok(), None);
        let Standing { position, record, .. } = Fuel::finish(|fuel| played.standing(0, fuel));
        assert_eq!((position.as_str(), record.moves.len()), (now, moves));
    }
}

#[test]
fn a_winning_move_is_offered_however_many_options_there_are() {
    let standing = stand("nim(1000,100)", "");
    assert!(standing.parts[0].more_options);
    assert!(standing.parts[0].options.iter().any(|option| option.to == "nim(100,100)"));
}

#[test]
fn on_a_board_the_computer_wins_every_won_game() {
    let mut search = GameSearch::new(&"sturmian(sqrt(2)-1)".parse().unwrap(), 7, None).unwrap();
    Fuel::finish(|fuel| search.run(fuel));
    let wythoff = Board::wythoff(Wythoff::new(2).unwrap(), 7);
    for (board, heaps) in [(wythoff, 2), (Board::word(search), 2), (Board::tribonacci(7), 3)] {
        let board = Arc::new(board);
        for cell in 0..8u32.pow(heaps) {
            let start = &[cell % 8, cell / 8 % 8, cell / 64][..heaps as usize];
            let stand = |moves: &[String]| {
                let mut played = Match::on_board(board.clone(), start, &moves.join("-")).unwrap();
                Fuel::finish(|fuel| played.standing(7, fuel))
            };
            let mut moves = Vec::new();
            while let Some(reply) = stand(&moves).perfect {
                moves.push(reply.text);
            }
            let is_lost = board.p_positions().any(|lost| lost == start);
            assert_eq!(moves.len() % 2 == 0, is_lost, "{start:?} {moves:?}");
            assert_eq!(stand(&[]).outcome == Outcome::P, is_lost);
        }
        assert!(Match::on_board(board, &[8, 8], "").is_err());
    }
}

#[test]
fn a_sum_is_edited_within_its_limits() {
    let sum = || "chop(1x5) + treblecross(3) + nim(2)".parse::<Position>().unwrap();
    let edited = |part, size, grows| resized(sum(), part, size, grows).to_string();
    assert_eq!(edited(0, 1, false), "chop(1x4) + treblecross(3) + nim(2)");
    assert_eq!(edited(1, 0, true), "chop(1x5) + treblecross(4) + nim(2)");
    assert_eq!([edited(0, 0, false), edited(1, 0, false)], [sum().to_string(), sum().to_string()]);
    assert_eq!(without_part(sum(), 1), "chop(1x5) + nim(2)");
    assert_eq!(without_part("nim(2)".parse().unwrap(), 0), "nim(2)");
}

/// Inside a gap, two cells at each end are unsafe, and 5, 6 and 7 safe cells have the nimbers of .007 at 7, 8 and 9.
#[test]
fn a_strip_is_the_sum_of_its_gaps() {
    for (start, terms) in [
        ("treblecross(X9X10X11X)", &["0", "2", "0", "3", "0"][..]),
        ("treblecross(9)", &[]),
        ("treblecross(3XX3)", &[]),
        ("chop(4x5)", &[]),
    ] {
        let found = &stand(start, "").parts[0].terms;
        assert_eq!(Vec::from_iter(found.iter().map(ToString::to_string)), terms, "{start}");
    }
}
