//! The solver by stretches, against the reference solver.

use bricks_kernel::stretch::{DEFAULT_STEPS, StretchSolver, cheapest_split};
use bricks_kernel::subtraction::reference;
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::Set;

use crate::support::{in_slices, test};

fn solved(moves: &[u64]) -> (StretchSolver, Option<Cycle<u128>>) {
    let mut solver = StretchSolver::new(moves, DEFAULT_STEPS).unwrap();
    let cycle = Fuel::finish(|fuel| solver.cycle(fuel));
    (solver, cycle)
}

fn long(cycle: Cycle) -> Cycle<u128> {
    Cycle { preperiod: cycle.preperiod().into(), period: cycle.period().into() }
}

#[test]
fn stretches_agree_with_the_reference() {
    const HEAPS: usize = 9_000;
    let mut random = fastrand::Rng::with_seed(13);
    let (mut with_near, mut compared) = (0, 0);
    for round in 0..320 {
        let [small, large] = [[3, 120], [9, 400], [12, 900], [60, 60]][round % 4];
        let mut moves: Vec<u32> = (0..random.u64(0..4)).map(|_| random.u32(1..=small)).collect();
        moves.extend((0..random.u64(1..4)).map(|_| random.u32(large / 4..=large)));
        let set = Set::new(moves).unwrap();
        let moves: Vec<u64> = set.moves().iter().map(|&take| take.into()).collect();
        with_near += usize::from(cheapest_split(&moves).0 > 0);
        let mut solver = StretchSolver::new(&moves, 20 * HEAPS as u64).unwrap();
        let (cycle, _) = in_slices(1_000, |fuel| solver.cycle(fuel));
        let nimbers = reference::nimbers(&set, HEAPS);
        let found = (0..HEAPS as u128).map(|heap| u32::from(solver.nimber(heap).unwrap()));
        assert!(found.eq(nimbers.iter().copied()), "{set}");
        let Some(expected) = reference::nimber_cycle(&set, HEAPS) else { continue };
        compared += 1;
        assert_eq!(cycle, Some(long(expected)), "{set}");
        assert_eq!(
            solver.outcome_cycle(),
            reference::outcome_cycle(&set, HEAPS).map(long),
            "{set}"
        );
        let first = &nimbers[..(expected.preperiod() + expected.period()) as usize];
        let spelled = solver
            .stretches()
            .flat_map(|stretch| stretch.block.into_iter().cycle().take(stretch.length as usize));
        assert!(spelled.map(u32::from).eq(first.iter().copied()), "{set}");
        let zeros = first[expected.preperiod() as usize..].iter().filter(|&&nimber| nimber == 0);
        assert_eq!(solver.p_positions(), Some(zeros.count() as u128), "{set}");
        assert_eq!(Some(&solver.max_nimber().into()), first.iter().max(), "{set}");
    }
    assert!(with_near > 60 && compared > 200, "{with_near} with near moves, {compared} compared");
}

#[test]
fn huge_moves_follow_the_published_laws() {
    // Zeng's law for {2,5,c}, by the remainder of c.
    for c in 10u64.pow(18) - 6..=10u64.pow(18) {
        let (solver, cycle) = solved(&[2, 5, c]);
        let c = u128::from(c);
        let period = [c + 2, c + 2, 7, c + 5, c + 2, 7, c + 5][(c % 7) as usize];
        let preperiod = [c + 8, 0, 0, 0, c + 3, 0, 0][(c % 7) as usize];
        assert_eq!(cycle, Some(Cycle { preperiod, period }));
        assert!(solver.steps() < 2_000, "{}", solver.steps());
    }
    // Zhang's for {a,2a,c}, where c mod 3a = a/2.
    let c = 3_000 * 10u64.pow(14) + 500;
    let expected = Cycle { preperiod: u128::from(c) + 500, period: 1_500 };
    assert_eq!(solved(&[1_000, 2_000, c]).1, Some(expected));
}

#[test]
fn a_period_may_pass_64_bits() {
    let (small, scale) = ([4, 16, 49, 65], 10u64.pow(16));
    let expected = reference::nimber_cycle(&Set::new(small.to_vec()).unwrap(), 20_000).unwrap();
    let cycle = solved(&small.map(|take| u64::from(take) * scale)).1.unwrap();
    assert!(cycle.period > u64::MAX.into());
    assert_eq!(cycle.period, u128::from(expected.period()) * u128::from(scale));
    assert_eq!(cycle.preperiod, u128::from(expected.preperiod()) * u128::from(scale));
}

#[test]
fn a_spent_budget_leaves_the_heaps_that_were_reached() {
    let s = 10u64.pow(15);
    let mut solver = StretchSolver::new(&[s, 4 * s, 12 * s + 1, 16 * s + 1], 5_000).unwrap();
    assert_eq!(Fuel::finish(|fuel| solver.cycle(fuel)), None);
    assert_eq!(solver.nimber(s.into()), Some(1));
    assert_eq!(solver.nimber(solver.searched()), None);
}

#[test]
fn sets_past_the_limits_are_refused() {
    let seventeen: Vec<u64> = (1..=17).collect();
    for moves in [&[][..], &[0, 1], &[10u64.pow(18) + 1], &seventeen] {
        assert!(StretchSolver::new(moves, 1).is_err(), "{moves:?}");
    }
}
