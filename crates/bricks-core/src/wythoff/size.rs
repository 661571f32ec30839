use num_bigint::BigUint;

/// Arithmetic on heaps. One copy of each big operation keeps the wasm module small.
pub(super) trait Size {
    fn exceeds(&self, other: &Self) -> bool;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
}

impl Size for u64 {
    fn exceeds(&self, other: &Self) -> bool {
        self > other
    }

    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }
}

impl Size for BigUint {
    #[inline(never)]
    fn exceeds(&self, other: &Self) -> bool {
        self > other
    }

    #[inline(never)]
    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    #[inline(never)]
    fn minus(&self, other: &Self) -> Self {
        self - other
    }
}

#[inline(never)]
pub(super) fn copy(number: &BigUint) -> BigUint {
    number.clone()
}

#[inline(never)]
pub(super) fn times(number: &BigUint, factor: u64) -> BigUint {
    number * &BigUint::from(factor)
}
