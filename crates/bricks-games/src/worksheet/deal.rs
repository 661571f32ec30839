//! Which exercise a seed gives to each version.
//!
//! A link fixes its sheet in every later release, so nothing here may change what it returns: not a
//! band, an order, or a draw. tests/stored/worksheets holds it to that. New levels and kinds need
//! pools of their own.

use std::collections::HashSet;

use super::Kind;

/// SplitMix64 (Steele, Lea and Flood, 2014). A library's generator may change between releases.
struct Random(u64);

impl Random {
    fn new(keys: [u32; 4]) -> Self {
        keys.into_iter().fold(Self(0), |mut random, key| Self(random.next() ^ u64::from(key)))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn below(&mut self, end: usize) -> usize {
        (self.next() % end as u64) as usize
    }
}

/// Sets of like difficulty.
struct Band {
    moves: u32,
    largest: u32,
    /// The least and most heaps that it takes to prove the period, where that is asked for.
    proof: Option<[usize; 2]>,
    has_preperiod: bool,
}

const fn any(moves: u32, largest: u32) -> Band {
    Band { moves, largest, proof: None, has_preperiod: false }
}

const fn proved(moves: u32, largest: u32, proof: [usize; 2]) -> Band {
    Band { proof: Some(proof), ..any(moves, largest) }
}

pub(super) struct Level {
    period: Band,
    heap: Band,
    /// That of tables, sums and misère positions.
    others: Band,
    /// The length of a table. Two games count as different only if they differ within it.
    pub heaps: usize,
    pub octal_heaps: usize,
    /// How many of a code's three digits allow a split.
    splitting_digits: usize,
    /// The least large heap. The greatest has as many digits.
    large_heap: usize,
    sum_parts: usize,
    misere_parts: usize,
}

#[rustfmt::skip]
pub(super) const LEVELS: [Level; 3] = [
    Level {
        period: proved(3, 14, [13, 24]), heap: proved(2, 15, [14, 32]), others: any(3, 14),
        heaps: 20, octal_heaps: 10, splitting_digits: 1, large_heap: 100, sum_parts: 2, misere_parts: 1,
    },
    Level {
        period: proved(3, 16, [25, 36]), heap: proved(3, 16, [25, 36]), others: any(4, 13),
        heaps: 24, octal_heaps: 12, splitting_digits: 1, large_heap: 1_000, sum_parts: 3, misere_parts: 2,
    },
    Level {
        period: Band { has_preperiod: true, ..proved(4, 15, [29, 48]) }, heap: proved(4, 14, [29, 40]), others: any(5, 13),
        heaps: 30, octal_heaps: 13, splitting_digits: 2, large_heap: 1_000_000, sum_parts: 3, misere_parts: 3,
    },
];

/// Enough for the longest proof in a band.
const COMPUTED: usize = 48;

/// A game that may be dealt.
pub(super) struct Dealt {
    pub name: String,
    moves: Vec<usize>,
    nimbers: Vec<u32>,
}

fn tabulate(count: usize, reached: impl Fn(usize, &[u32]) -> u32) -> Vec<u32> {
    let mut nimbers = Vec::new();
    for heap in 0..count {
        nimbers.push(reached(heap, &nimbers).trailing_ones());
    }
    nimbers
}

fn set_of(mask: u32) -> Dealt {
    let moves: Vec<usize> = (1..=16).filter(|take| mask >> (take - 1) & 1 == 1).collect();
    let nimbers = tabulate(COMPUTED, |heap, nimbers| {
        let options = moves.iter().filter_map(|&take| heap.checked_sub(take));
        options.fold(0, |reached, left| reached | 1 << nimbers[left])
    });
    let names: Vec<_> = moves.iter().map(usize::to_string).collect();
    Dealt { name: format!("{{{}}}", names.join(",")), moves, nimbers }
}

fn code_of(digits: [usize; 3], heaps: usize) -> Dealt {
    let nimbers = tabulate(heaps, |heap, nimbers| {
        let mut reached = 0;
        for (rest, digit) in (0..heap).rev().zip(digits) {
            reached |= u32::from(digit & if rest == 0 { 1 } else { 2 } != 0) << nimbers[rest];
            for smaller in (1..=rest / 2).filter(|_| digit & 4 != 0) {
                reached |= 1 << (nimbers[smaller] ^ nimbers[rest - smaller]);
            }
        }
        reached
    });
    let name = format!(".{}{}{}", digits[0], digits[1], digits[2]);
    Dealt { name: name.trim_end_matches('0').to_owned(), moves: Vec::new(), nimbers }
}

impl Band {
    fn allows_moves(&self, mask: u32) -> bool {
        // Small moves alone soon repeat, which would make a table much easier than its fellows.
        let is_wide = self.proof.is_some() || mask >> 6 != 0;
        mask.count_ones() == self.moves && mask >> self.largest == 0 && is_wide
    }

    fn allows_proof(&self, set: &Dealt) -> bool {
        let Some([least, most]) = self.proof else { return true };
        let window = set.moves[set.moves.len() - 1];
        let at = |start: usize| &set.nimbers[start..start + window];
        let first_repeat = (1..=most - window)
            .find_map(|later| Some(((0..later).find(|&start| at(start) == at(later))?, later)));
        first_repeat.is_some_and(|(preperiod, later)| {
            later + window >= least && (preperiod > 0 || !self.has_preperiod)
        })
    }
}

impl Level {
    fn band(&self, kind: Kind) -> &Band {
        match kind {
            Kind::Period => &self.period,
            Kind::Heap => &self.heap,
            _ => &self.others,
        }
    }

