//! Reads a small part of TeX's notation for formulas.
//!
//! User input is never passed to TeX as it is: the TeX output is generated from the parsed formula.

use std::iter::Peekable;
use std::str::Chars;

use super::symbols::{Class, FUNCTIONS, SYMBOLS, class_of, tex_of};
use crate::problem::{Error, Result, bail, excerpt};
use crate::scene::{Atom, Formula, Words};

const MAX_NESTING: u32 = 6;
/// TeX's spacing around symbols, in ems.
const THIN_SPACE: f64 = 3.0 / 18.0;
const OPERATOR_SPACE: f64 = 4.0 / 18.0;
const RELATION_SPACE: f64 = 5.0 / 18.0;
const KNOWN: &str = "a formula may hold letters, digits, ^ and _, Greek such as \\alpha, \\times, \\cdot, \\le, \\ge, \\ne and \\text{…}";

/// Whether `\name` is a command that formulas support.
pub(crate) fn is_command(name: &str) -> bool {
    name == "text" || FUNCTIONS.contains(&name) || SYMBOLS.iter().any(|symbol| symbol.0 == name)
}

/// Parses text in which each `$…$` or `$$…$$` is a formula, and `\$` is a dollar sign.
pub(crate) fn with_formulas(text: &str) -> Result<Words> {
    let (mut prose, mut formulas, mut open) = (String::new(), Vec::new(), None::<String>);
    let mut characters = text.chars().peekable();
    let mut is_doubled = false;
    while let Some(character) = characters.next() {
        match (character, &mut open) {
            ('\\', None) if characters.next_if_eq(&'$').is_some() => prose.push('$'),
            ('\\', Some(source)) => source.extend([character].into_iter().chain(characters.next())),
            ('$', None) => (is_doubled, open) = (characters.next_if_eq(&'$').is_some(), Some(String::new())),
            ('$', Some(source)) => {
                characters.next_if(|&next| is_doubled && next == '$');
                prose.push(Words::placeholder(formulas.len()));
                formulas.push(Formula::parse(source)?);
                open = None;
            }
            (_, Some(source)) => source.push(character),
            (_, None) => prose.push(character),
        }
    }
    if open.is_some() {
        bail!("a formula in `{}` is not closed", excerpt(text); "end it with $, or write \\$ for a dollar sign");
    }
    Ok(Words { text: prose, formulas: formulas.into(), bold: false })
}

/// Puts a number in place of each `{n}` that is not in a formula.
pub(crate) fn numbered(text: &str, has_formulas: bool, number: &str) -> String {
    let (mut result, mut is_in_formula) = (String::new(), false);
    for piece in text.split_inclusive('$') {
        result += &if is_in_formula { piece.into() } else { piece.replace("{n}", number) };
        // `$$` is a single delimiter, so its second `$` does not open or close a formula.
        is_in_formula ^=
            has_formulas && !result.ends_with("\\$") && !(piece == "$" && result.ends_with("$$"));
    }
    result
}

impl Formula {
    /// Parses a formula, with or without dollar signs around it.
    pub fn parse(source: &str) -> Result<Self> {
        let bare = source.trim().strip_prefix('$').and_then(|rest| rest.strip_suffix('$')).unwrap_or(source);
        Parser { rest: bare.chars().peekable(), depth: 0 }.sequence(None)
    }

    fn push(&mut self, atom: Atom, tex: Option<String>) {
        self.plain += &atom.text;
        self.atoms.push(atom);
        self.push_tex(tex);
    }

    fn push_tex(&mut self, more: Option<String>) {
        self.tex = self.tex.take().zip(more).map(|(tex, more)| tex + &more);
    }

    fn push_symbol(&mut self, character: char) {
        let (class, previous) = (class_of(character), self.atoms.last());
        // An operator at the start, or after another or an opening bracket, is unary and gets no space.
        let is_sign =
            previous.is_none_or(|atom| atom.space > 0.0 || atom.text.ends_with(['(', '[', '{', ',']));
        let space = match class {
            Class::Operator if !is_sign => OPERATOR_SPACE,
            Class::Relation => RELATION_SPACE,
            _ => 0.0,
        };
        self.push(
            Atom { text: character.into(), italic: class == Class::Letter, space, ..Atom::default() },
            tex_of(character),
        );
        if character == ',' {
            self.atoms.push(Atom { space: THIN_SPACE / 2.0, ..Atom::default() });
        }
    }

    /// Attaches `script` to the last atom, as a superscript if `is_power` and otherwise as a subscript.
    fn attach(&mut self, script: Self, is_power: bool) -> Result {
        if self.atoms.is_empty() {
            self.push(Atom::default(), Some("{}".into()));
        }
        let last = self.atoms.len() - 1;
        let (place, sign) =
            if is_power { (&mut self.atoms[last].above, '^') } else { (&mut self.atoms[last].below, '_') };
        if !place.is_empty() {
            bail!("`{sign}` stands twice on one symbol"; "use braces, as in 2^{{2^n}}");
        }
        *place = if script.atoms.is_empty() { vec![Atom::default()] } else { script.atoms };
        self.plain += &format!("{sign}({})", script.plain);
        self.push_tex(script.tex.map(|tex| format!("{sign}{{{tex}}}")));
        Ok(())
    }
}

