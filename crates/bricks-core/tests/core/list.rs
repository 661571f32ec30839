use bricks_core::notation::ListReader;

use crate::support::test;

/// Each set read, and `!n` for a bad row on line n.
fn read(text: &str) -> String {
    let mut reader = ListReader::default();
    let rows = text.lines().zip(1..).filter_map(|(line, number)| {
        reader
            .line(line)
            .map(|row| row.map_or_else(|_| format!("!{number}"), |set| set.to_string()))
    });
    rows.collect::<Vec<_>>().join(" ")
}

#[test]
fn lists_as_editors_and_spreadsheets_save_them() {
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
        "a,b,c,colour\n2,4,7,red\n3,5,,7",
        "```\n2,4,7\n3,5\n```",
        "# my sets\n2 4 7 # late\nS = {3,5}",
        "set,notes\n\"2,4,7\",\"one\nand two\"\n\"3,5\",",
    ];
    for file in files {
        assert_eq!(read(file), "{2,4,7} {3,5}", "{file}");
    }
}

#[test]
fn a_bad_row_is_named_and_the_rest_are_kept() {
    assert_eq!(read("2,4,x\n3,5\n0,1\nhello\n4.0"), "!1 {3,5} !3 !4 {4}");
    assert_eq!(read("S = {2,4\n3"), "!1 {3}");
    assert_eq!(read("x,4,7\n3"), "!1 {3}");
    assert_eq!(read("#N/A\n#DIV/0!,4,7\n2,#VALUE!,7\n3"), "!1 !2 !3 {3}");
}

#[test]
fn a_row_that_could_mean_two_things_is_refused() {
    assert_eq!(read("\"2,4,7\",8,3"), "!1");
    assert_eq!(read("1;3;1 500"), "!1");
    assert_eq!(read("set,period\n2,4,7,3"), "!2");
}