    /// Room for any proof of the kind, so that the length of a blank table tells nothing.
    pub fn heaps_for(&self, kind: Kind) -> usize {
        let of_set = self.band(kind).proof.map_or(self.heaps, |[_, most]| most);
        if kind == Kind::Octal { self.octal_heaps } else { of_set }
    }

    /// The games of each kind. No sequence is in two pools, or twice in one, so that versions share
    /// none whichever kinds are chosen.
    fn pools(&self) -> [Vec<Dealt>; 6] {
        let (mut pools, mut seen): ([Vec<Dealt>; 6], _) = (Default::default(), HashSet::new());
        let is_dull = |nimbers: &[u32]| nimbers.iter().all(|&nimber| nimber < 2);
        // Short proofs are scarce, so the kinds that need them choose first.
        for kinds in [&[Kind::Period, Kind::Heap][..], &[Kind::Table, Kind::Sum, Kind::Misere]] {
            for mask in 1..1 << 16 {
                let mut takers =
                    kinds.iter().filter(|&&kind| self.band(kind).allows_moves(mask)).peekable();
                let Some(set) = takers.peek().map(|_| set_of(mask)) else { continue };
                let start = &set.nimbers[..self.heaps];
                let takers = takers.filter(|&&kind| self.band(kind).allows_proof(&set));
                if let Some(&kind) = takers.min_by_key(|&&kind| pools[kind as usize].len())
                    && !is_dull(start)
                    && seen.insert(start.to_vec())
                {
                    seen.insert(start[..self.octal_heaps].to_vec());
                    pools[kind as usize].push(set);
                }
            }
        }
        for digits in (0..512).map(|code| [code / 64, code / 8 % 8, code % 8]) {
            let code = code_of(digits, self.octal_heaps);
            if digits.iter().filter(|&&digit| digit >= 4).count() == self.splitting_digits
                && !is_dull(&code.nimbers)
                && seen.insert(code.nimbers.clone())
            {
                pools[Kind::Octal as usize].push(code);
            }
        }
        pools
    }
}

/// The shuffled pools of one seed and level. Version n has the n-th game of each, so it does not
/// depend on how many versions there are, or on the other kinds.
pub(super) struct Deal {
    seed: u32,
    level: u32,
    pools: [Vec<Dealt>; 6],
}

impl Deal {
    pub fn new(seed: u32, level: u32) -> Self {
        let mut pools = LEVELS[level as usize - 1].pools();
        for (kind, pool) in (0..).zip(&mut pools) {
            let mut random = Random::new([seed, level, kind, 0]);
            for last in (1..pool.len()).rev() {
                pool.swap(last, random.below(last + 1));
            }
        }
        Self { seed, level, pools }
    }

    pub fn level(&self) -> &'static Level {
        &LEVELS[self.level as usize - 1]
    }

    pub fn pool(&self, kind: Kind) -> &[Dealt] {
        &self.pools[kind as usize]
    }

    /// The exercise on one game of a pool, in the notation.
    pub fn text(&self, kind: Kind, index: usize) -> String {
        let (level, game) = (self.level(), &self.pool(kind)[index]);
        let mut random = Random::new([self.seed, self.level, kind as u32, index as u32 + 1]);
        let heaps = match kind {
            Kind::Period => return game.name.clone(),
            Kind::Table | Kind::Octal => vec![level.heaps_for(kind) - 1],
            Kind::Heap => vec![level.large_heap + random.below(9 * level.large_heap)],
            Kind::Sum => game.heaps(level.sum_parts, level.heaps, &mut random, Dealt::has_few_wins),
            Kind::Misere => {
                game.heaps(level.misere_parts, level.heaps, &mut random, Dealt::is_near_endgame)
            }
        };
        let heaps: Vec<_> = heaps.iter().map(usize::to_string).collect();
        let prefix = if kind == Kind::Misere { "misere " } else { "" };
        format!("{prefix}{}({})", game.name, heaps.join(","))
    }
}

impl Dealt {
    /// Increasing heaps from the second half of a table, the largest near its end.
    fn heaps(
        &self,
        count: usize,
        table: usize,
        random: &mut Random,
        suits: fn(&Self, &[usize]) -> bool,
    ) -> Vec<usize> {
        let mut heaps = Vec::new();
        for _ in 0..10_000 {
            heaps = (1..count).map(|_| table / 3 + random.below(table - table / 3)).collect();
            heaps.push(table - 1 - random.below(4));
            if heaps.is_sorted_by(|a, b| a < b) && suits(self, &heaps) {
                break;
            }
        }
        heaps
    }

    fn has_few_wins(&self, heaps: &[usize]) -> bool {
        let total = heaps.iter().fold(0, |total, &heap| total ^ self.nimbers[heap]);
        let wins_in = |&heap: &usize| {
            let options = self.moves.iter().filter_map(|&take| heap.checked_sub(take));
            options.filter(|&left| self.nimbers[left] ^ self.nimbers[heap] == total).count()
        };
        (1..=3).contains(&heaps.iter().map(wins_in).sum::<usize>())
    }

    /// Then the strategy of normal play fails at once.
    fn is_near_endgame(&self, heaps: &[usize]) -> bool {
        heaps.iter().filter(|&&heap| self.nimbers[heap] > 1).count() <= 1
    }
}
