//! One member of a theorem, with each formula beside its value: all that a page needs to draw it.

use std::borrow::Cow;

use bricks_syntax::{Error, Result};
use serde::Serialize;

use crate::linear::{AffineForm, Point, Region};
use crate::proof::{Piece, Shape};
use crate::search::{self, Gap, Proved, Unrolled};
use crate::theorem::{Case, Theorem, explain};
use crate::whole::Whole;
use crate::wording::{Condition, plain};
use crate::write::{self, Kind, Table, Told};

/// A page draws no more columns of a step's table. The written proof has them all.
const MOST_COLUMNS: usize = 96;

/// A heap or a length.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Amount {
    /// For the whole case.
    pub formula: String,
    /// For this member.
    pub value: Whole,
}

/// A member, its sequence and its proof.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MemberProof {
    /// The member, as in `c=7`.
    pub at: String,
    /// Its moves, in the order written.
    pub moves: Vec<Amount>,
    /// The place of its case in the theorem. With none, the case was proved for this member.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub index: Option<usize>,
    /// Its case.
    #[cfg_attr(feature = "typescript", tsify(type = "TheoremCase"))]
    pub case: Case,
    /// The least preperiod.
    pub preperiod: Amount,
    /// The least period.
    pub period: Amount,
    /// One for each variable.
    #[cfg_attr(feature = "typescript", tsify(type = "MemberSlider[]"))]
    pub sliders: Vec<Slider>,
    /// The stretches of its case, and then as many repeated ones as the proof needs.
    /// Sentences number them from 1.
    pub stretches: Vec<MemberStretch>,
    /// The members for which these very steps hold, in words.
    pub scope: String,
    /// The proof. It is empty for a lone member with too long a sequence, which was checked heap by heap.
    pub steps: Vec<ProofStep>,
}

/// The values that one variable may take, with the others fixed, and stay in the case.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "MemberSlider"))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Slider {
    pub name: char,
    pub value: Whole,
    pub least: Whole,
    #[cfg_attr(feature = "typescript", tsify(type = "Whole | null"))]
    pub most: Option<Whole>,
    pub step: i64,
}

impl Slider {
    /// One for each variable.
    pub(crate) fn within(clause: &Region, point: &Point, names: &[char]) -> Vec<Self> {
        let slider = |(variable, &name): (usize, &char)| {
            let ((least, most), value) =
                (clause.range_through(point, variable), point[variable].into());
            let (least, step) = (Whole(least.unwrap_or(value)), clause.classes()[variable].modulus);
            Slider { name, value: Whole(value), least, most: most.map(Whole), step }
        };
        names.iter().enumerate().map(slider).collect()
    }
}

/// A stretch of a member.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MemberStretch {
    /// The nimbers from its first heap on.
    pub block: Vec<u8>,
    /// Its first heap.
    pub start: Amount,
    /// How many heaps it has.
    pub length: Amount,
    /// Where it lies.
    #[cfg_attr(feature = "typescript", tsify(type = "\"preperiod\" | \"period\" | \"repeat\""))]
    pub part: &'static str,
}

/// One sentence of a proof, and what to point at meanwhile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProofStep {
    /// Steps of the mex rule come first, and then one of each other kind.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "\"mex\" | \"windows\" | \"preperiod\" | \"period\"")
    )]
    pub kind: Kind,
    /// Ranges of heaps, each from its first to just past its last. A step of the mex rule has one.
    pub heaps: Vec<[Amount; 2]>,
    /// For a step of the mex rule, the place of its stretch.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub stretch: Option<usize>,
    /// For a step of the mex rule, one for each move.
    pub landings: Vec<Landing>,
    /// Plain text.
    pub sentence: String,
    /// For a step of the mex rule.
    #[cfg_attr(feature = "typescript", tsify(type = "StepTable | null"))]
    pub table: Option<StepTable>,
}

/// What the moves reach from the first heaps of a step, and the mex of each.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepTable {
    /// The first columns.
    pub columns: Vec<StepColumn>,
    /// How many columns it has in all.
    pub width: usize,
    /// Whether the columns come again and again, to the end of the step.
    pub repeats: bool,
    /// The last heap of the step.
    pub last: Amount,
    /// For each move, the stretches that it reaches, in words.
    pub lands_in: Vec<String>,
}

/// One heap of a step's table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepColumn {
    /// The heap.
    pub heap: Amount,
    /// For each move, the nimbers that it may reach. `None` is a move that is too large.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | null)[][]"))]
    pub reached: Vec<Vec<Option<u8>>>,
    /// Its nimber.
    pub mex: u8,
}

/// Where one move leads from the heaps of a step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Landing {
    /// The heaps that it reaches, to just past the last. Those below 0 stand for no move.
    pub heaps: [Amount; 2],
    /// The places of the stretches that it reaches for this member.
    pub stretches: Vec<usize>,
}

