//! Solves the games of a workload, of whatever kind. The vector kernels are the fast path of sets.

use std::task::{Poll, ready};

use bricks_games::affordable_heaps;
use bricks_games::game::{Explorer, Game};
use bricks_games::ruleset::Behaviour;
use bricks_kernel::octal::QuickSearch;
use bricks_kernel::subtraction::{Answer, BatchSolver, Budget, Detail, Solution};
use bricks_kernel::{Cycle, Fuel};
use bricks_syntax::{Count, Error};

use super::workload::Workload;

/// However often a default budget is halved.
const LEAST_BUDGET: u64 = 1 << 10;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub budget: Budget,
    pub is_detailed: bool,
    /// A claim may state the very laws that shortcuts rest on.
    pub takes_shortcuts: bool,
    pub is_quick: bool,
}

pub(super) struct WorkloadSolver {
    pub settings: Settings,
    sets: BatchSolver,
    /// The search that is under way on any other game.
    search: Option<GameSolver>,
}

enum GameSolver {
    Whole(Explorer),
    Quick(Box<QuickSearch>),
}

impl WorkloadSolver {
    pub fn new(settings: Settings) -> Self {
        let sets = BatchSolver::new(settings.budget, settings.is_detailed);
        let sets = if settings.takes_shortcuts { sets } else { sets.without_shortcuts() };
        Self { settings, sets, search: None }
    }

    /// Adds answers to the workload until it has them all, or a fault.
    pub fn solve(&mut self, load: &mut Workload, fuel: &mut Fuel) -> Poll<()> {
        if load.games.is_empty() && load.kind.is_subtraction() {
            return self.sets.solve(&load.members.batch, &mut load.answers, fuel);
        }
        while load.answers.len() < load.end() {
            ready!(fuel.check());
            let search = self.search.get_or_insert_with(|| self.settings.start_next(load));
            let behaviour = ready!(match search {
                GameSolver::Whole(explorer) => explorer.behaviour(fuel),
                GameSolver::Quick(search) => search.periodicity(fuel).map(Behaviour::from),
            });
            let mut answer = answer_from(&behaviour);
            if let Some(GameSolver::Whole(mut explorer)) = self.search.take() {
                if let Err(error) = explorer.check_rule() {
                    let error = Error::new(error.kind(), format!("{}: {error}", explorer.game()));
                    load.fault = Some((load.answers.len(), error));
                    break;
                }
                if let (Answer::Solved(solution), true) = (&mut answer, load.kind.has_saltus) {
                    solution.detail = Some(detail_with_saltus(&mut explorer, solution.nimbers));
                }
            }
            fuel.charge(10_000);
            load.answers.push(answer);
            load.saltuses.extend(load.kind.has_saltus.then(|| behaviour.saltus().unwrap_or(0)));
            load.behaviours.extend((!load.games.is_empty()).then_some(behaviour));
        }
        Poll::Ready(())
    }
}

/// The figures that a table sorts a game by, in which one past 32 bits counts as the greatest.
fn answer_from(behaviour: &Behaviour) -> Answer {
    let narrowed = |figure: Count| figure.saturated().min(u32::MAX.into());
    match behaviour {
        Behaviour::Searched(periodicity) => periodicity.clone().map(narrowed).into(),
        Behaviour::Arithmetic(rise) => {
            let detail = Detail { outcome: Cycle::new(0, 1), max_nimber: u32::MAX, p_positions: 0 };
            Answer::Solved(Solution { nimbers: rise.cycle, detail: Some(detail) })
        }
        _ => Answer::Unknown { searched: behaviour.unknown_after().map_or(0, narrowed) },
    }
}

/// The figures of a game whose nimbers rise: it has a last lost heap, and `max_nimber` means nothing.
fn detail_with_saltus(game: &mut Explorer, cycle: Cycle) -> Detail {
    // A lost heap has no move to heap 0, so it lies within the window.
    let window = game.proof(&cycle.map(Count::of)).window;
    let (count, mut nimbers) = (window.end.saturated() - window.start.saturated(), Vec::new());
    _ = Fuel::finish(|fuel| game.nimbers(0, count as usize, &mut nimbers, fuel));
    let last_lost = nimbers.iter().rposition(|&nimber| nimber == 0).unwrap_or_default();
    Detail { outcome: Cycle::new(last_lost as u64 + 1, 1), max_nimber: 0, p_positions: 0 }
}

impl Settings {
    /// Starts on the first game of the workload that has no answer.
    fn start_next(self, load: &Workload) -> GameSolver {
        let index = load.answers.len();
        let (game, default) = match load.games.get(index) {
            Some(game) => (game.clone(), None),
            None => {
                let set = load.members.batch.set(index);
                let affordable = affordable_heaps(set.moves().len());
                (Game::of_set(load.kind, set), Some(affordable))
            }
        };
        let max_heaps = match (self.budget, game.code()) {
            (Budget::Heaps(heaps), Some(code)) if self.is_quick => {
                return GameSolver::Quick(Box::new(QuickSearch::new(code, heaps)));
            }
            (Budget::Heaps(heaps), _) => Some(heaps),
            // By default a member has the whole budget, since three moves below 60 can take millions of heaps.
            (Budget::Halved(times), _) => {
                default.map(|heaps| (heaps >> (times.clamp(4, 31) - 4)).max(LEAST_BUDGET))
            }
        };
        let mut explorer = Explorer::new(game);
        max_heaps.inspect(|&heaps| explorer.set_max_heaps(heaps));
        GameSolver::Whole(explorer)
    }
}
