//! Tests of the public interface. They run natively and, compiled to wasm, in a browser.

mod all_but;
mod any_text;
mod any_theorem;
mod counts;
mod family;
mod game;
mod heap_games;
mod huge;
mod job;
mod lab;
mod laws;
mod list;
mod loops;
mod matches;
mod misere;
mod nimber_claims;
mod notation;
mod octal;
mod oeis_words;
mod one_family;
mod outline;
mod phrases;
mod positions;
mod proofs;
mod published;
mod random_positions;
mod random_rules;
mod released;
mod sink;
mod solvers;
mod stretches;
mod sums;
mod support;
mod theorem_map;
mod tree;
mod typed;
mod words;
mod worksheet;
mod written;
mod wythoff;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);
