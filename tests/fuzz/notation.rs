//! Feeds any text to every parser. Run it with `make fuzz`.
#![no_main]

#[path = "../../crates/bricks-core/tests/core/any_text.rs"]
mod any_text;

libfuzzer_sys::fuzz_target!(|text: &str| {
    any_text::exercise(text);
});
