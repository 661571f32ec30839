use bricks_games::Outcome;
use bricks_games::game::Game;
use bricks_games::ruleset::Behaviour;
use bricks_kernel::Fuel;
use bricks_kernel::subtraction::Budget;
use bricks_sweep::lab::Finder;
use bricks_syntax::Heap;

use crate::heap_games::values;
use crate::support::{explorer, in_slices, refusal, test};
use crate::written::{by_mex, digits, winning_takes};

fn figures(game: &str) -> [u64; 3] {
    let mut explorer = explorer(game);
    match in_slices(3_000, |fuel| explorer.behaviour(fuel)).0 {
        Behaviour::Arithmetic(repeat) => {
            [repeat.cycle.preperiod, repeat.cycle.period, repeat.saltus]
        }
        other => panic!("{game}: {other:?}"),
    }
}

/// The last is in Nowakowski's unsolved problems. The first nimbers are in base 36.
#[test]
fn known_preperiods_periods_and_saltuses() {
    for (excluded, expected, first) in [
        ("1", [0, 2, 1], "00112233445566778899aabbccddee"),
        ("2", [0, 4, 2], "01012323454567678989ababcdcdef"),
        ("1,2", [0, 3, 1], "000111222333444555666777888999"),
        ("2,3", [0, 4, 2], "01012323454567678989ababcdcdef"),
        ("2,4", [0, 6, 2], "010101232323454545676767898989"),
        ("2,3,4", [0, 6, 2], "010101232323454545676767898989"),
        ("2,3,5", [0, 18, 6], "01012012323453454567678678989a"),
        ("2,3,7", [0, 4, 2], "01012323454567678989ababcdcdef"),
        ("1,3,4", [0, 12, 4], "00110213223344554657667788998a"),
        ("2,7,9", [0, 48, 16], "010123234015623474565687879a9a"),
        ("3,10,13", [0, 108, 36], "01201234534560127893456ab67897"),
        ("5,16,21", [0, 300, 100], "01234012345678956789a01234bcde"),
        ("2,3,5,7", [2, 10, 3], "010120101232345343456567867678"),
        ("2,3,6,8", [42, 9, 3], "01012323014523564547867697898a"),
        ("1,2,8,9,10", [8, 3, 1], "000111222303414525636747858969"),
        ("4,9,26,30", [243, 13014, 4702], ""),
    ] {
        let game = format!("all but {{{excluded}}}");
        assert_eq!(figures(&game), expected, "{game}");
        assert_eq!(digits(&values(&game, first.len())), first, "{game}");
    }
}

#[test]
fn a_proved_repeat_is_the_least_and_holds_far_past_its_proof() {
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..150 {
        let excluded: Vec<usize> = (0..random.u8(1..7)).map(|_| random.usize(1..14)).collect();
        let game = format!("all but {excluded:?}");
        let [preperiod, period, saltus] = figures(&game).map(|figure| figure as usize);
        let count = 3 * (preperiod + period) + 150;
        let nimbers = by_mex(count, |take, _| !excluded.contains(&take));
        assert_eq!(values(&game, count), nimbers, "{game}");
        let rises = |from: usize, shift: usize| {
            let mut rises =
                (from..count - shift).map(|n| nimbers[n + shift].wrapping_sub(nimbers[n]));
            rises.next().filter(|&first| rises.all(|rise| rise == first))
        };
        assert_eq!(rises(preperiod, period), Some(saltus as u32), "{game}");
        assert!(preperiod == 0 || rises(preperiod - 1, period).is_none(), "{game}");
        assert!((1..period).all(|shift| rises(preperiod, shift).is_none()), "{game}");
        let (heap, nimber) = (count - 1, nimbers[random.usize(..count)]);
        let wins =
            (1..=heap).filter(|take| !excluded.contains(take) && nimbers[heap - take] == nimber);
        assert_eq!(winning_takes(&game, heap, nimber), Vec::from_iter(wins), "{game}");
    }
}

