//! The known laws, as theorems and as the nimbers of huge sets, against the reference solver.

use bricks_games::game::blocks::{Blocks, Ranges};
use bricks_games::laws::{LAWS, LawSequence, Standing};
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::{self, reference};
use bricks_prove::{Certifier, ClaimProver, Format, Status, family_reaching, prove};
use bricks_syntax::{Count, Heap, Set};

use crate::any_theorem::{agrees_at, theorem};
use crate::support::{explorer, in_slices, set, test};

#[test]
fn a_law_gives_the_whole_theorem_under_any_names() {
    let mut random = fastrand::Rng::with_seed(25);
    for (family, periods, name) in [
        ("{a,b}", "a+b 2a", "Two moves"),
        ("{x,x+y}", "2x+y 2x", "Two moves"),
        ("{p..q}", "p+q", "A range of moves"),
        ("{1..k}", "k+1", "A range of moves"),
        ("{2,4,...,2n}", "2n+2", "The gap theorem"),
        ("{a..b,a+b}", "2a+b", "The gap theorem"),
        ("{1,3,...,2n+1}", "2", "Only odd moves, and 1"),
        ("{m,2m,n}", "3m m+n m+n 3m 3m/2", "A move and its double"),
        ("{a..b,c}", "a+b a+c b+c", "A range and one more move"),
        ("{1..k,c}", "k+1 c+1", "A range and one more move"),
    ] {
        let theorem = prove(family).unwrap();
        let stated = Vec::from_iter(theorem.cases.iter().map(|case| &*case.period)).join(" ");
        assert_eq!((theorem.status, &*stated), (Status::Proved, periods), "{family}");
        assert_eq!(theorem.credit.as_ref().unwrap().name, name);
        for (case, place) in theorem.cases.iter().zip(0..) {
            assert_eq!(theorem.member_law(&case.example).unwrap().unwrap().index, place);
        }
        let member = |_| {
            let values =
                theorem.cases[0].example.split(',').zip(1..).map(|(pair, rank)| {
                    format!("{}={}", &pair[..1], random.u32(1..8 * rank * rank))
                });
            Vec::from_iter(values).join(",")
        };
        let compared = (0..120).map(member).filter(|at| agrees_at(&theorem, at)).count();
        assert!(compared > 40, "{family}: {compared}");
    }
}

#[test]
fn a_law_takes_over_where_the_search_ends() {
    for (family, at, period, preperiod) in [
        ("{10^6,c}", "c=3000000", "2000000", "0"),
        ("{10^6,c}", "c=3000001", "c+1000000", "0"),
        ("{2d,16d,61d,75d,77d}", "d=5", "3539830d", "131d"),
    ] {
        let theorem = prove(family).unwrap();
        let case = theorem.member_law(at).unwrap().expect(family).case;
        assert_eq!(
            (theorem.status, &*case.period, &*case.preperiod),
            (Status::Proved, period, preperiod)
        );
        assert!(!case.example.is_empty());
    }
    assert!(prove("{a,b} where b <= 3a").unwrap().credit.is_none());
    let one = theorem("{a..b,c}", Some("a=2,b=3,c=6"), None).unwrap();
    assert_eq!((one.status, one.cases.len(), &*one.cases[0].period), (Status::Partial, 1, "b+c"));
}

#[test]
fn a_proof_is_written_out_or_said_to_be_cited() {
    let pair = prove("{p,q}").unwrap();
    assert!(
        pair.written(Format::Markdown)
            .unwrap()
            .contains("Below heap $q$ the only move is to take $p$")
    );
    let cited = prove("{a,2a,c}").unwrap().written(Format::Latex).unwrap();
    assert!(cited.contains("only cited") && cited.contains("See Zhang"), "{cited}");
    for refusal in [pair.written(Format::Smt).err(), Certifier::new("{1..k}").err()] {
        assert!(refusal.unwrap().to_string().contains("cannot state that law"));
    }
    for law in LAWS.iter().filter(|law| law.standing == Standing::Theorem && law.key != "cubic") {
        assert!(
            law.theorem.is_none_or(|family| prove(family).unwrap().credit.is_some()),
            "{}",
            law.key
        );
    }
}

#[test]
fn a_law_decides_a_guess() {
    for (claim, status) in
        [("period = k+1", "proved"), ("period < 9", "refuted"), ("max_nimber = k", "open")]
    {
        let mut prover = ClaimProver::new("{1..k} for k=1..5", claim.parse().unwrap()).unwrap();
        assert_eq!(Fuel::finish(|fuel| prover.standing(fuel)).status, status, "{claim}");
    }
}

