//! The laws that give a whole family its theorem: their cases, and their proofs where those are short.
//!
//! Formulas are in the letters a, b and c. The prover puts a family's own formulas in their place,
//! as it does for those between angle brackets in a sentence.

use super::{Law, table};

/// A law, case by case.
#[derive(Debug)]
pub struct Statement {
    pub law: &'static Law,
    /// The cases go by the remainder r of the first formula on division by the second.
    pub remainder: Option<[&'static str; 2]>,
    pub cases: &'static [LawCase],
    /// Values of a, b and c at which the pattern is plain to see.
    pub example: [i64; 3],
    /// How many heaps a row of its picture has.
    pub row: &'static str,
    /// It has no steps where the proof is only cited.
    pub proof: &'static [LawStep],
}

#[derive(Debug)]
pub struct LawCase {
    /// Alternatives, each a list of comparisons of r with a formula.
    pub when: &'static [&'static [(&'static str, &'static str)]],
    pub period: &'static str,
    /// The preperiod. With `less_remainder`, r is taken from it.
    pub preperiod: &'static str,
    pub less_remainder: bool,
}

/// The first heap that a step is about, the heap after its last, and its sentences.
pub type LawStep = [&'static str; 3];

const fn from_the_start(
    period: &'static str,
    when: &'static [&'static [(&'static str, &'static str)]],
) -> LawCase {
    LawCase { when, period, preperiod: "0", less_remainder: false }
}

const ALWAYS: &[&[(&str, &str)]] = &[&[]];

/// Two moves a < b.
#[rustfmt::skip]
pub static PAIR: Statement = Statement {
    law: &table::PAIR,
    remainder: Some(["b", "2a"]),
    cases: &[from_the_start("a+b", &[&[("!=", "a")]]), from_the_start("2a", &[&[("=", "a")]])],
    example: [3, 13, 0],
    row: "a+b",
    proof: &[
        ["0", "b", "Cut the heaps into blocks of <a>, and number the blocks from 0. Below heap <b> the only move is to take <a>, which leads to the block before. So the even blocks (numbers 0, 2, 4, …) have nimber 0, and the odd blocks have nimber 1."],
        ["b", "a+b", "From each of the next <a> heaps, taking <b> leaves fewer than <a> bricks, which have nimber 0. Taking <a> reaches nimber 0 from an odd block, and nimber 1 from an even block. So odd blocks still have nimber 1, but even blocks have nimber 2."],
        ["a+b", "2a+b", "Call those <a+b> nimbers a round, and suppose that the rounds have been equal so far. Then taking <b> finds the same nimber as going <a> heaps forward. From block 0 of a round, that nimber is 1, and taking <a> reaches nimber 1 or 2 in the round before. So the nimber is 0 again."],
        ["2a+b", "a+2b", "From the later heaps of the round, except its last <a>, the two moves find the blocks on either side. An even block has 1 on both sides, so its nimber is 0. An odd block has 0 before it and 0 or 2 after it, so its nimber is 1."],
        ["a+2b", "2a+2b", "From the last <a> heaps of the round, both moves stay inside the round, so they find what they found in the first. By induction every round is the same, and the nimbers repeat from heap 0."],
        ["0", "2a+2b", "If <b> is an odd multiple of <a>, a round ends with a whole odd block. No 2 occurs, the blocks alternate for ever, and the least period is <2a>. Otherwise each round has exactly one run of 2s, so the least period is <a+b>."],
    ],
};

