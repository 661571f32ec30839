//! `bricks word`, run as a user runs it. The manual's examples cover its text for people.

use std::process::Command;

use serde_json::{Value, json};

/// The JSON of an answer, or the message of a refusal.
fn word(arguments: &[&str]) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bricks"));
    let output = command.args(["word", "--json"]).args(arguments).output().unwrap();
    if output.status.success() {
        return Ok(serde_json::from_slice(&output.stdout).unwrap());
    }
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    Err(String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_json_holds_only_what_was_asked_for() {
    assert_eq!(word(&["fibonacci", "--length", "5"]), Ok(json!({"word": "abaab"})));
    assert_eq!(word(&["a->ab,b->b", "--length", "0"]), Ok(json!({"word": ""})));
    assert_eq!(word(&["sturmian(.5)", "--length=4"]), Ok(json!({"word": "abab", "period": "2"})));
    let answer = word(&["tribonacci", "--factors=2", "--prefix=4", "--board=9"]).unwrap();
    assert_eq!(answer["factors"]["complexity"], json!([1, 3, 3]));
    assert_eq!(answer["factors"]["exact"], false);
    let mut game = answer["game"].clone();
    let moves = game.as_object_mut().unwrap().remove("moves").unwrap();
    assert_eq!(game, json!({"board": 9, "horizon": 2000, "stuck": null}));
    assert_eq!(
        (&moves["takes"][0], moves["takes"].as_array().unwrap().len()),
        (&json!([1, 0, 0]), 972)
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        (&["a->ba,b->ab"][..], "do not grow an infinite word"),
        (&["sturmian(phi)"], "below 1"),
        (&["fibonacci", "--length=10^30"], "the limit is 100,000,000"),
        (&["fibonacci", "--factors=0"], "at least 1"),
        (&["tribonacci", "--board=61"], "the limit is 60"),
        (&["fibonacci", "--board=30", "--horizon=9"], "at least 30"),
    ] {
        let message = word(arguments).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
