//! How a recipe holds a mosaic.
//!
//! The first line has `photo` or `word`, the order, the hole and its colour, and the footprint's
//! centre, size and turn. A word such as `tones:0.2,0.9` may follow, with the lightness of tone 0 and of tone 1.
//! Then come the rings from the inside out. An L that is split is `+` before
//! its four children, and any other is its colour in hex, or `-` if it is clear.

use std::sync::Arc;

use kurbo::{Point, Size};

use super::form::{Form, Kind};
use super::syntax::Syntax;
use super::value::Value;
use crate::color::Color;
use crate::field::{Footprint, Mosaic};
use crate::problem::{Error, Result};
use crate::tiling::{Dyadic, Ell, Splitting, Square};

pub(crate) const MAX_MOSAIC_ORDER: u32 = 10;
const WORDS_A_LINE: usize = 14;
const TONES: &str = "tones:";
/// A footprint lies within this many cells of its board. That of a cut-out on a long page reaches far past it.
const FARTHEST: f64 = 1e7;

pub(super) struct StoredMosaic;

impl Syntax<Arc<Mosaic>> for StoredMosaic {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<Arc<Mosaic>> {
        parse(&value.text()?).map(Arc::new).ok_or_else(|| {
            Error::new("the stored mosaic is damaged")
                .with_hint("remove this key, and give the photograph again with ⟦image⟧")
        })
    }

    fn write(&self, mosaic: &Arc<Mosaic>, _: i64) -> Option<Value> {
        let (Dyadic { order, hole }, Footprint { centre, size, turn }) = (mosaic.board, mosaic.footprint);
        let kind = if mosaic.is_lettering { "word" } else { "photo" };
        let mut text = format!(
            "{kind} {order} {} {} {} {} {} {} {} {turn} {TONES}{},{}",
            hole.row,
            hole.col,
            hex(mosaic.hole_color),
            centre.x,
            centre.y,
            size.width,
            size.height,
            mosaic.range.0,
            mosaic.range.1
        );
        let (mut pending, mut count) = (rings(mosaic.board), 0);
        while let Some(ell) = pending.pop() {
            text.push(if count % WORDS_A_LINE == 0 { '\n' } else { ' ' });
            count += 1;
            if mosaic.keeps_whole(ell) {
                text += &hex(mosaic.color(ell));
            } else {
                text.push('+');
                pending.extend(ell.children().into_iter().rev());
            }
        }
        Some(text.into())
    }
}

/// The board's rings as a stack, with the innermost on top.
fn rings(board: Dyadic) -> Vec<Ell> {
    (0..board.order).rev().map(|ring| board.ring(ring)).collect()
}

fn hex(color: Color) -> String {
    if color.alpha == 0 { "-".into() } else { color.to_string()[1..].into() }
}

fn color(word: &str) -> Option<Color> {
    let code = u32::from_str_radix(word, 16).ok();
    match word.len() {
        1 if word == "-" => Some(Color::TRANSPARENT),
        6 => Some(Color::hex(code?)),
        8 => Some(Color { alpha: code? as u8, ..Color::hex(code? >> 8) }).filter(|color| color.alpha > 0),
        _ => None,
    }
}

fn parse(text: &str) -> Option<Mosaic> {
    let mut words = text.split_whitespace();
    let is_lettering = ["photo", "word"].iter().position(|&kind| Some(kind) == words.clone().next())? == 1;
    let order = words.nth(1)?.parse().ok().filter(|order| (1..=MAX_MOSAIC_ORDER).contains(order))?;
    let board = Dyadic { order, hole: Square::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?) };
    let hole_color = color(words.next()?)?;
    let mut number =
        |least: f64, most: f64| words.next()?.parse().ok().filter(|number| (least..=most).contains(number));
    let centre = Point::new(number(-FARTHEST, FARTHEST)?, number(-FARTHEST, FARTHEST)?);
    let footprint = Footprint {
        centre,
        size: Size::new(number(1e-6, FARTHEST)?, number(1e-6, FARTHEST)?),
        turn: number(-360.0, 360.0)?,
    };
    if !board.region().contains(board.hole) {
        return None;
    }
    let mut words = words.peekable();
    let range = match words.next_if(|word| word.starts_with(TONES)) {
        Some(word) => Some(range(&word[TONES.len()..])?),
        None => None,
    };
    let (mut pending, mut tiles) = (rings(board), Vec::new());
    while let Some(ell) = pending.pop() {
        match words.next()? {
            "+" if ell.size > 0 => pending.extend(ell.children().into_iter().rev()),
            word => tiles.push((ell, color(word)?)),
        }
    }
    let mut mosaic = Mosaic::new(board, footprint, hole_color, is_lettering, &tiles);
    mosaic.range = range.unwrap_or(mosaic.range);
    words.next().is_none().then_some(mosaic)
}

fn range(text: &str) -> Option<(f64, f64)> {
    let (darkest, lightest) = text.split_once(',')?;
    Some((darkest.parse().ok()?, lightest.parse().ok()?))
        .filter(|&(darkest, lightest)| -1.0 < darkest && darkest < lightest && lightest < 2.0)
}
