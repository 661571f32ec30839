//! Wythoff's game and the Tribonacci game as parts of a sum. Past their tables of nimbers, only
//! the outcome is known.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::Heap;
use num_bigint::BigUint;

use crate::ruleset::naming::Picture;
use crate::ruleset::{Facts, Law, OptionSearch, Options, Ruleset, Sizes, Value, law};
use crate::wythoff::{NimberTable, Wythoff, tribonacci};

/// No list of options is long enough to tell a larger heap from one of this size.
const FAR: u32 = 1 << 21;

/// The heaps, with any that is past [`FAR`] cut down to it.
fn clamped<const N: usize>(part: &[BigUint]) -> [u32; N] {
    std::array::from_fn(|index| u32::try_from(&part[index]).map_or(FAR, |heap| heap.min(FAR)))
}

/// The option of `part` that takes as much as a move from its clamped heaps to `to`.
fn unclamped<const N: usize>(part: &[BigUint], to: [u32; N]) -> Sizes {
    let from: [u32; N] = clamped(part);
    (0..N).map(|heap| &part[heap] - (from[heap] - to[heap])).collect()
}

/// The side of a table that holds the part, if one can. Rounding up spares a table for each part.
fn side_for(part: &[BigUint], most: u32) -> Option<u32> {
    let largest = u32::try_from(part.iter().max()?).ok().filter(|&heap| heap < most)?;
    Some((largest + 1).next_power_of_two().min(most))
}

/// The `options` to which a table gives a nimber. Where heaps are equal, the earlier loses the most.
fn looked_up<'a, const N: usize>(
    part: &'a [BigUint],
    options: impl Iterator<Item = [u32; N]> + 'a,
    table: impl Fn([u32; N]) -> Option<u32> + 'a,
    nimber: &BigUint,
) -> Options<'a> {
    let nimber = u32::try_from(nimber).unwrap_or(u32::MAX);
    let is_mirror =
        |to: &[u32; N]| (1..N).any(|j| (0..j).any(|i| part[i] == part[j] && to[i] > to[j]));
    let found = options.filter(move |to| table(*to) == Some(nimber) && !is_mirror(to));
    Box::new(found.map(|to| unclamped(part, to)))
}

pub(crate) struct Queens {
    game: Wythoff,
    table: Option<(u32, NimberTable)>,
}

impl Queens {
    pub fn new(game: Wythoff) -> Self {
        Self { game, table: None }
    }

    fn small_options(&self, [a, b]: [u32; 2]) -> impl Iterator<Item = [u32; 2]> + use<> {
        let k = self.game.k();
        (1..=a.max(b)).flat_map(move |take| {
            let most = if take > a { 0 } else { b.min(take + k - 1) };
            let both = (take.saturating_sub(k) + 1..=most).map(move |other| [take, other]);
            let takes = [[take, 0], [0, take]].into_iter().chain(both);
            takes.filter_map(move |[x, y]| Some([a.checked_sub(x)?, b.checked_sub(y)?]))
        })
    }

    fn look_up(&self, heaps: [u32; 2]) -> Option<u32> {
        self.table.as_ref()?.1.get(heaps)
    }

    fn winning_moves(&self, part: &[BigUint]) -> Vec<[Heap; 2]> {
        self.game.winning_moves(&[0, 1].map(|heap| Heap(part[heap].clone())))
    }
}

