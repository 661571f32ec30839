//! The exercises about a position: all its winning moves, or who wins it in misère play.

use std::collections::BTreeSet;

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Heap, Result};

use super::Kind;
use super::exercise::{BUDGET, Exercise, MOST_HEAPS, Setting, SheetAnswer, SheetQuestion, spaced};
use crate::Outcome;
use crate::ruleset::Sizes;
use crate::sum::naming::change_name;
use crate::sum::position::PartGame;
use crate::sum::{Move, PartOption, Position, Solution, SolvedPart, Solver};

const MOST_PARTS: usize = 6;
const MOST_OPTIONS: usize = 60;

/// “1 ⊕ 3 = 2”, with an option in place of its part, if the nimbers are known and settle the outcome.
fn xor(solution: &Solution, option: Option<&PartOption>) -> Option<String> {
    if solution.misere.as_ref().is_some_and(|misere| misere.searched) {
        return None;
    }
    let mut nimbers: Vec<_> = solution.parts.iter().map(|part| &part.nimber).collect();
    option.inspect(|option| nimbers[option.play.part] = &option.nimber);
    let nimbers: Vec<&Heap> = nimbers.into_iter().map(Option::as_ref).collect::<Option<_>>()?;
    let total = nimbers.iter().fold(num_bigint::BigUint::ZERO, |total, nimber| total ^ &nimber.0);
    let terms: Vec<_> = nimbers.iter().map(ToString::to_string).collect();
    Some(match terms.len() {
        1 => format!("nimber {total}"),
        _ => format!("nimbers {} = {total}", terms.join(" ⊕ ")),
    })
}

/// Why a part that has no table has its nimber.
fn mex_of(part: &SolvedPart, solution: &Solution) -> Option<String> {
    let reached = part.options.iter().map(|option| option.nimber.as_ref()?.small());
    let reached = Vec::from_iter(reached.collect::<Option<BTreeSet<_>>>()?);
    let reached = Vec::from_iter(reached.iter().map(u64::to_string)).join(", ");
    let (game, nimber) = (&solution.games[part.game].name, part.nimber.as_ref()?);
    Some(format!(
        "The moves from {game}({}) reach the nimbers {{{reached}}}, and the first one missing is {nimber}.",
        spaced(&part.text)
    ))
}

/// Equal parts have the same moves.
fn without_repeats(texts: &[String]) -> Vec<String> {
    let mut seen = BTreeSet::new();
    texts.iter().filter(|text| seen.insert(*text)).cloned().collect()
}

fn read(text: &str, kind: Kind) -> Result<Position> {
    let position: Position = text.parse()?;
    if position.is_misere && kind == Kind::Sum {
        return Err(Error::invalid("This exercise is in normal play. Misère play has its own."));
    }
    if position.parts.len() > MOST_PARTS {
        return Err(Error::limit(format!("A sum to do by hand has at most {MOST_PARTS} games.")));
    }
    Ok(Position { is_misere: kind == Kind::Misere, ..position })
}

fn state(solution: &Solution, position: &Position) -> String {
    let normal = spaced(&Position { is_misere: false, ..position.clone() });
    let heaps: Vec<_> = solution.parts.iter().map(|part| part.text.as_str()).collect();
    let (rules, subject) = match (&position.games[..], &heaps[..]) {
        ([PartGame::Heap(game)], [heap]) => {
            (game.rules(), format!("There is one heap, of {heap}."))
        }
        ([PartGame::Heap(game)], [first @ .., last]) => {
            let heaps = format!("{} and {last}", first.join(", "));
            (game.rules(), format!("There are heaps of {heaps}, and a move is made in just one."))
        }
        _ => {
            let games = solution.games.iter();
            let rules = games.map(|game| format!("In {}: {}", spaced(&game.name), game.rules));
            let subject = format!(
                "The position is {normal}, and each move is made in just one of these games."
            );
            (rules.collect::<Vec<_>>().join(" "), subject)
        }
    };
    let task = match position.is_misere {
        true => {
            "Whoever makes the last move loses. Who wins, the first player or the second? If it is the first, give a winning move."
        }
        false => "Whoever cannot move loses. Find all the winning moves.",
    };
    format!("{rules} {subject} {task}")
}

