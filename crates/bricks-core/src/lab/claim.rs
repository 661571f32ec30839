use std::fmt;
use std::ops::Range;

use crate::family::expression::Expression;
use crate::family::scope::Slot;
use crate::measure::Measure;

/// A condition on a set, its periods and the variables of its family.
///
/// ```
/// let claim: bricks_core::lab::Claim = "max <= 2*min implies period = min+max".parse()?;
/// assert!(claim.has_premise());
/// # Ok::<(), bricks_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Claim {
    pub(crate) text: String,
    /// The text as it was read, which spans point into.
    pub(crate) typed: String,
    pub(crate) premise: Option<Expression>,
    pub(crate) conclusion: Expression,
    /// The variables that the family must give, each with its place in the text.
    pub(crate) mentions: Vec<(Slot, Range<usize>)>,
}

impl Claim {
    /// Whether it has the form `… implies …`.
    pub fn has_premise(&self) -> bool {
        self.premise.is_some()
    }

    /// The measures that it names, some perhaps twice.
    #[doc(hidden)]
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.premise.iter().chain([&self.conclusion]).flat_map(Expression::measures)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
