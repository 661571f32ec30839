//! Well-known games, each as a name for a rule.

use bricks_syntax::cursor::Cursor;

use super::rule::PositionRule;
use crate::ruleset::Sizes;

#[derive(Debug)]
pub(super) struct NamedRule {
    /// In the notation, and as a heading.
    pub name: &'static str,
    title: &'static str,
    pub rules: &'static str,
    /// How many numbers a position may have. The name alone stands for the `usual`.
    fewest: usize,
    usual: usize,
    most: usize,
    /// The rule for the letters of a position.
    options: fn(&[&str]) -> Vec<String>,
    letters: [&'static str; 6],
    /// Fills in the numbers that may be left out, or refuses numbers that are no position.
    complete: fn(&mut Sizes) -> Result<(), &'static str>,
}

const HEAPS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

const fn on_two(
    name: &'static str,
    title: &'static str,
    rules: &'static str,
    options: fn(&[&str]) -> Vec<String>,
) -> NamedRule {
    NamedRule {
        name,
        title,
        rules,
        fewest: 2,
        usual: 2,
        most: 2,
        options,
        letters: ["x", "y", "", "", "", ""],
        complete: |_| Ok(()),
    }
}

/// A position in which `change` may rewrite each number.
fn changed(letters: &[&str], change: impl Fn(usize, &str) -> Option<String>) -> String {
    let numbers = letters
        .iter()
        .enumerate()
        .map(|(place, &letter)| change(place, letter).unwrap_or(letter.into()));
    format!("({})", Vec::from_iter(numbers).join(","))
}

static NAMED_RULES: [NamedRule; 6] = [
    on_two(
        "maharaja nim",
        "Maharaja Nim",
        "Move as in Wythoff's game, or as a knight: take 1 from one heap and 2 from the other.",
        |_| vec!["(x-k,y); (x,y-k); (x-k,y-k); (x-1,y-2); (x-2,y-1)".into()],
    ),
    NamedRule {
        letters: ["n", "m", "", "", "", ""],
        complete: |sizes| {
            if let [heap] = &sizes[..] {
                sizes.push(heap - heap.bits().min(1));
            }
            Ok(())
        },
        ..on_two(
            "fibonacci nim",
            "Fibonacci Nim",
            "Take at most twice as many bricks as the last move took. The first move may not take them all. In (n,m), n bricks are left and at most m may be taken.",
            |_| vec!["(n-k,2k) where k <= m".into()],
        )
    },
    on_two(
        "euclid",
        "Euclid's game",
        "Subtract a multiple of the smaller number from the larger. Once a number is 0, no move is left.",
        |_| vec!["(x-k*y,y) where y > 0; (x,y-k*x) where x > 0".into()],
    ),
    NamedRule {
        most: 6,
        letters: HEAPS,
        complete: |rows| match rows.iter().rev().is_sorted() {
            true => Ok(()),
            false => Err("In Chomp no row is longer than the one before it, as in chomp(5,3,3)."),
        },
        ..on_two(
            "chomp",
            "Chomp",
            "The numbers are the lengths of the rows of a chocolate bar. Eat a square with all to its right, and cut every later row down to that length. The first square of the first row is poisoned, and may not be eaten.",
            |rows| {
                let bite = |row: usize| {
                    let left = changed(rows, |place, length| match place.checked_sub(row)? {
                        0 => Some("k".into()),
                        _ => Some(format!("min(k,{length})")),
                    });
                    format!("{left} for k={}..{}-1", u8::from(row == 0), rows[row])
                };
                (0..rows.len()).map(bite).collect()
            },
        )
    },
    NamedRule {
        usual: 3,
        most: 6,
        letters: HEAPS,
        ..on_two(
            "staircase nim",
            "Staircase Nim",
            "The numbers count the coins on each step, from the lowest. Move any number of coins one step down. From the lowest step they leave the game.",
            |steps| {
                let lower = |step: usize| {
                    changed(steps, |place, coins| match step.checked_sub(place)? {
                        0 => Some(format!("{coins}-k")),
                        1 => Some(format!("{coins}+k")),
                        _ => None,
                    })
                };
                (0..steps.len()).map(lower).collect()
            },
        )
    },
    NamedRule {
        fewest: 3,
        usual: 3,
        most: 6,
        letters: HEAPS,
        ..on_two(
            "moore nim",
            "Moore's Nim",
            "Take any numbers of bricks from one heap or from two.",
            |heaps| {
                let take = |[one, other]: [usize; 2]| {
                    let taken = |place| {
                        [(one, 'i'), (other, 'j')].into_iter().find(|(heap, _)| *heap == place)
                    };
                    changed(heaps, |place, heap| Some(format!("{heap}-{}", taken(place)?.1)))
                };
                (0..heaps.len())
                    .flat_map(|other| (0..=other).rev().map(move |one| [one, other]))
                    .map(take)
                    .collect()
            },
        )
    },
];

impl NamedRule {
    /// The rule for positions of so many numbers, or of the usual number if the game has no such.
    pub fn text(&self, numbers: Option<usize>) -> String {
        let numbers = numbers.filter(|numbers| (self.fewest..=self.most).contains(numbers));
        let letters = &self.letters[..numbers.unwrap_or(self.usual)];
        format!("{{({}) -> {}}}", letters.join(","), (self.options)(letters).join("; "))
    }

    /// The game whose name comes next, and how many tokens the name has.
    pub fn seen(cursor: &Cursor) -> Option<(&'static Self, usize)> {
        NAMED_RULES.iter().find_map(|named| {
            let (first, second) = named.name.split_once(' ').unwrap_or((named.name, "game"));
            let is_plural = cursor.sees(&format!("{first}s"));
            let joint = usize::from(cursor.sees_at(1, "'s") || cursor.sees_at(1, "-"));
            let length = match cursor.sees_at(1 + joint, second) {
                true => 2 + joint,
                false => (second == "game").then_some(1)?,
            };
            (is_plural || cursor.sees(first)).then_some((named, length))
        })
    }

    /// The game whose rule this is.
    pub fn with_text(text: &str, numbers: usize) -> Option<&'static Self> {
        NAMED_RULES.iter().find(|named| named.text(Some(numbers)) == text)
    }
}

impl PositionRule {
    /// Fills in the numbers that a named game lets one leave out, or says why these are no position.
    pub fn complete(&self, sizes: &mut Sizes) -> Result<(), String> {
        self.named.map_or(Ok(()), |named| (named.complete)(sizes))?;
        let (name, numbers) = (self.named.map_or("this rule", |named| named.title), self.numbers());
        if sizes.len() != numbers {
            let count = match self.named.filter(|named| named.fewest < named.most) {
                Some(NamedRule { fewest, most, .. }) => format!("{fewest} to {most}"),
                None => numbers.to_string(),
            };
            return Err(format!(
                "A position of {name} has {count} numbers, and this has {}.",
                sizes.len()
            ));
        }
        match sizes.iter().all(|size| *size <= bricks_syntax::limits::HUGE_MOVE.into()) {
            true => Ok(()),
            false => Err(format!("A number is too large for {name}: the limit is 10^18.")),
        }
    }
}

/// The heading and the rule of each game that has a name.
pub fn named_rules() -> Vec<[String; 2]> {
    NAMED_RULES.iter().map(|named| [named.title.to_owned(), named.text(None)]).collect()
}
