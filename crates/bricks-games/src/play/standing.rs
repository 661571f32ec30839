//! All that the page shows of a match, with every part and move named.

use bricks_syntax::Heap;
use serde::Serialize;

use super::edit::{Handle, handles};
use super::record::{MatchRecord, write_move};
use crate::Outcome;
use crate::ruleset::Sizes;
use crate::ruleset::naming::{MoveName, Picture};
use crate::sum::naming::{change_name, game_name, order, part_name};
use crate::sum::position::{Part, PartGame};
use crate::sum::{Misere, Move, Opponent, PartOption, Solution, Solver};

const MOST_PARTS: usize = 60;

/// How a match stands. Fields with no note are as in a [`Solution`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Standing {
    pub record: MatchRecord,
    pub position: String,
    /// Whether the last move loses. A board knows its own P-positions, and so has no `misere`.
    pub is_misere: bool,
    pub misere: Option<Misere>,
    /// The position under the other convention.
    pub switched: String,
    /// Whether a larger budget might settle what is unknown.
    pub can_go_further: bool,
    /// Why the match is over, if it is.
    pub ending: Option<String>,
    pub outcome: Outcome,
    pub nimber: Option<Heap>,
    pub deciding_bit: Option<u64>,
    /// What to say if the outcome is known and the nimber is not.
    pub no_nimber: String,
    /// Where the nimbers end, if a part lacks one that no budget would give.
    pub table_limits: Option<String>,
    pub games: Vec<ShownGame>,
    /// The first parts, and how many there are.
    pub parts: Vec<ShownPart>,
    pub part_count: usize,
    pub wins: Vec<Play>,
    pub more: bool,
    pub unchecked: bool,
    /// The move that each computer player would make.
    pub perfect: Option<Play>,
    pub fallible: Option<Play>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ShownGame {
    pub name: String,
    pub rules: String,
    pub picture: Picture,
    /// The game as its MEX table takes it, if it has one.
    pub table: Option<String>,
    /// Its rule, if that is on several numbers, and so has a grid.
    pub rule: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ShownPart {
    pub name: String,
    pub picture: Picture,
    pub sizes: Vec<Heap>,
    pub nimber: Option<Heap>,
    /// Where the part is a sum of several terms, as a strip is of its gaps, the nimber for each size.
    pub terms: Vec<Heap>,
    pub handles: Vec<Handle>,
    /// A list that is cut short still has the winning moves.
    pub options: Vec<Play>,
    pub more_options: bool,
    /// Each option that leaves two unequal heaps again, with the larger first.
    pub mirrors: Vec<Play>,
}

/// A move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Play {
    /// As a link holds it.
    pub text: String,
    pub to: String,
    pub sizes: Vec<Heap>,
    pub name: MoveName,
    /// The nimber of what it leaves of its part, and the outcome of the position after it.
    pub nimber: Option<Heap>,
    pub outcome: Outcome,
}

impl Play {
    fn new(solver: &Solver, index: usize, sizes: Vec<Heap>, outcome: Outcome) -> Self {
        let Solver { position, written, rules, .. } = solver;
        let (part, to) =
            (&position.parts[index], Sizes::from_iter(sizes.iter().map(|size| size.0.clone())));
        let game = &position.games[part.game];
        let mut name = (rules[part.game].facts().name_move)(&part.sizes, &to);
        (name.order, name.change) = (order(solver, index, &to), change_name(solver, index, &to));
        let (text, to) = (write_move(position, index, &to), written.with(index, &game.write(&to)));
        Self { text, to, sizes, name, nimber: None, outcome }
    }
}

