//! The `word` command.

use std::io::{self, Write};

use bricks_games::words::{self, FactorSearch, Factors, GameSearch, Prefix, WordGame};
use bricks_kernel::Fuel;
use bricks_syntax::grouped;
use clap::Args;
use serde::Serialize;

use crate::Output;
use crate::failure::{Failure, parse};

#[derive(Args)]
pub struct Word {
    /// A word, such as fibonacci, 'a->ab,b->ba', 'sturmian(sqrt(2)-1, 1/3)' or 'arnoux-rauzy(aabc)'
    word: String,
    /// How many letters to list
    #[arg(long, value_name = "N", default_value = "60", value_parser = size)]
    length: u32,
    /// Also list the factors of this length, and count those of each length up to it
    #[arg(long, value_name = "N", value_parser = size)]
    factors: Option<u32>,
    /// Look for factors only in this many first letters
    #[arg(long, value_name = "N", requires = "factors", value_parser = size)]
    prefix: Option<u32>,
    /// Also test whether a game has the letters' places as its P-positions, on heaps up to N
    #[arg(long, value_name = "N", value_parser = size)]
    board: Option<u32>,
    /// Forbid each move that leads from one P-position to another, with heaps up to N [default: 2000]
    #[arg(long, value_name = "N", requires = "board", value_parser = size)]
    horizon: Option<u32>,
}

/// A size too large to hold is past every limit, so it is left for the core to name that limit.
fn size(text: &str) -> bricks_syntax::Result<u32> {
    let size = text.parse::<bricks_syntax::Heap>()?.small();
    Ok(size.and_then(|size| size.try_into().ok()).unwrap_or(u32::MAX))
}

#[derive(Serialize)]
struct Answer<'a> {
    word: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    factors: Option<Factors>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<WordGame>,
}

impl Word {
    pub fn run(self, mut output: Output) -> Result<(), Failure> {
        let word: words::Word = parse(&self.word)?;
        let mut prefix = Prefix::new(&word, self.length as usize)?;
        let within = self.prefix.map(|letters| letters as usize);
        let factors = self.factors.map(|n| FactorSearch::new(&word, n as usize, within));
        let game = self.board.map(|board| GameSearch::new(&word, board, self.horizon));
        let (factors, game) = (factors.transpose()?, game.transpose()?);
        Fuel::finish(|fuel| prefix.grow(fuel));
        let answer = Answer {
            word: prefix.as_str(),
            period: word.period(),
            factors: factors
                .map(|mut search| Fuel::finish(|fuel| search.run(fuel).map(Clone::clone))),
            game: game.map(|mut search| Fuel::finish(|fuel| search.run(fuel))),
        };
        output.answer(&answer, |out| {
            writeln!(out, "{}", answer.word)?;
            if let Some(period) = answer.period {
                writeln!(
                    out,
                    "periodic, not Sturmian: the slope is rational, and the period is {period}"
                )?;
            }
            answer.factors.iter().try_for_each(|factors| describe_factors(out, factors))?;
            answer.game.iter().try_for_each(|game| describe_game(out, game))
        })
    }
}

fn joined(numbers: &[u32], between: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(between)
}

fn describe_factors(out: &mut dyn Write, factors: &Factors) -> io::Result<()> {
    let Factors { complexity, list, .. } = factors;
    let length = complexity.len() - 1;
    let standing = if factors.exact {
        "exact".to_owned()
    } else {
        format!("lower bounds, from the first {} letters", grouped(factors.searched.into()))
    };
    writeln!(out, "complexity from length 1 ({standing}): {}", joined(&complexity[1..], " "))?;
    writeln!(out, "factors of length {length}, and the letters that can follow:")?;
    for factor in list {
        let mark = if factor.followers.len() > 1 { " (right-special)" } else { "" };
        writeln!(out, "  {} {}{mark}", factor.factor, factor.followers)?;
    }
    if let more @ 1.. = u64::from(complexity[length]) - list.len() as u64 {
        writeln!(out, "  and {} more", grouped(more))?;
    }
    let scope = if factors.exact { "" } else { " in this prefix" };
    match &factors.unmirrored {
        Some(factor) => writeln!(out, "not closed under reversal{scope}: see {factor}"),
        None => writeln!(out, "closed under reversal at this length{scope}"),
    }
}

fn describe_game(out: &mut dyn Write, game: &WordGame) -> io::Result<()> {
    let Some(stuck) = &game.stuck else {
        let (board, horizon) = (game.board, grouped(game.horizon.into()));
        game.moves
            .iter()
            .flat_map(|moves| &moves.facts)
            .try_for_each(|fact| writeln!(out, "{fact}"))?;
        return writeln!(
            out,
            "no position is stuck on heaps up to {board}, with horizon {horizon}: evidence, not a proof"
        );
    };
    let at = |heaps: &[u32]| format!("({})", joined(heaps, ","));
    let position = at(&stuck.position);
    writeln!(out, "proved: no game has moves that do not depend on the position")?;
    writeln!(out, "{position} is not in P, and each move from it to P would join two members:")?;
    stuck.blocked.iter().try_for_each(|blocked| {
        let (to, take, joins) = (at(&blocked.to), at(&blocked.take), &blocked.joins);
        writeln!(out, "  to {to} takes {take} = {} - {}", at(&joins[0]), at(&joins[1]))
    })
}
