//! The laws and questions about subtraction games that Bricks knows. No verdict is stored: the lab checks each claim.

use super::{Law, Standing};

const BY_NASH: &str = "Nash and Sheenko, 2025";
const BY_WARD: &str = "Ward, arXiv:1606.04029";
const BY_ZHANG: &str = "Zhang, Theoretical Computer Science 985, 2024";
const BY_MANABE: &str = "Manabe, arXiv:2609.05358, by second-hand accounts";

/// In the order of the lab's gallery.
pub static LAWS: &[&Law] = &[
    &ODD,
    &ODD_WITH_ONE,
    &PAIR,
    &RANGE,
    &ROUNDED,
    &NARROW,
    &GAP,
    &WARD_SUM,
    &WARD,
    &ZHANG_DOUBLE,
    &ZHANG_RANGE,
    &MANABE,
    &MANABE_CONVERSE,
    &PAIRING,
    &CUBIC,
    &SCALING,
    &WINDOWS,
    &SPEED,
    &IMMEDIATE,
];

static ODD: Law = Law {
    key: "odd",
    name: "Only odd moves",
    standing: Standing::False,
    claim: "all(x mod 2 = 1 for x in moves) implies period = 2",
    family: "{a,b} for b=2..31, a=1..b-1",
    text: "“If every move is odd, the period is 2.” An odd move swaps even heaps and odd, so it looks as if the nimbers must alternate. But with moves 3 and 5, nobody can move from a heap of 1.",
    source: BY_NASH,
    next: Some(["Repair it", "oddWithOne"]),
    ..Law::BLANK
};

pub static ODD_WITH_ONE: Law = Law {
    key: "oddWithOne",
    name: "Only odd moves, and 1",
    standing: Standing::Theorem,
    claim: "min = 1 and all(x mod 2 = 1 for x in moves) implies period = 2",
    family: "{a,b} for b=2..31, a=1..b-1",
    text: "With the move 1, every heap but 0 has a move. Each move from an odd heap reaches an even one and the other way round, so the nimbers are 0, 1, 0, 1, …",
    source: "After Nash and Sheenko, 2025",
    theorem: Some("{1,3,...,2n+1}"),
    ..Law::BLANK
};

pub static PAIR: Law = Law {
    key: "pair",
    name: "Two moves",
    standing: Standing::Theorem,
    claim: "period = if b mod 2a = a then 2a else a+b",
    family: "{a,b} for b=2..100, a=1..b-1",
    text: "Two moves a < b give period a + b, or 2a when b is an odd multiple of a.",
    source: BY_NASH,
    theorem: Some("{a,b}"),
    ..Law::BLANK
};

pub static RANGE: Law = Law {
    key: "range",
    name: "A range of moves",
    standing: Standing::Theorem,
    claim: "period = a+b",
    family: "{a..b} for a=1..40, b=a..40",
    text: "Every move from a to b gives period a + b. Neighbouring moves differ by 1, so this is a case of the gap theorem.",
    source: BY_NASH,
    theorem: Some("{a..b}"),
    ..Law::BLANK
};

static ROUNDED: Law = Law {
    key: "rounded",
    name: "Moves within half, rounded up",
    standing: Standing::False,
    claim: "max-min <= (max+1) div 2 implies period = 2max - (max-min)",
    family: "sets with max 1..10",
    text: "“If the moves differ by at most half the largest, rounded up, the period is the least move plus the largest.” Rounding up lets in an exception.",
    source: "After Nash and Sheenko, 2025",
    next: Some(["Do not round", "narrow"]),
    ..Law::BLANK
};

static NARROW: Law = Law {
    key: "narrow",
    name: "Moves within half",
    standing: Standing::Theorem,
    claim: "max-min <= max/2 implies period = 2max - (max-min)",
    family: "{x,y,l} for l=3..60, y=2..l-1, x=1..y-1",
    text: "If the moves differ by at most half the largest, the period is the least move plus the largest. This was posed as the “2l − a conjecture”. But then no two moves differ by more than the least, and the gap theorem settles it.",
    source: BY_NASH,
    next: Some(["See the gap theorem", "gap"]),
    ..Law::BLANK
};

pub static GAP: Law = Law {
    key: "gap",
    name: "The gap theorem",
    standing: Standing::Theorem,
    claim: "gap <= min implies period = min+max and preperiod = 0",
    family: "{a,b,c} for c=3..60, b=2..c-1, a=1..b-1",
    text: "If no two neighbouring moves differ by more than the least move, the nimbers repeat from heap 0 with period min + max. The check does not trust the theorem: it works out the nimbers.",
    source: "By induction, after Nash and Sheenko, 2025",
    theorem: Some("{2,4,...,2n}"),
    ..Law::BLANK
};

