//! Spacing that leaves it in doubt where one move ends and the next begins.

use std::ops::Range;

use crate::text::quoted;
use crate::{Error, Result};

/// Refuses `2, 5, 1,234` and `2, 5, 1 234`, where three digits follow a mark that differs from the one
/// between the other numbers, and so may mark thousands. A thin space always may.
pub fn refuse_mixed_spacing(text: &str) -> Result<()> {
    let (mut numbers, mut start) = (Vec::new(), 0);
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        numbers.extend(run[0].is_ascii_digit().then_some(start..start + run.len()));
        start += run.len();
    }
    let gaps = || numbers.windows(2).map(|pair| (pair, &text[pair[0].end..pair[1].start]));
    let is_separator = |gap: &&str| {
        ["", "and", "or"]
            .contains(&gap.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c)))
    };
    let separators = || gaps().map(|(_, gap)| gap).filter(is_separator);
    let has_more_than_commas = separators().any(|gap| gap != ",");
    let has_more_than_spaces = separators().any(|gap| !gap.trim().is_empty());
    let may_mark_thousands = |gap: &str| match gap {
        "," => has_more_than_commas,
        " " | "\u{a0}" | "\\ " | "\\;" => has_more_than_spaces,
        _ => ["\\,", "\u{2009}", "\u{202f}"].contains(&gap),
    };
    let is_doubtful = |&(pair, gap): &(&[Range<usize>], &str)| {
        pair[0].len() <= 3 && pair[1].len() == 3 && may_mark_thousands(gap)
    };
    let Some((pair, _)) = gaps().find(is_doubtful) else { return Ok(()) };
    let (span, [head, tail]) = (pair[0].start..pair[1].end, [0, 1].map(|n| &text[pair[n].clone()]));
    let message = format!(
        "Is {} the number {head}{tail}, or the moves {head} and {tail}? Write thousands with no comma or space, and separate all the moves in the same way.",
        quoted(&text[span.clone()])
    );
    Err(Error::syntax(message).at(span))
}
