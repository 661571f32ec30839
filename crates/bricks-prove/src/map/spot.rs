//! One member on a map: its case, its sequence to scale, and the wall that it has just crossed.

use serde::Serialize;

use super::sketch::Place;
use crate::linear::{AffineForm, Point};
use crate::proof::Part;

/// A member, and where it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TheoremSpot"))]
pub struct Spot {
    /// As in `a=402,b=992,c=1000`.
    pub at: String,
    /// Its moves, between braces.
    pub set: String,
    /// Its two coordinates.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub place: Place,
    /// It has none if no proof was found, or on a wall.
    #[cfg_attr(feature = "typescript", tsify(type = "SpotCase | null"))]
    pub case: Option<SpotCase>,
    /// Whether it lies on the wall of a polygon.
    pub is_on_wall: bool,
    /// The runs of one nimber to the end of the first period, unless they are too many.
    #[cfg_attr(feature = "typescript", tsify(type = "SpotRun[]"))]
    pub runs: Vec<DrawnRun>,
    /// Roughly where the first period starts and ends.
    pub period: [f64; 2],
    /// What became of the stretches, if it has left the case from which it came.
    #[cfg_attr(feature = "typescript", tsify(type = "SpotCrossing | null"))]
    pub crossing: Option<Crossing>,
}

/// A case, with its outline on a plane.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SpotCase {
    /// In words.
    pub condition: String,
    /// The least preperiod.
    pub preperiod: String,
    /// The least period.
    pub period: String,
    /// How many there are to the end of the first period.
    pub stretches: u32,
    /// Its corners.
    #[cfg_attr(feature = "typescript", tsify(type = "number[][]"))]
    pub outline: Vec<Place>,
    /// Whether only some of the sets within its outline belong to it.
    pub has_remainders: bool,
    /// For a polygon, its exact share of the map, as in `1/4`.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub share: Option<String>,
    /// Its smallest set. It is sought only for a member that was asked for by name.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub smallest: Option<String>,
}

/// Heaps of one nimber, from where the run before ends.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SpotRun"))]
pub struct DrawnRun {
    nimber: u8,
    end: f64,
    /// The formula of its length, where the runs are few and it is a whole stretch.
    length: String,
}

/// A way out of a case.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SpotCrossing"))]
pub struct Crossing {
    /// Which wall it was, and which stretches shrank or grew.
    pub sentence: String,
    /// The middle heap of each stretch that shrank to nothing, in the member that was left.
    pub shrank: Vec<f64>,
    /// The same for each that grew from nothing, in this member.
    pub grew: Vec<f64>,
}

/// A member, and the stretches of its case.
pub(super) struct Placed<'a> {
    pub member: Point,
    pub parts: &'a [Part],
}

impl Placed<'_> {
    /// Each stretch, with its first heap and its length.
    fn spans(&self) -> impl Iterator<Item = (&Part, i128, i128)> {
        self.parts.iter().scan(0, |end, part| {
            let length = part.length.at(&self.member);
            *end += length;
            Some((part, *end - length, length))
        })
    }

    pub fn runs(&self, names: &[char]) -> Vec<DrawnRun> {
        const MOST_RUNS: usize = 2 * crate::proof::MOST_RUNS;
        const MOST_LABELS: usize = 100;
        let mut runs = Vec::new();
        for (Part { block, length: formula }, start, length) in self.spans() {
            if let [nimber] = block[..] {
                let label = (self.parts.len() <= MOST_LABELS).then(|| formula.written(names));
                runs.push(DrawnRun {
                    nimber,
                    end: (start + length) as f64,
                    length: label.unwrap_or_default(),
                });
            } else if length > (MOST_RUNS.saturating_sub(runs.len())) as i128 {
                return Vec::new();
            } else {
                let heaps = (start + 1..=start + length).zip(block.iter().cycle());
                runs.extend(heaps.map(|(end, &nimber)| DrawnRun {
                    nimber,
                    end: end as f64,
                    length: String::new(),
                }));
            }
        }
        runs
    }

    /// The middles of the stretches whose lengths pass `test`, and a phrase for those stretches.
    fn chosen(
        &self,
        test: impl Fn(AffineForm) -> bool,
        names: &[char],
    ) -> (Vec<f64>, Option<String>) {
        let chosen = Vec::from_iter(self.spans().filter(|(part, ..)| test(part.length)));
        let phrase = chosen.first().map(|(Part { block, length }, ..)| {
            let word: String = block.iter().map(u8::to_string).collect();
            let are_alike = chosen.iter().all(|(other, ..)| other.length == *length);
            let length = length.written(names);
            match (chosen.len(), are_alike) {
                (1, _) => format!("the stretch of {word}s of length {length}"),
                (count, true) => format!("{count} stretches of length {length}"),
                (count, false) => format!("{count} stretches, the first of length {length},"),
            }
        });
        (
            chosen.iter().map(|&(_, start, length)| start as f64 + length as f64 / 2.0).collect(),
            phrase,
        )
    }

    /// The way from this member to `next`, over a wall in words. `vanishes` says which lengths
    /// are 0 on that wall.
    pub fn crossing(
        &self,
        next: &Self,
        wall: &str,
        vanishes: &dyn Fn(AffineForm) -> bool,
        names: &[char],
    ) -> Crossing {
        let [(shrank, lost), (grew, gained)] =
            [self, next].map(|side| side.chosen(vanishes, names));
        let news = match (lost, gained) {
            (Some(lost), Some(gained)) => {
                format!("{lost} shrank to nothing, and {gained} grew from nothing")
            }
            (Some(lost), None) => format!("{lost} shrank to nothing"),
            (None, Some(gained)) => {
                format!("no stretch shrank away, but {gained} grew from nothing")
            }
            (None, None) => "no stretch shrank to nothing".to_owned(),
        };
        Crossing { sentence: format!("At the border {wall}, {news}."), shrank, grew }
    }
}
