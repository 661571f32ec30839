//! An argument that the checker has passed, as a sentence and a table for each step.

use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;
use serde::Serialize;

use super::table::{MoveRow, Table};
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Region};
use crate::proof::{Argument, Marker, Part, Shape, Uneven};
use crate::search::Unrolled;
use crate::wording::listed;

/// Neighbouring steps of a few heaps are told as one, up to this many heaps.
const LONGEST_ROW: usize = 16;
/// A sentence names this many nimbers in a row, and gives only the length of a longer block.
const MOST_NAMED: usize = 8;

/// What a step of a proof shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Some heaps obey the mex rule.
    Mex,
    /// Two windows are equal.
    Windows,
    /// The preperiod is the least.
    Preperiod,
    /// The period is the least.
    Period,
}

pub(crate) struct Told {
    pub kind: Kind,
    pub stretch: Option<usize>,
    pub heaps: Vec<[AffineForm; 2]>,
    pub sentence: String,
    pub table: Option<Table>,
}

/// The first and last stretch that a move lands in, and what it finds.
type Row = ((usize, usize), Vec<Option<u8>>);

/// Heaps of one stretch, as rows with a column for each heap, or for each place in a group.
struct StepWriter {
    stretch: usize,
    heaps: [AffineForm; 2],
    own: Vec<u8>,
    rows: Vec<Row>,
    repeats: bool,
}

struct Teller<'a> {
    family: &'a AffineFamily,
    shape: &'a Shape,
    region: &'a Region,
    sequence: &'a Unrolled,
}

/// The stretches that the argument goes through, and its steps.
pub(crate) fn tell(
    family: &AffineFamily,
    shape: &Shape,
    region: &Region,
    argument: &Argument,
) -> (Unrolled, Vec<Told>) {
    let window = family.moves[argument.largest_move];
    let sequence =
        Unrolled::new(shape, argument.steps.last().map_or(0, |step| step.stretch), window);
    let teller = Teller { family, shape, region, sequence: &sequence };
    let mut told: Vec<Told> =
        teller.tables(argument).iter().map(|table| teller.mex(table)).collect();
    told.extend([teller.windows(window), teller.preperiod(), teller.period(argument)]);
    (sequence, told)
}

