//! Numbers and input as they appear in messages.

use crate::sorting::SharedSort;

/// Writes a number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    crate::Count::of(number).to_string()
}

/// Writes increasing numbers as “2, 4 or 7”, with a run as “3 to 9” and a long list cut short.
pub fn listed<N: Copy + Into<u64>>(numbers: &[N]) -> String {
    const SHOWN: usize = 12;
    let numbers: Vec<u64> = numbers.iter().map(|&number| number.into()).collect();
    let mut items = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, _, .., last] => items.push(format!("{first} to {last}")),
            _ => items.extend(run.iter().map(u64::to_string)),
        }
    }
    let last = items.pop().unwrap_or_default();
    if items.len() > SHOWN {
        items.truncate(SHOWN);
        items.push("…".to_owned());
    }
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

/// Writes “a, b or c”, with a long list cut short.
pub fn either(items: &[String]) -> String {
    match items {
        [first @ .., last] if (1..4).contains(&first.len()) => {
            format!("{} or {last}", first.join(", "))
        }
        [a, b, c, _, ..] => format!("{a}, {b}, {c} or some others"),
        _ => items.concat(),
    }
}

/// Quotes a piece of input, shortened and with nothing that a terminal would act on.
pub fn quoted(input: &str) -> String {
    const SHOWN: usize = 24;
    let mut chars = input.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = chars.by_ref().take(SHOWN).collect();
    let more = if chars.next().is_some() { "…" } else { "" };
    format!("“{start}{more}”")
}

/// The name that `word` is a slip for: one letter off, or two if it is long and starts alike.
pub fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).collect::<String>().to_ascii_lowercase();
    let is_slip = |&(distance, name): &(usize, &str)| {
        let allowed = if word.get(..2) == name.get(..2) { 2 } else { 1 };
        distance <= allowed.min(name.len() / 3)
    };
    let distances = names.into_iter().map(|name| (strsim::osa_distance(&word, name), name));
    distances.filter(is_slip).min().map(|(_, name)| name)
}

/// The examples, with those that share the most pairs of letters with `text` first.
pub fn most_alike<'a>(text: &str, examples: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut examples = Vec::from_iter(examples);
    let likeness = |example: &str| strsim::sorensen_dice(text, &example.to_ascii_lowercase());
    examples.order_by(|example| (-1e6 * likeness(example)) as i32);
    examples
}

/// The same words with single spaces between them.
pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
