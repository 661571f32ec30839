use serde::Serialize;
use serde::ser::Serializer;

use crate::family::Members;
use crate::subtraction::{Answer, Detail, Periodicity, Set};

/// One set of a sweep, as it appears in JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    set: Set,
    #[serde(flatten)]
    periodicity: Periodicity,
    #[serde(serialize_with = "as_map", skip_serializing_if = "Vec::is_empty")]
    variables: Vec<(char, i64)>,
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
        answers.iter().enumerate().map(move |(index, answer)| Self {
            set: members.batch.set(index),
            periodicity: match *answer {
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
            },
            variables: variables
                .iter()
                .copied()
                .zip(members.values[index * variables.len()..].iter().copied())
                .collect(),
        })
    }
}

fn as_map<S: Serializer>(pairs: &[(char, i64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}
