//! The one job: however it is cut, sliced and resumed, it ends the same.

use bricks_kernel::Fuel;
use bricks_kernel::subtraction::{Budget, reference};
use bricks_sweep::family::{Grid, Shard};
use bricks_sweep::job::{Block, Goal, Job, ResultColumns, Source, Status, Tally, Worker};
use bricks_sweep::measure::Measure;
use bricks_syntax::Result;

use crate::support::{in_slices, set, test};

const SUMMARY: Goal = Goal::Summary { records: true, outcomes: true, histogram: true };
const VERDICT: Goal = Goal::Verdict { listed: 25 };

fn job(source: Source, goal: Goal, claim: Option<&str>, budget: Budget) -> Job {
    Job::new(source, goal, claim.map(|claim| claim.parse().unwrap()), budget).unwrap()
}

pub fn on_family(family: &str, goal: Goal, claim: Option<&str>) -> Job {
    job(Source::Family(family.parse().unwrap()), goal, claim, Budget::default())
}

pub fn work(job: &Job, block: Block) -> Result<Tally> {
    let (mut worker, mut tally) = (Worker::new(job.clone()), Tally::default());
    worker.start(block)?;
    in_slices(20_000, |fuel| worker.advance(&mut tally, fuel)).0.map(|()| tally)
}

fn column(table: &ResultColumns, name: &str) -> Vec<u32> {
    ResultColumns::names().zip(table.columns()).find(|(other, _)| *other == name).unwrap().1.clone()
}

fn games(games: &[&str]) -> Block {
    games.iter().map(|game| game.parse().unwrap()).collect::<Vec<_>>().into()
}

#[test]
fn a_job_that_is_cut_off_anywhere_goes_on_from_its_saved_state() {
    let mut random = fastrand::Rng::with_seed(12);
    let filtered = "{a,b,70} where gap > 30 and outcome_period < 90";
    for job in [
        on_family("{a,b,70}", SUMMARY, None),
        on_family("{a-3,b,70}", VERDICT, Some("a mod 2 = 0 implies preperiod = 0")),
        on_family(filtered, VERDICT, Some("a > 9 implies max_nimber = 2")),
        on_family(filtered, Goal::Rows { json: false }, None),
    ] {
        let (mut tally, mut cuts) = (Tally::default(), 0);
        for chunk in job.family().unwrap().chunks(Shard::WHOLE) {
            let (block, mut done) = (Block::Chunk(chunk.unwrap().into()), 0);
            for fuel in std::iter::successors(Some(random.u64(1..3_000)), |fuel| Some(fuel * 2)) {
                let (mut worker, mut part) = (Worker::new(job.clone()), Tally::default());
                worker.resume(block.clone(), done).unwrap();
                let is_over =
                    (0..3).any(|_| worker.advance(&mut part, &mut Fuel::new(fuel)).is_ready());
                let saved = serde_json::to_string(&part).unwrap();
                job.goal().merge(&mut tally, serde_json::from_str(&saved).unwrap());
                cuts += u32::from(!is_over && worker.done() > done);
                done = worker.done();
                if is_over {
                    break;
                }
            }
        }
        assert!(cuts > 30 && tally.summary.sets > 100, "{cuts}");
        assert_eq!(tally, work(&job, Block::ALL).unwrap());
    }
}

#[test]
fn numbered_chunks_can_be_done_in_any_order() {
    let job = on_family("{a,b,c} for c=3..30", VERDICT, Some("period = a+b"));
    let (mut worker, mut tally) = (Worker::new(job.clone()), Tally::default());
    for (chunks, is_past_end) in [(90..100, false), (0..7, false), (100..900, true), (7..90, false)]
    {
        worker.start(Block::Chunks(chunks)).unwrap();
        Fuel::finish(|fuel| worker.advance(&mut tally, fuel)).unwrap();
        assert_eq!(worker.is_past_end(), is_past_end);
    }
    assert_eq!((tally.verdict.checked, tally.verdict.counterexamples.len()), (4060, 25));
    assert_eq!(tally, work(&job, Block::ALL).unwrap());
}

