//! Gives each tile its final colour: the one that the scheme prefers, moved only as far as its neighbours
//! require.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::contrast::{LabColor, Settled};
use super::scheme::{Coloring, Scheme, shaded, strengthened};
use super::swatches::Swatches;
use super::tones::{Table, Tones};
use crate::color::Color;
use crate::field::Field;
use crate::problem::{Result, Warning, counted};
use crate::tiling::hash::{Channel, below, hash};
use crate::tiling::{Classes, Ell, Square, Tiling};

/// From this many visible tiles on, the colours of tones come from a table. With fewer, making the
/// table takes longer than working out each colour.
const TILES_FOR_A_TONE_TABLE: u128 = 20_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TileColor {
    pub color: Color,
    /// The colour's position on the palette, from which a face shifts its own colours. `None` in a scheme
    /// without tones, or if contrast moved the colour off the palette.
    pub tone: Option<f64>,
}

impl From<Color> for TileColor {
    fn from(color: Color) -> Self {
        Self { color, tone: None }
    }
}

/// The colour or tone that the scheme gives a tile, before any change for contrast with its neighbours.
#[derive(Clone, Copy)]
pub(super) enum Preferred {
    Color(Color),
    Tone(f64),
}

pub(super) const PICKING_ROUNDS: usize = 2;
/// The [`Moves`] cache is emptied when it has more entries than this.
const MAX_MOVES: usize = 20_000;

/// Fades tiles towards the paper's colour by `share`, except the one numbered `tile` or those of `level`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fading {
    pub paper: Color,
    pub share: f64,
    pub tile: Option<u128>,
    pub level: Option<u32>,
}

