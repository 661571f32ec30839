//! Lets a condition choose the values of a letter that are worth trying, so that `k <= m` or
//! `k divides n` need not be put to every k.

use super::Expression;
use super::arithmetic::{Fraction, Operator};
use super::scope::{Scope, Slot};
use crate::primes::divisors;

/// Runs of whole numbers, each as its first and its last, increasing and apart.
pub type Spans = Vec<[i64; 2]>;

/// A larger number takes too long to factor in one go.
const MOST_FACTORED: u64 = 1 << 44;

/// What can be read from a condition about one letter.
#[derive(Debug)]
pub struct Candidates {
    letter: Slot,
    root: Node,
}

#[derive(Debug)]
enum Node {
    /// Nothing can be read from this part.
    Any,
    /// A condition that does not read the letter.
    Fixed(Expression),
    /// Compares with 0 an expression that is linear in the letter.
    Linear(Operator, Expression),
    DivisorOf(Expression),
    Both(Box<[Node; 2]>),
    Either(Box<[Node; 2]>),
}

impl Candidates {
    /// The `later` letters have no values yet, so a part that reads one says nothing.
    pub fn new(condition: &Expression, letter: Slot, later: &[Slot]) -> Self {
        Self { letter, root: Node::new(condition, letter, later) }
    }

    /// Whether the candidates are single numbers, as divisors are, and not long runs.
    pub fn are_few(&self) -> bool {
        self.root.is_few()
    }

    /// Takes from `spans` values that fail the condition, and says whether all the rest meet it.
    /// It adds the work of factoring to `steps`.
    pub fn narrow(&self, scope: &mut Scope, spans: &mut Spans, steps: &mut u64) -> bool {
        self.root.narrow(self.letter, scope, spans, steps)
    }
}

impl Node {
    fn new(condition: &Expression, letter: Slot, later: &[Slot]) -> Self {
        let is_letter =
            |side: &Expression| matches!(side, Expression::Read(slot) if *slot == letter);
        let (operator, [left, right]) = match condition {
            Expression::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                let sides = Box::new(sides.each_ref().map(|side| Self::new(side, letter, later)));
                return if *operator == Operator::And {
                    Self::Both(sides)
                } else {
                    Self::Either(sides)
                };
            }
            _ if condition.has_loops() || condition.reads_any(&|slot| later.contains(&slot)) => {
                return Self::Any;
            }
            _ if !condition.reads(letter) => return Self::Fixed(condition.clone()),
            Expression::Binary(operator, sides) => (*operator, &**sides),
            _ => return Self::Any,
        };
        match (operator, left) {
            // This is how `k in 3..9` says that k is whole.
            (Operator::Divides, Expression::Number(1)) if is_letter(right) => {
                Self::Fixed(left.clone())
            }
            (Operator::Divides, _) if is_letter(left) && !right.reads(letter) => {
                Self::DivisorOf(right.clone())
            }
            (Operator::Equal, Expression::Binary(Operator::Remainder, sides))
                if is_letter(&sides[1])
                    && !sides[0].reads(letter)
                    && right.constant() == Some(0) =>
            {
                Self::DivisorOf(sides[0].clone())
            }
            _ if operator.compares() && left.is_linear_in(letter) && right.is_linear_in(letter) => {
                Self::Linear(
                    operator,
                    match right {
                        Expression::Number(0) => left.clone(),
                        _ => left.clone().with(Operator::Subtract, right.clone()),
                    },
                )
            }
            _ => Self::Any,
        }
    }

    fn is_few(&self) -> bool {
        match self {
            Self::DivisorOf(_) | Self::Linear(Operator::Equal, _) => true,
            Self::Both(sides) => sides.iter().any(Self::is_few),
            Self::Either(sides) => sides.iter().all(Self::is_few),
            _ => false,
        }
    }

    /// A part that has a fault takes nothing away, and so leaves the fault to be met.
    fn narrow(&self, letter: Slot, scope: &mut Scope, spans: &mut Spans, steps: &mut u64) -> bool {
        let Some(&[least, _]) = spans.first() else { return true };
        match self {
            Self::Any => false,
            Self::Fixed(condition) => {
                condition.holds(scope).map(|holds| spans.retain(|_| holds)).is_ok()
            }
            Self::Linear(operator, line) => {
                let Some((slope, offset)) = whole_line(line, letter, scope) else { return false };
                keep_where(*operator, slope, offset, spans);
                true
            }
            Self::DivisorOf(number) => {
                let number = number.value(scope).and_then(Fraction::whole).map(i64::unsigned_abs);
                let (Ok(number @ 1..=MOST_FACTORED), 1..) = (number, least) else { return false };
                let is_kept =
                    |value: &i64| spans.iter().any(|[first, last]| (first..=last).contains(&value));
                let found = divisors(number, steps).into_iter().map(|divisor| divisor as i64);
                *spans = found.filter(is_kept).map(|divisor| [divisor; 2]).collect();
                true
            }
            Self::Both(sides) => {
                let [left, right] =
                    sides.each_ref().map(|side| side.narrow(letter, scope, spans, steps));
                left && right
            }
            Self::Either(sides) => {
                let mut others = spans.clone();
                let is_exact = sides[0].narrow(letter, scope, spans, steps)
                    & sides[1].narrow(letter, scope, &mut others, steps);
                for span in others {
                    spans.insert(spans.partition_point(|earlier| *earlier < span), span);
                }
                spans.dedup_by(|[first, last], [_, end]| {
                    let overlaps = first <= end;
                    *end = if overlaps { *last.max(end) } else { *end };
                    overlaps
                });
                is_exact
            }
        }
    }
}

