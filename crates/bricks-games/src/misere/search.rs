//! The search of whole positions, for any [`Ruleset`].
//!
//! Each part is first reduced to its form: the set of its options' forms. Parts that play alike
//! then share one number, and a position is a sorted list of those numbers.

use std::collections::HashMap;
use std::task::{Poll, ready};

use bricks_kernel::{Fuel, mex};
use bricks_syntax::limits;
use num_bigint::BigUint;

use crate::Outcome;
use crate::ruleset::{Ruleset, Sizes};

pub(crate) type GameTree = u32;
/// The forms of what a move leaves of a part, in increasing order.
type Left = [GameTree; 2];

/// A part with no move, and one with just one move, to that.
const EMPTY: GameTree = 0;
const STAR: GameTree = 1;
/// What a move leaves that ends the whole game, and so loses it.
const ENDED: GameTree = GameTree::MAX;

/// The default budget, in positions.
pub(crate) const AFFORDABLE: u64 = 1 << 20;
/// Work is counted in looks at a position, of which these are worth so many.
const NEW_POSITION: u64 = 16;
const LISTED_OPTION: u64 = 4;
const FUEL_PER_LOOK: u64 = 200;
/// The most options of one part, and its largest size unless it only subtracts a few moves.
const LARGEST: usize = 1 << 16;

/// What a search may keep, so that the whole program stays within 300 MB. Sizes are counted as on a
/// 64-bit machine, so that wasm stops where native code does.
const MOST_BYTES: usize = 230 << 20;

/// A position whose options are being tried.
struct Frame {
    position: Box<[GameTree]>,
    part: usize,
    option: usize,
    reached: Vec<u32>,
}

/// A value in `reached`, whose list may be half empty.
const REACHED_BYTES: usize = 8;

impl Frame {
    fn bytes(&self) -> usize {
        list_bytes(self.position.len(), 4) + REACHED_BYTES * self.reached.len()
    }
}

pub(crate) struct MisereSearch {
    /// Otherwise it stops at the first winning move, and 1 stands for every value but 0.
    wants_values: bool,
    max_positions: u64,
    looks: u64,
    /// The bytes of the lists that the tables and stacks below hold.
    list_bytes: usize,
    /// By the number of a part's game, and its sizes.
    forms: HashMap<(usize, Sizes), GameTree>,
    options: Vec<Vec<Left>>,
    by_options: HashMap<Vec<Left>, GameTree>,
    /// Parts that wait for their forms, each for some of those after it.
    unformed: Vec<(usize, Sizes)>,
    values: HashMap<Box<[GameTree]>, u32>,
    frames: Vec<Frame>,
}

/// Sorts a sum, and drops the parts that cannot matter: two stars cancel in misère play too.
pub(crate) fn tidy(forms: &mut Vec<GameTree>) {
    forms.sort_unstable();
    let [empty, small] = [EMPTY, STAR].map(|most| forms.partition_point(|&form| form <= most));
    forms.drain(..small - (small - empty) % 2);
}

/// Whether the options of a part can be listed at all.
pub(crate) fn can_open(rules: &dyn Ruleset, part: &[BigUint]) -> bool {
    let largest = if rules.facts().moves.is_empty() { LARGEST as u64 } else { u64::MAX };
    part.iter().all(|size| *size <= largest.into())
}

/// With what the allocator adds to it.
fn list_bytes(length: usize, item_bytes: usize) -> usize {
    24 + length * item_bytes
}

/// A part, with its place in a stack or a table.
fn part_bytes((_, sizes): &(usize, Sizes)) -> usize {
    32 + list_bytes(sizes.len(), 24)
}

/// A hash table doubles when it is 7/8 full, and for a moment holds its old places too.
fn table_bytes(entries: usize, entry_bytes: usize) -> usize {
    ((entries + 1) * 8 / 7 + 1).next_power_of_two() * (entry_bytes + 1) * 3 / 2
}

impl MisereSearch {
    pub fn new(wants_values: bool) -> Self {
        let options = vec![vec![], vec![[EMPTY; 2]]];
        Self {
            wants_values,
            max_positions: AFFORDABLE,
            looks: 0,
            list_bytes: 0,
            forms: HashMap::new(),
            by_options: options.iter().cloned().zip(0..).collect(),
            options,
            unformed: Vec::new(),
            values: HashMap::new(),
            frames: Vec::new(),
        }
    }

    pub fn set_budget(&mut self, max_positions: u64) {
        self.max_positions = max_positions.min(limits::MISERE_POSITIONS);
    }

    pub fn is_spent(&self) -> bool {
        self.looks >= self.max_positions * NEW_POSITION || self.bytes() > MOST_BYTES
    }

    fn bytes(&self) -> usize {
        let tables = table_bytes(self.forms.len(), 40)
            + table_bytes(self.by_options.len(), 32)
            + table_bytes(self.values.len(), 24);
        tables + 24 * self.options.len() + 56 * self.frames.len() + self.list_bytes
    }

    /// Whether a larger budget would take the search further.
    pub fn can_go_further(&self) -> bool {
        self.is_spent()
            && self.bytes() <= MOST_BYTES
            && self.max_positions < limits::MISERE_POSITIONS
    }

    fn pay(&mut self, looks: u64, fuel: &mut Fuel) {
        self.looks += looks;
        fuel.charge(looks * FUEL_PER_LOOK);
    }

