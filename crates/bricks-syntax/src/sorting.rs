//! One copy of the sorting code for every type of item and key.
//!
//! The library's sort is compiled anew for each, which adds some 6 kB to the wasm module every time.

use std::cmp::Ordering;

/// For sorts that no benchmark waits for.
pub trait SharedSort<T> {
    /// A stable sort, which works out each key once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let swaps = swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the place with which to swap it.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item that began before this place has been swapped onwards.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;

    #[test]
    fn the_order_is_that_of_the_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let mut items = Vec::from_iter((0..count).map(|place| (random.u8(..20), place)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
