//! Periods that are polynomials, against published figures and the reference solver.

use bricks_kernel::Fuel;
use bricks_kernel::loops::{DEFAULT_WORK, LoopSolver};
use bricks_kernel::subtraction::reference;
use bricks_prove::{Certifier, ClaimProver, Format, Status, prove};
use bricks_syntax::Set;

use crate::any_theorem::{agrees_at, exercise_loops, members_at_walls};
use crate::support::{in_slices, test};

fn standing(family: &str, claim: &str) -> &'static str {
    let mut prover = ClaimProver::new(family, claim.parse().unwrap()).unwrap();
    Fuel::finish(|fuel| prover.standing(fuel)).status
}

#[test]
fn polynomial_periods_and_preperiods_are_proved_with_their_small_values() {
    for (family, large, period, preperiod) in [
        ("{s,2s+1,3s+1}", "s=1000", "4s^2+3s", "0"),
        ("{s,6s+1,7s+1,9s+1}", "s=1000", "12s^2+3s", "0"),
        ("{4s,5s,10s,11s+1}", "s=1000", "15s", "15s^2-2s"),
        ("{s,4s+1,7s+1,12s}", "s=1000", "24s+2", "24s^2-60s-6"),
        ("{s,4s,12s+1,16s+1}", "s=1000", "56s^3+52s^2+9s+1", "28s^2-29s-1"),
        ("{2s,4s+1,6s}", "s=1000", "10s+1", "8s^2-6s-2"),
        ("{s,10s-1,11s}", "s=1000", "21s-1", "10s^2-20s+3"),
        ("{s,10s-1,11s}", "s=1001", "2", "10s^2-10s+2"),
        ("{3,7,10,45s+9}", "s=1000", "(135s^2+132s+62)/2", "(135s^2+132s+24)/2"),
        ("{3,7,10,45s+9}", "s=1001", "(135s^2+87s+18)/2", "45s"),
        ("{3,7,10,45s+12}", "s=1000", "45s+19", "(135s^2+231s+72)/2"),
        ("{3,7,10,45s+12}", "s=1001", "(135s^2+276s+119)/2", "(135s^2+186s+51)/2"),
    ] {
        let theorem = prove(family).unwrap();
        assert_eq!(theorem.status, Status::Proved, "{family}");
        let case = theorem.member_loops(large).unwrap().unwrap().case;
        assert_eq!([&case.period, &case.preperiod], [period, preperiod], "{family}");
        assert!((1..6).all(|s| agrees_at(&theorem, &format!("s={s}"))), "{family}");
        let members = members_at_walls(&theorem, &case.example);
        assert!(members.iter().filter(|at| agrees_at(&theorem, at)).count() > 0, "{family}");
    }
}

#[test]
fn a_row_of_the_picture_is_narrow_enough_to_show_the_drift() {
    for (family, at, row) in
        [("{s,2s+1,3s+1}", "s=9", "4s+2"), ("{3,7,10,c} where c mod 90 = 9", "c=1629", "c+35")]
    {
        let member = prove(family).unwrap().member_loops(at).unwrap().unwrap();
        assert_eq!(member.row.formula, row);
    }
}

#[test]
fn random_families_of_growing_moves_agree_with_the_reference() {
    let compared: usize = (0..12).map(exercise_loops).sum();
    assert!(compared > 100, "{compared}");
}

#[test]
fn a_polynomial_guess_is_proved_or_refuted() {
    let family = "{s,2s+1,3s+1} for s=1..20";
    assert_eq!(standing(family, "period = s*(4s+3) and preperiod = 0"), "proved");
    assert_eq!(standing(family, "period = 4s^2+3s+1"), "refuted");
    assert_eq!(standing(family, "period <= 5000"), "refuted");
}

#[test]
fn the_loops_of_one_set_spell_its_nimbers() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut solved = 0;
    for _ in 0..60 {
        let (s, mut factor) = (random.u32(20..60), 0);
        let moves = (0..random.u8(3..=4)).map(|_| {
            factor += random.u32(1..4);
            factor * s + random.u32(0..2)
        });
        let set = Set::new(moves.collect()).unwrap();
        let moves = Vec::from_iter(set.moves().iter().map(|&size| u64::from(size)));
        let mut solver = LoopSolver::new(&moves, i64::MAX, DEFAULT_WORK / 16);
        let Ok(mut sequence) = Fuel::finish(|fuel| solver.solve(fuel)) else { continue };
        let Some(cycle) = Fuel::finish(|fuel| sequence.least_cycle(false, fuel)) else { continue };
        let Some(expected) = reference::nimber_cycle(&set, 200_000) else { continue };
        let expected = [expected.preperiod(), expected.period()].map(Into::into);
        assert_eq!([cycle.preperiod, cycle.period], expected, "{set}");
        let nimbers = reference::nimbers(&set, 30_000);
        for heap in (0..50).map(|_| random.u32(..30_000)) {
            let (block, _) = sequence.blocks_from(&heap.into(), false).remove(0);
            assert_eq!(u32::from(block[0]), nimbers[heap as usize], "{set} at {heap}");
        }
        solved += 1;
    }
    assert!(solved > 45, "{solved}");
}

#[test]
fn one_huge_member_has_the_period_of_the_theorem() {
    let s = 10_u128.pow(7);
    let set = format!("{{{s},{},{},{}}}", 4 * s, 12 * s + 1, 16 * s + 1);
    let (period, preperiod) = (56 * s.pow(3) + 52 * s * s + 9 * s + 1, 28 * s * s - 29 * s - 1);
    let mut explorer = bricks_games::game::Explorer::new(set.parse().unwrap());
    let behaviour = Fuel::finish(|fuel| explorer.behaviour(fuel));
    let cycle = behaviour.cycle().unwrap();
    assert_eq!([&cycle.preperiod.0, &cycle.period.0], [&preperiod.into(), &period.into()]);
}

#[test]
fn a_certificate_is_the_same_in_slices_and_a_script_is_refused() {
    let family = "{s,2s+1,3s+1}";
    let [mut whole, mut sliced] = [family; 2].map(|family| Certifier::new(family).unwrap());
    let (sliced, slices) = in_slices(1, |fuel| sliced.certificate(false, fuel));
    assert!(slices > 5);
    let whole = Fuel::finish(|fuel| whole.certificate(false, fuel));
    assert_eq!(sliced.unwrap().json, whole.unwrap().json);
    let refusal = prove(family).unwrap().written(Format::Smt).unwrap_err().to_string();
    assert!(refusal.contains("certificate"), "{refusal}");
    assert!(
        Certifier::new("{a,b,c}").is_err_and(|error| error.to_string().contains("one variable"))
    );
}
