use serde::Serialize;

use super::Position;

/// Where a match stands. It describes the page, and may change between releases.
#[doc(hidden)]
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Turn {
    /// How many of the moves were legal. The rest is about the position that those reach.
    pub played: u32,
    /// The moves to P-positions.
    pub wins: Vec<Vec<u32>>,
    /// The computer's choice: the quickest win, or else the least move. None ends the game.
    pub reply: Option<Vec<u32>>,
    /// For each position up to this one, with the first heap counting fastest, the number of the
    /// rule that allows a move there; 0 if none does.
    #[serde(skip)]
    pub options: Vec<u8>,
}

impl Turn {
    /// Follows `path` from its first position, in a game on two or three `heaps`.
    pub fn after(
        path: &[Position],
        heaps: usize,
        p_positions: &[Position],
        rule: &dyn Fn(Position, Position) -> u8,
    ) -> Self {
        let played = path.windows(2).take_while(|step| rule(step[0], step[1]) != 0).count();
        let from = path.get(played).copied().unwrap_or_default();
        let mut turn = Self { played: played as u32, ..Self::default() };
        let ([columns, rows, layers], mut most) = (from.map(|heap| heap + 1), None);
        for cell in 0..columns * rows * layers {
            let to @ [x, y, z] = [cell % columns, cell / columns % rows, cell / columns / rows];
            let rule = rule(from, to);
            turn.options.push(rule);
            if rule != 0 && most.is_none_or(|(bricks, _)| x + y + z > bricks) {
                most = Some((x + y + z, to));
            }
        }
        for &to in p_positions {
            if rule(from, to) != 0 {
                turn.wins.push(to[..heaps].to_vec());
            }
        }
        turn.reply = turn.wins.first().cloned().or(most.map(|(_, to)| to[..heaps].to_vec()));
        turn
    }
}
