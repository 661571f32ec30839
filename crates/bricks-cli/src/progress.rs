//! The progress bar of a long command.

use std::sync::Once;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A bar on standard error, drawn only on a terminal and only once the work has taken a while.
pub struct Progress {
    bar: ProgressBar,
    is_wanted: bool,
    shown: Once,
}

impl Progress {
    pub fn new(total: Option<u64>, done: u64, is_wanted: bool) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {human_pos}/{human_len} sets, {eta} left",
            None => "{spinner} {human_pos} sets",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        bar.set_position(done);
        bar.reset_eta();
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            is_wanted,
            shown: Once::new(),
        }
    }

    pub fn reach(&self, sets: u64) {
        if self.is_wanted && self.bar.elapsed().as_millis() > 300 {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.set_position(sets);
    }

    pub fn warn(&self, message: &str) {
        self.bar.suspend(|| crate::failure::warn(message));
    }
}
