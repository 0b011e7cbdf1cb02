//! Options that hold several of the user's words.

use super::form::{Form, Kind};
use super::syntax::{Prose, Syntax};
use super::value::Value;
use crate::problem::{Result, bail};
use crate::text::Formula;

/// Words with commas between them, or in a list. Commas in braces, parentheses or formulas do not split.
pub(super) struct WordList;

impl Syntax<Vec<String>> for WordList {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Vec<String>> {
        if let Value::List(items) = value {
            return items.iter().map(|item| Prose.read(item, base)).collect();
        }
        let text = Prose.read(value, base)?;
        // The last of an odd number of dollar signs opens no formula.
        let (mut depth, mut in_formula, mut dollars) = (0, false, text.matches('$').count() / 2 * 2);
        let separates = |c| {
            depth += i32::from(matches!(c, '(' | '{')) - i32::from(matches!(c, ')' | '}') && depth > 0);
            if c == '$' && dollars > 0 {
                (in_formula, dollars) = (!in_formula, dollars - 1);
            }
            matches!(c, ',' | '，' | '、') && depth == 0 && !in_formula
        };
        Ok(text.split(separates).map(|word| word.trim().to_owned()).collect())
    }

    /// Writes the words as one text if that reads back the same, and otherwise as a list.
    fn write(&self, words: &Vec<String>, base: i64) -> Option<Value> {
        let text = Value::from(words.join(","));
        let is_keyword = ["auto", "none"].iter().any(|keyword| self.is_keyword(&text, keyword));
        let reads_back = !is_keyword && self.read(&text, base).is_ok_and(|again| again == *words);
        Some(if reads_back {
            text
        } else {
            Value::List(words.iter().map(|word| word.as_str().into()).collect())
        })
    }
}

/// The formulas below a board and beside it. An empty formula gets no dimension line.
pub(super) struct TwoFormulas;

impl Syntax<[String; 2]> for TwoFormulas {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<[String; 2]> {
        let formulas = match &WordList.read(value, base)?[..] {
            [both] => [both.clone(), both.clone()],
            [below, beside] => [below.clone(), beside.clone()],
            other => bail!("there are {} formulas", other.len(); "give BELOW,BESIDE, such as 2^{{n+1}},2^n"),
        };
        formulas.iter().try_for_each(|formula| Formula::parse(formula).map(drop))?;
        Ok(formulas)
    }

    fn write(&self, formulas: &[String; 2], base: i64) -> Option<Value> {
        WordList.write(&formulas.to_vec(), base)
    }
}
