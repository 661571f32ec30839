//! A proof by loops in outline: its outermost loops, and the steps between them.

use num_bigint::BigInt;

use super::certificate::{CertifiedCase, Formula, Item, LoopProof};
use super::polynomial::{Polynomial, differences};

/// Heaps that one loop passes, or some steps in a row. Every formula is in the family's variable.
pub(crate) struct Passage {
    /// Its first heap.
    pub start: Polynomial,
    pub heaps: Polynomial,
    /// How deep its loops nest, which is 0 for steps.
    pub depth: usize,
    pub rounds: Polynomial,
    /// The heaps of the first round of its first innermost loop.
    pub round_heaps: Polynomial,
    /// How many steps are written down for it.
    pub steps: usize,
    /// By how many heaps the runs change in a round, for those that do.
    pub drifts: Vec<i64>,
    /// Whether it comes after the first of the two equal windows.
    pub is_in_period: bool,
}

fn depth(program: &[Item]) -> usize {
    let depth_of =
        |item: &Item| if let Item::Loop { body, .. } = item { 1 + depth(body) } else { 0 };
    program.iter().map(depth_of).max().unwrap_or(0)
}

fn steps(program: &[Item]) -> usize {
    program
        .iter()
        .map(|item| if let Item::Loop { body, .. } = item { steps(body) } else { 1 })
        .sum()
}

/// How many chunks a program writes, for these values of t and of the counters.
fn chunks(program: &[Item], values: &[i128]) -> BigInt {
    let chunks_of = |item: &Item| match item {
        Item::Step(count) => count.at(values).into(),
        Item::Loop { rounds, body, .. } => {
            let round = |counter| chunks(body, &[values, &[counter]].concat());
            let samples = Vec::from_iter((0..=depth(body) as i128 + 1).map(round));
            let mut choices = BigInt::from(1);
            let terms = differences(&samples).into_iter().zip(0..).map(|(difference, order)| {
                choices = &choices * (rounds.at(values) - order) / (order + 1);
                difference * &choices
            });
            terms.sum::<BigInt>()
        }
    };
    program.iter().map(chunks_of).sum()
}

/// The body of the first loop that holds no other, or else the program itself.
fn innermost(program: &[Item]) -> &[Item] {
    let body = program
        .iter()
        .find_map(|item| if let Item::Loop { body, .. } = item { Some(body) } else { None });
    body.map_or(program, |body| innermost(body))
}

/// The passages from heap 0 to the end of the second window.
pub(crate) fn passages(case: &CertifiedCase) -> Vec<Passage> {
    let Some(LoopProof { base, chunk, programs, .. }) = &case.proof else { return Vec::new() };
    let formula = |value: &dyn Fn(&[i128]) -> BigInt| {
        Polynomial::through(*base, case.members.step, &Vec::from_iter((0..5).map(|t| value(&[t]))))
    };
    let (mut passages, mut start) = (Vec::new(), Polynomial::default());
    for (program, is_in_period) in programs.iter().zip([false, true]) {
        for items in program.chunk_by(|a, b| matches!((a, b), (Item::Step(_), Item::Step(_)))) {
            let (rounds, drift) = match &items[0] {
                Item::Loop { rounds, drift, .. } => (*rounds, &drift[..]),
                Item::Step(_) => (Formula::number(1), &[][..]),
            };
            let heaps = formula(&|values| chunks(items, values) * chunk);
            passages.push(Passage {
                start: start.clone(),
                heaps: heaps.clone(),
                depth: depth(items),
                rounds: formula(&|values| rounds.at(values).into()),
                round_heaps: formula(&|values| chunks(innermost(items), values) * chunk),
                steps: steps(items),
                drifts: drift
                    .iter()
                    .filter(|&&drift| drift != 0)
                    .map(|drift| drift * *chunk as i64)
                    .collect(),
                is_in_period,
            });
            start = start + heaps;
        }
    }
    passages
}

impl Passage {
    /// With its formulas marked.
    pub fn sentence(&self, name: char) -> String {
        let [rounds, heaps] = [&self.rounds, &self.heaps].map(|formula| formula.written(name));
        let count = |number: usize, noun: &str| {
            format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
        };
        let growing = self.drifts.iter().filter(|&&drift| drift > 0).count();
        let change = format!(
            "After each round the last nimbers form the same runs as before, with {} longer and {} shorter.",
            count(growing, "run"),
            count(self.drifts.len() - growing, "run")
        );
        match self.depth {
            0 => format!(
                "The mex rule gives the next ${heaps}$ heaps in {}, each a run of repeating nimbers.",
                count(self.steps, "step")
            ),
            1 => format!(
                "A loop repeats the same {} for ${rounds}$ rounds. {change} It adds ${heaps}$ heaps.",
                count(self.steps, "step")
            ),
            _ => format!(
                "A loop of loops runs for ${rounds}$ rounds, and each round holds inner loops. {change} It adds ${heaps}$ heaps."
            ),
        }
    }
}
