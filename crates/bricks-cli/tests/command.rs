//! The `bricks` command, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bricks"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn answer(arguments: &[&str]) -> String {
    let run = run_with(arguments, b"");
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&answer(&[arguments, &["--json"]].concat())).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let run = run_with(arguments, b"");
    assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments:?}");
    run.err
}

#[test]
fn period_and_values() {
    let period = json(&["period", "2,4,7"]);
    assert_eq!(
        (&period["status"], &period["preperiod"], &period["period"]),
        (&json!("periodic"), &json!(8), &json!(3))
    );
    assert_eq!(period["outcome"], json!({"preperiod": 4, "period": 3}));
    assert_eq!(
        json(&["period", "3,24,91,112,115", "--max-heaps", "10^5"]),
        json!({"game": "{3,24,91,112,115}", "status": "unknown", "searched": 100_000})
    );
    assert_eq!(json(&["values", "2,3", "--count", "5"]), json!([0, 0, 1, 1, 2]));
    assert_eq!(json(&["values", "2,3", "--count", "0"]), json!([]));
    let long: Vec<u32> =
        serde_json::from_value(json(&["values", "1..300", "--count", "50000"])).unwrap();
    assert!(
        long.len() == 50_000 && long.iter().zip(0..).all(|(&nimber, heap)| nimber == heap % 301)
    );
}

#[test]
fn bad_input_exits_with_2_and_points_at_the_place() {
    assert_eq!(
        refusal(&["period", "2,0,3"]),
        "bricks: 0 is not a move: a move takes at least one brick.\n  2,0,3\n    ^\n"
    );
    assert!(refusal(&["period", "-2,3"]).contains("negative"));
    assert!(refusal(&["sweep", "sets with max 60"]).contains("2^48"));
    assert!(refusal(&["sweep", "{1,b}", "--shard", "0/3"]).contains("counts from 1"));
    assert!(refusal(&["sweep", "--sets", "-", "--summary"]).contains("no sets"));
    assert!(refusal(&["sweep", "--sets", "no-such-file"]).contains("no-such-file"));
}

#[test]
fn a_summary_counts_the_unknown_apart() {
    let summary = json(&["sweep", "{2,4,c} for c=6..7", "--summary", "--max-heaps", "17"]);
    let fields =
        ["sets", "unknown", "sum_preperiod", "sum_period", "longest"].map(|name| &summary[name]);
    assert_eq!(json!(fields), json!([2, 1, 0, 8, {"set": [2, 4, 6], "period": 8}]));
}

#[test]
fn rows_come_in_the_same_order_for_any_thread_count() {
    let rows = |threads| answer(&["sweep", "{a,b,90}", "--threads", threads]);
    assert_eq!(rows("1").lines().count(), 1 + 89 * 88 / 2);
    assert!(rows("1") == rows("2") && rows("1") == rows("7"));
    let first: Value =
        serde_json::from_str(answer(&["sweep", "{a,b,90}", "--json"]).lines().next().unwrap())
            .unwrap();
    assert_eq!(
        (&first["set"], &first["period"], &first["variables"]),
        (&json!([1, 2, 90]), &json!(91), &json!({"a": 1, "b": 2}))
    );
}

