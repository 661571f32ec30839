//! An exact test for primes of up to 64 bits.

use std::sync::LazyLock;

const SIEVED: usize = 1 << 18;
/// No composite below 2^64 passes the Miller–Rabin test for all of these (Sorenson and Webster).
const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/// The first four are enough below this (Pomerance, Selfridge and Wagstaff).
const FIRST_TO_FOOL_FOUR: u64 = 3_215_031_751;

static SIEVE: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut sieve = vec![true; SIEVED];
    sieve[..2].fill(false);
    for factor in 2..=SIEVED.isqrt() {
        if sieve[factor] {
            (factor * factor..SIEVED).step_by(factor).for_each(|multiple| sieve[multiple] = false);
        }
    }
    sieve
});

#[inline]
pub(crate) fn is_prime(number: u64) -> bool {
    if number < SIEVED as u64 { SIEVE[number as usize] } else { passes_miller_rabin(number) }
}

fn passes_miller_rabin(number: u64) -> bool {
    let halvings = (number - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let first = power_modulo(base, (number - 1) >> halvings, number);
        let squares = std::iter::successors(Some(first), |&x| Some(product_modulo(x, x, number)));
        first == 1 || squares.take(halvings as usize).any(|square| square == number - 1)
    };
    let bases = if number < FIRST_TO_FOOL_FOUR { &BASES[..4] } else { &BASES };
    BASES.iter().all(|&base| !number.is_multiple_of(base)) && bases.iter().all(passes)
}

pub(crate) fn product_modulo(a: u64, b: u64, modulus: u64) -> u64 {
    if (a | b) >> 32 == 0 {
        return a * b % modulus;
    }
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

pub(crate) fn power_modulo(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = product_modulo(power, base, modulus);
        }
        (base, exponent) = (product_modulo(base, base, modulus), exponent / 2);
    }
    power
}
