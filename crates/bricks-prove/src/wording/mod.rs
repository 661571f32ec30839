//! Sequences and conditions in words.
//!
//! Sentences are made once, with their formulas in a little of LaTeX between dollar signs. They
//! hold none of the user's text but the letters of the variables.

mod condition;

pub(crate) use condition::{Condition, equation};

use crate::linear::Region;
use crate::proof::{Part, Shape};

const SPACE: &str = "\\;\\allowbreak ";

/// A sentence without its marks.
pub(crate) fn plain(marked: &str) -> String {
    const MARKS: [(&str, &str); 8] = [
        ("$", ""),
        ("\\allowbreak ", ""),
        ("\\;", " "),
        ("{\\langle ", "⟨"),
        ("\\rangle}", "⟩"),
        ("\\ge", "≥"),
        ("\\le", "≤"),
        ("\\bmod", "mod"),
    ];
    let text =
        MARKS.iter().fold(marked.to_owned(), |text, (mark, plain)| text.replace(mark, plain));
    let mut pieces = text.split("^{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (power, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let is_bare = power.len() == 1 || power.bytes().all(|byte| byte.is_ascii_digit());
        text += &if is_bare { format!("^{power}{rest}") } else { format!("^({power}){rest}") };
    }
    text
}

/// “x, y and z”, with the given last word.
pub(crate) fn listed(items: &[String], last_word: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Nimbers side by side. Brackets keep ten from reading as 1, 0.
pub(crate) fn digits(nimbers: &[u8]) -> String {
    const LINE_MAY_BREAK: usize = 8;
    let letters = Vec::from_iter(nimbers.iter().map(|nimber| match nimber {
        0..=9 => nimber.to_string(),
        _ => format!("{{\\langle {nimber}\\rangle}}"),
    }));
    Vec::from_iter(letters.chunks(LINE_MAY_BREAK).map(<[String]>::concat)).join("\\allowbreak ")
}

/// A stretch as a power of its block, if it repeats, and the nimbers that are left over. The power
/// is whole if the length has one remainder in all of `regions`.
fn power<'a>(part: &'a Part, regions: &[Region], names: &[char]) -> (Option<String>, &'a [u8]) {
    let Part { block, length } = part;
    if part.is_word() {
        return (None, block);
    }
    let mut remainders =
        regions.iter().map(|region| region.remainder(region.simplest(*length), block.len()));
    let first = remainders.next().flatten();
    let rest = first.filter(|_| remainders.all(|other| other == first)).unwrap_or(0);
    let times = (*length - rest as i128).divided_by(block.len() as i64).written(names);
    let power = match block[..] {
        [_] => format!("{}^{{{times}}}", digits(block)),
        _ => format!("({})^{{{times}}}", digits(block)),
    };
    (Some(power), &block[..rest])
}

/// Stretches as powers, with the nimbers between two powers as one word.
pub(crate) fn powers(parts: &[Part], regions: &[Region], names: &[char]) -> String {
    let (mut items, mut between) = (Vec::new(), Vec::new());
    for (power, rest) in parts.iter().map(|part| power(part, regions, names)) {
        if let Some(power) = power {
            items.extend([digits(&std::mem::take(&mut between)), power]);
        }
        between.extend(rest);
    }
    items.push(digits(&between));
    items.retain(|item| !item.is_empty());
    items.join(SPACE)
}

/// The stretches, with the period in square brackets.
pub(crate) fn sequence(shape: &Shape, regions: &[Region], names: &[char]) -> String {
    let [before, repeating] =
        [&shape.before, &shape.repeating].map(|parts| powers(parts, regions, names));
    format!("${before}{}[{repeating}]$", if before.is_empty() { "" } else { SPACE })
}
