//! Theorems about infinite families of sets, such as `{2,4,c}` for every `c`.

mod certifier;
mod check;
mod claim;
mod evaluate;
mod family;
mod known;
mod law_theorem;
mod linear;
mod loops;
pub mod map;
mod member;
mod member_law;
mod member_loops;
mod proof;
mod prover;
mod runs;
mod search;
mod shortfall;
#[cfg(test)]
mod tests;
mod theorem;
mod whole;
mod widening;
mod wording;
mod write;

pub use certifier::{Certified, Certifier};
pub use claim::{ClaimProver, ClaimStanding};
pub use family::{FamilyAround, family_around};
pub use known::Credit;
pub use member::{Amount, Landing, MemberProof, MemberStretch, ProofStep, Slider};
pub use member::{StepColumn, StepTable};
pub use member_law::MemberLaw;
pub use member_loops::MemberLoops;
pub use prover::{Prover, prove};
pub use theorem::{Case, Status, Stretch, Theorem};
pub use theorem::{Law, Variable};
pub use whole::Whole;
pub use widening::family_reaching;
pub use write::Format;
