//! The state of a job: what its solved games have been folded into.

use std::mem;
use std::ops::Range;

use bricks_games::ruleset::Behaviour;
use bricks_kernel::subtraction::Batch;
use serde::{Deserialize, Serialize};

use super::workload::{Ruling, Workload};
use super::{Goal, Job, ResultColumns};
use crate::family::{Family, Members};
use crate::measure::Measure;
use crate::report::{Case, Columns, Extras, Row, Summary, Verdict, csv};

/// A job fills in the part that its [`Goal`] names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Tally {
    /// How many of the source's candidates are done, members or not.
    pub candidates: u64,
    /// Its `sets` and `skipped` are counted for every goal, and its `unknown` for rows too.
    pub summary: Summary,
    /// See [`Goal::Verdict`].
    #[cfg_attr(feature = "typescript", tsify(type = "ClaimVerdict"))]
    pub verdict: Verdict,
    /// See [`Goal::Rows`]. These and the `columns` alone depend on the order of merging.
    pub rows: String,
    /// See [`Goal::Columns`].
    #[serde(skip)]
    pub columns: Columns,
    /// See [`Goal::Points`]: the variable's value, and the period, preperiod and saltus.
    pub points: Vec<(i64, [u64; 3])>,
    /// See [`Goal::Table`]. It belongs to one block, and is not merged.
    #[serde(skip)]
    pub table: ResultColumns,
}

impl Goal {
    /// Adds the tally of other games.
    pub fn merge(&self, tally: &mut Tally, other: Tally) {
        tally.candidates += other.candidates;
        tally.summary.merge(other.summary);
        if let Self::Verdict { listed } = *self {
            tally.verdict.merge_listing(other.verdict, listed);
        }
        tally.rows += &other.rows;
        tally.columns.append(other.columns);
        tally.points.extend(other.points);
    }
}

impl Tally {
    /// Takes out the part that must be merged in order, if there is any.
    pub(super) fn take_rows(&mut self) -> Option<Self> {
        let is_empty = self.rows.is_empty() && self.columns.standings.is_empty();
        (!is_empty).then(|| Self {
            rows: mem::take(&mut self.rows),
            columns: mem::take(&mut self.columns),
            ..Self::default()
        })
    }

    pub(super) fn add_games(
        &mut self,
        job: &Job,
        load: &Workload,
        games: Range<usize>,
        has_met_premise: bool,
    ) {
        let (batch, variables) = (&load.members.batch, job.variables().len());
        let games = games.filter(|&index| load.rulings[index] != Ruling::Excluded);
        match job.goal {
            Goal::Summary { records, outcomes, histogram } => {
                let records = records || outcomes || job.family().is_some_and(Family::is_census);
                let extras = Extras { records, histogram };
                for index in games {
                    let answer = &load.answers[index];
                    match load.games.get(index).map(|game| (game, game.as_set())) {
                        None => self.summary.count(batch, index, answer, extras, outcomes),
                        Some((game, None)) => {
                            self.summary.count_game(game, &load.behaviours[index])
                        }
                        Some((_, Some(set))) => {
                            let mut alone = Batch::default();
                            alone.push(set);
                            self.summary.count(&alone, 0, answer, extras, outcomes);
                        }
                    }
                    self.summary.sum_saltus += load.saltuses.get(index).unwrap_or(&0);
                }
                return;
            }
            Goal::Count => {}
            Goal::Rows { .. } | Goal::Columns => {
                match job.goal {
                    Goal::Rows { json } => self.add_rows(job, load, games.clone(), json),
                    _ => self.add_to_columns(load, games.clone(), variables),
                }
                let is_unknown = |&index: &usize| {
                    load.solution(index).is_none()
                        && !matches!(load.behaviours.get(index), Some(Behaviour::Aperiodic { .. }))
                };
                self.summary.unknown += games.clone().filter(is_unknown).count() as u64;
            }
            Goal::Verdict { listed } => {
                self.add_rulings(job, load, games.clone(), listed, has_met_premise);
            }
            Goal::Table { .. } => self.table.fill(load, games.clone(), job.claim.is_some()),
            Goal::Points { variable } => self.points.extend(games.clone().filter_map(|index| {
                let cycle = load.solution(index)?.nimbers;
                let figures =
                    [cycle.period(), cycle.preperiod(), load.measure(Measure::SALTUS, index)];
                Some((load.values(index, variables)[variable], figures))
            })),
        }
        self.summary.sets += games.count() as u64;
    }

