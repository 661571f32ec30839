//! The table of phrases that stand for games, such as “powers of 2” or “last brick loses”.
//!
//! A phrase must be there whole. Case, spaces, hyphens and apostrophes do not count.

use std::ops::Range;

use bricks_syntax::text::most_alike;

/// Each number in a phrase stands for any number, and fills the next `#` of the notation. The first
/// phrase of a row is the one that a refusal offers.
#[rustfmt::skip]
const PHRASES: &[(&[&str], &str)] = &[
    (&["between 1 and 10", "from 1 to 10", "any number between 1 and 10", "any number from 1 to 10"], "{#..#}"),
    (&["up to 3", "at most 3", "no more than 3", "not more than 3", "any number up to 3", "3 or fewer", "3 or less"], "{1..#}"),
    (&["at least 3", "3 or more"], "{k where k >= #}"),
    (&["any number"], "nim"),
    (&["at most half", "up to half", "no more than half", "not more than half"], "{k where k <= n/2}"),
    (&["less than half", "fewer than half"], "{k where k < n/2}"),
    (&["at least half"], "half"),
    (&["more than half"], "{k where k > n/2}"),
    (&["at most a third", "up to a third"], "{k where k <= n/3}"),
    (&["powers of 2", "a power of 2", "any power of 2"], "{#^i for i=0..}"),
    (&["multiples of 3", "a multiple of 3", "any multiple of 3"], "{#i for i=1..}"),
    (&["1 more than a multiple of 3"], "{#+#i for i=0..}"),
    (&["odd numbers", "an odd number", "any odd number"], "{k where k mod 2 = 1}"),
    (&["even numbers", "an even number", "any even number"], "{k where k mod 2 = 0}"),
    (&["squares", "a square", "a square number", "square numbers", "perfect squares", "a perfect square"], "squares"),
    (&["cubes", "a cube", "perfect cubes", "a perfect cube"], "{i^3 for i=1..}"),
    (&["primes", "a prime", "a prime number", "prime numbers"], "primes"),
    (&["a prime less 1", "a prime minus 1", "primes minus 1"], "{p-# for p in primes}"),
    (&["1 or a prime", "1 or a prime number"], "{k where k = # or prime(k)}"),
    (&["Fibonacci numbers", "a Fibonacci number"], "fibonacci"),
    (&["triangular numbers", "a triangular number"], "triangular"),
    (&["factorials", "a factorial"], "factorials"),
    (&["divisors", "a divisor", "any divisor"], "{k where k divides n}"),
    (&["proper divisors", "a proper divisor", "any proper divisor"], "{k where k divides n and k < n}"),
    (&["prime divisors", "a prime divisor", "prime factors", "a prime factor"], "{k where prime(k) and k divides n}"),
    (&["1 or a prime divisor"], "{k where k = # or (prime(k) and k divides n)}"),
    (&["octal .77", "octal game .77", "octal code .77"], ".#"),
    (&["octal 0.137", "octal game 0.137", "octal code 0.137"], "#.#"),
    (&["Pick-Up-Bricks"], "bricks"),
    (&["Dawson's chess", "Dawson chess"], "dawson"),
    (&["Dawson's Kayles", "Dawson Kayles"], ".07"),
    (&["Grundy's game"], "grundy"),
    (&["Lasker's Nim", "Lasker Nim"], "lasker"),
    (&["Wythoff's Nim", "Wythoff Nim", "Wythoff's game"], "wythoff"),
];

/// What may stand before a phrase or a list of moves, and after it.
#[rustfmt::skip]
const OPENINGS: [&str; 12] = [
    "you may", "you can", "a player may", "a player can", "players may", "take away", "take", "remove",
    "subtract", "pick up", "either", "exactly",
];
#[rustfmt::skip]
const CLOSINGS: [&str; 13] = [
    ".", "of the bricks", "of bricks", "bricks", "from the heap", "from a heap", "of the heap", "the heap",
    "of n", "at a time", "per turn", "each turn", "per move",
];
/// What may stand before the moves that are left out.
const COMPLEMENTS: [&str; 7] = [
    "ℕ \\ setminus",
    "ℕ \\",
    "ℕ ∖",
    "n \\",
    "\\ mathbb { n } \\ setminus",
    "any number but",
    "any number except",
];

