//! The commands that a formula may contain, and the characters that they produce.

/// How a symbol is spaced and slanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Letter,
    Upright,
    Operator,
    Relation,
}

use Class::*;

/// Where several commands give the same character, TeX output uses the first.
#[rustfmt::skip]
pub(super) const SYMBOLS: &[(&str, char, Class)] = &[
    ("alpha", 'α', Letter), ("beta", 'β', Letter), ("gamma", 'γ', Letter), ("delta", 'δ', Letter),
    ("varepsilon", 'ε', Letter), ("epsilon", 'ε', Letter), ("zeta", 'ζ', Letter), ("eta", 'η', Letter),
    ("theta", 'θ', Letter), ("vartheta", 'ϑ', Letter), ("iota", 'ι', Letter), ("kappa", 'κ', Letter),
    ("lambda", 'λ', Letter), ("mu", 'μ', Letter), ("nu", 'ν', Letter), ("xi", 'ξ', Letter),
    ("pi", 'π', Letter), ("rho", 'ρ', Letter), ("sigma", 'σ', Letter), ("tau", 'τ', Letter),
    ("upsilon", 'υ', Letter), ("varphi", 'φ', Letter), ("phi", 'ϕ', Letter), ("chi", 'χ', Letter),
    ("psi", 'ψ', Letter), ("omega", 'ω', Letter), ("ell", 'ℓ', Upright),
    ("Gamma", 'Γ', Upright), ("Delta", 'Δ', Upright), ("Theta", 'Θ', Upright), ("Lambda", 'Λ', Upright),
    ("Xi", 'Ξ', Upright), ("Pi", 'Π', Upright), ("Sigma", 'Σ', Upright), ("Upsilon", 'Υ', Upright),
    ("Phi", 'Φ', Upright), ("Psi", 'Ψ', Upright), ("Omega", 'Ω', Upright),
    ("times", '×', Operator), ("cdot", '·', Operator), ("pm", '±', Operator), ("div", '÷', Operator),
    ("le", '≤', Relation), ("leq", '≤', Relation), ("ge", '≥', Relation), ("geq", '≥', Relation),
    ("ne", '≠', Relation), ("neq", '≠', Relation), ("equiv", '≡', Relation), ("approx", '≈', Relation),
    ("to", '→', Relation), ("rightarrow", '→', Relation), ("leftarrow", '←', Relation),
    ("Rightarrow", '⇒', Relation), ("Leftarrow", '⇐', Relation), ("Leftrightarrow", '⇔', Relation),
    ("leftrightarrow", '↔', Relation), ("mapsto", '↦', Relation),
    ("infty", '∞', Upright), ("ldots", '…', Upright), ("dots", '…', Upright), ("cdots", '…', Upright),
    ("{", '{', Upright), ("}", '}', Upright), ("%", '%', Upright), ("#", '#', Upright),
    ("&", '&', Upright), ("$", '$', Upright), ("_", '_', Upright),
];

/// Commands that are typeset as their upright names, such as `\log`.
pub(super) const FUNCTIONS: [&str; 6] = ["log", "ln", "min", "max", "gcd", "bmod"];

pub(super) fn class_of(character: char) -> Class {
    match SYMBOLS.iter().find(|symbol| symbol.1 == character) {
        Some(symbol) => symbol.2,
        None if matches!(character, '+' | '−' | '*') => Operator,
        None if matches!(character, '=' | '<' | '>' | ':') => Relation,
        None if character.is_ascii_alphabetic() => Letter,
        None => Upright,
    }
}

/// The TeX source for a character, or `None` if LaTeX has none without extra packages.
pub(super) fn tex_of(character: char) -> Option<String> {
    match SYMBOLS.iter().find(|symbol| symbol.1 == character) {
        Some((name, ..)) if name.len() > 1 => Some(format!("\\{name} ")),
        Some((name, ..)) => Some(format!("\\{name}")),
        None if character == '−' => Some("-".into()),
        None if character == '′' => Some("{}'".into()),
        None if character.is_ascii_alphanumeric() || "+*=<>:()[]|/!?.,;".contains(character) => {
            Some(character.into())
        }
        None => None,
    }
}
