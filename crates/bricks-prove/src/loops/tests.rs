//! The checker of loops refuses what is altered.

use bricks_kernel::Fuel;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::LoopCover;
use super::certificate::{Item, LoopProof};
use super::check::check;
use super::polynomial::Polynomial;
use crate::family::AffineFamily;
use crate::linear::progressions::Progression;
use crate::search::Gap;

/// Every length, number of rounds and drift of a program.
fn numbers(program: &mut [Item]) -> Vec<Box<dyn FnMut() + '_>> {
    let mut alterations: Vec<Box<dyn FnMut()>> = Vec::new();
    for item in program {
        match item {
            Item::Step(count) => alterations.push(Box::new(|| count.0[0] += 1)),
            Item::Loop { rounds, drift, body } => {
                alterations.push(Box::new(|| rounds.0[0] += 1));
                alterations.push(Box::new(|| drift[0] += 1));
                alterations.extend(numbers(body));
            }
        }
    }
    alterations
}

#[test]
fn no_altered_proof_passes_and_no_doubled_period_passes_as_the_least() {
    for text in ["{s,2s+1,3s+1}", "{2s,4s+1,6s}"] {
        let family = AffineFamily::read(text).unwrap();
        let mut cover =
            LoopCover::new(&family.moves, family.domain.iter().map(Progression::of), None);
        Fuel::finish(|fuel| cover.advance(fuel));
        let case = cover.finish(Gap::Budget).certified.remove(0);
        let moves = Vec::from_iter(family.moves.iter().copied().map(Polynomial::of_form));
        let passes = |proof: &LoopProof| check(&moves, case.members.step, proof).is_some();
        let mut proof = case.proof.clone().unwrap();
        assert!(passes(&proof), "{text}");
        for program in 0..2 {
            let count = numbers(&mut proof.programs[program]).len();
            for place in 0..count {
                let mut altered = proof.clone();
                numbers(&mut altered.programs[program])[place]();
                assert!(!passes(&altered), "{text}: {program}, {place}");
            }
        }
        if text == "{s,2s+1,3s+1}" {
            // Its first window differs from later ones only in the heap before heap 0.
            proof.programs[1].extend_from_within(..);
            assert!(!passes(&proof));
        }
    }
}

#[test]
fn a_polynomial_is_written_as_a_claim_reads_it() {
    let through =
        |values: [i64; 3]| Polynomial::through(0, 2, &values.map(Into::into)).written('s');
    assert_eq!(through([31, 433, 1375]), "(135s^2+132s+62)/2");
    assert_eq!(
        [through([0; 3]), through([0, 1, 2]), through([-1, -5, -17])],
        ["0", "s/2", "-s^2-1"]
    );
}
