//! Steps and loops, how many chunks they pass, and how to cut them at any chunk.

use std::ops::{Add, Sub};

use num_bigint::BigInt;

/// How deep loops may nest.
pub(super) const DEEPEST: usize = 3;

/// A constant, and then the factor of each loop's counter, from the outermost in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Linear(pub [i128; DEEPEST + 1]);

impl Linear {
    pub(super) fn number(value: i128) -> Self {
        Self::counter(0).times(value)
    }

    /// That of the loop at this depth, counted from 1.
    pub(super) fn counter(depth: usize) -> Self {
        Self(std::array::from_fn(|place| (place == depth).into()))
    }

    pub(super) fn times(self, factor: i128) -> Self {
        Self(self.0.map(|term| term * factor))
    }

    fn at(self, counters: &[i128]) -> i128 {
        self.0[0] + self.0[1..].iter().zip(counters).map(|(term, value)| term * value).sum::<i128>()
    }
}

impl Add for Linear {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] + other.0[place]))
    }
}

impl Sub for Linear {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] - other.0[place]))
    }
}

/// Part of the way through a sequence.
#[derive(Clone, Debug)]
pub enum Instruction {
    /// Writes equal chunks, while no move sees another chunk.
    Step { chunks: Linear, reading: u32 },
    /// Runs its body for each value of its counter from 0. A round adds `drift` to the lengths of the runs.
    Loop { rounds: Linear, drift: Vec<i64>, body: Vec<Instruction> },
}

impl Instruction {
    pub(super) fn depth(&self) -> usize {
        match self {
            Self::Step { .. } => 0,
            Self::Loop { body, .. } => 1 + body.iter().map(Self::depth).max().unwrap_or(0),
        }
    }

    /// How many chunks it passes.
    pub(super) fn length(&self) -> BigInt {
        let mut total = BigInt::ZERO;
        self.tally(&mut Vec::new(), &1.into(), &mut |_, chunks| total += chunks);
        total
    }

    /// Tells `add` numbers whose sum, for each reading, is `weight` times its chunks. The chunks of a
    /// round are a polynomial in the counter, so the first few rounds stand for all.
    pub(super) fn tally(
        &self,
        counters: &mut Vec<i128>,
        weight: &BigInt,
        add: &mut dyn FnMut(u32, BigInt),
    ) {
        match self {
            Self::Step { chunks, reading } => add(*reading, weight * chunks.at(counters)),
            Self::Loop { rounds, body, .. } => {
                let weights = summing_weights(rounds.at(counters), self.depth());
                for (counter, share) in (0..).zip(weights) {
                    let weight = share * weight;
                    counters.push(counter);
                    body.iter().for_each(|inner| inner.tally(counters, &weight, add));
                    counters.pop();
                }
            }
        }
    }

    fn with_forms(&self, change: &impl Fn(Linear) -> Linear) -> Self {
        match self {
            &Self::Step { chunks, reading } => Self::Step { chunks: change(chunks), reading },
            Self::Loop { rounds, drift, body } => {
                let body = body.iter().map(|inner| inner.with_forms(change)).collect();
                Self::Loop { rounds: change(*rounds), drift: drift.clone(), body }
            }
        }
    }

    /// What passes its first `at` chunks, and what passes the others. It must be in no loop.
    pub(super) fn split(&self, at: &BigInt) -> [Vec<Self>; 2] {
        let (rounds, drift, body) = match self {
            &Self::Step { chunks, reading } => {
                let first = Linear::number(at.try_into().expect("it lies within the step"));
                let step =
                    |chunks: Linear| (chunks.0[0] > 0).then_some(Self::Step { chunks, reading });
                return [first, chunks - first].map(|chunks| Vec::from_iter(step(chunks)));
            }
            Self::Loop { rounds, drift, body } => (rounds.0[0], drift, body),
        };
        let round = |counter: i128| {
            let fixed = |Linear(terms)| {
                let mut terms: [i128; DEEPEST + 1] = terms;
                terms[1] = std::mem::take(&mut terms[0]) + counter * terms[1];
                terms.rotate_left(1);
                Linear(terms)
            };
            Vec::from_iter(body.iter().map(|inner| inner.with_forms(&fixed)))
        };
        let length = |counter| round(counter).iter().map(Self::length).sum::<BigInt>();
        let lengths = Vec::from_iter((0..=self.depth() as i128).map(length));
        let passed = |count| -> BigInt {
            summing_weights(count, self.depth()).iter().zip(&lengths).map(|(a, b)| a * b).sum()
        };
        let (mut whole, mut too_many) = (0, rounds);
        while whole + 1 < too_many {
            let middle = whole.midpoint(too_many);
            *(if passed(middle) <= *at { &mut whole } else { &mut too_many }) = middle;
        }
        let looped = |first: i128, count: i128| {
            let shifted = |form: Linear| form + Linear::number(form.0[1] * first);
            (count > 0).then(|| Self::Loop {
                rounds: Linear::number(count),
                drift: drift.clone(),
                body: body.iter().map(|inner| inner.with_forms(&shifted)).collect(),
            })
        };
        let [start, mut end] = split_all(round(whole), at - passed(whole));
        end.extend(looped(whole + 1, rounds - whole - 1));
        [looped(0, whole).into_iter().chain(start).collect(), end]
    }
}

/// [`Instruction::split`] for a whole program.
pub(super) fn split_all(mut program: Vec<Instruction>, mut at: BigInt) -> [Vec<Instruction>; 2] {
    for place in 0..program.len() {
        let length = program[place].length();
        if at < length {
            let mut rest = program.drain(place..);
            let [start, mut end] = rest.next().expect("it is in the program").split(&at);
            end.extend(rest);
            program.extend(start);
            return [program, end];
        }
        at -= length;
    }
    [program, Vec::new()]
}

/// The weights of f(0) to f(degree) whose sum is f(0) + … + f(count − 1), for a polynomial f. They come
/// from Newton's forward differences.
fn summing_weights(count: i128, degree: usize) -> Vec<BigInt> {
    let (mut weights, mut choices) = (vec![BigInt::ZERO; degree + 1], BigInt::from(1));
    for order in 0..=degree as i128 {
        choices = choices * (count - order) / (order + 1);
        let mut factor = 1;
        for place in (0..=order).rev() {
            weights[place as usize] += &choices * factor;
            factor = -factor * place / (order - place + 1);
        }
    }
    weights
}
