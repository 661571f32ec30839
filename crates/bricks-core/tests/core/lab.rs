//! Claims, their verdicts, and the formula finder.

use bricks_games::laws::KnownLaw;
use bricks_kernel::subtraction::{Batch, BatchSolver, Budget, reference};
use bricks_sweep::claim::Claim;
use bricks_sweep::family::{Family, Shard};
use bricks_sweep::job::{Block, Goal, Job, Source, Tally, Worker};
use bricks_sweep::lab::{Finder, Fit};
use bricks_sweep::report::{Case, Verdict};
use bricks_syntax::{ErrorKind, Result, Set};

use crate::support::{in_slices, refusal, set, tally, test};

const TRIPLES: &str = "{a,b,c} for c=3..40, b=2..c-1, a=1..b-1";

fn check_part(claim: &str, family: &str, budget: Budget, shard: Shard) -> Result<Verdict> {
    let goal = Goal::Verdict { listed: Verdict::LISTED };
    Ok(tally(family, goal, Some(claim), budget, shard)?.verdict)
}

pub fn try_check(claim: &str, family: &str) -> Result<Verdict> {
    check_part(claim, family, Budget::default(), Shard::WHOLE)
}

pub fn check(claim: &str, family: &str) -> Verdict {
    try_check(claim, family).unwrap_or_else(|error| panic!("{claim}: {error}"))
}

fn sets(cases: &[Case]) -> Vec<Set> {
    cases.iter().map(|case| case.set.clone()).collect()
}

fn try_fit(family: &str, budget: Budget) -> Result<Fit> {
    let mut finder = Finder::new(family.parse()?, budget)?;
    in_slices(50_000, |fuel| finder.find(fuel)).0
}

fn fit(family: &str) -> Fit {
    try_fit(family, Budget::default()).unwrap()
}

#[test]
fn the_published_laws_hold() {
    for (claim, family) in [
        ("period = if b mod 2a = a then 2a else a+b", "{a,b} for b=2..90, a=1..b-1"),
        ("period = a+b and preperiod = 0", "{a..b} for a=1..30, b=a..30"),
        ("max <= 2*min implies period = min+max", "sets with max 1..16"),
        ("gap <= min implies period = min+max and preperiod = 0", "sets with max 1..13"),
        ("min = 1 and all(x mod 2 = 1 for x in moves) implies period = 2", "sets with max 1..15"),
        ("period = 56s^3+52s^2+9s+1", "{s,4s,12s+1,16s+1} for s=1..12"),
        ("outcome_period divides period and outcome_preperiod <= preperiod", "sets with max 12"),
        (
            "c != a+b implies period = gcd(if x < y and period divides x+y then x+y else 0 for x, y in moves)",
            TRIPLES,
        ),
    ] {
        let verdict = check(claim, family);
        assert_eq!(verdict.holds, Some(true), "{claim}");
        assert!(verdict.premise_held >= 12, "{claim}");
    }
}

#[test]
fn a_set_is_told_the_theorems_whose_premises_it_meets() {
    let sets: Vec<Set> = (1..1u32 << 12)
        .map(|mask| {
            Set::new((1..=12).filter(|take| mask >> (take - 1) & 1 == 1).collect()).unwrap()
        })
        .collect();
    for (theorem, premise) in [
        (KnownLaw::Pair, "size = 2 and period = min+max"),
        (KnownLaw::OddMultiple, "size = 2 and period = 2min"),
        (KnownLaw::Range, "size > 1 and size = max-min+1 and period = min+max"),
        (KnownLaw::OddWithOne, "period = 2 and preperiod = 0"),
        (KnownLaw::Narrow, "size > 1 and max-min <= max/2 and period = min+max"),
        (KnownLaw::Gap, "gap <= min and period = min+max and preperiod = 0"),
        (KnownLaw::Scaling, "gcd(moves) > 1 and gcd(moves) divides period"),
    ] {
        let told = sets.iter().filter(|set| laws_of(set).contains(&theorem)).count();
        let met = check(&format!("not ({premise})"), "sets with max 1..12");
        assert_eq!(told as u64, met.failed, "{theorem:?}");
        assert!(laws_of(&met.counterexamples[0].set).contains(&theorem));
    }
}

