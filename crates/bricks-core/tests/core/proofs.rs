//! The prover, against published laws and the reference solver.

use bricks_kernel::Fuel;
use bricks_prove::{ClaimProver, Format, Prover, Status, family_around, prove};
use bricks_syntax::ErrorKind;

use crate::any_theorem::{agrees_at, exercise, members_at_walls, theorem};
use crate::support::{in_slices, test};

fn standing(family: &str, claim: &str) -> (&'static str, String) {
    let mut prover = ClaimProver::new(family, claim.parse().unwrap()).unwrap();
    let standing = Fuel::finish(|fuel| prover.standing(fuel));
    (standing.status, standing.sentence)
}

/// The period, preperiod and condition of each case.
fn statements(family: &str, at: Option<&str>) -> Vec<[String; 3]> {
    let cases = theorem(family, at, None).unwrap().cases.into_iter();
    cases.map(|case| [case.period, case.preperiod, case.when]).collect()
}

#[test]
fn a_theorem_reads_as_a_person_would_write_it() {
    let expected = [
        ["6", "0", "(c mod 6 = 2 or c mod 6 = 3 or c mod 6 = 4) and c >= 8"],
        ["c+2", "0", "c mod 6 = 0 and c >= 6"],
        ["3", "c+1", "c mod 6 = 1 and c >= 7"],
        ["c+2", "0", "c mod 6 = 5 and c >= 5"],
    ];
    assert_eq!(statements("{2,4,c}", None), expected);
    let sequences = prove("{1,b}").unwrap().cases.into_iter().map(|case| case.sequence);
    assert_eq!(Vec::from_iter(sequences), ["[(01)^(b/2) 2]", "[01]"]);
    assert_eq!(statements("{2,5,c}", Some("c=7")), [["22", "0", "c = 7"]]);
}

#[test]
fn published_laws_are_proved() {
    // Nash and Sheenko; Zhang, twice; Zeng; Yonezu; and a family of Pan's.
    for (family, law) in [
        ("{1,b}", "period = (if b mod 2 = 1 then 2 else b+1) and preperiod = 0"),
        ("{1,b,b+1}", "period = 2b + b mod 2 and preperiod = 0"),
        ("{2,3,5,7,c} for c=11..", "c mod 18 = 1 implies period = 4 and preperiod = 2c-4"),
        ("{2,5,c} for c=8..99", "c mod 7 = 0 implies period = c+2 and preperiod = c+8"),
        ("{5,11,15,2k+1} for k=22..", "period = 2 and preperiod = 2k+30"),
        ("{10,12,24,72k-1}", "period = 72k+9 and preperiod = 288k+36"),
    ] {
        assert_eq!(standing(family, law).0, "proved", "{family}");
    }
}

#[test]
fn a_guess_is_proved_for_ever_or_not_at_all() {
    let proved = ("proved", "It is proved for {1,b} whenever b ≥ 2.".to_owned());
    assert_eq!(standing("{1,b} for b=2..64", "preperiod = 0"), proved);
    let refuted = ("refuted", "It is false at b=100.".to_owned());
    assert_eq!(standing("{1,b} for b=2..64", "period <= 100"), refuted);
    assert_eq!(standing("{5,11,15,2k+1} for k=21..60", "preperiod = 2k+30").0, "refuted");
    assert_eq!(standing("{1,b}", "period <= b^2").0, "proved");
    assert_eq!(standing("{1,b}", "max_nimber <= 2").0, "open");
    assert_eq!(standing("{2s,5s+1,7s+2,9s+1}", "period > 0").0, "open");
}

#[test]
fn every_small_member_of_two_fixed_moves_agrees_with_the_reference() {
    for (a, b) in [(1, 2), (1, 4), (2, 7), (3, 8), (4, 9), (6, 7)] {
        let theorem = prove(&format!("{{{a},{b},c}}")).unwrap();
        assert_eq!(theorem.status, Status::Proved);
        assert!((b + 1..5 * (a + b)).all(|c| agrees_at(&theorem, &format!("c={c}"))), "{a},{b}");
    }
}

