//! Reads an expression of the notation as affine forms, splitting a region wherever it must.

use bricks_syntax::expression::Expression;
use bricks_syntax::expression::arithmetic::{Function, Operator};
use bricks_syntax::expression::scope::Slot;
use num_integer::Integer;

use crate::linear::{AffineForm, Point, Region};

/// These keep every sum of the prover's within range.
pub(crate) const LARGEST_COEFFICIENT: i64 = 1_000_000;
pub(crate) const LARGEST_DENOMINATOR: i64 = 1_000;
const LARGEST_CONSTANT: i128 = 1 << 72;
const MOST_PARTS: usize = 4_096;
const MOST_STEPS: usize = 64 * MOST_PARTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NotAffine,
    DivisionByZero,
    TooLarge,
    TooManyParts,
}

/// Parts of a region that do not overlap, each with its value. A condition is 0 or 1.
pub(crate) type Values = Vec<(Region, AffineForm)>;
type Outcome = Result<Values, Obstacle>;

pub(crate) struct Evaluator<'a> {
    known: &'a [(Slot, AffineForm)],
    steps: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(known: &'a [(Slot, AffineForm)]) -> Self {
        Self { known, steps: 0 }
    }

    /// The one form that an expression is everywhere.
    pub fn affine(
        &mut self,
        expression: &Expression,
        variables: usize,
    ) -> Result<AffineForm, Obstacle> {
        match self.values(expression, &Region::everything(variables)).as_deref() {
            Ok([(_, form)]) => Ok(*form),
            Ok(_) | Err(Obstacle::TooManyParts) => Err(Obstacle::NotAffine),
            Err(obstacle) => Err(*obstacle),
        }
    }

    pub fn values(&mut self, expression: &Expression, region: &Region) -> Outcome {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(Obstacle::TooManyParts);
        } else if expression.has_loops() {
            return Err(Obstacle::NotAffine);
        } else if let Some(number) = expression.constant() {
            return everywhere(region, AffineForm::number(number.into()));
        }
        match expression {
            Expression::Read(slot) => {
                let known = self.known.iter().find(|(known, _)| known == slot);
                everywhere(region, known.ok_or(Obstacle::NotAffine)?.1)
            }
            Expression::Binary(operator, sides) => {
                each(self.values(&sides[0], region)?, |region, left| {
                    match (operator, left.constant) {
                        (Operator::And, 0) | (Operator::Or, 1) => everywhere(region, left),
                        (Operator::Implies, 0) => everywhere(region, AffineForm::number(1)),
                        _ => each(self.values(&sides[1], region)?, |region, right| {
                            apply(*operator, left, right, region)
                        }),
                    }
                })
            }
            Expression::If(parts) => each(self.values(&parts[0], region)?, |region, truth| {
                self.values(&parts[if truth == AffineForm::ZERO { 2 } else { 1 }], region)
            }),
            Expression::Call(function @ (Function::Min | Function::Max), arguments) => {
                let first = self.values(&arguments[0], region)?;
                arguments[1..].iter().try_fold(first, |values, argument| {
                    each(values, |region, left| {
                        each(self.values(argument, region)?, |region, right| {
                            let choices = match function {
                                Function::Min => [left, right, right],
                                _ => [right, right, left],
                            };
                            Ok(by_sign(left - right, region, choices))
                        })
                    })
                })
            }
            _ => Err(Obstacle::NotAffine),
        }
    }
}

fn everywhere(region: &Region, form: AffineForm) -> Outcome {
    let fits = form.terms.iter().all(|term| term.abs() <= LARGEST_COEFFICIENT)
        && form.over <= LARGEST_DENOMINATOR
        && form.constant.abs() <= LARGEST_CONSTANT;
    if fits { Ok(vec![(region.clone(), form)]) } else { Err(Obstacle::TooLarge) }
}

