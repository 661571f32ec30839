//! Theorems and proofs as text.

mod document;
mod smt;
mod steps;
mod table;

pub use steps::Kind;
pub(crate) use steps::{Told, tell};
pub(crate) use table::Table;

use crate::Theorem;

/// Each export names the version, so that a paper can cite what proved it.
const WRITTEN_BY: &str = concat!("Written by Bricks ", env!("CARGO_PKG_VERSION"), ".");

/// The ways to write a theorem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// The statement, for a terminal.
    Text,
    /// A whole document, with the proof.
    Latex,
    /// The same, with formulas between dollar signs.
    Markdown,
    /// The LaTeX without the proof.
    LatexStatement,
    /// The Markdown without the proof.
    MarkdownStatement,
    /// A script on which z3 prints only `unsat`. With no case proved there is none.
    Smt,
}

impl Theorem {
    /// Its periods and preperiods as a table in Markdown, for a notebook to typeset.
    pub fn overview(&self) -> String {
        document::overview(self)
    }

    /// The theorem in one format.
    pub fn written(&self, format: Format) -> bricks_syntax::Result<String> {
        match format {
            Format::Text => Ok(document::text(self)),
            Format::Latex | Format::LatexStatement => {
                Ok(document::latex(self, format == Format::Latex))
            }
            Format::Markdown | Format::MarkdownStatement => {
                Ok(document::markdown(self, format == Format::Markdown))
            }
            Format::Smt => smt::script(self),
        }
    }
}
