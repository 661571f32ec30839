//! A step of the mex rule as the MEX table draws it: a column for each heap, a row for each move,
//! and the mex beneath.

use crate::linear::AffineForm;
use crate::wording::listed;

/// About how many characters of cells fit across a page, beside the labels.
const PAGE_WIDTH: usize = 44;

pub(crate) struct Table {
    /// From the first heap of the step to just past its last.
    pub heaps: [AffineForm; 2],
    pub rows: Vec<MoveRow>,
    /// The nimber of each column.
    pub mex: Vec<u8>,
    /// Whether the columns come again and again, to the end of the step.
    pub repeats: bool,
}

pub(crate) struct MoveRow {
    pub take: AffineForm,
    /// For each column, the nimbers that the move may reach. `None` is a move that is too large.
    pub cells: Vec<Vec<Option<u8>>>,
    /// The stretches that it reaches, in words.
    pub lands_in: String,
}

/// Lines of text with their formulas marked: the heaps, the moves and the mex.
pub(crate) type Grid = Vec<Vec<String>>;

impl Table {
    /// The table in as many pieces as it takes to fit a page.
    pub fn grids(&self, names: &[char]) -> Vec<Grid> {
        let formula = |form: AffineForm| format!("${}$", form.written(names));
        let is_one_range = self.repeats && self.mex.len() == 1;
        let heading = |column: usize| match is_one_range {
            true => format!("{} to {}", formula(self.heaps[0]), formula(self.heaps[1] - 1)),
            false => formula(self.heaps[0] + column as i128),
        };
        let cell = |choices: &Vec<Option<u8>>| {
            let choice = |nimber: &Option<u8>| match nimber {
                Some(nimber) => format!("${nimber}$"),
                None if choices.len() > 1 => "too large".to_owned(),
                None => "$-$".to_owned(),
            };
            listed(&Vec::from_iter(choices.iter().map(choice)), "or")
        };
        let count = self.mex.len();
        let most = (PAGE_WIDTH / (heading(count - 1).len() + 1)).max(1);
        let across = count.div_ceil(count.div_ceil(most));
        let grid = |first: usize| {
            let columns = first..count.min(first + across);
            let goes_on = self.repeats && !is_one_range && columns.end == count;
            let line = |label: String, cells: Vec<String>, end: &str| {
                let dots = goes_on.then(|| "$\\dots$".to_owned());
                Vec::from_iter([label].into_iter().chain(cells).chain(dots).chain([end.to_owned()]))
            };
            let moves = self.rows.iter().map(|MoveRow { take, cells, lands_in }| {
                let cells = cells[columns.clone()].iter().map(cell).collect();
                line(format!("take {}", formula(*take)), cells, lands_in)
            });
            let heaps = line("heap".to_owned(), columns.clone().map(heading).collect(), "lands in");
            let mex = self.mex[columns.clone()].iter().map(|nimber| format!("${nimber}$"));
            Vec::from_iter([heaps].into_iter().chain(moves).chain([line(
                "mex".to_owned(),
                mex.collect(),
                "",
            )]))
        };
        (0..count).step_by(across).map(grid).collect()
    }
}

pub(crate) fn markdown(grid: &Grid) -> String {
    let line = |cells: &Vec<String>| format!("| {} |", cells.join(" | "));
    let mut lines = Vec::from_iter(grid.iter().map(line));
    lines.insert(1, format!("|---|{}---|", ":-:|".repeat(grid[0].len() - 2)));
    lines.join("\n")
}

pub(crate) fn latex(grid: &Grid) -> String {
    let mut lines = Vec::from_iter(grid.iter().map(|cells| cells.join(" & ") + " \\\\"));
    lines.insert(lines.len() - 1, "\\hline".to_owned());
    lines.insert(1, "\\hline".to_owned());
    format!(
        "\\begin{{center}}\\small\\setlength{{\\tabcolsep}}{{4pt}}\n\\begin{{tabular}}{{l|{}|l}}\n{}\n\\end{{tabular}}\n\\end{{center}}",
        "c".repeat(grid[0].len() - 2),
        lines.join("\n")
    )
}
