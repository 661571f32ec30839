/// The suffix automaton of a text, built a letter at a time in linear time (Blumer and others,
/// 1985). The paths from its root spell the factors of the text, each once.
pub(super) struct Automaton {
    /// For each state its length, its link and an arrow for each letter. A state is the index of
    /// its first cell; 0 is no state.
    cells: Vec<u32>,
    width: usize,
    last: usize,
}

const LENGTH: usize = 0;
const LINK: usize = 1;
const ARROWS: usize = 2;

impl Automaton {
    pub fn new(letters: usize) -> Self {
        let width = ARROWS + letters;
        Self { cells: vec![0; 2 * width], width, last: width }
    }

    pub fn root(&self) -> usize {
        self.width
    }

    fn cell(&self, index: usize) -> usize {
        self.cells[index] as usize
    }

    /// Where a letter leads; 0 if nowhere.
    pub fn follow(&self, state: usize, letter: usize) -> usize {
        self.cell(state + ARROWS + letter)
    }

    /// A new state with the link and the arrows of `model`.
    fn add(&mut self, model: usize, length: usize) -> usize {
        let state = self.cells.len();
        self.cells.extend_from_within(model..model + self.width);
        self.cells[state + LENGTH] = length as u32;
        state
    }

    /// Adds a letter to the text, and gives the length of the longest suffix that is not new.
    pub fn push(&mut self, letter: usize) -> usize {
        let mut state = self.last;
        self.last = self.add(0, self.cell(state + LENGTH) + 1);
        state = self.redirect(state, letter, 0, self.last);
        let mut link = self.root();
        if state != 0 {
            let (next, length) = (self.follow(state, letter), self.cell(state + LENGTH) + 1);
            link = next;
            if self.cell(next + LENGTH) != length {
                link = self.add(next, length);
                self.cells[next + LINK] = link as u32;
                self.redirect(state, letter, next, link);
            }
        }
        self.cells[self.last + LINK] = link as u32;
        self.cell(link + LENGTH)
    }

    /// Follows links from `state` while `letter` leads to `old`, and makes it lead to `new`.
    fn redirect(&mut self, mut state: usize, letter: usize, old: usize, new: usize) -> usize {
        while state != 0 && self.follow(state, letter) == old {
            self.cells[state + ARROWS + letter] = new as u32;
            state = self.cell(state + LINK);
        }
        state
    }
}
