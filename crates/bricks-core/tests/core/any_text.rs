//! What must hold of any text at all. The seeded tests and the fuzzer in `tests/fuzz` share it.

use std::fmt::Display;
use std::str::FromStr;

use bricks_core::family::{Family, Members, Shard};
use bricks_core::games::{Explorer, Game};
use bricks_core::lab::{Checker, Claim, Verdict};
use bricks_core::list::{Options, Reader};
use bricks_core::subtraction::{Budget, Set};
use bricks_core::sum::{Position, Solver};
use bricks_core::words::{Prefix, Word};
use bricks_core::{Error, Fuel, Heap};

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

/// Reads the text in every way and starts to work on it. Returns how many readings succeeded.
pub fn exercise(text: &str) -> usize {
    let fuel = || Fuel::new(500_000);
    if let Ok(list) = Reader::new(text.as_bytes(), &Options::default()) {
        assert!(list.count() <= text.len() + 1, "{text}");
    }
    let readings = [
        read::<Set>(text).map(|set| assert_eq!(set.to_string().parse::<Set>().unwrap(), set)),
        read::<Heap>(text).map(drop),
        read::<Game>(text).map(|game| _ = Explorer::new(game).step(9, &mut fuel())),
        read::<Family>(text).map(|family| {
            let again: Family = family.to_string().parse().unwrap();
            assert_eq!(again.candidates(), family.candidates(), "{text}");
            first_members(&family);
        }),
        read::<Word>(text).map(|word| _ = Prefix::new(&word, 64).unwrap().grow(&mut fuel())),
        read::<Claim>(text).map(|claim| {
            let family = "{a,b,5}".parse().unwrap();
            if let Ok(mut checker) = Checker::new(&claim, &family, Budget::default()) {
                _ = checker.check(
                    &first_members(&family).unwrap(),
                    &mut Verdict::default(),
                    &mut fuel(),
                );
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
