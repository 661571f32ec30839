//! The rules of every game as a textbook gives them, with none of the crate's theory.

use std::collections::{BTreeSet, HashMap};

/// What each move leaves of a heap: none, one or two heaps, the smaller first.
pub fn heap_moves(game: &str, n: u64) -> BTreeSet<Vec<u64>> {
    let mut moves = BTreeSet::new();
    for take in 0..=n {
        let rest = n - take;
        let digit = match game {
            "nim" => 3 * u64::from(take > 0),
            "half" => 3 * u64::from(take > 0 && 2 * take >= n),
            "threes" => 2 * u64::from(take > 0 && take % 3 == 0) + u64::from(take % 3 == 2),
            "rims" => 7 * u64::from(take > 0),
            "squares" => 3 * u64::from(take > 0 && take.isqrt().pow(2) == take),
            "grundy" => 4 * u64::from(take == 0),
            "lasker" => {
                if take == 0 {
                    4
                } else {
                    3
                }
            }
            "primes" => 3 * u64::from(is_prime(take)),
            "all but {2,3,6,8}" => 3 * u64::from(![0, 2, 3, 6, 8].contains(&take)),
            "{k where k <= n/2}" => 3 * u64::from(take > 0 && 2 * take <= n),
            "{k where k mod 3 = 1}" => 3 * u64::from(take % 3 == 1),
            "{2^i for i=0..}" => 3 * u64::from(take.is_power_of_two()),
            "bricks" => return heap_moves("{1,2}", n),
            "kayles" => return heap_moves(".77", n),
            "dawson" => return heap_moves(".137", n),
            set if set.starts_with('{') => {
                3 * u64::from(set[1..set.len() - 1].split(',').any(|s| s == take.to_string()))
            }
            code => {
                let digits =
                    code.strip_prefix('.').map_or(code.replace('.', ""), |rest| format!("0{rest}"));
                digits.as_bytes().get(take as usize).map_or(0, |digit| u64::from(digit - b'0'))
            }
        };
        if digit & if rest == 0 { 1 } else { 2 } != 0 {
            moves.insert(vec![rest]);
        }
        if digit & 4 != 0 {
            let splits = (1..=rest / 2).map(|part| vec![part, rest - part]);
            moves.extend(splits.filter(|parts| game != "grundy" || parts[0] != parts[1]));
        }
    }
    moves
}

pub fn is_prime(number: u64) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

pub fn heap_nimbers(game: &str, count: u64) -> Vec<u32> {
    let mut nimbers: Vec<u32> = Vec::new();
    for heap in 0..count {
        let xor =
            |parts: &Vec<u64>| parts.iter().fold(0, |sum, &part| sum ^ nimbers[part as usize]);
        nimbers
            .push(bricks_kernel::mex(&heap_moves(game, heap).iter().map(xor).collect::<Vec<_>>()));
    }
    nimbers
}

/// A game's name with its numbers. A strip has a number for each cell, 1 where it is marked.
pub type Part = (&'static str, Vec<u64>);

/// What each move leaves of a part.
pub fn part_moves((game, sizes): &Part) -> Vec<Vec<Part>> {
    let with = |index: usize, value: u64| {
        let mut sizes = sizes.clone();
        sizes[index] = value;
        vec![(*game, sizes)]
    };
    match *game {
        "chop" => {
            (0..2).flat_map(|side| (1..sizes[side]).map(move |length| with(side, length))).collect()
        }
        "treblecross" => {
            (0..sizes.len()).filter(|&cell| sizes[cell] == 0).map(|cell| with(cell, 1)).collect()
        }
        "wythoff" => {
            let cells = (0..=sizes[0]).flat_map(|x| (0..=sizes[1]).map(move |y| vec![x, y]));
            let in_line = |to: &Vec<u64>| {
                to[0] == sizes[0] || to[1] == sizes[1] || sizes[0] - to[0] == sizes[1] - to[1]
            };
            cells.filter(|to| to != sizes && in_line(to)).map(|to| vec![(*game, to)]).collect()
        }
        "tribonacci" => {
            let options = bricks_games::wythoff::tribonacci::options(
                [0, 1, 2].map(|heap| sizes[heap] as u32),
            );
            options.map(|to| vec![(*game, to.map(u64::from).to_vec())]).collect()
        }
        _ => heap_moves(game, sizes[0])
            .into_iter()
            .map(|heaps| heaps.into_iter().map(|heap| (*game, vec![heap])).collect())
            .collect(),
    }
}

/// Searches the whole tree of a sum, without nimbers.
#[derive(Default)]
pub struct Tree {
    known: HashMap<Vec<Part>, bool>,
    is_misere: bool,
}

impl Tree {
    pub fn misere() -> Self {
        Self { is_misere: true, ..Self::default() }
    }

    pub fn is_lost(&mut self, parts: &[Part]) -> bool {
        let has_three = |(game, cells): &Part| {
            *game == "treblecross" && cells.windows(3).any(|three| three == [1; 3])
        };
        let mut key = parts.to_vec();
        key.retain(|part| part.1 != [0]);
        key.sort();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let is_over =
            key.iter().any(has_three) || key.iter().all(|part| part_moves(part).is_empty());
        let is_lost = if is_over {
            !self.is_misere
        } else {
            (0..key.len()).all(|index| {
                part_moves(&key[index])
                    .iter()
                    .all(|left| !self.is_lost(&replaced(&key, index, left)))
            })
        };
        self.known.insert(key, is_lost);
        is_lost
    }
}

pub fn replaced(parts: &[Part], index: usize, left: &[Part]) -> Vec<Part> {
    [&parts[..index], left, &parts[index + 1..]].concat()
}

pub fn written(parts: &[Part]) -> String {
    let part = |(game, sizes): &Part| {
        let numbers: Vec<_> = sizes.iter().map(u64::to_string).collect();
        let inside = match *game {
            "chop" => numbers.join("x"),
            "treblecross" => numbers.concat().replace('0', ".").replace('1', "X"),
            _ => numbers.join(","),
        };
        format!("{game}({inside})")
    };
    parts.iter().map(part).collect::<Vec<_>>().join(" + ")
}
