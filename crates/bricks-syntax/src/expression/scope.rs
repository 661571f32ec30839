//! The variables and measures that an expression can read, and their values.

/// The place of a variable or a measure in a [`Scope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Slot {
    pub const COUNT: usize = 64;
    /// No expression reads what is put here from outside.
    pub const UNUSED: Self = Self(63);
    /// Each move in turn, where no letter names it, as in `gcd(moves)`.
    pub const MOVE: Self = Self::UNUSED;

    /// The slot of the measure at `place` among those that the parser was given.
    #[inline]
    pub const fn of_measure(place: usize) -> Self {
        assert!(LETTERS.len() + place < Self::MOVE.0 as usize);
        Self((LETTERS.len() + place) as u8)
    }

    pub fn of_letter(word: &str) -> Option<Self> {
        LETTERS
            .iter()
            .position(|&letter| [letter] == word.as_bytes())
            .map(|index| Self(index as u8))
    }

    /// The slots of all the letters, from a to Z.
    pub fn letters() -> impl Iterator<Item = Self> {
        (0..LETTERS.len() as u8).map(Self)
    }

    #[inline]
    pub fn place(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.0)].into()
    }
}

/// The value of every variable and measure.
#[derive(Clone, Debug)]
pub struct Scope([i64; Slot::COUNT]);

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
