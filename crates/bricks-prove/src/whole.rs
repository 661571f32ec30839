//! A whole number as results give it.

use serde::Serialize;

/// Like [`Count`](bricks_syntax::Count), but it may be negative, as a move may lead below heap 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number | string"))]
pub struct Whole(#[serde(serialize_with = "bricks_syntax::count::exactly")] pub i128);
