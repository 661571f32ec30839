//! A theorem, as its readers get it.

use bricks_syntax::grouped;
use serde::Serialize;

use crate::family::AffineFamily;
use crate::known::{Applied, Credit};
use crate::linear::{Region, Size};
use crate::loops::certificate::CertifiedCase;
use crate::loops::{LoopCase, LoopFindings};
use crate::search::{Agreement, Findings, Gap, MOST_STRETCHES, Proved};
use crate::whole::Whole;
use crate::wording::{Condition, plain, sequence};

/// How much of a family the cases cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ProofStatus"))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Every member.
    Proved,
    /// Some members.
    Partial,
    /// None.
    Unknown,
}

/// What is proved about a family.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "FamilyTheorem"))]
pub struct Theorem {
    /// How much the cases cover.
    #[cfg_attr(feature = "typescript", tsify(type = "ProofStatus"))]
    pub status: Status,
    /// What is left and why, unless all is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub reason: Option<String>,
    /// The sentence of the reason that gives examples, where what is left is too much to name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub left_out: Option<String>,
    /// For a partial theorem: which formulas occur, and what is conjectured of the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub summary: Option<String>,
    /// The known law that gives the cases, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "TheoremCredit"))]
    pub credit: Option<Credit>,
    #[serde(skip)]
    pub(crate) by_law: Option<Applied>,
    /// No member is in two. Those with the most members come first.
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremCase[]"))]
    pub cases: Vec<Case>,
    /// The moves, between braces.
    pub family: String,
    /// Which values are members, in words.
    pub members: String,
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremVariable[]"))]
    pub variables: Vec<Variable>,
    /// With one variable or a known law: the period and preperiod alone, which several cases may share.
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremLaw[]"))]
    pub laws: Vec<Law>,
    #[serde(skip)]
    pub(crate) source: AffineFamily,
    #[serde(skip)]
    pub(crate) proved: Vec<Proved>,
    #[serde(skip)]
    pub(crate) agreements: Vec<Agreement>,
    /// The cases that come after those of `proved`, and what proves them.
    #[serde(skip)]
    pub(crate) looped: Vec<LoopCase>,
    #[serde(skip)]
    pub(crate) certified: Vec<CertifiedCase>,
    /// The reason, with its formulas marked.
    #[serde(skip)]
    pub(crate) remark: Option<String>,
}

/// Members that share one sequence. Each formula is in the notation of claims.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremCase"))]
pub struct Case {
    /// The condition on the variables.
    pub when: String,
    /// The least preperiod.
    pub preperiod: String,
    /// The least period.
    pub period: String,
    /// The nimbers from heap 0 to the end of the first period. A case that loops or a law prove has none.
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremStretch[]"))]
    pub stretches: Vec<Stretch>,
    /// How many of the stretches come before the period.
    pub repeats_from: usize,
    /// The condition in words.
    pub condition: String,
    /// The stretches as text, with the period in square brackets.
    pub sequence: String,
    /// One member, as `at` takes it.
    pub example: String,
    /// Roughly its share of the members, as the moves grow without bound.
    pub share: f64,
}

/// A block of nimbers that repeats over a length, and may end in mid-block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremStretch"))]
pub struct Stretch {
    /// The nimbers from its first heap on.
    pub block: Vec<u8>,
    /// How many heaps it has, which is at least one.
    pub length: String,
}

/// A variable, and the range of its values among the members.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremVariable"))]
pub struct Variable {
    name: char,
    least: Whole,
    #[cfg_attr(feature = "typescript", tsify(type = "Whole | null"))]
    most: Option<Whole>,
}

/// Members that share the formulas of their period and preperiod.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremLaw"))]
#[allow(missing_docs, reason = "as in a case")]
pub struct Law {
    pub when: String,
    pub condition: String,
    pub preperiod: String,
    pub period: String,
}

impl Case {
    pub(crate) fn new(family: &AffineFamily, proved: &Proved) -> Self {
        let Proved { shape, clauses, example, .. } = proved;
        let (names, condition) = (&family.names, Condition::new(clauses, &family.names));
        let stretches = shape
            .parts()
            .map(|part| Stretch { block: part.block.clone(), length: part.length.written(names) });
        Self {
            when: condition.notation(),
            preperiod: shape.preperiod().written(names),
            period: shape.period().written(names),
            stretches: stretches.collect(),
            repeats_from: shape.before.len(),
            condition: plain(&condition.words()),
            sequence: plain(&sequence(shape, clauses, names)),
            example: family.name_of(example),
            share: share_of(family, clauses),
        }
    }

    fn by_loops(family: &AffineFamily, case: &LoopCase, certified: &[CertifiedCase]) -> Self {
        // The example has loops to step through, if any member has.
        let looped =
            certified.iter().filter(|own| own.proof.is_some()).map(|own| own.members.first);
        let looped = looped.filter(|&first| case.members.iter().any(|all| all.contains(first)));
        let (name, clauses) = (family.names[0], case.clauses());
        let condition = Condition::new(&clauses, &family.names);
        Self {
            when: condition.notation(),
            preperiod: case.cycle.preperiod.written(name),
            period: case.cycle.period.written(name),
            stretches: Vec::new(),
            repeats_from: 0,
            condition: plain(&condition.words()),
            sequence: String::new(),
            example: format!("{name}={}", looped.min().unwrap_or(case.members[0].first)),
            share: share_of(family, &clauses),
        }
    }
}