#[test]
fn a_closed_pipe_ends_a_sweep_quietly() {
    for threads in ["1", "3"] {
        let mut child =
            command(&["sweep", "sets with max 40", "--threads", threads]).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}

#[test]
fn every_csv_and_json_opens_again_as_the_same_games() {
    let sweep = |source: &[&str], form: &[&str], input: &str| {
        let run =
            run_with(&[&["sweep", "--max-heaps=60"], source, form].concat(), input.as_bytes());
        assert_eq!(run.status, 0, "{source:?} {form:?}: {}", run.err);
        run.out
    };
    let games = |csv: &str| -> Vec<String> {
        csv.lines().skip(1).map(|line| line.split('"').nth(1).unwrap().to_owned()).collect()
    };
    let listed = ["--sets", "-"];
    let others = [
        "2,4,7",
        ".77",
        "4.",
        "all but {2,3}",
        "{k where k <= n/2}",
        "nim",
        "1,10^18",
        "misere 1,2",
    ];
    let list = others.join("\n");
    let families =
        ["sets with max 1..9", "{a} for a=1..5", "{a,b,20}", "{a..b} for b=5..9, a=1..b"];
    let families =
        families.into_iter().flat_map(|family| [family.into(), format!("all but {family}")]);
    let families: Vec<String> = families.collect();
    let sources = families.iter().map(|family| (vec![family.as_str()], ""));
    for (source, input) in sources.chain([(listed.to_vec(), list.as_str())]) {
        let (csv, json) = (sweep(&source, &[], input), sweep(&source, &["--json"], input));
        for written in [&csv, &json] {
            assert_eq!(games(&sweep(&listed, &[], written)), games(&csv), "{written}");
        }
    }
    let periods = others.map(|game| answer(&["period", game, "--json", "--max-heaps=60"]));
    assert_eq!(sweep(&listed, &[], &periods.concat()), sweep(&listed, &[], &list));
}

#[test]
fn a_list_of_any_games_has_rows_and_totals() {
    let list = b"Week 3\n2,4,7\n.77\nall but {2,3,4}\nnim\n";
    let run = run_with(&["sweep", "--sets", "-"], list);
    let rows: Vec<&str> = run.out.lines().skip(1).collect();
    assert_eq!(rows[0], r#""{2,4,7}",8,3,4,3,3,1,periodic,,"#);
    assert!(rows[1].starts_with(r#"".77",71,12,"#), "{}", rows[1]);
    assert_eq!(
        rows[2..],
        [r#""all but {2,3,4}",0,6,,,,,arithmetic,,2"#, r#""nim",,,,,,,aperiodic,,"#]
    );
    assert!(run.err.contains("Passed over 1 line") && run.err.contains("Week 3"), "{}", run.err);
    let totals = run_with(&["sweep", "--sets", "-", "--summary", "--json"], list).out;
    let totals: Value = serde_json::from_str(&totals).unwrap();
    let figures = ["sets", "aperiodic", "sum_period", "sum_saltus"].map(|name| &totals[name]);
    assert_eq!(figures, [4, 1, 21, 2]);
    assert_eq!(totals["longest_game"], json!({"game": ".77", "period": 12}));
    let run = run_with(&["check", "period > 1", "--sets", "-"], list);
    assert!(run.status == 2 && run.err.contains("line 3: .77 is not a set"), "{}", run.err);
}

#[test]
fn lists_in_any_encoding_and_line_ending() {
    let expected = run_with(&["sweep", "--sets", "-"], b"2,4,7\n3,5\n").out;
    assert_eq!(expected.lines().count(), 3);
    let utf16: Vec<u8> =
        "\u{feff}2\t4\t7\r\n3\t5\t\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        &utf16[..],
        b"\xef\xbb\xbf2;4;7\r\n\r\n3;5",
        b"2,4,7\r3,5\r",
        b"n\xe9;a;b;c\nZo\xeb;2;4;7\n;3;5\n",
    ] {
        assert_eq!(run_with(&["sweep", "--sets", "-"], file).out, expected);
    }
}

#[test]
fn a_bad_row_is_named_by_its_line_and_the_rest_are_solved() {
    let file = format!("2,3\r\n\r\n0,1\r\n{}\r\n3,5\r\n", "1,".repeat(300_000));
    let run = run_with(&["sweep", "--sets", "-"], file.as_bytes());
    assert_eq!((run.status, run.out.lines().count()), (2, 3));
    assert!(
        run.err.contains("line 3: 0 is not a move")
            && run.err.contains("line 4: The text is too long"),
        "{}",
        run.err
    );
}

#[test]
fn merge_takes_exactly_one_whole_sweep() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let shard = |family, shard, more: &[&str]| {
        answer(&[&["sweep", family, "--summary", "--shard", shard], more].concat())
    };
    let family = "sets with max 1..12";
    let [one, two, three] =
        ["1/3", "2/3", "3/3"].map(|part| save(&part[..1], &shard(family, part, &[])));
    assert_eq!(json(&["merge", &three, &one, &two]), json(&["sweep", family, "--summary"]));

    assert!(refusal(&["merge", &one, &three]).contains("Shard 2/3 is missing"));
    assert!(refusal(&["merge", &one, &two, &three, &two]).contains("Shard 2/3 is repeated"));
    let whole = shard(family, "3/3", &[]);
    let strays = [
        ("truncated", whole[..whole.len() - 5].to_owned()),
        ("truncated", String::new()),
        ("belongs to another job", shard("sets with max 12", "3/3", &[])),
        ("belongs to another job", shard(family, "3/4", &[])),
        ("belongs to another job", shard(family, "3/3", &["--max-heaps", "99"])),
        ("not the summary of a shard", answer(&["sweep", family, "--shard", "3/3"])),
        ("later release", whole.replace("\"format\":1", "\"format\":2")),
    ];
    for (cause, text) in strays {
        let message = refusal(&["merge", &save("stray", &text), &one, &two]);
        assert!(message.contains("stray ") && message.contains(cause), "{message}");
    }
}

#[test]
fn shards_of_a_list_merge_and_those_of_another_list_do_not() {
    let list = answer(&["sweep", "{a,b,30}"]);
    let shard = |list: &str, part| {
        run_with(&["sweep", "--sets", "-", "--summary", "--shard", part], list.as_bytes()).out
    };
    let merged = run_with(
        &["merge", "-", "--json"],
        (shard(&list, "1/2") + &shard(&list, "2/2")).as_bytes(),
    );
    let merged: Value = serde_json::from_str(&merged.out).unwrap();
    assert_eq!(merged["sum_period"], json(&["sweep", "{a,b,30}", "--summary"])["sum_period"]);
    let mixed = shard(&list, "1/2") + &shard(&list.replace("{1,2,30}", "{1,2,31}"), "2/2");
    assert!(run_with(&["merge", "-"], mixed.as_bytes()).err.contains("belongs to another job"));
}

#[test]
fn a_set_needs_no_quotes() {
    assert_eq!(json(&["period", "2", "4,", "7"]), json(&["period", "2,4,7"]));
}

#[test]
fn the_rule_of_a_named_game_is_told_beside_the_output() {
    let rule = "half: Take at least half of a heap.\n";
    let run = run_with(&["values", "half", "--count=5"], b"");
    assert_eq!((run.out.as_str(), run.err.as_str()), ("0 1 2 2 3\n", rule));
    let run = run_with(&["solve", "half(9) + {2,3}(4) + .77(3)"], b"");
    assert_eq!((run.out.contains("at least"), run.err.as_str()), (false, rule));
    assert_eq!(run_with(&["solve", "half(9)", "--json"], b"").err, "");
}

#[test]
fn an_unknown_sum_says_whether_a_larger_budget_could_help() {
    let text = answer(&["solve", "grundy(99)", "--max-heaps=9"]);
    assert!(text.contains("raise --max-heaps"), "{text}");
    let text = answer(&["solve", "wythoff(1024,3) + nim(1)"]);
    assert!(text.contains("1,023 in wythoff") && !text.contains("--max-heaps"), "{text}");
    assert_eq!(json(&["solve", "wythoff(1023,0) + tribonacci(0,0,31)"])["nimber"], "992");
    assert!(refusal(&["solve", "nim(3"]).contains("unclosed"));
}

#[test]
fn a_list_tells_its_columns_and_asks_when_in_doubt() {
    let sweep = |more: &[&str], file: &str| {
        run_with(&[&["sweep", "--sets", "-"], more].concat(), file.as_bytes())
    };
    let told = sweep(&[], "id,x,y\n9,2,5\n");
    assert!(told.err.contains("Read as moves: x, y. Not read: id."), "{}", told.err);
    let file = "name,x,y,p\n=Zoë,2,5,7\n";
    let asked = sweep(&[], file);
    assert_eq!((asked.status, asked.out.as_str()), (2, ""));
    assert!(asked.err.contains("“p”") && asked.err.contains("--columns 2,3"), "{}", asked.err);
    assert_eq!(sweep(&["--columns", "x,3"], file).out, told.out);

    let carried = sweep(&["--columns", "x,y", "--carry"], file).out;
    assert!(carried.contains(",name,p\n") && carried.ends_with(",'=Zoë,7\n"), "{carried}");
    let rows = sweep(&["--columns", "x,y", "--carry", "--json"], file).out;
    let row: Value = serde_json::from_str(&rows).unwrap();
    assert_eq!(row["carried"], json!({"name": "=Zoë", "p": "7"}));
    assert_eq!(sweep(&[], &rows).out, told.out);
}

#[test]
fn the_areas_of_a_map_are_exact_fractions() {
    let areas = json(&["prove", "{a,b,c}", "--areas", "--max-cases", "1"]);
    assert_eq!(areas["proved"], json!({"percent": "25.0000", "fraction": "1/4"}));
    assert!(answer(&["prove", "{a,b,c}", "--areas", "--max-cases", "1"]).contains("25.0000%  1/4"));
    assert!(refusal(&["prove", "{1,b,c}", "--areas"]).contains("three variables"));
}
