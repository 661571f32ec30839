use bricks_games::Outcome;
use bricks_kernel::Fuel;
use bricks_syntax::ErrorKind;

use crate::support::{cycles, explorer, game, nimbers, test};

#[test]
fn a_heap_of_a_thousand_digits() {
    // 10^999 is 1 mod 3, and from heap 8 on the nimbers of {2,4,7} are 1, 0, 2.
    let (mut game, heap) = (explorer("2,4,7"), "10^999".parse().unwrap());
    let verdict = Fuel::finish(|fuel| game.verdict(&heap, fuel));
    assert_eq!((verdict.outcome, verdict.nimber), (Outcome::N, Some(2.into())));
    let moves: Vec<_> = verdict
        .moves
        .iter()
        .map(|winning| (winning.take.small().unwrap(), winning.leaves[0].to_string()))
        .collect();
    assert_eq!(moves, [(4, "9".repeat(998) + "6"), (7, "9".repeat(998) + "3")]);
}

#[test]
fn heaps_past_32_and_53_bits() {
    for first in [1 << 32, (1 << 53) + 1, u64::MAX - 9] {
        let expected: Vec<u32> = (first..first + 5).map(|heap| (heap % 301) as u32).collect();
        assert_eq!(nimbers(&mut game("1..300"), first, 5), expected);
    }
}

#[test]
fn the_outcome_can_be_known_without_the_nimber() {
    let (mut game, heap) = (explorer("2,3,6,7,9,10"), "29 * 10^40".parse().unwrap());
    game.set_max_heaps(50);
    let verdict = Fuel::finish(|fuel| game.verdict(&heap, fuel));
    assert_eq!((verdict.outcome, verdict.nimber), (Outcome::P, Some(0.into())));
    let heap = "29 * 10^40 + 2".parse().unwrap();
    let verdict = Fuel::finish(|fuel| game.verdict(&heap, fuel));
    assert_eq!((verdict.outcome, verdict.nimber), (Outcome::N, None));
}

#[test]
fn a_heap_beyond_reach_is_unknown() {
    let (mut game, heap) = (explorer("3,24,91,112,115"), "10^30".parse().unwrap());
    game.set_max_heaps(10_000);
    let verdict = Fuel::finish(|fuel| game.verdict(&heap, fuel));
    assert_eq!((verdict.outcome, verdict.nimber, verdict.moves.len()), (Outcome::Unknown, None, 0));
    assert_eq!(Fuel::finish(|fuel| game.step(1 << 50, fuel)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(Fuel::finish(|fuel| game.expansion(fuel)), None);
}

#[test]
fn p_positions_and_expansion() {
    let mut game = game("2,4,7");
    let losses = Fuel::finish(|fuel| game.p_positions(fuel)).unwrap();
    assert_eq!((losses.once, losses.recurring, losses.every), (vec![0, 1], vec![6], 3));
    let expansion = Fuel::finish(|fuel| game.expansion(fuel)).unwrap();
    assert_eq!(
        (expansion.once, expansion.recurring, expansion.every),
        (vec![2, 4, 7], vec![10], 3)
    );
}

#[test]
fn long_lists_are_cut_short_and_say_so() {
    let mut game = game("5000");
    let losses = Fuel::finish(|fuel| game.p_positions(fuel)).unwrap();
    assert_eq!(
        (losses.recurring.len(), losses.more_recurring, losses.every),
        (1_000, true, 10_000)
    );
}

#[test]
fn sets_at_the_limits() {
    assert_eq!(cycles("1000000")[0], (0, 2_000_000));
    assert_eq!(cycles("1,1000000")[0], (0, 1_000_001));
    assert_eq!(cycles("1..10000")[0], (0, 10_001));
    let mut game = game("999999,1000000");
    assert_eq!(Fuel::finish(|fuel| game.expansion(fuel)).unwrap().recurring, [999_999, 1_000_000]);
}

#[test]
fn reading_back_and_forth_gives_the_same_nimbers() {
    let mut game = game("3,24,91,112,115");
    let expected = bricks_kernel::subtraction::reference::nimbers(game.set(), 3_000_100);
    for first in [3_000_000, 0, 1_500_000, 2_999_990, 1_048_500, 7] {
        assert_eq!(nimbers(&mut game, first as u64, 100), expected[first..first + 100]);
    }
}
