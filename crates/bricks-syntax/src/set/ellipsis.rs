//! What `...` stands for. It only ever counts in equal steps, so it is refused wherever the numbers
//! around it suggest another pattern.

use crate::{Error, Result};

/// The most terms of a pattern that are looked at, and so the most that a message spells out.
const MOST_TERMS: usize = 60;

/// A well-known sequence that starts as the written numbers do.
struct Pattern {
    name: String,
    /// The game that has all of it as moves, if there is one by this name.
    game: &'static str,
    /// Otherwise the rule that has.
    rule: String,
    /// Its terms, from the first that was written.
    terms: Vec<u64>,
}

fn pattern(written: &[u64]) -> Option<Pattern> {
    let &[first, second, ..] = written else { return None };
    let ratio = second.checked_div(first).filter(|&ratio| ratio > 1).unwrap_or(2);
    let powers = if first == 1 || first == ratio {
        format!("powers of {ratio}")
    } else {
        format!("numbers that are each {ratio} times the last")
    };
    let primes = (2u64..).filter(|n| (2..*n).all(|divisor| n % divisor != 0));
    let pairs = std::iter::successors(Some((1u64, 2)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let geometric = std::iter::successors(Some(first), |term| term.checked_mul(ratio));
    let sequences: [(&str, &str, Box<dyn Iterator<Item = u64>>); 6] = [
        (&powers, "", Box::new(geometric)),
        ("squares", "squares", Box::new((1..).map(|n| n * n))),
        ("primes", "primes", Box::new(primes)),
        ("Fibonacci numbers", "fibonacci", Box::new(pairs.map(|(term, _)| term))),
        ("triangular numbers", "triangular", Box::new((1..).map(|n| n * (n + 1) / 2))),
        ("cubes", "", Box::new((1..).map(|n| n * n * n))),
    ];
    sequences.into_iter().find_map(|(name, game, terms)| {
        let terms: Vec<u64> = terms.take(MOST_TERMS).skip_while(|&term| term < first).collect();
        let rule = match name {
            "cubes" => format!(
                "{{i^3 for i={}..}}",
                (1..).take_while(|n| n * n * n <= first.min(1 << 20)).count()
            ),
            _ if first == 1 => format!("{{{ratio}^i for i=0..}}"),
            _ => format!("{{{first}*{ratio}^i for i=0..}}"),
        };
        terms.starts_with(written).then(|| Pattern { name: name.to_owned(), game, rule, terms })
    })
}

impl Pattern {
    /// What to type for this pattern, up to `last` or without end.
    fn advice(&self, last: Option<u64>) -> String {
        let Self { name, game, rule, terms } = self;
        let end = last.and_then(|last| terms.iter().position(|&term| term == last));
        let listed = end.map_or_else(
            || format!("For the {name}, write out each one."),
            |end| format!("For the {name}, write {}.", joined(&terms[..=end])),
        );
        match (game.is_empty(), last) {
            (false, None) => format!("For all the {name}, the game is “{game}”."),
            (false, _) => format!("{listed} With no end, the game is “{game}”."),
            (true, None) => format!("For all the {name}, write {rule}."),
            (true, _) => listed,
        }
    }
}

fn joined(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

fn steps(numbers: &[u64]) -> Vec<i128> {
    numbers.windows(2).map(|pair| i128::from(pair[1]) - i128::from(pair[0])).collect()
}

/// Whether the written numbers end by plainly counting in equal steps, as `1, 5, 6` does. They do
/// not if the steps grow, if the last ones came before, as in `1, 2, 4, 5`, or if they are primes.
fn settles_down(written: &[u64]) -> bool {
    let steps = steps(written);
    let runs: Vec<&[i128]> = steps.chunk_by(|a, b| a == b).collect();
    let [earlier @ .., before, last] = &runs[..] else { return true };
    let came_before = earlier.iter().any(|run| run[0] == last[0] && run.len() >= last.len());
    let is_shown = last.len() > 1 || (0 < last[0] && last[0] < before[0].abs());
    let without_one = written.strip_prefix(&[1]).filter(|rest| rest.len() > 2).unwrap_or(written);
    is_shown && !came_before && pattern(without_one).is_none()
}

/// The step of a `...` that follows `written`. `sequel` is the number that ends it, if that is
/// known, and perhaps the one after.
pub fn step(written: &[u64], sequel: &[u64]) -> Result<i128> {
    let step = steps(written).pop().unwrap_or(1);
    let last = sequel.first().copied();
    let rival = match written {
        _ if !settles_down(written) => pattern(written),
        // By custom `1, 2, ...`, `1, 3, ...` and `5, 10, ...` count, whatever they end with.
        &[first, _] if step > 0 => {
            let is_customary = (step <= 2 || step == first.into()) && sequel.len() < 2;
            let fits = |rival: &Pattern| {
                let hidden = rival.terms.get(3..).unwrap_or_default();
                !sequel.is_empty() && hidden.windows(sequel.len()).any(|terms| terms == sequel)
            };
            match pattern(written).into_iter().chain(squares_from(written)).find(fits) {
                Some(rival) if !is_customary => Some(rival),
                _ => return Ok(step),
            }
        }
        _ => return Ok(step),
    };
    let cause = if written.len() > 2 { "The steps differ" } else { "These fit two patterns" };
    let mut message = format!("{cause}, so “...” is unclear. ");
    message += &rival.map_or("Write out each move.".to_owned(), |rival| rival.advice(last));
    let from = i128::from(written[written.len() - 1]);
    let reaches = |&last: &u64| {
        let distance = i128::from(last) - from;
        step != 0 && distance % step == 0 && distance / step > 1
    };
    if last.filter(reaches).is_some() {
        message += &format!(" For steps of {step}, write {} before the dots too.", from + step);
    }
    Err(Error::syntax(message))
}

/// `1, 4` starts the squares as well as the powers of 4.
fn squares_from(written: &[u64]) -> Option<Pattern> {
    pattern(&[1, 4, 9]).filter(|_| written == [1, 4])
}

/// The refusal of a `...` that has no number after it.
pub fn endless(written: &[u64]) -> Error {
    let advice = if !settles_down(written) {
        let rule = "Write out each move, or a rule such as {k where k mod 3 != 0}.";
        pattern(written).map_or(rule.to_owned(), |rival| rival.advice(None))
    } else if written.iter().copied().eq(1..=written.len() as u64) {
        "Give its last number. For a move of any size, the game is “nim”.".to_owned()
    } else {
        "For equal steps, give the last number, as in 1, 3, 5, ..., 11. With no end, write a rule, as in {2i+1 for i=0..}.".to_owned()
    };
    Error::syntax(format!("A set must end. {advice}"))
}

/// Refuses `1,3,5...11` and `1,2,4...64`, where dots that touch two numbers may not be a range.
pub fn check_range(written: &[u64], last: u64) -> Result<()> {
    let [.., from] = *written else { return Ok(()) };
    let steps = steps(written);
    let is_stepping = matches!(steps[..], [.., a, b] if a == b && b > 1);
    let advice = match pattern(written).filter(|rival| rival.terms.contains(&last)) {
        _ if written.len() < 3 => return Ok(()),
        _ if is_stepping => format!("To go on in the same steps, write {from}, ..., {last}."),
        Some(rival) if steps.iter().any(|&step| step != 1) => rival.advice(Some(last)),
        _ => return Ok(()),
    };
    Err(Error::syntax(format!(
        "These dots could mean two things. {advice} For every number, write {from}..{last}."
    )))
}
