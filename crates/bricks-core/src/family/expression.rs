//! Expressions over a family's variables, evaluated exactly.

use num_integer::Integer;

use super::quick::GAVE_UP;

/// The place of a variable or a [`Figure`] in a [`Scope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u8);

const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Slot {
    pub const COUNT: usize = 64;
    /// No expression reads this one.
    pub const UNUSED: Self = Self(63);
    /// Each move in turn, where no letter names it, as in `gcd(moves)`.
    pub const MOVE: Self = Self(62);

    pub fn of_letter(word: &str) -> Option<Self> {
        LETTERS
            .iter()
            .position(|&letter| [letter] == word.as_bytes())
            .map(|index| Self(index as u8))
    }

    #[inline]
    pub fn place(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.0)].into()
    }
}

/// A number that describes the set in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Min,
    Max,
    Size,
    /// The largest difference between neighbouring moves.
    Gap,
    Period,
    Preperiod,
    OutcomePeriod,
    OutcomePreperiod,
    MaxNimber,
}

impl Figure {
    /// Those that a claim may use.
    pub const ALL: [Self; 9] = [
        Self::Period,
        Self::Preperiod,
        Self::OutcomePeriod,
        Self::OutcomePreperiod,
        Self::MaxNimber,
        Self::Min,
        Self::Max,
        Self::Size,
        Self::Gap,
    ];
    /// Those that a family's `where` may use.
    pub const OF_SET: [Self; 3] = [Self::Min, Self::Max, Self::Size];
    /// Those that are known only once the set is solved. All but the first two cost extra work.
    pub const OF_SOLUTION: &[Self] = Self::ALL.split_at(5).0;

    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Size => "size",
            Self::Gap => "gap",
            Self::Period => "period",
            Self::Preperiod => "preperiod",
            Self::OutcomePeriod => "outcome_period",
            Self::OutcomePreperiod => "outcome_preperiod",
            Self::MaxNimber => "max_nimber",
        }
    }

    pub fn slot(self) -> Slot {
        Slot(LETTERS.len() as u8 + self as u8)
    }
}

/// The value of every variable and figure.
#[derive(Clone, Debug)]
pub(crate) struct Scope([i64; Slot::COUNT]);

impl Default for Scope {
    fn default() -> Self {
        Self([0; Slot::COUNT])
    }
}

impl std::ops::Index<Slot> for Scope {
    type Output = i64;

    #[inline]
    fn index(&self, slot: Slot) -> &i64 {
        &self.0[slot.place()]
    }
}

impl std::ops::IndexMut<Slot> for Scope {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut i64 {
        &mut self.0[slot.place()]
    }
}

impl Scope {
    #[inline]
    pub fn describe_set(&mut self, least: u32, largest: u32, size: usize) {
        self[Figure::Min.slot()] = least.into();
        self[Figure::Max.slot()] = largest.into();
        self[Figure::Size.slot()] = size as i64;
    }
}

/// A condition is 1 when it holds and 0 when it does not.
#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Number(i64),
    Read(Slot),
    Binary(Operator, Box<[Expression; 2]>),
    Call(Function, Vec<Expression>),
    /// A condition, the value where it holds, and the value elsewhere.
    If(Box<[Expression; 3]>),
    /// A function of the values that an expression takes with each move in the slot.
    OverMoves(Function, Slot, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Power,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Divides,
    And,
    Or,
    Implies,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Function {
    Gcd,
    Lcm,
    Min,
    Max,
    Sum,
    All,
    Any,
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Overflow,
    DivisionByZero,
    NotWhole,
}

impl Fault {
    pub fn description(self) -> &'static str {
        match self {
            Self::Overflow => "Overflow past 2^63",
            Self::DivisionByZero => "Division by zero",
            Self::NotWhole => "A fraction where a whole number is needed",
        }
    }
}

pub(crate) type Checked<T> = Result<T, Fault>;

/// A fraction in lowest terms with a positive denominator, so that `a <= c/2` means what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fraction {
    numerator: i64,
    denominator: i64,
}

/// Keeps out `i64::MIN`, which has no negative.
#[inline]
fn fits(value: Option<i64>) -> Checked<i64> {
    value.filter(|&value| value != i64::MIN).ok_or(Fault::Overflow)
}

impl From<i64> for Fraction {
    #[inline]
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

impl Fraction {
    #[inline(never)]
    fn new(numerator: i64, denominator: i64) -> Checked<Self> {
        match denominator {
            0 => Err(Fault::DivisionByZero),
            1 => Ok(numerator.into()),
            _ => {
                let common = numerator.gcd(&denominator) * denominator.signum();
                Ok(Self { numerator: numerator / common, denominator: denominator / common })
            }
        }
    }