fn each(values: Values, mut next: impl FnMut(&Region, AffineForm) -> Outcome) -> Outcome {
    let mut all = Vec::new();
    for (region, form) in values {
        all.extend(next(&region, form)?);
        if all.len() > MOST_PARTS {
            return Err(Obstacle::TooManyParts);
        }
    }
    Ok(all)
}

/// The parts where `form` is below 0, 0 and above 0, with a value for each.
fn by_sign(form: AffineForm, region: &Region, [below, zero, above]: [AffineForm; 3]) -> Values {
    let form = form.numerator();
    let mut parts = if zero == above {
        vec![(region.and(-form - 1), below), (region.and(form), above)]
    } else if zero == below {
        vec![(region.and(-form), below), (region.and(form - 1), above)]
    } else {
        let wall = region.and(form).and(-form);
        vec![(region.and(-form - 1), below), (wall, zero), (region.and(form - 1), above)]
    };
    parts.retain(|(part, _)| !part.is_empty());
    parts
}

fn apply(operator: Operator, left: AffineForm, right: AffineForm, region: &Region) -> Outcome {
    let compared =
        |truths: [i128; 3]| Ok(by_sign(left - right, region, truths.map(AffineForm::number)));
    match operator {
        Operator::Add => everywhere(region, left + right),
        Operator::Subtract => everywhere(region, left - right),
        Operator::Multiply => {
            let (form, factor) = if left.has_variables() { (left, right) } else { (right, left) };
            let (above, below) = fraction(factor)?;
            everywhere(region, (form * above).divided_by(below))
        }
        Operator::Divide => match fraction(right)? {
            (0, _) => Err(Obstacle::DivisionByZero),
            (above, below) => {
                everywhere(region, (left * (below * above.signum())).divided_by(above.abs()))
            }
        },
        Operator::Remainder => remainders(left, right, region),
        Operator::Quotient => each(remainders(left, right, region)?, |region, rest| {
            apply(Operator::Divide, left - rest, right, region)
        }),
        Operator::Divides => each(remainders(right, left, region)?, |region, rest| {
            everywhere(region, AffineForm::number((rest == AffineForm::ZERO).into()))
        }),
        Operator::Power if right == AffineForm::number(1) => everywhere(region, left),
        Operator::Equal => compared([0, 1, 0]),
        Operator::Unequal => compared([1, 0, 1]),
        Operator::Less => compared([1, 0, 0]),
        Operator::AtMost => compared([1, 1, 0]),
        Operator::Greater => compared([0, 0, 1]),
        Operator::AtLeast => compared([0, 1, 1]),
        Operator::And | Operator::Or | Operator::Implies => everywhere(region, right),
        _ => Err(Obstacle::NotAffine),
    }
}

/// The numerator and denominator of a form with no variables.
fn fraction(form: AffineForm) -> Result<(i64, i64), Obstacle> {
    match i32::try_from(form.constant) {
        _ if form.has_variables() => Err(Obstacle::NotAffine),
        Ok(numerator) => Ok((numerator.into(), form.over)),
        Err(_) => Err(Obstacle::TooLarge),
    }
}

/// As in the notation, a remainder has the sign of the modulus.
pub(crate) fn remainders(form: AffineForm, modulus: AffineForm, region: &Region) -> Outcome {
    let modulus = match fraction(modulus)? {
        (0, _) => return Err(Obstacle::DivisionByZero),
        (modulus, 1) => modulus,
        _ => return Err(Obstacle::NotAffine),
    };
    let parts = region.split_by_remainder(form, modulus.unsigned_abs() as usize, MOST_PARTS);
    let with_remainder = |part: Region| {
        let point: Point =
            std::array::from_fn(|i| part.classes().get(i).map_or(0, |class| class.remainder));
        let numerator = form.numerator_at(&point).mod_floor(&(modulus * form.over).into());
        (part, AffineForm::number(numerator).divided_by(form.over))
    };
    Ok(parts.ok_or(Obstacle::TooManyParts)?.into_iter().map(with_remainder).collect())
}
