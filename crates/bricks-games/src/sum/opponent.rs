use super::{Move, Solution};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// Makes a winning move whenever one is known.
    Perfect,
    /// Makes one on two turns in three, and otherwise may miss it.
    Fallible,
}

impl Opponent {
    /// Picks a move from those that a solution lists. `chance` is any number, and breaks ties.
    pub fn reply(self, solution: &Solution, chance: u32) -> Option<&Move> {
        let pick = |count: usize| (chance / 3) as usize % count.max(1);
        let slips = self == Self::Fallible && chance.is_multiple_of(3);
        if !slips && let Some(winning) = solution.moves.get(pick(solution.moves.len())) {
            return Some(winning);
        }
        // Small moves make a long game, with more chances for the other side to go wrong. A move
        // with no nimber may hand over three in a row, so it comes last.
        let small = |has_nimber: bool| -> Vec<&Move> {
            let of_parts = solution.parts.iter().flat_map(|part| {
                let fit =
                    part.options.iter().filter(move |option| option.nimber.is_some() == has_nimber);
                fit.take(3).map(|option| &option.play)
            });
            of_parts.collect()
        };

        let candidates =
            Some(small(true)).filter(|moves| !moves.is_empty()).unwrap_or_else(|| small(false));
        candidates.get(pick(candidates.len())).copied().or(solution.moves.first())
    }
}
