use bricks_list::{Options, Reader};
use bricks_sweep::report::csv;
use bricks_syntax::Set;

use crate::support::test;

fn reader<'a>(bytes: &'a [u8], columns: &[&str]) -> Reader<&'a [u8]> {
    let columns = columns.iter().map(|&column| column.to_owned()).collect();
    let options = Options { columns, carry: true };
    Reader::new(bytes, &options).unwrap()
}

/// Each set read and `!n` for a bad row on line n, or `?` and the columns suggested in doubt.
fn read_columns(bytes: impl AsRef<[u8]>, columns: &[&str]) -> String {
    let list = reader(bytes.as_ref(), columns);
    if list.doubt().is_some() {
        let likely = list.columns().iter().filter(|column| column.is_read);
        let likely: String = likely.map(|column| column.number.to_string()).collect();
        assert!(list.flatten().all(|row| row.game.is_err()));
        return format!("?{likely}");
    }
    let rows = list.map(Result::unwrap);
    let rows = rows.map(|row| row.game.map_or(format!("!{}", row.line), |game| game.to_string()));
    rows.collect::<Vec<_>>().join(" ")
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    read_columns(bytes, &[])
}

fn assert_reads(cases: &[(&str, &str)]) {
    let results = cases.iter().map(|&(file, wanted)| (file, read(file), wanted));
    let wrong: Vec<_> = results.filter(|(_, found, wanted)| found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn tables_as_editors_spreadsheets_and_programs_save_them() {
    let files = [
        "2,4,7\n3,5\n",
        "\u{feff}{2, 4, 7}\r\n\r\n{3, 5}\r\n",
        "\"2,4,7\"\n\"3,5\"",
        "set\n2,4,7\n3,5",
        "a,b,c\n2,4,7\n,,\n3,5,",
        "move 1;move 2;move 3\n2;4;7\n3;5;",
        "\"2\"\t\"4\"\t\"7\"\n\"3\"\t\"5\"\t\"\"",
        "sep=;\nSets for week 3;;\n;;\nname;Set;period\nfirst;2,4,7;3\nsecond;\"3;5\";8",
        "set,period\n{2,4,7},3\n\"{3,5}\",8",
        ",s1,s2,s3\n0,2,4,7.0\n1,3,5,",
        "#,a,b,c,Period (proved)\n1,2,4,7,3\n2,3,5,,8",
        "a,b,c,colour\n2,4,7,red\n3,5,,blue",
        "```\n2,4,7\n3,5\n```",
        "# my sets\n2 4 7 # late\nS = {3,5}",
        "set,notes\n\"2,4,7\",\"one\nand two\"\n\"3,5\",",
        "x,y,z\n2,4,7\n3,5,NA",
        "q,r,s\n7,4,2\n3,5,",
        "first,second,third\n7,4,2\n3,5,",
        "Menge;Periode\n{2,4,7};3\n{3,5};8",
        "Game,Move A,Move B,Move C,Winning move\n1,2,4,7,2\n2,3,5,,3",
        "| name | set |\n|:--|--:|\n| a | `{2,4,7}` |\n| b | 3, 5 |",
        "a | b | c\n--- | --- | ---\n2 | 4 | 7\n3 | 5 | -",
        ",0,1,2\n0,2,4,7.0\n1,3,5,",
        "take 1,take 2,take 3\n2,4,7\n3,5,",
        "Moves (a, b, c)\n2,4,7\n3,5",
        "a (bricks),b (bricks),c (bricks),period\n2,4,7,9\n3,5,,8",
        "id,set\n#1,\"2,4,7\"\n# later, by hand\n#2,\"3,5\"",
        "0,1,2,\n2,4,7,\n3,5,,",
        "name,a,b,c\n\"Ng\nK\",2,4,7\nLi,3,5,",
        "   a  b    c\n0  2  4  7.0\n1  3  5  NaN",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",2,4,7\n\"2\",3,5,NA",
        "# a b c period\n2.0e+00 4.000000e+00 7e0 3\n3 5 nan 8",
        "set period\n{2, 4, 7} 3\n3,5 8",
        "Class of 2031\nSaved, 2031-04-05\nMoves,,,Found\na,b,c,period\nodd ones,,,\n2,4,7,3\n3,5,,8",
        "game,a,b,c,how\nbricks,2,4,7,(2 tries)\nnim,3,5,,",
        "Tried in 2031\n2,4,7\n3,5",
        "Bricks\nid,a,b,c\n1,2,4,7\n2,3,5,",
        "who,a,b,c\n#7,2,4,7\nx8,3,5,",
        "    a  b  c\n12  2  4  7\n40  3  5 NaN",
        "when,a,b,c\n2031-04-05,2,4,7\n05/04/2031 9:30,3,5,",
        "id,a,b,c\n1,2,4,7\nid,a,b,c\n2,3,5,",
        "name, set, note\n\"Ng, K\", \"2, 4, 7\", (see\nLi, {3, 5}, below)",
        "set,notes\n\"2,4,7\",\"up to\n500, then\n\n9\"\n\"3,5\",",
        "a,b,c,notes\n2,4,7,5\" wide\n3,5,,\"said \"\"no\"\"\"",
        "a,b,c,notes\n2,4,7,\"stray\n3,5,,\"quoted\"",
        "\"2,4,7\n3,5",
        "“2,4,7”\n‘3, 5’",
        "2,\t4,\t7,\n3;5;;",
        "[2, 4, 7]\n(3, 5)",
    ];
    assert_reads(&files.map(|file| (file, "{2,4,7} {3,5}")));
}

#[test]
fn a_first_row_that_counts_from_zero_is_no_header() {
    let files =
        [",0,1,2\n0,1,2,3\n1,4,5,6", ",a,b,c\n0,1,2,3\n1,4,5,6", "  a b c\n0 1 2 3\n1 4 5 6"];
    assert_reads(&files.map(|file| (file, "{1,2,3} {4,5,6}")));
}

#[test]
fn json_and_nested_lists() {
    let files = [
        "[[2,4,7],[3,5]]",
        "[\n  [\n    2,\n    4.0,\n    7\n  ],\n  [\n    3,\n    5\n  ],\n]\n",
        "[\n  2,\n  4,\n  7\n]\n[\n  3,\n  5\n]\n",
        "```json\n// mine\n[[2,4,7],[\"3\",\"5\",null]]\n```",
        "sets = [(2, 4, 7), {3, 5}]",
        "{{2, 4, 7}, {3, 5}}",
        "[[2 4 7]\n [3 5]]",
        "array([[2, 4, 7],\n       [3, 5]])",
        "[\"2,4,7\", \"{3,5}\"]",
        r#"[["id","a","b","c"],[1,2,4,7],[2,3,5,null]]"#,
        r#"{"title":"mine","sets":[[2,4,7],[3,5]]}"#,
        r#"[{"name":"a \"]\" b","moves":[2,4,7]},{"moves":[3,5],"name":"it's"}]"#,
        "{\"a\":2,\"b\":4,\"c\":7,\"period\":3}\n{\"b\":5,\"a\":3}",
        "{\"game\":\"{2,4,7}\",\"period\":3}\n\n{\"game\":\"{3,5}\",\"period\":8}",
        "{\"set\":[2,4,7],\"outcome\":{\"period\":3},\"variables\":{\"a\":2}}\n{\"set\":[3,5]}",
    ];
    assert_reads(&files.map(|file| (file, "{2,4,7} {3,5}")));
}

#[test]
fn a_bad_row_is_named_and_the_rest_are_kept() {
    assert_reads(&[
        ("2,4,x\n3,5\n0,1\nhello\n4.0\n4.0 nan", "!1 {3,5} !3 !4 !5 {4}"),
        ("S = {2,4\n3", "!1 {3}"),
        ("x,4,7\n3", "!1 {3}"),
        ("mine 4 7\n3", "!1 {3}"),
        ("#N/A\n#DIV/0!,4,7\n2,#VALUE!,7\n3", "!1 !2 !3 {3}"),
        ("a,b,c\nNA,4,7\n3,5,6", "!2 {3,5,6}"),
        ("name,a,b\nx,2,4\nTotal,2,4", "{2,4} !3"),
        ("x = 3\ny = 8\n\nx = 1", "!1 !2 !4"),
        ("[[ 4  5  6 ... 50 52 60]\n [ 1,  2,  3, ..., 7, 8, 9]]", "!1 !2"),
        ("a,b,c,d\n1,2,...,9", "!2"),
        ("a b c period\n2 4 7 3\n3 5 8", "{2,4,7} !3"),
        ("a,b\n0.5,\n4.0,", "!2 {4}"),
        ("a,b,c,period\n2,4,7,3\n3,5,8\n3,5,,8", "{2,4,7} !3 {3,5}"),
        ("a: 2\n3,5", "!1 {3,5}"),
        ("Tried 2 or 4\n3,5", "!1 {3,5}"),
        ("3, 8, 1,250\n{3, 8, 1,250}\n3,8,1,250", "!1 !2 {1,3,8,250}"),
        ("id,set\n1,{3, 1,250}\n2,{3, 250}", "!2 {3,250}"),
        ("{\"2,4,7\": 3}", "!1"),
        ("1;3;1 500\n1;3;4,5\n1\t1,500\n1;1.500\n1;2", "!1 !2 !3 !4 {1,2}"),
        ("a,b,notes\n1,2,\"stray\n3,4,5\"\n5,6,", "!2 {5,6}"),
        ("{\"set\":[1,2]}\n{\"set\":[1,\n{\"set\":[3]}\n{\"set\":[4.5]}", "{1,2} !2 {3} !4"),
        ("[[1,2],\n3,\n[4,0],\n[5]", "{1,2} !2 !3 {5} !4"),
    ]);
}

#[test]
fn in_doubt_nothing_is_read_until_the_columns_are_chosen() {
    assert_reads(&[
        ("x,y,p\n1,3,2", "?12"),
        ("n,a,b\n1,3,4", "?23"),
        ("a,b,2a+b\n1,3,5", "?12"),
        ("set,x,y\n1,3,4", "?23"),
        ("low,high,length\n3,9,6", "?123"),
        ("low high length\n3 9 12", "?123"),
        ("klein;mittel;groß\n2;4;7", "?123"),
        ("smallest, b, c\n1, 3, 8", "?123"),
        ("a,b,c,length\n1,3,8,9", "?123"),
        ("Who;Moves;;\nNg;1;3;8", "?234"),
        ("x,y\n1,3,8", "?12"),
        ("x y\n1 3 8", "?12"),
        ("set,period\n2,4,7,3", "?134"),
        ("a,b,expansion\n1,3,\"{1,3,5}\"", "?12"),
        ("who;mark\nNg;9,5", "?2"),
        ("3\n8\n21", "?1"),
        ("moves\n3\n8", "?1"),
        ("id a b\n9,1,3", "?123"),
        ("a,b,c\n1,3,8\na,b,period\n2,3,5", "?123"),
        (r#"{"sets":130,"unknown":0,"longest":{"set":[1,3],"period":2}}"#, "?12"),
        ("first,second,length\n3,9,12", "?12"),
        ("1,5,9\n2,1,3\n3,2,8", "?23"),
        ("\"2,4,7\",8,3", "?1"),
        ("Ng,2,4\nLi,3,5", "?23"),
        ("1,2,9\n2,3,9\n3,4,9", "?23"),
        ("1,5,9\n2,5,9\n3,5,9", "{1,5,9} {2,5,9} {3,5,9}"),
        ("id,,\n9,1,3", "?123"),
        ("Year 2031\n1,3", "{1,3}"),
        ("a,b,move size\n1,3,8", "?12"),
    ]);
    let file = "x,y,p\n1,3,2";
    assert_eq!(read_columns(file, &["X", "3"]), "{1,2}");
    assert_eq!(read_columns(file, &["x", "z"]), "?1");
    assert_eq!(read_columns(file, &["0"]), "?");
    assert_eq!(read_columns("Ng 2 4\nLi 3 5", &["2", "3"]), "{2,4} {3,5}");
    assert_eq!(read_columns("low high length\n3 9 6", &["low", "high"]), "{3,9}");
    assert_eq!(read_columns("set\n2,4,7", &["set"]), "{2,4,7}");
    assert_eq!(read_columns("3\n8", &["1"]), "{3} {8}");
    assert_eq!(read_columns("x,y\n1,3,8", &["1", "2"]), "{1,3}");
    assert_eq!(read_columns("x,y\n1,3,8", &["1", "2", "3"]), "{1,3,8}");
    assert_eq!(read_columns("set,period\n2,4,7,3", &["set"]), "!2");
}

#[test]
fn a_later_row_that_contradicts_the_first_rows_is_bad() {
    for (header, usual, late) in [
        ("x,y,k\n", "1,3,\n", "1,3,8"),
        ("x,y\n", "1,3\n", "1,3,8"),
        ("", "{\"x\":1,\"y\":3}\n", "{\"x\":1,\"y\":3,\"extra\":8}"),
    ] {
        let file = format!("{header}{}{late}", usual.repeat(200));
        assert_eq!(read(&file), format!("{}!{}", "{1,3} ".repeat(200), file.lines().count()));
    }
}

#[test]
fn a_list_holds_any_game_on_one_heap() {
    let games = ".07 4.7 all but {2,5} {k where k <= n/2} nim {1,1000000000000}";
    let files = [
        ".07\n4.7\nall but 2, 5\n{k where k <= n/2}\nNim\n1,10^12",
        "game | period\n--|--\n0.07 | 34\n4.7 | ?\nall but {2,5} |\n{k where k <= n/2} |\nnim |\n1,10^12 |",
        r#"[".07", "4.7", "all but {2,5}", "{k where k <= n/2}", "nim", [1, 1000000000000]]"#,
    ];
    assert_reads(&files.map(|file| (file, games)));
    // A sweep of all-but games was once written with no `game`.
    let stored = r#"{"set":[1,9],"status":"unknown"} {"set":[2,5],"status":"arithmetic"}"#;
    assert_reads(&[(stored, "all but {1,9} all but {2,5}"), ("code,id\n4.0,1", "4.0")]);
}

#[test]
fn titles_and_comments_are_counted_and_shown() {
    let mut list = reader(b"Week 3\n\nx,y\n#1,9\n1,3\neven ones,\n---\nx,y\n2,4", &[]);
    assert_eq!(list.by_ref().count(), 2);
    assert_eq!(
        list.passed_over().sentence().unwrap(),
        "Passed over 4 lines, as titles or comments: line 1 “Week 3”, line 4 “#1,9”, \
         line 6 “even ones,”, line 8 “x,y”."
    );
    assert_eq!(reader(b"x,y\n\n1,3", &[]).passed_over().sentence(), None);
}

#[test]
fn the_reading_is_told_and_the_other_columns_are_carried() {
    let list = reader(b",name,a,b,Period\n0,\"Ng, K\",2,3,5\n1,Li,3,4", &[]);
    assert_eq!(list.reading(), "Read as moves: a, b. Not read: column 1, name, Period.");
    assert_eq!(csv::carried_names(list.carried_names()), ["column_1", "name", "input_Period"]);
    let carried: Vec<_> = list.map(|row| row.unwrap().carried).collect();
    assert_eq!(carried, [["0", "Ng, K", "5"], ["1", "Li", ""]]);
    assert_eq!(
        ["=1+1", " @a", "-2+3", "-2.5", "a \"b\"", "a;=1", "\u{1b}[1m"].map(csv::escaped),
        ["'=1+1", "' @a", "'-2+3", "-2.5", "\"a \"\"b\"\"\"", "\"a;=1\"", "\u{fffd}[1m"]
    );
}

#[test]
fn a_cell_that_cannot_be_decoded_is_never_read_or_carried() {
    let file: &[u8] = b"name,set\nZo\xeb,{1,3}\nLi,{2,\x85,6}\nNg,{2,5}";
    let causes = |list: Reader<&[u8]>| {
        let causes = list.map(|row| row.unwrap().game.err().map(|error| error.to_string()));
        causes.map(|cause| cause.map(|cause| cause.ends_with("as UTF-8."))).collect::<Vec<_>>()
    };
    assert_eq!(causes(reader(file, &[])), [Some(true), Some(true), None]);
    assert_eq!(causes(Reader::new(file, &Options::default()).unwrap()), [None, Some(true), None]);
    let (file, mut options) = (&b"\xe9l\xe8ve,set\nLi,{1,3}"[..], Options::default());
    let reading = Reader::new(file, &options).unwrap().reading();
    assert_eq!(reading, "Read as moves: set. Not read: column 1.");
    options.carry = true;
    assert!(Reader::new(file, &options).is_err_and(|error| error.to_string().contains("UTF-8")));
    assert!(Reader::new(&b"PK\x03\x04\x14\x00"[..], &Options::default()).is_err());
}

#[test]
fn a_long_line_costs_only_its_own_row_and_a_long_json_list_none() {
    let limit = bricks_syntax::limits::LIST_ROW_BYTES;
    let file =
        format!("a,b,note\n1,2,{}\n3,4,{}\n5,6,", "x".repeat(300_000), "x".repeat(limit + 20_000));
    assert_eq!(read(file), "{1,2} !3 {5,6}");
    let row = format!("{{\"set\":[1,2],\"note\":\"{}\"}}", "x".repeat(limit / 3));
    assert_eq!(read(format!("[{row},{row},{row},{row}]")), "{1,2} {1,2} {1,2} {1,2}");
}

const NOTES: [&str; 10] = [
    "",
    "plain",
    "Zoë 李",
    "a, b; c",
    "5\" nail",
    "to\n300\nby hand",
    "=1+1",
    "(see",
    "x|y\tz",
    "run 12",
];

fn pick<T: Copy>(random: &mut fastrand::Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

fn joined(set: &Set, between: &str) -> String {
    set.moves().iter().map(u32::to_string).collect::<Vec<_>>().join(between)
}

/// A table of the sets and their notes, with a random header, delimiter and way of quoting.
fn random_table(random: &mut fastrand::Rng, rows: &[(Set, &str)]) -> String {
    let delimiter = pick(random, &[",", ";", "\t", ", "]);
    let (quotes_all, padding) = (random.bool(), pick(random, &["", "NA", "NaN"]));
    let point = pick(random, &["", "", ".0", ".000000e+00"]);
    let (names, brackets): (&[&str], _) = match random.u8(..6) {
        0 => (&["set"], pick(random, &[("{", "}"), ("", ""), ("[", "]")])),
        1 => (&["Moves"], ("{", "}")),
        2 => (&["a", "b", "c", "d"], ("", "")),
        3 => (&["P", "Q", "R", "S"], ("", "")),
        4 => (&["s1", "s2", "s3", "s4"], ("", "")),
        _ => (&["Move 1", "Move 2", "Move 3", "Move 4"], ("", "")),
    };
    let mut table =
        vec![["id", "notes", "period"].iter().chain(names).map(|&name| name.to_owned()).collect()];
    for (index, (set, note)) in rows.iter().enumerate() {
        let mut row = vec![(index + 1).to_string(), note.to_string(), random.u8(1..).to_string()];
        if names.len() == 1 {
            row.push(format!(
                "{}{}{}",
                brackets.0,
                joined(set, pick(random, &[",", ", ", " "])),
                brackets.1
            ));
        } else {
            row.extend(set.moves().iter().map(|take| format!("{take}{point}")));
            row.resize(3 + names.len(), padding.to_owned());
        }
        table.push(row);
    }
    let turn = pick(random, &[0, 1, 2, 3]);
    let cell = |cell: &String| match quotes_all || cell.contains([',', ';', '\t', '"', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.clone(),
    };
    let mut text = pick(random, &["", "", "Week 3\n\n", "Tried, 2031\n", "# mine\n"]).to_owned();
    for mut row in table {
        row.rotate_left(turn);
        text += &row.iter().map(cell).collect::<Vec<_>>().join(delimiter);
        text += pick(random, &["\n", "\n", "\n", "\n\n"]);
    }
    text
}

fn random_json(random: &mut fastrand::Rng, rows: &[(Set, &str)]) -> String {
    let rows: Vec<_> =
        rows.iter().map(|(set, note)| serde_json::json!({"notes": note, "set": set})).collect();
    match random.u8(..3) {
        0 => serde_json::to_string(&rows).unwrap(),
        1 => serde_json::to_string_pretty(&rows).unwrap(),
        _ => rows.iter().map(|row| format!("{row}\n")).collect(),
    }
}

fn random_lines(random: &mut fastrand::Rng, rows: &[(Set, &str)]) -> String {
    let (open, close) =
        pick(random, &[("", ""), ("{", "}"), ("[", "]"), ("S = {", "}"), ("\"", "\"")]);
    let between = pick(random, &[",", ", ", " ", ";", "\t"]);
    let lines: Vec<_> =
        rows.iter().map(|(set, _)| format!("{open}{}{close}", joined(set, between))).collect();
    if open == "[" && random.bool() {
        format!("[{}]", lines.join(",\n "))
    } else {
        lines.join("\n")
    }
}

#[test]
fn random_lists_in_many_layouts_are_read_back() {
    let mut random = fastrand::Rng::with_seed(11);
    for round in 0..900 {
        let rows: Vec<(Set, &str)> = (0..random.usize(1..if round % 100 < 3 { 300 } else { 7 }))
            .map(|_| {
                let largest = pick(&mut random, &[9, 99, 5_000]);
                let moves = (0..random.usize(1..=4)).map(|_| random.u32(1..=largest)).collect();
                (Set::new(moves).unwrap(), pick(&mut random, &NOTES))
            })
            .collect();
        let text = [random_table, random_json, random_lines][round % 3](&mut random, &rows);
        let text = text.replace('\n', pick(&mut random, &["\n", "\r\n", "\r"]));
        let text = format!("{}{text}", pick(&mut random, &["", "\u{feff}"]));
        let list = reader(text.as_bytes(), &[]);
        if list.doubt().is_some() && rows.iter().all(|(set, _)| set.moves().len() == 1) {
            continue;
        }
        let place = list.carried_names().iter().position(|name| name == "notes");
        assert_eq!(place.is_some(), round % 3 != 2, "{text}");
        let found: Vec<_> = list
            .flatten()
            .map(|row| (row.game, place.map(|place| row.carried[place].clone())))
            .collect();
        let wanted: Vec<_> = rows
            .into_iter()
            .map(|(set, note)| (Ok(set.into()), place.map(|_| note.to_owned())))
            .collect();
        assert_eq!(found, wanted, "{text}");
    }
}
