//! Each case as statements of linear arithmetic, in SMT-LIB, for a solver that nobody here wrote.
//!
//! It uses what the case states and nothing of its argument. Solvers are slow on `mod`, so there is
//! a query for each remainder of the heap, in which the place in each block is a number.

use std::fmt::Write;

use bricks_syntax::{Error, Result};
use num_integer::Integer;

use super::WRITTEN_BY;
use crate::Theorem;
use crate::linear::{AffineForm, Region};
use crate::proof::{Part, Shape};
use crate::search::{MOST_STRETCHES, Proved, Unrolled};
use crate::wording::Condition;

const MOST_QUERIES_IN_CLAUSE: usize = 1 << 18;
const MOST_BYTES: usize = 1 << 28;

const HEAD: &str = "; Every query asks for a counterexample, so every answer should be unsat.
; No query asks whether a period is the least.
(set-option :print-success false)
; The arithmetic is linear, but the standard's QF_LIA has no div or mod.
(set-logic ALL)
; The heap is n, and a move that is impossible finds -1.
(declare-const n Int)
(declare-const groups Int)
";

struct Script<'a> {
    theorem: &'a Theorem,
    text: String,
}

fn too_large() -> Error {
    Error::limit("The script would be too large. Ask for fewer cases.")
}

pub(super) fn script(theorem: &Theorem) -> Result<String> {
    let Theorem { family, members, reason, .. } = theorem;
    if let Some(law) = &theorem.by_law {
        return Err(law.refusal(&theorem.source, "a script for a solver"));
    } else if let Some(case) = theorem.cases.get(theorem.proved.len()) {
        return Err(Error::invalid(format!(
            "The case {} of {family} is not proved by stretches, and a script for a solver cannot state it. Write a certificate instead.",
            case.condition
        )));
    }
    let scope = match reason {
        // A solver would print “unsat” for a script that states nothing.
        Some(reason) if theorem.cases.is_empty() => {
            return Err(Error::invalid(format!(
                "Nothing is proved about {family}, so there is no script for a solver to check. {reason}"
            )));
        }
        Some(reason) => format!(
            "PARTIAL: this script checks only the cases below, and says nothing of the family's other sets.\n; {reason}"
        ),
        None => format!("This script checks every set with {members}."),
    };
    let scope = scope.replace('≥', ">=").replace('≤', "<=");
    let mut script = Script {
        theorem,
        text: format!("; The subtraction game {family}\n; {scope}\n; {WRITTEN_BY}\n{HEAD}"),
    };
    script.family();
    for (case, number) in theorem.proved.iter().zip(1..) {
        script.case(case, number)?;
    }
    script.coverage();
    Ok(script.text)
}

fn number(value: i128) -> String {
    if value < 0 { format!("(- {})", -value) } else { value.to_string() }
}

/// `(operator item …)`, or `empty` with no items.
fn apply(operator: &str, items: impl IntoIterator<Item = String>, empty: &str) -> String {
    match &Vec::from_iter(items)[..] {
        [] => empty.to_owned(),
        [item] => item.clone(),
        items => format!("({operator} {})", items.join(" ")),
    }
}

/// The entry of `nimbers` at the place `i`, counted from `first`.
fn table(nimbers: &[u8], first: usize) -> String {
    let (low, high) = nimbers.split_at(nimbers.len() / 2);
    if nimbers.iter().all(|&nimber| nimber == high[0]) {
        return high[0].to_string();
    }
    let middle = first + low.len();
    format!("(ite (< i {middle}) {} {})", table(low, first), table(high, middle))
}