impl Theorem {
    /// The member `at`, as in `c=7`, with its case and its proof.
    pub fn member(&self, at: &str) -> Result<MemberProof> {
        let (family, names) = (&self.source, &self.source.names);
        let point = family.member(at)?;
        if !family.runs.is_empty() {
            return Err(crate::runs::needs_fixed_number());
        }
        let holds = |clause: &&Region| clause.contains(&point);
        let index =
            self.proved.iter().position(|case| case.clauses.iter().any(|clause| holds(&clause)));
        let proved = match index {
            Some(index) => Cow::Borrowed(&self.proved[index]),
            None => Cow::Owned(search::case_at(family, &point).ok_or_else(|| {
                Error::limit(explain(Gap::Endless, Some(family.name_of(&point))))
            })?),
        };
        let amount = |form: AffineForm| Amount {
            formula: form.written(names),
            value: Whole(form.at(&point)),
        };
        let clause = proved.clauses.iter().find(holds).unwrap_or(&proved.clauses[0]);

        let (shape, Piece { region, argument }) = self.argued(&proved, &point);
        let (sequence, told) = match &argument {
            Some(argument) => write::tell(family, &shape, &region, argument),
            None => (Unrolled::new(&shape, shape.parts().count(), AffineForm::ZERO), Vec::new()),
        };
        let ends: Vec<i128> = sequence.ends.iter().map(|end| end.at(&point)).collect();
        let landing = |heaps: [AffineForm; 2]| {
            let [from, to] = heaps.map(|heap| heap.at(&point));
            let (first, last) =
                (ends.partition_point(|&end| end <= from), ends.partition_point(|&end| end < to));
            Landing {
                heaps: heaps.map(amount),
                stretches: (first.saturating_sub(1)..last).collect(),
            }
        };
        let drawn = |Table { heaps, rows, mex, repeats }| {
            let column = |(index, &mex): (usize, &u8)| StepColumn {
                heap: amount(heaps[0] + index as i128),
                reached: rows.iter().map(|row| row.cells[index].clone()).collect(),
                mex,
            };
            StepTable {
                columns: mex.iter().enumerate().take(MOST_COLUMNS).map(column).collect(),
                width: mex.len(),
                repeats,
                last: amount(heaps[1] - 1),
                lands_in: rows.iter().map(|row| row.lands_in.clone()).collect(),
            }
        };
        let step = |Told { kind, stretch, heaps, sentence, table }| ProofStep {
            kind,
            landings: stretch.map_or_else(Vec::new, |_: usize| {
                family
                    .moves
                    .iter()
                    .map(|&take| landing(heaps[0].map(|heap: AffineForm| heap - take)))
                    .collect()
            }),
            heaps: heaps.into_iter().map(|range| range.map(amount)).collect(),
            stretch: stretch.map(|stretch| stretch - 1),
            sentence: plain(&sentence),
            table: table.map(drawn),
        };
        let stretches =
            sequence.parts.iter().zip(&sequence.ends).enumerate().map(|(index, (part, &start))| {
                let place = usize::from(index >= shape.before.len())
                    + usize::from(index >= shape.parts().count());
                let (block, length) = (part.block.clone(), amount(part.length));
                MemberStretch {
                    block,
                    start: amount(start),
                    length,
                    part: ["preperiod", "period", "repeat"][place],
                }
            });
        Ok(MemberProof {
            at: family.name_of(&point),
            moves: family.moves.iter().copied().map(amount).collect(),
            index,
            case: index
                .map_or_else(|| Case::new(family, &proved), |index| self.cases[index].clone()),
            preperiod: amount(proved.shape.preperiod()),
            period: amount(proved.shape.period()),
            sliders: Slider::within(clause, &point, names),
            stretches: stretches.collect(),
            scope: plain(&Condition::new(std::slice::from_ref(&region), names).words()),
            steps: told.into_iter().map(step).collect(),
        })
    }

    /// The piece that holds `point`. A small value was checked heap by heap, and gets its steps here:
    /// in the formulas of its case if they serve, and otherwise in numbers.
    fn argued(
        &self,
        Proved { shape, clauses, pieces, .. }: &Proved,
        point: &Point,
    ) -> (Shape, Piece) {
        if let Some(piece) =
            pieces.iter().find(|piece| piece.argument.is_some() && piece.region.contains(point))
        {
            return (shape.clone(), piece.clone());
        }
        let alone = Region::only(point, self.source.names.len());
        let clause = clauses.iter().find(|clause| clause.contains(point)).unwrap_or(&alone);
        let numbers = shape.with_lengths(|length| AffineForm::number(length.at(point)));
        let attempts = [(shape.clone(), clause), (numbers.spelled_out(), &alone)];
        let argued = attempts.into_iter().find_map(|(shape, within)| {
            search::piece_for(&self.source.moves, &shape, point, within, &mut 0, Some)
                .map(|piece| (shape, piece))
        });
        argued.unwrap_or((shape.clone(), Piece { region: alone.clone(), argument: None }))
    }
}
