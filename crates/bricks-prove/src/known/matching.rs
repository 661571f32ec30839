//! Finds the law whose premise holds throughout a family, whatever its variables are called.

use bricks_games::laws::statements::{self, Statement};
use bricks_kernel::subtraction::Game;
use bricks_kernel::{Fuel, Periodicity};
use bricks_syntax::Set;
use bricks_syntax::sorting::SharedSort;
use num_integer::Integer;

use super::Applied;
use crate::family::AffineFamily;
use crate::linear::AffineForm;
use crate::runs::Run;

/// How far the set without its common factor is searched. It takes some hundredths of a second.
const MOST_HEAPS: u64 = 1 << 24;

impl Applied {
    /// The law that needs no computing.
    pub fn to(family: &AffineFamily) -> Option<Self> {
        let always = |bound: AffineForm| family.domain.iter().all(|part| part.implies(bound));
        let precedes = |one: &Run, other: &Run| always((other.first - one.last).numerator() - 1);
        let written = family.all_runs();
        let mut runs = written.clone();
        runs.order_by(|run| written.iter().filter(|other| precedes(other, run)).count());
        if !runs.is_sorted_by(precedes) {
            return None;
        }

        let (least, largest) = (runs[0].first, runs[runs.len() - 1].last);
        // The differences between neighbouring moves.
        let gaps = |runs: &[Run]| {
            let within = runs.iter().filter(|run| !run.is_single()).map(|run| run.step);
            let between = runs.windows(2).map(|pair| pair[1].first - pair[0].last);
            Vec::from_iter(within.map(AffineForm::number).chain(between))
        };
        let one = AffineForm::number(1);
        let is_range = |runs: &[Run]| gaps(runs).iter().all(|&gap| gap == one);
        let is_even = |gap| family.domain.iter().all(|part| part.remainder(gap, 2) == Some(0));
        let singles = if runs.iter().all(Run::is_single) { runs.len() } else { 0 };
        let applied = |statement: &'static Statement, middle: AffineForm| {
            Some(Self::new(statement, [least, middle, largest], family))
        };
        match &runs[..] {
            _ if is_range(&runs) => applied(&statements::RANGE, largest),
            _ if gaps(&runs).iter().all(|&gap| always(least - gap)) => {
                applied(&statements::GAP, largest)
            }
            _ if least == one && gaps(&runs).into_iter().all(is_even) => {
                applied(&statements::ODD_WITH_ONE, largest)
            }
            _ if singles == 2 => applied(&statements::PAIR, largest),
            [_, second, _] if singles == 3 && second.first == least * 2 => {
                applied(&statements::DOUBLE, second.first)
            }
            [.., before, last] if last.is_single() && is_range(&runs[..runs.len() - 1]) => {
                applied(&statements::RANGE_AND_ONE, before.last)
            }
            _ => None,
        }
    }

    /// The law of a common factor, where the moves are fixed multiples of one formula.
    pub fn by_common_factor(family: &AffineFamily) -> Option<Self> {
        let content = |form: AffineForm| {
            let common = form.terms.iter().fold(form.constant, |all, &term| all.gcd(&term.into()));
            u32::try_from(common).ok().filter(|_| form.over == 1 && family.runs.is_empty())
        };
        let factor = family.moves[0].divided_by(content(family.moves[0])?.into());
        let times = |&take: &AffineForm| {
            content(take).filter(|&times| take.divided_by(times.into()) == factor)
        };
        let set = Set::new(family.moves.iter().map(times).collect::<Option<_>>()?).ok()?;
        let mut game = Game::new(set.clone());
        game.set_max_heaps(MOST_HEAPS);
        let Periodicity::Periodic { nimbers, .. } = Fuel::finish(|fuel| game.periodicity(fuel))
        else {
            return None;
        };
        let letters = [1, nimbers.period, nimbers.preperiod].map(|times| factor * times as i64);
        let law = Self::new(&statements::COMMON_FACTOR, letters, family);
        Some(Self { smaller_set: set.to_string(), ..law })
    }

    /// Whether the family is the law's own, with a bare variable for each letter. No search could list all its cases.
    pub fn is_whole(&self, family: &AffineFamily) -> bool {
        let count = family.names.len();
        let [first, .., last] = self.letters;
        let is_bare = |form| (0..count).any(|index| form == AffineForm::variable(index));
        count > 1 && family.is_unrestricted && is_bare(first) && is_bare(last)
    }
}
