//! One exercise, from its notation: what is asked, the worked answer, and why other answers are wrong.

use bricks_kernel::Fuel;
use bricks_syntax::{Error, Result};
use serde::Serialize;

use super::{Kind, periods, positions};
use crate::game::{Explorer, Game, Step};
use crate::sum::Position;
use crate::sum::position::PartGame;

/// The longest table that anyone is asked to fill in.
pub(super) const MOST_HEAPS: usize = 100;
/// The budget for a game, which keeps a refusal quick.
pub(super) const BUDGET: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub kind: Kind,
    /// The length of a table, where the exercise does not need or name another.
    pub heaps: usize,
    pub is_for_student: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Exercise {
    pub kind: &'static str,
    pub title: &'static str,
    /// In the notation.
    pub text: String,
    /// Whether it replaces the dealt one, and whether it does so in every version.
    pub is_own: bool,
    pub is_in_all: bool,
    pub statement: String,
    pub tables: Vec<SheetTable>,
    /// The period of the first table, where the answer rests on it.
    pub repeat: Option<SheetRepeat>,
    /// What follows the tables in the key.
    pub working: Vec<String>,
    pub answer: String,
    /// What is asked on screen, besides the tables.
    pub questions: Vec<SheetQuestion>,
    /// The first nimbers of each of its games, by which to tell them from others.
    #[serde(skip)]
    pub(super) starts: Vec<Vec<u32>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetTable {
    pub game: String,
    pub nimbers: Vec<u32>,
    pub is_misere: bool,
    /// Those that the key spells out. A student has that of every heap.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetRepeat {
    pub preperiod: usize,
    pub period: usize,
    pub window: usize,
}

/// Its answers are numbers from 0, of which the last stands for all larger ones, or else are listed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetQuestion {
    pub label: String,
    #[cfg_attr(feature = "typescript", tsify(type = "\"number\" | \"one\" | \"all\""))]
    pub asks: &'static str,
    pub answers: Vec<SheetAnswer>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetAnswer {
    pub label: String,
    pub is_right: bool,
    pub why: String,
}

/// A game as it reads in a sentence.
pub(super) fn spaced(name: &impl ToString) -> String {
    name.to_string().replace(',', ", ").replace("misere", "misère")
}

/// The rules of a game, with its name if it is not read from them.
pub(super) fn rules_of(game: &Game) -> String {
    let normal = "Whoever cannot move loses.";
    format!("{} {}", game.rules(), if game.is_misere() { "" } else { normal }).trim_end().to_owned()
}

/// A game, with the heap if one is given.
pub(super) fn read_heap(text: &str) -> Result<(Game, Option<bricks_syntax::Heap>)> {
    let Ok(position) = text.parse::<Position>() else { return Ok((text.parse()?, None)) };
    match (&position.games[..], &position.parts[..]) {
        ([PartGame::Heap(game)], [part]) => {
            let game =
                if position.is_misere { game.misere() } else { None }.unwrap_or(game.clone());
            Ok((game, Some(bricks_syntax::Heap(part.sizes[0].clone()))))
        }
        // A set may be written as take(1,2), which only looks like a sum.
        _ => text.parse().map(|game| (game, None)).map_err(|_| {
            Error::invalid("This exercise is about one heap of one game, as in {2,5,7}(20).")
        }),
    }
}

impl Exercise {
    pub(super) fn new(text: &str, setting: Setting) -> Result<Self> {
        let mut exercise =
            Self { kind: setting.kind.name(), title: setting.kind.title(), ..Self::default() };
        match setting.kind {
            Kind::Table | Kind::Octal => exercise.ask_for_table(text, setting),
            Kind::Period => periods::ask_for_period(&mut exercise, text, setting),
            Kind::Heap => periods::ask_about_heap(&mut exercise, text, setting),
            Kind::Sum | Kind::Misere => positions::ask_for_moves(&mut exercise, text, setting),
        }?;
        exercise.questions.retain(|_| setting.is_for_student);
        Ok(exercise)
    }

    /// Adds the table of the first `count` heaps, with the steps of those that are `worked`.
    pub(super) fn add_table(
        &mut self,
        game: &Game,
        count: usize,
        worked: &[usize],
        setting: Setting,
    ) -> Result<()> {
        let (mut explorer, mut nimbers) = (Explorer::new(game.clone()), Vec::new());
        explorer.set_max_heaps(BUDGET);
        Fuel::finish(|fuel| explorer.nimbers(0, count, &mut nimbers, fuel))?;
        let heaps = (0..count).filter(|heap| setting.is_for_student || worked.contains(heap));
        let steps = heaps.map(|heap| Fuel::finish(|fuel| explorer.step(heap as u64, fuel)));
        let steps = steps.collect::<Result<_>>()?;
        self.tables.push(SheetTable {
            game: spaced(game),
            nimbers,
            is_misere: game.is_misere(),
            steps,
        });
        let (mut normal, mut start) = (Explorer::new(game.normal().clone()), Vec::new());
        normal.set_max_heaps(BUDGET);
        Fuel::finish(|fuel| normal.nimbers(0, MOST_HEAPS, &mut start, fuel))?;
        self.starts.push(start);
        Ok(())
    }

    fn ask_for_table(&mut self, text: &str, setting: Setting) -> Result<()> {
        let (game, last) = read_heap(text)?;
        let last = last.map_or(Some(setting.heaps as u64 - 1), |last| last.small());
        let Some(last) = last.filter(|&last| last < MOST_HEAPS as u64) else {
            let most = MOST_HEAPS - 1;
            return Err(Error::limit(format!("A table to fill in by hand ends by heap {most}.")));
        };
        let count = last as usize + 1;
        self.add_table(&game, count, &Vec::from_iter(0..count), setting)?;
        let noun = if game.is_misere() { "misère value" } else { "nimber" };
        let task = format!("the {noun} of each heap from 0 to {last}.");
        let nimbers: Vec<_> = self.tables[0].nimbers.iter().map(u32::to_string).collect();
        self.text = format!("{game}({last})");
        self.statement = format!("{} Fill in {task}", rules_of(&game));
        self.answer = format!("The {noun}s are {}.", nimbers.join(", "));
        if setting.kind == Kind::Octal {
            let code = game.code().filter(|code| code.digits().len() <= 10).ok_or_else(|| {
                Error::invalid("This exercise needs an octal code of up to 9 digits after its point, such as .137, or .137(12) to give the last heap.")
            })?;
            self.statement = format!(
                "Say in words which moves the octal code {code} allows. Then fill in {task} Whoever cannot move loses."
            );
            self.answer = format!("{} {}", game.rules(), self.answer);
            let digits = code.digits().iter().enumerate().filter(|(_, digit)| **digit > 0);
            self.questions = digits.map(|(take, &digit)| about_digit(take, digit)).collect();
            self.working =
                self.questions.iter().map(|asked| asked.answers[0].why.clone()).collect();
        }
        Ok(())
    }
}

fn about_digit(take: usize, digit: u8) -> SheetQuestion {
    const LEAVES: [(u8, &str); 3] = [(1, "nothing"), (2, "one heap"), (4, "two heaps")];
    let allowed: Vec<_> = LEAVES.iter().filter(|(bit, _)| digit & bit != 0).collect();
    let bits: Vec<_> = allowed.iter().map(|(bit, _)| bit.to_string()).collect();
    let leaves: Vec<_> = allowed.iter().map(|(_, leaves)| (*leaves).to_owned()).collect();
    let sum = if bits.len() > 1 { format!(" = {}", bits.join(" + ")) } else { String::new() };
    let why = format!(
        "The digit in place {take} is {digit}{sum}, so taking {take} may leave {}.",
        bricks_syntax::text::either(&leaves)
    );
    let answer = |(bit, leaves): (u8, &str)| SheetAnswer {
        label: leaves.to_owned(),
        is_right: digit & bit != 0,
        why: why.clone(),
    };
    SheetQuestion {
        label: format!("What may taking {take} leave?"),
        asks: "all",
        answers: LEAVES.map(answer).into(),
    }
}