#[test]
fn random_families_agree_with_the_reference_at_walls_and_thresholds() {
    let compared: usize = (0..24).map(exercise).sum();
    assert!(compared > 200, "{compared}");
}

#[test]
fn a_region_has_few_conditions_and_states_its_walls() {
    let region = [["a+b", "a+c", "b < c and 2a+c <= 2b and 2c < 3a+b"]];
    assert_eq!(statements("{a,b,c}", Some("a=402,b=992,c=1000")), region);
    assert_eq!(statements("{a,b}", Some("a=4,b=12")), [["2a", "0", "b = 3a and a >= 1"]]);
}

#[test]
fn the_largest_regions_come_first_and_do_not_overlap() {
    let theorem = theorem("{a,b,c}", None, Some(12)).unwrap();
    assert_eq!((theorem.status, theorem.cases.len()), (Status::Partial, 12));
    assert_eq!(theorem.cases[0].share, 0.25);
    assert!(theorem.cases.is_sorted_by(|a, b| a.share >= b.share));
    let members = theorem.cases.iter().flat_map(|case| members_at_walls(&theorem, &case.example));
    assert!(members.filter(|at| agrees_at(&theorem, at)).count() > 100);
}

#[test]
fn ranges_and_conditions_are_honoured() {
    assert_eq!(
        statements("{1,b} for b=3..9 where b mod 2 = 1", None),
        [["2", "0", "b mod 2 = 1 and b >= 3 and b <= 9"]]
    );
    let theorem = prove("{a,b} where b <= 3a").unwrap();
    assert_eq!(theorem.status, Status::Proved);
    assert!((1..8).all(|a| (a + 1..=3 * a).all(|b| agrees_at(&theorem, &format!("a={a},b={b}")))));
    // With a range the moves may be equal, or out of order.
    for (family, name, most) in [("{2,5,c} for c=1..30", 'c', 30), ("{a,24}", 'a', 23)] {
        let theorem = prove(family).unwrap();
        assert!(
            (1..=most).all(|value| agrees_at(&theorem, &format!("{name}={value}"))),
            "{family}"
        );
        assert!(!agrees_at(&theorem, &format!("{name}={}", most + 1)));
    }
}

#[test]
fn what_is_not_proved_is_named() {
    let theorem = prove("{2s,5s+1,7s+2,9s+1}").unwrap();
    assert_eq!((theorem.status, theorem.cases.len()), (Status::Unknown, 0));
    let theorem = prove("{s+2,5s+1,6s+1,8s+2} where s mod 12 = 8 or s mod 12 = 1").unwrap();
    assert_eq!(theorem.status, Status::Partial);
    assert!(
        theorem.reason.as_ref().unwrap().contains("Not proved for the sets with s mod 12 = 8"),
        "{:?}",
        theorem.reason
    );
    assert!(theorem.member("s=8").is_ok_and(|member| member.index.is_none()));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (family, at, kind, words) in [
        ("{1,b^2}", None, ErrorKind::Invalid, "Move 2 is not a sum of multiples"),
        ("{a,b,a*b}", None, ErrorKind::Invalid, "Move 3 is not a sum of multiples"),
        ("sets with max 5", None, ErrorKind::Invalid, "moves that are formulas"),
        ("{1..k,b,c}", None, ErrorKind::Invalid, "fixed number of moves"),
        (
            "{a,b} where gcd(a,b) = 1",
            None,
            ErrorKind::Invalid,
            "“where” clause is not a sum of multiples",
        ),
        ("{2,4,7}", None, ErrorKind::Invalid, "needs a move with a variable"),
        ("{a,b,a-b}", None, ErrorKind::Invalid, "has no sets"),
        ("{1,c,c+2,...,c+7}", None, ErrorKind::Invalid, "in steps of 2 never reaches c+7"),
        ("{1,10000000b}", None, ErrorKind::Limit, "coefficients"),
        (
            "{2,4,c}",
            Some("c=3"),
            ErrorKind::Invalid,
            "c=3 is not in the family: {2,4,c} needs c ≥ 5",
        ),
        ("{2,4,c}", Some("d=7"), ErrorKind::Invalid, "not a variable"),
        ("{a,b}", Some("a=7"), ErrorKind::Invalid, "b needs a value"),
        ("{a,b}", Some("a=1,000,b=2"), ErrorKind::Syntax, "a variable and its value"),
    ] {
        let error = theorem(family, at, None).expect_err(family);
        assert!(error.kind() == kind && error.to_string().contains(words), "{family}: {error}");
    }
}

