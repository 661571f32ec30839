use bricks_syntax::{Error, Result};

/// A rule for each letter, and a letter from which they grow an infinite fixed point.
pub(crate) struct Morphism {
    /// Indexed by ASCII code.
    images: Vec<Vec<u8>>,
    pub start: u8,
}

impl Morphism {
    /// Starts from the first of `letters` that will do. Every letter of an image is among them.
    pub fn new(letters: &[u8], images: Vec<Vec<u8>>) -> Result<Self> {
        let mut morphism = Self { images, start: 0 };
        // A letter dies out when all the letters of its image do. Each round finds one or is the last.
        let mut dies = [false; 128];
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for &letter in letters {
                let is_new = !dies[letter as usize];
                if is_new && morphism.image(letter).iter().all(|&next| dies[next as usize]) {
                    (dies[letter as usize], is_settled) = (true, false);
                }
            }
        }
        let mut cause =
            "one letter must be replaced by letters that start with itself, as in a->ab";
        for &letter in letters {
            if let Some(rest) = morphism.image(letter).strip_prefix(&[letter]) {
                if rest.iter().any(|&next| !dies[next as usize]) {
                    morphism.start = letter;
                    return Ok(morphism);
                }
                cause = "from any starting letter, the word stops growing";
            }
        }
        Err(Error::invalid(format!("These rules do not grow an infinite word: {cause}.")))
    }

    pub fn image(&self, letter: u8) -> &[u8] {
        &self.images[letter as usize]
    }

    /// The letters of the fixed point, in order.
    pub fn alphabet(&self) -> Vec<u8> {
        let mut occurs = [false; 128];
        let mut waiting = vec![self.start];
        while let Some(letter) = waiting.pop() {
            if !std::mem::replace(&mut occurs[letter as usize], true) {
                waiting.extend_from_slice(self.image(letter));
            }
        }
        (0..128).filter(|&letter| occurs[letter as usize]).collect()
    }
}