pub static WARD_SUM: Law = Law {
    key: "wardSum",
    name: "Two moves and their sum",
    standing: Standing::Conjecture,
    claim: "period = if (b-a) mod 2a < a then 2b+a - (b-a) mod 2a else a(2b-a + (b-a) mod 2a) / gcd(a, 2a - (b-a) mod 2a)",
    family: "{a,b,a+b} for b=2..80, a=1..b-1",
    text: "For moves a < b and a + b, let j = (b − a) mod 2a. The period is 2b + a − j when j < a, and otherwise a(2b − a + j) / gcd(a, 2a − j). Ward states this as a conjecture. Larsson and Manabe (arXiv:2603.10414) have since worked out the nimbers in the quadratic case.",
    source: BY_WARD,
    theorem: Some("{a,b,a+b}"),
    ..Law::BLANK
};

static WARD: Law = Law {
    key: "ward",
    name: "Ward’s conjecture",
    standing: Standing::Conjecture,
    claim: "c != a+b implies period = gcd(if period divides a+b then a+b else 0, if period divides a+c then a+c else 0, if period divides b+c then b+c else 0)",
    family: "{a,b,c} for c=3..80, b=2..c-1, a=1..b-1",
    text: "For moves a < b < c with c ≠ a + b, the period divides one of a + b, a + c and b + c, and is the gcd of those that it divides. Ward checked it up to c = 4,096.",
    source: BY_WARD,
    ..Law::BLANK
};

pub static ZHANG_DOUBLE: Law = Law {
    key: "zhangDouble",
    name: "A move and its double",
    standing: Standing::Theorem,
    claim: "preperiod = (if c mod 3a in 1..a-1 then c+a - c mod 3a else 0) and period = (if c mod 3a = a/2 then 3a/2 else if a/2 < c mod 3a <= 2a then 3a else a+c)",
    family: "{a,2a,c} for c=3..150, a=1..(c-1) div 2",
    text: "For moves a, 2a and a larger c, let r = c mod 3a. The preperiod is c + a − r when 0 < r < a, and otherwise 0. The period is 3a/2 when r = a/2, is 3a when a/2 < r ≤ 2a, and otherwise a + c.",
    source: BY_ZHANG,
    theorem: Some("{a,2a,c}"),
    ..Law::BLANK
};

pub static ZHANG_RANGE: Law = Law {
    key: "zhangRange",
    name: "A range and one more move",
    standing: Standing::Theorem,
    claim: "preperiod = 0 and period = if a <= c mod (a+b) <= b then a+b else if 0 < c mod (a+b) < a then b+c else a+c",
    family: "{a..b,c} for c=3..40, b=2..c-1, a=1..b-1",
    text: "For every move from a to b and a larger c, let r = c mod (a + b). The nimbers repeat from the start, with period a + b when a ≤ r ≤ b, b + c when 0 < r < a, and otherwise a + c.",
    source: BY_ZHANG,
    theorem: Some("{a..b,c}"),
    ..Law::BLANK
};

// Three conditions on the P-positions of {a,b} offer the periods a+b, a+c and b+c.
static MANABE: Law = Law {
    key: "manabe",
    name: "Manabe’s test",
    standing: Standing::Theorem,
    claim: "if all(g(n, {a,b}) + g(n+c, {a,b}) > 0 for n in 0..a+b-1) then preperiod = 0 and period = a+b else if all(g(n, {a,b}) + g(n+a+c-b, {a,b}) > 0 for n in 0..b-a-1) then preperiod = 0 and period = a+c else (all(g(n, {a,b}) = 0 or g(n+c, {a,b}) > 0 for n in b-a..b-1) and all(g(n, {a,b}) * g(n+c, {a,b}) = 0 or (n+c) mod (a+b) not in b-a..b-1 for n in a..b-1) implies preperiod = 0 and period = b+c)",
    family: "{a,b,c} for c=4..36, b=3..c-1, a=2..b-1 where gcd(a,b,c) = 1 and c != a+b",
    text: "Take three moves with a ≥ 2, no common factor and c ≠ a + b. Three conditions ask only where c carries the P-positions of {a, b}. If one holds, the nimbers repeat from the start, and the first that holds gives the period: a + b, a + c or b + c.",
    source: BY_MANABE,
    next: Some(["And the other way?", "manabeConverse"]),
    ..Law::BLANK
};

