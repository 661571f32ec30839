//! The word of a line y = θx + ρ: letter n is `a` when ⌊y⌋ rises between x = n and x = n + 1.

use bricks_syntax::{Result, limits};

use super::surd::Surd;

pub(crate) struct Line {
    pub slope: Box<Surd>,
    /// From 0 to below 1.
    pub intercept: Box<Surd>,
    /// The slope and the intercept as they were written.
    pub texts: [String; 2],
    pub period: Option<String>,
    pub staircase: Staircase,
}

impl Line {
    /// The slope lies strictly between 0 and 1.
    pub fn new(slope: Surd, intercept: Surd, texts: [String; 2]) -> Result<Self> {
        let intercept = intercept.fraction();
        let staircase = Staircase::new(&slope, &intercept)?;
        let period = slope.denominator().map(|period| period.to_string());
        Ok(Self { slope: slope.into(), intercept: intercept.into(), texts, period, staircase })
    }
}

/// ⌊nθ + ρ⌋ for every n that a word can reach, exactly and in machine integers.
///
/// For any fraction p/q, ⌊nθ + ρ⌋ = ⌊(np + c)/q⌋ with c = ⌊qρ + n(qθ − p)⌋. Here p/q is so close to
/// θ that n(qθ − p) stays between −1 and 1, so c changes at most once.
#[derive(Clone, Copy)]
pub(crate) struct Staircase {
    p: i64,
    q: i64,
    /// c before `turn`, and from there on.
    offsets: [i64; 2],
    turn: i64,
}

impl Staircase {
    const LAST: i64 = limits::WORD_LETTERS as i64 + 1;

    pub fn new(slope: &Surd, intercept: &Surd) -> Result<Self> {
        // The last convergent with q ≤ 2^30 of θ cut to 62 bits has |qθ − p| < 2^-30 + 2^-32.
        const _: () = assert!(Staircase::LAST < 1 << 29);
        let (mut over, mut under) = (1 << 62, slope.scale(1 << 62, 0).floor());
        let ([mut p, mut q], [mut last_p, mut last_q]) = ([0, 1], [1, 0]);
        while under > 0 && over / under <= ((1 << 30) - last_q) / q {
            let term = over / under;
            (p, q, last_p, last_q) = (term * p + last_p, term * q + last_q, p, q);
            (over, under) = (under, over % under);
        }
        let (drift, base) = (slope.scale(q, -p), intercept.scale(q, 0));
        let offset = |n| drift.scale(n, 0).add(&base).map(|offset| offset.floor());
        let offsets = [offset(0)?, offset(Self::LAST)?];
        let (mut before, mut turn) = (0, Self::LAST);
        while offsets[0] != offsets[1] && turn - before > 1 {
            let middle = (before + turn) / 2;
            *(if offset(middle)? == offsets[0] { &mut before } else { &mut turn }) = middle;
        }
        Ok(Self { p, q, offsets, turn })
    }

    fn numerator(&self, n: i64) -> i64 {
        n * self.p + self.offsets[usize::from(n >= self.turn)]
    }

    /// ⌊nθ + ρ⌋.
    pub fn height(&self, n: usize) -> usize {
        (self.numerator(n as i64) / self.q) as usize
    }

    /// Continues the word up to `length` letters.
    pub fn extend(&self, letters: &mut Vec<u8>, length: usize) {
        let mut next_stair = (self.height(letters.len() + 1) as i64 + 1) * self.q;
        letters.extend((letters.len()..length).map(|index| {
            let rises = self.numerator(index as i64 + 2) >= next_stair;
            next_stair += self.q * i64::from(rises);
            b'b' - u8::from(rises)
        }));
    }
}

/// The simplest quadratic irrational that rounds to `percent` hundredths, in the notation.
/// `percent` is taken to be from 1 to 99.
pub fn slope_near(percent: u32) -> String {
    let target = 2 * percent.clamp(1, 99) as i32;
    for size in 2.. {
        // (±√d + p)/r with dr = size, in two-hundredths.
        for r in (1..size).filter(|r| size % r == 0) {
            let d = size / r;
            let root = (40_000 * d as u32).isqrt() as i32;
            for part in [root, -root - 1] {
                let p = ((target + 1) * r - 1 - part).div_euclid(200);
                if root * root == 40_000 * d || 200 * p + part < (target - 1) * r {
                    continue;
                }
                let top = match p {
                    0 => format!("sqrt({d})"),
                    _ if part < 0 => format!("{p}-sqrt({d})"),
                    _ => format!("sqrt({d}){p:+}"),
                };
                return match (p, r) {
                    (_, 1) => top,
                    (0, _) => format!("{top}/{r}"),
                    _ => format!("({top})/{r}"),
                };
            }
        }
    }
    unreachable!("from r = 100 on, every root has a p that fits")
}
