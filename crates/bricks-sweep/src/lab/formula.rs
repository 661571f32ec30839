//! Fits a figure exactly, with a polynomial on each residue class of the variable.

use serde::Serialize;

use super::polynomial::{MOST_DEGREE, Point, Polynomial};

/// Each class is one more `else` in the claim, and so this stays below the limit on nesting.
pub(super) const MOST_CLASSES: i64 = 60;
/// A polynomial must agree with this many members besides those that determine it.
const FEWEST_SPARE: usize = 3;
/// Each class must have this many members in the part that is held back.
const FEWEST_HELD_BACK: usize = 2;

/// A guess at one figure of a family. It agrees with every solved member from `from` on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Formula {
    /// The least value of the variable for which it holds.
    pub from: i64,
    /// The pieces are told apart by the variable's remainder on division by this.
    pub modulus: i64,
    /// The polynomials.
    #[cfg_attr(feature = "typescript", tsify(type = "FormulaPiece[]"))]
    pub pieces: Vec<Piece>,
    /// How many members it was fitted to.
    pub fitted: usize,
    /// How many later members were held back from the fit. It agrees with them all.
    pub confirmed: usize,
    /// The guess as a claim.
    pub claim: String,
}

/// One polynomial of a [`Formula`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "FormulaPiece"))]
pub struct Piece {
    /// The remainders for which it holds.
    pub residues: Vec<i64>,
    /// The polynomial, in the notation.
    pub polynomial: String,
}

impl Formula {
    /// Fits the first two thirds of `points`, which are in increasing order, and tests the fit on
    /// the rest. It must hold from the middle point on, or from earlier.
    pub(super) fn fit(
        figure: &str,
        variable: char,
        points: &[Point],
        modulus: i64,
    ) -> Option<Self> {
        let confirmed = points.len().div_ceil(3);
        let held_from = points.get(points.len() - confirmed)?.0;
        let (first, mut from) = (points[0].0, points[0].0);
        let (mut pieces, mut class) = (Vec::<Piece>::new(), Vec::new());
        for residue in 0..modulus {
            class.clear();
            class.extend(points.iter().filter(|point| point.0.rem_euclid(modulus) == residue));
            if class.is_empty() {
                continue;
            }
            let (polynomial, misses) = fit_class(&class, held_from)?;
            if misses > 0 {
                from = from.max(class[misses - 1].0 + 1);
            }
            let polynomial = polynomial.written_in(variable).ok()?;
            match pieces.iter_mut().find(|piece| piece.polynomial == polynomial) {
                Some(piece) => piece.residues.push(residue),
                None => pieces.push(Piece { residues: vec![residue], polynomial }),
            }
        }
        let before = points.iter().take_while(|point| point.0 < from).count();
        if 2 * before > points.len() {
            return None;
        }
        let mut claim =
            if from > first { format!("{variable} >= {from} implies ") } else { String::new() };
        claim += &format!("{figure} = ");
        for (place, Piece { residues, polynomial }) in pieces.iter().enumerate() {
            if place + 1 == pieces.len() {
                claim += polynomial;
                break;
            }
            for (place, residue) in residues.iter().enumerate() {
                let word = if place == 0 { "if" } else { "or" };
                claim += &format!("{word} {variable} mod {modulus} = {residue} ");
            }
            claim += &format!("then {polynomial} else ");
        }
        let fitted = points.len() - confirmed - before;
        Some(Self { from, modulus, pieces, fitted, confirmed, claim })
    }
}

/// The largest modulus for which each class has enough of `points` held back to test a formula.
pub(super) fn most_classes(points: &[Point]) -> i64 {
    let held_back = &points[points.len() - points.len().div_ceil(3)..];
    let is_testable = |&modulus: &i64| {
        let mut counts = vec![0; modulus as usize];
        held_back.iter().for_each(|point| counts[point.0.rem_euclid(modulus) as usize] += 1);
        points.iter().all(|point| counts[point.0.rem_euclid(modulus) as usize] >= FEWEST_HELD_BACK)
    };
    (1..=MOST_CLASSES).rev().find(is_testable).unwrap_or(0)
}

/// The polynomial of least degree through the last points before `held_from` that also agrees with
/// all later ones, and how many points there are up to the last that it misses.
fn fit_class(points: &[Point], held_from: i64) -> Option<(Polynomial, usize)> {
    let known = points.iter().take_while(|point| point.0 < held_from).count();
    if points.len() - known < FEWEST_HELD_BACK {
        return None;
    }
    (1..known.min(MOST_DEGREE + 1) + 1).find_map(|used| {
        let polynomial = Polynomial::through(&points[known - used..known]).ok()?;
        let agreeing =
            points.iter().rev().take_while(|point| polynomial.passes_through(point)).count();
        let misses = points.len() - agreeing;
        (misses + used <= known && agreeing >= used + FEWEST_SPARE).then_some((polynomial, misses))
    })
}
