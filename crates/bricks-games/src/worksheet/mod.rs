//! Worksheets, for the page: versions dealt from a seed, each exercise with its worked answer.

mod deal;
mod exercise;
mod own;
mod periods;
mod positions;

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result};
use deal::{Deal, LEVELS};
use exercise::Setting;
use own::{Own, OwnList};
use serde::{Deserialize, Serialize};

pub use exercise::Exercise;

/// A kind of exercise. Seeds are mixed with these numbers, so their order is fixed.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Table,
    Period,
    Heap,
    Sum,
    Misere,
    Octal,
}

/// Each with its name in a link, and its title.
const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Table, "table", "A table of nimbers"),
    (Kind::Period, "period", "The period"),
    (Kind::Heap, "heap", "A large heap"),
    (Kind::Sum, "sum", "A sum of games"),
    (Kind::Misere, "misere", "Misère play"),
    (Kind::Octal, "octal", "An octal code"),
];

impl Kind {
    fn named(name: &str) -> Option<Self> {
        KINDS.iter().find(|(_, known, _)| *known == name).map(|&(kind, ..)| kind)
    }

    fn name(self) -> &'static str {
        KINDS[self as usize].1
    }

    fn title(self) -> &'static str {
        KINDS[self as usize].2
    }
}

/// What a link says of a worksheet.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetPlan {
    pub seed: u32,
    pub level: u32,
    pub versions: u32,
    pub kinds: Vec<String>,
    /// The exercises that replace dealt ones.
    pub own: String,
    /// The one version to make, with what answering it on screen needs.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub student: Option<u32>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Worksheet {
    pub versions: Vec<SheetVersion>,
    /// What the teacher must know: too few games, a shared sequence, or a damaged link.
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetVersion {
    pub number: u32,
    pub exercises: Vec<Exercise>,
}

/// The work of making a [`Worksheet`].
pub struct Maker {
    deal: Deal,
    kinds: Vec<Kind>,
    own: OwnList,
    /// The numbers of the versions to make.
    numbers: std::ops::RangeInclusive<u32>,
    is_for_student: bool,
    sheet: Worksheet,
}

fn read_kind(name: &str) -> Result<Kind> {
    Kind::named(name)
        .ok_or_else(|| Error::invalid(format!("No kind of exercise is called {}.", quoted(name))))
}

impl Maker {
    pub fn new(plan: &SheetPlan) -> Result<Self> {
        if !(1..=LEVELS.len() as u32).contains(&plan.level) || plan.student == Some(0) {
            return Err(Error::invalid("There is no such level or version."));
        }
        let kinds = plan.kinds.iter().map(|name| read_kind(name)).collect::<Result<Vec<_>>>()?;
        let (deal, (own, unread)) = (Deal::new(plan.seed, plan.level), OwnList::read(&plan.own));
        let mut sheet = Worksheet::default();
        sheet.warnings.extend(unread.first().map(|entry| {
            format!("{} in “own” names no exercise, and was ignored.", quoted(entry))
        }));
        let mut last = plan.student.unwrap_or(plan.versions);
        let is_dealt = |kind: &&Kind| own.get(0, **kind).is_none();
        let scarcest = kinds.iter().filter(is_dealt).min_by_key(|kind| deal.pool(**kind).len());
        if let Some(&kind) = scarcest
            && let games = deal.pool(kind).len() as u32
            && games < last
        {
            let cause = format!(
                "Level {} has only {games} equally hard games for “{}” with different nimbers",
                plan.level,
                kind.title()
            );
            if plan.student.is_some() {
                return Err(Error::limit(format!("{cause}, so there is no version {last}.")));
            }
            sheet.warnings.push(format!(
                "{cause}, so there are {games} versions and not {last}. For more, leave that kind out or try another level."
            ));
            last = games;
        }
        let numbers = plan.student.unwrap_or(1)..=last;
        Ok(Self { deal, kinds, own, numbers, is_for_student: plan.student.is_some(), sheet })
    }

    fn make(&self, kind: Kind, text: &str) -> Result<Exercise> {
        let heaps = self.deal.level().heaps_for(kind);
        Exercise::new(text, Setting { kind, heaps, is_for_student: self.is_for_student })
    }

