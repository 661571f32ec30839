use bricks_games::game::Game;
use bricks_games::ruleset::{ArithmeticPeriod, Behaviour, SetKind};
use bricks_kernel::Periodicity;
use bricks_kernel::subtraction::{Answer, Detail, Solution};
use bricks_syntax::Set;
use serde::Serialize;

/// One game of a sweep, as it appears in JSON.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Row {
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
    /// The row of a member of a family. Only a kind of game that has a saltus reads `saltus`.
    pub fn new(
        (kind, set): (&'static SetKind, Set),
        (answer, saltus): (&Answer, u64),
        variables: &[char],
        values: &[i64],
    ) -> Self {
        let behaviour = match *answer {
            Answer::Solved(solution) if kind.has_saltus => {
                Behaviour::Arithmetic(ArithmeticPeriod { cycle: solution.nimbers, saltus })
            }
            Answer::Solved(Solution { nimbers, detail }) => {
                let Detail { outcome, max_nimber, p_positions } =
                    detail.expect("rows need details");
                Periodicity::Periodic { nimbers, outcome, max_nimber, p_positions }.into()
            }
            Answer::Unknown { searched } => Periodicity::Unknown { searched, outcome: None }.into(),
        };
        let variables = variables.iter().copied().zip(values.iter().copied()).collect();
        let game = (!kind.is_subtraction()).then(|| format!("{}{set}", kind.prefix));
        Self { set: Some(set), game, behaviour, variables, carried: Vec::new() }
    }

    /// The row of any game of a list.
    pub(crate) fn listed(game: &Game, behaviour: Behaviour) -> Self {
        let set = game.as_set().cloned();
        let game = set.is_none().then(|| game.to_string());
        Self { set, game, behaviour, variables: Vec::new(), carried: Vec::new() }
    }

    /// The same row with the other columns of its list.
    pub(crate) fn carrying(self, names: &[String], cells: &[String]) -> Self {
        Self { carried: names.iter().cloned().zip(cells.iter().cloned()).collect(), ..self }
    }
}
