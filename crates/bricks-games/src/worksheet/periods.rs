//! The exercises that rest on a period: find it, and use it on a large heap.

use bricks_kernel::Fuel;
use bricks_syntax::text::listed;
use bricks_syntax::{Error, Heap, Result, grouped};

use super::exercise::{
    BUDGET, Exercise, MOST_HEAPS, Setting, SheetAnswer, SheetQuestion, SheetRepeat, read_heap,
    rules_of,
};
use crate::game::{Explorer, Game};

/// A student must divide the heap by the period.
const MOST_DIGITS: usize = 40;

/// The nimbers of a set, whose period a table proves.
struct Sequence {
    repeat: SheetRepeat,
    moves: Vec<usize>,
    /// Up to the end of the first period.
    nimbers: Vec<u32>,
}

impl Sequence {
    fn new(game: &Game) -> Result<Self> {
        let mut explorer = Explorer::new(game.clone());
        let Some(&window) = explorer.moves().last().filter(|_| !game.is_misere()) else {
            let message =
                "This exercise needs a finite set of moves in normal play, such as 2, 4, 7.";
            return Err(Error::invalid(message));
        };
        explorer.set_max_heaps(BUDGET);
        let cycle = Fuel::finish(|fuel| explorer.behaviour(fuel)).cycle();
        let fits = |end: u128| end + u128::from(window) <= MOST_HEAPS as u128;
        let cycle = cycle.map(|cycle| cycle.map(|heaps| u128::from(heaps.saturated())));
        let Some(cycle) = cycle.filter(|cycle| fits(cycle.preperiod + cycle.period)) else {
            return Err(Error::limit(format!(
                "It takes more than {MOST_HEAPS} heaps to prove this game's period, which is too many to do by hand."
            )));
        };
        let [preperiod, period] = [cycle.preperiod as usize, cycle.period as usize];
        let mut nimbers = Vec::new();
        Fuel::finish(|fuel| explorer.nimbers(0, preperiod + period, &mut nimbers, fuel))?;
        let moves = explorer.moves().iter().map(|&take| take as usize).collect();
        Ok(Self {
            repeat: SheetRepeat { preperiod, period, window: window as usize },
            moves,
            nimbers,
        })
    }

    /// The heap of the first period that stands for this one.
    fn reduce(&self, heap: &Heap) -> usize {
        let SheetRepeat { preperiod, period, .. } = self.repeat;
        match heap.small().filter(|&heap| heap < preperiod as u64) {
            Some(early) => early as usize,
            None => preperiod + usize::try_from((&heap.0 - preperiod) % period).unwrap_or_default(),
        }
    }

    fn nimber(&self, heap: usize) -> u32 {
        self.nimbers[self.reduce(&(heap as u64).into())]
    }

    /// Two heaps `apart` with different nimbers, the first of them from `first` on.
    fn mismatch(&self, first: usize, apart: usize) -> Option<String> {
        let differs = |&heap: &usize| self.nimber(heap) != self.nimber(heap + apart);
        let heap = (first..first + self.repeat.period).find(differs)?;
        let (later, [a, b]) = (heap + apart, [heap, heap + apart].map(|heap| self.nimber(heap)));
        Some(format!("heap {heap} has nimber {a}, but heap {later} has {b}"))
    }

    fn add_to(
        &self,
        exercise: &mut Exercise,
        game: &Game,
        worked: usize,
        setting: Setting,
    ) -> Result<usize> {
        let SheetRepeat { preperiod, period, window } = self.repeat;
        let proof = preperiod + period + window;
        let count = if proof <= setting.heaps { setting.heaps } else { proof.next_multiple_of(10) };
        exercise.repeat = Some(self.repeat);
        exercise.add_table(game, count, &[worked], setting).map(|()| count)
    }
}

fn number(label: &str, right: usize, most: usize, why: impl Fn(usize) -> String) -> SheetQuestion {
    let answer = |guess| SheetAnswer {
        label: String::new(),
        is_right: guess == right,
        why: if guess == right { String::new() } else { why(guess) },
    };
    SheetQuestion {
        label: label.to_owned(),
        asks: "number",
        answers: (0..=most).map(answer).collect(),
    }
}

