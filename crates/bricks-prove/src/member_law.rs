//! One member of a theorem that a known law gives, with each formula beside its value.

use bricks_syntax::Result;
use serde::Serialize;

use crate::known::plain;
use crate::linear::AffineForm;
use crate::member::{Amount, Slider};
use crate::theorem::{Case, Theorem};
use crate::whole::Whole;

/// One step of a law's proof.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LawPassage {
    /// The first heap that it is about.
    pub start: Amount,
    /// How many heaps it is about.
    pub heaps: Amount,
    /// Its formulas stand between dollar signs, so that the letter a can be told from the word.
    pub sentence: String,
}

/// A member, its figures and the proof of its law.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MemberLaw {
    /// The member, as in `a=3,b=13`, and its moves between braces.
    pub at: String,
    pub set: String,
    /// The place of its case in the theorem.
    pub index: usize,
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremCase"))]
    pub case: Case,
    pub preperiod: Amount,
    pub period: Amount,
    /// Each stays within the family, and may leave the case.
    #[cfg_attr(feature = "typescript", tsify(type = "MemberSlider[]"))]
    pub sliders: Vec<Slider>,
    /// How many heaps a row of its picture has.
    pub row: Amount,
    /// There are none where the proof is only cited.
    pub passages: Vec<LawPassage>,
}

impl Theorem {
    /// The member `at`, as in `a=3,b=13`, if a known law gives its case.
    pub fn member_law(&self, at: &str) -> Result<Option<MemberLaw>> {
        let (family, names) = (&self.source, &self.source.names);
        let point = family.member(at)?;
        let Some((law, index)) =
            self.by_law.as_ref().and_then(|law| Some(law).zip(law.case_at(&point)))
        else {
            return Ok(None);
        };
        let amount = |form: AffineForm| Amount {
            formula: form.written(names),
            value: Whole(form.at(&point)),
        };
        let passage = |([from, to, _], sentence): (&[&str; 3], String)| LawPassage {
            start: amount(law.form(from)),
            heaps: amount(law.form(to) - law.form(from)),
            sentence: Vec::from_iter(sentence.split('$').map(plain)).join("$"),
        };
        let (own, case) = (&law.cases[index], self.cases[index].clone());
        let taken = if own.less_remainder { law.remainder_at(&point) } else { 0 };
        let region = family.domain.iter().find(|region| region.contains(&point));
        Ok(Some(MemberLaw {
            at: family.name_of(&point),
            set: family.set_at(&point),
            index,
            preperiod: Amount {
                formula: case.preperiod.clone(),
                value: Whole(own.preperiod.at(&point) - taken),
            },
            period: amount(own.period),
            case,
            sliders: region.map_or_else(Vec::new, |region| Slider::within(region, &point, names)),
            row: amount(law.form(law.statement.row)),
            passages: law.statement.proof.iter().zip(law.proof(names)).map(passage).collect(),
        }))
    }
}