struct Parser<'a> {
    rest: Peekable<Chars<'a>>,
    depth: u32,
}

fn empty() -> Formula {
    Formula { tex: Some(String::new()), ..Formula::default() }
}

impl Parser<'_> {
    /// Parses up to the character `end`, or to the end of the source if that is `None`.
    fn sequence(&mut self, end: Option<char>) -> Result<Formula> {
        let (mut formula, mut open_brackets) = (empty(), 0);
        loop {
            match self.rest.next() {
                next if next == end && (end != Some(')') || open_brackets == 0) => return Ok(formula),
                None => bail!("a `{}` is missing in the formula", end.unwrap_or('}'); "close every brace"),
                Some(sign @ ('^' | '_')) => formula.attach(self.argument()?, sign == '^')?,
                Some(character) => {
                    open_brackets += i32::from(character == '(') - i32::from(character == ')');
                    self.item(character, &mut formula)?;
                }
            }
        }
    }

    fn group(&mut self, end: char) -> Result<Formula> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            bail!("the formula is nested too deeply"; "the limit is {MAX_NESTING} pairs of braces");
        }
        let group = self.sequence(Some(end));
        self.depth -= 1;
        group
    }

    /// Parses a superscript or subscript. Unlike TeX, this raises all of `(n+1)`, `10` or `-n` after a `^`.
    fn argument(&mut self) -> Result<Formula> {
        let mut argument = empty();
        match self.rest.find(|c| !c.is_whitespace()) {
            Some('{') => return self.group('}'),
            Some('(') => return self.group(')'),
            None | Some('^' | '_' | '}') => {
                bail!("nothing follows a `^` or `_`"; "write the power or index after it, as in 2^n")
            }
            Some(mut first) => {
                let is_sign = matches!(first, '-' | '–' | '−' | '+');
                if let Some(next) = self.rest.next_if(|next| is_sign && next.is_alphanumeric()) {
                    self.item(std::mem::replace(&mut first, next), &mut argument)?;
                }
                self.item(first, &mut argument)?;
                while let Some(digit) = self.rest.next_if(|c| c.is_ascii_digit() && first.is_ascii_digit()) {
                    argument.push_symbol(digit);
                }
            }
        }
        Ok(argument)
    }

    fn item(&mut self, character: char, formula: &mut Formula) -> Result {
        match character {
            _ if character.is_whitespace() => {}
            '\\' => self.command(formula)?,
            '{' => {
                let group = self.group('}')?;
                formula.plain += &group.plain;
                // If the group ends in a script, add an empty atom to carry any script on the group itself.
                let has_script = |atom: &Atom| !atom.above.is_empty() || !atom.below.is_empty();
                let needs_a_base = group.atoms.last().is_some_and(has_script);
                formula.atoms.extend(group.atoms.into_iter().chain(needs_a_base.then(Atom::default)));
                formula.push_tex(group.tex.map(|tex| format!("{{{tex}}}")));
            }
            '}' => bail!("a `}}` in the formula closes nothing"; "remove it, or write \\}} for a brace"),
            '-' | '–' => formula.push_symbol('−'),
            '⋅' => formula.push_symbol('·'),
            '\'' => formula.push_symbol('′'),
            _ => formula.push_symbol(character),
        }
        Ok(())
    }

    fn command(&mut self, formula: &mut Formula) -> Result {
        let mut name = String::from_iter(std::iter::from_fn(|| self.rest.next_if(char::is_ascii_alphabetic)));
        if name.is_empty() {
            name.extend(self.rest.next());
        }
        let upright = |text: &str, space| Atom { text: text.into(), space, ..Atom::default() };
        match name.as_str() {
            "," | ";" | " " => formula.push(upright("", THIN_SPACE / 2.0), Some("\\,".into())),
            "text" | "mathrm" => {
                let text = self.text_in_braces()?;
                let is_safe = text.chars().all(|c| c.is_ascii_alphanumeric() || " .,:;()".contains(c));
                formula.push(upright(&text, 0.0), is_safe.then(|| format!("\\textrm{{{text}}}")));
            }
            name if FUNCTIONS.contains(&name) => {
                formula.push(upright(name.trim_start_matches('b'), THIN_SPACE), Some(format!("\\{name} ")));
            }
            name => match SYMBOLS.iter().find(|symbol| symbol.0 == name) {
                Some(symbol) => formula.push_symbol(symbol.1),
                None => return Err(Error::unknown("command", &format!("\\{name}"), [], KNOWN)),
            },
        }
        Ok(())
    }

    fn text_in_braces(&mut self) -> Result<String> {
        let opens = self.rest.find(|c| !c.is_whitespace()) == Some('{');
        let text = String::from_iter(std::iter::from_fn(|| self.rest.next_if(|c| !matches!(c, '}' | '\\'))));
        if !opens || self.rest.next() != Some('}') {
            bail!("\\text takes plain words in braces"; "write it as in \\text{{even}}");
        }
        Ok(text)
    }
}
