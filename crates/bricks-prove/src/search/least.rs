//! Finds why a shape's preperiod and period are the least, and the conditions that this needs.

use std::collections::BTreeMap;

use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;

use crate::linear::{AffineForm, Point, Region};
use crate::proof::{Marker, Part, Shape, Uneven};

const WORD_SIZES: [usize; 14] = [1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128, 256];

pub(super) fn argue(
    shape: &Shape,
    member: &Point,
    region: &mut Region,
    work: &mut u64,
) -> Option<(Vec<Marker>, Vec<Uneven>)> {
    for part in shape.before.last().into_iter().chain(&shape.repeating) {
        region.require_remainder(part.length, part.block.len(), member)?;
    }
    if shape.word().is_some() {
        return Some(Default::default());
    }
    let long = || shape.repeating.iter().filter(|part| !part.is_word());
    let shortest = long().map(|part| part.length.at(member)).min().unwrap_or(i128::MAX);
    let are_runs = shape.repeating.iter().all(|part| part.block.len() == 1);
    let mut best: Option<(usize, Vec<Marker>)> = None;
    for size in WORD_SIZES.into_iter().take_while(|&size| size as i128 - 1 <= shortest) {
        let mut markers = markers(shape, member, size, work);
        markers.order_by(|marker| marker.places.len());
        let common = common_count(&markers);
        if common > 0 && best.as_ref().is_none_or(|(least, _)| common < *least) {
            best = Some((common, markers));
        }
        // Longer words would only add conditions on the lengths of runs.
        if common == 1 || are_runs && size == 2 {
            break;
        }
    }
    let (common, candidates) = best?;
    let mut markers = Vec::new();
    for marker in &candidates {
        if marker.places.len().gcd(&common_count(&markers)) != common_count(&markers) {
            markers.push(marker.clone());
        }
    }
    long().for_each(|part| region.require(part.length - (candidates[0].word.len() as i128 - 1)));

    let (period, mut uneven) = (shape.period(), Vec::<Uneven>::new());
    for copies in (2..=common).filter(|&copies| common.is_multiple_of(copies)) {
        if uneven.iter().any(|earlier| copies.is_multiple_of(earlier.copies)) {
            continue;
        }
        let differences = candidates.iter().flat_map(|marker| {
            let later = &marker.places[marker.places.len() / copies..];
            later.iter().zip(&marker.places).enumerate().map(move |(place, (&late, &early))| {
                let excess = (late - early) * copies as i64 - period;
                (marker, place, excess * excess.at(member).signum() as i64 - 1)
            })
        });
        let holding = differences.filter(|(.., form)| form.at(member) >= 0);
        let (marker, place, form) = holding.min_by_key(|(.., form)| !region.implies(*form))?;
        region.require(form);
        let index =
            markers.iter().position(|chosen| chosen.word == marker.word).unwrap_or_else(|| {
                markers.push(marker.clone());
                markers.len() - 1
            });
        uneven.push(Uneven { copies, marker: index, place });
    }
    Some((markers, uneven))
}

fn common_count(markers: &[Marker]) -> usize {
    markers.iter().fold(0, |common, marker| marker.places.len().gcd(&common))
}

/// The words of `size` nimbers that occur in the period, but in none of its repeating blocks.
fn markers(shape: &Shape, member: &Point, size: usize, work: &mut u64) -> Vec<Marker> {
    let parts = &shape.repeating;
    let letters = |part: &'_ Part, from: i128| {
        let (block, length) = (part.block.clone(), part.length.at(member));
        (from..length).map(move |offset| block[(offset % block.len() as i128) as usize])
    };
    let mut places: BTreeMap<Vec<u8>, Vec<AffineForm>> = BTreeMap::new();
    let mut end = shape.preperiod();
    for (index, part) in parts.iter().enumerate() {
        end = end + part.length;
        let count = if part.is_word() { part.block.len() } else { size - 1 };
        let following = parts[index + 1..].iter().chain(parts.iter().cycle());
        let text: Vec<u8> = letters(part, part.length.at(member) - count as i128)
            .chain(following.flat_map(|part| letters(part, 0)).take(size - 1))
            .collect();
        for (offset, word) in text.windows(size).enumerate() {
            places.entry(word.to_vec()).or_default().push(end - (count - offset) as i128);
        }
        *work += (count + part.block.len()) as u64;
    }
    for Part { block, .. } in parts.iter().filter(|part| !part.is_word()) {
        let text: Vec<u8> = block.iter().copied().cycle().take(block.len() + size - 1).collect();
        text.windows(size).for_each(|word| drop(places.remove(word)));
    }
    places.into_iter().map(|(word, places)| Marker { word, places }).collect()
}
