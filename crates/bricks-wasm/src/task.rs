use std::task::Poll;

use bricks_kernel::Fuel;
use wasm_bindgen::prelude::*;

use crate::convert::Js;

/// The work between two looks at the clock: a fraction of a millisecond.
const FUEL: u64 = 500_000;

type Work = dyn FnMut(&mut Fuel, &mut f64) -> Poll<Js>;

/// Long work that JavaScript runs a slice of time at a go, and may drop at any point.
#[wasm_bindgen]
pub struct Task {
    work: Box<Work>,
    progress: f64,
    clock: web_sys::Performance,
}

impl Task {
    /// `work` may note its progress in its second argument.
    pub(crate) fn start(work: impl FnMut(&mut Fuel, &mut f64) -> Poll<Js> + 'static) -> Js<Self> {
        let clock =
            js_sys::Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        Ok(Self { work: Box::new(work), progress: 0.0, clock })
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about `milliseconds`. Returns the result, or `undefined` if there is more to do.
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue, JsValue> {
        let deadline = self.clock.now() + milliseconds;
        loop {
            match (self.work)(&mut Fuel::new(FUEL), &mut self.progress) {
                Poll::Ready(result) => return result,
                Poll::Pending if self.clock.now() >= deadline => return Ok(JsValue::UNDEFINED),
                Poll::Pending => {}
            }
        }
    }

    /// How many heaps or sets are done.
    pub fn progress(&self) -> f64 {
        self.progress
    }
}
