//! Building a sum by pointing at its parts.

use num_bigint::BigUint;
use serde::Serialize;

use crate::ruleset::naming::Picture;
use crate::sum::Position;

/// One of a part's sizes, as a thing to make smaller or larger.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Handle {
    /// Empty for a part's only size.
    pub name: &'static str,
    pub can_shrink: bool,
}

pub(super) fn handles(picture: Picture, sizes: &[BigUint]) -> Vec<Handle> {
    let (names, least): (&[&str], u32) = match picture {
        Picture::Strip if sizes.len() > 1 => (&[], 0),
        Picture::Strip => (&[""], 3),
        Picture::Bar => (&["rows", "columns"], 1),
        Picture::Queen | Picture::Heaps => (&["heap 1", "heap 2", "heap 3"], 0),
        Picture::Numbers if sizes.len() > 1 => (&[], 0),
        Picture::Numbers => (&[""], 0),
        Picture::Wall | Picture::Row | Picture::Pins | Picture::Dots => (&[""], 1),
    };
    let handle = |(&name, size): (&&'static str, &BigUint)| Handle {
        name,
        can_shrink: *size > least.into(),
    };
    names.iter().zip(sizes).map(handle).collect()
}

/// The position with one size of a part made larger by one, or smaller if its handle allows.
pub fn resized(mut position: Position, part: usize, size: usize, grows: bool) -> Position {
    if let Some(part) = position.parts.get_mut(part) {
        match handles(position.games[part.game].start(1).facts().picture, &part.sizes).get(size) {
            Some(_) if grows => part.sizes[size] += 1u32,
            Some(Handle { can_shrink: true, .. }) => part.sizes[size] -= 1u32,
            _ => {}
        }
    }
    position
}

/// The position without one of its parts, in the notation. An only part stays.
pub fn without_part(mut position: Position, part: usize) -> String {
    if position.parts.len() > part.max(1) {
        position.parts.remove(part);
    }
    position.to_string()
}