    #[inline]
    pub fn whole(self) -> Checked<i64> {
        if self.denominator == 1 { Ok(self.numerator) } else { Err(Fault::NotWhole) }
    }

    pub fn denominator(self) -> i64 {
        self.denominator
    }

    #[inline]
    pub fn floor(self) -> i64 {
        self.whole().unwrap_or_else(|_| self.numerator.div_euclid(self.denominator))
    }

    #[inline]
    pub fn ceiling(self) -> i64 {
        self.floor() + i64::from(self.denominator != 1)
    }

    /// Both numerators over a common denominator, which comes last.
    #[inline(never)]
    fn align(self, other: Self) -> Checked<(i64, i64, i64)> {
        if self.denominator == other.denominator {
            return Ok((self.numerator, other.numerator, self.denominator));
        }
        let times = |a: i64, b| fits(a.checked_mul(b));
        Ok((
            times(self.numerator, other.denominator)?,
            times(other.numerator, self.denominator)?,
            times(self.denominator, other.denominator)?,
        ))
    }

    fn power(self, exponent: i64) -> Checked<Self> {
        // Past 64 only 0, 1 and -1 survive, and for them only the parity matters.
        let times = exponent.unsigned_abs().min(64 + exponent.unsigned_abs() % 2) as u32;
        let (top, bottom) =
            (fits(self.numerator.checked_pow(times))?, fits(self.denominator.checked_pow(times))?);
        if exponent < 0 { Self::new(bottom, top) } else { Self::new(top, bottom) }
    }
}

impl Operator {
    #[inline(never)]
    pub fn apply(self, left: Fraction, right: Fraction) -> Checked<Fraction> {
        let truth = |holds: bool| Ok(i64::from(holds).into());
        let aligned = || left.align(right);
        match self {
            Self::Add => {
                aligned().and_then(|(a, b, below)| Fraction::new(fits(a.checked_add(b))?, below))
            }
            Self::Subtract => {
                aligned().and_then(|(a, b, below)| Fraction::new(fits(a.checked_sub(b))?, below))
            }
            Self::Multiply => Fraction::new(
                fits(left.numerator.checked_mul(right.numerator))?,
                fits(left.denominator.checked_mul(right.denominator))?,
            ),
            Self::Divide => aligned().and_then(|(a, b, _)| Fraction::new(a, b)),
            Self::Quotient => Ok(Self::Divide.apply(left, right)?.floor().into()),
            Self::Remainder => match aligned()? {
                (_, 0, _) => Err(Fault::DivisionByZero),
                (a, b, below) => Fraction::new(a.rem_euclid(b), below),
            },
            Self::Power => left.power(right.whole()?),
            Self::Equal => truth(left == right),
            Self::Unequal => truth(left != right),
            Self::Less => aligned().and_then(|(a, b, _)| truth(a < b)),
            Self::AtMost => aligned().and_then(|(a, b, _)| truth(a <= b)),
            Self::Greater => aligned().and_then(|(a, b, _)| truth(a > b)),
            Self::AtLeast => aligned().and_then(|(a, b, _)| truth(a >= b)),
            Self::Divides => {
                aligned().and_then(|(a, b, _)| truth(b.checked_rem(a).unwrap_or(b) == 0))
            }
            // The left side did not settle it.
            Self::And | Self::Or | Self::Implies => Ok(right),
        }
    }
}

impl Function {
    #[inline(never)]
    pub fn apply(self, left: Fraction, right: Fraction) -> Checked<Fraction> {
        Ok(match self {
            Self::Gcd => left.whole()?.gcd(&right.whole()?).into(),
            Self::Lcm => {
                let (a, b) = (left.whole()?, right.whole()?);
                fits((a / a.gcd(&b).max(1)).checked_mul(b))?.abs().into()
            }
            Self::Min => left.align(right).map(|(a, b, _)| if a <= b { left } else { right })?,
            Self::Max => left.align(right).map(|(a, b, _)| if a >= b { left } else { right })?,
            Self::Sum => Operator::Add.apply(left, right)?,
            // The left side did not settle it.
            Self::All | Self::Any => right,
        })
    }

    /// Whether no further argument can change this result.
    #[inline]
    pub(super) fn is_settled_by(self, result: i64) -> bool {
        matches!((self, result), (Self::All, 0) | (Self::Any, 1))
    }

