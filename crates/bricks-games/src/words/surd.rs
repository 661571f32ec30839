use bricks_syntax::{Error, ErrorKind, Result};
use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

/// An exact number (a + b√d)/c, not in lowest terms. c > 0, and d is no square unless b = 0.
#[derive(Clone)]
pub(crate) struct Surd([BigInt; 4]);

fn exact_root(square: &BigInt) -> Option<BigInt> {
    Some(square.sqrt()).filter(|root| root * root == *square)
}

impl Surd {
    pub fn whole(number: i64) -> Self {
        Self([number, 0, 1, 0].map(BigInt::from))
    }

    pub fn bits(&self) -> u64 {
        self.0.iter().fold(0, |most, part| most.max(part.bits()))
    }

    pub fn is_rational(&self) -> bool {
        self.0[1].sign() == Sign::NoSign
    }

    /// The same number over the root of `other`.
    fn beside(&self, other: &Self) -> Result<Self> {
        let ([a, b, c, d], theirs) = (&self.0, &other.0[3]);
        if self.is_rational() {
            Ok(Self([a, b, c, theirs].map(BigInt::clone)))
        } else if other.is_rational() || d == theirs {
            Ok(self.clone())
        } else if let Some(root) = exact_root(&(d * theirs)) {
            Ok(Self([a * theirs, b * root, c * theirs, theirs.clone()]))
        } else {
            Err(Error::invalid(
                "These square roots do not mix. Use only one, or multiples of it, as in sqrt(2) and sqrt(8).",
            ))
        }
    }

    pub fn add(&self, other: &Self) -> Result<Self> {
        let ([a, b, c, d], [e, f, g, _]) = (&self.beside(other)?.0, &other.0);
        Ok(Self([a * g + e * c, b * g + f * c, c * g, d.clone()]))
    }

    pub fn multiply(&self, other: &Self) -> Result<Self> {
        let ([a, b, c, d], [e, f, g, _]) = (&self.beside(other)?.0, &other.0);
        Ok(Self([a * e + b * f * d, a * f + e * b, c * g, d.clone()]))
    }

    /// `self` × `factor` + `term`.
    pub fn scale(&self, factor: i64, term: i64) -> Self {
        let [a, b, c, d] = &self.0;
        Self([a * factor + c * term, b * factor, c.clone(), d.clone()])
    }

    pub fn divide(&self, other: &Self) -> Result<Self> {
        let [a, b, c, d] = &other.0;
        // Multiply above and below by e + f√d, which makes the divisor whole.
        let (e, f) = (if other.is_rational() { 1.into() } else { a.clone() }, -b);
        let norm = a * &e + b * &f * d;
        let (c, norm) = match norm.sign() {
            Sign::NoSign => return Err(Error::new(ErrorKind::Arithmetic, "This divides by zero.")),
            Sign::Minus => (-c, -norm),
            Sign::Plus => (c.clone(), norm),
        };
        self.multiply(&Self([e * &c, f * c, norm, d.clone()]))
    }

    pub fn sqrt(&self) -> Result<Self> {
        let [a, _, c, _] = &self.0;
        if !self.is_rational() || a.sign() == Sign::Minus {
            return Err(Error::invalid(
                "Bricks takes the square root only of a whole number or a fraction that is not negative.",
            ));
        }
        let d = a * c;
        Ok(match exact_root(&d) {
            Some(root) => Self([root, BigInt::ZERO, c.clone(), d]),
            None => Self([BigInt::ZERO, 1.into(), c.clone(), d]),
        })
    }

    fn big_floor(&self) -> BigInt {
        let [a, b, c, d] = &self.0;
        let root = (b * b * d).sqrt();
        // The root is irrational, so its negative rounds down to one less.
        (if b.sign() == Sign::Minus { a - root - 1u32 } else { a + root }).div_floor(c)
    }

    /// The floor, or `i64::MAX` if it does not fit.
    pub fn floor(&self) -> i64 {
        i64::try_from(&self.big_floor()).unwrap_or(i64::MAX)
    }

    /// The number less its floor.
    pub fn fraction(&self) -> Self {
        let [a, b, c, d] = &self.0;
        Self([a - c * self.big_floor(), b.clone(), c.clone(), d.clone()])
    }

    /// The denominator in lowest terms, if the number is rational.
    pub fn denominator(&self) -> Option<BigUint> {
        let [a, _, c, _] = &self.0;
        self.is_rational().then(|| c.magnitude() / c.magnitude().gcd(a.magnitude()))
    }
}

/// Writes the number in the notation, in lowest terms: `(√5-1)/2`.
impl std::fmt::Display for Surd {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [a, b, c, d] = &self.0;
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
