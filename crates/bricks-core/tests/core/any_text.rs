//! What must hold of any text at all. The seeded tests and the fuzzer in `tests/fuzz` share it.

use std::fmt::Display;
use std::str::FromStr;

use bricks_games::count::{Counter, PositionRange};
use bricks_games::game::{Explorer, Game};
use bricks_games::play::Match;
use bricks_games::positions::{GridExplorer, GridGame};
use bricks_games::sum::{Position, Solver};
use bricks_games::words::{Prefix, Word};
use bricks_games::worksheet::{Maker, SheetPlan};
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::Budget;
use bricks_list::{Options, Reader};
use bricks_prove::Prover;
use bricks_sweep::claim::Claim;
use bricks_sweep::family::{Family, Members, Shard};
use bricks_sweep::job::{Block, Goal, Job, Source, Tally, Worker};
use bricks_syntax::{Error, Heap, Set};

/// A refusal points into the text, and what is read prints as text that reads the same.
fn read<T: FromStr<Err = Error> + Display>(text: &str) -> Option<T> {
    let parsed = text.parse::<T>().inspect_err(|error| {
        assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{text}: {error}");
    });
    let printed = parsed.as_ref().ok()?.to_string();
    let again: T = printed.parse().unwrap_or_else(|error| panic!("{text} as {printed}: {error}"));
    assert_eq!(again.to_string(), printed, "{text}");
    parsed.ok()
}

fn first_members(family: &Family) -> Option<Members> {
    let mut members = Members::default();
    family.members(&family.chunks(Shard::WHOLE).next()?.ok()?, &mut members).ok()?;
    Some(members)
}

/// Reads the text as the parts of a link that are no notation of their own.
fn follow_as_link(text: &str, fuel: &mut Fuel) {
    let start = "kayles(7) + nim(4) + chop(2x3)".parse().unwrap();
    _ = Match::on_sum(start, text, None, None).standing(0, fuel);
    // Dealing is slow, and an entry without a colon names no exercise.
    if text.contains(':') {
        let kinds = ["table", "sum"].map(String::from).into();
        let plan =
            SheetPlan { seed: 1, level: 1, versions: 2, kinds, own: text.into(), student: None };
        _ = Maker::new(&plan).unwrap().advance(&mut Fuel::new(2_000_000));
    }
}

/// Reads the text in every way and starts to work on it. Returns how many readings succeeded.
pub fn exercise(text: &str) -> usize {
    let fuel = || Fuel::new(500_000);
    if let Ok(list) = Reader::new(text.as_bytes(), &Options::default()) {
        assert!(list.count() <= text.len() + 1, "{text}");
    }
    follow_as_link(text, &mut fuel());
    if let Some(set) = Game::read_finite_set(text) {
        assert_eq!(text.parse::<Game>().ok(), Some(set), "the site's two modules differ on {text}");
    }
    let readings = [
        Prover::new(text, None, Some(2)).ok().map(|mut prover| _ = prover.theorem(&mut fuel())),
        read::<Set>(text).map(|set| assert_eq!(set.to_string().parse::<Set>().unwrap(), set)),
        read::<Heap>(text).map(drop),
        read::<Game>(text).map(|game| _ = Explorer::new(game).step(9, &mut fuel())),
        read::<GridGame>(text).map(|game| {
            let mut explorer = GridExplorer::new(game);
            let mut grid = explorer.start_grid(2).unwrap();
            _ = explorer.fill(&mut grid, &mut fuel());
        }),
        text.parse::<PositionRange>()
            .inspect_err(|error| {
                assert!(
                    error.span().is_some_and(|span| text.get(span).is_some()),
                    "{text}: {error}"
                )
            })
            .ok()
            .map(|range| {
                _ = Counter::new(range, Some(300)).map(|mut counter| counter.count(&mut fuel()))
            }),
        read::<Family>(text).map(|family| {
            let again: Family = family.to_string().parse().unwrap();
            assert_eq!(again.candidates(), family.candidates(), "{text}");
            first_members(&family);
        }),
        read::<Word>(text).map(|word| _ = Prefix::new(&word, 64).unwrap().grow(&mut fuel())),
        read::<Claim>(text).map(|claim| {
            let (source, goal) =
                (Source::Family("{a,b,5}".parse().unwrap()), Goal::Verdict { listed: 1 });
            if let Ok(job) = Job::new(source, goal, Some(claim), Budget::default()) {
                let mut worker = Worker::new(job);
                worker.start(Block::ALL).unwrap();
                _ = worker.advance(&mut Tally::default(), &mut fuel());
            }
        }),
        read::<Position>(text).map(|position| {
            let mut solver = Solver::new(position).max_heaps(300).most_moves(3).most_options(3);
            if let std::task::Poll::Ready(solution) = solver.solve(&mut fuel()) {
                assert!(
                    solution.moves.iter().all(|play| play.to.parse::<Position>().is_ok()),
                    "{text}"
                );
            }
        }),
    ];
    readings.iter().flatten().count()
}
