//! Sets of whole points, given by inequalities and a remainder for each variable.

use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;

use super::cone::Cone;
use super::{AffineForm, MOST_VARIABLES, Point};

/// No variable is told apart by a larger modulus.
const LARGEST_MODULUS: i128 = 1 << 20;

/// The numbers that leave `remainder` on division by `modulus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub remainder: i64,
    pub modulus: i64,
}

impl Class {
    pub fn of(value: i64, modulus: i64) -> Self {
        Self { remainder: value.rem_euclid(modulus), modulus }
    }

    pub fn contains(self, value: i64) -> bool {
        value.rem_euclid(self.modulus) == self.remainder
    }

    pub fn meets(self, other: Self) -> bool {
        (self.remainder - other.remainder) % self.modulus.gcd(&other.modulus) == 0
    }

    /// Its parts by a multiple of its modulus.
    pub fn parts(self, modulus: i64) -> impl Iterator<Item = Self> {
        let remainders = (self.remainder..modulus).step_by(self.modulus as usize);
        remainders.map(move |remainder| Self { remainder, modulus })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Region {
    classes: [Class; MOST_VARIABLES],
    /// Each is at least 0. An equation is two of them.
    bounds: Vec<AffineForm>,
    pub(super) cone: Cone,
}

impl Region {
    pub fn everything(variables: usize) -> Self {
        let classes = [Class::of(0, 1); MOST_VARIABLES];
        Self { classes, bounds: Vec::new(), cone: Cone::everything(variables) }
    }

    pub fn only(point: &Point, variables: usize) -> Self {
        let offsets =
            (0..variables).map(|index| AffineForm::variable(index) - i128::from(point[index]));
        Self::everything(variables).with_bounds(offsets.flat_map(|form| [form, -form]))
    }

    /// The same remainders, with these inequalities in place of its own.
    pub fn with_bounds(&self, bounds: impl IntoIterator<Item = AffineForm>) -> Self {
        let mut region = Self { classes: self.classes, ..Self::everything(self.variables()) };
        bounds.into_iter().for_each(|bound| region.add(region.tightened(bound).0));
        region
    }

    pub fn variables(&self) -> usize {
        self.cone.variables
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes[..self.variables()]
    }

    pub fn bounds(&self) -> &[AffineForm] {
        &self.bounds
    }

    /// Whether it is plain that it has no point. With one variable that is exact.
    pub fn is_empty(&self) -> bool {
        self.cone.is_empty()
    }

    pub fn contains(&self, point: &Point) -> bool {
        self.bounds.iter().all(|bound| bound.numerator_at(point) >= 0)
            && self.classes().iter().zip(point).all(|(class, &value)| class.contains(value))
    }

    /// A numerator's values are its value at the remainders, plus multiples of the step.
    fn lattice(&self, form: &AffineForm) -> (i128, i128) {
        let steps = form.terms.iter().zip(self.classes());
        let step = steps.fold(0, |step: i128, (&term, class)| match step {
            1 => 1,
            _ => step.gcd(&(i128::from(term) * i128::from(class.modulus))),
        });
        (form.numerator_at(&self.classes.map(|class| class.remainder)), step)
    }

    /// The inequality `form >= 0` in lowest terms, moved up to the first value that it can take,
    /// and the gap between its values.
    fn tightened(&self, form: AffineForm) -> (AffineForm, i128) {
        match self.lattice(&form) {
            (value, 0) => (AffineForm::number(value.signum().min(0)), 1),
            (_, 1) => (form.numerator(), 1),
            (value, step) => {
                let common = form.terms.iter().fold(0, |common: i64, term| common.gcd(term));
                let lowered = form.numerator() - value.rem_euclid(step);
                (lowered.divided_by(common), step / i128::from(common))
            }
        }
    }

    /// Whether `form >= 0` is sure at each of its points. `false` proves nothing.
    pub fn implies(&self, form: AffineForm) -> bool {
        if !form.has_variables() {
            return form.constant >= 0 || self.is_empty();
        } else if self.cone.is_positive(&(form.numerator() + 1)) {
            return true;
        }
        let (form, step) = self.tightened(form);
        self.cone.is_positive(&(form + step))
    }

    /// The remainder of `form`, if it is whole and has the same one at each point.
    pub fn remainder(&self, form: AffineForm, modulus: usize) -> Option<usize> {
        if modulus == 1 && form.over == 1 {
            return Some(0);
        }
        let ((value, step), over) = (self.lattice(&form), i128::from(form.over));
        let is_fixed = value % over == 0 && step % (over * modulus as i128) == 0;
        is_fixed.then(|| (value / over).rem_euclid(modulus as i128) as usize)
    }

    fn add(&mut self, bound: AffineForm) {
        self.cone.cut(&bound);
        self.bounds.push(bound);
    }

    /// Keeps the points where `form >= 0`.
    pub fn require(&mut self, form: AffineForm) {
        if !self.implies(form) {
            if self.cone.cuts > 64 && self.bounds.len().is_multiple_of(16) {
                self.simplify();
            }
            self.add(self.tightened(form).0);
        }
    }

    /// The part where `form >= 0`.
    pub fn and(&self, form: AffineForm) -> Self {
        let mut part = self.clone();
        part.require(form);
        part
    }

    /// The part where a variable is in `class`, which must lie within its present one.
    pub fn within(&self, variable: usize, class: Class) -> Self {
        let mut region = self.clone();
        region.classes[variable] = class;
        region.with_bounds(self.bounds.iter().copied())
    }

    /// The modulus of a variable that fixes the remainder of `form` on division by `modulus`.
    fn modulus_for(&self, variable: usize, form: &AffineForm, modulus: usize) -> Option<i64> {
        let whole = i128::from(form.over) * modulus as i128;
        let needed = whole / whole.gcd(&form.terms[variable].into());
        let modulus = needed.lcm(&self.classes[variable].modulus.into());
        (modulus <= LARGEST_MODULUS).then_some(modulus as i64)
    }

    /// Keeps points where `form` has the remainder that it has at `point`.
    pub fn require_remainder(
        &mut self,
        form: AffineForm,
        modulus: usize,
        point: &Point,
    ) -> Option<()> {
        if self.remainder(form, modulus).is_none() {
            for (variable, &value) in point.iter().enumerate().take(self.variables()) {
                let modulus = self.modulus_for(variable, &form, modulus)?;
                *self = self.within(variable, Class::of(value, modulus));
            }
        }
        Some(())
    }

    /// At most `most` parts, in each of which the numerator of `form` has one remainder on division
    /// by `modulus` times its denominator.
    pub fn split_by_remainder(
        &self,
        form: AffineForm,
        modulus: usize,
        most: usize,
    ) -> Option<Vec<Self>> {
        let mut parts = vec![self.clone()];
        for (variable, class) in self.classes().iter().enumerate() {
            let modulus = self.modulus_for(variable, &form, modulus)?;
            if parts.len().saturating_mul((modulus / class.modulus) as usize) > most {
                return None;
            } else if modulus > class.modulus {
                let split =
                    |part: Self| class.parts(modulus).map(move |c| part.within(variable, c));
                parts = parts.into_iter().flat_map(split).filter(|part| !part.is_empty()).collect();
            }
        }
        Some(parts)
    }

    /// Its points that are not in `other`, as regions that do not overlap. They have `point` in common.
    pub fn without(&self, other: &Self, point: &Point) -> Vec<Self> {
        let (mut inside, mut parts) = (self.clone(), Vec::new());
        for &bound in &other.bounds {
            if !inside.implies(bound) {
                parts.push(inside.and(-bound - 1));
                inside.require(bound);
            }
        }
        for (variable, (mine, theirs)) in self.classes().iter().zip(other.classes()).enumerate() {
            let shared = Class::of(point[variable], mine.modulus.lcm(&theirs.modulus));
            if shared != *mine {
                let others = mine.parts(shared.modulus).filter(|class| *class != shared);
                parts.extend(others.map(|class| inside.within(variable, class)));
                inside = inside.within(variable, shared);
            }
        }
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// Whether it is plain that they have no point in common.
    pub fn misses(&self, other: &Self) -> bool {
        let is_beyond =
            |a: &Self, b: &Self| b.bounds.iter().any(|&bound| a.cone.is_positive(&-bound));
        self.classes().iter().zip(other.classes()).any(|(mine, theirs)| !mine.meets(*theirs))
            || is_beyond(self, other)
            || is_beyond(other, self)
            || other.bounds.iter().fold(self.clone(), |both, &bound| both.and(bound)).is_empty()
    }

    /// The forms that it states to be 0, each once.
    pub fn walls(&self) -> impl Iterator<Item = AffineForm> {
        self.bounds.iter().copied().filter(|&bound| bound > -bound && self.bounds.contains(&-bound))
    }

    /// A form with the same values, without the variables that its walls give in terms of others.
    pub fn simplest(&self, form: AffineForm) -> AffineForm {
        let mut forms: Vec<AffineForm> = self.walls().chain([form]).collect();
        eliminate(&mut forms, usize::MAX);
        forms[forms.len() - 1]
    }

    /// States each equation as one, and drops each condition that the others imply.
    pub fn simplify(&mut self) {
        let mut conditions: Vec<Vec<AffineForm>> = Vec::new();
        for &bound in &self.bounds {
            if self.implies(-bound) {
                conditions.push(vec![bound.max(-bound), bound.min(-bound)]);
            } else if !self.cone.is_positive(&bound) {
                conditions.push(vec![bound]);
            }
        }
        conditions.order_by(|forms| {
            let AffineForm { terms, constant, .. } = forms[0];
            let weight = terms.iter().map(|term| term.unsigned_abs()).sum::<u64>();
            (forms.len() == 1, weight, constant.abs(), forms[0])
        });
        conditions.dedup();
        for index in (0..conditions.len()).rev() {
            let forms = conditions.remove(index);
            let others = self.with_bounds(conditions.iter().flatten().copied());
            if !forms.iter().all(|&form| others.implies(form)) {
                conditions.insert(index, forms);
            }
        }
        let walls = conditions.iter().filter(|forms| forms.len() == 2).count();
        let mut forms = Vec::from_iter(conditions.iter().map(|forms| forms[0]));
        eliminate(&mut forms, walls);
        let opposites = forms[..walls].iter().map(|&wall| -wall);
        *self = self.with_bounds(
            forms
                .iter()
                .copied()
                .chain(opposites)
                .filter(|form| form.has_variables() || form.constant < 0),
        );
    }

    /// The least and the largest value of one variable, while the others are as at `point`.
    pub fn range_through(&self, point: &Point, variable: usize) -> (Option<i128>, Option<i128>) {
        let (mut least, mut most) = (None, None::<i128>);
        let step = i128::from(self.classes[variable].modulus);
        for bound in self.bounds.iter().filter(|bound| bound.terms[variable] != 0) {
            let (term, value) = (i128::from(bound.terms[variable]), i128::from(point[variable]));
            let room = bound.numerator_at(point).div_euclid(term.abs() * step) * step;
            if term > 0 {
                least = least.max(Some(value - room));
            } else {
                most = Some(most.map_or(value + room, |most| most.min(value + room)));
            }
        }
        (least, most)
    }
}

/// Uses each of the first `walls` forms, which are 0, to take one variable out of the forms after it.
fn eliminate(forms: &mut [AffineForm], walls: usize) {
    const LARGEST: i64 = 1_000;
    for index in 0..walls.min(forms.len().saturating_sub(1)) {
        let wall = forms[index].numerator();
        // With more variables, a fraction would be whole only for some remainders of each.
        let allows_fractions = wall.terms.iter().filter(|&&term| term != 0).count() <= 2;
        let pivot =
            wall.terms.iter().rposition(|&term| term.abs() == 1 || term != 0 && allows_fractions);
        let Some(pivot) = pivot.filter(|_| wall.terms.iter().all(|term| term.abs() <= LARGEST))
        else {
            continue;
        };
        for later in &mut forms[index + 1..] {
            let (times, over) = (
                later.terms[pivot] * wall.terms[pivot].signum(),
                later.over * wall.terms[pivot].abs(),
            );
            if times.abs() <= LARGEST * LARGEST && over <= LARGEST {
                *later = *later - (wall * times).divided_by(over);
            }
        }
    }
}
