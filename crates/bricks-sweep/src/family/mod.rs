//! Families of sets, cut into chunks for a sweep or laid out as a grid for a map.

pub(crate) mod census;
mod chunk;
mod count;
mod grid;
mod implied;
mod moves;
pub mod notation;
pub mod outline;
pub mod template;

use std::fmt;

use bricks_games::SUBTRACTION;
use bricks_games::ruleset::SetKind;
use bricks_kernel::subtraction::Batch;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Fault;
use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::{Error, ErrorKind, Result, limits};
use census::Census;
use template::Template;

use crate::measure::{Measure, describe_set, needs_solution};

pub use chunk::{Chunk, Chunks, Members, Shard};
pub use grid::{Axis, Grid, Layout, Slider};

/// A family of sets.
///
/// It displays as notation, with every range written out.
#[derive(Clone, Debug)]
pub struct Family {
    text: String,
    uses_default: bool,
    /// What game each set stands for.
    kind: &'static SetKind,
    shape: Shape,
    /// The start of the `where`, as far as it is quick enough to test while the members are listed.
    filter: Option<Expression>,
    /// The rest, which a job tests: first what needs only the moves, and then what needs results.
    pub(crate) late_filter: Vec<Expression>,
    candidates: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Template(Template),
    Census(Census),
}

/// What became of one combination of values.
#[derive(Clone, Copy, PartialEq)]
enum Admission {
    Member,
    Skipped,
    Filtered,
}

impl Family {
    pub(crate) fn new(
        text: String,
        uses_default: bool,
        shape: Shape,
        filter: Option<Expression>,
    ) -> Result<Self> {
        let candidates = match &shape {
            Shape::Template(template) => count::combinations(template),
            Shape::Census(census) => Some(census.len()),
        };
        if candidates.is_some_and(|count| count > limits::FAMILY_MEMBERS) {
            return Err(Error::limit("The family has too many sets: the limit is 2^48."));
        }
        let (filter, late_filter) = filter.map(split).unwrap_or_default();
        Ok(Self { text, uses_default, kind: &SUBTRACTION, shape, filter, late_filter, candidates })
    }

    /// The games of another kind with the same sets.
    pub(crate) fn of_kind(self, kind: &'static SetKind) -> Result<Self> {
        refuse_unbounded(kind, self.late_filter.iter().flat_map(Measure::read_by))?;
        Ok(Self { text: format!("{}{}", kind.prefix, self.text), kind, ..self })
    }

    /// What game each set stands for: a subtraction game, an all-but game, and so on.
    pub fn kind(&self) -> &'static SetKind {
        self.kind
    }

    /// How many members there are before any is skipped or fails `where`, if that is quick to count.
    pub fn candidates(&self) -> Option<u64> {
        self.candidates
    }

    /// Whether a variable was left without an upper bound, and so was given the default.
    pub fn uses_default(&self) -> bool {
        self.uses_default
    }

    /// Whether it has the form `sets with max …`.
    pub fn is_census(&self) -> bool {
        matches!(self.shape, Shape::Census(_))
    }

    /// Whether it has a `where`.
    pub fn is_filtered(&self) -> bool {
        self.filter.is_some() || !self.late_filter.is_empty()
    }

    /// Whether it has a `where` that is decided only once a set is solved.
    pub fn filters_results(&self) -> bool {
        self.late_filter.iter().any(needs_solution)
    }

    /// The variables, in the order in which the moves mention them.
    pub fn variables(&self) -> Vec<char> {
        self.slots().iter().map(|slot| slot.letter()).collect()
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        match &self.shape {
            Shape::Template(template) => &template.written,
            Shape::Census(_) => &[],
        }
    }

    /// Adds the set of a template at `scope` to the batch, if it is a member.
    #[inline]
    fn admit(
        &self,
        template: &Template,
        scope: &mut Scope,
        moves: &mut Vec<u32>,
        batch: &mut Batch,
    ) -> Result<Admission> {
        let is_set = template.moves(scope, moves)?;
        if let Some(filter) = &self.filter {
            // What is not a set has no measures, so a condition on them cannot rule it out.
            if !is_set && Measure::read_by(filter).next().is_some() {
                return Ok(Admission::Skipped);
            } else if is_set {
                describe_set(scope, moves[0], moves[moves.len() - 1], moves.len());
            }
            if !filter
                .holds(scope)
                .map_err(|fault| template.fault(fault, scope, template.loops.len()))?
            {
                return Ok(Admission::Filtered);
            }
        }
        if !is_set {
            return Ok(Admission::Skipped);
        }
        batch.push_moves(moves);
        Ok(Admission::Member)
    }

    /// Adds a set of a census to the batch, if it is a member.
    #[inline]
    fn admit_mask(&self, mask: u64, scope: &mut Scope, batch: &mut Batch) -> Result<Admission> {
        if let Some(filter) = &self.filter {
            describe_set(
                scope,
                mask.trailing_zeros() + 1,
                mask.ilog2() + 1,
                mask.count_ones() as usize,
            );
            if !filter.holds(scope).map_err(|fault| fault_at_mask(fault, mask))? {
                return Ok(Admission::Filtered);
            }
        }
        batch.push_small(mask);
        Ok(Admission::Member)
    }
}

/// Refuses a measure that games with a saltus lack.
pub(crate) fn refuse_unbounded(
    kind: &SetKind,
    mut measures: impl Iterator<Item = Measure>,
) -> Result<()> {
    if kind.has_saltus && measures.any(|measure| measure == Measure::MAX_NIMBER) {
        let message = "An all-but game has no max_nimber: its nimbers rise by the saltus for ever.";
        return Err(Error::invalid(message));
    }
    Ok(())
}

/// Cuts a `where` into the family's two filters. Its parts keep their order, as one may guard the next.
fn split(condition: Expression) -> (Option<Expression>, Vec<Expression>) {
    let is_quick = |part: &Expression| {
        let in_scope = [Measure::MIN, Measure::MAX, Measure::SIZE];
        !part.has_loops() && Measure::read_by(part).all(|measure| in_scope.contains(&measure))
    };
    if is_quick(&condition) {
        return (Some(condition), Vec::new());
    }
    let mut parts = condition.into_conjuncts().into_iter().peekable();
    let mut take = |fits: &dyn Fn(&Expression) -> bool| {
        balanced(std::iter::from_fn(|| parts.next_if(fits)).collect())
    };
    let quick = take(&is_quick);
    let late = [take(&|part| !needs_solution(part)), take(&|_| true)];
    (quick, late.into_iter().flatten().collect())
}

/// Joins conditions with `and`, in a tree shallow enough to evaluate by recursion.
fn balanced(mut parts: Vec<Expression>) -> Option<Expression> {
    if parts.len() < 2 {
        return parts.pop();
    }
    let later = parts.split_off(parts.len() / 2);
    Some(balanced(parts)?.and(balanced(later)?))
}

#[cold]
fn fault_at_mask(fault: Fault, mask: u64) -> Error {
    let mut batch = Batch::default();
    batch.push_small(mask);
    Error::new(
        ErrorKind::Arithmetic,
        format!("{}. It arose at {}.", fault.description(), batch.set(0)),
    )
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
