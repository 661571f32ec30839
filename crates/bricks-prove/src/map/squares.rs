//! The plane of two variables, where each member is a square. Its cases may depend on remainders,
//! so they come from the general prover.

use bricks_syntax::{Error, Result};

use super::fraction::Area;
use super::sketch::{Frame, Place, cut};
use super::spot::{Crossing, Placed, Spot, SpotCase};
use super::{Aim, DrawnTile, Plan, Plane};
use crate::family::AffineFamily;
use crate::linear::{AffineForm, Point, Region};
use crate::proof::Part;
use crate::search::{Proved, case_at};
use crate::wording::{Condition, equation, plain};

/// How many values of a variable are drawn where it has no range, and at most.
const USUAL_SIDE: i128 = 96;
const LONGEST_SIDE: i128 = 512;
/// Roughly the work of a case, and of each of its stretches.
const CASE_WORK: u64 = 1 << 15;
const STRETCH_WORK: u64 = 1 << 10;

#[derive(Debug)]
pub(super) struct Squares {
    family: AffineFamily,
    /// The variables of the axes, and every variable in those two.
    axes: [usize; 2],
    variables: Vec<AffineForm>,
    frame: Frame,
    members: usize,
    /// The members that have not been tried and are in no case. Their order is random, so larger
    /// cases tend to come first.
    open: Vec<Point>,
    cases: Vec<(Proved, DrawnTile)>,
    shown: usize,
}

impl Squares {
    pub fn new(family: AffineFamily, axes: [usize; 2], variables: Vec<AffineForm>) -> Self {
        let [across, up] = axes.map(|axis| {
            let ends = || family.domain.iter().map(|region| region.extent(axis));
            let least = ends().map(|ends| ends.0).min().unwrap_or(0);
            let most = match family.domain.iter().all(|region| region.is_bounded_in(axis)) {
                true => {
                    ends().map(|ends| ends.1).max().unwrap_or(least).min(least + LONGEST_SIDE - 1)
                }
                false => least + USUAL_SIDE - 1,
            };
            [least as i64, most as i64]
        });
        let frame = [across[0], up[0], across[1], up[1]].map(|end| end as f64);
        let mut squares = Self {
            family,
            axes,
            variables,
            frame,
            members: 0,
            open: Vec::new(),
            cases: Vec::new(),
            shown: 0,
        };
        let places = (across[0]..=across[1]).flat_map(|x| (up[0]..=up[1]).map(move |y| [x, y]));
        squares.open = places.filter_map(|place| squares.member(place)).collect();
        squares.members = squares.open.len();
        fastrand::Rng::with_seed(0).shuffle(&mut squares.open);
        squares
    }

    fn member(&self, place: [i64; 2]) -> Option<Point> {
        let mut free = Point::default();
        (free[self.axes[0]], free[self.axes[1]]) = place.into();
        let value =
            |index: usize| self.variables.get(index).map_or(0, |form| form.at(&free) as i64);
        Some(std::array::from_fn(value))
            .filter(|member| self.family.domain.iter().any(|part| part.contains(member)))
    }

    fn place(&self, member: &Point) -> Place {
        self.axes.map(|axis| member[axis] as f64)
    }

    /// The case in whose colour a member is drawn, or else one that is proved for it now.
    fn case(&self, member: &Point) -> Option<Proved> {
        let known = self.cases.iter().find(|(case, _)| case.clauses[0].contains(member));
        known.map(|(case, _)| case.clone()).or_else(|| case_at(&self.family, member))
    }

    fn outline(&self, region: &Region) -> Vec<Place> {
        outline(region, &self.variables, self.axes, self.frame)
    }

    fn crossing(&self, from: Point, next: &Placed) -> Option<Crossing> {
        let case = self.case(&from)?;
        let &wall = case.clauses[0].bounds().iter().find(|bound| bound.at(&next.member) < 0)?;
        let vanishes = |length: AffineForm| length.at(&next.member).min(length.at(&from)) <= 0;
        let left = Placed { member: from, parts: &parts_of(&case) };
        let names = &self.family.names;
        let crossing = left.crossing(next, &equation(wall + 1, names), &vanishes, names);
        (!crossing.shrank.is_empty() || !crossing.grew.is_empty()).then_some(crossing)
    }
}

impl Plane for Squares {
    fn plan(&self) -> Plan {
        Plan {
            family: self.family.set(),
            sums: super::sums(&self.family),
            is_continuous: false,
            axes: self.axes.map(|axis| self.family.names[axis].to_string()),
            frame: self.frame,
            outline: self.family.domain.iter().map(|part| self.outline(part)).collect(),
        }
    }

    fn shown(&self) -> usize {
        self.shown
    }

    fn advance(&mut self, window: Frame, wanted: usize, work: &mut u64) -> Option<bool> {
        if self.cases.len() >= self.shown + wanted {
            return Some(false);
        }
        let is_in_sight = |member: &Point| {
            let [x, y] = self.place(member);
            (window[0]..=window[2]).contains(&x) && (window[1]..=window[3]).contains(&y)
        };
        let Some(index) = self.open.iter().rposition(is_in_sight) else { return Some(true) };
        let member = self.open.swap_remove(index);
        *work += CASE_WORK + self.open.len() as u64;
        let case = Proved { pieces: Vec::new(), ..case_at(&self.family, &member)? };
        let axes = self.axes;
        let held =
            self.open.extract_if(.., |other| case.clauses[0].contains(other)).chain([member]);
        let tile = DrawnTile {
            places: held.flat_map(|member| axes.map(|axis| member[axis] as f64)).collect(),
            period: case.shape.period().written(&self.family.names),
            is_immediate: case.shape.before.is_empty(),
            stretches: case.shape.parts().count() as u32,
            has_remainders: has_remainders(&case.clauses[0]),
        };
        *work += STRETCH_WORK * u64::from(tile.stretches);
        self.cases.push((case, tile));
        None
    }