#[test]
fn a_set_leads_to_its_family_and_to_the_steps_of_its_proof() {
    let around = |set| family_around(set).map(|around| [around.family, around.at]).unwrap();
    assert_eq!(around("2, 4, 7"), ["{2,4,c}", "c=7"]);
    assert_eq!(around("402,992,1000"), ["{a,b,c}", "a=402,b=992,c=1000"]);
    let member = prove("{2,4,c}").unwrap().member("c=7").unwrap();
    assert_eq!((&*member.preperiod.formula, member.preperiod.value.0), ("c+1", 8));
    let step = member.steps.iter().find(|step| step.heaps[0][0].formula == "c").unwrap();
    assert!(step.sentence.ends_with("is 3, so that is its nimber."), "{}", step.sentence);
    assert!(step.landings.iter().all(|landing| landing.stretches == [0]));
}

#[test]
fn slicing_the_work_changes_nothing() {
    let mut prover = Prover::new("{a,b,c}", None, Some(5)).unwrap();
    let (sliced, slices) = in_slices(1, |fuel| prover.theorem(fuel));
    assert!(slices > 5);
    assert_eq!(sliced.cases, theorem("{a,b,c}", None, Some(5)).unwrap().cases);
}

#[test]
fn a_stopped_search_keeps_its_cases_and_says_that_it_is_partial() {
    for family in ["{a,b,c}", "{3,8,c}"] {
        let mut prover = Prover::new(family, None, None).unwrap();
        while prover.progress() < 3 {
            assert!(prover.theorem(&mut Fuel::new(1)).is_pending());
        }
        prover.stop();
        let theorem = Fuel::finish(|fuel| prover.theorem(fuel));
        assert_eq!(theorem.status, Status::Partial);
        assert!(theorem.reason.as_ref().unwrap().contains("was stopped"), "{family}");
        assert!(theorem.cases.iter().all(|case| agrees_at(&theorem, &case.example)), "{family}");
        assert!(!prover.can_go_further());
    }
}

#[test]
fn a_nimber_of_ten_does_not_read_as_one_and_zero() {
    let moves = Vec::from_iter((1..=10).map(|times| format!("{times}a"))).join(",");
    let theorem = prove(&format!("{{{moves}}}")).unwrap();
    assert!(theorem.cases[0].sequence.ends_with("9^a ⟨10⟩^a]"), "{}", theorem.cases[0].sequence);
    assert!(theorem.written(Format::Text).unwrap().contains("⟨10⟩ is the nimber ten"));
    for format in [Format::Latex, Format::Markdown] {
        let text = theorem.written(format).unwrap();
        assert!(text.contains(r"{\langle 10\rangle}^{a}") && !text.contains("(10)"), "{text}");
    }
    let steps = theorem.member("a=3").unwrap().steps;
    assert!(steps.iter().any(|step| step.sentence.ends_with("not reached is 10.")));
}

#[test]
fn a_script_says_how_much_it_checks() {
    let script = |family, at| theorem(family, at, None).unwrap().written(Format::Smt);
    let refusal = script("{2s,5s+1,7s+2,9s+1}", None).unwrap_err().to_string();
    assert!(refusal.starts_with("Nothing is proved"), "{refusal}");
    let part = script("{2,4,c}", Some("c=7")).unwrap();
    assert!(part.contains("; PARTIAL") && part.contains("Only the case of c = 7"));
    let whole = script("{2,4,c}", None).unwrap();
    assert!(whole.contains("every set with c >= 5") && !whole.contains("PARTIAL"));
    assert!(whole.is_ascii() && !whole.contains("(push)") && !whole.contains("(pop)"));
}

