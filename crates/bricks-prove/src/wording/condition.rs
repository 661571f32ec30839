//! The condition of a case, as notation and in words.

use num_integer::Integer;

use super::listed;
use crate::linear::progressions::Progression;
use crate::linear::{AffineForm, Class, Region};

/// Some remainders and comparisons, which all hold.
struct Alternative {
    /// A variable, a modulus, and the remainders that it may leave.
    remainders: Vec<(char, i64, Vec<i64>)>,
    comparisons: Vec<(String, &'static str, String)>,
}

pub(crate) struct Condition {
    alternatives: Vec<Alternative>,
    left_out: usize,
}

impl Condition {
    pub fn new(regions: &[Region], names: &[char]) -> Self {
        let alternatives = match names {
            [name] => of_one_variable(regions, *name),
            _ => regions.iter().map(|region| of_region(region, names)).collect(),
        };
        Self { alternatives, left_out: 0 }
    }

    /// For a message, which must not fill the screen.
    pub fn shortened(mut self) -> Self {
        const MOST: usize = 12;
        self.left_out = self.alternatives.len().saturating_sub(MOST);
        self.alternatives.truncate(MOST);
        self
    }

    pub fn notation(&self) -> String {
        let alternative = |Alternative { remainders, comparisons }: &Alternative| {
            let remainders = remainders.iter().map(|(name, modulus, remainders)| {
                let choices = Vec::from_iter(
                    remainders.iter().map(|r| format!("{name} mod {modulus} = {r}")),
                );
                if choices.len() > 1 { format!("({})", any(&choices)) } else { choices.concat() }
            });
            let comparisons =
                comparisons.iter().map(|(left, sign, right)| format!("{left} {sign} {right}"));
            Vec::from_iter(remainders.chain(comparisons)).join(" and ")
        };
        any(&Vec::from_iter(self.alternatives.iter().map(alternative)))
    }

