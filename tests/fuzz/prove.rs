//! Proves random families, and compares their members with the reference solver. Run it with
//! `make fuzz-prove`.
#![no_main]

#[path = "../../crates/bricks-core/tests/core/any_theorem.rs"]
mod any_theorem;

libfuzzer_sys::fuzz_target!(|seed: u64| {
    let exercise = if seed % 2 == 0 { any_theorem::exercise } else { any_theorem::exercise_loops };
    exercise(seed);
});
