//! `bricks check` and `bricks fit`, run as a user runs them.

use std::process::Command;

use serde_json::{Value, json};

/// The exit status, the output and the errors.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_bricks")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(arguments: &[&str]) -> (i32, Value) {
    let (status, out, _) = run(&[arguments, &["--json"]].concat());
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn a_false_claim_exits_with_1_and_its_smallest_counterexample() {
    let check = ["check", "period = 2", "{a,b} for b=2..99, a=1..b-1 where a*b mod 2 = 1"];
    let (status, verdict) = json(&[&check[..], &["--threads=1"]].concat());
    assert_eq!((status, &verdict["holds"], &verdict["checked"]), (1, &json!(false), &json!(1225)));
    let smallest =
        json!({"set": [3, 5], "period": 8, "preperiod": 0, "variables": {"a": 3, "b": 5}});
    assert_eq!(verdict["counterexamples"][0], smallest);
    assert_eq!(json(&[&check[..], &["--threads=5"]].concat()).1, verdict);
}

#[test]
fn no_counterexample_is_never_called_a_proof() {
    let (status, out, _) = run(&["check", "period = a+b", "{a..b} for a=1..40, b=a..40"]);
    assert_eq!((status, out.lines().last()), (0, Some("no counterexample among 820 sets")));
    let (_, out, _) = run(&["check", "a > b implies period = 1", "{a,b,9}"]);
    assert!(out.contains("nothing was tested"), "{out}");
}

#[test]
fn an_unknown_period_leaves_a_claim_undecided() {
    let (status, verdict) =
        json(&["check", "period > 0", "{3,24,91,112,115}", "--max-heaps=10000"]);
    assert_eq!((status, &verdict["holds"], &verdict["unknown"]), (3, &Value::Null, &json!(1)));
    for (claim, family) in
        [("a > b implies period = 1", "{a,b,9}"), ("period = 1", "{a} where a < 0")]
    {
        let (status, verdict) = json(&["check", claim, family]);
        assert_eq!((status, &verdict["holds"]), (3, &Value::Null), "{claim}");
    }
}

#[test]
fn bad_input_exits_with_2_and_its_cause() {
    for (arguments, cause) in [
        (&["check", "peroid = 2", "{a,b}"][..], "Did you mean period?\n  peroid = 2\n  ^^^^^^"),
        (&["check", "period = c", "{a,b}"], "\n  period = c\n           ^"),
        (&["check", "-1 < 1/(b-5)", "{a,b}"], "Division by zero. It arose at {1,5}"),
        (&["fit", "{a,b}"], "one variable"),
    ] {
        let (status, out, err) = run(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments:?}: {err}");
    }
}

#[test]
fn a_fit_is_called_a_guess() {
    let (status, out, _) = run(&["fit", "{2^n} for n=1..12"]);
    assert_eq!(status, 0);
    assert!(out.contains("no formula found for the period\na guess: preperiod = 0"), "{out}");
    let pieces =
        json!([{"residues": [0], "polynomial": "b+1"}, {"residues": [1], "polynomial": "2"}]);
    assert_eq!(json(&["fit", "{1,b}"]).1["period"]["pieces"], pieces);
}

#[test]
fn a_larger_budget_is_advised_only_where_there_is_one() {
    let hard = "{3,24,91,112,c} for c=115..116";
    for (arguments, is_advised) in [
        (&["solve", "{10^7,3*10^7+7,10^18}(10^15)", "--max-heaps=2^50"][..], false),
        (&["solve", "misere {10^7,3*10^7+7,10^18}(10^15)", "--max-heaps=2^50"], false),
        (&["solve", "{10^7,3*10^7+7,10^18}(10^15)", "--max-heaps=999"], true),
        (&["period", "500000,1500007,10^18", "--max-heaps=999"], true),
        (&["period", ".007", "--max-heaps=99"], true),
        (&["sweep", hard, "--max-heaps=999"], true),
        (&["sweep", hard, "--max-heaps=999", "--summary"], true),
        (&["check", "period > 0", hard, "--max-heaps=999"], true),
        (&["fit", hard, "--max-heaps=999"], true),
        (&["prove", "{a,b,c}", "--max-cases=2"], true),
        (&["prove", "{2s,5s+1,7s+2,9s+1}"], false),
    ] {
        let (_, out, err) = run(arguments);
        let told = out + &err;
        assert!(told.contains("unknown") || told.contains("in part"), "{arguments:?}: {told}");
        assert_eq!(told.contains("raise --max-"), is_advised, "{arguments:?}: {told}");
    }
}
