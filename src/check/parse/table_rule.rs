//! The horizontal rules of tables.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    /// Dashes alone, as between two boards.
    Plain,
    /// A rule with junctions such as `+` between a table's columns.
    Jointed,
}

impl Rule {
    pub fn of(line: &str) -> Option<Self> {
        let horizontal = |c: char| matches!(c, '-' | '=' | '_' | '─' | '━' | '═' | '—');
        let joint = |c: char| matches!(c, '+' | '|' | ':' | '\u{2500}'..='\u{257f}') && !horizontal(c);
        if !line.chars().all(|c| horizontal(c) || joint(c) || c == ' ' || c == '\t') {
            return None;
        }
        // Single dashes with single spaces are a row of uncovered cells.
        let mut pairs = line.chars().zip(line.chars().skip(1));
        let long = pairs.any(|(a, b)| horizontal(a) && (horizontal(b) || (joint(b) && b != '|')));
        let spread = line.starts_with(['-', '=']) && line.contains("  ");
        (long || spread).then_some(if line.contains(joint) { Self::Jointed } else { Self::Plain })
    }
}