impl Script<'_> {
    fn line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "{line}");
    }

    /// Variables get a suffix, since `n` and `g` are taken.
    fn term(&self, form: AffineForm) -> String {
        let terms =
            form.terms.iter().zip(&self.theorem.source.names).filter(|(term, _)| **term != 0);
        let terms = terms.map(|(&term, name)| match term {
            1 => format!("{name}_"),
            _ => format!("(* {} {name}_)", number(term.into())),
        });
        let sum = apply("+", terms.chain((form.constant != 0).then(|| number(form.constant))), "0");
        if form.over == 1 { sum } else { format!("(div {sum} {})", form.over) }
    }

    fn condition(&self, regions: &[Region]) -> String {
        let region = |region: &Region| {
            let classes = region
                .classes()
                .iter()
                .zip(&self.theorem.source.names)
                .filter(|(class, _)| class.modulus > 1);
            let classes = classes.map(|(class, name)| {
                format!("(= (mod {name}_ {}) {})", class.modulus, class.remainder)
            });
            apply(
                "and",
                classes.chain(region.bounds().iter().map(|&bound| self.bound(bound))),
                "true",
            )
        };
        apply("or", regions.iter().map(region), "false")
    }

    fn bound(&self, bound: AffineForm) -> String {
        format!("(>= {} {})", self.term(bound - bound.constant), number(-bound.constant))
    }

    fn refute(&mut self, counterexample: impl std::fmt::Display) {
        self.line(format_args!("(push 1) (assert {counterexample}) (check-sat) (pop 1)"));
    }

    fn family(&mut self) {
        let family = &self.theorem.source;
        for name in &family.names {
            self.line(format_args!(
                "(declare-const {name}_ Int)\n(declare-const {name}_quotient Int)"
            ));
        }
        self.line("(define-fun larger ((x Int) (y Int)) Int (ite (> x y) x y))");
        let moves = family.moves.iter().map(|&take| self.term(take));
        let largest = moves.reduce(|x, y| format!("(larger {x} {y})")).unwrap_or_default();
        self.line(format_args!("(define-fun window () Int {largest})"));
        let count = family.moves.len();
        let options = || (1..=count).map(|index| format!("x{index}"));
        let parameters =
            Vec::from_iter(options().map(|option| format!("({option} Int)"))).join(" ");
        let absent = options().map(|option| format!("(distinct {option} v)"));
        let present = (0..count).map(|smaller| {
            let found = apply("or", options().map(|option| format!("(= {option} {smaller})")), "");
            format!("(=> (> v {smaller}) {found})")
        });
        let rule = apply(
            "and",
            [format!("(<= 0 v {count})")].into_iter().chain(absent).chain(present),
            "",
        );
        self.line(format_args!("(define-fun is-mex ((v Int) {parameters}) Bool\n  {rule})"));
    }

    fn case(&mut self, Proved { shape, clauses, .. }: &Proved, case: usize) -> Result<()> {
        let family = &self.theorem.source;
        self.line(format_args!(
            "\n; Case {case}: {}",
            Condition::new(clauses, &family.names).notation()
        ));
        self.line(format_args!(
            "(define-fun case{case} () Bool {})\n(push 1)",
            self.condition(clauses)
        ));
        self.line(format_args!("(define-fun preperiod () Int {})", self.term(shape.preperiod())));
        self.line(format_args!("(define-fun period () Int {})", self.term(shape.period())));
        for (Part { block, length }, index) in shape.parts().zip(1..) {
            self.line(format_args!("(define-fun block{index} ((i Int)) Int {})", table(block, 0)));
            self.line(format_args!("(define-fun length{index} () Int {})", self.term(*length)));
        }
        let mut classes = Vec::new();
        for clause in clauses {
            let sequence = unrolled(shape, clause, &family.moves).ok_or_else(too_large)?;
            let sizes = sequence
                .parts
                .iter()
                .filter(|part| !part.is_word())
                .map(|part| part.block.len() as u64);
            let cycle = sizes.fold(1, |cycle, size| cycle.lcm(&size).min(1 << 30)) as usize;
            let mut parts = vec![clause.clone()];
            for form in family.moves.iter().copied().chain(shape.parts().map(|part| part.length)) {
                let most = MOST_QUERIES_IN_CLAUSE / parts.len().max(1) / cycle;
                let split = parts
                    .iter()
                    .map(|part| part.split_by_remainder(part.simplest(form), cycle, most));
                parts = split.collect::<Option<Vec<_>>>().ok_or_else(too_large)?.concat();
                // On a wall, a part in which the form would be a fraction has no members.
                parts.retain(|part| part.remainder(part.simplest(form), cycle).is_some());
            }
            for part in &parts {
                self.class(shape, &sequence, part, cycle)
                    .filter(|()| self.text.len() <= MOST_BYTES)
                    .ok_or_else(too_large)?;
            }
            classes.extend(parts);
        }
        self.line("; Those classes hold every set of the case.");
        self.refute(format_args!("(and case{case} (not {}))", self.condition(&classes)));
        self.line("(pop 1)");
        Ok(())
    }

    /// Within `region`, each move and each length has one remainder on division by `cycle`.
    fn class(
        &mut self,
        shape: &Shape,
        sequence: &Unrolled,
        region: &Region,
        cycle: usize,
    ) -> Option<()> {
        let family = &self.theorem.source;
        let remainder = |form: AffineForm| region.remainder(region.simplest(form), cycle);
        self.line("(push 1)");
        for (class, name) in
            region.classes().iter().zip(&family.names).filter(|(class, _)| class.modulus > 1)
        {
            self.line(format_args!(
                "(assert (= {name}_ (+ (* {} {name}_quotient) {})))",
                class.modulus, class.remainder
            ));
        }
        let bounds = apply("and", region.bounds().iter().map(|&bound| self.bound(bound)), "true");
        self.line(format_args!("(assert {bounds})\n(define-fun end0 () Int 0)"));
        let (mut premises, mut nimber) = (Vec::new(), String::new());
        let mut has_remainder = |term: String, remainder: usize| {
            premises.extend((cycle > 1).then(|| format!("(= (mod {term} {cycle}) {remainder})")));
            remainder
        };
        let (before, count) = (shape.before.len(), shape.parts().count());
        for (index, part) in sequence.parts.iter().enumerate() {
            let (stretch, size) = (index + 1, part.block.len());
            let source = 1 + if index < count {
                index
            } else {
                before + (index - before) % (count - before)
            };
            let more = if shape.word().is_some() && index == before { " window" } else { "" };
            self.line(format_args!(
                "(define-fun end{stretch} () Int (+ end{index} length{source}{more}))"
            ));
            let place = match size {
                1 => "0".to_owned(),
                _ if part.is_word() => format!("(- h end{index})"),
                _ => format!(
                    "(mod (- r {}) {size})",
                    has_remainder(format!("end{index}"), remainder(sequence.ends[index])?)
                ),
            };
            _ = write!(nimber, "\n  (ite (< h end{stretch}) (block{source} {place})");
        }
        let mut shift = |form: AffineForm| Some(has_remainder(self.term(form), remainder(form)?));
        let shifts: Vec<usize> =
            family.moves.iter().map(|&take| shift(take)).collect::<Option<_>>()?;
        let (start, period) = (shift(shape.preperiod())?, shift(shape.period())?);
        let brackets = ")".repeat(sequence.parts.len());
        self.line(format_args!("; The nimber of the heap h, where r is h mod {cycle}."));
        self.line(format_args!(
            "(define-fun g ((h Int) (r Int)) Int (ite (< h 0) (- 1){nimber} (- 2){brackets}))"
        ));

        self.line("; The lengths add up, the remainders used here are right, and no earlier heap starts the period.");
        premises.extend((1..=count).map(|index| format!("(> length{index} 0)")));
        premises.push(format!("(= end{before} preperiod)"));
        premises.push(format!(
            "(= {} period)",
            apply("+", (before + 1..=count).map(|index| format!("length{index}")), "0")
        ));
        let (early, late) = ((start + cycle - 1) % cycle, (start + period + cycle - 1) % cycle);
        premises.push(format!(
            "(distinct (g (- preperiod 1) {early}) (g (+ preperiod period (- 1)) {late}))"
        ));
        self.refute(format_args!("(not {})", apply("and", premises, "true")));
        self.line(
            "; The mex rule holds to the end of the second window, and the two windows are equal.",
        );
        for r in 0..cycle {
            let options = family.moves.iter().zip(&shifts).map(|(&take, shift)| {
                format!("(g (- n {}) {})", self.term(take), (r + cycle - shift) % cycle)
            });
            let options = Vec::from_iter(options).join(" ");
            let heap = format!("(= n (+ (* {cycle} groups) {r}))");
            self.refute(format_args!("(and {heap} (<= 0 n) (< n (+ preperiod period window)) (not (is-mex (g n {r}) {options})))"));
            self.refute(format_args!("(and {heap} (<= preperiod n) (< n (+ preperiod window)) (distinct (g n {r}) (g (+ n period) {})))", (r + period) % cycle));
        }
        self.line("(pop 1)");
        Some(())
    }

    fn coverage(&mut self) {
        let cases = || (1..=self.theorem.cases.len()).map(|case| format!("case{case}"));
        let (count, any) = (
            apply("+", cases().map(|case| format!("(ite {case} 1 0)")), "0"),
            apply("or", cases(), "false"),
        );
        self.line("\n; No set is in two cases.");
        self.refute(format_args!("(> {count} 1)"));
        if self.theorem.reason.is_none() {
            self.line("; Every set is in a case.");
            self.refute(format_args!(
                "(and {} (not {any}))",
                self.condition(&self.theorem.source.domain)
            ));
        }
    }
}

/// Enough stretches to reach the end of the second window, for every member of `region`.
fn unrolled(shape: &Shape, region: &Region, moves: &[AffineForm]) -> Option<Unrolled> {
    let suffices = |copies: &usize| {
        shape.word().is_some()
            || moves.iter().all(|&take| region.implies(shape.period() * *copies as i64 - take))
    };
    let copies = (0..=3 * MOST_STRETCHES).find(suffices)?;
    // The script gives a word the length of the window. Here it need only stop being a word.
    Some(Unrolled::new(
        shape,
        shape.before.len() + (1 + copies) * shape.repeating.len(),
        AffineForm::number(1),
    ))
}