#[test]
fn shortcuts_are_off_when_a_claim_is_checked() {
    // Both shortcuts spare work, which shows in the fuel: the first set has small gaps, and the
    // second a common factor. Each has too many moves for stretches, which are no shortcut.
    for text in ["{60001..60016,100000}", "{10000,30000,...,330000}"] {
        let mut batch = Batch::default();
        batch.push(&set(text));
        let (mut solver, mut answers) = (BatchSolver::new(Budget::default(), false), Vec::new());
        let swept = in_slices(2_000, |fuel| solver.solve(&batch, &mut answers, fuel)).1;
        let mut worker = checking("period > 0".parse().unwrap(), text).unwrap();
        let checked = in_slices(2_000, |fuel| worker.advance(&mut Tally::default(), fuel)).1;
        assert!(swept < 5 && checked > 50, "{text}: {swept}, {checked}");
    }
}

#[test]
fn a_solver_gives_the_same_answers_without_its_shortcuts() {
    let (mut random, mut batch) = (fastrand::Rng::with_seed(5), Batch::default());
    for _ in 0..1_500 {
        let (least, factor) = (random.u32(1..90), random.u32(1..4));
        let mut moves = vec![least];
        for _ in 0..random.usize(0..3) {
            moves.push(moves[moves.len() - 1] + random.u32(1..least + 9));
        }
        batch.push(&Set::new(moves.iter().map(|take| take * factor).collect()).unwrap());
    }
    let [with, without] = [false, true].map(|is_plain| {
        let (solver, mut answers) = (BatchSolver::new(Budget::default(), true), Vec::new());
        let mut solver = if is_plain { solver.without_shortcuts() } else { solver };
        in_slices(300, |fuel| solver.solve(&batch, &mut answers, fuel));
        answers
    });
    assert_eq!(with, without);
}

