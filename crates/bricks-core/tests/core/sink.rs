//! Sink subtraction, through every door that a kind of game has.

use bricks_games::play::Match;
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::Budget;
use bricks_list::{Options, Reader};
use bricks_sweep::family::Shard;
use bricks_sweep::job::Goal;

use crate::heap_games::values;
use crate::support::{tally, test};
use crate::written::digits;

fn by_definition(moves: &[usize], count: usize) -> Vec<u32> {
    let mut nimbers = vec![0];
    for heap in 1..count {
        let options = moves.iter().map(|&take| nimbers[heap.saturating_sub(take)]);
        nimbers.push(bricks_kernel::mex(&Vec::from_iter(options)));
    }
    nimbers
}

/// The least preperiod and period that the later half of some nimbers shows.
fn seen_cycle(nimbers: &[u32]) -> (u128, u128) {
    let last_break = |period| nimbers.iter().zip(&nimbers[period..]).rposition(|(a, b)| a != b);
    let period = (1..).find(|&period| last_break(period) < Some(nimbers.len() / 2)).unwrap();
    (last_break(period).map_or(0, |heap| heap as u128 + 1), period as u128)
}

#[test]
fn periods_are_those_found_by_brute_force() {
    for (moves, preperiod, period, start) in [
        ("2,5,7", 0, 22, "011221320031021122033001"),
        ("2,4,7", 12, 3, "011223310013210210210210"),
        ("3,7,10", 0, 45, "011122213320003110221132"),
        ("4,9,12", 37, 21, "011112222133300001311012"),
        ("1,4,10", 22, 11, "012123121230301201012312"),
    ] {
        let game = format!("sink {{{moves}}}");
        let found = bricks_core::period(&game).unwrap();
        assert_eq!((found.preperiod(), found.period()), (Some(preperiod), Some(period)), "{game}");
        assert_eq!(digits(&values(&game, start.len())), start, "{game}");
    }
}

#[test]
fn random_sets_follow_the_definition_far_past_their_proof() {
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..150 {
        let moves = Vec::from_iter((0..random.usize(1..4)).map(|_| random.usize(1..14)));
        let (game, nimbers) = (format!("sink {moves:?}"), by_definition(&moves, 2_000));
        let found = bricks_core::period(&game).unwrap();
        assert_eq!(found.preperiod().zip(found.period()), Some(seen_cycle(&nimbers)), "{game}");
        assert_eq!(values(&game, 2_000), nimbers, "{game}");
    }
}

#[test]
fn a_move_that_overshoots_is_listed_once_in_sums_and_matches() {
    let solution = bricks_core::solve("sink {2,5,7}(4) + nim(0)").unwrap();
    assert_eq!(
        Vec::from_iter(solution.moves.iter().map(|win| &*win.to)),
        ["sink {2,5,7}(0) + nim(0)"]
    );
    assert_eq!(solution.parts[0].options.len(), 2);
    let far = bricks_core::solve("sink {2,5,7}(22*10^50 + 6)").unwrap();
    assert_eq!(far.nimber, Some(3.into()));
    let mut game = Match::on_sum("sink {2,5,7}(9)".parse().unwrap(), "4-0", None, None);
    let standing = Fuel::finish(|fuel| game.standing(0, fuel));
    assert_eq!((standing.record.moves.len(), standing.ending.is_some()), (2, true));
}

#[test]
fn a_family_is_swept_and_checked_as_sink_games_and_its_rows_open_again() {
    const FAMILY: &str = "sink {a,b,a+b} for b=2..9, a=1..b-1";
    let sets = Vec::from_iter((2..=9).flat_map(|b| (1..b).map(move |a| [a, b, a + b])));
    let periods = sets.iter().map(|moves| seen_cycle(&by_definition(moves, 3_000)).1 as u64);
    assert_eq!(bricks_core::sweep(FAMILY).unwrap().sum_period, periods.sum::<u64>());
    assert_eq!(
        bricks_core::check("g(1) = 1 and g(1, {a+1}) = 0", FAMILY).unwrap().holds,
        Some(true)
    );
    for json in [false, true] {
        let goal = Goal::Rows { json };
        let rows = tally(FAMILY, goal, None, Budget::default(), Shard::WHOLE).unwrap().rows;
        let header = if json {
            String::new()
        } else {
            bricks_sweep::report::csv::header(&['a', 'b'], false, &[])
        };
        let text = header + &rows;
        let games = Reader::new(text.as_bytes(), &Options::default()).unwrap();
        let names = games.map(|row| row.unwrap().game.unwrap().to_string());
        assert!(names.eq(sets.iter().map(|[a, b, c]| format!("sink {{{a},{b},{c}}}"))), "{text}");
    }
}
