//! Wythoff's game and the Tribonacci game, against their rules and against the OEIS.

use bricks_games::words::in_every_order;
use bricks_games::wythoff::{NimberTable, Wythoff, tribonacci, ways};
use bricks_kernel::{Fuel, mex};
use bricks_syntax::Heap;

use crate::oeis_words::*;
use crate::support::{in_slices, test};

fn heaps<const N: usize>(sizes: [u32; N]) -> [Heap; N] {
    sizes.map(|size| u64::from(size).into())
}

fn sizes<const N: usize>(heaps: &[Heap; N]) -> [u32; N] {
    heaps.each_ref().map(|heap| heap.small().unwrap() as u32)
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

fn square(side: u32) -> impl Iterator<Item = [u32; 2]> {
    (0..side * side).map(move |cell| [cell % side, cell / side])
}

fn table(k: u32, side: u32) -> NimberTable {
    let mut table = NimberTable::new(Wythoff::new(k).unwrap(), side).unwrap();
    in_slices(999, |fuel| table.fill(fuel));
    table
}

#[test]
fn the_table_and_the_winning_moves_follow_the_rules() {
    for k in [1, 2, 3, 7, 100] {
        let (game, table) = (Wythoff::new(k).unwrap(), table(k, 40));
        for from in square(40) {
            let options: Vec<_> = square(40).filter(|&to| game.is_move(from, to)).collect();
            let nimbers: Vec<u32> = options.iter().map(|&to| table.get(to).unwrap()).collect();
            assert_eq!(table.get(from), Some(mex(&nimbers)), "k = {k}, {from:?}");
            let wins = options.into_iter().filter(|&to| table.get(to) == Some(0));
            assert_eq!(
                sorted(game.winning_moves(&heaps(from)).iter().map(sizes)),
                sorted(wins.filter(|to| from[0] != from[1] || to[0] <= to[1])),
                "k = {k}, {from:?}"
            );
        }
    }
}

#[test]
fn a_pair_that_doubles_get_wrong_is_exact() {
    let game = Wythoff::new(1).unwrap();
    let pair = game.pair(&102_334_155.into());
    assert_eq!(sizes(&pair), [165_580_140, 267_914_295]);
    assert!(game.winning_moves(&pair).is_empty());
}

#[test]
fn huge_heaps_have_winning_moves_that_leave_none() {
    let huge = |text: &str| text.parse::<Heap>().unwrap();
    for k in [1, 2, 1_000_000] {
        let game = Wythoff::new(k).unwrap();
        assert!(game.winning_moves(&game.pair(&huge("10^990"))).is_empty());
        let moves = game.winning_moves(&[huge("10^999"), huge("10^999 + 3^2000")]);
        assert!(!moves.is_empty());
        assert!(moves.iter().all(|to| game.winning_moves(to).is_empty()));
    }
    let moves = tribonacci::winning_moves(&["10^999", "2*10^999", "3^2094"].map(huge), 8);
    assert!(moves.more && moves.to.len() == 8);
    assert!(moves.to.iter().all(|to| tribonacci::winning_moves(to, 1).to.is_empty()));
}

/// The P-positions with heaps up to `most`, in every order, from the three rules alone.
fn tribonacci_by_rules(most: u32) -> Vec<[u32; 3]> {
    let mut found: Vec<[u32; 3]> = Vec::new();
    for from in cube(most + 1) {
        if found.iter().all(|&to| tribonacci::rule_for(from, to).is_none()) {
            found.push(from);
        }
    }
    found
}

fn cube(side: u32) -> impl Iterator<Item = [u32; 3]> {
    square(side).flat_map(move |[y, x]| (0..side).map(move |z| [x, y, z]))
}

#[test]
fn the_tribonacci_moves_and_nimbers_follow_the_rules() {
    let p_positions = tribonacci_by_rules(30);
    let mut table = tribonacci::NimberTable::new(14).unwrap();
    Fuel::finish(|fuel| table.fill(fuel));
    for from in cube(31).filter(|from| from.is_sorted() || from.iter().sum::<u32>() % 7 == 0) {
        let is_mirror = |to: &[u32; 3]| {
            [(0, 1), (0, 2), (1, 2)].iter().any(|&(i, j)| from[i] == from[j] && to[i] > to[j])
        };
        let wins = p_positions.iter().filter(|&&to| tribonacci::rule_for(from, to).is_some());
        let found = tribonacci::winning_moves(&heaps(from), 1_000);
        assert_eq!(
            (sorted(found.to.iter().map(sizes)), found.more),
            (sorted(wins.copied().filter(|to| !is_mirror(to))), false),
            "{from:?}"
        );
        if let Some(nimber) = table.get(from) {
            let options: Vec<u32> =
                tribonacci::options(from).flat_map(|to| table.get(to)).collect();
            assert_eq!((nimber, nimber == 0), (mex(&options), found.to.is_empty()), "{from:?}");
        }
    }
}

#[test]
fn three_ways_give_the_same_pairs() {
    for k in [1, 2, 3, 20] {
        let game = Wythoff::new(k).unwrap();
        let pairs = ways::pairs_by_mex(game, 20_000);
        assert!(pairs.len() > 900);
        assert_eq!(pairs, ways::pairs_by_word(game, 20_000));
        assert_eq!(pairs, ways::pairs_by_floor(game, 20_000));
    }
}

#[test]
fn the_zeros_of_a_large_table_are_the_pairs() {
    let (table, pairs) = (table(1, 512), ways::pairs_by_floor(Wythoff::new(1).unwrap(), 511));
    let zeros = square(512).filter(|&cell| table.get(cell) == Some(0));
    assert_eq!(sorted(zeros.map(|[x, y]| [x, y, 0])), sorted(in_every_order(&pairs, 2)));
    assert_eq!(table.get([0, 512]), None);
    assert!(NimberTable::new(Wythoff::new(1).unwrap(), 1_025).is_err());
}

#[test]
fn the_tribonacci_rules_the_word_and_the_mex_agree() {
    let triples = ways::triples_by_word(60);
    assert_eq!(triples.len(), 10);
    assert_eq!(sorted(tribonacci_by_rules(60)), sorted(in_every_order(&triples, 3)));
    assert_eq!(ways::triples_by_rules(60), triples);
    assert_eq!(ways::triples_by_mex(60), triples);
    let far = ways::triples_by_word(30_000);
    assert_eq!(ways::triples_by_mex(30_000), far);
    for &[a, b, c] in far.iter().step_by(97) {
        assert!(tribonacci::winning_moves(&heaps([b, c, a]), 1).to.is_empty());
        assert!(!tribonacci::winning_moves(&heaps([b, c + 1, a]), 1).to.is_empty());
    }
}

#[test]
fn the_published_sequences_agree() {
    let heap = |tuples: &[[u32; 3]], heap: usize| -> Vec<u32> {
        tuples[1..].iter().map(|tuple| tuple[heap]).collect()
    };
    let pairs = |k| ways::pairs_by_mex(Wythoff::new(k).unwrap(), 500);
    assert_starts(heap(&pairs(1), 0), A000201);
    assert_starts(heap(&pairs(1), 1), A001950);
    assert_starts(heap(&pairs(2), 1), A001952);
    for (index, terms) in [A003144, A003145, A003146].into_iter().enumerate() {
        assert_starts(heap(&ways::triples_by_word(500), index), terms);
    }
    let table = table(1, 20);
    let antidiagonals = (0..20).flat_map(|sum| (0..=sum).map(move |x| [x, sum - x]));
    assert_starts(antidiagonals.flat_map(|cell| table.get(cell)), A004481);
}