#[test]
fn false_laws_get_their_published_counterexamples() {
    let odd = check(
        "all(x mod 2 = 1 for x in moves) implies period = 2",
        "sets with max 1..9 where size > 1",
    );
    let json = serde_json::to_string(&odd.counterexamples[0]).unwrap();
    assert_eq!(json, r#"{"set":[3,5],"period":8,"preperiod":0}"#);
    let rounded =
        check("max - min <= (max+1) div 2 implies period = min+max", "sets with max 1..15");
    assert_eq!((rounded.holds, sets(&rounded.counterexamples)), (Some(false), vec![set("1,3")]));
}

#[test]
fn a_verdict_matches_the_plain_solver() {
    let (mut premise_held, mut failures) = (0, Vec::new());
    for mask in 1..1u32 << 10 {
        let set = Set::new((1..=10).filter(|take| mask >> (take - 1) & 1 == 1).collect()).unwrap();
        let nimbers = reference::nimber_cycle(&set, 400).unwrap();
        let outcomes = reference::outcome_cycle(&set, 400).unwrap();
        let largest = reference::nimbers(&set, 400).into_iter().max().unwrap();
        if nimbers.preperiod() > outcomes.preperiod() || set.moves().len() == 2 {
            premise_held += 1;
            failures.extend((outcomes.period() != nimbers.period() || largest < 3).then_some(set));
        }
    }
    failures.sort();
    let claim = "preperiod > outcome_preperiod or size = 2 implies outcome_period = period and max_nimber >= 3";
    let verdict = check(claim, "sets with max 1..10");
    assert_eq!((verdict.checked, verdict.premise_held), (1023, premise_held));
    assert_eq!(verdict.failed, failures.len() as u64);
    assert_eq!(sets(&verdict.counterexamples), failures[..10]);
}

#[test]
fn shards_merge_to_the_whole_and_list_a_set_once() {
    let (claim, family) = ("a < 30 implies period = a+b", "{a,b} for a=0..70, b=1..70");
    let whole = check(claim, family);
    let mut merged = Verdict::default();
    for index in [3, 1, 2] {
        merged.merge(
            check_part(claim, family, Budget::default(), Shard::new(index, 3).unwrap()).unwrap(),
        );
    }
    assert_eq!(merged, whole);
    assert_eq!((whole.checked, whole.skipped), (4900, 70));
    assert_eq!(sets(&whole.counterexamples[..3]), ["1,3", "1,5", "2,6"].map(set));
    assert_eq!(whole.counterexamples[0].variables, [("a".into(), 1), ("b".into(), 3)]);
}

#[test]
fn an_unknown_period_is_never_a_pass() {
    let starved =
        |claim| check_part(claim, "{2,4,c} for c=5..9", Budget::Heaps(3), Shard::WHOLE).unwrap();
    for (claim, premise_held, unknown) in [
        ("period > 0", 5, 5),
        ("c > 0 or period > 0", 5, 5),
        ("period < 0 implies c = 1", 0, 5),
        ("c = 7 implies period = 3", 1, 1),
    ] {
        let verdict = starved(claim);
        assert_eq!(
            (verdict.holds, verdict.premise_held, verdict.unknown),
            (None, premise_held, unknown),
            "{claim}"
        );
        assert_eq!(verdict.unknown_sets.len() as u64, unknown);
    }
}

#[test]
fn the_notation_means_what_it_says() {
    // {2,4,7} has period 3 and preperiod 8, and its outcomes have 3 and 4.
    for claim in [
        "period = 3 and preperiod = 8 and outcome_period = 3 and outcome_preperiod = 4",
        "min = 2 and max = 7 and size = 3 and gap = 3 and max_nimber = 3",
        "2min + 3max = 25 and 2^size^2 = 512 and -period mod 5 = 2 and max/2 > 3",
        "sum(moves) = 13 and gcd(moves) = 1 and lcm(moves) = 28 and max(x/3 for x in moves) = 7/3",
        "count(x < y for x, y in moves) = 3 and all(any(y > x for y in moves) or x = max for x in moves)",
        "not any(period divides x for x in moves) and not all(x mod 2 = 0 for x in moves)",
        "1 + if size = 3 then 10 else 1/0 = 11 and (if size = 2 then 1 = 2)",
        "if size = 1 then 1 = 2 else if size = 3 then period = 3 else 1 = 2",
        "sum(c for c in moves) = 13 and c = 7",
        "size = 3 and (size = 2 => 1/0 = 1)",
    ] {
        assert_eq!(check(claim, "{2,4,c} for c=7").holds, Some(true), "{claim}");
        assert_eq!(
            check(&format!("not ({claim})"), "{2,4,c} for c=7").holds,
            Some(false),
            "{claim}"
        );
    }
}

#[test]
fn a_bad_claim_is_refused_at_its_fault() {
    for (claim, cause, place) in [
        ("period | a+b", "Write “divides”", "|"),
        ("a > 1 && b > 1", "Write “and”", "&"),
        ("period is even", "2 divides x", "is"),
        ("floor(b/a) = 1", "a div b", "floor"),
        ("ab = 6", "a*b", "ab"),
        ("peroid = 2", "Did you mean period?", "peroid"),
        ("outcomeperiod = 2", "Did you mean outcome_period?", "outcomeperiod"),
        ("a < b imples period = 2", "Did you mean implies?", "imples"),
        ("(period divdes 6)", "Did you mean divides?", "divdes"),
        ("length = 2", "period, preperiod", "length"),
        ("period + 1", "is a number", "period + 1"),
        ("period = if a < b then 2", "“else”", ""),
        ("period = if a < b then 2 else (a < b)", "is a condition", "(a < b)"),
        ("all(x for x in moves)", "is a number", "x"),
        ("all(x > 1 for x in S)", "“moves”", "S"),
        ("moves = 3", "gcd(moves)", "moves"),
        ("", "Expected a claim", ""),
    ] {
        let (message, text) = refusal::<Claim>(claim);
        assert!(message.contains(cause) && text == place, "{claim}: {message} at {text}");
    }
    let error = try_check("all(x > 0 for x in moves) and x = 1", "{a,b}").unwrap_err();
    assert_eq!(
        error.to_string(),
        "x is not a variable of this family. Use a, b, min, max or size."
    );
    assert_eq!(error.span(), Some(30..31));
    assert!(refusal::<Family>("{a,gcd(moves)}").0.starts_with("Only a claim"));
}

#[test]
fn a_fault_names_its_set() {
    let error = try_check("period / (b-4) != 99", "{1,b}").unwrap_err();
    assert_eq!(error.to_string(), "Division by zero. It arose at {1,4}, b=4.");
    let error = try_check("period^max > 0", "{1,b}").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Arithmetic);
    assert_eq!(error.to_string(), "A number larger than 2^63. It arose at {1,16}, b=16.");
}

