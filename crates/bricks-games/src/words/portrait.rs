use serde::Serialize;

use super::surd::Surd;
use super::{Prefix, Source, Word, as_text};

/// What a figure of a word needs. It describes the page, and may change between releases.
#[doc(hidden)]
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Portrait {
    pub name: String,
    #[cfg_attr(feature = "typescript", tsify(type = r#""morphism" | "line" | "directive""#))]
    pub kind: &'static str,
    /// The first letters.
    pub start: String,
    pub letters: Vec<Letter>,
    /// How many letters the counts are taken from.
    pub counted: u32,
    /// The lengths of the first iterates, or palindromes.
    pub stages: Vec<u32>,
    /// As written: the slope and the intercept, or the directive sequence.
    pub texts: Vec<String>,
    /// A line's slope, and its heights at 0 and 1, in millionths rounded down.
    pub line: Vec<u32>,
    pub period: Option<String>,
    pub is_tribonacci: bool,
}

#[doc(hidden)]
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Letter {
    pub letter: String,
    /// Its image, under a morphism.
    pub image: String,
    /// Its first places.
    pub places: Vec<u32>,
    pub count: u32,
}

const SHOWN: usize = 120;
const COUNTED: usize = 100_000;
const MOST_STAGES: usize = 20;
const MOST_PLACES: usize = 16;

impl Portrait {
    pub fn of(word: &Word) -> Self {
        let mut prefix = Prefix::unchecked(word, SHOWN);
        prefix.reach(SHOWN);
        let mut portrait = Self { counted: COUNTED as u32, ..Self::default() };
        (portrait.name, portrait.start) = (word.text.clone(), prefix.as_str().to_owned());
        portrait.period = word.period().map(str::to_owned);
        for (&letter, mut places) in word.alphabet.iter().zip(word.places(COUNTED)) {
            let count = places.len() as u32;
            places.truncate(MOST_PLACES);
            let mut image = String::new();
            if let Source::Morphism(morphism) = &*word.source {
                image.push_str(as_text(morphism.image(letter)));
            }
            let letter = as_text(&[letter]).to_owned();
            portrait.letters.push(Letter { letter, image, places, count });
        }
        let (stages, texts) = (&mut portrait.stages, &mut portrait.texts);
        match &*word.source {
            Source::Morphism(morphism) => {
                portrait.kind = "morphism";
                let mut length = 1;
                stages.push(1);
                while length <= SHOWN / 2 && stages.len() <= MOST_STAGES {
                    let images = prefix.letters[..length].iter();
                    length = images.map(|&letter| morphism.image(letter).len()).sum();
                    stages.push(length as u32);
                }
                portrait.is_tribonacci = morphism.start == b'a'
                    && morphism.image(b'a') == b"ab"
                    && morphism.image(b'b') == b"ac"
                    && morphism.image(b'c') == b"a";
            }
            Source::Directive(directive) => {
                portrait.kind = "directive";
                let shown = prefix.palindromes.iter().take_while(|&&length| length <= SHOWN);
                shown.take(MOST_STAGES + 1).for_each(|&length| stages.push(length as u32));
                texts.push(as_text(directive).to_owned());
                portrait.is_tribonacci = directive.chunks(3).all(|three| three == b"abc");
            }
            Source::Line(line) => {
                portrait.kind = "line";
                line.texts.iter().for_each(|text| texts.push(text.clone()));
                let millionths = |number: &Surd| number.scale(1_000_000, 0).floor() as u32;
                let first = line.slope.add(&line.intercept).map_or(0, |sum| millionths(&sum));
                portrait.line = vec![millionths(&line.slope), millionths(&line.intercept), first];
            }
        }
        portrait
    }
}
