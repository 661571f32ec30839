use serde::Serialize;

/// Who wins a position with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    /// The previous player: whoever is about to move loses.
    P,
    /// The next player: whoever is about to move wins.
    N,
    /// The budget was spent before either was proved.
    #[serde(rename = "unknown")]
    Unknown,
}
