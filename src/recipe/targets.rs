//! Names for squares of a board, and the marks that are put on them.

use super::form::{Form, Kind};
use super::positions::{RowsByCols, counting_from_zero, square};
use super::syntax::{Prose, Syntax};
use super::value::Value;
use crate::color::Color;
use crate::notation::{lenient, spelled};
use crate::problem::{Error, Result, bail, excerpt};
use crate::tiling::feasible::range_of;
use crate::tiling::{Board, Orientation, Region, Selection, Square};

const FORMS: &str = "a target is a square 2,3, a block 1,1,4x4, hole, tile-7, level-2, a quadrant such as top-left, dark or light";
const WORDS: [&str; 7] = ["hole", "dark", "light", "top-left", "top-right", "bottom-left", "bottom-right"];

/// Squares as users name them. They may not exist on the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Block(Region),
    Hole,
    Tile(u128),
    Level(u32),
    Quadrant(Orientation),
    Checkered { dark: bool },
}

impl Target {
    fn parse(text: &str, base: i64) -> Result<Self> {
        let word = spelled(text).replace("upper", "top").replace("lower", "bottom");
        let numbered =
            |name: &str| lenient::whole_number(word.strip_prefix(name)?.trim_start_matches(['-', '#']));
        let block = |row: &str, col: &str, RowsByCols(rows, cols)| {
            Some(Self::Block(Region::new(square(row, col, base)?, rows, cols)))
        };
        let target = match (word.as_str(), &Value::from(text).parts()?[..]) {
            ("hole", _) => Some(Self::Hole),
            ("dark" | "light", _) => Some(Self::Checkered { dark: word == "dark" }),
            _ if word.starts_with("tile") => numbered("tile").map(Self::Tile),
            _ if word.starts_with("level") => {
                numbered("level").and_then(|level| level.try_into().ok()).map(Self::Level)
            }
            _ if word.starts_with(char::is_alphabetic) => {
                let quadrant = Orientation::ALL.into_iter().find(|corner| corner.name() == word);
                return quadrant
                    .map(Self::Quadrant)
                    .ok_or_else(|| Error::unknown("target", text, WORDS, FORMS));
            }
            (_, [row, col]) => block(row, col, RowsByCols(1, 1)),
            (_, [row, col, size]) => block(row, col, size.parse()?),
            _ => None,
        };
        target
            .ok_or_else(|| Error::new(format!("cannot read the target `{}`", excerpt(text))).with_hint(FORMS))
    }

    /// The target as users write it, with rows and columns counted from `base`.
    pub fn name(self, base: i64) -> String {
        match self {
            Self::Block(block) if block.area() == 1 => block.first().name(base),
            Self::Block(block) => {
                format!("{},{}", block.first().name(base), RowsByCols(block.rows(), block.cols()))
            }
            Self::Hole => "hole".into(),
            Self::Tile(number) => format!("tile-{number}"),
            Self::Level(level) => format!("level-{level}"),
            Self::Quadrant(corner) => corner.to_string(),
            Self::Checkered { dark } => if dark { "dark" } else { "light" }.into(),
        }
    }

    pub fn needs_tiles(self) -> bool {
        matches!(self, Self::Tile(_) | Self::Level(_))
    }

