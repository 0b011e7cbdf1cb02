//! Undoes the formatting that editors, terminals and programming languages add to a grid's text.

/// Normalises line breaks, spaces, punctuation and table rules, and puts each row of a nested list on a line.
pub(super) fn normalize(text: String) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        plain.push(match character {
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                // A terminal's colour code ends in a letter.
                characters.find(char::is_ascii_alphabetic);
                continue;
            }
            '\r' if characters.peek() == Some(&'\n') => continue,
            '\r' | '\x0c' | '\u{85}' | '\u{2028}' => '\n',
            '\n' | '\t' | ' '..='~' => character,
            // Other invisible characters stay: they are the labels of a program that counts on past `z`.
            '\u{feff}' | '\u{200b}' | '\0' | '\x07' | '\x1a' => continue,
            '│' | '┃' | '║' => '|',
            _ => crate::notation::lenient::plain_character(character),
        });
    }
    drop(text);
    if plain.contains("e+") || plain.contains("E+") {
        plain = without_exponents(&plain);
    }
    if plain.contains("np.") {
        // NumPy prints its scalars as `np.int64(7)`.
        let bare =
            |part: &str| part.split_once('(').map_or(part.into(), |(_, rest)| rest.replacen(')', "", 1));
        plain = plain
            .split("np.")
            .enumerate()
            .map(|(at, part)| if at == 0 { part.into() } else { bare(part) })
            .collect();
    }
    // A MATLAB matrix has one pair of brackets, and semicolons between its rows.
    if let [before, matrix, after] = plain.splitn(4, ['[', ']']).collect::<Vec<_>>()[..]
        && matrix.contains(';')
    {
        plain = format!("{before}\n{}\n{after}", matrix.replace(";\n", "\n").replace(';', "\n"));
    }
    let nested =
        plain.match_indices(OPENING).any(|(at, _)| plain[at + 1..].trim_start().starts_with(OPENING));
    if nested { one_row_a_line(&plain) } else { plain }
}

/// Rewrites whole numbers in exponent notation as integers. NumPy saves 15 as `1.500000000000000000e+01`.
fn without_exponents(text: &str) -> String {
    let ends = |c: char| !(c.is_ascii_alphanumeric() || matches!(c, '.' | '+' | '-'));
    let plain = |word: &str| {
        let (number, end) = word.split_at(word.find(ends).unwrap_or(word.len()));
        let whole = number
            .parse::<f64>()
            .ok()
            .filter(|value| number.contains('+') && value.fract() == 0.0 && value.abs() < 1e15);
        whole.map_or_else(|| word.to_owned(), |value| format!("{value}{end}"))
    };
    text.split_inclusive(ends).map(plain).collect()
}

const OPENING: [char; 3] = ['[', '{', '('];
pub(super) const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// Puts each row of a nested list on its own line. The input may be all on one line, have long rows wrapped,
/// or have a line for each number.
fn one_row_a_line(text: &str) -> String {
    let mut lines = String::with_capacity(text.len());
    let (mut rest, mut depth, mut innermost) = (text, 0usize, false);
    while let Some(at) = rest.find(BRACKETS) {
        let (before, opens) = (&rest[..at], rest[at..].starts_with(OPENING));
        match (depth, opens, innermost) {
            (0, ..) => lines += before,
            (1, false, true) => lines += before,
            (_, false, true) => {
                lines += &format!("\n{}", before.replace('\n', " ").trim().trim_end_matches(','))
            }
            (_, false, false) => lines += "\n\n",
            _ => {}
        }
        depth = if opens { depth + 1 } else { depth.saturating_sub(1) };
        (rest, innermost) = (&rest[at + 1..], opens);
    }
    lines + rest
}
