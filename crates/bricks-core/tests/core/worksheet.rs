use std::collections::{BTreeSet, HashMap};

use bricks_core::{solve, values};
use bricks_games::Outcome;
use bricks_games::worksheet::{Exercise, Maker, SheetPlan, Worksheet};
use bricks_syntax::Result;

use crate::support::{cycles, in_slices, test};

const KINDS: [&str; 6] = ["table", "period", "heap", "sum", "misere", "octal"];

fn plan(level: u32, versions: u32) -> SheetPlan {
    let kinds = KINDS.map(String::from).into();
    SheetPlan { seed: 7, level, versions, kinds, own: String::new(), student: None }
}

fn try_to_make(plan: &SheetPlan) -> Result<Worksheet> {
    let mut maker = Maker::new(plan)?;
    in_slices(1_000_000, |fuel| maker.advance(fuel)).0
}

fn make(plan: &SheetPlan) -> Worksheet {
    try_to_make(plan).unwrap()
}

fn texts(plan: &SheetPlan) -> Vec<Vec<String>> {
    let texts = |exercises: Vec<Exercise>| exercises.into_iter().map(|one| one.text).collect();
    make(plan).versions.into_iter().map(|version| texts(version.exercises)).collect()
}

fn game_of(exercise: &Exercise) -> &str {
    exercise.text.trim_start_matches("misere ").split('(').next().unwrap()
}