fn add_tables(exercise: &mut Exercise, position: &Position, setting: Setting) -> Result<()> {
    for (index, game) in position.games.iter().enumerate() {
        let PartGame::Heap(game) = game else { continue };
        let parts = position.parts.iter().filter(|part| part.game == index);
        let heaps: Vec<_> =
            parts.map(|part| usize::try_from(&part.sizes[0]).unwrap_or(usize::MAX)).collect();
        if let Some(&last) = heaps.iter().max().filter(|&&last| last < MOST_HEAPS) {
            exercise.add_table(game, last + 1, &heaps, setting)?;
        }
    }
    Ok(())
}

pub(super) fn ask_for_moves(exercise: &mut Exercise, text: &str, setting: Setting) -> Result<()> {
    let position = read(text, setting.kind)?;
    let mut solver = Solver::new(position.clone()).max_heaps(BUDGET).most_options(MOST_OPTIONS);
    let solution = Fuel::finish(|fuel| solver.solve(fuel));
    let options = || solution.parts.iter().flat_map(|part| &part.options);
    if solution.over {
        return Err(Error::invalid("This game is over: no move is left."));
    }
    if solution.parts.iter().any(|part| part.more_options) {
        return Err(Error::limit(format!(
            "A game to do by hand has at most {MOST_OPTIONS} moves."
        )));
    }
    if solution.more || options().any(|option| option.outcome == Outcome::Unknown) {
        return Err(Error::limit("This position is too large to do by hand."));
    }
    exercise.text = solution.position.clone();
    exercise.statement = state(&solution, &position);
    if solution.misere.as_ref().is_none_or(|misere| !misere.searched) {
        add_tables(exercise, &position, setting)?;
    }
    if let ([table], [_, _, ..]) = (&exercise.tables[..], &position.games[..]) {
        exercise.statement += &format!(" The table is of {}.", table.game);
    }
    if position.is_misere && !exercise.tables.is_empty() {
        exercise.statement += " The table is for the nimbers of normal play.";
    }
    let name = |play: &Move| {
        let to: Sizes = play.sizes.iter().map(|size| size.0.clone()).collect();
        change_name(&solver, play.part, &to)
    };
    let judge = |option: &PartOption| {
        let (label, is_right) = (name(&option.play), option.outcome == Outcome::P);
        let left = xor(&solution, Some(option)).unwrap_or_else(|| spaced(&option.play.to));
        let fate = if is_right { "loses" } else { "can win" };
        let rule = if position.is_misere { "in misère play " } else { "" };
        let why = format!("{label} leaves {left}, from which {rule}the other player {fate}.");
        SheetAnswer { label, is_right, why }
    };
    let mut answers: Vec<_> = options().map(judge).collect();
    let play = if position.is_misere { "In normal play it would have" } else { "The position has" };
    let total = xor(&solution, None).map(|total| format!("{play} {total}."));
    let (is_lost, account) = (solution.outcome == Outcome::P, solution.misere.as_ref());
    let reason = account.map_or("A move wins exactly when the nimbers that it leaves have an XOR (⊕) of 0. There is such a move unless the XOR is 0 already.", |misere| &misere.reason);
    let why = [total.as_deref().unwrap_or(""), reason].join(" ").trim().to_owned();
    if total.is_some() {
        let boards = solution
            .parts
            .iter()
            .filter(|part| !matches!(position.games[part.game], PartGame::Heap(_)));
        exercise.working.extend(boards.filter_map(|part| mex_of(part, &solution)));
    }
    exercise.working.push(why.clone());
    exercise.working.extend(answers.iter().filter(|win| win.is_right).map(|win| win.why.clone()));
    exercise.working = without_repeats(&exercise.working);
    exercise
        .working
        .extend(account.map(|misere| misere.departure.clone()).filter(|text| !text.is_empty()));
    let wins = without_repeats(&Vec::from_iter(solution.moves.iter().map(name)));
    exercise.answer = match (position.is_misere, &wins[..]) {
        (true, []) => "The second player wins.".to_owned(),
        (true, _) => format!("The first player wins, with the move {}.", wins.join(" or ")),
        (false, []) => "No move wins.".to_owned(),
        (false, [only]) => format!("The only winning move is {only}."),
        (false, [first @ .., last]) => {
            format!("The winning moves are {} and {last}.", first.join(", "))
        }
    };
    answers.push(SheetAnswer { label: "no move wins".to_owned(), is_right: is_lost, why });
    let (label, asks) = match position.is_misere {
        true => ("Which move wins?", "one"),
        false => ("Tick all the winning moves.", "all"),
    };
    exercise.questions = vec![SheetQuestion { label: label.to_owned(), asks, answers }];
    Ok(())
}
