use std::sync::Arc;

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

use crate::{Error, ErrorKind, Result};

/// An exact number (a + b√d)/c, not in lowest terms. c > 0, and d is no square unless b = 0.
#[derive(Clone)]
pub(crate) struct Surd(Arc<[Whole; 4]>);

/// Sharing, and one copy of each operation, keep the wasm module small.
type Whole = Arc<BigInt>;

#[inline(never)]
fn whole(number: i64) -> Whole {
    Arc::new(number.into())
}

#[inline(never)]
fn times(x: &BigInt, y: &BigInt) -> Whole {
    Arc::new(x * y)
}

/// wx + yz.
#[inline(never)]
fn cross(w: &BigInt, x: &BigInt, y: &BigInt, z: &BigInt) -> Whole {
    Arc::new(&*times(w, x) + &*times(y, z))
}

#[inline(never)]
fn negative(x: &BigInt) -> Whole {
    times(x, &whole(-1))
}

#[inline(never)]
fn root(x: &BigInt) -> Whole {
    Arc::new(x.magnitude().sqrt().into())
}

#[inline(never)]
fn exact_root(x: &BigInt) -> Option<Whole> {
    Some(root(x)).filter(|root| *times(root, root) == *x)
}

impl Surd {
    #[inline(never)]
    fn new(a: &Whole, b: &Whole, c: &Whole, d: &Whole) -> Self {
        Self(Arc::new([a.clone(), b.clone(), c.clone(), d.clone()]))
    }

    #[inline(never)]
    pub fn whole(number: i64) -> Self {
        let zero = &whole(0);
        Self::new(&whole(number), zero, &whole(1), zero)
    }

    pub fn bits(&self) -> u64 {
        self.0.iter().fold(0, |most, part| most.max(part.bits()))
    }

    pub fn is_rational(&self) -> bool {
        self.0[1].sign() == Sign::NoSign
    }

    /// The same number over the root of `other`.
    #[inline(never)]
    fn beside(&self, other: &Self) -> Result<Self> {
        let ([a, b, c, d], theirs) = (&*self.0, &other.0[3]);
        if self.is_rational() {
            Ok(Self::new(a, b, c, theirs))
        } else if other.is_rational() || d == theirs {
            Ok(self.clone())
        } else if let Some(root) = exact_root(&times(d, theirs)) {
            Ok(Self::new(&times(a, theirs), &times(b, &root), &times(c, theirs), theirs))
        } else {
            Err(Error::invalid("These roots do not mix: all must be rational multiples of one."))
        }
    }

    #[inline(never)]
    pub fn add(&self, other: &Self) -> Result<Self> {
        let ([a, b, c, d], [e, f, g, _]) = (&*self.beside(other)?.0, &*other.0);
        Ok(Self::new(&cross(a, g, e, c), &cross(b, g, f, c), &times(c, g), d))
    }

    #[inline(never)]
    pub fn multiply(&self, other: &Self) -> Result<Self> {
        let ([a, b, c, d], [e, f, g, _]) = (&*self.beside(other)?.0, &*other.0);
        Ok(Self::new(&cross(a, e, &times(b, f), d), &cross(a, f, e, b), &times(c, g), d))
    }

    /// `self` × `factor` + `term`.
    #[inline(never)]
    pub fn scale(&self, factor: i64, term: i64) -> Self {
        let ([a, b, c, d], factor) = (&*self.0, &whole(factor));
        Self::new(&cross(a, factor, c, &whole(term)), &times(b, factor), c, d)
    }

    #[inline(never)]
    pub fn divide(&self, other: &Self) -> Result<Self> {
        let [a, b, c, d] = &*other.0;
        // Multiply above and below by e + f√d, which makes the divisor whole.
        let (e, f) = (&if other.is_rational() { whole(1) } else { a.clone() }, &negative(b));
        let norm = cross(a, e, &times(b, f), d);
        let sign = &whole(match norm.sign() {
            Sign::NoSign => return Err(Error::new(ErrorKind::Arithmetic, "This divides by zero.")),
            Sign::Minus => -1,
            Sign::Plus => 1,
        });
        let c = &times(c, sign);
        self.multiply(&Self::new(&times(e, c), &times(f, c), &times(&norm, sign), d))
    }

    #[inline(never)]
    pub fn sqrt(&self) -> Result<Self> {
        let [a, zero, c, _] = &*self.0;
        if !self.is_rational() || a.sign() == Sign::Minus {
            return Err(Error::invalid("Only a fraction that is not negative has a root here."));
        }
        let d = &times(a, c);
        Ok(match exact_root(d) {
            Some(root) => Self::new(&root, zero, c, d),
            None => Self::new(zero, &whole(1), c, d),
        })
    }

    #[inline(never)]
    fn big_floor(&self) -> BigInt {
        let [a, b, c, d] = &*self.0;
        let (root, one) = (root(&times(&times(b, b), d)), &whole(1));
        // The root is irrational, so its negative rounds down to one less.
        let below = if b.sign() == Sign::Minus { -1 } else { 0 };
        let part = cross(&root, &whole(2 * below + 1), &whole(below), one);
        cross(a, one, &part, one).div_floor(c)
    }

    /// The floor, or `i64::MAX` if it does not fit.
    #[inline(never)]
    pub fn floor(&self) -> i64 {
        i64::try_from(&self.big_floor()).unwrap_or(i64::MAX)
    }

    /// The number less its floor.
    pub fn fraction(&self) -> Self {
        let [a, b, c, d] = &*self.0;
        Self::new(&cross(a, &whole(1), &negative(c), &self.big_floor()), b, c, d)
    }

    /// The denominator in lowest terms, if the number is rational.
    pub fn denominator(&self) -> Option<BigUint> {
        let [a, _, c, _] = &*self.0;
        let (mut x, mut y) = (c.magnitude().clone(), a.magnitude().clone());
        while self.is_rational() && y != BigUint::ZERO {
            (y, x) = (x.div_rem(&y).1, y);
        }
        self.is_rational().then(|| c.magnitude().div_rem(&x).0)
    }
}

/// Writes the number in the notation, in lowest terms: `(√5-1)/2`.
impl std::fmt::Display for Surd {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [a, b, c, d] = &*self.0;
        let common = a.gcd(b).gcd(c);
        let [a, b, c] = [a, b, c].map(|part| BigInt::clone(part) / &common);
        let size = if *b.magnitude() == BigUint::from(1u8) {
            String::new()
        } else {
            b.magnitude().to_string()
        };
        let top = match (b.sign(), a.sign()) {
            (Sign::NoSign, _) => a.to_string(),
            (Sign::Minus, _) => format!("({a}-{size}√{d})"),
            (_, Sign::NoSign) => format!("{size}√{d}"),
            _ => format!("({size}√{d}{a:+})"),
        };
        if c == BigInt::from(1) { f.write_str(&top) } else { write!(f, "{top}/{c}") }
    }
}
