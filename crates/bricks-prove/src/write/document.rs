//! A theorem for a terminal, and with its proof for a paper.

use bricks_kernel::Cycle;
use bricks_syntax::grouped;

use super::table::{self, Grid};
use super::{WRITTEN_BY, tell};
use crate::linear::{AffineForm, Region};
use crate::loops::certificate::CertifiedCase;
use crate::loops::telling::passages;
use crate::proof::Piece;
use crate::search::Proved;
use crate::theorem::{Status, Theorem};
use crate::wording::{Condition, digits, listed, plain, powers, sequence};

const READING: &str = "A sequence lists the nimbers from heap $0$, and the part in square brackets repeats for ever. A power says how many times a block is repeated, so $(01)^{3}$ is $010101$. If the power is a fraction, the last copy is cut short.";
const METHOD: &str = "The nimber of a heap is the mex of the nimbers that its moves reach: the first of $0, 1, 2, \\dots$ that is not among them. So by induction, the stated sequence is right if every heap in it obeys that rule. We cut the sequence into stretches, in each of which one block repeats. Each table below has a column for each heap and a row for each move, with the mex beneath. A dash is a move that is too large. While every move lands in a repeating block, the columns repeat too, so one group of heaps stands for all, however long the stretch is. For small moves, a range of heaps may be empty.";
const LOOPS: &str = "The cases with no stated sequence are proved by computer. The last nimbers form a few runs, whose lengths are linear formulas. A loop is some steps of the mex rule after which the same runs stand again, with lengths that differ by constants; induction carries it through all its rounds. The loops end in two equal windows, which give the period. Small values are computed heap by heap. Below is an outline, for one class of remainders in each case. The whole proof is the certificate that Bricks writes for this family, which its verifier checks.";
const LEFT_OUT: &str = "What this leaves out";

/// What both formats are made of.
enum Block {
    Paragraph(String),
    /// A paragraph that starts with a name in bold.
    Named(String, String),
    Bullets(Vec<String>),
    Numbered(Vec<String>),
    Table(Grid),
}

/// How to read a nimber of two digits, with a space before it, if the theorem has one.
fn key_to_tens(theorem: &Theorem) -> String {
    let mut stretches = theorem.cases.iter().flat_map(|case| &case.stretches);
    match stretches.any(|stretch| stretch.block.iter().any(|&nimber| nimber > 9)) {
        true => format!(
            " Each digit is one nimber, but ${}$ is the nimber ten, and so on.",
            digits(&[10])
        ),
        false => String::new(),
    }
}

pub(super) fn text(theorem: &Theorem) -> String {
    const LONGEST_SEQUENCE: usize = 240;
    let Theorem { family, members, cases, laws, .. } = theorem;
    let summary = theorem.summary.as_ref().map(|text| format!("{text}\n")).unwrap_or_default();
    let mut lines = vec![match (&theorem.reason, cases.len()) {
        (None, _) => format!("{family}: proved whenever {members}"),
        (Some(reason), 0) => format!("{family}: unknown\n{reason}"),
        (Some(reason), _) => format!("{family}: proved in part\n{summary}{reason}"),
    }];
    if !laws.is_empty() {
        let rows = laws.iter().map(|law| [&law.period[..], &law.preperiod, &law.condition]);
        let rows = Vec::from_iter([["period", "preperiod", "when"]].into_iter().chain(rows));
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let (first, second) = (width(0), width(1));
        lines.push(String::new());
        lines.extend(rows.iter().map(|[period, preperiod, when]| {
            format!("{period:first$}  {preperiod:second$}  {when}")
        }));
    }
    lines.extend(theorem.credit.as_ref().map(|credit| format!("\n{}", credit.sentence)));
    let cases = &cases[..theorem.proved.len()];
    if !cases.is_empty() {
        lines.push(
            "\nThe nimbers from heap 0, where the part in square brackets repeats:".to_owned(),
        );
    }
    for case in cases {
        let sequence = match case.sequence.char_indices().nth(LONGEST_SEQUENCE) {
            Some((cut, _)) => format!("{}… (--json has it all)", &case.sequence[..cut]),
            None => case.sequence.clone(),
        };
        lines.push(format!(
            "{}: period {}, preperiod {}\n  {sequence}",
            case.condition, case.period, case.preperiod
        ));
    }
    lines.extend(plain(&key_to_tens(theorem)).strip_prefix(' ').map(str::to_owned));
    if theorem.certified.iter().any(|case| case.proof.is_some()) {
        lines.push("\nWhere the nimbers are not listed, they drift in loops. --format markdown outlines that proof, and --format certificate writes all of it.".to_owned());
    }
    lines.join("\n") + "\n"
}

fn stated(period: &str, preperiod: &str) -> String {
    format!("the least period is ${period}$ and the least preperiod is ${preperiod}$")
}