impl Fading {
    pub(super) fn apply(&self, color: Color, is_new: bool) -> Color {
        /// A faded tile stays this far from the paper in Oklab, or it would look uncovered.
        const LEAST: f64 = 0.075;
        let (apart, paper) = (color.distance(self.paper), self.paper.oklab().l);
        match apart {
            _ if is_new || color.alpha == 0 => color,
            ..LEAST => color.lighten((LEAST - apart) * if paper > 0.5 { -1.3 } else { 1.3 }),
            _ => color.mix(self.paper, self.share.min(1.0 - LEAST / apart)),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Painter {
    pub(super) tiling: Tiling,
    pub(super) coloring: Coloring,
    pub(super) swatches: Swatches,
    tones: Arc<Tones>,
    /// Whether enough tiles are in view that a table of the tones' colours saves time.
    uses_tone_table: bool,
    pub(super) field: Field,
    /// The page's background colour.
    paper: Color,
    /// Whether two neighbours can prefer colours that are too close.
    pub(super) may_clash: bool,
    pub(super) fading: Option<Fading>,
}

/// A cache of colours adjusted for contrast, keyed by the adjacent tiles' colours and the preferred colour.
pub(super) type Moves = FxHashMap<([Color; 7], Color), LabColor>;

impl Painter {
    pub fn new(tiling: Tiling, coloring: Coloring) -> Result<Self> {
        let swatches = Swatches::new(&tiling.board, &coloring)?;
        let by_neighbors = coloring.scheme == Scheme::Neighbors;
        let proper = by_neighbors && tiling.merge.is_none() && swatches.are_apart(coloring.contrast);
        Ok(Self {
            tones: Arc::new(Tones::new(&coloring, tiling.board.levels())),
            uses_tone_table: false,
            may_clash: coloring.contrast > 0.0 && !proper,
            fading: None,
            field: Field::Hole { centre: Square::ORIGIN, reach: 1.0 },
            paper: Color::WHITE,
            tiling,
            coloring,
            swatches,
        })
    }

    /// A copy for a board that is placed on its page. The placement decides the field, and so how Ls merge.
    pub fn placed(&self, tiling: Tiling, field: Field, paper: Color) -> Self {
        Self { tiling, field, paper, ..self.clone() }
    }

    /// The number of colours in an unblended palette, or `None` for a blended one.
    pub fn steps(&self) -> Option<usize> {
        self.tones.ramp.steps()
    }

    /// How much ink a tile needs, from 0 to 1. This is most at tone 0 on light paper, and at tone 1 on dark.
    /// In a word mosaic the letters get the most ink on any paper.
    pub fn strength(&self, ell: Ell) -> f64 {
        /// The least ink in schemes without tones, given to a tile that is as light as the paper.
        const LEAST: f64 = 0.3;
        let paper = self.paper.oklab().l;
        let tone = match self.coloring.scheme {
            Scheme::Tone | Scheme::Image => self.tone(ell).clamp(0.0, 1.0),
            Scheme::None => return 0.5,
            Scheme::Neighbors | Scheme::Level | Scheme::Orientation | Scheme::Ring => {
                return LEAST + (1.0 - LEAST) * (self.guess(ell).color.oklab().l - paper).abs();
            }
        };
        let is_lettering = self.field.mosaic().is_some_and(|mosaic| mosaic.is_lettering);
        if paper > 0.5 && !is_lettering { 1.0 - tone } else { tone }
    }

    /// Picks the quickest way to colour `count` tiles. The colours do not change.
    pub fn for_tiles(self, count: u128) -> Self {
        Self { uses_tone_table: count >= TILES_FOR_A_TONE_TABLE, ..self }
    }

    pub fn coloring(&self) -> &Coloring {
        &self.coloring
    }

    /// A copy that fades all tiles but the newest.
    pub fn faded(&self, fading: Fading) -> Self {
        Self { fading: Some(fading), may_clash: self.coloring.contrast > 0.0, ..self.clone() }
    }

    /// One colour of the palette, for figures that mark something other than tiles.
    pub fn accent(&self) -> Option<Color> {
        let colors = &self.coloring.palette.colors;
        (self.coloring.scheme != Scheme::None).then(|| colors[1 % colors.len()])
    }

    pub fn classes(&self) -> &Classes {
        &self.swatches.classes
    }

    /// Warns if the palette had too few colours and tints were added.
    pub fn warning(&self) -> Option<Warning> {
        let (own, tints) = (self.swatches.own, self.swatches.shades.len() - self.swatches.own);
        let cause = format!("{own} colors do not keep all neighbors apart on this board");
        (tints > 0 && !self.coloring.inks).then(|| {
            Warning::new("palette", format!("{cause}, so the palette gains {}", counted(tints, "tint")))
        })
    }

    /// An estimate of the tile's colour that ignores adjacent tiles. Over many tiles, the mean is right.
    pub fn guess(&self, ell: Ell) -> TileColor {
        let preferred = self.preferred(ell, || match self.picks() {
            true => below(self.dice(ell, 0), self.swatches.own as u64) as u8,
            false => self.first_pick(self.swatches.classes.of(ell)),
        });
        self.color_of(ell, preferred)
    }

    /// The colour for part of a tile's face: `shift` further along the palette. A colour with no position on
    /// the palette is lightened or darkened instead.
    pub fn shifted(&self, ell: Ell, color: TileColor, shift: f64) -> Color {
        let colors = &self.coloring.palette.colors;
        let as_an_ink =
            || Some((colors.iter().position(|&ink| ink == color.color)? as f64 + 0.5) / colors.len() as f64);
        match color.tone.or_else(|| as_an_ink().filter(|_| self.coloring.inks)) {
            Some(tone) => self.toned(ell, tone + shift).color,
            None => color.color.lighten(shift / 2.0),
        }
    }

    /// Whether tiles pick colours at random. Unit tiles with only three colours have no choice.
    pub(super) fn picks(&self) -> bool {
        self.coloring.scheme == Scheme::Neighbors && (self.swatches.own > 3 || self.tiling.merge.is_some())
    }

    pub(super) fn dice(&self, ell: Ell, round: usize) -> u64 {
        hash(self.coloring.noise.seed, Channel::Pick, [ell.notch.row, ell.notch.col, round as i64])
    }

    pub(super) fn first_pick(&self, class: u8) -> u8 {
        let (class, own) = (u64::from(class), self.swatches.own as u64);
        (if class < own { (class + self.coloring.noise.seed % own) % own } else { class }) as u8
    }

    #[inline]
    pub(super) fn color_of(&self, ell: Ell, preferred: Preferred) -> TileColor {
        match preferred {
            Preferred::Color(color) => color.into(),
            Preferred::Tone(tone) => self.toned(ell, tone),
        }
    }

    #[inline]
    pub(super) fn preferred(&self, ell: Ell, pick: impl FnOnce() -> u8) -> Preferred {
        let board = &self.tiling.board;
        let index = match self.coloring.scheme {
            Scheme::Neighbors => pick().into(),
            Scheme::Level => board.level(ell) as usize - 1,
            Scheme::Orientation => ell.missing as usize,
            Scheme::Ring => {
                let color = self.swatches.at(self.ring_swatch(ell), board.level(ell));
                return Preferred::Color(self.fade(ell, color.lighten(self.ring_lightness(ell))));
            }
            Scheme::Tone => return Preferred::Tone(self.tone(ell)),
            Scheme::Image => return Preferred::Color(self.of_the_photograph(ell)),
            Scheme::None => return Preferred::Color(Color::TRANSPARENT),
        };
        Preferred::Color(self.fade(ell, self.swatches.at(index, board.level(ell))))
    }

    /// Rings take the palette's colours from the outside in.
    pub(super) fn ring_swatch(&self, ell: Ell) -> usize {
        self.tiling.board.dyadic().map_or(0, |board| board.order - 1 - board.ring_of(ell.elbow())) as usize
    }

    pub(super) fn ring_lightness(&self, ell: Ell) -> f64 {
        self.coloring.tone.by_depth(&self.tiling.board, self.coloring.noise, ell)
    }

    #[inline]
    pub(super) fn tone(&self, ell: Ell) -> f64 {
        let lightness = self
            .field
            .mosaic()
            .map_or(0.0, |mosaic| mosaic.stretched(mosaic.color(ell).over(self.paper).oklab().l));
        // Where a photograph shows only in the amount of ink, `vivid` steepens its middle tones.
        let vivid = if self.coloring.scheme == Scheme::Tone { self.coloring.vivid } else { 0.0 };
        let lightness = lightness + vivid * (lightness * lightness * (3.0 - 2.0 * lightness) - lightness);
        lightness + self.coloring.tone.of(&self.tiling.board, self.coloring.noise, ell, self.field.share(ell))
    }

    fn of_the_photograph(&self, ell: Ell) -> Color {
        let Some(mosaic) = self.field.mosaic() else { return self.paper };
        let color = mosaic.color(ell).over(self.paper);
        let color = strengthened(color, mosaic.stretched(color.oklab().l), self.coloring.vivid);
        if self.coloring.inks {
            return self.coloring.inks_nearest_to(color)[0];
        }
        let board = &self.tiling.board;
        Color::from_oklab(shaded(color.oklab(), self.coloring.shade, board.level(ell), board.levels()))
    }

    #[inline]
    fn tone_table(&self, level: u32) -> Option<Table<'_>> {
        if self.uses_tone_table { self.tones.table(level) } else { None }
    }

    pub(super) fn at_tone(&self, tone: f64, level: u32) -> Color {
        self.tone_table(level).map_or_else(|| self.tones.color(tone, level), |table| table.at(tone).color)
    }

    fn toned(&self, ell: Ell, tone: f64) -> TileColor {
        TileColor {
            color: self.fade(ell, self.at_tone(tone, self.tiling.board.level(ell))),
            tone: Some(tone),
        }
    }

    fn fade(&self, ell: Ell, color: Color) -> Color {
        self.fading.map_or(color, |fading| fading.apply(color, self.is_new(ell)))
    }

    fn is_new(&self, ell: Ell) -> bool {
        let (Some(fading), board) = (&self.fading, &self.tiling.board) else { return true };
        fading.level == Some(board.level(ell)) || fading.tile.is_some_and(|tile| tile == board.number(ell))
    }

    /// The colour nearest to the preferred one that keeps its distance from the settled neighbours, and
    /// its tone if it is still on the palette.
    #[inline]
    pub(super) fn contrasting_with(
        &self,
        neighbors: &[LabColor; 7],
        ell: Ell,
        preferred: Preferred,
        moves: &mut Moves,
    ) -> Result<(LabColor, Option<f64>)> {
        let settled = Settled { neighbors, contrast: self.coloring.contrast };
        if let Preferred::Tone(tone) = preferred {
            // The table holds unfaded colours, so it cannot be used while tiles are faded.
            let table = self.tone_table(self.tiling.board.level(ell)).filter(|_| self.fading.is_none());
            for tone in self.tones.ramp.around(tone) {
                let color = table.map_or_else(|| self.toned(ell, tone).color.into(), |table| table.at(tone));
                if settled.allows(color) {
                    return Ok((color, Some(tone)));
                }
            }
            if self.coloring.inks {
                return Ok((self.toned(ell, tone).color.into(), Some(tone)));
            }
        }
        let (mut key, preferred) = (neighbors.map(|other| other.color), self.color_of(ell, preferred).color);
        key.sort_unstable_by_key(|color| color.bits());
        if let Some(&known) = moves.get(&(key, preferred)) {
            return Ok((known, None));
        }
        if moves.len() > MAX_MOVES {
            moves.clear();
        }
        let moved = self.nearest_contrasting(settled, preferred)?.into();
        moves.insert((key, preferred), moved);
        Ok((moved, None))
    }

    fn nearest_contrasting(&self, settled: Settled, preferred: Color) -> Result<Color> {
        if self.coloring.inks {
            let mut inks = self.coloring.inks_nearest_to(preferred).into_iter();
            return Ok(inks.find(|&ink| settled.allows(ink.into())).unwrap_or(preferred));
        }
        let is_gray = self.coloring.palette.colors.iter().all(|color| color.is_gray());
        settled.nearest_to(preferred, is_gray && self.coloring.scheme != Scheme::Image)
    }
}
