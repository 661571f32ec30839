//! Checkpoints, signals, shards of a check and b-files, run as a user runs them.

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn bricks(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bricks"));
    command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, the output and the errors.
fn parts(output: Output) -> (i32, String, String) {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap_or(-1), text(output.stdout), text(output.stderr))
}

fn run(arguments: &[&str]) -> (i32, String, String) {
    parts(bricks(arguments).output().unwrap())
}

fn saved(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    fs::write(folder.path().join(name), text).unwrap();
    folder.path().join(name).to_str().unwrap().to_owned()
}

/// Sends each of `signals`, one right after another.
#[cfg(unix)]
fn send(signals: &str, child: &std::process::Child) {
    let kills = signals.split(' ').map(|signal| format!("kill {signal} {};", child.id()));
    Command::new("sh").args(["-c", &kills.collect::<String>()]).status().unwrap();
}

/// The deadline only keeps a broken command from hanging the tests.
#[cfg(unix)]
fn wait_until(what: &str, has_happened: impl Fn() -> bool) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(120);
    while !has_happened() {
        assert!(std::time::Instant::now() < deadline, "{what} never came");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

/// Runs a command on a list that comes through a pipe, and sends it `signal` while it waits for more.
#[cfg(unix)]
fn signalled(
    arguments: &[&str],
    rows: &str,
    signal: &str,
    wait: impl Fn(&mut dyn FnMut()),
) -> (i32, String, String) {
    use std::io::Write;
    let mut child = bricks(arguments).stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut lines) = (child.stdin.take().unwrap(), rows.split_inclusive('\n'));
    wait(&mut || {
        let some: String = lines.by_ref().take(200).collect();
        assert!(!some.is_empty(), "the list ran out");
        stdin.write_all(some.as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30));
    });
    send(signal, &child);
    drop(stdin);
    parts(child.wait_with_output().unwrap())
}

fn candidates(checkpoint: &Path) -> Option<u64> {
    let file: Value = serde_json::from_slice(&fs::read(checkpoint).ok()?).unwrap();
    file["saved"]["state"]["tally"]["candidates"].as_u64()
}

#[cfg(unix)]
#[test]
fn a_killed_run_goes_on_from_its_checkpoint_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let rows: String =
        (0..200_000).map(|n| format!("{},{},{}\n", 1 + n % 19, 20 + n % 23, 43 + n % 21)).collect();
    let list = saved(&folder, "list", &rows);
    let jobs: [(&[&str], &str); 2] =
        [(&["sweep", "--summary", "--outcomes"], "-KILL"), (&["check", "preperiod = 0"], "-INT")];
    for (job, signal) in jobs {
        let path = folder.path().join(job[0]);
        let job = [job, &["--json"]].concat();
        let with = |more: &[&'static str], list| {
            [&job[..], more, &["--sets", list, "--checkpoint", path.to_str().unwrap()]].concat()
        };
        let (status, out, _) = signalled(&with(&["--threads=3"], "-"), &rows, signal, |feed| {
            while candidates(&path).is_none_or(|count| count == 0) {
                feed();
            }
        });
        if signal == "-INT" {
            let partial: Value = serde_json::from_str(&out).unwrap();
            assert_eq!((status, &partial["partial"]), (130, &json!(true)));
            assert!((1..200_000).contains(&partial["checked"].as_u64().unwrap()));
        }
        assert!((1..200_000).contains(&candidates(&path).unwrap()));

        let (before, changed) = (fs::read(&path).unwrap(), saved(&folder, "other", &rows[8..]));
        let (status, _, err) = run(&[
            &job[..],
            &["--sets", &changed, "--checkpoint", path.to_str().unwrap()],
        ]
        .concat());
        assert!(status == 2 && err.contains("the list has changed"), "{err}");
        assert_eq!(fs::read(&path).unwrap(), before);

        let whole = run(&[&job[..], &["--sets", &list]].concat());
        assert_eq!(run(&with(&["--threads=1"], &list)), whole);
        assert_eq!(run(&with(&["--threads=2"], &list)), whole);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_tells_what_is_known_and_never_that_the_claim_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let check = [
        "check",
        "period > 0",
        "sets with max 40",
        "--shard=1/2",
        "--checkpoint",
        path.to_str().unwrap(),
    ];
    // Two signals at once, as under `timeout`, are one request.
    let (status, out, _) = signalled(&check, "", "-INT -TERM", |_| {
        wait_until("the first save", || candidates(&path).is_some());
    });
    let partial: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, &partial["partial"], &partial["holds"]), (130, &json!(true), &Value::Null));
    assert!(run(&["merge", &saved(&folder, "part", &out)]).2.contains("is partial: shard 1/2"));
}