impl Ruleset for Queens {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(self.small_options(clamped(part)).map(|to| unclamped(part, to)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        if to.len() != 2 || to == from || to[0] > from[0] || to[1] > from[1] {
            return false;
        }
        let mut taken = [0, 1].map(|heap| &from[heap] - &to[heap]);
        taken.sort();
        taken[0] == BigUint::ZERO || taken[1] < &taken[0] + self.game.k()
    }

    fn value(&self, part: &[BigUint]) -> Value {
        match self.look_up(clamped(part)) {
            None => Value::of_outcome(self.winning_moves(part).is_empty()),
            known => Value::of(known),
        }
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let Some(side) = side_for(part, NimberTable::MOST_SIDE) else { return Poll::Ready(()) };
        self.table.take_if(|(known, _)| *known < side);
        let start =
            || (side, NimberTable::new(self.game, side).expect("the side is within the limit"));
        self.table.get_or_insert_with(start).1.fill(fuel)
    }

    fn options_to<'a>(&'a self, part: &'a [BigUint], nimber: &'a BigUint) -> Options<'a> {
        if *nimber != BigUint::ZERO {
            let options = self.small_options(clamped(part));
            return looked_up(part, options, |to| self.look_up(to), nimber);
        }
        Box::new(self.winning_moves(part).into_iter().map(|to| to.map(|heap| heap.0).into()))
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        side_for(part, NimberTable::MOST_SIDE).is_some()
    }

    fn facts(&self) -> Facts<'_> {
        let misere_law = if self.game.k() == 1 { law::WYTHOFF } else { Law::WideQueens(self.game) };
        Facts {
            picture: Picture::Queen,
            misere_law,
            table_limit: Some(NimberTable::MOST_SIDE - 1),
            ..Facts::PLAIN
        }
    }
}

#[derive(Default)]
pub(crate) struct Tribonacci(Option<(u32, tribonacci::NimberTable)>);

fn triple(part: &[BigUint]) -> &[BigUint; 3] {
    part.try_into().expect("the game has three heaps")
}

impl Tribonacci {
    fn small_options(from @ [a, b, c]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
        let down = |heap: u32| (0..=heap).rev();
        down(a)
            .flat_map(move |x| down(b).flat_map(move |y| down(c).map(move |z| [x, y, z])))
            .filter(move |&to| tribonacci::rule_for(from, to).is_some())
    }

    fn look_up(&self, heaps: [u32; 3]) -> Option<u32> {
        self.0.as_ref()?.1.get(heaps)
    }
}

impl Ruleset for Tribonacci {
    fn options<'a>(&'a self, part: &'a [BigUint]) -> Options<'a> {
        Box::new(Self::small_options(clamped(part)).map(|to| unclamped(part, to)))
    }

    fn allows(&self, from: &[BigUint], to: &[BigUint]) -> bool {
        to.len() == 3 && tribonacci::rule::<BigUint>(triple(from), triple(to)).is_some()
    }

    fn value(&self, part: &[BigUint]) -> Value {
        match self.look_up(clamped(part)) {
            None => Value::of_outcome(tribonacci::is_p_position(triple(part))),
            known => Value::of(known),
        }
    }

    fn prepare(&mut self, part: &[BigUint], fuel: &mut Fuel) -> Poll<()> {
        let Some(side) = side_for(part, tribonacci::NimberTable::MOST_SIDE) else {
            return Poll::Ready(());
        };
        self.0.take_if(|(known, _)| *known < side);
        let start =
            || (side, tribonacci::NimberTable::new(side).expect("the side is within the limit"));
        self.0.get_or_insert_with(start).1.fill(fuel)
    }

    fn search_options(
        &self,
        part: &[BigUint],
        nimber: &BigUint,
        most: usize,
        OptionSearch { found, stage }: &mut OptionSearch,
        fuel: &mut Fuel,
    ) -> Poll<()> {
        if *nimber == BigUint::ZERO {
            return tribonacci::search_winning_moves(triple(part), most, found, stage, fuel);
        }
        ready!(fuel.spend(1_000_000));
        let options = Self::small_options(clamped(part));
        *found = looked_up(part, options, |to| self.look_up(to), nimber).take(most).collect();
        Poll::Ready(())
    }

    fn knows_options(&self, part: &[BigUint]) -> bool {
        side_for(part, tribonacci::NimberTable::MOST_SIDE).is_some()
    }

    fn facts(&self) -> Facts<'_> {
        Facts {
            picture: Picture::Heaps,
            table_limit: Some(tribonacci::NimberTable::MOST_SIDE - 1),
            ..Facts::PLAIN
        }
    }
}
