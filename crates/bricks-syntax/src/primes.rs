//! An exact test for primes of up to 64 bits, divisors, and arithmetic on remainders.

use std::sync::LazyLock;

/// A rule asks about each small number again and again.
const SIEVED: usize = 1 << 18;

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
pub fn is_prime(number: u64) -> bool {
    if number < SIEVED as u64 { SIEVE[number as usize] } else { primal_check::miller_rabin(number) }
}

/// The divisors of a positive number, in increasing order. It adds its work to `steps`.
pub fn divisors(mut number: u64, steps: &mut u64) -> Vec<u64> {
    let (mut divisors, mut factor) = (vec![1], 2);
    while number > 1 {
        if factor * factor > number || number < SIEVED as u64 && is_prime(number) {
            factor = number;
        }
        let coprime = divisors.len();
        while number.is_multiple_of(factor) {
            number /= factor;
            for index in divisors.len() - coprime..divisors.len() {
                divisors.push(divisors[index] * factor);
            }
        }
        factor += 1 + factor % 2;
        *steps += 4;
    }
    divisors.sort_unstable();
    divisors
}

pub fn product_modulo(a: u64, b: u64, modulus: u64) -> u64 {
    if (a | b) >> 32 == 0 {
        return a * b % modulus;
    }
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

pub fn power_modulo(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = product_modulo(power, base, modulus);
        }
        (base, exponent) = (product_modulo(base, base, modulus), exponent / 2);
    }
    power
}
