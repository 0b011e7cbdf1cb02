//! Takes a grid out of a source comment, a quoted mail or a Markdown quote.

/// Comment markers. Where one is a prefix of another, the longer comes first so that it matches first.
const SIGNS: [&str; 18] = [
    "///", "//!", "//", "####", "###", "##", "#", "<!--", "--", "%%", "%", "*", "> >", ">>", ">", "!", "REM",
    "rem",
];
/// Opens a block comment. It may start the first row or every row, and is treated like a leading `*`.
pub(super) const OPENING: &str = "/*";

/// Finds the commonest comment marker, and returns the text of the lines that start with it, and the marker.
pub(super) fn strip(text: &str) -> Option<(String, &'static str)> {
    let text = &text.replace("/**", "  *").replace(OPENING, " *");
    let sign_of = |line: &str| SIGNS.into_iter().find(|sign| line.trim_start().starts_with(sign));
    // A marker at both ends of a line is a frame around the grid, not a comment.
    let commented = |sign: &&str| {
        let is_framed =
            |line: &str| line.trim().len() > sign.len() && line.trim_end().ends_with(&format!(" {sign}"));
        text.lines().filter(|line| sign_of(line) == Some(sign) && !is_framed(line)).count()
    };
    let sign = SIGNS.into_iter().max_by_key(commented).filter(|sign| commented(sign) >= 2)?;
    // Lines without the marker are surrounding code, so they become empty.
    let inside = text.lines().map(|line| line.trim_start().strip_prefix(sign).unwrap_or_default());
    let lines: Vec<_> =
        inside.map(|line| line.trim_end().trim_end_matches("*/").trim_end_matches("-->")).collect();
    let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let shared = lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    Some((lines.iter().flat_map(|line| [line.get(shared..).unwrap_or_default(), "\n"]).collect(), sign))
}
