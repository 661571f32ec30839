//! The one loop that loads games, solves them, puts conditions to them and folds the results.

use std::ops::Range;
use std::task::{Poll, ready};

use bricks_games::game::Game;
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::Answer;
use bricks_syntax::{Error, Result};

use super::condition::Condition;
use super::solver::{Settings, WorkloadSolver};
use super::workload::{Ruling, Workload};
use super::{Goal, Job, Source, Tally};
use crate::family::{Chunk, Chunks, Members, Shard};
use crate::measure::needs_solution;

const FUEL_PER_CANDIDATE: u64 = 50;
/// To pass over a chunk that falls to another worker.
const FUEL_PER_SKIP: u64 = 30_000;

/// A part of a job.
#[derive(Clone, Debug)]
pub enum Block {
    /// The chunks of a family with these numbers, as far as it has them.
    Chunks(Range<u64>),
    /// One chunk of a family, which is quicker to hand over than to find again.
    Chunk(Box<Chunk>),
    /// Some cells of a map.
    Cells(Vec<u32>),
    /// Members that the caller has listed.
    Sets(Members),
    /// Games of any kind that the [goal takes](Goal::check_takes).
    Games {
        /// The games.
        games: Vec<Game>,
        /// The carried cells of each, if there are any.
        carried: Vec<Vec<String>>,
        /// How many rows among them held no game.
        bad_rows: u64,
    },
}

impl From<Vec<Game>> for Block {
    fn from(games: Vec<Game>) -> Self {
        Self::Games { games, carried: Vec::new(), bad_rows: 0 }
    }
}

impl Block {
    /// All of a family.
    pub const ALL: Self = Self::Chunks(0..u64::MAX);
}

#[derive(PartialEq)]
enum Phase {
    Idle,
    Sifting,
    Solving,
}

/// Works on one block of a job after another.
pub struct Worker {
    job: Job,
    solver: WorkloadSolver,
    /// The conditions that are put to a game before it is solved, which may spare solving it.
    before: Vec<Condition>,
    after: Vec<Condition>,
    /// Whether a game is known to meet any premise by the time that it is solved.
    has_met_premise: bool,
    /// The family's chunks from some number on. A worker's blocks tend to come in order.
    cursor: Option<(u64, Chunks)>,
    /// The chunks of the block that are not yet loaded.
    wanted: Range<u64>,
    load: Workload,
    phase: Phase,
    /// How many games of the workload an earlier run folded, how many this one has, and how many
    /// the premise ruled out.
    resumed: usize,
    folded: usize,
    silent: usize,
}

impl Worker {
    /// A worker with nothing in hand.
    pub fn new(job: Job) -> Self {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let condition = |expression, otherwise, span| {
            Condition::new(expression, otherwise, span, job.variables())
        };
        for part in job.family().iter().flat_map(|family| &family.late_filter) {
            let stage = if needs_solution(part) { &mut after } else { &mut before };
            stage.push(condition(part, Ruling::Excluded, None));
        }
        let mut has_met_premise = true;
        if let Some(claim) = &job.claim {
            if let Some(premise) = &claim.premise {
                // A map shows every game, and a `where` on results must see every game.
                has_met_premise = matches!(job.goal, Goal::Verdict { .. })
                    && after.is_empty()
                    && !needs_solution(premise);
                let stage = if has_met_premise { &mut before } else { &mut after };
                stage.push(condition(premise, Ruling::Silent, Some(0..claim.typed.len())));
            }
            after.push(condition(&claim.conclusion, Ruling::Fails, Some(0..claim.typed.len())));
        }
        let mut read = after.iter().flat_map(|condition| &condition.measures);
        let solver = WorkloadSolver::new(Settings {
            budget: job.budget,
            is_detailed: read.any(|measure| measure.needs_details())
                || matches!(
                    job.goal,
                    Goal::Rows { .. }
                        | Goal::Columns
                        | Goal::Table { .. }
                        | Goal::Summary { outcomes: true, .. }
                ),
            takes_shortcuts: job.claim.is_none() && !matches!(job.goal, Goal::Points { .. }),
            is_quick: job.goal == Goal::Table { quick: true },
        });
        let load = Workload::new(job.kind());
        Self {
            job,
            solver,
            before,
            after,
            has_met_premise,
            cursor: None,
            wanted: 0..0,
            load,
            phase: Phase::Idle,
            resumed: 0,
            folded: 0,
            silent: 0,
        }
    }

    /// Takes up a block. It fails if that does not suit the job.
    pub fn start(&mut self, block: Block) -> Result<()> {
        self.resume(block, 0)
    }

    /// Takes up a single chunk where [`done`](Self::done) says that an earlier run left it.
    pub fn resume(&mut self, block: Block, done: usize) -> Result<()> {
        if self.phase != Phase::Idle {
            self.solver = WorkloadSolver::new(self.solver.settings);
        }
        (self.phase, self.wanted) = (Phase::Idle, 0..0);
        if let Block::Chunks(wanted) = block {
            self.wanted = wanted;
            return Ok(());
        }
        self.take_up(block, done)
    }

    /// How many games of the chunk in hand have been added to a tally.
    pub fn done(&self) -> usize {
        self.resumed + self.folded
    }