pub(super) fn ask_for_period(exercise: &mut Exercise, text: &str, setting: Setting) -> Result<()> {
    let (game, None) = read_heap(text)? else {
        return Err(Error::invalid("This exercise needs only the moves, with no heap."));
    };
    let sequence = Sequence::new(&game)?;
    let SheetRepeat { preperiod, period, window } = sequence.repeat;
    let count = sequence.add_to(exercise, &game, preperiod + period + window - 1, setting)?;
    exercise.text = game.to_string();
    exercise.statement = format!(
        "{} Find the period of the nimbers and their preperiod, the heap from which they repeat. Say why they must go on repeating for ever.",
        rules_of(&game)
    );
    exercise.answer = format!("The period is {period} and the preperiod is {preperiod}.");
    let too_soon = preperiod.checked_sub(1).and_then(|heap| sequence.mismatch(heap, period));
    exercise.working.extend(
        too_soon.iter().map(|pair| format!("The repeating starts no sooner, because {pair}.")),
    );
    exercise.working.push(format!(
        "No shorter block repeats, or the window at heap {preperiod} would have come again sooner."
    ));
    if !setting.is_for_student {
        return Ok(());
    }
    let about_period = |guess| match sequence.mismatch(preperiod, guess) {
        _ if guess == 0 => "A period is at least 1.".to_owned(),
        _ if guess == count => {
            "The period is shorter than that: the block comes again within the table.".to_owned()
        }
        Some(pair) => format!("However far you go, some heaps {guess} apart differ: {pair}."),
        None => format!("The nimbers do repeat every {guess}, but a shorter block repeats too."),
    };
    let about_preperiod = |guess| match &too_soon {
        Some(pair) if guess < preperiod => format!("They start to repeat later: {pair}."),
        _ => "They do repeat from there, but they start sooner.".to_owned(),
    };
    let about_window = |guess| match guess < window {
        true => {
            "A move can reach further back than that, so the next nimber could differ.".to_owned()
        }
        false => {
            "That would prove it, but fewer will do: how far back does a move reach?".to_owned()
        }
    };
    exercise.questions = vec![
        number("The period is", period, count, about_period),
        number("The preperiod is", preperiod, preperiod + 1, about_preperiod),
        number(
            "How many nimbers in a row must come again, to prove it?",
            window,
            window + 1,
            about_window,
        ),
    ];
    Ok(())
}

pub(super) fn ask_about_heap(exercise: &mut Exercise, text: &str, setting: Setting) -> Result<()> {
    let (game, Some(heap)) = read_heap(text)? else {
        return Err(Error::invalid("Give the heap too, as in {2,4,7}(1000)."));
    };
    if heap.to_string().len() > MOST_DIGITS {
        return Err(Error::limit(format!(
            "A heap to do by hand has at most {MOST_DIGITS} digits."
        )));
    }
    let sequence = Sequence::new(&game)?;
    let SheetRepeat { preperiod, period, .. } = sequence.repeat;
    let named = |heap: &Heap| heap.small().map_or_else(|| heap.to_string(), grouped);
    let like = |heap: &Heap, place: usize| match heap.0 == place.into() {
        true => String::new(),
        false => format!(", like heap {place},"),
    };
    let (place, name) = (sequence.reduce(&heap), named(&heap));
    sequence.add_to(exercise, &game, place, setting)?;
    let nimber = sequence.nimbers[place];
    exercise.text = format!("{game}({heap})");
    exercise.statement = format!(
        "{} Who wins a heap of {name}, the first player or the second? If it is the first, give a winning move.",
        rules_of(&game)
    );
    if heap.0 > place.into() {
        let beyond =
            if preperiod == 0 { name.clone() } else { format!("({name} − {preperiod})") };
        exercise.working.push(format!(
            "{beyond} mod {period} = {}, so heap {name} has the nimber of heap {place}, which is {nimber}.",
            place - preperiod
        ));
    }
    let (mut answers, mut wins) = (Vec::new(), Vec::new());
    for &take in sequence.moves.iter().filter(|&&take| heap.0 >= take.into()) {
        let left = Heap(&heap.0 - take);
        let place = sequence.reduce(&left);
        let (left, like) = (named(&left), like(&left, place));
        let nimber = sequence.nimbers[place];
        let fate = if nimber == 0 { "loses" } else { "can win" };
        let why = format!(
            "Taking {take} leaves {left}, which{like} has nimber {nimber}: the other player {fate}."
        );
        if nimber == 0 {
            wins.push(take as u64);
            exercise.working.push(why.clone());
        }
        let label = format!("the first, by taking {take}");
        answers.push(SheetAnswer { label, is_right: nimber == 0, why });
    }
    let fate =
        if nimber == 0 { "so every move loses" } else { "which is not 0, so some move wins" };
    let why = format!("The heap{} has nimber {nimber}, {fate}.", like(&heap, place));
    answers.push(SheetAnswer { label: "the second".to_owned(), is_right: nimber == 0, why });
    exercise.questions =
        vec![SheetQuestion { label: "Which player wins?".to_owned(), asks: "one", answers }];
    exercise.answer = match nimber {
        0 => "The second player wins.".to_owned(),
        _ => format!("The first player wins, by taking {}.", listed(&wins)),
    };
    Ok(())
}
