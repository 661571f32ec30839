//! Seeded property tests: every fast path against the reference solver.

use bricks_games::Outcome;
use bricks_kernel::subtraction::{Answer, Budget, Game, reference};
use bricks_kernel::{Fuel, Periodicity};
use bricks_syntax::Set;
use fastrand::Rng;

use crate::support::{game, in_slices, nimbers, pair, set, solve, test};

const HEAPS: usize = 6_000;

fn random_sets(seed: u64, count: usize, mut moves: impl FnMut(&mut Rng) -> Vec<u32>) -> Vec<Set> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| Set::new(moves(&mut rng)).unwrap()).collect()
}

fn subset(rng: &mut Rng, largest: u32, percent: u32) -> Vec<u32> {
    (1..largest).filter(|_| rng.u32(..100) < percent).chain([largest]).collect()
}

/// Holds a lone game and a batch to the reference, and returns how many periods were compared.
fn assert_all_agree(sets: &[Set]) -> usize {
    let answers = solve(sets, Budget::Heaps(HEAPS as u64));
    let agree = |(set, answer): &(&Set, Answer)| {
        let expected = reference::nimbers(set, HEAPS);
        let mut game = Game::new((*set).clone());
        game.set_max_heaps(HEAPS as u64);
        assert_eq!(nimbers(&mut game, 0, HEAPS), expected, "{set}");
        let (found, _) = in_slices(3_000, |fuel| game.periodicity(fuel));
        let outcomes = reference::outcome_cycle(set, HEAPS);
        match (reference::nimber_cycle(set, HEAPS), found, answer) {
            (
                Some(cycle),
                Periodicity::Periodic { nimbers, outcome, max_nimber, p_positions, .. },
                Answer::Solved(solution),
            ) => {
                let block = &expected[cycle.preperiod() as usize..][..cycle.period() as usize];
                let zeros = block.iter().filter(|&&nimber| nimber == 0).count() as u64;
                let figures = (cycle, outcomes.unwrap(), *expected.iter().max().unwrap(), zeros);
                assert_eq!((nimbers, outcome, max_nimber, p_positions), figures, "{set}");
                let detail = solution.detail.unwrap();
                assert_eq!(
                    (solution.nimbers, detail.outcome, detail.max_nimber, detail.p_positions),
                    figures,
                    "{set} in a batch"
                );
                true
            }
            (None, Periodicity::Unknown { outcome, .. }, Answer::Unknown { .. }) => {
                assert_eq!(outcome, outcomes, "{set}");
                false
            }
            disagreement => panic!("{set}: {disagreement:?}"),
        }
    };
    sets.iter().zip(answers).filter(agree).count()
}

#[test]
fn sparse_sets() {
    let sets = random_sets(1, 250, |rng| (0..rng.usize(1..7)).map(|_| rng.u32(1..150)).collect());
    assert!(assert_all_agree(&sets) > 150);
}

#[test]
fn triples_with_every_size_of_least_move() {
    let sets = random_sets(21, 400, |rng| {
        let (factor, least) = ([1, 1, 1, 2, 64][rng.usize(..5)], 1 << rng.u32(1..9));
        let moves = [rng.u32(1..least), rng.u32(64..300), rng.u32(64..400)];
        moves.map(|take| take.next_multiple_of(factor)).to_vec()
    });
    let solved = assert_all_agree(&sets);
    assert!((300..400).contains(&solved), "{solved}");
}

#[test]
fn a_batch_of_triples_equals_each_game_alone() {
    let sets: Vec<Set> =
        (64..130).flat_map(|b| (1..b).map(move |a| Set::new(vec![a, b, 130]).unwrap())).collect();
    for (set, answer) in sets.iter().zip(solve(&sets, Budget::default())) {
        let mut game = Game::new(set.clone());
        assert_eq!(answer, Fuel::finish(|fuel| game.periodicity(fuel)).into(), "{set}");
    }
}

#[test]
fn small_sets_in_lanes() {
    let sets = random_sets(2, 500, |rng| {
        let (largest, percent) = (rng.u32(1..=64), rng.u32(3..90));
        subset(rng, largest, percent)
    });
    assert!(assert_all_agree(&sets) > 300);
}

#[test]
fn dense_sets() {
    let sets = random_sets(3, 40, |rng| {
        let (largest, percent) = (rng.u32(65..260), rng.u32(40..100));
        subset(rng, largest, percent)
    });
    assert!(assert_all_agree(&sets) > 10);
}

#[test]
fn moves_around_multiples_of_64() {
    let near_edge = |rng: &mut Rng| (64 * rng.u32(0..5) + rng.u32(0..5)).saturating_sub(2).max(1);
    let sets = random_sets(4, 200, |rng| (0..rng.usize(1..6)).map(|_| near_edge(rng)).collect());
    assert!(assert_all_agree(&sets) > 120);
}

#[test]
fn moves_with_a_common_factor() {
    let sets = random_sets(5, 80, |rng| {
        let factor = rng.u32(2..12);
        (0..rng.usize(1..5)).map(|_| factor * rng.u32(1..25)).collect()
    });
    assert!(assert_all_agree(&sets) > 60);
}

#[test]
fn nimbers_above_255() {
    let sets = random_sets(6, 8, |rng| {
        (1..rng.u32(280..330)).chain((0..3).map(|_| rng.u32(330..700))).collect()
    });
    assert!(sets.iter().all(|set| reference::nimbers(set, 400).contains(&256)));
    assert!(assert_all_agree(&sets) > 4);
}

