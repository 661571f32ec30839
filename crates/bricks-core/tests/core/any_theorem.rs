//! What must hold of any theorem. The seeded tests and the fuzzer in `tests/fuzz` share it.
//!
//! It reads only what a user gets: the strings of each case, as the lab's checker reads them.

use bricks_kernel::Fuel;
use bricks_kernel::subtraction::reference;
use bricks_prove::{Format, MemberLoops, MemberProof, Prover, Status, Theorem};
use bricks_syntax::Set;

/// Members with more heaps to the end of their proof are left out, as the reference is slow.
const MOST_HEAPS: i128 = 6_000;
/// Loops begin to speak only where periods are long.
const MOST_LOOPED_HEAPS: u64 = 300_000;

pub fn theorem(
    family: &str,
    at: Option<&str>,
    cases: Option<usize>,
) -> bricks_syntax::Result<Theorem> {
    let mut prover = Prover::new(family, at, cases)?;
    Ok(Fuel::finish(|fuel| prover.theorem(fuel)))
}

/// Whether the lab finds `claim` true of the one member `at`.
fn holds(theorem: &Theorem, at: &str, claim: &str) -> bool {
    let verdict = bricks_core::check(claim, &format!("{{1}} for {at}"))
        .unwrap_or_else(|error| panic!("{}: {claim}: {error}", theorem.family));
    assert_eq!(verdict.checked, 1, "{at}");
    verdict.failed == 0
}

fn law_agrees(theorem: &Theorem, member: &bricks_prove::MemberLaw, place: &str) -> bool {
    let (at, case) = (&member.at, &member.case);
    let holding =
        (0..theorem.cases.len()).filter(|&index| holds(theorem, at, &theorem.cases[index].when));
    assert_eq!(Vec::from_iter(holding), [member.index], "{place}");
    let (preperiod, period) = (member.preperiod.value.0, member.period.value.0);
    let claim = format!("{} = {preperiod} and {} = {period}", case.preperiod, case.period);
    assert!(holds(theorem, at, &claim), "{place}: {claim}");
    let set = member.set.parse::<Set>().ok().filter(|_| preperiod + period <= MOST_HEAPS);
    let Some(set) = set else { return false };
    let heaps = (preperiod + period) as usize + set.largest() as usize;
    let cycle = reference::nimber_cycle(&set, heaps).expect(place);
    assert_eq!((cycle.preperiod().into(), cycle.period().into()), (preperiod, period), "{place}");
    true
}

/// Compares all that is said of one member with the reference solver. It is `false` if nothing is.
pub fn agrees_at(theorem: &Theorem, at: &str) -> bool {
    let place = format!("{} at {at}", theorem.family);
    if let Ok(Some(member)) = theorem.member_loops(at) {
        return loops_agree(theorem, &member, &place);
    }
    if let Ok(Some(member)) = theorem.member_law(at) {
        return law_agrees(theorem, &member, &place);
    }
    let member = match theorem.member(at) {
        Ok(member) => member,
        Err(error) => {
            let is_outside = error.to_string().contains("not in the family");
            assert!(is_outside || theorem.status != Status::Proved, "{place}: {error}");
            // Outside the family a condition may have no value, as `b mod 2a` has none at a = 0.
            let is_true = |when| {
                let verdict = bricks_core::check(when, &format!("{{1}} for {at}"));
                assert!(is_outside || verdict.is_ok(), "{place}: {when}");
                verdict.is_ok_and(|verdict| verdict.failed == 0)
            };
            assert!(!theorem.cases.iter().any(|case| is_true(&case.when)), "{place}");
            return false;
        }
    };
    let MemberProof { index, case, moves, preperiod, period, stretches, .. } = &member;
    let holding =
        (0..theorem.cases.len()).filter(|&index| holds(theorem, at, &theorem.cases[index].when));
    assert_eq!(Vec::from_iter(holding), Vec::from_iter(*index), "{place}");
    assert!(index.is_some() || theorem.status != Status::Proved, "{place}");
    let (preperiod, period) = (preperiod.value.0, period.value.0);
    let largest = moves.iter().map(|take| take.value.0).max().unwrap();
    if preperiod + period + largest > MOST_HEAPS {
        return false;
    }

    let set = Set::new(moves.iter().map(|take| take.value.0 as u32).collect()).unwrap();
    let heaps = (preperiod + period + largest) as usize;
    let cycle = reference::nimber_cycle(&set, heaps).expect(&place);
    assert_eq!((cycle.preperiod().into(), cycle.period().into()), (preperiod, period), "{place}");
    let laws = theorem.laws.iter().filter(|law| holds(theorem, at, &law.when));
    let laws = Vec::from_iter(laws.map(|law| (&law.preperiod, &law.period)));
    assert_eq!(laws.len(), usize::from(index.is_some() && !theorem.laws.is_empty()), "{place}");
    for (early, repeating) in laws.into_iter().chain([(&case.preperiod, &case.period)]) {
        let claim = format!("({}) and {early} = {preperiod} and {repeating} = {period}", case.when);
        assert!(holds(theorem, at, &claim), "{place}: {claim}");
    }
    let nimbers = reference::nimbers(&set, heaps);
    let spelled = stretches
        .iter()
        .flat_map(|stretch| stretch.block.iter().cycle().take(stretch.length.value.0 as usize));
    let spelled = Vec::from_iter(spelled.take(heaps).map(|&nimber| u32::from(nimber)));
    assert!(
        spelled.len() as i128 >= preperiod + period && nimbers.starts_with(&spelled),
        "{place}"
    );
    for (stated, drawn) in case.stretches.iter().zip(stretches).take(8) {
        let is_same = stated.length == drawn.length.formula;
        assert!(
            !is_same
                || holds(theorem, at, &format!("{} = {}", stated.length, drawn.length.value.0)),
            "{place}"
        );
    }
    steps_cover_both_windows(&member, heaps as i128, &place);
    tables_show_the_nimbers(&member, &nimbers, &place);
    true
}

