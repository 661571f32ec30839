//! A family laid out in rows and columns, for a map.

use std::ops::RangeInclusive;

use bricks_syntax::expression::scope::{Scope, Slot};
use bricks_syntax::ranges::Variable;
use bricks_syntax::text::quoted;
use bricks_syntax::{Error, Result, grouped, limits};
use serde::Serialize;

use super::census::Census;
use super::template::Template;
use super::{Admission, Family, Members, Shape};

const MOST_CELLS: u64 = limits::MAP_SIDE as u64 * limits::MAP_SIDE as u64;

/// How a family is laid out. Cells are numbered along `x`, from the row where `y` is least.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Layout {
    /// The columns.
    pub x: Axis,
    /// The rows, unless only one variable varies.
    pub y: Option<Axis>,
    /// The other variables that vary.
    pub sliders: Vec<Slider>,
    /// Whether the family's own order goes through the cells a column at a time.
    pub by_columns: bool,
    /// Whether each cell plainly holds the same set as its mirror image in the diagonal.
    pub is_symmetric: bool,
}

/// One side of a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Axis {
    /// The variable or, in a census, the moves whose presence counts in binary along the axis.
    pub name: String,
    /// The value at the first cell.
    pub first: i64,
    /// The number of cells.
    pub len: u32,
}

/// A variable that is held at one value across a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Slider {
    /// The variable.
    pub name: String,
    /// Its least value.
    pub first: i64,
    /// Its greatest value.
    pub last: i64,
    /// The value that it is held at.
    pub value: i64,
}

/// A family with its [`Layout`].
#[derive(Clone, Debug)]
pub struct Grid {
    family: Family,
    layout: Layout,
    /// The values of the variables that are not axes.
    scope: Scope,
    axes: [Slot; 2],
    /// In a census, the mask of cell 0.
    origin: u64,
}

impl Grid {
    /// Lays out a family. An axis left out is the next variable written, and a variable that
    /// `held` does not name stands where the map is well filled. A value out of range is moved into it.
    pub fn new(
        family: Family,
        x: Option<&str>,
        y: Option<&str>,
        held: &[(String, i64)],
    ) -> Result<Self> {
        let (mut scope, mut axes, mut origin) = (Scope::default(), [Slot::UNUSED; 2], 0);
        let mut layout = match &family.shape {
            Shape::Census(census) => census_layout(census, &mut origin)?,
            Shape::Template(template) => {
                template_layout(template, [x, y], held, &mut scope, &mut axes)?
            }
        };
        layout.is_symmetric &= !family.is_filtered();
        Ok(Self { family, layout, scope, axes, origin })
    }

    /// The family.
    pub fn family(&self) -> &Family {
        &self.family
    }

    /// The axes and sliders.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Replaces `members` with the sets in `cells`, and `places` with where in `cells` they are. The
    /// family's late filter is left to a job. After an error, both have the sets that came before it.
    pub fn members(
        &self,
        cells: &[u32],
        members: &mut Members,
        places: &mut Vec<usize>,
    ) -> Result<()> {
        *members = Members { candidates: cells.len() as u64, ..Members::default() };
        places.clear();
        let (mut scope, mut moves) = (self.scope.clone(), Vec::new());
        let Layout { x, y, .. } = &self.layout;
        for (place, &cell) in cells.iter().enumerate() {
            let admission = match &self.family.shape {
                Shape::Census(census) => match self.origin + u64::from(cell) {
                    mask if mask
                        .checked_ilog2()
                        .is_some_and(|top| census.largest.contains(&(top + 1))) =>
                    {
                        self.family.admit_mask(mask, &mut scope, &mut members.batch)?
                    }
                    _ => continue,
                },
                Shape::Template(template) => {
                    scope[self.axes[0]] = x.first + i64::from(cell % x.len);
                    scope[self.axes[1]] =
                        y.as_ref().map_or(0, |y| y.first + i64::from(cell / x.len));
                    if !is_in_range(template, &scope)? {
                        continue;
                    }
                    let admission =
                        self.family.admit(template, &mut scope, &mut moves, &mut members.batch)?;
                    if admission == Admission::Member {
                        members.values.extend(template.written.iter().map(|&slot| scope[slot]));
                    }
                    admission
                }
            };
            places.extend((admission == Admission::Member).then_some(place));
        }
        Ok(())
    }
}