/// The condition, period and preperiod of each law, with the formulas of the condition marked.
fn laws(theorem: &Theorem) -> impl Iterator<Item = [String; 3]> {
    let names = &theorem.source.names;
    let words = |regions: &[Region]| Condition::new(regions, names).words();
    let agreed = theorem.agreements.iter().map(move |law| {
        [words(&law.clauses), law.period.written(names), law.preperiod.written(names)]
    });
    let by_loops = theorem.looped.iter().map(move |case| {
        let Cycle { preperiod, period } =
            case.cycle.clone().map(|formula| formula.written(names[0]));
        [words(&case.clauses()), period, preperiod]
    });
    agreed.chain(by_loops).chain(theorem.by_law.iter().flat_map(|law| law.stated(&theorem.source)))
}

/// The periods and preperiods alone, as a table in Markdown.
pub(super) fn overview(theorem: &Theorem) -> String {
    const MOST_ROWS: usize = 100;
    let names = &theorem.source.names;
    let words = |regions: &[Region]| Condition::new(regions, names).words();
    let set = format!("$\\lbrace {}\\rbrace$", theorem.family.trim_matches(['{', '}']));
    let mut body = vec![match theorem.status {
        Status::Proved => format!("{set}: **proved** whenever {}", words(&theorem.source.domain)),
        Status::Partial => format!("{set}: **proved in part**"),
        Status::Unknown => format!("{set}: **unknown**"),
    }];
    let cases = theorem.proved.iter().filter(|_| theorem.agreements.is_empty()).map(|case| {
        let [period, preperiod] = [case.shape.period(), case.shape.preperiod()];
        [words(&case.clauses), period.written(names), preperiod.written(names)]
    });
    let mut rows = cases
        .chain(laws(theorem))
        .map(|[when, period, preperiod]| format!("\n| ${period}$ | ${preperiod}$ | {when} |"));
    let shown = String::from_iter(rows.by_ref().take(MOST_ROWS));
    if !shown.is_empty() {
        body.push(format!("| period | preperiod | when |\n|:--|:--|:--|{shown}"));
    }
    if let more @ 1.. = rows.count() {
        body.push(format!("The table leaves out {} more.", grouped(more as u64)));
    }
    body.extend(theorem.credit.as_ref().map(|credit| credit.sentence.clone()));
    body.extend(theorem.summary.iter().chain(&theorem.remark).cloned());
    body.join("\n\n") + "\n"
}

fn statement(theorem: &Theorem) -> Vec<Block> {
    let (names, set) = (&theorem.source.names, theorem.family.trim_matches(['{', '}']));
    let words = |regions: &[Region]| Condition::new(regions, names).words();
    let figures = |period: AffineForm, preperiod: AffineForm| {
        stated(&period.written(names), &preperiod.written(names))
    };
    let mut blocks = vec![Block::Paragraph(format!(
        "In the subtraction game $\\lbrace {set}\\rbrace$ a move takes one of these numbers from a heap, and whoever cannot move loses. Let {}.",
        words(&theorem.source.domain)
    ))];
    if !theorem.laws.is_empty() {
        let laws = laws(theorem).map(|[when, period, preperiod]| {
            format!("If {when}, then {}.", stated(&period, &preperiod))
        });
        blocks.push(Block::Bullets(laws.collect()));
    }
    blocks.extend(theorem.credit.as_ref().map(|credit| Block::Paragraph(credit.sentence.clone())));
    if theorem.proved.is_empty() {
        return blocks;
    }
    blocks.push(Block::Paragraph(format!(
        "The nimbers are as follows. {READING}{}",
        key_to_tens(theorem)
    )));
    let cases = theorem.proved.iter().map(|Proved { shape, clauses, .. }| {
        let figures = match theorem.agreements.is_empty() {
            true => format!("{}, and ", figures(shape.period(), shape.preperiod())),
            false => String::new(),
        };
        format!(
            "If {}, then {figures}the sequence is {}.",
            words(clauses),
            sequence(shape, clauses, names)
        )
    });
    blocks.push(Block::Numbered(cases.collect()));
    blocks
}