/// Moves from a to b, of which no two neighbours differ by more than a.
#[rustfmt::skip]
pub static GAP: Statement = Statement {
    law: &table::GAP,
    remainder: None,
    cases: &[from_the_start("a+b", ALWAYS)],
    example: [3, 10, 0],
    row: "a+b",
    proof: &[
        ["0", "a", "Call the first <a+b> heaps a round. Cut it into blocks of <a>, of which the last may be shorter, and number the blocks from 0. Block 0 has no moves, so its nimber is 0."],
        ["a", "a+b", "Every move takes at least <a>, so it leads to an earlier block. Neighbouring moves differ by at most <a>, so the moves from a heap skip no block, and they go back as far as block 0. So the nimber of each heap in the round is the number of its block."],
        ["a+b", "2a+2b", "In a later round, the moves that stay inside the round find what they found in the first. Any other move takes at most <b>, so it lands in a higher block of the round before, and a higher nimber does not change the mex. By induction every round is the same."],
        ["0", "2a+2b", "So the nimbers repeat from heap 0. Each round has exactly one run of 0s, so the least period is <a+b>."],
    ],
};

/// Every move from a to b.
pub static RANGE: Statement = Statement { law: &table::RANGE, ..GAP };

/// Odd moves from 1 to b.
#[rustfmt::skip]
pub static ODD_WITH_ONE: Statement = Statement {
    law: &table::ODD_WITH_ONE,
    remainder: None,
    cases: &[from_the_start("2", ALWAYS)],
    example: [1, 7, 0],
    row: "b+1",
    proof: &[
        ["0", "1", "Heap 0 has no moves, so its nimber is 0. Every other heap has the move 1."],
        ["1", "2b+2", "Every move is odd, so it leads from an odd heap to an even one, or the other way round. By induction an odd heap reaches only 0s and has nimber 1, and an even heap reaches only 1s and has nimber 0."],
    ],
};

/// The moves a, 2a and a larger c.
#[rustfmt::skip]
pub static DOUBLE: Statement = Statement {
    law: &table::ZHANG_DOUBLE,
    remainder: Some(["c", "3a"]),
    cases: &[
        from_the_start("3a", &[&[(">=", "a"), ("<=", "2a")]]),
        from_the_start("a+c", &[&[("=", "0")], &[(">", "2a")]]),
        LawCase { when: &[&[(">", "0"), ("<", "a/2")]], period: "a+c", preperiod: "a+c", less_remainder: true },
        LawCase { when: &[&[(">", "a/2"), ("<", "a")]], period: "3a", preperiod: "a+c", less_remainder: true },
        LawCase { when: &[&[("=", "a/2")]], period: "3a/2", preperiod: "c+a/2", less_remainder: false },
    ],
    example: [4, 8, 28],
    row: "a+c",
    proof: &[],
};

/// Every move from a to b, and a larger c.
pub static RANGE_AND_ONE: Statement = Statement {
    law: &table::ZHANG_RANGE,
    remainder: Some(["c", "a+b"]),
    cases: &[
        from_the_start("a+b", &[&[(">=", "a"), ("<=", "b")]]),
        from_the_start("a+c", &[&[("=", "0")], &[(">", "b")]]),
        from_the_start("b+c", &[&[(">", "0"), ("<", "a")]]),
    ],
    example: [3, 7, 24],
    row: "a+c",
    proof: &[],
};

/// The moves of a fixed set, which a sentence calls SET, each times a. Its period times a is b, and its preperiod times a is c.
#[rustfmt::skip]
pub static COMMON_FACTOR: Statement = Statement {
    law: &table::SCALING,
    remainder: None,
    cases: &[LawCase { when: ALWAYS, period: "b", preperiod: "c", less_remainder: false }],
    example: [2, 0, 0],
    row: "32a",
    proof: &[
        ["0", "a", "Cut the heaps into blocks of <a>, and number the blocks from 0. Each move is <a> times a move of SET, so it goes back by that many whole blocks."],
        ["a", "128a", "So the blocks play the game SET. By induction, every heap of a block has the nimber that the block's number has in that game."],
        ["c", "b+c", "Bricks computes the nimbers of SET until a window as long as its largest move comes again, which gives their least period and preperiod."],
        ["c", "b+c", "The nimbers change only between blocks, so any period is a whole number of blocks. So the least period is <b>, and the least preperiod is <c>."],
    ],
};
