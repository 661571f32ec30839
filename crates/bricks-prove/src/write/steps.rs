//! An argument that the checker has passed, in sentences.

use num_integer::Integer;
use serde::Serialize;

use crate::family::AffineFamily;
use crate::linear::{AffineForm, Region};
use crate::proof::{Argument, Marker, Part, Shape, Uneven};
use crate::search::Unrolled;
use crate::wording::{digits, listed, word};

/// Neighbouring steps of a few heaps are told as one, up to this many heaps.
const LONGEST_ROW: usize = 16;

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
        let (mut clauses, mut impossible) = (Vec::new(), Vec::new());
        for (&((first, last), ref row), &take) in rows.iter().zip(&self.family.moves) {
            if last == 0 {
                impossible.push(self.formula(take));
                continue;
            }
            let is_choice = own.len() == 1 && first < last;
            let verb = if is_choice && first == 0 { "is impossible or finds" } else { "finds" };
            let found = if is_choice {
                let mut nimbers: Vec<u8> =
                    (first..=last).flat_map(|at| self.sequence.block(at)).copied().collect();
                nimbers.sort_unstable();
                nimbers.dedup();
                listed(&Vec::from_iter(nimbers.iter().map(|nimber| format!("${nimber}$"))), "or")
            } else {
                format!("${}$", word(row.iter().copied()))
            };
            let place = match first.max(1) {
                first if first == last => format!("stretch {last}"),
                first => format!(
                    "stretches {first} {} {last}",
                    if first + 1 == last { "and" } else { "to" }
                ),
            };
            let has_dot = !is_choice && row.contains(&None);
            let key = if has_dot { " (a dot is a heap too small for it)" } else { "" };
            clauses.push(format!("taking {} {verb} {found} in {place}{key}", self.formula(take)));
        }
        match (clauses.len(), impossible.len()) {
            (0, _) => clauses.push("no move is possible".to_owned()),
            (_, 0) => {}
            _ => clauses.push(format!("taking {} is impossible", listed(&impossible, "or"))),
        }
        let (first, last) = (self.formula(heaps[0]), self.formula(heaps[1] - 1));
        let subject = match own.len() {
            _ if first == last => format!("From heap {first}"),
            size @ 2.. if *repeats => {
                format!("From heaps {first} to {last}, in each group of {size}")
            }
            _ => format!("From heaps {first} to {last}"),
        };
        if let [.., before, _] = &mut clauses[..] {
            before.push(',');
        }
        let manner = if own.len() > 1 { ", place by place," } else { "" };
        let sentence = format!(
            "{subject}, {}, so the mex{manner} is ${}$.",
            listed(&clauses, "and"),
            digits(own)
        );
        Told { kind: Kind::Mex, stretch: Some(*stretch), heaps: vec![*heaps], sentence }
    }

    fn windows(&self, window: AffineForm) -> Told {
        let (start, period) = (self.shape.preperiod(), self.shape.period());
        let [size, first, second, period_text] =
            [window, start, start + period, period].map(|form| self.formula(form));
        let sentence = format!(
            "The {size} heaps from {first} on and the {size} heaps from {second} on have the same nimbers, and no move is longer than {size}, so all later nimbers agree too: the sequence repeats every {period_text} heaps."
        );
        let heaps = [start, start + period].map(|from| [from, from + window]).to_vec();
        Told { kind: Kind::Windows, stretch: None, heaps, sentence }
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
                    "Heap {} has nimber ${early}$ but heap {} has ${late}$, so the repetition starts no earlier: the preperiod is {}.",
                    self.formula(start - 1),
                    self.formula(end - 1),
                    self.formula(start),
                ),
            ),
            None => (
                Vec::new(),
                "The repetition starts at heap $0$, so the preperiod is $0$.".to_owned(),
            ),
        };
        Told { kind: Kind::Preperiod, stretch: None, heaps, sentence }
    }

    fn period(&self, Argument { markers, uneven, .. }: &Argument) -> Told {
        let (start, period) = (self.shape.preperiod(), self.formula(self.shape.period()));
        let occurs = |Marker { word, places }: &Marker| match places[..] {
            [place] => {
                format!("${}$ occurs only once, at heap {}", digits(word), self.formula(place))
            }
            [_, _] => format!("${}$ occurs twice", digits(word)),
            _ => format!("${}$ occurs {} times", digits(word), places.len()),
        };
        let not_copies = |&Uneven { copies, marker, place }: &Uneven| {
            let Marker { word, places } = &markers[marker];
            let [early, late] =
                [place, place + places.len() / copies].map(|index| self.formula(places[index]));
            let gap = self.formula(self.shape.period().divided_by(copies as i64));
            format!(
                "; with {copies} copies, the ${}$ at heap {early} would come again as the one at heap {late}, but those are not {gap} apart",
                digits(word)
            )
        };
        let reason = match self.shape.word() {
            Some(Part { block, .. }) => {
                format!("The block ${}$ is not several copies of a shorter one", digits(block))
            }
            None => format!(
                "A shorter period would make this one several copies of it, but in each period {}{}",
                listed(&Vec::from_iter(markers.iter().map(occurs)), "and"),
                uneven.iter().map(not_copies).collect::<String>(),
            ),
        };
        let places = markers.iter().flat_map(|Marker { word, places }| {
            places.iter().map(|&place| [place, place + word.len() as i128])
        });
        let heaps =
            places.chain(self.shape.word().map(|word| [start, start + word.length])).collect();
        Told {
            kind: Kind::Period,
            stretch: None,
            heaps,
            sentence: format!("{reason}, so the least period is {period}."),
        }
    }
}