static MANABE_CONVERSE: Law = Law {
    key: "manabeConverse",
    name: "Manabe’s conjecture",
    standing: Standing::Conjecture,
    claim: "preperiod = 0 implies all(g(n, {a,b}) + g(n+c, {a,b}) > 0 for n in 0..a+b-1) or all(g(n, {a,b}) + g(n+a+c-b, {a,b}) > 0 for n in 0..b-a-1) or all(g(n, {a,b}) = 0 or g(n+c, {a,b}) > 0 for n in b-a..b-1) and all(g(n, {a,b}) * g(n+c, {a,b}) = 0 or (n+c) mod (a+b) not in b-a..b-1 for n in a..b-1)",
    family: "{a,b,c} for c=4..36, b=3..c-1, a=2..b-1 where gcd(a,b,c) = 1 and c != a+b",
    text: "If none of Manabe’s three conditions holds, there is a preperiod. That would tell every such triple that repeats from the start, without computing its nimbers.",
    source: BY_MANABE,
    ..Law::BLANK
};

static PAIRING: Law = Law {
    key: "pairing",
    name: "Ferguson’s pairing",
    standing: Standing::Theorem,
    claim: "all(if g(n) = 0 then g(n+min) = 1 else g(n+min) != 1 for n in 0..preperiod+period)",
    family: "sets with max 1..10",
    text: "A heap has nimber 1 exactly when the least move takes it to nimber 0. The fast solvers rely on this, so g(n) in a claim comes from the mex rule alone.",
    source: "Ferguson, 1974",
    ..Law::BLANK
};

static CUBIC: Law = Law {
    key: "cubic",
    name: "A cubic period",
    standing: Standing::Theorem,
    claim: "period = 56s^3+52s^2+9s+1",
    family: "{s,4s,12s+1,16s+1} for s=1..30",
    text: "Four moves can give a period that grows as the cube of the largest. Althöfer and Bültermann observed the formula, and Bricks proves it for every s.",
    source: "Althöfer and Bültermann, 1995",
    theorem: Some("{s,4s,12s+1,16s+1}"),
    ..Law::BLANK
};

pub static SCALING: Law = Law {
    key: "scaling",
    name: "A common factor",
    standing: Standing::Theorem,
    claim: "gcd(moves) divides gcd(period, preperiod)",
    family: "{a,b,c} for c=3..60, b=2..c-1, a=1..b-1",
    text: "Multiplying every move by d repeats each nimber d times, and so multiplies the period and the preperiod by d.",
    source: "Folklore",
    theorem: Some("{2d,16d,61d,75d,77d}"),
    ..Law::BLANK
};

static WINDOWS: Law = Law {
    key: "windows",
    name: "Every set has a period",
    standing: Standing::Theorem,
    claim: "preperiod + period <= (size+1)^max",
    family: "sets with max 1..12",
    text: "A nimber is at most the number of moves, and depends only on the window of max nimbers before it. So few windows are possible that one must come twice.",
    source: "The pigeonhole principle",
    ..Law::BLANK
};

static SPEED: Law = Law {
    key: "speed",
    name: "Is there a faster way?",
    standing: Standing::Question,
    claim: "gap <= min or size <= 2 or gcd(moves) > 1 or min = 1 and all(x mod 2 = 1 for x in moves)",
    family: "{a,b,c} for c=3..60, b=2..c-1, a=1..b-1",
    text: "For most triples and many other sets, yes. The nimbers come in stretches, and the work depends on their number, not on the size of the moves: {2, 5, 10^18} is solved at once, and {2, 5, c} for every c. The claim here says that one of the classical formulas applies; where it fails, stretches usually still serve. Some families need ever more stretches, and for those the question is open.",
    source: BY_NASH,
    theorem: Some("{2,5,c}"),
    ..Law::BLANK
};

static IMMEDIATE: Law = Law {
    key: "immediate",
    name: "Which sets repeat from the start?",
    standing: Standing::Question,
    claim: "preperiod = 0",
    family: "{a,b,c} for c=3..120, b=2..c-1, a=1..b-1",
    text: "For most triples the moves alone now tell. Each polygon on the map is a region, given by a few inequalities, in which the preperiod has one proved formula; the gap theorem is one of them. But the regions never end, and no single test for all sets is known. Catch a polygon in a claim, such as b <= 2a and 2b <= c implies preperiod = 0, and mend it where it fails.",
    source: BY_NASH,
    theorem: Some("{a,b,c}"),
    mark: Some("gap"),
    ..Law::BLANK
};