    pub fn words(&self) -> String {
        let alternative = |Alternative { remainders, comparisons }: &Alternative| {
            let is_list = remainders.iter().any(|(.., remainders)| remainders.len() > 1);
            let remainders = remainders.iter().map(|(name, modulus, remainders)| {
                let mut choices = Vec::new();
                for run in remainders.chunk_by(|a, b| a + 1 == *b) {
                    match run {
                        [first, _, _, .., last] => choices.push(format!("${first}$ to ${last}$")),
                        _ => choices.extend(run.iter().map(|remainder| format!("${remainder}$"))),
                    }
                }
                format!("${name} \\bmod {modulus} = {}", &listed(&choices, "or")[1..])
            });
            let comparisons = comparisons.iter().map(|(left, sign, right)| {
                format!("${left} {} {right}$", sign.replace(">=", "\\ge").replace("<=", "\\le"))
            });
            let items = Vec::from_iter(remainders.chain(comparisons));
            if is_list { items.join(", and ") } else { listed(&items, "and") }
        };
        let mut items = Vec::from_iter(self.alternatives.iter().map(alternative));
        if self.left_out > 0 {
            items.push(format!("{} more such conditions", self.left_out));
        }
        let is_simple =
            self.alternatives.iter().all(|one| one.remainders.len() + one.comparisons.len() == 1);
        if is_simple { listed(&items, "or") } else { items.join("; or ") }
    }
}

/// Joins with `or`. The notation limits the depth of an expression, so a long list is bracketed.
fn any(items: &[String]) -> String {
    const LONGEST: usize = 12;
    if items.len() <= LONGEST {
        return items.join(" or ");
    }
    let groups = items.chunks(LONGEST).map(|group| format!("({})", group.join(" or ")));
    any(&Vec::from_iter(groups))
}

fn of_one_variable(regions: &[Region], name: char) -> Vec<Alternative> {
    let mut groups: Vec<Vec<Progression>> = Vec::new();
    for values in Progression::merged(&Vec::from_iter(regions.iter().map(Progression::of))) {
        let admits = |group: &&mut Vec<Progression>| {
            group[0].step == values.step
                && !group[0].is_single()
                && Progression::common_range(&[&group[..], &[values]].concat()).is_some()
        };
        match groups.iter_mut().filter(|_| !values.is_single()).find(admits) {
            Some(group) => group.push(values),
            None => groups.push(vec![values]),
        }
    }
    let alternative = |group: &Vec<Progression>| {
        let compare = |sign, value: i64| (name.to_string(), sign, value.to_string());
        let (first, last) =
            Progression::common_range(group).unwrap_or((group[0].first, group[0].last));
        if last == Some(first) {
            return Alternative { remainders: Vec::new(), comparisons: vec![compare("=", first)] };
        }
        let step = group[0].step;
        let remainders =
            (name, step, group.iter().map(|values| values.first.rem_euclid(step)).collect());
        let comparisons =
            [compare(">=", first)].into_iter().chain(last.map(|last| compare("<=", last)));
        Alternative {
            remainders: Vec::from_iter((step > 1).then_some(remainders)),
            comparisons: comparisons.collect(),
        }
    };
    groups.iter().map(alternative).collect()
}

fn of_region(region: &Region, names: &[char]) -> Alternative {
    let walls = Vec::from_iter(region.walls());
    let bounds = region.bounds().iter().filter(|bound| !region.bounds().contains(&-**bound));
    let mut classes = region.classes().to_vec();
    for index in (0..classes.len()).rev() {
        // A wall may fix this remainder, given the others.
        let modulus = i128::from(classes[index].modulus);
        let fixes = |wall: &AffineForm| {
            wall.terms.iter().zip(&classes).enumerate().all(|(other, (&term, class))| {
                if other == index {
                    modulus.gcd(&term.into()) == 1
                } else {
                    i128::from(term) * i128::from(class.modulus) % modulus == 0
                }
            })
        };
        if walls.iter().any(fixes) {
            classes[index] = Class::of(0, 1);
        }
    }
    let classes = classes.iter().zip(names).filter(|(class, _)| class.modulus > 1);
    let equations = walls.iter().map(|&wall| {
        let [left, right] = equal_sides(wall, names);
        (left, "=", right)
    });
    let bounds = bounds.map(|&bound| match sides(bound) {
        (larger, smaller) if !smaller.has_variables() => {
            (larger.written(names), ">=", smaller.written(names))
        }
        (larger, smaller) if !larger.has_variables() => {
            let constant = AffineForm::number(smaller.constant);
            ((smaller - constant).written(names), "<=", (-constant).written(names))
        }
        (larger, smaller) if smaller.constant == 1 => {
            ((smaller - 1).written(names), "<", larger.written(names))
        }
        (larger, smaller) => {
            let shift = smaller.constant.min(0);
            ((smaller - shift).written(names), "<=", (larger - shift).written(names))
        }
    });
    Alternative {
        remainders: classes
            .map(|(class, &name)| (name, class.modulus, vec![class.remainder]))
            .collect(),
        comparisons: equations.chain(bounds).collect(),
    }
}

/// That `wall` is 0, as in `c = a+b`.
pub(crate) fn equation(wall: AffineForm, names: &[char]) -> String {
    equal_sides(wall, names).join(" = ")
}

/// The last variable stands on the left.
fn equal_sides(wall: AffineForm, names: &[char]) -> [String; 2] {
    let last = wall.terms.iter().rfind(|&&term| term != 0).copied().unwrap_or(1);
    <[AffineForm; 2]>::from(sides(wall * last.signum())).map(|side| side.written(names))
}

/// Two forms whose difference is `form`, neither with a negative term. The second has the constant.
fn sides(form: AffineForm) -> (AffineForm, AffineForm) {
    let positive = AffineForm { terms: form.terms.map(|term| term.max(0)), ..AffineForm::ZERO };
    (positive, positive - form)
}
