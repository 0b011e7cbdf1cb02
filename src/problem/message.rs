//! Text for the user that names options by their keys, so that each interface can word them.

/// In the source an option is written between these brackets, with any value: `add ⟦scheme tone⟧`.
pub(crate) const OPEN: char = '⟦';
pub(crate) const CLOSE: char = '⟧';

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    /// The text with its brackets. The studio's page replaces each bracketed key by a control's name.
    pub keyed: String,
    /// The text with options as command-line flags, as errors and warnings display it: `add --scheme tone`.
    pub with_flags: String,
}

impl Message {
    pub fn new(keyed: impl Into<String>) -> Self {
        let keyed = keyed.into();
        Self { with_flags: keyed.replace(OPEN, "--").replace(CLOSE, ""), keyed }
    }
}
