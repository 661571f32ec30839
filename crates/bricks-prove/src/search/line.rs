//! The theorem of one variable: a huge member of each remainder, and then the small values one by one.

use std::collections::{BTreeMap, VecDeque};

use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;

use super::lift::Member;
use super::{Agreement, Findings, Gap, Proved, case_of_one, near_moves, piece_for};
use crate::check;
use crate::family::AffineFamily;
use crate::linear::progressions::Progression;
use crate::linear::{AffineForm, Class, Point, Region};
use crate::proof::{Piece, Shape};

/// So far past the start of a range, every comparison comes out as it does at infinity.
const HUGE: i64 = 1 << 36;
const MOST_SMALL_VALUES: i64 = 2_000;
pub(crate) const MOST_CLASSES: usize = 4_096;
/// How often a class that fails is split by the size of a block, in case some parts do not fail.
const MOST_RETRIES: u32 = 3;

#[derive(Debug)]
pub(crate) struct Line {
    /// Each with how often it has been retried.
    classes: VecDeque<(Region, u32)>,
    small_values: Vec<i64>,
    large: Vec<(Shape, Piece)>,
    small: BTreeMap<i64, Proved>,
    gaps: BTreeMap<Gap, Vec<Progression>>,
}

fn point(value: i64) -> Point {
    std::array::from_fn(|index| if index == 0 { value } else { 0 })
}

impl Line {
    pub fn new(family: &AffineFamily) -> Self {
        let classes = family.domain.iter().map(|region| (region.clone(), 0)).collect();
        Self {
            classes,
            small_values: Vec::new(),
            large: Vec::new(),
            small: BTreeMap::new(),
            gaps: BTreeMap::new(),
        }
    }

    pub fn found(&self) -> usize {
        self.large.len()
    }

    /// Does one piece of work. It is `false` when none is left.
    pub fn advance(&mut self, moves: &[AffineForm], work: &mut u64) -> bool {
        if let Some(value) = self.small_values.pop() {
            match case_of_one(moves, &point(value), 1, work) {
                Some(case) => drop(self.small.insert(value, case)),
                None => self.leave(Gap::TooLong, Progression::only(value)),
            }
        } else if let Some((class, retries)) = self.classes.pop_front() {
            if let Err(gap) = self.prove_class(moves, &class, retries, work) {
                self.one_by_one(&class, gap);
            }
        } else {
            return false;
        }
        true
    }

    fn leave(&mut self, gap: Gap, values: Progression) {
        self.gaps.entry(gap).or_default().push(values);
    }

    /// Takes the values of `region` singly, or leaves them as `gap` if they are too many.
    fn one_by_one(&mut self, region: &Region, gap: Gap) {
        if region.is_empty() {
            return;
        }
        let values @ Progression { first, last, step } = Progression::of(region);
        match last.filter(|last| (last - first) / step < MOST_SMALL_VALUES) {
            Some(last) => self.small_values.extend((first..=last).step_by(step as usize)),
            None => self.leave(gap, values),
        }
    }

    fn prove_class(
        &mut self,
        moves: &[AffineForm],
        class: &Region,
        retries: u32,
        work: &mut u64,
    ) -> Result<(), Gap> {
        let Progression { first, step, .. } = Progression::of(class);
        let open = class.with_bounds([AffineForm::variable(0) - i128::from(first)]);
        let member =
            Member::new(moves, &point(first + HUGE / step * step)).ok_or(Gap::NoArgument)?;
        let shape = match member.shape(near_moves(&member), work) {
            Ok(shape) => shape,
            Err(endless) => {
                let splits = endless
                    .blocks
                    .iter()
                    .flat_map(|&size| moves.iter().map(move |&take| (take, size)));
                let mut splits =
                    splits.filter(|&(take, size)| class.remainder(take, size).is_none());
                let (take, size) =
                    splits.next().filter(|_| retries < MOST_RETRIES).ok_or(Gap::Endless)?;
                let parts = class.split_by_remainder(take, size, MOST_CLASSES / step as usize);
                self.classes
                    .extend(parts.ok_or(Gap::Endless)?.into_iter().map(|part| (part, retries + 1)));
                return Ok(());
            }
        };
        let is_useful = |region: &Region| {
            !region.is_bounded() && region.classes()[0].modulus / step <= MOST_CLASSES as i64
        };
        let piece = piece_for(moves, &shape, &member.point, &open, work, |region| {
            Some(region).filter(is_useful)
        });
        let Piece { region, argument } = piece.ok_or(Gap::NoArgument)?;
        let proved = Progression::of(&region);
        for part in class.classes()[0].parts(proved.step) {
            let values = class.within(0, part);
            if part == Class::of(proved.first, proved.step) {
                let large = AffineForm::variable(0) - i128::from(proved.first);
                self.one_by_one(&values.and(-large - 1), Gap::Budget);
                let mut region = values.and(large);
                if !region.is_empty() {
                    region.simplify();
                    self.large.push((shape.clone(), Piece { region, argument: argument.clone() }));
                }
            } else if !values.is_empty() {
                self.classes.push_back((values, retries));
            }
        }
        Ok(())
    }

