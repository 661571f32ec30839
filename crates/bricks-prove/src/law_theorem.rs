//! A known law, stated as a theorem about one family.

use crate::family::AffineFamily;
use crate::known::{Applied, plain};
use crate::linear::{Point, Region};
use crate::loops::LoopFindings;
use crate::search::{Findings, Gap};
use crate::theorem::{Case, Law, Status, Theorem};

impl Applied {
    /// The law as a theorem about the family: only the case of `at`, or else at most `max_cases`.
    pub fn theorem(
        mut self,
        family: &AffineFamily,
        at: Option<Point>,
        max_cases: usize,
    ) -> Theorem {
        let (count, mut gaps) = (self.cases.len(), Vec::new());
        if let Some(member) = at.filter(|_| count > 1) {
            self.cases = Vec::from_iter(self.case_at(&member).map(|own| self.cases[own].clone()));
            gaps.push((Gap::OneMember, vec![Region::only(&member, family.names.len())]));
        } else if count > max_cases {
            self.cases.truncate(max_cases);
            gaps.push((Gap::CaseLimit, Vec::new()));
        }
        let (examples, shares) = (self.examples(family), self.shares(family));
        let stated = self.cases.iter().zip(examples).zip(shares).map(|((case, example), share)| {
            let [period, preperiod] = self.figures(case, &family.names);
            Case {
                when: self.notation(case, family),
                preperiod,
                period,
                stretches: Vec::new(),
                repeats_from: 0,
                condition: plain(&self.words(case, family)),
                sequence: String::new(),
                example: at.or(example).map(|member| family.name_of(&member)).unwrap_or_default(),
                share,
            }
        });
        let cases = Vec::from_iter(stated);
        let laws =
            cases.iter().cloned().map(|Case { when, condition, preperiod, period, .. }| Law {
                when,
                condition,
                preperiod,
                period,
            });
        let status = if gaps.is_empty() { Status::Proved } else { Status::Partial };
        let findings = Findings { gaps, ..Findings::default() };
        Theorem {
            status,
            laws: laws.collect(),
            cases,
            credit: Some(self.credit()),
            by_law: Some(self),
            ..Theorem::new(family.clone(), findings, LoopFindings::default())
        }
    }
}
