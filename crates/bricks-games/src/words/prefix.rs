use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Result, limits};

use super::{Source, Word, as_text, check_size};

/// The first letters of a word, written in time linear in their number.
pub struct Prefix {
    word: Word,
    length: usize,
    /// They may run past `length`, to the end of an image.
    pub(super) letters: Vec<u8>,
    /// The next letter to map, or to copy.
    read: usize,
    /// The length of each palindrome so far, the last perhaps unfinished.
    pub(super) palindromes: Vec<usize>,
    /// For each letter, the length of the palindrome that it last followed.
    followed: [Option<u32>; 128],
}

impl Prefix {
    /// An empty prefix that will grow to `length` letters.
    pub fn new(word: &Word, length: usize) -> Result<Self> {
        check_size("length", length, 0, limits::WORD_LETTERS)?;
        Ok(Self::unchecked(word, length))
    }

    pub(super) fn unchecked(word: &Word, length: usize) -> Self {
        let (letters, palindromes) = (Vec::new(), vec![0]);
        Self { word: word.clone(), length, letters, read: 0, palindromes, followed: [None; 128] }
    }

    /// A prefix short enough to need no fuel.
    pub(super) fn letters_of(word: &Word, length: usize) -> Vec<u8> {
        let mut prefix = Self::unchecked(word, length);
        prefix.reach(length);
        prefix.letters.truncate(length);
        prefix.letters
    }

    /// Writes the rest of the letters.
    pub fn grow(&mut self, fuel: &mut Fuel) -> Poll<()> {
        while self.letters.len() < self.length {
            let more = ready!(fuel.spend_on(self.length - self.letters.len(), 8));
            self.reach(self.letters.len() + more);
        }
        Poll::Ready(())
    }

    /// The letters so far.
    pub fn as_str(&self) -> &str {
        as_text(&self.letters[..self.length.min(self.letters.len())])
    }

    /// Writes at least `length` letters in all.
    pub(super) fn reach(&mut self, length: usize) {
        let letters = &mut self.letters;
        while letters.len() < length {
            match &*self.word.source {
                Source::Line(line) => line.staircase.extend(letters, length),
                // The word is its own image, so each letter is mapped just once.
                Source::Morphism(morphism) => {
                    let letter = letters.get(self.read).copied().unwrap_or(morphism.start);
                    morphism.image(letter).iter().for_each(|&letter| letters.push(letter));
                    self.read += 1;
                }
                // Justin's formula: the closure of a palindrome and a letter repeats the palindrome
                // from where that letter last came or, if it is new, all of it after the letter.
                Source::Directive(directive) => {
                    let (step, done) = (self.palindromes.len() - 1, letters.len());
                    let end = self.palindromes[step];
                    if done < end {
                        let count = end.min(length) - done;
                        letters.extend_from_within(self.read..self.read + count);
                        self.read += count;
                    } else {
                        let letter = directive[step % directive.len()];
                        let last = self.followed[letter as usize].replace(done as u32);
                        self.read = last.map_or(0, |last| last as usize + 1);
                        letters.push(letter);
                        self.palindromes.push(2 * done + 1 - self.read);
                    }
                }
            }
        }
    }
}