#[test]
fn a_claim_that_would_never_end_is_refused() {
    let error = try_check("all(x+y+z > 0 for x, y, z in moves)", "{1..5000}").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    // Each chained comparison repeats its middle, so this would double thirty times.
    let doubling = format!("{}1{} = 1", "(if 0 < ".repeat(30), " < 2 then 1 else 1)".repeat(30));
    for claim in [doubling, "if 1 = 1 then ".repeat(5000)] {
        assert_eq!(claim.parse::<Claim>().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn the_deepest_claims_fit_the_stack() {
    let chain = format!("{}period = 753", "3+".repeat(250));
    let nest = format!("period = {}3{}", "gcd(6, ".repeat(60), ")".repeat(60));
    for claim in [chain, nest] {
        assert_eq!(check(&claim, "{2,4,7}").holds, Some(true));
    }
}

#[test]
fn any_text_is_a_claim_that_reads_back_or_is_refused() {
    const WORDS: [&str; 26] = [
        "period",
        "a",
        "x",
        "2",
        "0",
        "max",
        "gap",
        "=",
        "<",
        "divides",
        "+",
        "/",
        "^",
        "mod",
        "(",
        ")",
        "if",
        "then",
        "else",
        "all(",
        "sum(",
        "for x in moves)",
        "not",
        "implies",
        ",",
        "≤",
    ];
    let (mut random, mut read) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..40_000 {
        let words: Vec<_> =
            (0..random.usize(3..9)).map(|_| random.choice(WORDS).unwrap()).collect();
        let text = words.join("  ");
        match text.parse::<Claim>() {
            Ok(claim) => {
                let verdict =
                    |text: &str| try_check(text, "{a,4}").map_err(|error| error.to_string());
                assert_eq!(verdict(&claim.to_string()), verdict(&text));
                read += 1;
            }
            Err(error) => assert!(text.get(error.span().unwrap()).is_some(), "{text}"),
        }
    }
    assert!(read > 50, "{read}");
}

#[test]
fn the_finder_finds_the_published_formulas() {
    let cubic = fit("{s,4s,12s+1,16s+1} for s=1..12").period.unwrap();
    assert_eq!(
        (cubic.claim.as_str(), cubic.fitted, cubic.confirmed),
        ("period = 56s^3+52s^2+9s+1", 8, 4)
    );
    let pair = fit("{1,b}");
    assert_eq!(pair.period.unwrap().claim, "period = if b mod 2 = 0 then b+1 else 2");
    assert_eq!(pair.preperiod.unwrap().claim, "preperiod = 0");
    // By the theorem on two moves, and on intervals.
    assert_eq!(fit("{3,b}").period.unwrap().pieces[1].residues, [3]);
    assert_eq!(fit("{1..n(n+1)/2} for n=1..20").period.unwrap().claim, "period = (n^2+n+2)/2");
    assert_eq!(fit("{40-n} for n=-5..20").period.unwrap().claim, "period = -2n+80");
}

#[test]
fn the_finder_says_where_a_formula_starts_and_when_there_is_none() {
    assert_eq!(fit("{max(n,9)} for n=1..30").period.unwrap().claim, "n >= 9 implies period = 2n");
    // Too high a degree, no polynomial, too few members, and a law that changes among those held back.
    for family in
        ["{n^4} for n=1..16", "{2^n} for n=1..16", "{1,b} for b=2..4", "{min(n,28)} for n=1..30"]
    {
        assert_eq!(fit(family).period, None, "{family}");
    }
    let starved = try_fit("{1,b}", Budget::Heaps(2)).unwrap();
    assert_eq!((starved.unknown, starved.period), (63, None));
    for (family, kind) in [
        ("{a,b}", ErrorKind::Invalid),
        ("sets with max 5", ErrorKind::Invalid),
        ("{1,b} for b=1..20000", ErrorKind::Limit),
    ] {
        assert_eq!(try_fit(family, Budget::default()).unwrap_err().kind(), kind);
    }
}

#[test]
fn every_guess_is_a_claim_that_holds_on_its_family() {
    let (mut random, mut guesses) = (fastrand::Rng::with_seed(11), 0);
    let mut families = vec!["{30,n} for n=31..600".to_owned()];
    families.extend((0..40).map(|_| {
        let [a, b, c] = [1..6, 0..3, 1..9].map(|range| random.u32(range));
        format!("{{{a},{b}n+{c},n}} for n=1..90 where n mod 7 != {c}")
    }));
    for family in families {
        let Fit { period, preperiod, .. } = fit(&family);
        for formula in period.into_iter().chain(preperiod) {
            let verdict = check(&formula.claim, &family);
            assert_eq!(verdict.holds, Some(true), "{family}: {}", formula.claim);
            assert_eq!(verdict.premise_held as usize, formula.fitted + formula.confirmed);
            guesses += 1;
        }
    }
    assert!(guesses > 40, "{guesses}");
}

/// A worker that has begun to put a claim to all of a family.
fn checking(claim: Claim, family: &str) -> bricks_syntax::Result<Worker> {
    let (source, goal) = (Source::Family(family.parse()?), Goal::Verdict { listed: 1 });
    let mut worker = Worker::new(Job::new(source, goal, Some(claim), Budget::default())?);
    worker.start(Block::ALL).map(|()| worker)
}

fn laws_of(set: &bricks_syntax::Set) -> Vec<KnownLaw> {
    KnownLaw::applying_to(&Vec::from_iter(set.moves().iter().map(|&take| take.into())))
}