    /// The target's squares on a board. In some figures the board has no `tiles`.
    pub fn select(
        self,
        board: Region,
        hole: Option<Square>,
        tiles: Option<&Board>,
        base: i64,
    ) -> Result<Selection> {
        let (name, rows, cols) = (self.name(base), board.rows(), board.cols());
        let tiles = tiles.filter(|board| board.tile_count() > 0);
        Ok(match (self, tiles) {
            (Self::Block(block), _) if block.intersect(board) == block => Selection::Block(block),
            (Self::Block(block), _) => {
                let hint = counting_from_zero(block.first(), base);
                bail!("{name} does not lie inside the {rows}×{cols} board"; "{}{hint}", range_of(board, base))
            }
            (Self::Hole, _) => match hole {
                Some(hole) => Selection::square(hole),
                None => bail!("this board shows no hole"; "name a square, such as {base},{base}"),
            },
            (Self::Tile(_) | Self::Level(_), None) => {
                bail!("there is no {name}, since this board has no tiles"; "name a square or a block")
            }
            (Self::Tile(number), Some(tiles)) => match tiles.numbered(number) {
                Some(ell) => Selection::Tile(ell),
                None => bail!("there is no {name}"; "tiles run from 1 to {}", tiles.tile_count()),
            },
            (Self::Level(level), Some(tiles)) if (1..=tiles.levels()).contains(&level) => {
                Selection::Level(level)
            }
            (Self::Level(_), Some(tiles)) => {
                bail!("there is no {name}"; "levels run from 1 to {}", tiles.levels())
            }
            (Self::Quadrant(_), _) if rows.min(cols) < 2 => {
                bail!("a {rows}×{cols} board has no quadrants"; "name a square or a block")
            }
            // The middle row or column of an odd side belongs to no quadrant.
            (Self::Quadrant(corner), _) => {
                let start = |sign: i64, side: i64| if sign > 0 { side - side / 2 } else { 0 };
                let first =
                    Square::new(start(corner.direction().down, rows), start(corner.direction().right, cols));
                Selection::Block(Region::new(first, rows / 2, cols / 2))
            }
            (Self::Checkered { dark }, _) => Selection::Checkered { dark },
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Mark<T> {
    pub target: Target,
    pub with: T,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ArrowHead {
    pub to: Target,
    pub color: Option<Color>,
}

/// Splits a text at its first equals sign.
fn at_the_equals_sign(text: &str) -> (&str, Option<&str>) {
    text.split_once(['=', '＝']).map_or((text, None), |(target, rest)| (target, Some(rest)))
}

fn optional_color(text: Option<&str>) -> Result<Option<Color>> {
    text.map(|text| lenient::plain(text).parse()).transpose()
}

fn with_color(text: String, color: Option<Color>) -> Option<Value> {
    Some(color.map_or(text.clone(), |color| format!("{text}={color}")).into())
}

/// Reads a target, or any kind of mark: the option's type says which.
pub(super) struct Marks;

impl Syntax<Target> for Marks {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Target> {
        // A square in a recipe may be a list of two numbers.
        Target::parse(
            &if matches!(value, Value::List(_)) { value.parts()?.join(",") } else { value.plain()? },
            base,
        )
    }

    fn write(&self, target: &Target, base: i64) -> Option<Value> {
        Some(target.name(base).into())
    }
}

/// `TARGET=COLOR`
impl Syntax<Mark<Color>> for Marks {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Mark<Color>> {
        let Mark { target, with } = Syntax::<Mark<Option<Color>>>::read(self, value, base)?;
        let Some(with) = with else { bail!("the fill has no color"; "write {}=gold", target.name(base)) };
        Ok(Mark { target, with })
    }

    fn write(&self, mark: &Mark<Color>, base: i64) -> Option<Value> {
        with_color(mark.target.name(base), Some(mark.with))
    }
}

/// `TARGET[=COLOR]`
impl Syntax<Mark<Option<Color>>> for Marks {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Mark<Option<Color>>> {
        let text = value.plain()?;
        let (target, color) = at_the_equals_sign(&text);
        Ok(Mark { target: Target::parse(target, base)?, with: optional_color(color)? })
    }

    fn write(&self, mark: &Mark<Option<Color>>, base: i64) -> Option<Value> {
        with_color(mark.target.name(base), mark.with)
    }
}

/// `TARGET=TEXT`
impl Syntax<Mark<String>> for Marks {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Mark<String>> {
        let text = value.text()?;
        let (target, words) = at_the_equals_sign(&text);
        let target = Target::parse(target, base)?;
        let Some(words) = words else { bail!("there is no text"; "write {}=A", target.name(base)) };
        Ok(Mark { target, with: Prose.read(&words.into(), base)?.trim().into() })
    }

    fn write(&self, mark: &Mark<String>, base: i64) -> Option<Value> {
        Some(format!("{}={}", mark.target.name(base), mark.with).into())
    }
}

/// `TARGET..TARGET[=COLOR]`
impl Syntax<Mark<ArrowHead>> for Marks {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Mark<ArrowHead>> {
        let text = value.plain()?.replace("...", "..").replace(['…', '→'], "..").replace("->", "..");
        let (ends, color) = at_the_equals_sign(&text);
        let Some((from, to)) = ends.split_once("..") else {
            bail!("the arrow `{}` has only one end", excerpt(ends); "give both, such as hole..6,6");
        };
        Ok(Mark {
            target: Target::parse(from, base)?,
            with: ArrowHead { to: Target::parse(to, base)?, color: optional_color(color)? },
        })
    }

    fn write(&self, mark: &Mark<ArrowHead>, base: i64) -> Option<Value> {
        with_color(format!("{}..{}", mark.target.name(base), mark.with.to.name(base)), mark.with.color)
    }
}