fn share_of(family: &AffineFamily, clauses: &[Region]) -> f64 {
    let sizes = |regions: &[Region]| -> Vec<Size> {
        regions.iter().flat_map(|region| region.sizes(&family.moves)).collect()
    };
    let whole = sizes(&family.domain);
    let share: f64 = sizes(clauses).iter().map(|size| size.share_of(&whole)).sum();
    (share * 1e9).round() / 1e9
}

impl Theorem {
    pub(crate) fn new(
        source: AffineFamily,
        Findings { cases: proved, agreements, gaps, left_out }: Findings,
        loops: LoopFindings,
    ) -> Self {
        let names = &source.names;
        let looped = loops.grouped();
        let by_loops = Vec::from_iter(
            looped.iter().map(|case| Case::by_loops(&source, case, &loops.certified)),
        );
        let cases = proved.iter().map(|case| Case::new(&source, case)).chain(by_loops.clone());
        let cases: Vec<Case> = cases.collect();
        let loop_law = |Case { when, condition, preperiod, period, .. }| Law {
            when,
            condition,
            preperiod,
            period,
        };
        let law = |Agreement { preperiod, period, clauses }: &Agreement| {
            let condition = Condition::new(clauses, names);
            let [preperiod, period] = [preperiod, period].map(|form| form.written(names));
            Law {
                when: condition.notation(),
                condition: plain(&condition.words()),
                preperiod,
                period,
            }
        };
        let variable = |(index, &name): (usize, &char)| {
            let ends = || source.domain.iter().map(|region| region.extent(index));
            let is_bounded = source.domain.iter().all(|region| region.is_bounded_in(index));
            let most = ends().map(|ends| ends.1).max().filter(|_| is_bounded).map(Whole);
            Variable { name, least: Whole(ends().map(|ends| ends.0).min().unwrap_or(0)), most }
        };
        let mut sentences = explain_all(&gaps, names);
        let share: f64 = cases.iter().map(|case| case.share).sum();
        let is_unbounded = !source.domain.iter().all(|region| region.is_bounded());
        if !gaps.is_empty() && share >= 0.001 && is_unbounded {
            let percent = (share * 1_000.0 + 1e-3).floor().min(999.0) / 10.0;
            sentences.insert(0, format!("Proved for about {percent}% of these sets."));
        }
        let examples = left_out.chunks(1).map(|region| Condition::new(region, names).words());
        let left_out = (!left_out.is_empty()).then(|| {
            format!(
                "Not covered, among others: the sets with {}.",
                Vec::from_iter(examples).join("; with ")
            )
        });
        sentences.extend(left_out.clone());
        let remark = (!gaps.is_empty()).then(|| sentences.join(" "));
        Self {
            status: match (&remark, cases.len()) {
                (None, _) => Status::Proved,
                (_, 0) => Status::Unknown,
                _ => Status::Partial,
            },
            reason: remark.as_deref().map(plain),
            left_out: left_out.as_deref().map(plain),
            cases,
            summary: None,
            credit: None,
            by_law: None,
            family: source.set(),
            members: source.members(),
            variables: names.iter().enumerate().map(variable).collect(),
            laws: agreements.iter().map(law).chain(by_loops.into_iter().map(loop_law)).collect(),
            source,
            proved,
            agreements,
            looped,
            certified: loops.certified,
            remark,
        }
    }
}

/// A sentence for each gap, with its formulas marked.
pub(crate) fn explain_all(gaps: &[(Gap, Vec<Region>)], names: &[char]) -> Vec<String> {
    let words = |members: &[Region]| {
        (!members.is_empty()).then(|| Condition::new(members, names).shortened().words())
    };
    gaps.iter().map(|(gap, members)| explain(*gap, words(members))).collect()
}

pub(crate) fn explain(gap: Gap, members: Option<String>) -> String {
    let cause = match gap {
        Gap::Endless => &format!(
            "Bricks tried one such set, and found no period within {} stretches or the work allowed. This happens when larger moves bring ever more stretches.",
            grouped(MOST_STRETCHES as u64)
        ),
        Gap::NoArgument => {
            "Bricks solved one such set, but its proof did not carry over to the others."
        }
        Gap::TooLong => "The nimbers take too long to repeat for Bricks to write them out.",
        Gap::TooManyRuns => {
            "Bricks tried one such set, and found no short block that its nimbers repeat."
        }
        Gap::NoLoops => {
            "Bricks tried one such set, and its nimbers did not repeat within the work allowed."
        }
        Gap::LoopsOfOne => {
            "Bricks found the period of one such set, but no formula for the others."
        }
        Gap::TooManyRemainders(period) => &format!(
            "The fixed moves alone have period {}, so the cases would go by that many remainders. Bricks tries at most {}.",
            grouped(period),
            grouped(crate::search::MOST_CLASSES as u64)
        ),
        Gap::Budget => "The search reached its limit on work before it came to them.",
        Gap::Stopped => "The search was stopped before it came to them.",
        Gap::CaseLimit => return "The search stopped at its limit on cases.".to_owned(),
        Gap::OneMember => {
            return format!("Only the case of {} was asked for.", members.unwrap_or_default());
        }
    };
    match members {
        Some(members) => format!("Not proved for the sets with {members}. {cause}"),
        None => format!("Not proved for some sets. {cause}"),
    }
}
