//! The boundary between `bricks-core` and JavaScript. It is private to `www/engine`.
//!
//! Quick questions return their answer. Anything that may take long returns a [`Task`].

#![cfg_attr(not(feature = "every-view"), allow(dead_code))]

mod convert;
pub mod game;
#[cfg(feature = "every-view")]
mod input;
#[cfg(feature = "every-view")]
pub mod lab;
#[cfg(feature = "every-view")]
pub mod paint;
#[cfg(feature = "every-view")]
pub mod sum;
#[cfg(feature = "every-view")]
pub mod survey;
#[cfg(feature = "every-view")]
pub mod sweep;
mod task;
pub mod theorems;
#[cfg(feature = "every-view")]
pub mod words;
#[cfg(feature = "every-view")]
pub mod wythoff;

pub use task::Task;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
