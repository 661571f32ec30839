//! Which sum of two moves a period equals or divides.

use bricks_kernel::Cycle;

/// The colours are Okabe and Ito's, paler for "divides".
pub(crate) const CLASSES: &[(&str, (u8, u8, u8))] = &[
    ("equals smallest + middle move", (0, 114, 178)),
    ("equals smallest + largest move", (230, 159, 0)),
    ("equals middle + largest move", (0, 158, 115)),
    ("equals the sum of two middle moves", (204, 121, 167)),
    ("divides smallest + middle move", (140, 200, 240)),
    ("divides smallest + largest move", (250, 220, 140)),
    ("divides middle + largest move", (150, 225, 195)),
    ("divides the sum of two middle moves", (238, 200, 222)),
    ("divides several sums of two moves", (255, 250, 235)),
    ("divides no sum of two moves", (20, 16, 28)),
];
const DIVIDES: u64 = 4;
const DIVIDES_SEVERAL: u64 = 8;
const DIVIDES_NONE: u64 = 9;

/// Two different moves of a set, by their places in it, in the order of [`CLASSES`].
#[derive(Clone, Copy)]
enum Pair {
    Lower,
    Outer,
    Upper,
    Inner,
}

/// A place in [`CLASSES`]. Of several sums that equal the period, the outer one counts first.
pub(crate) fn class(moves: &[u32], cycle: Cycle) -> u64 {
    let [least, middle @ .., largest] = moves else { return DIVIDES_NONE };
    let Some(period) = u32::try_from(cycle.period()).ok().filter(|&period| period < 2 * largest)
    else {
        return DIVIDES_NONE;
    };
    let completes = |moves: &[u32], other: u32| {
        period.checked_sub(other).is_some_and(|take| moves.binary_search(&take).is_ok())
    };
    let pairs = [Pair::Outer, Pair::Lower, Pair::Upper, Pair::Inner].into_iter();
    let equalled = pairs.clone().find(|pair| match pair {
        Pair::Outer => least + largest == period,
        Pair::Lower => completes(middle, *least),
        Pair::Upper => completes(middle, *largest),
        Pair::Inner => (0..middle.len()).any(|low| completes(&middle[low + 1..], middle[low])),
    });
    if let Some(pair) = equalled {
        return pair as u64;
    }
    let divides = |a: &u32, b: &u32| (a + b).is_multiple_of(period);
    let mut divided = pairs.filter(|pair| match pair {
        Pair::Outer => divides(least, largest),
        Pair::Lower => middle.iter().any(|take| divides(least, take)),
        Pair::Upper => middle.iter().any(|take| divides(take, largest)),
        Pair::Inner => (0..middle.len())
            .any(|low| middle[low + 1..].iter().any(|high| divides(&middle[low], high))),
    });
    match (divided.next(), divided.next()) {
        (None, _) => DIVIDES_NONE,
        (Some(pair), None) => DIVIDES + pair as u64,
        _ => DIVIDES_SEVERAL,
    }
}