/// The parts of “whoever takes the last brick loses”, of which the first two may be missing.
const LINKS: [&str; 4] = ["and", "but", "where", "in"];
#[rustfmt::skip]
const TAKERS: [&str; 7] = [
    "whoevertakesthe", "whoevermakesthe", "theplayerwhotakesthe", "theplayerwhomakesthe", "takingthe", "the", "",
];
const LAST: [&str; 5] = ["lastbricks", "lastmove", "lastplayer", "lastplayertomove", "lasttomove"];

const PIECES: [&str; 9] =
    ["brick", "stone", "counter", "coin", "match", "stick", "chip", "token", "object"];
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// No phrase is longer, and so a long text costs no search.
const LONGEST: usize = 200;

/// A run of letters, a run of digits or one sign, in its plain spelling.
struct Word {
    plain: String,
    span: Range<usize>,
}

impl Word {
    fn is_number(&self) -> bool {
        self.plain.starts_with(|c: char| c.is_ascii_digit())
    }

    fn is_letters(&self) -> bool {
        self.plain.starts_with(char::is_alphabetic)
    }
}

fn words(text: &str) -> Vec<Word> {
    let (mut words, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' => run(|c| c.is_ascii_digit()),
            _ if first.is_alphabetic() => run(|c| c.is_alphabetic() || c == '\u{300}'),
            _ => first.len_utf8(),
        };
        let joins_letters = "-–'’".contains(first)
            && text[..start].ends_with(char::is_alphabetic)
            && rest[length..].starts_with(char::is_alphabetic);
        if !first.is_whitespace() && !joins_letters {
            words.push(Word { plain: plain(&rest[..length]), span: start..start + length });
        }
        start += length;
    }
    words
}

fn plain(word: &str) -> String {
    let word = word.to_ascii_lowercase();
    let is_piece = |piece: &&str| matches!(word.strip_prefix(piece), Some("" | "s" | "es"));
    match NUMBERS.iter().position(|number| *number == word) {
        Some(place) => (place + 1).to_string(),
        None if PIECES.iter().any(is_piece) => "bricks".to_owned(),
        None if word == "pile" => "heap".to_owned(),
        None if bricks_syntax::keywords::misere_length(&word).is_some() => "misere".to_owned(),
        None => word,
    }
}

/// What is compared: the words run together, with `#` for each number.
fn key(words: &[Word]) -> String {
    words.iter().map(|word| if word.is_number() { "#" } else { &word.plain }).collect()
}

fn is(words: &[Word], wanted: &str) -> bool {
    words.iter().map(|word| word.plain.as_str()).eq(wanted.split(' '))
}

fn after<'a>(words: &'a [Word], openings: &[&str]) -> Option<&'a [Word]> {
    openings.iter().find_map(|opening| {
        let (start, rest) = words.split_at_checked(opening.split(' ').count())?;
        is(start, opening).then_some(rest)
    })
}

fn before_closing<'a>(words: &&'a [Word]) -> Option<&'a [Word]> {
    CLOSINGS.iter().find_map(|closing| {
        let (rest, end) = words.split_at(words.len().checked_sub(closing.split(' ').count())?);
        // In `1, 2, ...` the last dot is no full stop.
        let is_dots = *closing == "." && rest.last().is_some_and(|word| word.plain == ".");
        (is(end, closing) && !is_dots).then_some(rest)
    })
}

/// The notation for `text`, if all of it is a phrase of the table or a list of moves in words.
pub(super) fn notation_for(text: &str) -> Option<String> {
    static KEYS: std::sync::OnceLock<Vec<(String, &str)>> = std::sync::OnceLock::new();
    let keys = KEYS.get_or_init(|| {
        let keyed = |&(phrases, notation): &(&'static [&str], &'static str)| {
            phrases.iter().map(move |phrase| (key(&words(phrase)), notation))
        };
        PHRASES.iter().flat_map(keyed).collect()
    });
    let all = words(Some(text).filter(|text| text.len() <= LONGEST)?);
    let (mut core, mut has_opening) = (&all[..], false);
    for rest in std::iter::successors(Some(&all[..]), |rest| after(rest, &OPENINGS)) {
        has_opening = rest.len() < all.len();
        for phrase in std::iter::successors(Some(rest), before_closing) {
            let wanted = key(phrase);
            if let Some((_, notation)) = keys.iter().find(|(key, _)| *key == wanted) {
                return Some(filled(notation, phrase));
            }
            core = phrase;
        }
    }
    match after(core, &COMPLEMENTS) {
        Some(moves) => Some(format!("all but {}", list(text, moves)?)),
        None => list(text, core).filter(|_| has_opening),
    }
}

