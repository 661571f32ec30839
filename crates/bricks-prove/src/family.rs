//! A family as the prover sees it: each move an affine form, and its members as regions.

use bricks_kernel::stretch::{LARGEST_MOVE, cheapest_split};
use bricks_sweep::family::Family;
use bricks_sweep::family::notation::{TypedFamily, read_typed};
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::Function;
use bricks_syntax::expression::scope::Slot;
use bricks_syntax::set::notation::moves_up_to;
use bricks_syntax::text::quoted;
use bricks_syntax::values::variable_values;
use bricks_syntax::{Error, ErrorKind, Result};
use num_integer::Integer;
use serde::Serialize;

use crate::evaluate::{Evaluator, LARGEST_DENOMINATOR, Obstacle, remainders};
use crate::linear::{AffineForm, MOST_VARIABLES, Point, Region};
use crate::runs::{Run, needs_fixed_number};
use crate::wording::{Condition, plain};

const MOST_MOVES: usize = 32;

type Known = Vec<(Slot, AffineForm)>;

#[derive(Clone, Debug)]
pub(crate) struct AffineFamily {
    pub names: Vec<char>,
    /// The form of each variable. One whose range is a single number is that number.
    pub known: Known,
    pub moves: Vec<AffineForm>,
    /// Where the number of moves varies: every item as written. `moves` then has only their ends.
    pub runs: Vec<Run>,
    /// Whether it has no range and no `where`.
    pub is_unrestricted: bool,
    /// Its members, in parts that do not overlap.
    pub domain: Vec<Region>,
}

impl AffineFamily {
    /// Which values are members, in plain words.
    pub fn members(&self) -> String {
        plain(&Condition::new(&self.domain, &self.names).shortened().words())
    }

    /// Reads a family with a fixed number of moves.
    pub fn read(text: &str) -> Result<Self> {
        let family = Some(Self::read_with_runs(text)?).filter(|family| family.runs.is_empty());
        family.ok_or_else(|| needs_fixed_number().at(0..text.len()))
    }

    pub fn read_with_runs(text: &str) -> Result<Self> {
        let written = read_typed(text).map_err(|error| match text.parse::<Family>() {
            Ok(family) if family.is_census() => {
                let message = "A proof needs moves that are formulas, as in {2,4,c}. To go through these sets, sweep them.";
                Error::invalid(message).at(0..text.len())
            }
            _ => error,
        })?;
        Self::of(&written, true).map_err(|error| error.at(0..text.len()))
    }

    /// With `keeps_ends` off, the ranges have no upper ends.
    pub fn of(written: &TypedFamily, keeps_ends: bool) -> Result<Self> {
        let (names, known) = variables(written)?;
        let mut evaluator = Evaluator::new(&known);
        let mut affine = |expression: &Expression, what: &str| {
            evaluator.affine(expression, names.len()).map_err(|obstacle| refusal(obstacle, what))
        };
        let (mut moves, mut runs) = (Vec::new(), Vec::new());
        for (item, number) in written.items.iter().zip(1..) {
            let what = format!("Move {number}");
            let first = affine(&item.first, &what)?;
            let last = item.last.as_ref().map_or(Ok(first), |last| affine(last, &what))?;
            let step = item.step.as_ref().map(|step| affine(step, &what)).transpose()?;
            let varying = Run::varying(first, last, step);
            let run = match (varying, &item.last) {
                (Some(_), _) => vec![first, last],
                (_, Some(_)) => run(first, last, step, &names)?,
                _ => vec![first],
            };
            runs.extend(varying);
            for take in run {
                if !moves.contains(&take) {
                    moves.push(take);
                    runs.extend(varying.is_none().then_some(Run::single(take)));
                }
            }
            if moves.len() > MOST_MOVES {
                return Err(too_many_moves());
            }
        }
        if moves
            .iter()
            .any(|take| take.constant.abs() / i128::from(take.over) > LARGEST_MOVE.into())
        {
            return Err(Error::limit("A move is too large: the limit is 10^18."));
        } else if moves.iter().fold(1, |over: i64, take| over.lcm(&take.over).min(1 << 20))
            > LARGEST_DENOMINATOR
        {
            return Err(refusal(Obstacle::TooLarge, "A move"));
        } else if !moves.iter().any(AffineForm::has_variables) {
            return Err(Error::invalid("A family needs a move with a variable, as in {2,4,c}."));
        }

        let mut region = Region::everything(names.len());
        for &(slot, form) in &known {
            let Some(range) = written.ranges.variables.iter().find(|range| range.slot == slot)
            else {
                continue;
            };
            let what = format!("The range of {}", slot.letter());
            for first in choices(&range.first, Function::Max) {
                region.require(form - affine(first, &what)?);
            }
            if keeps_ends && !written.ranges.open.contains(&slot) {
                for last in choices(&range.last, Function::Min) {
                    region.require(affine(last, &what)? - form);
                }
            }
        }
        for bound in written.order()?.bounds {
            let terms = known.iter().map(|(slot, form)| {
                *form * bound.factors.get(&slot.letter()).copied().unwrap_or(0)
            });
            region.require(terms.sum::<AffineForm>() + i128::from(bound.constant));
        }
        moves.iter().for_each(|take| region.require(take.numerator() - 1));
        if runs.iter().all(Run::is_single) {
            runs.clear();
        }
        runs.iter().for_each(|run| region.require(run.last - run.first));
        let mut domain = vec![region];
        for run in runs.iter().filter(|run| run.step > 1) {
            domain = keep(domain, 0, "A range of moves", |region| {
                remainders(run.last - run.first, AffineForm::number(run.step), region)
            })?;
        }
        for &take in moves.iter().filter(|take| take.over > 1) {
            domain = keep(domain, 0, "A move", |region| {
                remainders(take, AffineForm::number(1), region)
            })?;
        }
        if let Some(filter) = &written.filter {
            domain = keep(domain, 1, "The “where” clause", |region| {
                evaluator.values(filter, region)
            })?;
        }
        domain.retain(|region| !region.is_empty());
        domain.iter_mut().for_each(Region::simplify);
        domain.retain(|region| !region.is_empty());
        let is_vast = |region: &Region| {
            let ends = (0..names.len()).map(|variable| region.extent(variable));
            ends.flat_map(<[i128; 2]>::from).any(|end| end.abs() > LARGEST_MOVE.into())
        };
        if domain.is_empty() {
            return Err(Error::invalid(
                "The family has no sets. Each move must be a whole number, 1 or more. A move whose letter has no range must also be larger than the move before it.",
            ));
        } else if domain.iter().any(is_vast) {
            return Err(Error::limit("A range is too large: the limit is 10^18."));
        }
        let is_unrestricted = written.filter.is_none() && written.ranges.variables.is_empty();
        Ok(Self { names, known, moves, runs, is_unrestricted, domain })
    }