#[test]
fn a_checkpoint_that_is_damaged_or_from_another_job_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved").to_str().unwrap().to_owned();
    let sweep =
        |more: &[&str]| run(&[&["sweep", "--summary", "--checkpoint", &path], more].concat());
    assert_eq!(sweep(&["{a,b,30}"]).0, 0);
    let good = fs::read_to_string(&path).unwrap();
    for (text, more, cause) in [
        (good.clone(), &["{a,b,31}"][..], "another job"),
        (good.clone(), &["{a,b,30}", "--outcomes"], "another job"),
        (good.clone(), &["{a,b,30}", "--max-heaps=999"], "another job"),
        (good.clone(), &["{a,b,30}", "--shard=1/2"], "another job"),
        (good.replace("\"sets\":406", "\"sets\":407"), &["{a,b,30}"], "damaged"),
        (good[..good.len() - 9].to_owned(), &["{a,b,30}"], "damaged"),
        (String::new(), &["{a,b,30}"], "damaged"),
        ("my notes".to_owned(), &["{a,b,30}"], "not a checkpoint"),
        (good.replace("\"format\":1", "\"format\":2"), &["{a,b,30}"], "later release"),
    ] {
        fs::write(&path, &text).unwrap();
        let (status, out, err) = sweep(more);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{cause}: {err}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    let nowhere = format!("{path}.d/saved");
    assert!(
        run(&["sweep", "sets with max 40", "--summary", "--checkpoint", &nowhere])
            .2
            .contains("Cannot save")
    );
    assert!(run(&["sweep", "{a,b}", "--checkpoint", &nowhere]).2.contains("--summary"));
}

#[test]
fn the_shards_of_a_check_merge_into_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let check = [
        "check",
        "c > 9 implies outcome_preperiod = 0",
        "{b,a,c} for c=3..40",
        "--counterexamples=45",
    ];
    let shard = |part: &str| run(&[&check[..], &["--shard", part]].concat()).1;
    let all = saved(&folder, "all", &(shard("3/3") + &shard("1/3") + &shard("2/3")));
    for form in [&[][..], &["--json"]] {
        assert_eq!(run(&[&["merge", &all], form].concat()), run(&[&check[..], form].concat()));
    }
    let (status, out, _) = run(&["merge", &all, "--json"]);
    let verdict: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, verdict["counterexamples"].as_array().unwrap().len()), (1, 45));

    let other = run(&["check", "period > 1", check[2], check[3], "--shard=3/3"]).1;
    let mixed = saved(&folder, "mixed", &(shard("1/3") + &shard("2/3") + &other));
    assert!(run(&["merge", &mixed]).2.contains("belongs to another job"));
    assert!(run(&["check", "period > 1", "{a,b}", "--counterexamples=10001"]).2.contains("10,000"));
}

