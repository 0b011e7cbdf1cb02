//! Takes a grid out of a source comment, a quoted mail or a Markdown quote.

/// Of two that start alike, the longer comes first.
const SIGNS: [&str; 18] = [
    "///", "//!", "//", "####", "###", "##", "#", "<!--", "--", "%%", "%", "*", "> >", ">>", ">", "!", "REM",
    "rem",
];
/// It may stand before the first row, or before each, in place of the `*` before the others.
pub(super) const OPENING: &str = "/*";

/// The text without the sign that most of its commented lines start with, and that sign.
pub(super) fn strip(text: &str) -> Option<(String, &'static str)> {
    let text = &text.replace("/**", "  *").replace(OPENING, " *");
    let sign_of = |line: &str| SIGNS.into_iter().find(|sign| line.trim_start().starts_with(sign));
    // A sign at both ends of a line is a frame.
    let commented = |sign: &&str| {
        let is_framed =
            |line: &str| line.trim().len() > sign.len() && line.trim_end().ends_with(&format!(" {sign}"));
        text.lines().filter(|line| sign_of(line) == Some(sign) && !is_framed(line)).count()
    };
    let sign = SIGNS.into_iter().max_by_key(commented).filter(|sign| commented(sign) >= 2)?;
    // Code around the comment is no part of the grid.
    let inside = text.lines().map(|line| line.trim_start().strip_prefix(sign).unwrap_or_default());
    let lines: Vec<_> =
        inside.map(|line| line.trim_end().trim_end_matches("*/").trim_end_matches("-->")).collect();
    let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let shared = lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    Some((lines.iter().flat_map(|line| [line.get(shared..).unwrap_or_default(), "\n"]).collect(), sign))
}