    /// Every move, where a run of varying length counts as one.
    pub fn all_runs(&self) -> Vec<Run> {
        let singles = self.moves.iter().copied().map(Run::single);
        if self.runs.is_empty() { singles.collect() } else { self.runs.clone() }
    }

    fn braced(&self, write: impl Fn(AffineForm) -> String) -> String {
        let runs = self.all_runs().into_iter().map(|run| run.written(&write));
        format!("{{{}}}", Vec::from_iter(runs).join(","))
    }

    /// Whether it has one variable, and the moves with it outgrow the others.
    pub fn is_line(&self) -> bool {
        let (growing, fixed): (Vec<AffineForm>, Vec<AffineForm>) =
            self.moves.iter().partition(|take| take.has_variables());
        let passes = |region: &Region, fixed: AffineForm| {
            growing.iter().any(|&take| !region.implies(fixed - take))
        };
        self.names.len() == 1
            && growing.iter().all(|take| take.terms[0] > 0)
            && fixed.iter().all(|&fixed| self.domain.iter().any(|region| passes(region, fixed)))
    }

    /// The moves between braces.
    pub fn set(&self) -> String {
        self.braced(|take| take.written(&self.names))
    }

    /// The moves of a member, between braces.
    pub fn set_at(&self, member: &Point) -> String {
        self.braced(|take| take.at(member).to_string())
    }

    /// A member as `a=402,b=992,c=1000`.
    pub fn name_of(&self, member: &Point) -> String {
        let pairs = self.names.iter().zip(member).map(|(name, value)| format!("{name}={value}"));
        pairs.collect::<Vec<_>>().join(",")
    }

    /// Reads what [`name_of`](Self::name_of) writes. With one variable its value alone will do.
    pub fn member(&self, text: &str) -> Result<Point> {
        let mut values = [None; MOST_VARIABLES];
        let only = (self.names.len() == 1).then(|| self.names[0]);
        for (name, value) in variable_values(text, only)? {
            let form = self.known.iter().find(|(slot, _)| Slot::of_letter(&name) == Some(*slot));
            let form = form
                .ok_or_else(|| {
                    Error::invalid(format!("{} is not a variable of this family.", quoted(&name)))
                })?
                .1;
            match form.terms.iter().position(|&term| term != 0) {
                Some(index) if values[index].replace(value).is_none() => {}
                None if form.constant == value.into() => {}
                _ => return Err(Error::invalid(format!("{name} has a value already."))),
            }
        }
        if let Some((name, _)) = self.names.iter().zip(values).find(|(_, value)| value.is_none()) {
            return Err(Error::invalid(format!("{name} needs a value too.")));
        }
        let member = values.map(Option::unwrap_or_default);
        if !self.domain.iter().any(|region| region.contains(&member)) {
            let members = self.members();
            let message = format!(
                "{} is not in the family: {} needs {members}.",
                self.name_of(&member),
                self.set()
            );
            return Err(Error::invalid(message));
        } else if self.moves.iter().any(|take| take.at(&member) > LARGEST_MOVE.into()) {
            return Err(Error::limit("A move is too large: the limit is 10^18."));
        }
        Ok(member)
    }
}