    fn of(
        self,
        count: usize,
        argument: &mut dyn FnMut(usize) -> Checked<Fraction>,
    ) -> Checked<Fraction> {
        let mut result = argument(0)?;
        for index in 1..count {
            if self.is_settled_by(result.numerator) {
                break;
            }
            result = self.apply(result, argument(index)?)?;
        }
        Ok(result)
    }
}

impl Expression {
    /// The value of an expression that does not go over the moves.
    #[inline]
    pub fn value(&self, scope: &Scope) -> Checked<Fraction> {
        match self {
            Self::Number(number) => Ok((*number).into()),
            Self::Read(slot) => Ok(scope[*slot].into()),
            _ => self.compound_value(scope),
        }
    }

    #[inline(never)]
    fn compound_value(&self, scope: &Scope) -> Checked<Fraction> {
        match self.quick_value(scope, &[]) {
            GAVE_UP => self.exact_value(scope, &[]),
            whole => Ok(whole.into()),
        }
    }

    #[inline(never)]
    pub fn holds(&self, scope: &Scope, moves: &[u32]) -> Checked<bool> {
        match self.quick_value(scope, moves) {
            GAVE_UP => self.exact_value(scope, moves).map(|value| value.numerator != 0),
            truth => Ok(truth != 0),
        }
    }

    #[inline(never)]
    pub(super) fn exact_value(&self, scope: &Scope, moves: &[u32]) -> Checked<Fraction> {
        match self {
            Self::Number(number) => Ok((*number).into()),
            Self::Read(slot) => Ok(scope[*slot].into()),
            Self::Binary(operator, sides) => {
                let left = sides[0].exact_value(scope, moves)?;
                match (operator, left.numerator) {
                    (Operator::And, 0) | (Operator::Or, 1) => Ok(left),
                    (Operator::Implies, 0) => Ok(1.into()),
                    _ => operator.apply(left, sides[1].exact_value(scope, moves)?),
                }
            }
            Self::Call(function, arguments) => function
                .of(arguments.len(), &mut |index| arguments[index].exact_value(scope, moves)),
            Self::If(parts) => {
                let holds = parts[0].exact_value(scope, moves)?.numerator != 0;
                parts[if holds { 1 } else { 2 }].exact_value(scope, moves)
            }
            Self::OverMoves(function, slot, body) => {
                let mut scope = scope.clone();
                function.of(moves.len(), &mut |index| {
                    scope[*slot] = moves[index].into();
                    body.exact_value(&scope, moves)
                })
            }
        }
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Read(_) => &[],
            Self::Binary(_, sides) => &sides[..],
            Self::Call(_, arguments) => arguments,
            Self::If(parts) => &parts[..],
            Self::OverMoves(_, _, body) => std::slice::from_ref(body),
        }
    }

    /// Adds its steps to `steps`, where those at place `k` are taken once for each `k` moves.
    pub fn count_steps(&self, depth: usize, steps: &mut Vec<u64>) {
        if depth == steps.len() {
            steps.push(0);
        }
        steps[depth] += 1;
        let depth = depth + usize::from(matches!(self, Self::OverMoves(..)));
        self.parts().iter().for_each(|part| part.count_steps(depth, steps));
    }

    pub fn reads(&self, slot: Slot) -> bool {
        self.reads_any(&|read| read == slot)
    }

    fn reads_any(&self, wanted: &dyn Fn(Slot) -> bool) -> bool {
        match self {
            Self::Read(slot) => wanted(*slot),
            _ => self.parts().iter().any(|part| part.reads_any(wanted)),
        }
    }

    /// The value, if it is a whole number that depends on nothing.
    pub fn constant(&self) -> Option<i64> {
        if self.reads_any(&|_| true) {
            None
        } else {
            self.value(&Scope::default()).and_then(Fraction::whole).ok()
        }
    }

    /// A number that `slot` cannot exceed where this condition holds, if one is plain to see.
    pub fn ceiling_on(&self, slot: Slot) -> Option<i64> {
        let Self::Binary(operator, sides) = self else { return None };
        let [left, right] = &**sides;
        let is_slot = |side: &Self| matches!(side, Self::Read(read) if *read == slot);
        match operator {
            Operator::And => left.ceiling_on(slot).into_iter().chain(right.ceiling_on(slot)).min(),
            Operator::Or => Some(left.ceiling_on(slot)?.max(right.ceiling_on(slot)?)),
            Operator::Equal | Operator::AtMost if is_slot(left) => right.constant(),
            Operator::Equal | Operator::AtLeast if is_slot(right) => left.constant(),
            Operator::Less if is_slot(left) => Some(right.constant()? - 1),
            Operator::Greater if is_slot(right) => Some(left.constant()? - 1),
            _ => None,
        }
    }
}