impl Teller<'_> {
    fn formula(&self, form: AffineForm) -> String {
        format!("${}$", form.written(&self.family.names))
    }

    fn tables(&self, argument: &Argument) -> Vec<StepWriter> {
        let Unrolled { ends, .. } = self.sequence;
        let mut tables: Vec<StepWriter> = Vec::new();
        for step in &argument.steps {
            let before = tables.last_mut().filter(|table| table.stretch == step.stretch);
            let from = before.as_ref().map_or(ends[step.stretch - 1], |table| table.heaps[1]);
            let stretches = step.landings.iter().map(|span| span.0).chain([step.stretch]);
            let sizes = stretches.map(|stretch| self.sequence.block(stretch).len().max(1) as u64);
            let cycle = sizes.fold(1, |cycle, size| cycle.lcm(&size).min(1 << 30)) as usize;
            let length =
                (step.end - from).as_number().and_then(|length| usize::try_from(length).ok());
            let length =
                length.filter(|&length| length <= cycle || cycle > 1 && length <= LONGEST_ROW);
            let read = |stretch: usize, take: AffineForm| {
                let block = self.sequence.block(stretch);
                let place = stretch.checked_sub(1).and_then(|before| {
                    self.region.remainder(from - take - ends[before], block.len())
                });
                (0..length.unwrap_or(cycle))
                    .map(move |column| Some(block[(place? + column) % block.len()]))
            };
            let rows = step
                .landings
                .iter()
                .zip(&self.family.moves)
                .map(|(&span, &take)| (span, read(span.0, take).collect()));
            let own = read(step.stretch, AffineForm::ZERO).flatten().collect();
            let table = StepWriter {
                stretch: step.stretch,
                heaps: [from, step.end],
                own,
                rows: rows.collect(),
                repeats: length.is_none(),
            };
            let is_exact = self.sequence.block(step.stretch).len() > 1 && !table.repeats;
            match before.filter(|before| {
                is_exact && !before.repeats && before.own.len() + table.own.len() <= LONGEST_ROW
            }) {
                Some(before) => {
                    before.heaps[1] = step.end;
                    before.own.extend(table.own);
                    for ((span, row), (next, more)) in before.rows.iter_mut().zip(table.rows) {
                        span.1 = next.1;
                        row.extend(more);
                    }
                }
                None => tables.push(table),
            }
        }
        tables
    }

    fn mex(&self, StepWriter { stretch, heaps, own, rows, repeats }: &StepWriter) -> Told {
        let row = |(&((first, last), ref found), &take): (&Row, &AffineForm)| {
            let cells = if own.len() == 1 && first < last {
                let nimbers = (first..=last).flat_map(|at| self.sequence.block(at));
                let mut choices = Vec::from_iter(nimbers.copied().map(Some));
                choices.extend((first == 0).then_some(None));
                choices.order_by(|nimber| (nimber.is_none(), *nimber));
                choices.dedup();
                vec![choices]
            } else {
                found.iter().map(|&nimber| vec![nimber]).collect()
            };
            let lands_in = match (first.max(1), last) {
                (_, 0) => String::new(),
                (first, last) if first == last => format!("stretch {last}"),
                (first, last) if first + 1 == last => format!("stretches {first} and {last}"),
                (first, last) => format!("stretches {first} to {last}"),
            };
            MoveRow { take, cells, lands_in }
        };
        let rows = Vec::from_iter(rows.iter().zip(&self.family.moves).map(row));
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let (first, last) = (self.formula(heaps[0]), self.formula(heaps[1] - 1));
        let has_moves = cells().flatten().any(Option::is_some);
        let sentence = match own[..] {
            [_] if first == last && !has_moves => {
                format!("Heap {first} is too small for any move, so its nimber is $0$.")
            }
            _ if !has_moves => format!(
                "Heaps {first} to {last} are too small for any move, so each has nimber $0$."
            ),
            [nimber] if first == last => format!(
                "The first nimber that no move from heap {first} reaches is ${nimber}$, so that is its nimber."
            ),
            [nimber] if cells().any(|cell| cell.len() > 1) => format!(
                "From any of the heaps {first} to {last}, each move reaches one of the nimbers in its row. Whichever it is, the first nimber not reached is ${nimber}$."
            ),
            [nimber] => format!(
                "From all of the heaps {first} to {last}, the moves reach the same nimbers, so one column stands for them all. The first nimber not reached is ${nimber}$."
            ),
            _ if *repeats => format!(
                "From heap {first} to heap {last}, every row repeats after {size} heaps, so the first {size} heaps stand for them all. Beneath each column is the first nimber not reached.",
                size = own.len()
            ),
            _ => format!(
                "Heaps {first} to {last} are checked one by one. Beneath each column is the first nimber not reached."
            ),
        };
        let table = Table { heaps: *heaps, rows, mex: own.clone(), repeats: *repeats };
        let (stretch, table) = (Some(*stretch), Some(table));
        Told { kind: Kind::Mex, stretch, heaps: vec![*heaps], sentence, table }
    }

    fn windows(&self, window: AffineForm) -> Told {
        let (start, period) = (self.shape.preperiod(), self.shape.period());
        let [size, first, second, period_text] =
            [window, start, start + period, period].map(|form| self.formula(form));
        let sentence = format!(
            "Compare the {size} heaps that start at heap {first} with the {size} heaps that start at heap {second}: their nimbers are the same. No move takes more than {size}, so the nimbers after them are the same too. So the sequence repeats every {period_text} heaps, for ever."
        );
        let heaps = [start, start + period].map(|from| [from, from + window]).to_vec();
        Told { kind: Kind::Windows, stretch: None, heaps, sentence, table: None }
    }

    fn preperiod(&self) -> Told {
        let last = |parts: &[Part]| {
            let Part { block, length } = parts.last()?;
            Some(block[self.region.remainder(*length - 1, block.len())?])
        };
        let (start, end) = (self.shape.preperiod(), self.shape.preperiod() + self.shape.period());
        let (heaps, sentence) = match last(&self.shape.before).zip(last(&self.shape.repeating)) {
            Some((early, late)) => (
                vec![[start - 1, start], [end - 1, end]],
                format!(
                    "Could the repeating start one heap earlier? No: heap {} has nimber ${early}$, but heap {}, one period later, has nimber ${late}$. So the preperiod is {}.",
                    self.formula(start - 1),
                    self.formula(end - 1),
                    self.formula(start),
                ),
            ),
            None => (
                Vec::new(),
                "The repeating starts at heap $0$, so the preperiod is $0$.".to_owned(),
            ),
        };
        Told { kind: Kind::Preperiod, stretch: None, heaps, sentence, table: None }
    }

    fn period(&self, Argument { markers, uneven, .. }: &Argument) -> Told {
        let (start, period) = (self.shape.preperiod(), self.formula(self.shape.period()));
        let occurs = |Marker { word, places }: &Marker| {
            let event = match &word[..] {
                [nimber] => format!("the nimber ${nimber}$ appears"),
                [early, late] => format!("a ${early}$ is followed by a ${late}$"),
                _ => format!("the nimbers {} come in a row", in_a_row(word)),
            };
            match places[..] {
                [place] => format!("{event} only once, at heap {}", self.formula(place)),
                [_, _] => format!("{event} twice"),
                _ => format!("{event} {} times", places.len()),
            }
        };
        let not_copies = |&Uneven { copies, marker, place }: &Uneven| {
            let places = &markers[marker].places;
            let [early, late] =
                [place, place + places.len() / copies].map(|index| self.formula(places[index]));
            let gap = self.formula(self.shape.period().divided_by(copies as i64));
            format!(
                " With {copies} copies, the places at heaps {early} and {late} would be {gap} apart, and they are not."
            )
        };
        let reason = match self.shape.word() {
            Some(Part { block, .. }) if block.len() <= MOST_NAMED => {
                format!("The block {} is not.", in_a_row(block))
            }
            Some(Part { block, .. }) => format!("This block of {} nimbers is not.", block.len()),
            None => format!(
                "But in each period {}.{}{}",
                listed(&Vec::from_iter(markers.iter().map(occurs)), "and"),
                uneven.iter().map(not_copies).collect::<String>(),
                match markers.iter().any(|marker| marker.places.len() == 1) {
                    true => "",
                    false if uneven.is_empty() => " No number of copies divides all these counts.",
                    false => " No other prime number of copies can share them out equally.",
                }
            ),
        };
        let places = markers.iter().flat_map(|Marker { word, places }| {
            places.iter().map(|&place| [place, place + word.len() as i128])
        });
        let heaps =
            places.chain(self.shape.word().map(|word| [start, start + word.length])).collect();
        let sentence = format!(
            "Could the period be shorter? Then the repeating block would be several copies of a shorter one. {reason} So the least period is {period}."
        );
        Told { kind: Kind::Period, stretch: None, heaps, sentence, table: None }
    }
}

/// Nimbers with commas, so that they cannot read as one number.
fn in_a_row(nimbers: &[u8]) -> String {
    Vec::from_iter(nimbers.iter().map(|nimber| format!("${nimber}$"))).join(", ")
}