/// The moves of `first..last`, or of `first, first+step, ..., last`. It stops one past the most allowed.
fn run(
    first: AffineForm,
    last: AffineForm,
    step: Option<AffineForm>,
    names: &[char],
) -> Result<Vec<AffineForm>> {
    let span = (last - first).as_number().filter(|_| first.over == 1);
    let step = step.map_or(Some(1), |step| step.as_number());
    let Some((span, step)) = span.zip(step) else { return Err(needs_fixed_number()) };
    if span.checked_rem(step) != Some(0) {
        let [first, last] = [first, last].map(|form| form.written(names));
        return Err(Error::invalid(format!(
            "Counting from {first} in steps of {step} never reaches {last}."
        )));
    }
    Ok((0..=(span / step).min(MOST_MOVES as i128)).map(|count| first + step * count).collect())
}

/// The arguments of an end such as `min(b-1, 99)`, each of which bounds the range; or else the end itself.
fn choices(end: &Expression, function: Function) -> &[Expression] {
    match (end, function) {
        (Expression::Call(Function::Min, arguments), Function::Min)
        | (Expression::Call(Function::Max, arguments), Function::Max) => arguments,
        _ => std::slice::from_ref(end),
    }
}

/// The names of the variables that vary, and the form of every variable.
fn variables(written: &TypedFamily) -> Result<(Vec<char>, Known)> {
    let mut slots = written.slots.clone();
    let ranges = &written.ranges.variables;
    slots
        .extend(ranges.iter().map(|range| range.slot).filter(|slot| !written.slots.contains(slot)));
    let value = |slot: Slot| {
        let range = ranges.iter().find(|range| range.slot == slot)?;
        range.first.constant().filter(|&first| range.last.constant() == Some(first))
    };
    let any_varies = written.slots.iter().any(|&slot| value(slot).is_none());
    let (mut names, mut known) = (Vec::new(), Vec::new());
    for slot in slots {
        if let Some(value) = value(slot).filter(|_| any_varies) {
            known.push((slot, AffineForm::number(value.into())));
        } else if names.len() == MOST_VARIABLES {
            return Err(Error::limit(format!(
                "A proof may have at most {MOST_VARIABLES} variables."
            )));
        } else {
            known.push((slot, AffineForm::variable(names.len())));
            names.push(slot.letter());
        }
    }
    Ok((names, known))
}

/// The parts of `regions` where something has the value `wanted`.
fn keep(
    regions: Vec<Region>,
    wanted: i128,
    what: &str,
    mut values: impl FnMut(&Region) -> std::result::Result<Vec<(Region, AffineForm)>, Obstacle>,
) -> Result<Vec<Region>> {
    const MOST_PARTS: usize = 1_024;
    let mut kept = Vec::new();
    for region in regions {
        let parts = values(&region).map_err(|obstacle| refusal(obstacle, what))?.into_iter();
        kept.extend(
            parts.filter(|(_, value)| *value == AffineForm::number(wanted)).map(|(part, _)| part),
        );
        if kept.len() > MOST_PARTS {
            return Err(refusal(Obstacle::TooManyParts, what));
        }
    }
    Ok(kept)
}

fn refusal(obstacle: Obstacle, what: &str) -> Error {
    match obstacle {
        Obstacle::NotAffine => Error::invalid(format!(
            "{what} is not a sum of multiples of the variables, such as 2a+b-1. Bricks can prove theorems only about those."
        )),
        Obstacle::DivisionByZero => {
            Error::new(ErrorKind::Arithmetic, format!("{what} divides by zero."))
        }
        Obstacle::TooLarge => Error::limit(format!(
            "{what} has too large a number: a proof takes coefficients up to 1,000,000 and denominators up to 1,000."
        )),
        Obstacle::TooManyParts => {
            Error::limit(format!("{what} splits the family into too many cases for a proof."))
        }
    }
}

/// A family, and the values that make one set its member.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FamilyAround {
    /// Such as `{2,4,c}`.
    pub family: String,
    /// Such as `c=7`.
    pub at: String,
}

/// The family in which to look for sets that behave like `set`.
///
/// Its largest move becomes a variable. Where others are large too, so does each of them.
pub fn family_around(set: &str) -> Result<FamilyAround> {
    const SMALL: u64 = 40;
    let moves = &moves_up_to(set, LARGEST_MOVE)?[..];
    let count = moves.len();
    if count > MOST_MOVES {
        return Err(too_many_moves());
    }
    let fixed = match moves {
        [.., before, _] if *before > SMALL => cheapest_split(moves).0,
        _ => count - 1,
    }
    .max(count.saturating_sub(MOST_VARIABLES));
    // The letters are those of {a,b,c}, for as long as they last.
    let named: Vec<(char, &u64)> = ('a'..).skip(fixed.min(2)).zip(&moves[fixed..]).collect();
    let items = moves[..fixed]
        .iter()
        .map(u64::to_string)
        .chain(named.iter().map(|(name, _)| name.to_string()));
    let values = named.iter().map(|(name, value)| format!("{name}={value}"));
    Ok(FamilyAround {
        family: format!("{{{}}}", Vec::from_iter(items).join(",")),
        at: Vec::from_iter(values).join(","),
    })
}

fn too_many_moves() -> Error {
    Error::limit(format!("A proof may have at most {MOST_MOVES} moves."))
}
