//! The progress bar of a long command.

use std::io::{self, Write};
use std::sync::Once;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// The fuel between two looks at the progress: some hundredths of a second.
pub const SLICE: u64 = 1 << 26;

/// A bar on standard error, drawn only on a terminal and only once the work has taken a while.
pub struct Progress {
    bar: ProgressBar,
    is_wanted: bool,
    needs_new_line: bool,
    shown: Once,
}

impl Progress {
    /// `things` names what is counted, and may hold `{eta}` for the time that is left.
    pub fn new(things: &str, total: Option<u64>, done: u64, is_wanted: bool) -> Self {
        let template = match total {
            Some(_) => format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}"),
            None => format!("{{spinner}} {{human_pos}} {things}"),
        };
        let style = ProgressStyle::with_template(&template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        bar.set_position(done);
        bar.reset_eta();
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            is_wanted,
            needs_new_line: false,
            shown: Once::new(),
        }
    }

    /// For a bar that would otherwise erase an unfinished line of output.
    pub fn on_a_new_line(self) -> Self {
        Self { needs_new_line: true, ..self }
    }

    pub fn reach(&self, done: u64) {
        if self.is_wanted && self.bar.elapsed().as_millis() > 300 {
            self.shown.call_once(|| {
                let target = ProgressDrawTarget::stderr();
                if self.needs_new_line && !target.is_hidden() {
                    _ = writeln!(io::stderr());
                }
                self.bar.set_draw_target(target);
            });
        }
        self.bar.set_position(done);
    }

    pub fn tell(&self, text: &str) {
        self.bar.suspend(|| _ = writeln!(io::stderr(), "{text}"));
    }

    pub fn warn(&self, message: &str) {
        self.bar.suspend(|| crate::failure::warn(message));
    }
}
