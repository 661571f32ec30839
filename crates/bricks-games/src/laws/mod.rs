//! The known laws of subtraction games, which the lab, the prover and huge sets share.

mod premises;
mod sequence;
pub mod statements;
pub mod table;

pub use premises::KnownLaw;
pub use sequence::LawSequence;
use serde::Serialize;
pub use table::LAWS;

/// How much is known of a law.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LawStanding"))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Theorem,
    False,
    Conjecture,
    Question,
}

/// A law or a question, with a claim that puts it to the test.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "LabLaw"))]
pub struct Law {
    pub key: &'static str,
    pub name: &'static str,
    #[cfg_attr(feature = "typescript", tsify(type = "LawStanding"))]
    pub standing: Standing,
    pub claim: &'static str,
    /// The sets on which the lab checks the claim.
    pub family: &'static str,
    pub text: &'static str,
    pub source: &'static str,
    /// Where the story goes on: a label, and the key of a law.
    #[cfg_attr(feature = "typescript", tsify(type = "[string, string] | null"))]
    pub next: Option<[&'static str; 2]>,
    /// A family whose theorem bears on it.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub theorem: Option<&'static str>,
    /// What the lab marks on its map.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub mark: Option<&'static str>,
}

impl Law {
    const BLANK: Self = Self {
        key: "",
        name: "",
        standing: Standing::Question,
        claim: "",
        family: "",
        text: "",
        source: "",
        next: None,
        theorem: None,
        mark: None,
    };
}