/// These outgrow the tape, so the period comes from a saved window and the preperiod from two streams.
#[test]
fn cycles_longer_than_the_tape() {
    for text in
        ["2,16,61,75,77", "1000,3006,6007", "900,2001,2901", "4080..4119,9240..9279,13320..13359"]
    {
        let (set, mut game) = (set(text), game(text));
        let (Periodicity::Periodic { nimbers, outcome, p_positions, .. }, _) =
            in_slices(100_000, |fuel| game.periodicity(fuel))
        else {
            panic!("{text} is unknown");
        };
        let (preperiod, period) = (nimbers.preperiod() as usize, nimbers.period() as usize);
        assert!(preperiod + period > 1 << 20, "{text} is too short for this test: {nimbers:?}");
        let values = reference::nimbers(&set, preperiod + period + set.largest() as usize);
        let window = |start: usize| &values[start..start + set.largest() as usize];
        assert_eq!(
            (preperiod + 1..=preperiod + period).find(|&start| window(start) == window(preperiod)),
            Some(preperiod + period),
            "{text}"
        );
        assert!(
            preperiod == 0 || values[preperiod - 1] != values[preperiod - 1 + period],
            "{text}"
        );
        assert_eq!(
            values[preperiod..][..period].iter().filter(|&&nimber| nimber == 0).count() as u64,
            p_positions,
            "{text}"
        );
        let Answer::Solved(solution) = solve(&[set], Budget::default())[0] else {
            panic!("{text} is unknown in a batch")
        };
        assert_eq!(
            (solution.nimbers, solution.detail.unwrap().outcome),
            (nimbers, outcome),
            "{text}"
        );
    }
}

#[test]
fn a_budget_is_exact_and_a_search_resumes() {
    let mut game = game("29,72,100");
    let needed = 4_239 + 43 + 100;
    for budget in [0, 50, 1_000, needed - 1] {
        game.set_max_heaps(budget);
        assert!(
            matches!(Fuel::finish(|fuel| game.periodicity(fuel)), Periodicity::Unknown { searched, .. } if searched == budget)
        );
    }
    game.set_max_heaps(needed);
    assert!(
        matches!(Fuel::finish(|fuel| game.periodicity(fuel)), Periodicity::Periodic { nimbers, .. } if pair(nimbers) == (4_239, 43))
    );
}

#[test]
fn a_long_search_yields_and_ends_as_unknown() {
    let mut game = game("3,24,91,112,115");
    game.set_max_heaps(5_000_001);
    let (found, slices) = in_slices(100_000, |fuel| game.periodicity(fuel));
    assert!(matches!(found, Periodicity::Unknown { searched: 5_000_001, outcome: None, .. }));
    assert!(slices > 50);
}

#[test]
fn the_default_budget_reaches_2_to_the_26_for_eight_moves() {
    assert!(game("1,3,7,20,41,63,500,1000000").max_heaps() >= 1 << 26);
}

#[test]
fn verdicts_and_steps_follow_the_rules() {
    let mut rng = Rng::with_seed(7);
    for set in random_sets(8, 60, |rng| (0..rng.usize(1..5)).map(|_| rng.u32(1..40)).collect()) {
        let expected = reference::nimbers(&set, 20_000);
        let mut game = bricks_games::game::Explorer::new(set.clone().into());
        Fuel::finish(|fuel| game.behaviour(fuel));
        for heap in (0..60).chain((0..40).map(|_| rng.usize(..20_000))) {
            let legal = set.moves().iter().copied().filter(|&take| take as usize <= heap);
            let verdict = Fuel::finish(|fuel| game.verdict(&(heap as u64).into(), fuel));
            let winning: Vec<u32> =
                legal.clone().filter(|&take| expected[heap - take as usize] == 0).collect();
            assert_eq!(
                verdict
                    .moves
                    .iter()
                    .map(|winning| winning.take.small().unwrap() as u32)
                    .collect::<Vec<_>>(),
                winning
            );
            assert_eq!(
                (verdict.nimber, verdict.outcome == Outcome::P),
                (Some(u64::from(expected[heap]).into()), winning.is_empty())
            );
            let step = Fuel::finish(|fuel| game.step(heap as u64, fuel)).unwrap();
            let reached: Vec<u32> = step.options.iter().map(|option| option.nimber).collect();
            assert_eq!(
                reached,
                legal.map(|take| expected[heap - take as usize]).collect::<Vec<_>>()
            );
            assert_eq!(step.options.len() + step.too_large.len(), set.moves().len());
        }
    }
}

#[test]
fn the_expansion_is_every_move_that_changes_nothing() {
    for set in random_sets(9, 40, |rng| (0..rng.usize(1..4)).map(|_| rng.u32(1..14)).collect()) {
        let mut game = Game::new(set.clone());
        let pattern = in_slices(50, |fuel| game.expansion(fuel)).0.unwrap();
        for take in 1..120u32 {
            let wider = Set::new([set.moves(), &[take]].concat()).unwrap();
            let recurs = |&first: &u64| {
                u64::from(take).checked_sub(first).is_some_and(|beyond| beyond % pattern.every == 0)
            };
            let is_listed =
                pattern.once.contains(&take.into()) || pattern.recurring.iter().any(recurs);
            assert_eq!(
                is_listed,
                reference::nimbers(&wider, 600) == reference::nimbers(&set, 600),
                "{set} with {take}"
            );
        }
    }
}
