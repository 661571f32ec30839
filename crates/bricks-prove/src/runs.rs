//! Ranges of moves whose length varies, as in `{a..b,c}`. Only a known law proves such a family.

use bricks_syntax::Error;

use crate::linear::AffineForm;

/// The moves from `first` to `last`, in equal steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: AffineForm,
    pub last: AffineForm,
    pub step: i128,
}

impl Run {
    pub fn single(take: AffineForm) -> Self {
        Self { first: take, last: take, step: 1 }
    }

    /// The run, if its length varies, its ends are whole and it counts up in fixed steps.
    pub fn varying(first: AffineForm, last: AffineForm, step: Option<AffineForm>) -> Option<Self> {
        let step = step.map_or(Some(1), |step| step.as_number()).filter(|&step| step > 0)?;
        let is_whole = first.over == 1 && last.over == 1;
        (is_whole && (last - first).has_variables()).then_some(Self { first, last, step })
    }

    pub fn is_single(&self) -> bool {
        self.first == self.last
    }

    /// In the notation, with each of its moves written by `write`.
    pub fn written(&self, write: impl Fn(AffineForm) -> String) -> String {
        let [first, second, last] = [self.first, self.first + self.step, self.last].map(write);
        match self.step {
            _ if first == last => first,
            1 => format!("{first}..{last}"),
            _ if second == last => format!("{first},{last}"),
            _ => format!("{first},{second},...,{last}"),
        }
    }
}

pub(crate) fn needs_fixed_number() -> Error {
    Error::invalid(
        "This needs a fixed number of moves, as in {1..4,c} or {a..a+2}. Where the number varies, Bricks has only the known laws, such as those of {a..b} and {a..b,c}.",
    )
}
