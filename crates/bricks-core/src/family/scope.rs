//! The variables and figures that an expression can read, and their values.

/// The place of a variable or a [`Figure`] in a [`Scope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u8);

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Slot {
    pub const COUNT: usize = 64;
    /// No expression reads this one.
    pub const UNUSED: Self = Self(63);
    /// Each move in turn, where no letter names it, as in `gcd(moves)`.
    pub const MOVE: Self = Self(62);

    pub fn of_letter(word: &str) -> Option<Self> {
        LETTERS
            .iter()
            .position(|&letter| [letter] == word.as_bytes())
            .map(|index| Self(index as u8))
    }

    #[inline]
    pub fn place(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.0)].into()
    }
}

/// A number that describes the set in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Min,
    Max,
    Size,
    /// The largest difference between neighbouring moves.
    Gap,
    Period,
    Preperiod,
    OutcomePeriod,
    OutcomePreperiod,
    MaxNimber,
}

impl Figure {
    /// Those that a claim may use.
    pub const ALL: [Self; 9] = [
        Self::Period,
        Self::Preperiod,
        Self::OutcomePeriod,
        Self::OutcomePreperiod,
        Self::MaxNimber,
        Self::Min,
        Self::Max,
        Self::Size,
        Self::Gap,
    ];
    /// Those that a family's `where` may use.
    pub const OF_SET: [Self; 3] = [Self::Min, Self::Max, Self::Size];
    /// Those that are known only once the set is solved. All but the first two cost extra work.
    pub const OF_SOLUTION: &[Self] = Self::ALL.split_at(5).0;

    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Size => "size",
            Self::Gap => "gap",
            Self::Period => "period",
            Self::Preperiod => "preperiod",
            Self::OutcomePeriod => "outcome_period",
            Self::OutcomePreperiod => "outcome_preperiod",
            Self::MaxNimber => "max_nimber",
        }
    }

    pub fn slot(self) -> Slot {
        Slot(LETTERS.len() as u8 + self as u8)
    }
}

/// The value of every variable and figure.
#[derive(Clone, Debug)]
pub(crate) struct Scope([i64; Slot::COUNT]);

impl Default for Scope {
    fn default() -> Self {
        Self([0; Slot::COUNT])
    }
}

impl std::ops::Index<Slot> for Scope {
    type Output = i64;

    #[inline]
    fn index(&self, slot: Slot) -> &i64 {
        &self.0[slot.place()]
    }
}

impl std::ops::IndexMut<Slot> for Scope {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut i64 {
        &mut self.0[slot.place()]
    }
}

impl Scope {
    #[inline]
    pub fn describe_set(&mut self, least: u32, largest: u32, size: usize) {
        self[Figure::Min.slot()] = least.into();
        self[Figure::Max.slot()] = largest.into();
        self[Figure::Size.slot()] = size as i64;
    }
}
