//! Theorems that come from a known law, for families whose cases the search could never finish.

mod examples;
mod matching;
mod wording;

use bricks_games::laws::statements::{LawCase, Statement};
use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::parser::{self, Mentions, Sort};
use bricks_syntax::expression::scope::Slot;
use serde::Serialize;
pub(crate) use wording::plain;

use crate::evaluate::Evaluator;
use crate::family::AffineFamily;
use crate::linear::{AffineForm, MOST_VARIABLES, Point, Region};

/// The law that a theorem rests on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremCredit"))]
pub struct Credit {
    pub name: &'static str,
    pub source: &'static str,
    /// Whether Bricks takes the proof from that source, and has none of its own.
    pub is_cited: bool,
    /// All that, in words.
    pub sentence: String,
}

/// A law whose premise every member of a family meets.
#[derive(Clone, Debug)]
pub(crate) struct Applied {
    pub statement: &'static Statement,
    /// The law's a, b and c, in the family's variables.
    letters: [AffineForm; 3],
    /// For a common factor, the moves without it.
    smaller_set: String,
    /// Those of the law's cases that the theorem states, in its order.
    pub cases: Vec<AppliedCase>,
    remainder: Option<[AffineForm; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct AppliedCase {
    /// Alternatives, each a list of comparisons of the remainder.
    when: Vec<Vec<(&'static str, AffineForm)>>,
    pub period: AffineForm,
    pub preperiod: AffineForm,
    /// Whether the remainder is to be taken from that preperiod.
    pub less_remainder: bool,
}

impl Applied {
    fn new(statement: &'static Statement, letters: [AffineForm; 3], family: &AffineFamily) -> Self {
        let (smaller_set, cases) = Default::default();
        let mut law = Self { statement, letters, smaller_set, cases, remainder: None };
        law.remainder = statement.remainder.map(|sides| sides.map(|side| law.form(side)));
        let case = |case: &LawCase| {
            let when = case.when.iter().map(|comparisons| {
                Vec::from_iter(comparisons.iter().map(|&(sign, side)| (sign, law.form(side))))
            });
            AppliedCase {
                when: when.filter(|comparisons| law.may_hold(comparisons, family)).collect(),
                period: law.form(case.period),
                preperiod: law.form(case.preperiod),
                less_remainder: case.less_remainder,
            }
        };
        let cases = statement.cases.iter().map(case).filter(|case| !case.when.is_empty()).collect();
        Self { cases, ..law }
    }

    /// One of the law's formulas, in the family's variables.
    pub fn form(&self, formula: &str) -> AffineForm {
        const SOUND: &str = "a law's formulas are affine in a, b and c";
        let slots = ["a", "b", "c"].into_iter().filter_map(Slot::of_letter);
        let known = Vec::from_iter(slots.zip((0..).map(AffineForm::variable)));
        let cursor = &mut Cursor::new(formula).expect(SOUND);
        let read = parser::read(cursor, Sort::Number, &[], &mut Mentions::new()).expect(SOUND);
        let form = Evaluator::new(&known).affine(&read, 3).expect(SOUND);
        let terms = self.letters.iter().zip(form.terms).map(|(&letter, times)| letter * times);
        (terms.sum::<AffineForm>() + form.constant).divided_by(form.over)
    }

    /// It is `false` only where no member can meet the comparisons, as no remainder is between 0 and 1.
    fn may_hold(&self, comparisons: &[(&str, AffineForm)], family: &AffineFamily) -> bool {
        let count = family.names.len();
        let Some([_, modulus]) = self.remainder.filter(|_| count < MOST_VARIABLES) else {
            return true;
        };
        let remainder = AffineForm::variable(count);
        let bounds = comparisons.iter().flat_map(|&(sign, side)| {
            let excess = (remainder - side).numerator();
            match sign {
                "<" => vec![-excess - 1],
                "<=" => vec![-excess],
                "=" => vec![excess, -excess],
                ">=" => vec![excess],
                ">" => vec![excess - 1],
                _ => vec![],
            }
        });
        let bounds =
            Vec::from_iter(bounds.chain([remainder, (modulus - remainder).numerator() - 1]));
        family.domain.iter().any(|part| {
            let all = part.bounds().iter().chain(&bounds).copied();
            !Region::everything(count + 1).with_bounds(all).is_empty()
        })
    }

    pub fn remainder_at(&self, member: &Point) -> i128 {
        self.remainder.map_or(0, |[number, modulus]| number.at(member) % modulus.at(member))
    }

    /// The place of a member's case.
    pub fn case_at(&self, member: &Point) -> Option<usize> {
        let remainder = self.remainder_at(member);
        let holds = |&(sign, side): &(&str, AffineForm)| {
            let order = (remainder * i128::from(side.over)).cmp(&side.numerator_at(member));
            match sign {
                "<" => order.is_lt(),
                "<=" => order.is_le(),
                "=" => order.is_eq(),
                ">=" => order.is_ge(),
                ">" => order.is_gt(),
                _ => order.is_ne(),
            }
        };
        self.cases.iter().position(|case| case.when.iter().any(|all| all.iter().all(holds)))
    }
}
