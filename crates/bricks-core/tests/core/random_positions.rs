//! Random rules on two numbers, held to a plain search that tries every value of every letter.

use std::collections::{BTreeSet, HashMap};

use bricks_games::Outcome;
use bricks_games::sum::Solver;
use bricks_syntax::cursor::Cursor;
use bricks_syntax::expression::Expression;
use bricks_syntax::expression::evaluation::Evaluation;
use bricks_syntax::expression::parser::{self, Sort};
use bricks_syntax::expression::scope::{Scope, Slot};

use crate::support::{in_slices, test};

type Pair = [i64; 2];

/// In each, x falls, or else x stays and y falls. So every game ends.
#[rustfmt::skip]
const POSITIONS: [[&str; 2]; 14] = [
    ["x-k", "y"], ["x", "y-k"], ["x-k", "y-k"], ["x-k", "2k"], ["x-2k", "y+k"], ["x-k", "y-j"], ["x-1", "y-2"], ["(x-k)/2", "y"],
    ["x-k", "min(k,y)"], ["x-k*k", "j"], ["x-k-j", "y"], ["x-3k/2", "y/2"], ["x-1", "k-2"], ["x-k*(y+1)", "y"],
];
#[rustfmt::skip]
const CONDITIONS: [&str; 12] = [
    "k <= y", "k != y", "k divides x", "k in {1,3..4}", "2k < x or k = y", "x+y > 3", "k mod 2 = 1", "j < k", "k <= x/3 and j >= 1",
    "prime(k)", "x mod k = 0 and k > 1", "k+j = 3",
];

struct PlainOption {
    leaves: Vec<[Expression; 2]>,
    condition: Expression,
    /// Whether it has k, and whether it has j, which goes from 0 to y.
    letters: [bool; 2],
}

fn random_option(random: &mut fastrand::Rng) -> (String, PlainOption) {
    let read = |text: &str, sort| {
        parser::read(&mut Cursor::new(text).unwrap(), sort, &[], &mut Vec::new()).unwrap()
    };
    let count = [1, 1, 1, 1, 2, 3][random.usize(..6)];
    let leaves = Vec::from_iter((0..count).map(|_| POSITIONS[random.usize(..POSITIONS.len())]));
    let condition = random.bool().then(|| CONDITIONS[random.usize(..CONDITIONS.len())]);
    let mut text = Vec::from_iter(leaves.iter().map(|[x, y]| format!("({x},{y})"))).join(" + ");
    let letters = ['k', 'j']
        .map(|letter| text.contains(letter) || condition.is_some_and(|text| text.contains(letter)));
    text += if letters[1] { " for j=0..y" } else { "" };
    text += &condition.map_or(String::new(), |condition| format!(" where {condition}"));
    let leaves = leaves.iter().map(|pair| pair.map(|number| read(number, Sort::Number))).collect();
    (
        text,
        PlainOption {
            leaves,
            condition: read(condition.unwrap_or("0 = 0"), Sort::Condition),
            letters,
        },
    )
}

fn options(rule: &[PlainOption], [x, y]: Pair) -> BTreeSet<Vec<Pair>> {
    let mut found = BTreeSet::new();
    for PlainOption { leaves, condition, letters } in rule {
        let (ks, js) = (if letters[0] { x.max(y) } else { 1 }, if letters[1] { y } else { 0 });
        for (k, j) in (1..=ks).flat_map(|k| (0..=js).map(move |j| (k, j))) {
            let mut scope = Scope::default();
            for (letter, value) in [("x", x), ("y", y), ("k", k), ("j", j)] {
                scope[Slot::of_letter(letter).unwrap()] = value;
            }
            let value = |number: &Expression| {
                let value = number.exact_value(&scope, &mut Evaluation::default()).unwrap();
                value.whole().ok().filter(|&whole| whole >= 0)
            };
            let left: Option<Vec<Pair>> =
                leaves.iter().map(|[x, y]| Some([value(x)?, value(y)?])).collect();
            if let (Some(mut left), Some(1)) = (left, value(condition)) {
                left.sort();
                found.insert(left);
            }
        }
    }
    found
}

fn nimber(rule: &[PlainOption], sum: &[Pair], known: &mut HashMap<Pair, u64>) -> u64 {
    sum.iter().fold(0, |xor, &pair| {
        if !known.contains_key(&pair) {
            let reached: BTreeSet<u64> =
                options(rule, pair).iter().map(|left| nimber(rule, left, known)).collect();
            known.insert(pair, (0..).find(|nimber| !reached.contains(nimber)).unwrap());
        }
        xor ^ known[&pair]
    })
}

fn is_lost_in_misere(
    rule: &[PlainOption],
    mut sum: Vec<Pair>,
    known: &mut HashMap<Vec<Pair>, bool>,
) -> bool {
    sum.retain(|&pair| !options(rule, pair).is_empty());
    sum.sort();
    if !known.contains_key(&sum) {
        let is_lost = !sum.is_empty()
            && (0..sum.len()).all(|part| {
                let after = |left: Vec<Pair>| [&sum[..part], &left, &sum[part + 1..]].concat();
                options(rule, sum[part])
                    .into_iter()
                    .all(|left| !is_lost_in_misere(rule, after(left), known))
            });
        known.insert(sum.clone(), is_lost);
    }
    known[&sum]
}

#[test]
fn a_random_rule_has_the_nimbers_and_the_winning_moves_of_a_plain_search() {
    let (mut random, mut wins) = (fastrand::Rng::with_seed(26), [0, 0]);
    for _ in 0..250 {
        let (texts, rule): (Vec<_>, Vec<_>) =
            (0..random.usize(1..4)).map(|_| random_option(&mut random)).unzip();
        let (text, known) = (format!("{{(x,y) -> {}}}", texts.join("; ")), &mut HashMap::new());
        for (cell, &ours) in (0..).zip(&bricks_core::grid(&text, 8).unwrap().nimbers) {
            assert_eq!(
                u64::from(ours),
                nimber(&rule, &[[cell % 8, cell / 8]], known),
                "{text} at {cell}"
            );
        }
        for is_misere in [false, true] {
            let [x, y] = if is_misere {
                [random.i64(0..4), random.i64(0..3)]
            } else {
                [random.i64(0..12), random.i64(0..12)]
            };
            let position = format!("{}{text}({x},{y})", if is_misere { "misere " } else { "" });
            let (mut solver, outcomes) =
                (Solver::new(position.parse().unwrap()), &mut HashMap::new());
            let solution = in_slices(3_000, |fuel| solver.solve(fuel)).0;
            let mut is_lost = |sum: &[Pair]| match is_misere {
                true => is_lost_in_misere(&rule, sum.into(), outcomes),
                false => nimber(&rule, sum, known) == 0,
            };
            assert_eq!(
                solution.outcome,
                if is_lost(&[[x, y]]) { Outcome::P } else { Outcome::N },
                "{position}"
            );
            let expected = options(&rule, [x, y])
                .into_iter()
                .filter(|left| is_lost(left))
                .map(|left| left.concat());
            let found = solution.moves.iter().map(|play| {
                Vec::from_iter(play.sizes.iter().map(|size| size.small().unwrap() as i64))
            });
            assert_eq!(BTreeSet::from_iter(found), expected.collect(), "{position}");
            wins[usize::from(is_misere)] += solution.moves.len();
        }
    }
    assert!(wins.iter().all(|&wins| wins > 50), "{wins:?}");
}