#[test]
fn a_document_has_each_heading_once_and_may_leave_out_the_proof() {
    let theorem = prove("{2,4,c}").unwrap();
    let whole = theorem.written(Format::Markdown).unwrap();
    let headings = whole.split("**").skip(1).step_by(2);
    let headings = Vec::from_iter(headings.filter(|heading| !heading.starts_with("Step ")));
    assert!(headings[0].starts_with("Case 1, part 1 of "), "{headings:?}");
    assert_eq!(headings.len(), std::collections::BTreeSet::from_iter(&headings).len());
    let statement = theorem.written(Format::MarkdownStatement).unwrap();
    assert_eq!(whole.split_once("\n## Proof").unwrap().0, statement);
    let latex = theorem.written(Format::LatexStatement).unwrap();
    assert!(latex.contains(r"\begin{theorem}") && !latex.contains(r"\begin{proof}"));
}

#[test]
fn shares_are_right_where_the_largest_move_changes() {
    // Below a large move m there are 3m²/8 sets, of which m²/8 have b ≤ 2a.
    let cases = theorem("{a,b,2a}", None, Some(20)).unwrap().cases;
    let share = cases.iter().find(|case| case.when == "a < b and b <= 2a").unwrap().share;
    assert_eq!(share, 0.333_333_333);
    assert!(cases.iter().map(|case| case.share).sum::<f64>() < 1.0);
}

#[test]
fn a_step_is_a_table_in_each_written_form() {
    let theorem = theorem("{2,4,c}", Some("c=19"), None).unwrap();
    let table = r"| heap | $4$ | $5$ | $6$ | $7$ | $8$ | $9$ | $\dots$ | lands in |
|---|:-:|:-:|:-:|:-:|:-:|:-:|:-:|---|
| take $2$ | $1$ | $1$ | $2$ | $2$ | $0$ | $0$ | $\dots$ | stretch 1 |
| take $4$ | $0$ | $0$ | $1$ | $1$ | $2$ | $2$ | $\dots$ | stretch 1 |
| take $c$ | $-$ | $-$ | $-$ | $-$ | $-$ | $-$ | $\dots$ |  |
| mex | $2$ | $2$ | $0$ | $0$ | $1$ | $1$ | $\dots$ |  |";
    let markdown = theorem.written(Format::Markdown).unwrap();
    assert!(markdown.contains(table), "{markdown}");
    let latex = theorem.written(Format::Latex).unwrap();
    assert!(latex.contains(r"take $2$ & $1$ & $1$ & $2$ & $2$ & $0$ & $0$ & $\dots$ & stretch 1"));
}

#[test]
fn a_case_opens_on_a_set_in_which_its_groups_repeat() {
    for family in ["{2,4,c}", "{2,5,c} for c=8..", "{1,b}"] {
        let theorem = prove(family).unwrap();
        for case in &theorem.cases {
            let steps = theorem.member(&case.example).unwrap().steps;
            let tables = steps.iter().filter_map(|step| step.table.as_ref());
            for table in tables.filter(|table| table.repeats && table.width > 1) {
                let heaps = table.last.value.0 + 1 - table.columns[0].heap.value.0;
                assert!(heaps >= 2 * table.width as i128, "{family} at {}", case.example);
            }
        }
    }
}

#[test]
fn a_partial_theorem_names_sets_that_it_leaves_out() {
    let theorem = theorem("{a,b} for a=1.., b=a..", None, Some(10)).unwrap();
    let reason = theorem.reason.as_ref().unwrap();
    assert!(reason.starts_with("Proved for about 90"), "{reason}");
    assert!(reason.contains("the sets with b ≤ a; with b = 3a; with b = 5a; "), "{reason}");
    for at in ["a=7,b=7", "a=7,b=21", "a=7,b=35"] {
        assert_eq!(theorem.member(at).unwrap().index, None);
    }
}
