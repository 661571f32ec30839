//! The examples on the crate's front page in each release, as they stood. They are only ever added to.

use crate::support::test;

#[test]
fn release_6c298f2_find_a_period() -> bricks_core::Result<()> {
    use bricks_core::Fuel;
    use bricks_core::subtraction::{Game, Periodicity};

    let mut game = Game::new("2, 4, 7".parse()?);
    let Periodicity::Periodic { nimbers, .. } = Fuel::finish(|fuel| game.periodicity(fuel)) else {
        panic!("not found within the budget");
    };
    assert_eq!((nimbers.preperiod(), nimbers.period()), (8, 3));
    Ok(())
}

#[test]
fn release_00a0785_find_a_period() -> bricks_core::Result<()> {
    let found = bricks_core::period("2, 4, 7")?;
    assert_eq!((found.preperiod(), found.period()), (Some(8), Some(3)));
    assert_eq!(bricks_core::period("nim")?.period(), None);
    assert_eq!(bricks_core::period("2, 5, 10^18")?.period(), Some(10u128.pow(18) + 2));
    Ok(())
}

#[test]
fn release_00a0785_list_nimbers() -> bricks_core::Result<()> {
    assert_eq!(bricks_core::values("kayles", 8)?, [0, 1, 2, 3, 1, 4, 3, 2]);
    Ok(())
}

#[test]
fn release_00a0785_win_a_game() -> bricks_core::Result<()> {
    let solution = bricks_core::solve("chop(4x5) + bricks(7) + nim(4)")?;
    assert_eq!(solution.moves[0].to, "chop(2x5) + bricks(7) + nim(4)");
    Ok(())
}

#[test]
fn release_00a0785_let_the_last_move_lose() -> bricks_core::Result<()> {
    assert_eq!(bricks_core::solve("misere nim(1,1,3)")?.moves[0].to, "misere nim(1,1,1)");
    Ok(())
}

#[test]
fn release_00a0785_find_the_longest_period_in_a_family() -> bricks_core::Result<()> {
    let longest = bricks_core::sweep("sets with max 10")?.longest.unwrap();
    assert_eq!((longest.set.moves(), longest.period), (&[2, 3, 6, 7, 9, 10][..], 58));
    Ok(())
}

#[test]
fn release_00a0785_look_for_a_counterexample() -> bricks_core::Result<()> {
    let verdict = bricks_core::check("period = a+b", "{a,b} for b=2..40, a=1..b-1")?;
    assert_eq!(verdict.counterexamples[0].set.moves(), [1, 3]);
    Ok(())
}

#[test]
fn release_00a0785_tell_a_user_what_is_wrong() {
    let error = bricks_core::period("2, 0, 7").unwrap_err();
    assert_eq!(error.span(), Some(3..4));
    assert_eq!(error.to_string(), "0 is not a move: a move takes at least one brick.");
}

#[test]
fn release_00a0785_set_a_budget_or_work_in_slices() -> bricks_core::Result<()> {
    use bricks_core::{Fuel, games::Explorer};

    let mut game = Explorer::new("3, 24, 91, 112, 115".parse()?);
    game.set_max_heaps(1_000_000);
    while game.behaviour(&mut Fuel::new(100_000)).is_pending() {
        // Draw a frame, or give up.
    }
    assert_eq!(game.searched(), 1_000_000);
    Ok(())
}
