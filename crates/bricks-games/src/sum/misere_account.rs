//! Why a misère position has its outcome, and where its strategy leaves that of normal play.

use std::collections::HashSet;

use bricks_syntax::Heap;
use bricks_syntax::text::either;
use serde::Serialize;

use super::{Move, Solution, Solver};
use crate::Outcome;
use crate::ruleset::{Law, Sizes, Value};

/// What a [`Solution`] adds under misère play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Misere {
    /// The misère value of the whole position, which is 0 for P. The outcome can be known without it.
    pub value: Option<Heap>,
    /// Whether no theorem applies, so that whole positions were searched.
    pub searched: bool,
    /// Who would win in normal play.
    pub normal_outcome: Outcome,
    /// The nimber in normal play.
    pub normal_nimber: Option<Heap>,
    /// Why the outcome is what it is, in plain words.
    pub reason: String,
    /// How the strategy compares with that of normal play. It is empty where either is unknown.
    pub departure: String,
    /// Whether a larger budget might settle what is unknown.
    #[doc(hidden)]
    #[serde(skip)]
    pub can_go_further: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Grounds {
    Over,
    Tame { is_endgame: bool },
    Kayles,
    Search { can_go_further: bool },
}

impl Misere {
    pub(crate) fn new(
        solver: &Solver,
        normal: &Solution,
        misere: &Solution,
        value: &Value,
        grounds: Grounds,
    ) -> Self {
        Self {
            value: value.nimber().cloned().map(Heap),
            searched: matches!(grounds, Grounds::Search { .. }),
            normal_outcome: normal.outcome,
            normal_nimber: normal.nimber.clone(),
            reason: reason(solver, normal, misere, grounds),
            departure: departure(solver, normal, misere),
            can_go_further: match grounds {
                Grounds::Search { can_go_further } => can_go_further,
                _ => solver.can_go_further(),
            },
        }
    }
}

fn reason(solver: &Solver, normal: &Solution, misere: &Solution, grounds: Grounds) -> String {
    let mut endgame = "only games of nimber 0 or 1".to_owned();
    for rules in &solver.rules {
        if let Law::Listed(listed) = rules.facts().misere_law {
            endgame += listed.clause;
        }
    }
    let is_nim = solver.position.games.iter().all(|game| game.name() == "nim");
    let text = match (grounds, misere.outcome) {
        (Grounds::Over, _) => "The other player made the last move, and so has lost.",
        (Grounds::Search { can_go_further: true }, Outcome::Unknown) => {
            "No theorem covers this position. Bricks began to try every way that the game could go, and stopped before the end."
        }
        (Grounds::Search { .. }, Outcome::Unknown) => {
            "No theorem covers this position, and it is too large to try every way that the game could go."
        }
        (Grounds::Search { .. }, _) => {
            "In misère play the XOR of the nimbers does not tell who wins, and no theorem covers this position. So Bricks tried every way that the game could go."
        }
        (_, Outcome::Unknown) => "The theorem for this position needs a nimber that is not known.",
        (Grounds::Kayles, outcome) if outcome == normal.outcome => {
            "In misère Kayles the same player wins as in normal play, with nine kinds of exception that Sibert and Conway found. This position is not an exception."
        }
        (Grounds::Kayles, _) => {
            "In misère Kayles the same player wins as in normal play, with nine kinds of exception that Sibert and Conway found. This position is one of the exceptions."
        }
        (Grounds::Tame { is_endgame: true }, _) if is_nim => {
            "Only single bricks are left. The player to move loses if there is an odd number of them."
        }
        (Grounds::Tame { is_endgame: false }, _) if is_nim => {
            "Play as usual until you can leave only single bricks. Then leave an odd number of them."
        }
        (Grounds::Tame { is_endgame: true }, _) => &format!(
            "This is the endgame: there are {endgame}. The player to move loses if an odd number of them have nimber 1."
        ),
        (Grounds::Tame { is_endgame: false }, _) => &format!(
            "Play as usual, until your usual move would leave {endgame}. Then move so that an odd number of them have nimber 1."
        ),
    };
    text.to_owned()
}

/// The names of the winning moves of `one` that are not among those of `other`.
fn only_in(solver: &Solver, one: &Solution, other: &Solution) -> Vec<String> {
    let shared: HashSet<_> = other.moves.iter().map(|play| (play.part, &play.text)).collect();
    let name = |play: &Move| {
        let to: Sizes = play.sizes.iter().map(|size| size.0.clone()).collect();
        super::naming::change_name(solver, play.part, &to)
    };
    let mut names: Vec<_> = (one.moves.iter())
        .filter(|play| !shared.contains(&(play.part, &play.text)))
        .take(20)
        .map(name)
        .collect();
    names.dedup();
    names
}

fn departure(solver: &Solver, normal: &Solution, misere: &Solution) -> String {
    let [lost, gained] = [only_in(solver, normal, misere), only_in(solver, misere, normal)];
    let differs = "Here the strategy differs from normal play";
    match (normal.outcome, misere.outcome) {
        _ if misere.over => String::new(),
        (Outcome::Unknown, _) | (_, Outcome::Unknown) => String::new(),
        (Outcome::P, Outcome::P) => "In normal play the player to move would lose too.".to_owned(),
        (Outcome::P, _) => format!("{differs}, where the player to move would lose."),
        (_, Outcome::P) if lost.is_empty() => {
            format!("{differs}, where the player to move would win.")
        }
        (_, Outcome::P) => {
            format!("{differs}, where the player to move would win, by {}.", either(&lost))
        }
        _ if normal.more || misere.more => {
            "In normal play the player to move would win too.".to_owned()
        }
        _ => match (lost.is_empty(), gained.is_empty()) {
            (true, true) => "The winning moves are still those of normal play.".to_owned(),
            (true, false) => format!("{differs}, where {} would lose.", either(&gained)),
            (false, true) => format!("{differs}: {} would win there, but loses.", either(&lost)),
            (false, false) => format!(
                "{differs}: {} would win there, but loses. Play {} instead.",
                either(&lost),
                either(&gained)
            ),
        },
    }
}