#[test]
fn a_heap_may_have_a_thousand_digits() {
    let (mut game, heap): (_, Heap) = (explorer("all but {2,3}"), "10^999 + 1".parse().unwrap());
    let verdict = Fuel::finish(|fuel| game.verdict(&heap, fuel));
    assert_eq!(verdict.nimber, "5*10^998 + 1".parse().ok());
    let left = verdict.moves.iter().map(|play| play.leaves[0].small());
    assert_eq!((Vec::from_iter(left), verdict.more), (vec![Some(2), Some(0)], false));
    let sum = bricks_core::solve("all but {2,3}(10^30) + nim(5*10^29)").unwrap();
    assert_eq!(sum.outcome, Outcome::P);
    let error = Fuel::finish(|fuel| game.step(1 << 40, fuel)).unwrap_err();
    assert!(error.to_string().contains("too large for a table"), "{error}");
}

#[test]
fn the_budget_must_cover_both_windows() {
    let mut game = explorer("all but {2,3,6,8}");
    for (budget, period) in [(42 + 9 + 16, None), (42 + 9 + 17, Some(9))] {
        game.set_max_heaps(budget);
        assert_eq!(Fuel::finish(|fuel| game.behaviour(fuel)).period(), period);
    }
}

#[test]
fn it_is_read_as_people_write_it() {
    for text in ["all but 2, 3, 7", "All-but {7,3,2}", "allbut(2,3,7)", "`all except 2, 3 and 7`"] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "all but {2,3,7}");
    }
    assert_eq!(figures("{k where k not in {2,3,6,8}}"), [42, 9, 3]);
    assert_eq!(refusal::<Game>("all but {2,0}").1, "0");
    assert!(refusal::<Game>("all but {}").0.contains("nim"));
}

#[test]
fn a_family_is_swept_checked_and_fitted_with_its_saltus() {
    let family = "all but {a,b,a+b} for b=2..12, a=1..b-1";
    let members = (2..=12).flat_map(|b| (1..b).map(move |a| format!("all but {a},{b},{}", a + b)));
    let sums = members
        .map(|game| figures(&game))
        .fold([0; 3], |sums, figures| std::array::from_fn(|place| sums[place] + figures[place]));
    let summary = bricks_core::sweep(family).unwrap();
    assert_eq!([summary.sum_preperiod, summary.sum_period, summary.sum_saltus], sums);
    let holds = |claim, family| bricks_core::check(claim, family).unwrap().holds == Some(true);
    assert!(holds("preperiod = 0 and g(period + 10^15) = g(10^15) + saltus", family));
    assert!(holds(
        "saltus = a and period = if b = 2a then 3a else 2a",
        "all but {a,b} for b=2..20, a=1..b-1"
    ));
    assert!(holds(
        "g(outcome_preperiod - 1) = 0 and all(g(n) > 0 for n in outcome_preperiod..99)",
        family
    ));
    assert!(holds("saltus = 0", "{1,b} for b=2..9"));
    let verdict =
        bricks_core::check("period = 2saltus", "all but {2,3,c} for c=4..9 where saltus > 2")
            .unwrap();
    let case = &verdict.counterexamples[0];
    assert_eq!((case.set.moves(), &case.figures[2]), (&[2, 3, 5][..], &("saltus".to_owned(), 6)));
    let error = bricks_core::check("max_nimber < 9", family).unwrap_err();
    assert!(error.to_string().contains("no max_nimber"));
    let mut finder =
        Finder::new("all but {a,2a} for a=1..30".parse().unwrap(), Budget::default()).unwrap();
    let fit = Fuel::finish(|fuel| finder.find(fuel)).unwrap();
    assert_eq!(
        [fit.period, fit.saltus].map(|formula| formula.unwrap().claim),
        ["period = 3a", "saltus = a"]
    );
}