#[test]
fn versions_are_alike_and_share_no_sequence() {
    for level in 1..=3 {
        let sheet = make(&plan(level, 500));
        let count = sheet.versions.len();
        assert!(
            count >= 40 && sheet.warnings[0].contains(&format!("only {count} equally hard games"))
        );
        let (mut sequences, mut shapes) = (BTreeSet::new(), HashMap::new());
        for exercise in sheet.versions.iter().flat_map(|version| &version.exercises) {
            let (game, text) = (game_of(exercise), &exercise.text);
            assert!(sequences.insert(values(game, 30).unwrap()), "{text}");
            let heaps = exercise.tables[0].nimbers.len();
            // The commas count the moves and the heaps.
            let (commas, least) =
                *shapes.entry(exercise.kind).or_insert((text.matches(',').count(), heaps));
            assert!(
                text.matches(',').count() == commas && heaps.abs_diff(least) < 4 && heaps <= 48,
                "{text}"
            );
            assert_eq!(exercise.tables[0].nimbers, values(game, heaps).unwrap());
            if let Some(repeat) = exercise.repeat {
                assert_eq!((repeat.preperiod as u64, repeat.period as u64), cycles(game)[0]);
                assert!(repeat.preperiod + repeat.period + repeat.window <= heaps, "{text}");
            }
            match exercise.kind {
                "sum" => assert!((1..=3).contains(&solve(text).unwrap().moves.len()), "{text}"),
                "misere" => assert!(
                    exercise.working.concat().contains("differs from normal play"),
                    "{text}"
                ),
                "heap" => {
                    let is_lost = solve(text).unwrap().outcome == Outcome::P;
                    assert_eq!(exercise.answer == "The second player wins.", is_lost, "{text}");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_version_depends_on_neither_the_count_nor_the_other_kinds() {
    let whole = texts(&plan(2, 12));
    assert_eq!(texts(&plan(2, 3)), whole[..3]);
    assert_eq!(texts(&SheetPlan { student: Some(12), ..plan(2, 1) }), whole[11..]);
    assert_eq!(texts(&SheetPlan { kinds: vec!["sum".into()], ..plan(2, 1) })[0], whole[0][3..4]);
    assert_ne!(texts(&SheetPlan { seed: 8, ..plan(2, 1) })[0], whole[0]);
    let past = try_to_make(&SheetPlan { student: Some(400), ..plan(2, 1) });
    assert!(past.err().unwrap().to_string().ends_with("there is no version 400."));
}

#[test]
fn an_exercise_is_drawn_again_without_touching_the_others() {
    let (mut edited, before) = (plan(1, 30), texts(&plan(1, 30)));
    let mut seen = BTreeSet::from_iter(before.iter().map(|version| version[1].clone()));
    for _ in 0..4 {
        edited.own = Maker::new(&edited).unwrap().redrawn(3, "period").unwrap();
        let mut after = texts(&edited);
        assert!(seen.insert(std::mem::replace(&mut after[2][1], before[2][1].clone())));
        assert_eq!(after, before);
    }
    assert!(make(&edited).warnings.is_empty());
    assert_eq!(Maker::new(&edited).unwrap().restored(3, "period").unwrap(), "");
    let full = Maker::new(&SheetPlan { kinds: vec!["period".into()], ..plan(1, 500) }).unwrap();
    assert!(full.redrawn(1, "period").unwrap_err().to_string().contains("is in use"));
}

fn own(kind: &str, text: &str) -> Result<Exercise> {
    let own = Maker::new(&plan(1, 1))?.replaced(None, kind, text)?;
    let plan = SheetPlan { kinds: vec![kind.into()], own, student: Some(1), ..plan(1, 1) };
    Ok(make(&plan).versions.remove(0).exercises.remove(0))
}

#[test]
fn the_teachers_own_exercises_are_worked() {
    for (kind, text, answer) in [
        ("table", "{2,3}(6)", "The nimbers are 0, 0, 1, 1, 2, 0, 0."),
        ("table", "misère {2,3,7}(4)", "The misère values are 1, 1, 0, 0, 2."),
        ("period", "2, 4, 7", "The period is 3 and the preperiod is 8."),
        ("heap", "{1,2}(10^30)", "The first player wins, by taking 1."),
        ("heap", "{2,4,7}(6)", "The second player wins."),
        ("sum", "nim(29,22,13,3)", "The winning moves are 29 → 24, 22 → 19 and 13 → 8."),
        ("sum", "chop(4x5) + bricks(7) + nim(4)", "The only winning move is chop 4×5 → 2×5."),
        ("sum", "nim(1,2,3)", "No move wins."),
        ("misere", "nim(1,1,3)", "The first player wins, with the move 3 → 1."),
        ("misere", "grundy(12)", "The second player wins."),
        ("octal", ".34(5)", "The nimbers are 0, 1, 0, 1, 2, 0."),
    ] {
        let exercise = own(kind, text).expect(text);
        assert!(
            exercise.is_own && exercise.answer.ends_with(answer),
            "{text}: {}",
            exercise.answer
        );
    }
    for (kind, text, cause) in [
        ("table", "2, 0", "0 is not a move"),
        ("table", "nim(1000)", "ends by heap 99"),
        ("table", "nim(3,4)", "one heap of one game"),
        ("period", "2,16,61,75,77", "too many to do by hand"),
        ("period", "kayles", "set of moves"),
        ("heap", "2,4,7", "Give the heap"),
        ("heap", "{2,4,7}(10^40)", "at most 40 digits"),
        ("sum", "misere nim(3)", "normal play"),
        ("sum", "nim(10^9, 5)", "at most 60 moves"),
        ("sum", "nim(0)", "is over"),
        ("octal", "2,4,7", "needs an octal code"),
    ] {
        let message = own(kind, text).err().expect(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_key_explains_every_part_and_says_nothing_twice() {
    let mixed = own("sum", "chop(2x3) + nim(4)").unwrap();
    assert!(mixed.statement.ends_with("The table is of nim."), "{}", mixed.statement);
    assert_eq!(
        mixed.working[0],
        "The moves from chop(2x3) reach the nimbers {0, 1, 2}, and the first one missing is 3."
    );
    assert_eq!(
        own("misere", "nim(1,1)").unwrap().answer,
        "The first player wins, with the move 1 → 0."
    );
    assert!(!own("heap", "{2,4,7}(3)").unwrap().working.concat().contains("like heap"));
    let digits = format!("1{}7", "0".repeat(29));
    assert!(own("heap", "{2,4,7}(10^30+7)").unwrap().statement.contains(&digits));
}

#[test]
fn each_wrong_answer_has_its_reason() {
    let questions = own("period", "2,4,7").unwrap().questions;
    let why = |question: usize, guess: usize| questions[question].answers[guess].why.as_str();
    assert!(why(0, 4).ends_with("heap 8 has nimber 1, but heap 12 has 0."));
    assert!(why(0, 6).contains("a shorter block"));
    assert!(why(1, 4).ends_with("heap 7 has nimber 3, but heap 10 has 2."));
    let right = |question: usize| questions[question].answers.iter().position(|one| one.is_right);
    assert_eq!([0, 1, 2].map(right), [3, 8, 7].map(Some));
    for exercise in make(&SheetPlan { student: Some(2), ..plan(3, 1) }).versions.remove(0).exercises
    {
        assert_eq!(exercise.tables[0].steps.len(), exercise.tables[0].nimbers.len());
        for question in exercise.questions {
            assert!(question.answers.iter().any(|answer| answer.is_right));
            assert!(
                question.answers.iter().all(|answer| answer.is_right || !answer.why.is_empty())
            );
        }
    }
}

#[test]
fn a_shared_sequence_or_a_damaged_link_is_reported() {
    let dealt = texts(&plan(1, 3));
    let warnings = |own: &str| make(&SheetPlan { own: own.into(), ..plan(1, 3) }).warnings.concat();
    assert!(warnings(&format!("1.table:{}", dealt[2][1])).contains("as exercise 2 of version 3"));
    assert_eq!(warnings("table:{1,2}(9)"), "");
    assert!(warnings("2.tabel:{1,2}").contains("names no exercise"));
    assert!(warnings("2.sum:nim(3").contains("unclosed"));
}
