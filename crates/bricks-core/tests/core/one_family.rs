//! One text is one family: a theorem is about the very sets that a sweep lists.

use bricks_core::check;
use bricks_prove::Status;
use fastrand::Rng;

use crate::any_theorem::theorem;
use crate::support::test;

/// If the family is proved, holds its cases to the sets that a check goes through, and returns `true`.
fn is_proved_for_its_sets(family: &str) -> bool {
    let swept = || check("size > 0", family).expect(family).checked;
    let theorem = match theorem(family, None, Some(24)) {
        Ok(theorem) if theorem.status == Status::Proved => theorem,
        Ok(_) => return false,
        Err(error) => {
            let is_empty =
                ["has no sets", "never reaches"].map(|why| error.to_string().contains(why));
            assert!(!is_empty.contains(&true) || swept() == 0, "{family}: {error}");
            return false;
        }
    };
    let any =
        Vec::from_iter(theorem.cases.iter().map(|case| format!("({})", case.when))).join(" or ");
    assert_eq!(check(&any, family).unwrap().failed, 0, "{family} has a set in no case");
    let held = theorem.cases.iter().map(|case| {
        let claim = format!(
            "{} implies period = {} and preperiod = {}",
            case.when, case.period, case.preperiod
        );
        let verdict = check(&claim, family).unwrap();
        assert_eq!((verdict.failed, verdict.unknown), (0, 0), "{family}: {claim}");
        verdict.premise_held
    });
    assert_eq!(held.sum::<u64>(), swept(), "{family} has a set in two cases");

    // Nor does a case hold small values that the sweep leaves out.
    let names = family.parse::<bricks_sweep::family::Family>().unwrap().variables();
    let each = |form: &str, between| {
        Vec::from_iter(names.iter().map(|name| form.replace('?', &name.to_string()))).join(between)
    };
    let claim = format!("{} and ({any}) implies size > 0", each("? <= 12", " and "));
    let everywhere = format!("{{1}} for {}", each("?=-6..12", ", "));
    let [listed, stated] =
        [family, &everywhere].map(|sets| check(&claim, sets).unwrap().premise_held);
    assert_eq!(listed, stated, "{family} has a case with a set that is no member");
    true
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.u32(..choices.len() as u32) as usize]
}

fn condition(random: &mut Rng, names: &[&str], depth: u32) -> String {
    let (name, small) = (pick(random, names), random.i32(-3..4));
    let modulus = pick(random, &["2", "3", "4", "-2", "-3", "-4"]);
    let sign = pick(random, &["<", "<=", "=", "!=", ">", ">="]);
    let term = pick(random, &["?", "?", "(?+1)", "(5-?)", "(?/2)", "(-2?)"]).replace('?', name);
    match random.u32(..if depth == 0 { 6 } else { 9 }) {
        0 | 1 => format!("{term} mod {modulus} {sign} {small}"),
        2 => format!("{term} div {modulus} {sign} {small}"),
        3 => format!("{modulus} divides {term}"),
        4 => format!("min({term}, 9) {sign} {}", small + 6),
        5 => format!("{term}/{modulus} {sign} {small}"),
        6 => format!("not ({})", condition(random, names, depth - 1)),
        _ => {
            let [left, right] = [(); 2].map(|()| condition(random, names, depth - 1));
            format!("({left}) {} ({right})", pick(random, &["and", "or", "implies"]))
        }
    }
}

fn family(random: &mut Rng) -> String {
    if random.u32(..6) == 0 {
        let moves = pick(random, &["a,b", "a,b,2a", "a,2a,b", "b,a", "a,b,7", "a,b,b-a"]);
        let filter = condition(random, &["a", "b"], 0);
        return format!("{{{moves}}} where b <= 3a and a <= 3 and ({filter})");
    }
    let first = pick(random, &["", "", "1,", "2,", "1,3,", "2..4,"]);
    let growing =
        pick(random, &["c", "c", "c", "2c+3", "c-2", "c/2", "c..c+2", "c+6,c+4,c+2,...,c"]);
    let last = pick(random, &["", "", "", ",c+5", ",2c", ",2c,c+5", ",11", ",9-c", ",c+1,...,c+3"]);
    let range = pick(
        random,
        &["", "", "", " for c=-2..20", " for c=0..", " for 2 < c", " for c=1/2..min(9,19/2)"],
    );
    let filter = if random.bool() {
        format!(" where {}", condition(random, &["c"], 2))
    } else {
        String::new()
    };
    format!("{{{first}{growing}{last}}}{range}{filter}")
}

#[test]
fn moves_out_of_order_and_negative_moduli_keep_their_members() {
    for family in [
        "{c,2c,c+5}",
        "{a,b,2a} where b <= 3a",
        "{1,2k+3}",
        "{1,c+6,c+4,c+2,...,c}",
        "{1,c} where c mod -3 < 0 or c mod 6 = 0",
        "{a,b,6} for b=2..5, a=1..b-1",
    ] {
        assert!(is_proved_for_its_sets(family), "{family}");
    }
    assert!(theorem("{a,b,2a}", Some("a=2,b=9"), None).is_ok());
}

#[test]
fn every_set_of_a_proved_family_is_in_exactly_one_case() {
    let families = (0..200).map(|seed| family(&mut Rng::with_seed(seed)));
    let families = families.filter(|text| text.parse::<bricks_sweep::family::Family>().is_ok());
    let proved = families.filter(|family| is_proved_for_its_sets(family)).count();
    assert!(proved > 80, "{proved}");
}
