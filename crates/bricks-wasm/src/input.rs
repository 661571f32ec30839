//! Plain data from `www/engine`, read by hand: a serde deserializer would add a tenth to the module.
//!
//! The engine checks what callers give it, so a value of the wrong type here reads as empty.

use bricks_core::subtraction::{Budget, Set};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::convert::{Js, refuse};

pub struct Input(pub JsValue);

impl Input {
    /// A field of an object, or `undefined`.
    pub fn get(&self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    pub fn whole(&self) -> i64 {
        self.0.as_f64().unwrap_or_default() as i64
    }

    /// A field that holds a count.
    pub fn count(&self, name: &str) -> u64 {
        self.get(name).whole() as u64
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).0.is_truthy()
    }

    /// The items of an array.
    pub fn items(&self) -> Vec<Self> {
        self.0.dyn_ref::<Array>().map_or_else(Vec::new, |array| array.iter().map(Self).collect())
    }

    /// An array of pairs of a name and a whole number.
    pub fn pairs(&self) -> Vec<(String, i64)> {
        let pair = |pair: &Self| (pair.get("0").text().unwrap_or_default(), pair.get("1").whole());
        self.items().iter().map(pair).collect()
    }

    /// The fields of an object, as [`pairs`](Self::pairs).
    pub fn fields(&self) -> Vec<(String, i64)> {
        if !self.0.is_object() {
            return Vec::new();
        }
        Self(Object::entries(self.0.unchecked_ref::<Object>()).into()).pairs()
    }

    /// An array of moves.
    pub fn set(&self) -> Js<Set> {
        Set::new(self.items().iter().map(|take| take.whole() as u32).collect()).map_err(refuse)
    }
}

/// The budget for each set of a family.
pub fn budget(max_heaps: Option<f64>) -> Budget {
    max_heaps.map_or_else(Budget::default, |heaps| Budget::Heaps(heaps as u64))
}