#[test]
fn a_shortfall_has_a_summary_and_its_true_reason() {
    let summary = theorem("{x,y,x+y}", None, Some(5)).unwrap().summary.unwrap();
    assert!(
        summary.starts_with("In the 5 cases") && summary.contains("as a conjecture"),
        "{summary}"
    );
    let reason = prove("{5000,5007,c}").unwrap().reason.unwrap();
    assert!(reason.contains("The fixed moves alone have period 10,007"), "{reason}");
}

#[test]
fn a_link_may_name_a_value_below_one() {
    assert_eq!(family_reaching("{1,2k+3}", "k=0").as_deref(), Some("{1,2k+3} for k=0.."));
    assert_eq!(
        [family_reaching("{1,2k+3}", "k=1"), family_reaching("{2,4,c}", "c=0")],
        [None, None]
    );
}

#[test]
fn the_closed_forms_are_the_nimbers() {
    let (mut random, mut compared) = (fastrand::Rng::with_seed(3), 0);
    for round in 0..1_500 {
        let scale = if round % 50 == 0 { 900 } else { 1 };
        let moves = (0..random.u32(1..5)).map(|rank| random.u32(1..scale * (6 + 12 * rank)));
        let set = Set::new(moves.collect()).unwrap();
        let moves = Vec::from_iter(set.moves().iter().map(|&take| u64::from(take)));
        let Some(sequence) = LawSequence::of(&moves) else { continue };
        let mut game = subtraction::Game::new(set.clone());
        let found = Fuel::finish(|fuel| game.periodicity(fuel));
        assert_eq!(sequence.periodicity(), found.map(u128::from), "{set}");
        let expected = reference::nimbers(&set, 3 * set.largest() as usize + 5);
        let spelled = sequence.stretches(3..expected.len() as u128).flat_map(|stretch| {
            stretch.block.into_iter().cycle().take(stretch.length as usize).map(u32::from)
        });
        assert!(spelled.eq(expected[3..].iter().copied()), "{set}");
        compared += 1;
    }
    assert!(compared > 600, "{compared}");
}

#[test]
fn a_huge_set_is_answered_by_its_law_with_no_search() {
    let heap: Heap = "10^18 + 5".parse().unwrap();
    for (text, period, nimber) in [
        ("10^7,10^18", 10u128.pow(18) + 10u128.pow(7), 2),
        ("10^7+1,10^18", 10u128.pow(18) + 10u128.pow(7) + 1, 2),
        ("1000,10^9,10^15", 1_000_001_000, 0u64),
    ] {
        let mut game = explorer(text);
        let (found, slices) = in_slices(1, |fuel| game.behaviour(fuel));
        assert!(found.period() == Some(period) && slices <= 1, "{text}");
        assert_eq!(
            Fuel::finish(|fuel| game.verdict(&heap, fuel)).nimber,
            Some(nimber.into()),
            "{text}"
        );
    }
}

#[test]
fn a_common_factor_is_divided_out() {
    let mut game = explorer("2*10^9, 16*10^9, 61*10^9, 75*10^9, 77*10^9");
    let found = Fuel::finish(|fuel| game.behaviour(fuel));
    assert_eq!(
        found.period().zip(found.preperiod()),
        Some((3_539_830_000_000_000, 131_000_000_000))
    );

    for (text, small, factor) in
        [("2*10^6,4*10^6,7*10^6", "2,4,7", 1_000_000), ("6,12,3000009", "2,4,1000003", 3)]
    {
        let (mut game, mut read) = (explorer(text), Vec::new());
        let expected = reference::nimbers(&set(small.trim_end_matches(",1000003")), 400);
        let first = 2 * factor - 4;
        in_slices(50, |fuel| game.nimbers(first, 900, &mut read, fuel)).0.unwrap();
        assert!((first..first + 900).map(|heap| expected[(heap / factor) as usize]).eq(read));
        let cycle = Fuel::finish(|fuel| game.behaviour(fuel)).cycle().unwrap();
        let mut blocks = Blocks::new(Ranges::FirstPeriod, 100);
        let mut next = 0;
        for stretch in Fuel::finish(|fuel| blocks.advance(&mut game, fuel)).concat() {
            let (mut read, count) = (Vec::new(), stretch.length.saturated().min(99) as usize);
            assert_eq!(stretch.start, Count::of(next), "{text}");
            Fuel::finish(|fuel| game.nimbers(next, count, &mut read, fuel)).unwrap();
            assert!(stretch.block.iter().cycle().take(count).eq(&read), "{text}");
            next += stretch.length.saturated();
        }
        assert_eq!(next, cycle.preperiod.saturated() + cycle.period.saturated(), "{text}");
    }
}