    pub fn finish(mut self, moves: &[AffineForm]) -> Findings {
        let unvisited = self.classes.iter().map(|(class, _)| Progression::of(class));
        let unvisited: Vec<_> =
            unvisited.chain(self.small_values.iter().copied().map(Progression::only)).collect();
        unvisited.into_iter().for_each(|values| self.leave(Gap::Budget, values));
        let regions = |values: &[Progression]| -> Vec<Region> {
            Progression::merged(values).into_iter().map(Progression::region).collect()
        };
        let figures = |shape: &Shape| [shape.preperiod(), shape.period()];
        let has_figures = |forms: &[AffineForm; 2], value: i64, own: &Shape| {
            let point = point(value);
            forms
                .iter()
                .zip(figures(own))
                .all(|(form, own)| (*form - own).numerator_at(&point) == 0)
        };
        let agreements =
            self.grouped(figures, has_figures).into_iter().map(|([preperiod, period], values)| {
                Agreement { preperiod, period, clauses: regions(&values) }
            });
        let has_shape = |shape: &Shape, value: i64, own: &Shape| {
            has_figures(&figures(shape), value, own) && check::holds_at(moves, shape, &point(value))
        };
        let cases = self.grouped(Shape::clone, has_shape).into_iter().map(|(shape, values)| {
            let clauses = regions(&values);
            let large =
                self.large.iter().filter(|(own, _)| *own == shape).map(|(_, piece)| piece.clone());
            let is_held =
                |value: &&i64| clauses.iter().any(|clause| clause.contains(&point(**value)));
            let small = self.small.keys().filter(is_held).map(|value| match &self.small[value] {
                own if own.shape == shape => own.pieces[0].clone(),
                own => Piece { region: own.clauses[0].clone(), argument: None },
            });
            let pieces: Vec<Piece> = large.chain(small).collect();
            Proved { example: point(telling_value(&shape, &pieces[0])), shape, clauses, pieces }
        });
        let gaps = self.gaps.iter().map(|(&gap, values)| (gap, regions(values)));
        let (cases, agreements, gaps) = (cases.collect(), agreements.collect(), gaps.collect());
        Findings { cases, agreements, gaps, left_out: Vec::new() }
    }

    /// The values that share each key. A small value joins a larger group if it `fits` its key.
    /// Groups with a larger share of all values come first.
    fn grouped<Key: Ord + Clone>(
        &self,
        key: impl Fn(&Shape) -> Key,
        fits: impl Fn(&Key, i64, &Shape) -> bool,
    ) -> Vec<(Key, Vec<Progression>)> {
        let mut small: BTreeMap<i64, &Shape> =
            self.small.iter().map(|(&value, case)| (value, &case.shape)).collect();
        let mut groups: BTreeMap<Key, Vec<Progression>> = BTreeMap::new();
        for (shape, piece) in &self.large {
            let (key, mut values) = (key(shape), Progression::of(&piece.region));
            while small
                .get(&(values.first - values.step))
                .is_some_and(|own| fits(&key, values.first - values.step, own))
            {
                values.first -= values.step;
                small.remove(&values.first);
            }
            groups.entry(key).or_default().push(values);
        }
        let general: Vec<Key> = groups.keys().cloned().collect();
        for (value, own) in small {
            let key = general
                .iter()
                .find(|key| fits(key, value, own))
                .cloned()
                .unwrap_or_else(|| key(own));
            groups.entry(key).or_default().push(Progression::only(value));
        }
        let mut groups = Vec::from_iter(groups);
        groups.order_by(|(_, values)| {
            let weight = |one: &Progression| match one.last {
                None => (1 << 100) / i128::from(one.step),
                Some(last) => ((last - one.first) / one.step).into(),
            };
            let place = |one: &Progression| {
                (
                    one.is_single(),
                    if one.is_single() { one.first } else { one.first.rem_euclid(one.step) },
                )
            };
            (-values.iter().map(weight).sum::<i128>(), values.iter().map(place).min())
        });
        groups
    }
}

/// The least value at which each step that grows holds two whole groups of heaps, so that a reader
/// can see the groups repeat.
fn telling_value(shape: &Shape, Piece { region, argument }: &Piece) -> i64 {
    const LONGEST_GROUP: i128 = 100;
    let Progression { first, last, step } = Progression::of(region);
    let sizes = shape.parts().map(|part| part.block.len() as i128);
    let group = sizes.fold(1, |group: i128, size| group.lcm(&size).min(LONGEST_GROUP));
    let ends = argument.iter().flat_map(|argument| &argument.steps).map(|step| step.end);
    let ends = Vec::from_iter([AffineForm::ZERO].into_iter().chain(ends));
    let lengths = ends.windows(2).map(|ends| ends[1] - ends[0]);
    let growing = Vec::from_iter(lengths.filter(|length| length.terms[0] > 0));
    (0..=2 * LONGEST_GROUP as i64)
        .map(|count| first + count * step)
        .take_while(|&value| last.is_none_or(|last| value <= last))
        .find(|&value| growing.iter().all(|length| length.at(&point(value)) >= 2 * group))
        .unwrap_or(first)
}
