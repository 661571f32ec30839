//! Works out a grid of nimbers, a layer of one, or how one position gets its nimber.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use bricks_syntax::{Count, Error, Result, grouped, limits};
use serde::Serialize;

use super::game::list_options;
use super::search::PositionSearch;
use super::{Grid, GridGame, written};
use crate::wythoff::NimberTable;

/// The work on one square of positions, whose further numbers are fixed. It grows a ring at a time, so that a
/// budget which runs out leaves a smaller square.
pub struct Layer {
    position: Vec<i64>,
    side: usize,
    /// The side of the square that is done, and how many cells of the next ring.
    pub reached: usize,
    done: usize,
}

impl Layer {
    pub fn new(side: usize, further: &[i64]) -> Self {
        Self { position: [&[0, 0], further].concat(), side, reached: 0, done: 0 }
    }

    fn at(&mut self, x: usize, y: usize) -> &[i64] {
        (self.position[0], self.position[1]) = (x as i64, y as i64);
        &self.position
    }

    /// The first position that is not done: a ring goes up its column, and then along its row.
    fn next(&mut self) -> &[i64] {
        match self.done.checked_sub(self.reached) {
            None => self.at(self.reached, self.done),
            Some(along) => self.at(along, self.reached),
        }
    }
}

/// An order of the cells in which options come before their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// By x + y, and then by x.
    Diagonals,
    Rows,
    Columns,
}

/// How one position gets its nimber.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GridStep {
    pub position: Vec<i64>,
    pub nimber: u32,
    /// With those that take least first.
    pub options: Vec<GridOption>,
    /// Whether there are more options than are listed.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GridOption {
    /// The position that it leaves, or those of a split.
    pub leaves: Vec<Vec<Count>>,
    /// The nimber of all that is left.
    pub nimber: u32,
}

/// One [`GridGame`], with all the work done on it so far. Every question is resumable.
pub struct GridExplorer {
    game: GridGame,
    search: PositionSearch,
    /// The table of a built-in game, and the side up to which the search has its nimbers.
    table: Option<NimberTable>,
    recorded: usize,
    /// The layer of a whole grid that is under way.
    layer: Option<Layer>,
}

impl GridExplorer {
    pub fn new(game: GridGame) -> Self {
        let mut search = PositionSearch::new(game.rule.clone(), 1);
        search.is_misere = game.is_misere();
        Self { game, search, table: None, recorded: 0, layer: None }
    }

    pub fn game(&self) -> &GridGame {
        &self.game
    }

    /// Gives the next question the whole budget.
    pub fn renew_budget(&mut self) {
        self.search.renew_budget();
    }

    /// How many positions have been met.
    pub fn searched(&self) -> u64 {
        self.search.positions_met()
    }

    /// The nimbers of a layer as far as it is within reach, row by row.
    pub fn layer(&mut self, layer: &mut Layer, fuel: &mut Fuel) -> Poll<Result<Vec<u32>>> {
        ready!(self.use_table(layer.side, fuel));
        while layer.reached < layer.side {
            ready!(fuel.spend(20));
            if ready!(self.search.solve(layer.next(), fuel)).is_none() {
                if layer.reached == 0 || self.search.fault.is_some() {
                    return Poll::Ready(Err(self.out_of_reach(layer.next())));
                }
                break;
            }
            layer.done = (layer.done + 1) % (2 * layer.reached + 1);
            layer.reached += usize::from(layer.done == 0);
        }
        let side = layer.reached;
        let nimber = |cell| {
            self.search.nimber(layer.at(cell % side, cell / side)).expect("the square is solved")
        };
        Poll::Ready(Ok((0..side * side).map(nimber).collect()))
    }

    /// Starts on a whole grid, unless it is past [`limits::GRID_POSITIONS`].
    pub fn start_grid(&mut self, side: u64) -> Result<Grid> {
        let numbers = self.game.numbers();
        let positions = side.saturating_pow(numbers as u32);
        if positions > limits::GRID_POSITIONS {
            let most = (1..)
                .take_while(|side: &u64| side.pow(numbers as u32) <= limits::GRID_POSITIONS)
                .count();
            let (limit, most) = (grouped(limits::GRID_POSITIONS), grouped(most as u64));
            return Err(Error::limit(format!(
                "Too many positions: the limit is {limit}. With {numbers} numbers, the count may be {most} at most."
            )));
        }
        self.search.raise_budget(positions);
        self.layer = None;
        Ok(Grid { numbers, side: side as usize, nimbers: Vec::new() })
    }

