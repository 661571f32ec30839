//! A law's cases, credit and proof, in a family's own variables.

use bricks_syntax::Error;

use super::{Applied, AppliedCase, Credit};
use crate::family::AffineFamily;
use crate::linear::AffineForm;
use crate::wording::{self, Condition};

/// A sentence without its marks.
pub(crate) fn plain(marked: &str) -> String {
    wording::plain(marked).replace("\\ne", "≠").replace("\\lbrace ", "{").replace("\\rbrace", "}")
}

impl Applied {
    /// As in `c mod (a+b)`.
    fn remainder_written(&self, names: &[char]) -> String {
        let sides = self.remainder.iter().flatten().map(|side| match side.written(names) {
            text if text.contains(['+', '-', '*', '/']) => format!("({text})"),
            text => text,
        });
        Vec::from_iter(sides).join(" mod ")
    }

    /// The formulas of the period and the preperiod.
    pub fn figures(&self, case: &AppliedCase, names: &[char]) -> [String; 2] {
        let mut preperiod = case.preperiod.written(names);
        if case.less_remainder {
            preperiod += &format!("-({})", self.remainder_written(names));
        }
        [case.period.written(names), preperiod]
    }

    /// The condition, as the lab reads it.
    pub fn notation(&self, case: &AppliedCase, family: &AffineFamily) -> String {
        let (names, remainder) = (&family.names, self.remainder_written(&family.names));
        let compared = |(sign, side): &(&str, AffineForm)| {
            format!("{remainder} {sign} {}", side.written(names))
        };
        let choices =
            case.when.iter().map(|all| Vec::from_iter(all.iter().map(compared)).join(" and "));
        let both = [
            Vec::from_iter(choices).join(" or "),
            Condition::new(&family.domain, names).notation(),
        ];
        let bracketed =
            |text: String| if text.contains(" or ") { format!("({text})") } else { text };
        Vec::from_iter(both.into_iter().filter(|text| !text.is_empty()).map(bracketed))
            .join(" and ")
    }

    /// The condition in words, with its formulas marked.
    pub fn words(&self, case: &AppliedCase, family: &AffineFamily) -> String {
        let names = &family.names;
        let remainder = self.remainder_written(names).replace(" mod ", " \\bmod ");
        let marked =
            |sign: &str| sign.replace(">=", "\\ge").replace("<=", "\\le").replace("!=", "\\ne");
        let choice = |comparisons: &Vec<(&str, AffineForm)>| match comparisons[..] {
            [(sign, side)] => format!("${remainder} {} {}$", marked(sign), side.written(names)),
            [(lower, least), (upper, most)] => {
                let [lower, upper] = [&lower.replace('>', "<"), upper].map(marked);
                let [least, most] = [least, most].map(|side| side.written(names));
                format!("${least} {lower} {remainder} {upper} {most}$")
            }
            _ => Condition::new(&family.domain, names).shortened().words(),
        };
        Vec::from_iter(case.when.iter().map(choice)).join(" or ")
    }

    /// For each case its condition, period and preperiod, with their formulas marked.
    pub fn stated(&self, family: &AffineFamily) -> impl Iterator<Item = [String; 3]> {
        self.cases.iter().map(move |case| {
            let [period, preperiod] = self.figures(case, &family.names);
            [self.words(case, family), period, preperiod.replace(" mod ", " \\bmod ")]
        })
    }

    /// The steps of the proof, with their formulas marked. There are none if it is only cited.
    pub fn proof(&self, names: &[char]) -> Vec<String> {
        let set = format!("$\\lbrace {}\\rbrace$", self.smaller_set.trim_matches(['{', '}']));
        let filled = |(index, piece): (usize, &str)| match index % 2 {
            0 => piece.replace("SET", &set),
            _ => format!("${}$", self.form(piece).written(names)),
        };
        let sentences = self.statement.proof.iter().map(|[.., sentence]| sentence);
        sentences.map(|text| text.split(['<', '>']).enumerate().map(filled).collect()).collect()
    }

    pub fn credit(&self) -> Credit {
        let (name, source) = (self.statement.law.name, self.statement.law.source);
        let is_cited = self.statement.proof.is_empty();
        let standing = match is_cited {
            true => {
                "The proof is only cited: Bricks has not checked it, though its tests compare the law with computed nimbers."
            }
            false => "Its proof is a short argument in words, which no program checks.",
        };
        let sentence = format!("This is a known law: {name} ({source}). {standing}");
        Credit { name, source, is_cited, sentence }
    }

    /// Why `format`, such as “a certificate”, cannot be written.
    pub fn refusal(&self, family: &AffineFamily, format: &str) -> Error {
        Error::invalid(format!(
            "{} follows from a known law, “{}”, and {format} cannot state that law or its proof. Write the theorem as LaTeX or Markdown.",
            family.set(),
            self.statement.law.name
        ))
    }
}