    /// Counts what a chunk holds besides the games that were solved.
    pub(super) fn close_chunk(&mut self, job: &Job, members: &Members, silent: usize) {
        self.candidates += members.candidates;
        self.summary.sets += silent as u64;
        self.summary.skipped += members.skipped;
        if matches!(job.goal, Goal::Verdict { .. }) {
            self.verdict.checked += silent as u64;
            self.verdict.skipped += members.skipped;
        }
    }

    fn add_rows(
        &mut self,
        job: &Job,
        load: &Workload,
        games: impl Iterator<Item = usize>,
        json: bool,
    ) {
        let letters = job.family().map_or_else(Vec::new, Family::variables);
        for index in games {
            let (set, answer) = (|| load.members.batch.set(index), &load.answers[index]);
            let values = load.values(index, letters.len());
            let carried = load.carried.get(index).map_or(&[][..], Vec::as_slice);
            let saltus = load.saltuses.get(index).copied().unwrap_or(0);
            let listed = load.games.get(index).map(|game| (game, &load.behaviours[index]));
            if json {
                let row = match listed {
                    Some((game, behaviour)) => Row::listed(game, behaviour.clone()),
                    None => Row::new((load.kind, set()), (answer, saltus), &letters, values),
                };
                let row = row.carrying(job.carried(), carried);
                self.rows += &serde_json::to_string(&row).expect("a row is plain data");
                self.rows.push('\n');
            } else if job.family().is_some() {
                csv::write_row(
                    &mut self.rows,
                    (load.kind, &set()),
                    (csv::cells(answer), saltus),
                    values,
                );
            } else {
                let (game, cells) = match listed {
                    Some((game, behaviour)) => (game.to_string(), csv::listed_game(behaviour)),
                    None => (set().to_string(), csv::listed_set(csv::cells(answer))),
                };
                csv::write_listed(&mut self.rows, &game, &cells, carried);
            }
        }
    }

    fn add_to_columns(
        &mut self,
        load: &Workload,
        games: impl Iterator<Item = usize>,
        variables: usize,
    ) {
        for index in games {
            if let Some(game) = load.games.get(index) {
                self.columns.push_game(game, csv::numbers_of(&load.behaviours[index]));
                continue;
            }
            let saltus = load.kind.has_saltus.then(|| load.saltuses[index]);
            self.columns.push_set(
                format_args!("{}{}", load.kind.prefix, load.members.batch.set(index)),
                (csv::cells(&load.answers[index]), saltus),
                load.values(index, variables),
            );
        }
    }

    fn add_rulings(
        &mut self,
        job: &Job,
        load: &Workload,
        games: impl Iterator<Item = usize>,
        listed: usize,
        has_met_premise: bool,
    ) {
        let verdict = &mut self.verdict;
        for index in games {
            let ruling = load.rulings[index];
            verdict.checked += 1;
            verdict.premise_held += u64::from(match ruling {
                Ruling::Holds | Ruling::Fails => true,
                Ruling::Unknown => has_met_premise,
                Ruling::Silent | Ruling::Excluded => false,
            });
            let (count, cases) = match ruling {
                Ruling::Fails => (&mut verdict.failed, &mut verdict.counterexamples),
                Ruling::Unknown => (&mut verdict.unknown, &mut verdict.unknown_sets),
                _ => continue,
            };
            *count += 1;
            if Case::contends(cases, listed, &load.members.batch, index) {
                case(job, load, index).offer_to(cases, listed);
            }
        }
        verdict.settle();
    }
}

/// A set with its period and preperiod and, if the claim names any of them, the costlier measures.
#[cold]
fn case(job: &Job, load: &Workload, index: usize) -> Case {
    let batch = &load.members.batch;
    let mut case = Case::new(batch.set(index));
    if load.solution(index).is_some() {
        let named: Vec<Measure> = job.claim.iter().flat_map(|claim| claim.measures()).collect();
        let is_detailed = named.iter().any(|measure| measure.needs_details());
        let is_shown = |measure: &Measure| match *measure {
            Measure::P_POSITIONS => named.contains(measure),
            Measure::SALTUS => load.kind.has_saltus || named.contains(measure),
            Measure::MAX_NIMBER if load.kind.has_saltus => false,
            _ => measure.needs_solution() && (is_detailed || !measure.needs_details()),
        };
        for measure in Measure::IN_CLAIMS.into_iter().filter(is_shown) {
            let value = load.measure(measure, index);
            case.figures.push((measure.name().to_owned(), value as i64));
        }
    }
    let values = load.values(index, job.variables().len());
    let letters = job.variables().iter().map(|slot| slot.letter().to_string());
    case.variables = letters.zip(values.iter().copied()).collect();
    case
}
