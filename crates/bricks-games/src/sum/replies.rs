//! How the second player wins a P-position: a reply to each first move.

use std::task::{Poll, ready};

use bricks_kernel::Fuel;
use serde::Serialize;

use super::{Move, Solution, Solver};
use crate::Outcome;
use crate::ruleset::Sizes;

/// A first move from a P-position, and a winning answer to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Reply {
    /// The first move.
    #[serde(rename = "move")]
    pub first: Move,
    /// A winning move in the position after it. There is none if the first move ended the game, or
    /// if the budget ran out.
    pub reply: Option<Move>,
    /// The two in plain words.
    pub words: [String; 2],
}

pub(super) struct Replies {
    solution: Solution,
    firsts: Vec<Move>,
    /// That of the position after the last first move that was begun. Each hands its work on.
    solver: Option<Box<Solver>>,
    is_begun: bool,
}

fn sizes_of(play: &Move) -> Sizes {
    play.sizes.iter().map(|size| size.0.clone()).collect()
}

impl Replies {
    pub fn new(solution: Solution) -> Self {
        let options = solution.parts.iter().flat_map(|part| &part.options);
        let firsts = options.filter(|_| solution.outcome == Outcome::P);
        let firsts = firsts.map(|option| option.play.clone()).collect();
        Self { solution, firsts, solver: None, is_begun: false }
    }

    /// The solution of `solver`, with a reply to each option that it lists.
    pub fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Poll<Solution> {
        while let Some(first) = self.firsts.get(self.solution.replies.len()) {
            if !self.is_begun {
                let after = solver.position.after(&solver.rules, first.part, sizes_of(first));
                let next = match &mut self.solver {
                    Some(last) => last.hand_over(after),
                    None => solver.hand_over(after),
                };
                (self.solver, self.is_begun) = (Some(Box::new(next)), true);
            }
            let next = self.solver.as_mut().expect("it is begun");
            let found = ready!(next.solve(fuel));
            let reply = found.moves.into_iter().next();
            let answer = match &reply {
                Some(reply) => super::naming::order(next, reply.part, &sizes_of(reply)),
                None if found.over => "that was the last move, and loses".to_owned(),
                None => "the reply is unknown".to_owned(),
            };
            let words = [super::naming::order(solver, first.part, &sizes_of(first)), answer];
            self.solution.replies.push(Reply { first: first.clone(), reply, words });
            self.is_begun = false;
        }
        Poll::Ready(self.solution.clone())
    }
}
