//! Proves random families, and compares their members with the reference solver. Run it with
//! `make fuzz-prove`.
#![no_main]

#[path = "../../crates/bricks-core/tests/core/any_theorem.rs"]
mod any_theorem;

libfuzzer_sys::fuzz_target!(|seed: u64| {
    any_theorem::exercise(seed);
});