fn filled(notation: &str, phrase: &[Word]) -> String {
    let numbers = phrase.iter().filter(|word| word.is_number());
    numbers.fold(notation.to_owned(), |text, number| text.replacen('#', &number.plain, 1))
}

/// Moves in braces. Their spacing is kept, since it may leave a number in doubt.
fn list(text: &str, moves: &[Word]) -> Option<String> {
    let is_listed = |word: &Word| {
        !word.is_letters() || ["or", "and", "to", "through", "e"].contains(&&*word.plain)
    };
    let mut end = moves.first().filter(|_| moves.iter().all(is_listed))?.span.start;
    let mut written = String::new();
    for word in moves {
        written += &text[end..word.span.start];
        written += &word.plain;
        end = word.span.end;
    }
    Some(if written.contains('{') { written } else { format!("{{{written}}}") })
}

/// Where `text` ends by saying who wins: the length of what comes before, and whether that is misère play.
pub(super) fn ending(text: &str) -> Option<(usize, bool)> {
    let from = text.char_indices().rev().take(LONGEST).last()?.0;
    let all = words(&text[from..]);
    let (first, is_misere) = (1..all.len()).filter(|&at| all[at].is_letters()).find_map(|at| {
        let said = key(&all[at..]).replace(['(', ')', ',', '.'], "");
        let unlinked = LINKS.iter().find_map(|link| said.strip_prefix(link));
        Some((at, convention(unlinked.unwrap_or(&said))?))
    })?;
    let rest = text[..from + all[first].span.start].trim_end();
    let rest = rest.strip_suffix('(').unwrap_or(rest).trim_end();
    // After a digit a point may belong to a code or to dots, and a set passes over a full stop itself.
    let stopped =
        rest.strip_suffix('.').filter(|rest| !rest.ends_with(|c: char| c.is_numeric() || c == '.'));
    Some((stopped.or(rest.strip_suffix([',', ';', ':'])).unwrap_or(rest).len(), is_misere))
}

fn convention(said: &str) -> Option<bool> {
    let outcome = TAKERS.iter().filter_map(|taker| said.strip_prefix(taker)).find_map(|rest| {
        let mut outcomes = LAST.iter().filter_map(|last| rest.strip_prefix(last));
        outcomes.find(|outcome| ["loses", "losesmisere", "wins"].contains(outcome))
    });
    match said {
        "misere" | "misereplay" => Some(true),
        "normalplay" => Some(false),
        _ => outcome.map(|outcome| outcome != "wins"),
    }
}

/// The three phrases that look most like `text`, as a sentence.
pub(super) fn nearest_examples(text: &str) -> String {
    let all = words(&String::from_iter(text.chars().take(LONGEST)));
    let rest = std::iter::successors(Some(&all[..]), |rest| after(rest, &OPENINGS)).last();
    let typed: String = rest.unwrap_or_default().iter().map(|word| word.plain.as_str()).collect();
    let others = ["take 1, 2 or 5", "all but 2 or 3", "1, 2, 3, last brick loses", "Kayles", "Nim"];
    let examples = others.into_iter().chain(PHRASES.iter().map(|(phrases, _)| phrases[0]));
    let alike = most_alike(&typed, examples);
    format!(
        "The nearest that Bricks can read are “{}”, “{}” and “{}”.",
        alike[0], alike[1], alike[2]
    )
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::game::Game;

    #[test]
    fn every_phrase_reads_as_the_first_of_its_row_does() {
        for (phrases, notation) in PHRASES.iter().filter(|(_, notation)| *notation != "wythoff") {
            let game: Game = filled(notation, &words(phrases[0])).parse().unwrap();
            for phrase in *phrases {
                assert_eq!(phrase.parse().as_ref(), Ok(&game), "{phrase}");
            }
        }
    }
}