fn loops_agree(theorem: &Theorem, member: &MemberLoops, place: &str) -> bool {
    let MemberLoops { at, index, case, passages, .. } = member;
    let holding =
        (0..theorem.cases.len()).filter(|&index| holds(theorem, at, &theorem.cases[index].when));
    assert_eq!(Vec::from_iter(holding), [*index], "{place}");
    let [preperiod, period] = [&member.preperiod, &member.period].map(|x| x.value.saturated());
    if preperiod.max(period) > MOST_LOOPED_HEAPS {
        return false;
    }
    let claim = format!("{} = {preperiod} and {} = {period}", case.preperiod, case.period);
    assert!(holds(theorem, at, &claim), "{place}: {claim}");
    let set: Set = member.set.parse().unwrap();
    let heaps = (preperiod + period) as usize + *set.moves().last().unwrap() as usize;
    let cycle = reference::nimber_cycle(&set, heaps).expect(place);
    assert_eq!((cycle.preperiod(), cycle.period()), (preperiod, period), "{place}");
    for pair in passages.windows(2) {
        assert_eq!(
            &pair[0].start.value.0 + &pair[0].heaps.value.0,
            pair[1].start.value.0,
            "{place}"
        );
    }
    true
}

/// Each column of a step's table is true of its heap, and of each later heap that it stands for.
fn tables_show_the_nimbers(member: &MemberProof, nimbers: &[u32], place: &str) {
    for table in member.steps.iter().filter_map(|step| step.table.as_ref()) {
        let first = table.columns[0].heap.value.0;
        for heap in first..=table.last.value.0.min(nimbers.len() as i128 - 1) {
            let index = (heap - first) as usize;
            assert!(table.repeats || index < table.width, "{place}: heap {heap}");
            let Some(column) = table.columns.get(index % table.width) else { continue };
            let nimber = |heap: i128| usize::try_from(heap).ok().map(|heap| nimbers[heap] as u8);
            assert_eq!(Some(column.mex), nimber(heap), "{place}: heap {heap}");
            for (take, choices) in member.moves.iter().zip(&column.reached) {
                assert!(choices.contains(&nimber(heap - take.value.0)), "{place}: heap {heap}");
            }
        }
    }
}

fn steps_cover_both_windows(member: &MemberProof, end: i128, place: &str) {
    let mut reached = 0;
    for step in member.steps.iter().filter(|step| step.stretch.is_some()) {
        let [from, to] = &step.heaps[0];
        assert!(from.value.0 <= reached, "{place}: {}", step.sentence);
        reached = reached.max(to.value.0);
    }
    assert!(reached >= end || member.steps.is_empty(), "{place}");
}