#[test]
fn where_reads_results_and_goes_over_the_moves() {
    let triples =
        (3..=22u32).flat_map(|c| (2..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
    let late: Vec<[u32; 3]> = triples
        .filter(|moves| {
            reference::nimber_cycle(&set(&format!("{moves:?}")), 600).unwrap().preperiod() > 0
        })
        .collect();
    let odd = late.iter().filter(|moves| moves.iter().all(|take| take % 2 == 1)).count();
    let count = |condition: &str| {
        let family = format!("{{a,b,c}} for c=3..22, b=2..c-1, a=1..b-1 where {condition}");
        bricks_core::sweep(&family).unwrap().sets as usize
    };
    assert!(odd > 5);
    assert_eq!(count("preperiod > 0"), late.len());
    assert_eq!(count("all(x mod 2 = 1 for x in moves) and preperiod > 0"), odd);
    assert_eq!(count("preperiod > 0 and a mod 2 = 1 and all(x mod 2 = 1 for x in moves)"), odd);
    // Each part guards the next, whichever stage tests it.
    assert_eq!(count("preperiod > 0 and 1/preperiod > 0"), late.len());
    assert_eq!(count("gap > 1 and 1/(c-a-2) > 0"), 1540 - 20);

    let verdict =
        bricks_core::check("a = 2 implies period = 3", "{a,4,7} where preperiod > 0").unwrap();
    assert_eq!((verdict.holds, verdict.checked, verdict.premise_held), (Some(true), 1, 1));
}

#[test]
fn a_where_on_results_keeps_the_sets_that_it_cannot_decide() {
    let family = Source::Family("{2,4,c} for c=6..7 where period > 100".parse().unwrap());
    let summary = work(&job(family, SUMMARY, None, Budget::Heaps(17)), Block::ALL).unwrap().summary;
    assert_eq!((summary.sets, summary.unknown), (1, 1));
}

#[test]
fn the_first_error_in_the_familys_order_is_reported_whatever_stage_meets_it() {
    for [moves, filter, results, premise, conclusion, bound] in [
        [3, 4, 5, 6, 7, 8],
        [8, 3, 4, 5, 6, 7],
        [7, 8, 3, 4, 5, 6],
        [6, 7, 8, 3, 4, 5],
        [5, 6, 7, 8, 3, 4],
        [4, 5, 6, 7, 8, 3],
    ] {
        let family = format!(
            "{{a, 9 + 0/(a-{moves})}} for a=1..9, b=1..1 + 0/(a-{bound}) \
             where 0/(a-{filter}) = 0 and 0*period/(a-{results}) = 0"
        );
        let claim = format!("0/(a-{premise}) = 0 implies 0/(a-{conclusion}) = 0");
        let error = bricks_core::check(&claim, &family).unwrap_err().to_string();
        assert!(error.contains("a=3"), "{family}: {error}");
    }
}

#[test]
fn a_table_takes_any_kind_of_game() {
    let table = |quick, list: &[&str]| {
        let source = Source::List { carried: Vec::new() };
        let job = job(source, Goal::Table { quick }, None, Budget::Heaps(2_000));
        work(&job, games(list)).map(|tally| tally.table)
    };
    for quick in [false, true] {
        let table = table(quick, &["dawson", "2,4,7", ".007", ".77"]).unwrap();
        let (solved, unknown) = (Status::Solved as u32, Status::Unknown as u32);
        assert_eq!(column(&table, "status"), [solved, solved, unknown, solved]);
        assert_eq!(column(&table, "period"), [34, 3, 0, 12]);
        assert_eq!(column(&table, "preperiod"), [52, 8, 0, 71]);
        assert_eq!(column(&table, "searched"), [0, 0, 2_000, 0]);
    }
    let table = table(false, &["nim", "all but {2,3,4}"]).unwrap();
    assert_eq!(column(&table, "status")[0], Status::Absent as u32);
    assert_eq!(
        table.listed.iter().map(|cells| cells.join(",")).collect::<Vec<_>>(),
        [",,,,,,aperiodic,,", "0,6,,,,,arithmetic,,2"]
    );
}

#[test]
fn a_map_rules_on_every_member() {
    let family = "{a,4,7} for a=1..5 where a != 4 and period != 11".parse().unwrap();
    let source = Source::Map(Grid::new(family, None, None, &[]).unwrap().into());
    let claim = Some("a > 1 implies preperiod = 0");
    let job = job(source, Goal::Table { quick: false }, claim, Budget::default());
    let table = work(&job, Block::Cells(vec![0, 1, 2, 3, 4])).unwrap().table;
    assert_eq!(column(&table, "status"), [1, 1, 1, 2, 2]);
    assert_eq!(column(&table, "ruling"), [2, 1, 3, 0, 0]);
}

#[test]
fn which_sum_a_period_is() {
    let rows = [
        ("2,5,6", "equals middle + largest move"),
        ("1,2,6", "equals smallest + largest move"),
        ("1,4,6", "equals smallest + middle move"),
        ("1,4,5,6", "equals the sum of two middle moves"),
        ("6,8,9,16", "divides smallest + middle move"),
        ("1,4,5,15", "divides smallest + largest move"),
        ("1,4,5,11", "divides middle + largest move"),
        ("2,8,13,16", "divides the sum of two middle moves"),
        ("2,4,7", "divides several sums of two moves"),
        ("2,5,7", "divides no sum of two moves"),
        ("3", "divides no sum of two moves"),
    ];
    let source = Source::List { carried: Vec::new() };
    let job = job(source, Goal::Table { quick: false }, None, Budget::default());
    let table = work(&job, games(&rows.map(|(game, _)| game))).unwrap().table;
    let sum = Measure::of_solution().find(|measure| measure.name() == "sum").unwrap();
    let classes = &serde_json::to_value(sum.declaration()).unwrap()["colorings"][0]["classes"];
    for ((game, expected), class) in rows.into_iter().zip(column(&table, "sum")) {
        assert_eq!(classes[class as usize][0], expected, "{game}");
    }
}

#[test]
fn a_map_is_symmetric_only_where_each_cell_holds_its_mirror_images_set() {
    for (family, is_symmetric) in [
        ("{a,b,9} for a=1..8, b=1..8", true),
        ("{a,b,c} for c=3..9, a=1..c-1, b=1..c-1", true),
        ("{a+1,1+b,a+b,a*b..40} for a=1..6, b=1..6", true),
        ("{a,b,a-b} for a=1..8, b=1..8", false),
        ("{a,2b} for a=1..8, b=1..8", false),
        ("{a..b} for a=1..8, b=1..8", false),
        ("{a,b} for a=1..8, b=2..9", false),
        ("{a,b} for a=1..8, b=a..8", false),
        ("{a,b} for c=1..8, a=1..c, b=1..9-c", false),
        ("{a,b} for a=1..8, b=1..8 where a < 3", false),
    ] {
        let grid = Grid::new(family.parse().unwrap(), None, None, &[]).unwrap();
        assert_eq!(grid.layout().is_symmetric, is_symmetric, "{family}");
    }
}
