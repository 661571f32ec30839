use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::Result;
use serde::Serialize;

use super::automaton::Automaton;
use super::line::Staircase;
use super::surd::Surd;
use super::{Prefix, Source, Word, as_text, check_size};

/// The factors of one length: the blocks of that many letters that occur in a word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Factors {
    /// How many factors there are of each length, from 0 to the one asked for.
    pub complexity: Vec<u32>,
    /// Whether all of this is proved for the infinite word. If not, it describes a prefix, and each
    /// count is a lower bound.
    pub exact: bool,
    /// How many letters were read.
    pub searched: u32,
    /// The factors in order; no more than 1,000.
    pub list: Vec<Factor>,
    /// How many factors have more than one follower.
    pub right_special: u32,
    /// A factor whose reversal is not one.
    pub unmirrored: Option<String>,
}

/// A vertex of the Rauzy graph, with its arrows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Factor {
    /// Its letters.
    pub factor: String,
    /// The letters that can come next.
    pub followers: String,
}

/// The search for [`Factors`].
pub struct FactorSearch {
    word: Word,
    length: usize,
    text: Prefix,
    /// How many letters may be read.
    budget: usize,
    /// For a morphism that erases nothing, the length of the image of what has been read.
    image: Option<usize>,
    /// Reading this far, with no new factor, proves that there is none.
    proof: usize,
    automaton: Automaton,
    /// Where each factor first ends, until it has been looked at.
    ends: Vec<u32>,
    found: Factors,
}

const MOST_LENGTH: usize = 1_000;
const MOST_LISTED: usize = 1_000;
/// The automaton takes up to 8 bytes for each letter read and each of its columns.
const MOST_CELLS: usize = 50_000_000;
const DEFAULT_CELLS: usize = 5_000_000;

impl FactorSearch {
    /// Looks for the factors of `length` letters: in the whole word, or only in a `prefix`.
    pub fn new(word: &Word, length: usize, prefix: Option<usize>) -> Result<Self> {
        check_size("length of a factor", length, 1, MOST_LENGTH)?;
        let columns = word.alphabet.len() + 2;
        let mut budget = prefix.unwrap_or(DEFAULT_CELLS / columns);
        check_size("prefix", budget, length, MOST_CELLS / columns)?;
        let (mut text, mut image, mut proof) = (Prefix::unchecked(word, 0), None, usize::MAX);
        match &*word.source {
            _ if prefix.is_some() => {}
            Source::Morphism(morphism) => {
                let erases = word.alphabet.iter().any(|&letter| morphism.image(letter).is_empty());
                image = (!erases).then_some(0);
            }
            _ => {
                text.letters = sample(word, length + 1)?;
                (budget, proof) = (text.letters.len(), text.letters.len());
            }
        }
        let found = Factors { complexity: vec![0; length + 1], ..Factors::default() };
        let (word, automaton) = (word.clone(), Automaton::new(word.alphabet.len()));
        Ok(Self { word, length, text, budget, image, proof, automaton, ends: Vec::new(), found })
    }

    /// Works towards the answer.
    pub fn run(&mut self, fuel: &mut Fuel) -> Poll<&Factors> {
        while (self.found.searched as usize) < self.budget.min(self.proof) {
            ready!(fuel.spend(60));
            self.read_letter(fuel);
        }
        while let Some(&end) = self.ends.last() {
            ready!(fuel.spend(40 * self.length as u64));
            self.ends.pop();
            self.look_at(end as usize);
        }
        self.found.complexity[0] = 1;
        self.found.exact = self.proof <= self.budget;
        Poll::Ready(&self.found)
    }

    fn read_letter(&mut self, fuel: &mut Fuel) {
        self.found.searched += 1;
        let end = self.found.searched as usize;
        if self.text.letters.len() < end {
            self.text.reach(end + 4_096);
        }
        let letter = self.text.letters[end - 1];
        let old = self.automaton.push(self.word.rank(letter));
        if old < self.length {
            fuel.charge(self.length as u64);
            self.found.complexity[old + 1..=end.min(self.length)].iter_mut().for_each(|n| *n += 1);
            if end >= self.length {
                self.ends.push(end as u32);
            }
        }
        // If the image of a prefix has no factor that the prefix lacks, nor has any later image.
        // Followers make factors one letter longer, so those count too.
        if let (Some(image), Source::Morphism(morphism)) = (&mut self.image, &*self.word.source) {
            *image = image.saturating_add(morphism.image(letter).len());
            if old <= self.length {
                self.proof = *image;
            }
        }
    }

    fn look_at(&mut self, end: usize) {
        let Self { word, automaton, found, .. } = self;
        let letters = &self.text.letters[end - self.length..end];
        let (mut state, mut mirrored) = (automaton.root(), automaton.root());
        for (&letter, &opposite) in letters.iter().zip(letters.iter().rev()) {
            state = automaton.follow(state, word.rank(letter));
            mirrored = automaton.follow(mirrored, word.rank(opposite));
        }
        let factor = as_text(letters).to_owned();
        if mirrored == 0 {
            found.unmirrored = Some(factor.clone());
        }
        let mut followers = word.alphabet().to_owned();
        followers.retain(|letter| automaton.follow(state, word.rank(letter as u8)) != 0);
        found.right_special += u32::from(followers.len() > 1);
        if self.ends.len() < MOST_LISTED {
            let place = found.list.partition_point(|other| other.factor < factor);
            found.list.insert(place, Factor { factor, followers });
        }
    }
}

/// A short text with just the factors of up to `length` letters that a line's word or an
/// Arnoux–Rauzy word has. A prefix with them all could be far too long to write.
///
/// Such a word is a chain of the return words to any of its palindromic prefixes, one for each
/// letter. Once the palindrome is long enough, their order no longer matters.
fn sample(word: &Word, length: usize) -> Result<Vec<u8>> {
    let mut returns: Vec<Vec<u8>> = word.alphabet.iter().map(|&letter| vec![letter]).collect();
    let mut staircase = None;
    if let Source::Line(line) = &*word.source {
        staircase = Some(Staircase::new(&line.slope, &Surd::whole(0))?);
    }
    let period = word.period().and_then(|period| period.parse::<u32>().ok());
    let (mut palindrome, mut step) = (0, 0);
    loop {
        let cycle = returns.concat();
        if palindrome >= length || period == Some(cycle.len() as u32) {
            return Ok((0..cycle.len() + length).map(|index| cycle[index % cycle.len()]).collect());
        }
        // A slope's directive sequence is its path down the Stern–Brocot tree.
        let mut leader = 0;
        if let Source::Directive(directive) = &*word.source {
            leader = word.rank(directive[step % directive.len()]);
        } else if let Some(staircase) = staircase {
            let rises = cycle.iter().filter(|&&letter| letter == b'a').count();
            leader = usize::from(staircase.height(cycle.len()) < rises);
        }
        for other in (0..returns.len()).filter(|&other| other != leader) {
            returns[other] = [returns[leader].clone(), returns[other].clone()].concat();
        }
        (palindrome, step) = (palindrome + returns[leader].len(), step + 1);
    }
}
