//! Numbers and input as they appear in messages.

/// Writes a number with commas between its thousands.
///
/// ```
/// assert_eq!(bricks_core::grouped(3_539_830), "3,539,830");
/// ```
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Quotes a piece of input, shortened and with nothing that a terminal would act on.
pub(crate) fn quoted(input: &str) -> String {
    const SHOWN: usize = 24;
    let mut chars = input.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = chars.by_ref().take(SHOWN).collect();
    let more = if chars.next().is_some() { "…" } else { "" };
    format!("“{start}{more}”")
}

/// The name that `word` is most likely a misspelling of, if any is close.
pub(crate) fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).collect::<String>().to_ascii_lowercase();
    let distances = names.into_iter().map(|name| (strsim::osa_distance(&word, name), name));
    distances.filter(|&(distance, name)| distance <= name.len() / 3).min().map(|(_, name)| name)
}
