//! The checker must reject a case in which anything has been altered.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use bricks_kernel::Fuel;

use crate::check::{holds_at, holds_throughout};
use crate::linear::{AffineForm, Class, Point};
use crate::proof::{Part, Piece, Shape};
use crate::search::{Proved, piece_for};
use crate::{Prover, Theorem};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

fn theorem(family: &str, max_cases: usize) -> Theorem {
    let mut prover = Prover::new(family, None, Some(max_cases)).unwrap();
    Fuel::finish(|fuel| prover.theorem(fuel))
}

/// The shape with one nimber or one length changed, in every way.
fn altered(shape: &Shape) -> Vec<Shape> {
    let mut all = Vec::new();
    for (index, part) in shape.parts().enumerate() {
        let lengths = [-1, 1].map(|change| Part { length: part.length + change, ..part.clone() });
        let blocks = (0..part.block.len()).map(|place| {
            let mut part = part.clone();
            part.block[place] ^= 1;
            part
        });
        for part in blocks.chain(lengths) {
            let mut shape = shape.clone();
            *shape.before.iter_mut().chain(&mut shape.repeating).nth(index).unwrap() = part;
            all.push(shape);
        }
    }
    all
}

#[test]
fn an_altered_block_or_length_is_rejected() {
    for theorem in [theorem("{2,5,c}", 99), theorem("{1,b,b+1}", 99), theorem("{a,b,c}", 8)] {
        let moves = &theorem.source.moves;
        for Proved { shape, pieces, example, .. } in &theorem.proved {
            let Piece { region, argument } = &pieces[0];
            let passes = |shape: &Shape| match argument {
                Some(argument) => holds_throughout(moves, shape, region, argument),
                None => holds_at(moves, shape, example),
            };
            assert!(passes(shape));
            assert!(!altered(shape).iter().any(passes), "{shape:?}");
        }
    }
}

#[test]
fn a_weaker_condition_or_a_missing_step_is_rejected() {
    for theorem in [theorem("{2,5,c}", 5), theorem("{a,b,c}", 8)] {
        let moves = &theorem.source.moves;
        for Proved { shape, pieces, .. } in &theorem.proved {
            let Piece { region, argument: Some(argument) } = &pieces[0] else {
                panic!("{shape:?}")
            };
            for dropped in region.bounds() {
                let wider = region
                    .with_bounds(region.bounds().iter().copied().filter(|bound| bound != dropped));
                assert!(
                    !holds_throughout(moves, shape, &wider, argument),
                    "{shape:?} without {dropped:?}"
                );
            }
            if region.classes()[0].modulus > 1 {
                assert!(!holds_throughout(
                    moves,
                    shape,
                    &region.within(0, Class::of(0, 1)),
                    argument
                ));
            }
            let mut shorter = argument.clone();
            shorter.steps.pop();
            assert!(!holds_throughout(moves, shape, region, &shorter), "{shape:?}");
        }
    }
}

#[test]
fn a_period_or_preperiod_that_is_not_the_least_is_rejected() {
    for theorem in [theorem("{2,4,c}", 99), theorem("{a,b,c}", 3)] {
        let moves = &theorem.source.moves;
        for Proved { shape, pieces, example, .. } in &theorem.proved {
            let Shape { before, repeating } = shape.clone();
            let twice =
                Shape { before: before.clone(), repeating: [&repeating[..], &repeating].concat() };
            let late = Shape { before: [&before[..], &repeating].concat(), repeating };
            let far: Point = example.map(|value| value * 61);
            for shape in [twice, late] {
                assert!(!holds_at(moves, &shape, example));
                assert!(piece_for(moves, &shape, &far, &pieces[0].region, &mut 0, Some).is_none());
            }
            assert!(piece_for(moves, shape, &far, &pieces[0].region, &mut 0, Some).is_some());
        }
    }
}

#[test]
fn no_condition_of_a_region_follows_from_the_others() {
    for Proved { clauses, .. } in &theorem("{a,b,c}", 20).proved {
        let bounds = clauses[0].bounds();
        for (index, &bound) in bounds.iter().enumerate() {
            let others: Vec<AffineForm> = [&bounds[..index], &bounds[index + 1..]].concat();
            let beyond = clauses[0].with_bounds(others).and(-bound - 1);
            let random = &mut fastrand::Rng::with_seed(1);
            assert!(beyond.sample(&[], 1e6, random).is_some(), "{bounds:?}");
        }
    }
}
