//! Looks for cases. Nothing here is trusted: what it finds counts once the checker has passed it.

mod argue;
mod cover;
mod least;
mod lift;
mod line;

use bricks_kernel::Fuel;
use bricks_kernel::stretch::{LARGEST_NEAR, StretchSolver, cheapest_split};
use lift::{Member, tidied};

use crate::check::{self, MOST_HEAPS};
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Point, Region};
use crate::proof::{MOST_RUNS, Part, Piece, Shape};

pub(crate) use argue::Unrolled;
pub(crate) use cover::Cover;
pub(crate) use lift::MOST_STRETCHES;

pub(crate) use line::{Line, MOST_CLASSES};

/// A case that the checker has passed.
#[derive(Clone, Debug)]
pub(crate) struct Proved {
    pub shape: Shape,
    /// Its members, as they are stated.
    pub clauses: Vec<Region>,
    /// The same members, as they were checked.
    pub pieces: Vec<Piece>,
    pub example: Point,
}

impl Proved {
    fn of(shape: Shape, piece: Piece, example: Point) -> Self {
        Self { shape, clauses: vec![piece.region.clone()], pieces: vec![piece], example }
    }
}

/// Cases of one variable that agree on the period and the preperiod.
#[derive(Clone, Debug)]
pub(crate) struct Agreement {
    pub preperiod: AffineForm,
    pub period: AffineForm,
    pub clauses: Vec<Region>,
}

/// Why some members have no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    Endless,
    NoArgument,
    TooLong,
    /// These three are left by the search for loops.
    TooManyRuns,
    NoLoops,
    LoopsOfOne,
    /// The fixed moves alone have this period.
    TooManyRemainders(u64),
    Budget,
    CaseLimit,
    Stopped,
    OneMember,
}

/// What a search established.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub cases: Vec<Proved>,
    pub agreements: Vec<Agreement>,
    /// Each with the members that it leaves, where those are few enough to name.
    pub gaps: Vec<(Gap, Vec<Region>)>,
    /// Where the gaps name no members: some of those that they leave.
    pub left_out: Vec<Region>,
}

/// The checked piece around `member` in which `shape` holds. `confine` may make it smaller.
pub(crate) fn piece_for(
    moves: &[AffineForm],
    shape: &Shape,
    member: &Point,
    within: &Region,
    work: &mut u64,
    confine: impl FnOnce(Region) -> Option<Region>,
) -> Option<Piece> {
    if shape.parts().any(|part| part.length.at(member) < 1) {
        return None;
    }
    let (region, argument) = argue::argue(moves, shape, member, within, work)?;
    let region = confine(region)?;
    let mut simple = region.clone();
    simple.simplify();
    // Rounding to whole numbers can make a condition redundant that the checker still needs.
    [simple, region].into_iter().find_map(|region| {
        let mut argument = argument.clone();
        argue::narrow(moves, shape, &region, &mut argument);
        check::holds_throughout(moves, shape, &region, &argument)
            .then_some(Piece { region, argument: Some(argument) })
    })
}

/// How many of a member's moves count as near: the small constants below all the others.
fn near_moves(member: &Member) -> usize {
    let fixed = member
        .moves
        .iter()
        .take_while(|(size, form)| !form.has_variables() && *size <= LARGEST_NEAR);
    fixed.count().min(member.moves.len() - 1)
}

/// The case around a member, with its formulas made as simple as its walls allow.
fn case_around(
    moves: &[AffineForm],
    member: &Member,
    near: usize,
    within: &Region,
    work: &mut u64,
    confine: impl FnOnce(Region) -> Option<Region>,
) -> Result<Proved, Gap> {
    let point = &member.point;
    let shape = member.shape(near, work).map_err(|_| Gap::Endless)?;
    let piece = piece_for(moves, &shape, point, within, work, confine).ok_or(Gap::NoArgument)?;
    let simple = shape.with_lengths(|length| piece.region.simplest(length));
    if simple != shape
        && let Some(piece) = piece_for(moves, &simple, point, &piece.region, work, Some)
    {
        return Ok(Proved::of(simple, piece, *point));
    }
    Ok(Proved::of(shape, piece, *point))
}

/// The case of one member alone.
fn case_of_one(
    moves: &[AffineForm],
    point: &Point,
    variables: usize,
    work: &mut u64,
) -> Option<Proved> {
    let (member, region) = (Member::new(moves, point)?, Region::only(point, variables));
    let sizes = member.sizes();
    if sizes[sizes.len() - 1] <= MOST_HEAPS as u64 {
        let mut solver =
            StretchSolver::with_near(&sizes, near_moves(&member), 4 * MOST_HEAPS as u64);
        let cycle = Fuel::finish(|fuel| solver.cycle(fuel));
        *work += solver.steps();
        let (start, end) = cycle.map(|cycle| (cycle.preperiod, cycle.preperiod + cycle.period))?;
        if end <= MOST_HEAPS as u128 {
            let [before, repeating] = [0..start, start..end].map(|heaps| {
                let stretches = solver.stretches_in(heaps);
                tidied(
                    stretches
                        .map(|s| Part {
                            block: s.block,
                            length: AffineForm::number(s.length as i128),
                        })
                        .collect(),
                )
            });
            let shape = Shape { before, repeating };
            *work += (end as u64 + sizes[sizes.len() - 1]) / 2;
            let is_right = check::holds_at(moves, &shape, point);
            return is_right.then(|| Proved::of(shape, Piece { region, argument: None }, *point));
        }
    }
    case_around(moves, &member, cheapest_split(&sizes).0, &region, work, Some).ok()
}

/// The largest case that it can find around one member.
pub(crate) fn case_at(family: &AffineFamily, point: &Point) -> Option<Proved> {
    /// A multiple of the size of most blocks.
    const STRIDE: i64 = 720_720;
    let (moves, work) = (&family.moves[..], &mut 0);
    let within = family.domain.iter().find(|region| region.contains(point))?;
    let member = Member::new(moves, point)?;
    let near = near_moves(&member);
    // Each polygon of a map must lead to its proof.
    let is_on_map = family.names.len() > 2 && moves.iter().all(|take| take.constant == 0);
    let member =
        if is_on_map { Member { most_stretches: MOST_RUNS + 1, ..member } } else { member };
    let mut cases = Vec::from_iter(case_around(moves, &member, 0, within, work, Some));
    if near > 0 {
        cases.extend(case_around(moves, &member, near, within, work, Some));
        // A block is only seen to repeat in a long stretch, so try a larger member with the same remainders.
        let mut solver = StretchSolver::with_near(&member.sizes()[..near], 0, 1 << 16);
        let block =
            Fuel::finish(|fuel| solver.cycle(fuel)).map_or(1, |cycle| cycle.period.min(1 << 20));
        let scale = 1 + STRIDE * block as i64;
        let larger = point.iter().map(|value| value.checked_mul(scale)).collect::<Option<Vec<_>>>();
        let larger = larger.and_then(|larger| Member::new(moves, &larger.try_into().ok()?));
        cases.extend(
            larger.and_then(|larger| case_around(moves, &larger, near, within, work, Some).ok()),
        );
    }
    cases.retain(|case| case.clauses[0].contains(point));
    let largest = cases.into_iter().max_by_key(|case| case.clauses[0].size(moves));
    let case = largest.or_else(|| case_of_one(moves, point, family.names.len(), work))?;
    Some(Proved { example: *point, ..case })
}
