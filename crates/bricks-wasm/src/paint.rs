//! Turns a column of a survey into pixels, one for each cell.

use bricks_sweep::job::Status;
use bricks_sweep::measure::Scale;
use js_sys::{Object, Uint8ClampedArray};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::convert::{from_js, put, to_js};

/// How many colours a continuous scale has.
const SHADES: usize = 256;
/// How many values a legend names, evenly spaced along the colours.
const TICKS: usize = 5;
/// A legend lists up to this many values one by one.
const FEW: usize = 8;
/// Values below this are looked up in a table.
const SMALL: usize = 1 << 16;

type Rgba = [u8; 4];

/// How to colour a column.
#[derive(Deserialize, Tsify)]
struct Brush {
    scale: Scale,
    /// Use the warm colours, which start at black so that zero stands out.
    warm: bool,
    /// For the scale of classes, a colour for each value; the last also serves all greater ones.
    classes: Vec<(u8, u8, u8)>,
    unknown: (u8, u8, u8),
    pending: (u8, u8, u8),
}

/// What the colours of a picture mean.
#[derive(Serialize, Tsify)]
struct Legend {
    /// The values at even steps from the first colour to the last, or the classes that occur.
    ticks: Vec<u32>,
    /// Colours at even steps along the scale.
    ramp: Vec<(u8, u8, u8)>,
    /// Each value with its colour, where there are so few that a scale would mislead.
    few: Vec<(u32, (u8, u8, u8))>,
}

/// The values that occur, in order, and how many cells have each one or a smaller.
struct Distribution {
    values: Vec<u32>,
    at_most: Vec<u32>,
}

impl Distribution {
    fn of(solved: impl Iterator<Item = u32>) -> Self {
        let (mut counts, mut large) = (vec![0u32; SMALL], Vec::new());
        solved.for_each(|value| {
            counts.get_mut(value as usize).map_or_else(|| large.push(value), |count| *count += 1)
        });
        large.sort();
        let small = (0..).zip(counts).filter(|&(_, count)| count > 0);
        let large = large.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32));
        let mut total = 0;
        let running = small.chain(large).map(|(value, count)| {
            total += count;
            (value, total)
        });
        let (values, at_most) = running.unzip();
        Self { values, at_most }
    }

    /// For each value, its place from 0 to 1 along the colours.
    fn places(&self, scale: Scale) -> Vec<f64> {
        let measure = |index: usize| match scale {
            Scale::Rank => {
                f64::from(self.at_most[index])
                    + index.checked_sub(1).map_or(0.0, |below| self.at_most[below].into())
            }
            Scale::Log => f64::from(self.values[index]).ln_1p(),
            Scale::Linear | Scale::Classes => self.values[index].into(),
        };
        let Some(last) = self.values.len().checked_sub(1) else { return Vec::new() };
        let (low, high) = (measure(0), measure(last));
        (0..=last)
            .map(|index| if high > low { (measure(index) - low) / (high - low) } else { 0.0 })
            .collect()
    }

    /// The value whose colour is at `place`.
    fn value_at(&self, place: f64, scale: Scale, places: &[f64]) -> Option<u32> {
        let (low, high) = (f64::from(*self.values.first()?), f64::from(*self.values.last()?));
        Some(match scale {
            Scale::Log => {
                (low.ln_1p() + place * (high.ln_1p() - low.ln_1p())).exp_m1().round() as u32
            }
            Scale::Linear => (low + place * (high - low)).round() as u32,
            Scale::Rank | Scale::Classes => {
                let distance = |index: &usize| (places[*index] - place).abs();
                self.values[(0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?]
            }
        })
    }
}

fn opaque((red, green, blue): (u8, u8, u8)) -> Rgba {
    [red, green, blue, 255]
}

/// Paints `values` in rows of `width`, the first row at the bottom. A cell with no member is clear.
/// The result has the `image` and its `legend`.
#[wasm_bindgen]
pub fn paint(
    status: &[u8],
    values: &[u32],
    width: usize,
    #[wasm_bindgen(unchecked_param_type = "Brush")] brush: JsValue,
) -> Result<Object, JsValue> {
    let Brush { scale, warm, classes, unknown, pending } = from_js(brush)?;
    let gradient = if warm { colorous::MAGMA } else { colorous::VIRIDIS };
    let shade = |place: f64| {
        gradient.eval_rational((place * (SHADES - 1) as f64).round() as usize, SHADES).as_tuple()
    };
    let solved = values.iter().zip(status).filter(|&(_, &status)| status == Status::Solved as u8);
    let distribution = Distribution::of(solved.map(|(&value, _)| value));
    let places = distribution.places(scale);
    let class = |value: u32| value.min(classes.len().saturating_sub(1) as u32);
    let color = |(&value, &place)| {
        opaque(if scale == Scale::Classes { classes[class(value) as usize] } else { shade(place) })
    };
    let colors: Vec<Rgba> = distribution.values.iter().zip(&places).map(color).collect();
    let mut small_colors = vec![Rgba::default(); SMALL];
    for (&value, &color) in
        distribution.values.iter().zip(&colors).take_while(|&(&value, _)| (value as usize) < SMALL)
    {
        small_colors[value as usize] = color;
    }

    let by_status = [opaque(pending), Rgba::default(), Rgba::default(), opaque(unknown)];
    let mut pixels = Vec::with_capacity(values.len());
    for (values, status) in values.chunks(width).zip(status.chunks(width)).rev() {
        pixels.extend(values.iter().zip(status).map(|(&value, &status)| {
            match small_colors.get(value as usize) {
                _ if status != Status::Solved as u8 => by_status[usize::from(status)],
                Some(&color) => color,
                None => colors[distribution.values.partition_point(|&other| other < value)],
            }
        }));
    }

    let steps = |count: usize| (0..count).map(move |step| step as f64 / (count - 1) as f64);
    let mut ticks: Vec<u32> = match scale {
        Scale::Classes => distribution.values.iter().map(|&value| class(value)).collect(),
        _ => {
            steps(TICKS).filter_map(|place| distribution.value_at(place, scale, &places)).collect()
        }
    };
    if scale == Scale::Classes {
        ticks.dedup();
    }
    let is_few = scale != Scale::Classes && places.len() <= FEW;
    let few = distribution
        .values
        .iter()
        .zip(&places)
        .filter(|_| is_few)
        .map(|(&value, &place)| (value, shade(place)))
        .collect();
    // The bytes are copied out of wasm memory, so that a worker can hand them over.
    let bytes = Uint8ClampedArray::from(pixels.as_flattened());
    let result = Object::new();
    put(&result, "image", ImageData::new_with_js_u8_clamped_array(&bytes, width as u32)?)?;
    put(&result, "legend", to_js(&Legend { ticks, few, ramp: steps(17).map(shade).collect() })?)?;
    Ok(result)
}