    fn exercise(&mut self, version: u32, kind: Kind) -> Result<Exercise> {
        if let Some(own) = self.own.get(version, kind) {
            match self.make(kind, &own.text) {
                Ok(exercise) => {
                    let is_in_all = own.version.is_none();
                    return Ok(Exercise { is_own: true, is_in_all, ..exercise });
                }
                Err(error) if version as usize > self.deal.pool(kind).len() => return Err(error),
                Err(error) => {
                    let warning = format!("{} in “own” was ignored. {error}", quoted(&own.text));
                    if !self.sheet.warnings.contains(&warning) {
                        self.sheet.warnings.push(warning);
                    }
                }
            }
        }
        self.make(kind, &self.deal.text(kind, version as usize - 1))
    }

    /// Makes one exercise after another.
    pub fn advance(&mut self, fuel: &mut Fuel) -> Poll<Result<Worksheet>> {
        loop {
            let last = self.sheet.versions.last();
            let next =
                last.and_then(|last| Some((last.number, *self.kinds.get(last.exercises.len())?)));
            if let Some((number, kind)) = next {
                ready!(fuel.spend(300_000));
                let exercise = self.exercise(number, kind)?;
                self.sheet.versions.last_mut().expect("it is begun").exercises.push(exercise);
            } else if let Some(number) = self.numbers.next() {
                self.sheet.versions.push(SheetVersion { number, exercises: Vec::new() });
            } else {
                self.sheet.warnings.extend(shared_sequence(&self.sheet.versions));
                return Poll::Ready(Ok(std::mem::take(&mut self.sheet)));
            }
        }
    }

    fn with(&self, version: Option<u32>, kind: Kind, text: String) -> String {
        let mut own = self.own.clone();
        own.clear(version, kind);
        own.0.push(Own { version, kind, text });
        own.to_string()
    }

    /// The plan's `own` with an exercise that the teacher wrote, for one version or for all.
    pub fn replaced(&self, version: Option<u32>, kind: &str, text: &str) -> Result<String> {
        let kind = read_kind(kind)?;
        Ok(self.with(version, kind, self.make(kind, text)?.text))
    }

    /// The plan's `own` without what replaces this exercise.
    pub fn restored(&self, version: u32, kind: &str) -> Result<String> {
        let (kind, mut own) = (read_kind(kind)?, self.own.clone());
        let replaced = own.get(version, kind).map(|own| own.version);
        own.0.retain(|own| own.kind != kind || Some(own.version) != replaced);
        Ok(own.to_string())
    }

    /// The plan's `own` with the next game that no version has. Those come from the end of the
    /// pool, which is the last part that more versions would need.
    pub fn redrawn(&self, version: u32, kind: &str) -> Result<String> {
        let kind = read_kind(kind)?;
        let spare = (*self.numbers.end() as usize..self.deal.pool(kind).len()).rev();
        let spare: Vec<_> = spare.map(|index| self.deal.text(kind, index)).collect();
        let present = self.own.get(version, kind).map(|own| &own.text);
        let next = spare.iter().position(|text| Some(text) == present).map_or(0, |at| at + 1);
        let is_free = |text: &&String| self.own.0.iter().all(|own| own.text != **text);
        let text = spare[next..].iter().chain(&spare[..next]).find(is_free).ok_or_else(|| {
            Error::limit("Every game of this kind and level is in use. Write your own, or ask for fewer versions.")
        })?;
        Ok(self.with(Some(version), kind, text.clone()))
    }
}

/// Only a replacement can share a sequence with another version. One that is in all does so on purpose.
fn shared_sequence(versions: &[SheetVersion]) -> Option<String> {
    let exercises = || {
        let all = versions.iter().flat_map(|version| {
            (1..).zip(&version.exercises).map(|(place, exercise)| (version.number, place, exercise))
        });
        all.filter(|(.., exercise)| !exercise.is_in_all)
    };
    exercises().filter(|(.., exercise)| exercise.is_own).find_map(|(version, place, own)| {
        let (other, other_place, _) = exercises().find(|(other, _, exercise)| {
            *other != version && own.starts.iter().any(|start| exercise.starts.contains(start))
        })?;
        Some(format!(
            "Exercise {place} of version {version} has the same nimbers as exercise {other_place} of version {other}. Draw one of them again."
        ))
    })
}
