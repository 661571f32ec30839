//! Which plane a family leaves, if any.

use bricks_syntax::{Error, Result};

use super::fraction::Area;
use super::polygon::{Homogeneous, Polygon};
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Point, Region};

/// No term of a move or a condition is larger, and no ratio.
const LARGEST_TERM: i64 = 1_000;

/// The variables that no equation gives in terms of the others, and each variable in those.
pub(super) fn free_variables(family: &AffineFamily) -> (Vec<usize>, Vec<AffineForm>) {
    let all = 0..family.names.len();
    let within = |region: &Region| -> Vec<AffineForm> {
        all.clone().map(|index| region.simplest(AffineForm::variable(index))).collect()
    };
    let mut forms = within(&family.domain[0]);
    if family.domain.iter().any(|region| within(region) != forms) {
        forms = all.clone().map(AffineForm::variable).collect();
    }
    (all.filter(|&index| forms[index] == AffineForm::variable(index)).collect(), forms)
}

pub(super) fn refusal(family: &AffineFamily, why: &str) -> Error {
    Error::invalid(format!("{} has no map: {why}.", family.set()))
}

/// A family of three variables that looks the same at every size, as a plane of two ratios.
#[derive(Clone, Debug)]
pub(super) struct Chart {
    /// What `x`, `y` and `w` are in the family's variables.
    pub axes: [AffineForm; 3],
    /// Each of the family's variables in those three.
    variables: Vec<Homogeneous>,
    pub moves: Vec<Homogeneous>,
    /// Its members, in parts that do not overlap.
    pub parts: Vec<Polygon>,
}

impl Chart {
    pub fn new(family: &AffineFamily, free: [usize; 3], variables: &[AffineForm]) -> Result<Self> {
        let refuse = |why: &str| Err(refusal(family, why));
        let forms = || family.moves.iter().chain(variables);
        if forms().any(|form| form.over != 1)
            || family.domain.iter().flat_map(Region::classes).any(|class| class.modulus > 1)
        {
            return refuse(
                "its formulas depend on the remainders of three variables, which a flat picture cannot show",
            );
        } else if forms().any(|form| form.constant != 0) {
            return refuse(
                "it has a fixed number as well as three variables, which is too much for a flat picture. Give one variable a value",
            );
        }
        let bounds = family.domain.iter().flat_map(Region::bounds);
        if forms().chain(bounds).flat_map(|form| form.terms).any(|term| term.abs() > LARGEST_TERM) {
            return refuse("in a map, a variable may be multiplied by at most 1,000");
        }
        let in_free = |form: &AffineForm| {
            substituted(
                form,
                &Vec::from_iter(
                    variables
                        .iter()
                        .map(|variable| Homogeneous(free.map(|index| variable.terms[index]))),
                ),
            )
        };
        // Shares are of the members below a very large move, so that is what to divide by.
        let is_largest = |take: &&AffineForm| {
            let exceeds =
                |region: &Region| family.moves.iter().all(|&other| region.implies(**take - other));
            family.domain.iter().all(exceeds)
        };
        let largest =
            family.moves.iter().filter(is_largest).map(|take| in_free(take).in_lowest_terms());
        let charts = largest.chain([Homogeneous([1; 3])]);
        match charts.into_iter().find_map(|weight| Self::over(family, free, weight, &in_free)) {
            Some(chart) => Ok(chart),
            None => refuse("three variables fit in a flat picture only if none has an upper limit"),
        }
    }

    /// With `weight`, which is in the free variables, as `w`.
    fn over(
        family: &AffineFamily,
        free: [usize; 3],
        weight: Homogeneous,
        in_free: &dyn Fn(&AffineForm) -> Homogeneous,
    ) -> Option<Self> {
        // It takes the place of a variable that it has once, so that whole points stay whole.
        let replaced = weight.0.iter().rposition(|term| term.abs() == 1)?;
        let [x, y] = [[1, 2], [0, 2], [0, 1]][replaced];
        let in_axes = |form: &AffineForm| {
            let terms = in_free(form).0;
            let w = terms[replaced] * weight.0[replaced];
            Homogeneous([terms[x] - w * weight.0[x], terms[y] - w * weight.0[y], w])
        };
        let w: AffineForm =
            (0..3).map(|index| AffineForm::variable(free[index]) * weight.0[index]).sum();
        let (mut parts, frame) = (Vec::new(), Polygon::square(LARGEST_TERM));
        for region in &family.domain {
            let walls = Vec::from_iter(region.bounds().iter().map(in_axes));
            (region.implies(w) && walls.iter().all(|wall| wall.is_small())).then_some(())?;
            let mut part = frame.clone();
            if walls.iter().try_for_each(|&wall| part.require(wall)).is_some() {
                part.walls().all(|wall| walls.contains(&wall)).then_some(())?;
                parts.push(part);
            }
        }
        let moves = Vec::from_iter(family.moves.iter().map(in_axes));
        (!parts.is_empty() && moves.iter().all(|take| take.is_small())).then(|| Self {
            axes: [AffineForm::variable(free[x]), AffineForm::variable(free[y]), w],
            variables: (0..family.names.len()).map(|i| in_axes(&AffineForm::variable(i))).collect(),
            moves,
            parts,
        })
    }

    pub fn area(&self) -> Area {
        let mut area = Area::new(0, 1);
        self.parts.iter().for_each(|part| area.add(&Area::of(part)));
        area
    }

    /// A formula in the family's own variables.
    pub fn form(&self, formula: Homogeneous) -> AffineForm {
        self.axes.iter().zip(formula.0).map(|(&axis, term)| axis * term).sum()
    }

    /// The values of the variables at a whole point.
    pub fn member(&self, point: Homogeneous) -> Point {
        std::array::from_fn(|index| self.variables.get(index).map_or(0, |form| form.at(point)))
    }

    /// The point of a member, unless it is too large.
    pub fn point(&self, member: &Point) -> Option<Homogeneous> {
        let [x, y, w] = self.axes.map(|axis| i64::try_from(axis.at(member)).ok());
        Some(Homogeneous([x?, y?, w?]))
    }
}

/// The linear part of `form`, where its variables are `variables`.
fn substituted(form: &AffineForm, variables: &[Homogeneous]) -> Homogeneous {
    let terms = variables.iter().zip(form.terms).map(|(variable, term)| variable.times(term));
    terms.fold(Homogeneous::ZERO, |sum, term| sum + term)
}