#[test]
fn bad_rows_are_counted_through_shards_and_checks() {
    let folder = tempfile::tempdir().unwrap();
    let list = saved(&folder, "list", &"2,4,7\n3,5\n0,1\n".repeat(50));
    for job in [&["sweep", "--summary"][..], &["check", "period > 2"]] {
        let job = [job, &["--sets", &list, "--json"]].concat();
        let shards = ["1/2", "2/2"].map(|part| run(&[&job[..], &["--shard", part]].concat()).1);
        let (status, out, err) =
            run(&["merge", &saved(&folder, "all", &shards.concat()), "--json"]);
        assert!(status == 2 && err.contains("Bad rows left out: 50."), "{err}");
        assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["skipped"], 50);
        assert_eq!(out, run(&job).1);
    }
    assert!(run(&["check", "period = a", "--sets", &list]).2.contains("not a variable of a list"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_told_whatever_else_happened() {
    let folder = tempfile::tempdir().unwrap();
    let list = saved(&folder, "list", "2,4,7\n0,1\n");
    for arguments in
        [&["check", "period = 2", "{a,b}"][..], &["sweep", "--summary", "--sets", &list]]
    {
        let full = fs::File::create("/dev/full").unwrap();
        let (status, _, err) = parts(bricks(arguments).stdout(full).output().unwrap());
        assert_eq!((status, err.matches("Cannot write the output").count()), (2, 1), "{err}");
    }
}

#[test]
fn the_error_is_the_first_in_the_familys_order_on_any_number_of_threads() {
    let family = "{a,b,300 + 0/((a-250)*(a-251))} for a=249..260, b=1..299";
    for threads in ["--threads=1", "--threads=2", "--threads=9"] {
        let (status, out, err) = run(&["sweep", family, threads]);
        assert!(status == 2 && err.contains("a=250, b=1."), "{err}");
        assert_eq!(out.lines().count(), 1 + 299);
    }
}

/// The terms are those of OEIS A389690 and A389689.
#[test]
fn records_make_a_b_file() {
    let sweep = ["sweep", "sets with max 9..12", "--summary", "--format=bfile"];
    assert_eq!(run(&sweep).1, "9 28\n10 58\n11 54\n12 87\n");
    assert_eq!(run(&[&sweep[..], &["--outcomes"]].concat()).1, "9 28\n10 45\n11 54\n12 61\n");
    let (_, out, err) = run(&[&sweep[..], &["--max-heaps=25"]].concat());
    assert!(out.starts_with("# unknown sets: ") && err.contains("lower bounds"), "{out}");
    assert_eq!(run(&["sweep", "{a,b} for b=2..3", "--summary", "--format=bfile"]).1, "2 3\n3 5\n");
    let (status, out, err) =
        run(&["sweep", "{1,b} for b=2..5 where b != 4", "--summary", "--format=bfile"]);
    assert!(status == 2 && err.contains("largest move 4"), "{err}");
    assert_eq!(out, "2 3\n3 2\n# 5 2\n");
    assert_eq!(run(&["values", "2,3", "--count=3", "--format=bfile"]).1, "0 0\n1 0\n2 1\n");
}

#[test]
fn stored_checkpoints_and_verdicts_still_open() {
    let folder = tempfile::tempdir().unwrap();
    let stored = |name: &str| format!("{}/../../tests/stored/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(stored("checkpoint-format-1.jsonl")).unwrap();
    let copy = saved(&folder, "copy", &text);
    assert!((1..79_401).contains(&candidates(Path::new(&copy)).unwrap()));
    let check = ["check", "a > 9 implies preperiod = 0", "{a,b,400}", "--counterexamples=2"];
    assert_eq!(run(&[&check[..], &["--checkpoint", &copy]].concat()), run(&check));
    assert_eq!(
        run(&["merge", &stored("verdict-shards-format-1.jsonl")]),
        run(&["check", "period = a+b", "{a,b,12}", "--counterexamples=2"])
    );
}

#[test]
fn a_merge_is_undecided_only_if_the_whole_check_is() {
    let folder = tempfile::tempdir().unwrap();
    for (claim, budget, status) in [
        ("b = 2 implies period = 3", "999", 0),
        ("b = 1 implies period = 3", "999", 3),
        ("period > 0", "9", 3),
    ] {
        let check = ["check", claim, "{a,b}", "--max-heaps", budget];
        let shards = ["1/2", "2/2"].map(|shard| run(&[&check[..], &["--shard", shard]].concat()).1);
        let merged = run(&["merge", &saved(&folder, "shards", &shards.concat())]);
        assert_eq!((merged.0, &merged), (status, &run(&check)), "{claim}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_what_is_proved_so_far() {
    for more in [&["--max-cases=100000"][..], &["--areas", "--max-cases=5000000"]] {
        let child = bricks(&[&["prove", "{a,b,c}", "--json"], more].concat()).spawn().unwrap();
        // The second thread starts once the signals are caught.
        let threads = || fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
        wait_until("the start of the search", || threads() > 1);
        send("-INT", &child);
        let (status, out, err) = parts(child.wait_with_output().unwrap());
        let partial: Value = serde_json::from_str(&out).expect(&err);
        assert_eq!(status, 130);
        assert!(partial["status"] == "partial" || partial["polygons"].is_u64(), "{out}");
    }
}

#[test]
fn a_game_with_no_period_is_not_told_as_unknown() {
    let folder = tempfile::tempdir().unwrap();
    let list = saved(&folder, "list", "game\nnim\n.007\n");
    let (status, _, err) = run(&["sweep", "--sets", &list, "--max-heaps=99"]);
    assert!(status == 0 && err.contains("unknown sets: 1; raise --max-heaps"), "{err}");
}