/// The slope and the offset of a linear expression, times a positive number that makes both whole.
fn whole_line(line: &Expression, letter: Slot, scope: &mut Scope) -> Option<(i64, i64)> {
    let [start, next] = [0, 1].map(|value| {
        scope[letter] = value;
        line.value(scope).ok()
    });
    let (start, next, _) = start?.align(next?).ok()?;
    Some((next.checked_sub(start).filter(|&slope| slope != i64::MIN)?, start))
}

/// Keeps the values k at which slope·k + offset compares so with 0.
fn keep_where(operator: Operator, slope: i64, offset: i64, spans: &mut Spans) {
    let holds = |sign: i64| super::quick::apply(operator, sign, 0) == 1;
    if slope == 0 {
        return spans.retain(|_| holds(offset));
    }
    // The line crosses 0 at `root`, or else between it and the next whole number.
    let (top, bottom) = if slope > 0 { (-offset, slope) } else { (offset, -slope) };
    let (root, is_whole) =
        if bottom == 1 { (top, true) } else { (top.div_euclid(bottom), top % bottom == 0) };
    let [keeps_below, keeps_root, keeps_above] =
        [-slope, if is_whole { 0 } else { -slope }, slope].map(holds);
    if keeps_below && keeps_above {
        if let Some(at) =
            spans.iter().position(|[first, last]| !keeps_root && (first..=last).contains(&&root))
        {
            let [first, last] = spans[at];
            spans[at] = [first, root - 1];
            if root < last {
                spans.insert(at + 1, [root + 1, last]);
            }
        }
    } else if keeps_above && !keeps_root && root == i64::MAX {
        spans.clear();
    } else {
        let gap = i64::from(!keeps_root);
        for [first, last] in spans.iter_mut() {
            *first = if keeps_below { *first } else { root.saturating_add(gap).max(*first) };
            *last = if keeps_above { *last } else { (root - gap).min(*last) };
        }
    }
    spans.retain(|[first, last]| first <= last);
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::cursor::Cursor;
    use crate::expression::parser::read_rule_condition;

    fn random_condition(random: &mut fastrand::Rng, depth: u32) -> String {
        let terms = [
            "k", "n", "2k", "-k", "n-3k", "k/2", "n/3", "(k+n)/4", "k*n", "k*k", "0", "5", "0*k",
            "7-k",
        ];
        let mut term = || *random.choice(&terms).unwrap();
        let (left, right) = (term(), term());
        match random.u32(0..if depth == 0 { 10 } else { 24 }) {
            0 => format!("k divides {right}"),
            1 => format!("k in {{{left}, 2..{right}}}"),
            2 => format!("(k != 0 and ({left}) mod k = 0)"),
            3..10 => format!(
                "{left} {} {right}",
                random.choice(["=", "!=", "<", "<=", ">", ">="]).unwrap()
            ),
            kind => {
                let [left, right] = [(); 2].map(|()| random_condition(random, depth - 1));
                format!("({left} {} {right})", if kind % 2 == 0 { "and" } else { "or" })
            }
        }
    }

    #[test]
    fn no_value_that_meets_a_condition_is_lost_and_an_exact_choice_has_no_other() {
        let (mut random, mut exact) = (fastrand::Rng::with_seed(3), 0);
        let [k, n] = ["k", "n"].map(|letter| Slot::of_letter(letter).unwrap());
        for _ in 0..10_000 {
            let text = random_condition(&mut random, 2);
            let condition =
                read_rule_condition(&mut Cursor::new(&text).unwrap(), &mut Vec::new()).unwrap();
            let (mut scope, least) = (Scope::default(), *random.choice(&[-9, 0, 1, 1, 3]).unwrap());
            scope[n] = random.i64(0..25);
            let mut spans = vec![[least, 20]];
            let is_exact =
                Candidates::new(&condition, k, &[]).narrow(&mut scope, &mut spans, &mut 0);
            let mut chosen = Vec::from_iter(spans.iter().flat_map(|&[first, last]| first..=last));
            let mut holds = |value: &i64| {
                scope[k] = *value;
                condition.holds(&scope).unwrap()
            };
            chosen.retain(|value| is_exact || holds(value));
            assert_eq!(chosen, Vec::from_iter((least..=20).filter(holds)), "{text}");
            exact += usize::from(is_exact);
        }
        assert!(exact > 4_000, "{exact}");
    }
}
