use serde::Serialize;

use crate::family::Members;
use crate::games::{Behaviour, Game, Repeat};
use crate::subtraction::{Answer, Detail, Periodicity, Set};

/// One game of a sweep, as it appears in JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<Set>,
    /// The game in the notation, unless it is the subtraction game of `set`.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(flatten)]
    behaviour: Behaviour,
    #[serde(with = "tuple_vec_map", skip_serializing_if = "Vec::is_empty")]
    variables: Vec<(char, i64)>,
    #[serde(with = "tuple_vec_map", skip_serializing_if = "Vec::is_empty")]
    carried: Vec<(String, String)>,
}

impl Row {
    /// The rows of solved members, whose family has the given variables.
    ///
    /// # Panics
    ///
    /// If an answer comes from a solver that was not asked for details.
    pub fn all<'a>(
        members: &'a Members,
        answers: &'a [Answer],
        variables: &'a [char],
    ) -> impl Iterator<Item = Self> + 'a {
        answers.iter().enumerate().map(move |(index, answer)| {
            let values = &members.values[index * variables.len()..];
            Self::new(members.batch.set(index), answer, variables, values)
        })
    }

    pub(crate) fn new(set: Set, answer: &Answer, variables: &[char], values: &[i64]) -> Self {
        let periodicity = match *answer {
            Answer::Solved(solution) => {
                let Detail { outcome, max_nimber, p_positions } =
                    solution.detail.expect("rows need details");
                Periodicity::Periodic {
                    nimbers: solution.nimbers,
                    outcome,
                    max_nimber,
                    p_positions,
                }
            }
            Answer::Unknown { searched } => Periodicity::Unknown { searched, outcome: None },
        };
        let variables = variables.iter().copied().zip(values.iter().copied()).collect();
        let behaviour = Behaviour::Searched(periodicity);
        Self { set: Some(set), game: None, behaviour, variables, carried: Vec::new() }
    }

    /// The row of any game of a list.
    pub(crate) fn listed(game: &Game, behaviour: Behaviour) -> Self {
        let set = game.as_set().cloned();
        let game = set.is_none().then(|| game.to_string());
        Self { set, game, behaviour, variables: Vec::new(), carried: Vec::new() }
    }

    /// The same row, with the name and the saltus if it is of an all-but game.
    pub(crate) fn rising_by(mut self, saltus: Option<u64>) -> Self {
        if saltus.is_some() {
            self.game = self.set.clone().map(|set| Game::all_but(set).to_string());
        }
        let (Some(saltus), Some(cycle)) = (saltus, self.behaviour.cycle()) else { return self };
        let (preperiod, period) = (cycle.preperiod as u64, cycle.period as u64);
        Self { behaviour: Behaviour::Arithmetic(Repeat { preperiod, period, saltus }), ..self }
    }

    /// The same row with the other columns of its list.
    pub(crate) fn carrying(self, names: &[String], cells: &[String]) -> Self {
        Self { carried: names.iter().cloned().zip(cells.iter().cloned()).collect(), ..self }
    }
}
