//! The word that P-positions spell, where they pair off the whole numbers as those of Wythoff's game do.

use serde::Serialize;

/// A shorter word could be spelled by chance.
const FEWEST_LETTERS: usize = 8;
/// Factors are counted up to this length, while the word is so many times as long as they are.
const LONGEST_FACTOR: usize = 10;
const LETTERS_A_LENGTH: usize = 8;

/// What a square of nimbers shows of a word. It proves nothing about larger positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Spelling {
    /// Letter n, counted from 1, is `a` if n is the smaller number of its P-position, and `b` if the larger.
    pub word: String,
    /// The first P-positions, each with its smaller number first.
    pub pairs: Vec<[u32; 2]>,
    /// How many different factors those letters have, of each length from 0.
    pub complexity: Vec<u32>,
}

impl Spelling {
    /// Whether no P-position of a square, row by row, stands in the way of a word.
    pub fn may_be_in(nimbers: &[u32]) -> bool {
        partners(nimbers).is_some()
    }

    /// From the nimbers of a square, row by row.
    pub fn of(nimbers: &[u32]) -> Option<Self> {
        let partners = partners(nimbers)?;
        let numbers = || {
            (1..partners.len()).map_while(|number| Some([number as u32, partners[number]? as u32]))
        };
        let word: String =
            numbers().map(|[number, partner]| if number < partner { 'a' } else { 'b' }).collect();
        let count = |length: usize| {
            let factor = |start: usize| &word[start..start + length];
            let is_first = |&start: &usize| word.find(factor(start)) == Some(start);
            (0..=word.len() - length).filter(is_first).count() as u32
        };
        let complexity =
            (0..=LONGEST_FACTOR.min(word.len() / LETTERS_A_LENGTH)).map(count).collect();
        let pairs =
            numbers().filter(|[number, partner]| number < partner).take(FEWEST_LETTERS).collect();
        (word.len() >= FEWEST_LETTERS).then_some(Self { word, pairs, complexity })
    }
}

/// For each number, the other number of its P-position if that is in the square. There are none unless each
/// number is in one pair at most, and only 0 is paired with itself.
fn partners(nimbers: &[u32]) -> Option<Vec<Option<usize>>> {
    let side = nimbers.len().isqrt();
    let mut partners = vec![None; side];
    for cell in (0..nimbers.len()).filter(|&cell| nimbers[cell] == 0) {
        let (x, y) = (cell % side, cell / side);
        let is_pair = nimbers[x * side + y] == 0 && (x == y) == (x.min(y) == 0);
        (is_pair && partners[x].replace(y).is_none()).then_some(())?;
    }
    Some(partners)
}