impl Standing {
    /// `chances` holds that of the perfect opponent, and that of the fallible one.
    pub(super) fn new(
        record: MatchRecord,
        solver: &Solver,
        solution: &Solution,
        chances: [u32; 2],
    ) -> Self {
        let Solver { position, rules, .. } = solver;
        let play = |play: &Move, outcome| Play::new(solver, play.part, play.sizes.clone(), outcome);
        let reply = |opponent: Opponent, chance| {
            opponent.reply(solution, chance).map(|reply| play(reply, Outcome::Unknown))
        };
        let deciding = |part: &&Part| rules[part.game].facts().decides(&part.sizes).is_some();
        let finish = position
            .parts
            .iter()
            .find(deciding)
            .and_then(|part| Some(rules[part.game].facts().sudden_win?.name));
        let games = position.games.iter().zip(rules).zip(&solution.games);
        Self {
            record,
            position: solution.position.clone(),
            is_misere: position.is_misere,
            misere: solution.misere.clone(),
            switched: position.switched(),
            can_go_further: match &solution.misere {
                Some(misere) => misere.can_go_further,
                None => solver.can_go_further(),
            },
            ending: solution.over.then(|| format!("{}.", finish.unwrap_or("No move is left"))),
            outcome: solution.outcome,
            nimber: solution.nimber.clone(),
            deciding_bit: solution.deciding_bit,
            no_nimber: match finish {
                Some(finish) => format!("{finish} ends the game at once, so there is no nimber."),
                None => "Bricks knows who wins here, but not the nimber.".to_owned(),
            },
            table_limits: solution.table_limits(),
            games: games
                .map(|((game, rules), told)| ShownGame {
                    name: game_name(game),
                    rules: told.rules.clone(),
                    picture: rules.facts().picture,
                    table: (game.heap_game())
                        .and_then(
                            |game| if position.is_misere { game.misere() } else { Some(game) },
                        )
                        .map(|game| game.bare()),
                    rule: if let PartGame::Rule(rule) = game {
                        Some(rule.text.clone())
                    } else {
                        None
                    },
                })
                .collect(),
            parts: (0..position.parts.len().min(MOST_PARTS))
                .map(|index| show(solver, solution, index))
                .collect(),
            part_count: position.parts.len(),
            wins: solution.moves.iter().map(|win| play(win, Outcome::P)).collect(),
            more: solution.more,
            unchecked: solution.unchecked,
            perfect: reply(Opponent::Perfect, chances[0]),
            fallible: reply(Opponent::Fallible, chances[1]),
        }
    }
}

fn show(solver: &Solver, solution: &Solution, index: usize) -> ShownPart {
    let (part, solved) = (&solver.position.parts[index], &solution.parts[index]);
    let rules = &solver.rules[part.game];
    let play = |PartOption { nimber, outcome, .. }: &PartOption, sizes: Vec<Heap>| Play {
        nimber: nimber.clone(),
        ..Play::new(solver, index, sizes, *outcome)
    };
    let mut options: Vec<_> =
        solved.options.iter().map(|option| play(option, option.play.sizes.clone())).collect();
    for win in solution.moves.iter().filter(|win| win.part == index) {
        if !options.iter().any(|option| option.sizes == win.sizes) {
            options.push(Play::new(solver, index, win.sizes.clone(), Outcome::P));
        }
    }
    let mirror = |option: &PartOption| match &option.play.sizes[..] {
        [smaller, larger] if rules.facts().cuts_in_two() && smaller < larger => {
            Some(play(option, vec![larger.clone(), smaller.clone()]))
        }
        _ => None,
    };
    let is_sum = solved.nimber.is_some() && part.sizes.len() > 1;
    let terms = if is_sum { rules.terms(&part.sizes) } else { Vec::new() };
    let terms: Option<_> = terms.iter().map(|term| term.nimber().cloned().map(Heap)).collect();
    ShownPart {
        name: part_name(&solver.position, index),
        picture: rules.facts().picture,
        sizes: solved.sizes.clone(),
        nimber: solved.nimber.clone(),
        terms: terms.unwrap_or_default(),
        handles: handles(rules.facts().picture, &part.sizes),
        options,
        more_options: solved.more_options,
        mirrors: solved.options.iter().filter_map(mirror).collect(),
    }
}
