//! The checker, which every polygon must pass before it is shown. It is given a sequence and a
//! polygon, and knows nothing of the member that led to them.

use super::polygon::{Homogeneous, Polygon};
use super::runs::{Run, Sequence};

/// What holds for every member inside a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Law {
    /// The least preperiod.
    pub preperiod: Homogeneous,
    /// The least period.
    pub period: Homogeneous,
    /// How many stretches there are to the end of the first period.
    pub stretches: u32,
}

fn ensure(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// The law of `sequence`, if that gives the nimbers of every member inside `polygon`.
pub(super) fn law_throughout(
    moves: &[Homogeneous],
    sequence: &Sequence,
    polygon: &Polygon,
) -> Option<Law> {
    let is_positive =
        |formula: Homogeneous| formula != Homogeneous::ZERO && polygon.implies(formula);
    let Sequence { runs, repeats_from } = sequence;
    ensure((1..runs.len()).contains(repeats_from) && runs[0].start == Homogeneous::ZERO)?;
    ensure(runs.iter().map(Run::length).chain(moves.iter().copied()).all(is_positive))?;
    ensure(
        runs.windows(2).all(|two| two[0].end == two[1].start && two[0].nimber != two[1].nimber),
    )?;
    obeys_mex(moves, sequence, polygon)?;

    // Neighbours differ, so a shorter period would take whole runs to whole runs.
    let [first, second] = sequence.seams();
    ensure(first.nimber == second.nimber)?;
    for mut differences in sequence.unevenness() {
        ensure(differences.any(|formula| is_positive(formula) || is_positive(-formula)))?;
    }

    // Going down from the ends of the seams, the nimbers agree until the shorter one starts.
    let excess = first.length() - second.length();
    let preperiod = if excess == Homogeneous::ZERO {
        ensure(*repeats_from == 1 || runs[repeats_from - 2].nimber != runs[runs.len() - 2].nimber)?;
        first.start
    } else if is_positive(excess) {
        first.start + excess
    } else {
        ensure(is_positive(-excess))?;
        first.start
    };
    let stretches = runs.len() as u32 - u32::from(excess == Homogeneous::ZERO);
    Some(Law { preperiod, period: sequence.period(), stretches })
}

/// The sequence obeys the mex rule to a whole window past its first period. Each later heap then
/// has the options of the heap one period before, and so it obeys it for ever.
fn obeys_mex(moves: &[Homogeneous], sequence: &Sequence, polygon: &Polygon) -> Option<()> {
    let is_ordered = |low: Homogeneous, high: Homogeneous| polygon.implies(high - low);
    let mut by_nimber = vec![Vec::<Run>::new(); moves.len() + 1];
    // For each nimber and move, how many of its runs are behind wherever that move may land.
    let mut passed = vec![0; by_nimber.len() * moves.len()];
    let (mut in_sight, mut reached) = (Vec::new(), Vec::new());
    for run in sequence.unrolled() {
        if sequence.is_settled_at(run.start, moves, polygon) {
            return Some(());
        }
        let own = usize::from(run.nimber);
        by_nimber.get_mut(own)?.push(run);
        for (nimber, passed) in passed.chunks_mut(moves.len()).enumerate().take(own + 1) {
            // The heaps from which some move shows this nimber, where they may meet the run.
            in_sight.clear();
            for (&take, passed) in moves.iter().zip(passed) {
                let runs = &by_nimber[nimber];
                while runs.get(*passed).is_some_and(|seen| is_ordered(seen.end + take, run.start)) {
                    *passed += 1;
                }
                let shifted =
                    runs[*passed..].iter().map(|seen| (seen.start + take, seen.end + take));
                in_sight.extend(shifted.take_while(|&(start, _)| !is_ordered(run.end, start)));
            }
            if nimber == own {
                ensure(in_sight.is_empty())?;
                continue;
            }
            // A chain of them must lead from one end of the run to the other.
            reached.clear();
            let mut heap = run.start;
            while !is_ordered(run.end, heap) {
                in_sight.retain(|&(start, end)| {
                    let is_joined = is_ordered(start, heap);
                    reached.extend(is_joined.then_some(end));
                    !is_joined
                });
                heap = reached.pop()?;
            }
        }
    }
    None
}