    /// Whether the last block of numbered chunks reached past the end of the family.
    pub fn is_past_end(&self) -> bool {
        self.cursor.is_none()
    }

    /// Works on the block, and adds each game to `tally` soon after it is solved. The tally may be a
    /// different one in each call. An error is the block's first, in the order of its games.
    pub fn advance(&mut self, tally: &mut Tally, fuel: &mut Fuel) -> Poll<Result<()>> {
        loop {
            if self.phase == Phase::Sifting {
                ready!(self.sift(fuel));
            }
            if self.phase == Phase::Solving {
                ready!(self.solve(tally, fuel))?;
            }
            let Some(chunk) = ready!(self.next_chunk(fuel))? else { return Poll::Ready(Ok(())) };
            self.take_up(Block::Chunk(chunk.into()), 0)?;
            fuel.charge(self.load.members.candidates * FUEL_PER_CANDIDATE);
        }
    }

    fn next_chunk(&mut self, fuel: &mut Fuel) -> Poll<Result<Option<Chunk>>> {
        let Some(family) = self.job.family().filter(|_| !self.wanted.is_empty()) else {
            return Poll::Ready(Ok(None));
        };
        self.cursor.take_if(|(next, _)| *next > self.wanted.start);
        let (next, chunks) = self.cursor.get_or_insert_with(|| (0, family.chunks(Shard::WHOLE)));
        loop {
            ready!(fuel.spend(FUEL_PER_SKIP));
            let Some(chunk) = chunks.next() else {
                (self.cursor, self.wanted) = (None, 0..0);
                return Poll::Ready(Ok(None));
            };
            *next += 1;
            if *next > self.wanted.start {
                self.wanted.start = *next;
                return Poll::Ready(chunk.map(Some));
            }
        }
    }

    fn take_up(&mut self, block: Block, done: usize) -> Result<()> {
        let load = &mut self.load;
        (load.games, load.places, load.carried) = Default::default();
        let loaded = match (block, &self.job.source) {
            (Block::Chunk(chunk), Source::Family(family)) => {
                family.members(&chunk, &mut load.members)
            }
            (Block::Cells(cells), Source::Map(grid)) => {
                grid.members(&cells, &mut load.members, &mut load.places)
            }
            (Block::Sets(members), _) => {
                load.members = members;
                Ok(())
            }
            (Block::Games { games, carried, bad_rows }, Source::List { .. }) => {
                games.iter().try_for_each(|game| self.job.goal.check_takes(game))?;
                let candidates = games.len() as u64 + bad_rows;
                load.members = Members { candidates, skipped: bad_rows, ..Members::default() };
                load.carried = carried;
                // Sets alone go to the vector kernels.
                if games.iter().all(|game| game.as_set().is_some()) {
                    games
                        .iter()
                        .filter_map(Game::as_set)
                        .for_each(|set| load.members.batch.push(set));
                } else {
                    load.games = games;
                }
                Ok(())
            }
            _ => return Err(Error::invalid("The block is not one of this job.")),
        };
        load.fault = loaded.err().map(|error| (load.len(), error));
        load.answers.clear();
        load.saltuses.clear();
        load.behaviours.clear();
        load.rulings.clear();
        load.rulings.resize(load.len(), Ruling::Holds);
        self.before.iter_mut().chain(&mut self.after).for_each(|condition| condition.tested = 0);
        (self.phase, self.resumed, self.folded, self.silent) = (Phase::Sifting, done, 0, 0);
        Ok(())
    }

    fn sift(&mut self, fuel: &mut Fuel) -> Poll<()> {
        let load = &mut self.load;
        for condition in &mut self.before {
            ready!(condition.test(load, usize::MAX, fuel));
        }
        if !self.before.is_empty() || self.resumed > 0 {
            self.silent = load.rulings.iter().filter(|&&ruling| ruling == Ruling::Silent).count();
            load.sift(self.resumed);
        }
        if self.job.goal == Goal::Count && self.after.is_empty() {
            load.answers.resize(load.len(), Answer::Unknown { searched: 0 });
        }
        self.phase = Phase::Solving;
        Poll::Ready(())
    }

    fn solve(&mut self, tally: &mut Tally, fuel: &mut Fuel) -> Poll<Result<()>> {
        let load = &mut self.load;
        loop {
            let solved = load.answers.len();
            for condition in &mut self.after {
                ready!(condition.test(load, solved, fuel));
            }
            let fresh = self.folded..solved.min(load.end());
            self.folded = fresh.end;
            tally.add_games(&self.job, load, fresh, self.has_met_premise);
            if self.folded == load.end() {
                break;
            }
            ready!(fuel.check());
            // Whether or not it gets to the end, what it has solved is folded next.
            let _ = self.solver.solve(load, fuel);
            for (ruling, answer) in load.rulings.iter_mut().zip(&load.answers).skip(solved) {
                if matches!(answer, Answer::Unknown { .. }) {
                    *ruling = Ruling::Unknown;
                }
            }
        }
        // After a fault the phase stays, so that the solver is not trusted with another block.
        if let Some((_, error)) = load.fault.take() {
            return Poll::Ready(Err(error));
        }
        tally.close_chunk(&self.job, &load.members, self.silent);
        self.phase = Phase::Idle;
        Poll::Ready(Ok(()))
    }
}
