//! The P-positions with heaps up to `most`, from the origin on, found in ways that share no working.
//! They are for the page, and may change between releases.

use super::{Wythoff, tribonacci};
use crate::words::{Position, Word, in_every_order};

/// Numbers that are used up one by one.
struct Unused(Vec<bool>, u32);

impl Unused {
    fn up_to(most: u32) -> Self {
        Self(vec![false; most as usize + 1], 0)
    }

    fn cross_out(&mut self, numbers: &[u32]) {
        for &number in numbers {
            if let Some(is_used) = self.0.get_mut(number as usize) {
                *is_used = true;
            }
        }
        while self.0.get(self.1 as usize) == Some(&true) {
            self.1 += 1;
        }
    }

    fn mex(&self) -> u32 {
        self.1
    }
}

/// aₙ is the mex of all earlier heaps, and bₙ = aₙ + kn.
pub fn pairs_by_mex(game: Wythoff, most: u32) -> Vec<Position> {
    let (mut pairs, mut heaps) = (Vec::new(), Unused::up_to(most));
    loop {
        let pair = [heaps.mex(), heaps.mex() + game.k() * pairs.len() as u32, 0];
        if pair[1] > most {
            return pairs;
        }
        heaps.cross_out(&pair);
        pairs.push(pair);
    }
}

/// The places of the n-th letters in the fixed point of a → aᵏb, b → a.
pub fn pairs_by_word(game: Wythoff, most: u32) -> Vec<Position> {
    by_word(&format!("a->{}b,b->a", "a".repeat(game.k().min(most + 1) as usize)), most)
}

/// ⌊nα⌋ and ⌊nα⌋ + kn.
pub fn pairs_by_floor(game: Wythoff, most: u32) -> Vec<Position> {
    let mut pairs = Vec::new();
    loop {
        let [a, b] = game.pair(&(pairs.len() as u64).into());
        match (a.small(), b.small()) {
            (Some(a), Some(b)) if b <= most.into() => pairs.push([a as u32, b as u32, 0]),
            _ => return pairs,
        }
    }
}

/// The positions with no move to an earlier one of them.
pub fn triples_by_rules(most: u32) -> Vec<Position> {
    let (mut triples, mut reachable) = (Vec::new(), Vec::new());
    for c in 0..=most {
        for b in 0..c + 1 {
            for a in 0..b + 1 {
                if reachable.iter().all(|&to| tribonacci::rule_for([a, b, c], to).is_none()) {
                    triples.push([a, b, c]);
                    reachable = in_every_order(&triples, 3);
                }
            }
        }
    }
    triples
}

/// The places of the n-th letters in the Tribonacci word.
pub fn triples_by_word(most: u32) -> Vec<Position> {
    by_word("tribonacci", most)
}

/// aₙ is the mex of all earlier heaps, bₙ − aₙ that of all earlier gaps, and cₙ = aₙ + bₙ + n.
pub fn triples_by_mex(most: u32) -> Vec<Position> {
    let (mut triples, mut heaps, mut gaps) = (Vec::new(), Unused::up_to(most), Unused::up_to(most));
    loop {
        let (a, b) = (heaps.mex(), heaps.mex() + gaps.mex());
        let c = a + b + triples.len() as u32;
        if c > most {
            return triples;
        }
        heaps.cross_out(&[a, b, c]);
        gaps.cross_out(&[b - a, c - b]);
        triples.push([a, b, c]);
    }
}

fn by_word(word: &str, most: u32) -> Vec<Position> {
    word.parse::<Word>().map_or(Vec::new(), |word| word.tuples(most))
}