    /// Fills a grid from [`start_grid`](Self::start_grid).
    pub fn fill(&mut self, grid: &mut Grid, fuel: &mut Fuel) -> Poll<Result<()>> {
        while grid.nimbers.len() < grid.side.pow(grid.numbers as u32) {
            let further = Vec::from_iter(
                grid.position(grid.nimbers.len()).into_iter().skip(2).map(|number| number as i64),
            );
            let mut layer = self.layer.take().unwrap_or_else(|| Layer::new(grid.side, &further));
            let Poll::Ready(nimbers) = self.layer(&mut layer, fuel) else {
                self.layer = Some(layer);
                return Poll::Pending;
            };
            if layer.reached < grid.side {
                return Poll::Ready(Err(self.out_of_reach(layer.next())));
            }
            grid.nimbers.extend(nimbers?);
        }
        Poll::Ready(Ok(()))
    }

    /// The options of a position and their mex.
    pub fn step(&mut self, position: &[i64], fuel: &mut Fuel) -> Poll<Result<GridStep>> {
        ready!(self.use_table(1 + position[0].max(position[1]) as usize, fuel));
        let Some(nimber) = ready!(self.search.solve(position, fuel)) else {
            return Poll::Ready(Err(self.out_of_reach(position)));
        };
        let (options, is_whole) =
            list_options(&self.game.rule, position, limits::LISTED_MOVES, &|_| true);
        let counts =
            |numbers: &[i64]| numbers.iter().map(|&number| Count::of(number as u64)).collect();
        let option = |option: &Vec<i64>| GridOption {
            leaves: option.chunks(position.len()).map(counts).collect(),
            nimber: self.search.nimber(option).expect("a solved position has solved options"),
        };
        let options = options.iter().map(option).collect();
        Poll::Ready(Ok(GridStep { position: position.into(), nimber, options, more: !is_whole }))
    }

    /// The first order that suits the corner of a layer.
    pub fn order(&self, further: &[i64]) -> Order {
        const CORNER: i64 = 6;
        let suits = |order: &Order| {
            let key = |position: &[i64]| match (order, position[0], position[1]) {
                (Order::Diagonals, x, y) => [x.saturating_add(y), x],
                (Order::Rows, x, y) => [y, x],
                (Order::Columns, x, y) => [x, y],
            };
            (0..CORNER * CORNER).all(|cell| {
                let position = [&[cell % CORNER, cell / CORNER], further].concat();
                let is_later = |option: &[i64]| {
                    option
                        .chunks(position.len())
                        .any(|left| left[2..] == *further && key(left) > key(&position))
                };
                list_options(&self.game.rule, &position, 1, &is_later).0.is_empty()
            })
        };
        [Order::Diagonals, Order::Rows, Order::Columns]
            .into_iter()
            .find(suits)
            .unwrap_or(Order::Diagonals)
    }

    /// Hands the search the nimbers of a built-in game's table.
    fn use_table(&mut self, side: usize, fuel: &mut Fuel) -> Poll<()> {
        let side = side.min(NimberTable::MOST_SIDE as usize).next_power_of_two();
        let Some(game) = self.game.wythoff.filter(|_| self.recorded < side) else {
            return Poll::Ready(());
        };
        let start = || NimberTable::new(game, side as u32).expect("the side is within the limit");
        // Two questions may wait for tables of different sides.
        self.table.take_if(|table| table.side() < side);
        let table = self.table.get_or_insert_with(start);
        ready!(table.fill(fuel));
        self.recorded = table.side();
        let values = if self.game.is_misere() { &table.misere_values() } else { table.nimbers() };
        for (cell, &value) in values.iter().enumerate().rev() {
            self.search.record(
                &[cell % self.recorded, cell / self.recorded].map(|number| number as i64),
                value.into(),
            );
        }
        self.table = None;
        Poll::Ready(())
    }

    fn out_of_reach(&self, position: &[i64]) -> Error {
        self.search.fault.clone().unwrap_or_else(|| {
            let position = written(position);
            Error::limit(format!("The nimber of {position} is unknown. The rule is too slow to reach it, or its numbers grow for ever."))
        })
    }
}