fn is_in_range(template: &Template, scope: &Scope) -> Result<bool> {
    for (level, variable) in template.loops.iter().enumerate() {
        if !template.range(level, scope)?.contains(&scope[variable.slot]) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A set's mask is its cell: the small moves pick the column and the large ones the row.
fn census_layout(census: &Census, origin: &mut u64) -> Result<Layout> {
    let (least, largest) = census.largest.clone().into_inner();
    let bits = if least == largest { largest - 1 } else { largest };
    if bits > MOST_CELLS.ilog2() {
        return Err(too_many_cells(&format!("2^{bits}")));
    }
    *origin = if least == largest { 1 << bits } else { 0 };
    let axis = |from: u32, to: u32| {
        let name = match to - from {
            0 => String::new(),
            1 => format!("move {to}"),
            _ => format!("moves {} to {to}", from + 1),
        };
        Axis { name, first: 0, len: 1 << (to - from) }
    };
    Ok(Layout {
        x: axis(0, bits.div_ceil(2)),
        y: Some(axis(bits.div_ceil(2), bits)),
        sliders: Vec::new(),
        by_columns: false,
        is_symmetric: false,
    })
}

fn template_layout(
    template: &Template,
    chosen: [Option<&str>; 2],
    held: &[(String, i64)],
    scope: &mut Scope,
    axes: &mut [Slot; 2],
) -> Result<Layout> {
    let extents = extents(template)?;
    let extent = |slot: Slot| {
        &extents[template.loops.iter().position(|variable| variable.slot == slot).unwrap_or(0)]
    };
    let varies = |slot: &Slot| extent(*slot).start() < extent(*slot).end();
    let mut free: Vec<Slot> = template.written.iter().copied().filter(varies).collect();
    let mut slots = [None; 2];
    for (slot, name) in slots.iter_mut().zip(chosen) {
        let Some(name) = name else { continue };
        let place = free.iter().position(|&slot| Slot::of_letter(name) == Some(slot));
        let refusal = || {
            Error::invalid(format!(
                "{} cannot be an axis: each axis needs a variable of its own that varies.",
                quoted(name)
            ))
        };
        *slot = Some(free.remove(place.ok_or_else(refusal)?));
    }
    let mut slots = slots
        .map(|slot| slot.or_else(|| (!free.is_empty()).then(|| free.remove(0))))
        .into_iter()
        .flatten();
    let (Some(x), y) = (slots.next(), slots.next()) else {
        return Err(Error::invalid(
            "This is a single set. A map needs a variable, as in {a,b,256}.",
        ));
    };
    *axes = [x, y.unwrap_or(Slot::UNUSED)];
    for Variable { slot, first: low, last: high } in &template.loops {
        let (first, last) = extent(*slot).clone().into_inner();
        // At its greatest, a variable that an axis bounds would leave almost no member on the map.
        let caps_others = template.loops.iter().any(|other| other.last.reads(*slot));
        let follows_axis = axes.iter().any(|&axis| low.reads(axis) || high.reads(axis));
        let default = if caps_others && !follows_axis { last } else { first.midpoint(last) };
        let value = held.iter().find(|(name, _)| Slot::of_letter(name) == Some(*slot));
        scope[*slot] = value.map_or(default, |&(_, value)| value.clamp(first, last));
    }
    let len = |slot: Slot| (extent(slot).end() - extent(slot).start() + 1) as u64;
    match y {
        Some(y) if len(x).max(len(y)) > limits::MAP_SIDE.into() => {
            return Err(too_many_cells(&format!("{} × {}", grouped(len(x)), grouped(len(y)))));
        }
        None if len(x) > MOST_CELLS => return Err(too_many_cells(&grouped(len(x)))),
        _ => {}
    }
    let axis = |slot: Slot| Axis {
        name: slot.letter().into(),
        first: *extent(slot).start(),
        len: len(slot) as u32,
    };
    let slider = |slot: Slot| Slider {
        name: slot.letter().into(),
        first: *extent(slot).start(),
        last: *extent(slot).end(),
        value: scope[slot],
    };
    let level = |slot| template.loops.iter().position(|variable| variable.slot == slot);
    Ok(Layout {
        x: axis(x),
        y: y.map(axis),
        sliders: free.into_iter().map(slider).collect(),
        by_columns: y.is_some_and(|y| level(x) < level(y)),
        is_symmetric: y.is_some_and(|y| extent(x) == extent(y) && template.is_symmetric([x, y])),
    })
}

/// The span of each variable over the whole family, so that a film keeps one frame.
///
/// Each range is worked out for every value of the variables that it reads. Where those are too
/// many it is worked out at their extremes, which is exact for bounds that only rise or fall.
fn extents(template: &Template) -> Result<Vec<RangeInclusive<i64>>> {
    const MOST_TRIED: u64 = 1 << 16;
    let mut extents: Vec<RangeInclusive<i64>> = Vec::new();
    for (level, variable) in template.loops.iter().enumerate() {
        let read = template.loops.iter().map(|outer| outer.slot).zip(&extents);
        let read: Vec<_> = read
            .filter(|&(slot, _)| variable.first.reads(slot) || variable.last.reads(slot))
            .collect();
        let len = |extent: &RangeInclusive<i64>| (extent.end() - extent.start() + 1) as u64;
        let all =
            read.iter().fold(1u64, |product, (_, extent)| product.saturating_mul(len(extent)));
        let tried = if all <= MOST_TRIED { all } else { 1 << read.len().min(16) };
        let (mut scope, mut least, mut greatest) = (Scope::default(), i64::MAX, i64::MIN);
        for mut code in 0..tried {
            for &(slot, extent) in &read {
                let (choices, stride) =
                    if all <= MOST_TRIED { (len(extent), 1) } else { (2, len(extent) - 1) };
                scope[slot] = extent.start() + (code % choices * stride) as i64;
                code /= choices;
            }
            // A combination that never occurs may have no range; one that does is reported later.
            if let Some(range) =
                template.range(level, &scope).ok().filter(|range| !range.is_empty())
            {
                (least, greatest) = (least.min(*range.start()), greatest.max(*range.end()));
            }
        }
        if least > greatest {
            return Err(Error::invalid(format!(
                "The family is empty: {} has no value in its range.",
                variable.slot.letter()
            )));
        }
        extents.push(least..=greatest);
    }
    Ok(extents)
}

fn too_many_cells(cells: &str) -> Error {
    let side = grouped(limits::MAP_SIDE.into());
    Error::limit(format!("This map would have {cells} cells: the limit is {side} × {side}."))
}