/// A random family of `names`: a few small constants, and then moves that grow.
/// Nothing is drawn as a `usize`, so that wasm gets the same families.
pub fn random_family(random: &mut fastrand::Rng, names: &[char]) -> String {
    let most_fixed = if names.len() == 1 { 3 } else { 1 };
    let mut fixed = Vec::from_iter((0..random.u64(0..=most_fixed)).map(|_| random.u32(1..9)));
    fixed.sort_unstable();
    fixed.dedup();
    let mut moves = Vec::from_iter(fixed.iter().map(u32::to_string));
    moves.extend(names.iter().map(char::to_string));
    for _ in 0..random.u64(0..=3 - names.len() as u64) {
        let (first, last) = (names[0], names[names.len() - 1]);
        let (previous, shift) = (moves[moves.len() - 1].clone(), random.i32(-2..4));
        moves.push(match random.u8(0..5) {
            0 => format!("{previous}+{}", shift + 3),
            1 => format!("{previous}+{first}"),
            2 => format!("{previous}+{last}{shift:+}"),
            3 => format!("{previous}+{first}/2"),
            _ => format!("2({previous})"),
        });
    }
    let filter = match random.u8(0..8) {
        0 => format!(" where {} mod 3 != 1", names[0]),
        1 => format!(" where {} <= 40 or {0} > 50", names[names.len() - 1]),
        _ => String::new(),
    };
    format!("{{{}}}{filter}", moves.join(","))
}

/// A random family of three or four moves that all grow, such as {3s,4s+1,8s+2}.
pub fn random_growing_family(random: &mut fastrand::Rng) -> String {
    let mut factor = 0;
    let moves = (0..random.u8(3..=4)).map(|_| {
        factor += random.u32(1..5);
        format!("{factor}s+{}", random.u32(0..3))
    });
    format!("{{{}}}", Vec::from_iter(moves).join(","))
}

/// The members at and just past each end of a case, along each variable from its example.
pub fn members_at_walls(theorem: &Theorem, example: &str) -> Vec<String> {
    if let Ok(Some(member)) = theorem.member_loops(example) {
        let name = example.split_once('=').unwrap().0;
        let around = member.first_looped.into_iter().flat_map(|first| first - 2..first + 7);
        return around.map(|value| format!("{name}={value}")).chain([example.into()]).collect();
    }
    let Ok(member) = theorem.member(example) else { return Vec::new() };
    let mut members = vec![example.to_owned()];
    for slider in &member.sliders {
        let most = slider.most.map_or(slider.value.0 + 20 * i128::from(slider.step), |most| most.0);
        for end in [slider.least.0, most] {
            for value in [
                end,
                end - 1,
                end + 1,
                end - i128::from(slider.step),
                end + i128::from(slider.step),
            ] {
                let pairs = member.sliders.iter().map(|other| {
                    format!(
                        "{}={}",
                        other.name,
                        if other.name == slider.name { value } else { other.value.0 }
                    )
                });
                members.push(Vec::from_iter(pairs).join(","));
            }
        }
    }
    members.sort();
    members.dedup();
    members
}

/// Proves a random family, and compares members at its walls. Returns how many were compared.
pub fn exercise(seed: u64) -> usize {
    let random = &mut fastrand::Rng::with_seed(seed);
    let names = &['a', 'b', 'c'][..[1, 1, 2, 3][random.u64(0..4) as usize]];
    let family = random_family(random, names);
    let mut value = 0;
    let values = names.iter().map(|name| {
        value += random.u32(1..40);
        format!("{name}={value}")
    });
    let at = Vec::from_iter(values).join(",");
    let asked = if names.len() > 1 && random.bool() {
        theorem(&family, Some(&at), None)
    } else {
        theorem(&family, None, (names.len() > 1).then_some(4))
    };
    let Ok(theorem) = asked else { return 0 };
    theorem.written(Format::Latex).unwrap();
    let cases = (0..theorem.cases.len().min(3))
        .map(|_| &theorem.cases[random.u64(..theorem.cases.len() as u64) as usize]);
    let members = cases.flat_map(|case| members_at_walls(&theorem, &case.example)).chain([at]);
    members.filter(|at| at.len() < 24 && agrees_at(&theorem, at)).count()
}

/// Proves a random family whose moves all grow, and compares its first members and those at its thresholds.
pub fn exercise_loops(seed: u64) -> usize {
    let family = random_growing_family(&mut fastrand::Rng::with_seed(seed));
    let theorem = theorem(&family, None, None).unwrap();
    theorem.written(Format::Latex).unwrap();
    let cases = theorem.cases.iter().take(4);
    let members = cases.flat_map(|case| members_at_walls(&theorem, &case.example));
    members.chain((1..8).map(|s| format!("s={s}"))).filter(|at| agrees_at(&theorem, at)).count()
}