    fn show(&mut self, first: usize, _wanted: usize) -> (Vec<DrawnTile>, String) {
        self.shown = self.cases.len();
        let proved: usize = self.cases.iter().map(|(_, tile)| tile.places.len() / 2).sum();
        let percent = Area::new(proved as u128, self.members.max(1) as u128).percent(false);
        (self.cases[first..].iter().map(|(_, tile)| tile.clone()).collect(), percent)
    }

    fn spot(&mut self, Aim { at, near, from }: &Aim) -> Result<Option<Spot>> {
        let named = at.as_deref().map(|at| self.family.member(at)).transpose()?;
        let pointed =
            || self.member(near.map(|[x, y, _]| [x, y].map(|value| value.round() as i64))?);
        let Some(member) = named.or_else(pointed) else { return Ok(None) };
        let case = self.case(&member);
        let parts = case.as_ref().map(parts_of).unwrap_or_default();
        let placed = Placed { member, parts: &parts };
        let from = from.as_deref().and_then(|from| self.family.member(from).ok());
        let heaps = |Proved { shape, .. }: &Proved| {
            [shape.preperiod(), shape.preperiod() + shape.period()]
                .map(|heap| heap.at(&member) as f64)
        };
        let described = |case: &Proved| {
            let [left, bottom, right, top] = self.frame.map(|end| end as i64);
            let places = (bottom..=top).flat_map(|y| (left..=right).map(move |x| [x, y]));
            let members = places.filter_map(|place| self.member(place));
            let largest_move =
                |member: &Point| self.family.moves.iter().map(|take| take.at(member)).max();
            let smallest = named.and_then(|_| {
                members.filter(|member| case.clauses[0].contains(member)).min_by_key(largest_move)
            });
            SpotCase {
                smallest: smallest.map(|member| self.family.set_at(&member)),
                ..described(&self.family, case, self.outline(&case.clauses[0]))
            }
        };
        Ok(Some(Spot {
            at: self.family.name_of(&member),
            set: self.family.set_at(&member),
            place: self.place(&member),
            case: case.as_ref().map(described),
            is_on_wall: false,
            runs: placed.runs(&self.family.names),
            period: case.as_ref().map(heaps).unwrap_or_default(),
            crossing: from.and_then(|from| self.crossing(from, &placed)),
        }))
    }
}

/// The case of the member `at`, outlined within `frame` on the plane of two of its variables.
/// It is `None` if no proof is found.
pub fn case_on_plane(
    family: &str,
    at: &str,
    axes: [char; 2],
    frame: Frame,
) -> Result<Option<SpotCase>> {
    let family = AffineFamily::read(family)?;
    let member = family.member(at)?;
    let [Some(x), Some(y)] = axes.map(|axis| family.names.iter().position(|&name| name == axis))
    else {
        return Err(Error::invalid("Each axis must be a variable with more than one value."));
    };
    let held = |index| {
        if [x, y].contains(&index) {
            AffineForm::variable(index)
        } else {
            AffineForm::number(member[index].into())
        }
    };
    let variables = Vec::from_iter((0..family.names.len()).map(held));
    let outlined = |case: Proved| {
        described(&family, &case, outline(&case.clauses[0], &variables, [x, y], frame))
    };
    Ok(case_at(&family, &member).map(outlined))
}

fn parts_of(case: &Proved) -> Vec<Part> {
    case.shape.parts().cloned().collect()
}

fn has_remainders(region: &Region) -> bool {
    region.classes().iter().any(|class| class.modulus > 1)
}

fn described(
    family: &AffineFamily,
    Proved { shape, clauses, .. }: &Proved,
    outline: Vec<Place>,
) -> SpotCase {
    SpotCase {
        condition: plain(&Condition::new(clauses, &family.names).words()),
        preperiod: shape.preperiod().written(&family.names),
        period: shape.period().written(&family.names),
        stretches: shape.parts().count() as u32,
        outline,
        has_remainders: has_remainders(&clauses[0]),
        share: None,
        smallest: None,
    }
}

/// Goes around the middles of a region's squares, a little way out so that a wall has a width.
fn outline(
    region: &Region,
    variables: &[AffineForm],
    axes: [usize; 2],
    frame: Frame,
) -> Vec<Place> {
    const MARGIN: f64 = 0.45;
    let [left, bottom, right, top] =
        [frame[0] - 0.5, frame[1] - 0.5, frame[2] + 0.5, frame[3] + 0.5];
    let whole = vec![[left, bottom], [right, bottom], [right, top], [left, top]];
    region.bounds().iter().fold(whole, |corners, bound| {
        let terms = variables.iter().zip(bound.terms).map(|(&variable, term)| variable * term);
        let wall = terms.sum::<AffineForm>() + bound.constant;
        let [x, y] = axes.map(|axis| wall.terms[axis] as f64);
        let constant = wall.constant as f64 + MARGIN * x.abs().max(y.abs());
        cut(corners, |place| x * place[0] + y * place[1] + constant)
    })
}
