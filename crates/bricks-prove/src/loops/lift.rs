//! Reads the numbers in the loops of one huge member as formulas. It is a guess, for the checker to judge.
//!
//! Each such number is a simple fraction of the member plus a small constant, and the member is so
//! large that there is only one way to read it so.

use bricks_kernel::loops::{Instruction, Linear, Outline};
use num_integer::Integer;

use super::certificate::{Formula, Item, LoopProof};
use crate::linear::AffineForm;

/// The most classes of remainders that a proof may need.
const LARGEST_STEP: i128 = 1 << 15;

/// The step between the members that the proof is for, which is a multiple of `step`, and the proof.
pub(super) fn lift(
    moves: &[AffineForm],
    member: i64,
    step: i64,
    outline: &Outline,
) -> Option<(i64, LoopProof)> {
    let (member, mut step) = (i128::from(member), i128::from(step));
    for take in moves {
        let chunk = i128::from(take.over) * outline.chunk_size as i128;
        step = step.lcm(&(chunk / chunk.gcd(&take.terms[0].into())));
    }
    let slope = |value: i128, step: i128| {
        let slope = Integer::div_floor(&(value * step + member / 2), &member);
        ((value * step - slope * member).abs() < member / (2 * LARGEST_STEP)).then_some(slope)
    };
    let mut open = Vec::from_iter(outline.programs.iter().flatten());
    while let Some(instruction) = open.pop() {
        let (Instruction::Step { chunks: count, .. } | Instruction::Loop { rounds: count, .. }) =
            instruction;
        let mut steps = (step..=LARGEST_STEP).step_by(step as usize);
        step = steps.find(|&step| slope(count.0[0], step).is_some())?;
        if let Instruction::Loop { body, .. } = instruction {
            open.extend(body);
        }
    }
    let (t, base) = member.div_rem(&step);
    let formula = |&Linear([value, i, j, k]): &Linear| {
        slope(value, step).map(|slope| Formula([value - slope * t, slope, i, j, k]))
    };
    let [lead, round] = outline.programs.each_ref().map(|program| lifted(program, &formula));
    let (programs, chunk) = ([lead?, round?], outline.chunk_size);
    Some((step as i64, LoopProof { base: base as i64, chunk, programs, offsets: outline.offsets }))
}

fn lifted(
    program: &[Instruction],
    formula: &impl Fn(&Linear) -> Option<Formula>,
) -> Option<Vec<Item>> {
    let item = |instruction: &Instruction| match instruction {
        Instruction::Step { chunks, .. } => formula(chunks).map(Item::Step),
        Instruction::Loop { rounds, drift, body } => Some(Item::Loop {
            rounds: formula(rounds)?,
            drift: drift.clone(),
            body: lifted(body, formula)?,
        }),
    };
    program.iter().map(item).collect()
}