    /// The forms of what a move leaves, or else a part of it that has none yet.
    pub fn left(&self, rules: &dyn Ruleset, game: usize, to: &[BigUint]) -> Result<Left, Sizes> {
        if rules.facts().decides(to) == Some(Outcome::P) {
            return Ok([EMPTY, ENDED]);
        }
        let mut left = [EMPTY; 2];
        // Where a rule splits in three or more, all after the first make one part.
        let first = rules.facts().parts_of(to).next().unwrap_or_default();
        let parts = [first, &to[first.len()..]].into_iter().filter(|part| !part.is_empty());
        for (form, part) in left.iter_mut().zip(parts) {
            let key = (game, part.to_vec());
            *form = self.forms.get(&key).copied().ok_or(key.1)?;
        }
        let [a, b] = left;
        Ok(if left == [STAR; 2] { [EMPTY; 2] } else { [a.min(b), a.max(b)] })
    }

    /// The form of a part, if the budget covers everything that can be reached from it.
    pub fn form(
        &mut self,
        rules: &dyn Ruleset,
        game: usize,
        part: &[BigUint],
        fuel: &mut Fuel,
    ) -> Poll<Option<GameTree>> {
        let wanted = (game, part.to_vec());
        if self.unformed.first() != Some(&wanted) {
            self.list_bytes -= self.unformed.iter().map(part_bytes).sum::<usize>();
            self.list_bytes += part_bytes(&wanted);
            self.unformed = vec![wanted.clone()];
        }
        while let Some(key) = self.unformed.last().cloned() {
            ready!(fuel.spend(FUEL_PER_LOOK));
            if self.forms.contains_key(&key) {
                self.list_bytes -= part_bytes(&key);
                self.unformed.pop();
                continue;
            }
            if self.is_spent() || !can_open(rules, &key.1) {
                return Poll::Ready(None);
            }
            let (mut options, mut missing, mut missing_bytes) = (Vec::new(), Vec::new(), 0);
            let room = MOST_BYTES - self.bytes();
            for to in rules.options(&key.1).take(LARGEST + 1) {
                fuel.charge(20 * to.len() as u64);
                match self.left(rules, game, &to).map_err(|part| (game, part)) {
                    Ok(left) => options.push(left),
                    Err(part) => {
                        missing_bytes += part_bytes(&part);
                        missing.push(part);
                    }
                }
                if missing_bytes > room {
                    return Poll::Ready(None);
                }
            }
            let count = options.len() + missing.len();
            if count > LARGEST || rules.may_miss_options(&key.1, None) {
                return Poll::Ready(None);
            }
            // A rule may have to try every amount, however few it allows.
            let tried = u64::try_from(&key.1[0]).ok().filter(|_| rules.facts().moves.is_empty());
            self.pay(NEW_POSITION + LISTED_OPTION * count as u64 + tried.unwrap_or(0), fuel);
            if !missing.is_empty() {
                // The smallest comes last, and so is formed first.
                self.list_bytes += missing_bytes;
                self.unformed.append(&mut missing);
                continue;
            }
            options.sort_unstable();
            options.dedup();
            options.shrink_to_fit();
            let form = *self.by_options.entry(options).or_insert_with_key(|options| {
                self.list_bytes += 2 * list_bytes(options.len(), 8);
                self.options.push(options.clone());
                self.options.len() as GameTree - 1
            });
            self.list_bytes += part_bytes(&key);
            self.forms.insert(key, form);
        }
        Poll::Ready(Some(self.forms[&wanted]))
    }

    /// The value of a [`tidy`] position, if the search has come by it.
    pub fn known(&self, position: &[GameTree]) -> Option<u32> {
        match position.last() {
            None | Some(&ENDED) => Some(1),
            _ => self.values.get(position).copied(),
        }
    }

    /// The value of a [`tidy`] position, if the budget covers it.
    pub fn value(&mut self, position: &[GameTree], fuel: &mut Fuel) -> Poll<Option<u32>> {
        if let Some(value) = self.known(position) {
            return Poll::Ready(Some(value));
        }
        if self.frames.first().is_none_or(|first| *first.position != *position) {
            self.list_bytes -= self.frames.drain(..).map(|frame| frame.bytes()).sum::<usize>();
            self.enter(position, fuel);
        }
        let mut next = Vec::new();
        while let Some(top) = self.frames.len().checked_sub(1) {
            ready!(fuel.check());
            if self.is_spent() {
                return Poll::Ready(None);
            }
            let Frame { position, part, option, reached } = &mut self.frames[top];
            let is_won = !self.wants_values && reached.last() == Some(&0);
            let Some(&form) = position.get(*part).filter(|_| !is_won) else {
                let value = if self.wants_values { mex(reached) } else { is_won.into() };
                self.list_bytes -= REACHED_BYTES * reached.len();
                self.values.insert(std::mem::take(position), value);
                self.frames.pop();
                continue;
            };
            let Some(left) = self.options[form as usize].get(*option) else {
                (*part, *option) = (position.partition_point(|&other| other <= form), 0);
                continue;
            };
            next.clear();
            next.extend(position[..*part].iter().chain(left).chain(&position[*part + 1..]));
            tidy(&mut next);
            self.pay(1 + next.len() as u64 / 8, fuel);
            match self.known(&next) {
                Some(value) => {
                    self.list_bytes += REACHED_BYTES;
                    self.frames[top].reached.push(value);
                    self.frames[top].option += 1;
                }
                None => self.enter(&next, fuel),
            }
        }
        Poll::Ready(self.known(position))
    }

    fn enter(&mut self, position: &[GameTree], fuel: &mut Fuel) {
        self.pay(NEW_POSITION + position.len() as u64 / 2, fuel);
        self.list_bytes += list_bytes(position.len(), 4);
        self.frames.push(Frame { position: position.into(), part: 0, option: 0, reached: vec![] });
    }
}