fn proof(theorem: &Theorem) -> Vec<Block> {
    let names = &theorem.source.names;
    let mut blocks =
        Vec::from_iter((!theorem.proved.is_empty()).then(|| Block::Paragraph(METHOD.to_owned())));
    for (Proved { shape, pieces, .. }, number) in theorem.proved.iter().zip(1..) {
        let (mut calculated, mut parts) = (Vec::new(), Vec::new());
        for Piece { region, argument } in pieces {
            let regions = std::slice::from_ref(region);
            let condition = Condition::new(regions, names).words();
            let Some(argument) = argument else {
                calculated.push(condition);
                continue;
            };
            let (unrolled, told) = tell(&theorem.source, shape, region, argument);
            let stretches = unrolled.parts.iter().zip(&unrolled.ends).zip(1..).map(
                |((part, start), number)| {
                    format!(
                        "Stretch {number} starts at heap ${}$, and is ${}$.",
                        start.written(names),
                        powers(std::slice::from_ref(part), regions, names)
                    )
                },
            );
            let mut steps = vec![Block::Bullets(stretches.collect())];
            for (step, number) in told.into_iter().zip(1..) {
                steps.push(Block::Named(format!("Step {number}."), step.sentence));
                steps.extend(
                    step.table.iter().flat_map(|table| table.grids(names)).map(Block::Table),
                );
            }
            let lead = format!("Let {condition}. The stated sequence starts with these stretches.");
            parts.push((lead, steps));
        }
        if !calculated.is_empty() {
            let text = format!(
                "For {}, compute the nimbers heap by heap until as many nimbers in a row as the largest move appear a second time.",
                listed(&calculated, "and")
            );
            parts.push((text, Vec::new()));
        }
        let count = parts.len();
        for ((lead, steps), part) in parts.into_iter().zip(1..) {
            let which = if count > 1 { format!(", part {part} of {count}") } else { String::new() };
            blocks.push(Block::Named(format!("Case {number}{which}."), lead));
            blocks.extend(steps);
        }
    }
    blocks.extend(proof_by_loops(theorem));
    if let Some((law, credit)) = theorem.by_law.as_ref().zip(theorem.credit.as_ref()) {
        blocks.push(match credit.is_cited {
            true => Block::Paragraph(format!("See {}.", credit.source)),
            false => Block::Numbered(law.proof(names)),
        });
    }
    blocks
}

/// An outline of the first class of each case. The certificate has every step of them all.
fn proof_by_loops(theorem: &Theorem) -> Vec<Block> {
    let names = &theorem.source.names;
    let mut blocks =
        Vec::from_iter((!theorem.looped.is_empty()).then(|| Block::Paragraph(LOOPS.to_owned())));
    for case in &theorem.looped {
        let is_own = |own: &&CertifiedCase| {
            case.members.iter().any(|values| values.contains(own.members.first))
        };
        let Some(first) = theorem.certified.iter().filter(is_own).find(|own| own.proof.is_some())
        else {
            continue;
        };
        let words = Condition::new(&[first.members.region()], names).words();
        blocks.push(Block::Named(
            "Loops.".to_owned(),
            format!("Let {words}. From heap $0$ the nimbers go as follows."),
        ));
        blocks.push(Block::Numbered(
            passages(first).iter().map(|passage| passage.sentence(names[0])).collect(),
        ));
    }
    blocks
}

pub(super) fn markdown(theorem: &Theorem, has_proof: bool) -> String {
    let written = |blocks: Vec<Block>| {
        blocks.into_iter().map(|block| match block {
            Block::Paragraph(text) => text,
            Block::Named(name, text) => format!("**{name}** {text}"),
            Block::Bullets(items) => format!("- {}", items.join("\n- ")),
            Block::Numbered(items) => Vec::from_iter(
                items.iter().zip(1..).map(|(item, number)| format!("{number}. {item}")),
            )
            .join("\n"),
            Block::Table(grid) => table::markdown(&grid),
        })
    };
    let mut body =
        vec![format!("# The subtraction game {}", theorem.family), WRITTEN_BY.to_owned()];
    if !theorem.cases.is_empty() {
        body.extend(["## Theorem".to_owned()].into_iter().chain(written(statement(theorem))));
        if has_proof {
            body.extend(["## Proof".to_owned()].into_iter().chain(written(proof(theorem))));
        }
    }
    body.extend(theorem.remark.as_ref().map(|remark| format!("## {LEFT_OUT}\n\n{remark}")));
    // Markdown would take a backslash before a semicolon as its own.
    body.join("\n\n").replace("\\allowbreak ", "").replace("\\;", "\\ ") + "\n"
}

pub(super) fn latex(theorem: &Theorem, has_proof: bool) -> String {
    let environment =
        |name: &str, body: String| format!("\\begin{{{name}}}\n{body}\n\\end{{{name}}}");
    let items = |items: Vec<String>| format!("\\item {}", items.join("\n\\item "));
    let written = |blocks: Vec<Block>| {
        let written = blocks.into_iter().map(|block| match block {
            Block::Paragraph(text) => text,
            Block::Named(name, text) => format!("\\medskip\\noindent\\textbf{{{name}}} {text}"),
            Block::Bullets(list) => environment("itemize", items(list)),
            Block::Numbered(list) => environment("enumerate", items(list)),
            Block::Table(grid) => table::latex(&grid),
        });
        Vec::from_iter(written).join("\n\n")
    };
    let mut body = Vec::new();
    if !theorem.cases.is_empty() {
        body.push(environment("theorem", written(statement(theorem))));
        body.extend(has_proof.then(|| environment("proof", written(proof(theorem)))));
    }
    let remark = theorem.remark.as_ref().map(|remark| remark.replace('%', "\\%"));
    body.extend(remark.map(|remark| format!("\\noindent\\emph{{{LEFT_OUT}.}} {remark}")));
    body.push(format!("\\noindent{{\\footnotesize {WRITTEN_BY}}}"));
    format!(
        "\\documentclass{{article}}\n\\usepackage{{amsmath,amsthm}}\n\\newtheorem{{theorem}}{{Theorem}}\n{}\n",
        environment("document", environment("sloppypar", body.join("\n\n")))
    )
}
