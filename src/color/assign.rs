//! Gives each tile its final colour: the one that the scheme prefers, moved only as far as its neighbors require.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::average::Means;
use super::contrast::Settled;
use super::graph::{Graph, Id};
use super::patch::{self, PatchInHand, Patches};
use super::scheme::{shaded, strengthened};
use super::swatches::Swatches;
use super::tones::Tones;
use super::{Color, Coloring, Scheme};
use crate::error::{Result, counted};
use crate::field::Field;
use crate::hash::{Channel, below, hash};
use crate::tiling::{Classes, Dyadic, Ell, Square, Tiling};
use crate::warning::Warning;

/// A tile's colour.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TileColor {
    pub color: Color,
    /// Where on the palette the colour lies, if faces can follow the palette from there.
    pub tone: Option<f64>,
}

impl TileColor {
    /// Equal for colours whose faces look the same on tiles of one level.
    pub fn identity(self) -> (Color, Option<u64>) {
        (self.color, self.tone.map(f64::to_bits))
    }
}

impl From<Color> for TileColor {
    fn from(color: Color) -> Self {
        Self { color, tone: None }
    }
}

pub(super) const PICKING_ROUNDS: usize = 2;
/// Of a run of tiles, so many are coloured one by one before a whole patch is thought worth it.
const TILES_BEFORE_PATCHES: u32 = 400;
/// Tones are dear, so only with this many tiles in view is little lost on the patches' other tiles.
const TONED_TILES_FOR_PATCHES: u128 = 200_000;
/// With fewer tiles, few tones are asked for twice.
const TILES_FOR_A_TABLE: u128 = 10_000;
/// The cache of moves is emptied past this many.
const MAX_MOVES: usize = 20_000;

/// All tiles step back towards the paper, but the one of a number or those of a level.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fading {
    pub paper: Color,
    pub share: f64,
    pub tile: Option<u128>,
    pub level: Option<u32>,
}

impl Fading {
    pub(super) fn apply(&self, color: Color, is_new: bool) -> Color {
        if is_new { color } else { color.mix(self.paper, self.share) }
    }
}

#[derive(Clone)]
pub(crate) struct Painter {
    pub(super) tiling: Tiling,
    pub(super) coloring: Coloring,
    pub(super) swatches: Swatches,
    tones: Arc<Tones>,
    pub(super) field: Field,
    /// What the page looks like.
    paper: Color,
    /// Whether two neighbors can prefer colours that are too close.
    pub(super) may_clash: bool,
    pub(super) fading: Option<Fading>,
    /// Each swatch as it is when faded.
    faded_swatches: Option<Swatches>,
    /// How many tiles are in view, if they lie close together.
    dense_tiles: u128,
    pub(super) patches: Arc<Patches>,
    pub(super) means: Arc<Means>,
    /// Caches that no thread is using.
    idle: Arc<Mutex<Vec<Memo>>>,
}

#[derive(Default)]
struct Memo {
    graph: Graph,
    patch: PatchInHand,
    moves: Moves,
}

/// By the settled neighbors' colours and the preferred one, the colour that a tile gets.
pub(super) type Moves = FxHashMap<([Color; 7], Color), Color>;

impl Painter {
    pub fn new(tiling: Tiling, coloring: Coloring) -> Result<Self> {
        let swatches = Swatches::new(&tiling.board, &coloring)?;
        let by_neighbors = coloring.scheme == Scheme::Neighbors;
        let proper = by_neighbors && tiling.merge.is_none() && swatches.are_apart(coloring.contrast);
        Ok(Self {
            tones: Arc::new(Tones::new(&coloring, tiling.board.levels())),
            may_clash: coloring.contrast > 0.0 && !proper,
            fading: None,
            faded_swatches: None,
            dense_tiles: 0,
            patches: Arc::default(),
            means: Arc::default(),
            field: Field::Hole { centre: Square::ORIGIN, reach: 1.0 },
            paper: Color::WHITE,
            idle: Arc::default(),
            tiling,
            coloring,
            swatches,
        })
    }

    /// The same, once the board is on its page, which decides the field and so how Ls are merged.
    pub fn placed(&self, tiling: Tiling, field: Field, paper: Color) -> Self {
        Self { tiling, field, paper, ..self.without_caches() }
    }

    /// How many colours tones step through, unless they are blended.
    pub fn steps(&self) -> Option<usize> {
        self.tones.ramp.steps()
    }

    /// How much ink a tile asks for, from 0 to 1: on light paper most at tone 0, on dark at tone 1.
    /// Letters get the ink on any paper.
    pub fn strength(&self, ell: Ell) -> f64 {
        /// Schemes without tones give even a tile of the paper's lightness this much.
        const LEAST: f64 = 0.3;
        let paper = self.paper.oklab().l;
        let tone = match self.coloring.scheme {
            Scheme::Tone | Scheme::Image => self.tone(ell).clamp(0.0, 1.0),
            Scheme::None => return 0.5,
            _ => return LEAST + (1.0 - LEAST) * (self.guess(ell).color.oklab().l - paper).abs(),
        };
        let is_lettering = self.field.mosaic().is_some_and(|mosaic| mosaic.is_lettering);
        if paper > 0.5 && !is_lettering { 1.0 - tone } else { tone }
    }

    /// The same, but quicker if so many tiles that lie close together are asked for, and slower if few are.
    pub fn dense(self, tiles: u128) -> Self {
        Self { dense_tiles: tiles, ..self }
    }

    fn without_caches(&self) -> Self {
        Self { idle: Arc::default(), patches: Arc::default(), means: Arc::default(), ..self.clone() }
    }

    pub fn coloring(&self) -> &Coloring {
        &self.coloring
    }

    /// The same colours, but faded.
    pub fn faded(&self, fading: Fading) -> Self {
        let may_clash = self.coloring.contrast > 0.0;
        let faded_swatches = Some(self.swatches.map(|color| fading.apply(color, false)));
        Self { fading: Some(fading), faded_swatches, may_clash, ..self.without_caches() }
    }

    /// One colour of the palette, for figures that mark something other than tiles.
    pub fn accent(&self) -> Option<Color> {
        let colors = &self.coloring.palette.colors;
        (self.coloring.scheme != Scheme::None).then(|| colors[1 % colors.len()])
    }

    pub fn classes(&self) -> &Classes {
        &self.swatches.classes
    }

    /// What the user should know about the palette.
    pub fn warning(&self) -> Option<Warning> {
        let (own, tints) = (self.swatches.own, self.swatches.shades.len() - self.swatches.own);
        let cause = format!("{own} colors do not keep all neighbors apart on this board");
        (tints > 0 && !self.coloring.inks).then(|| {
            Warning::new("palette", format!("{cause}, so the palette gains {}", counted(tints, "tint")))
        })
    }

    /// Runs `work` with a function that gives tiles their colours.
    pub fn painting<T>(&self, work: impl FnOnce(&mut dyn FnMut(Ell) -> Result<TileColor>) -> T) -> T {
        let mut memo = self.idle.lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
        let (patched, mut count) = (self.patched_board(), 0);
        let result = work(&mut |ell| {
            if !self.may_clash && !self.picks() {
                return Ok(self.guess(ell));
            }
            count += u32::from(count < TILES_BEFORE_PATCHES);
            let patched = patched.filter(|_| count == TILES_BEFORE_PATCHES);
            if let Some(color) = patched.and_then(|board| memo.patch.color(self, board, ell, &mut memo.moves))
            {
                return Ok(color);
            }
            memo.graph.trim();
            let id = memo.graph.id(ell, &self.swatches.classes);
            self.settle(&mut memo, id)
        });
        if let Ok(mut idle) = self.idle.lock() {
            idle.push(memo);
        }
        result
    }

    /// The board, if it pays to colour it in patches.
    fn patched_board(&self) -> Option<Dyadic> {
        let pays = match self.coloring.scheme {
            Scheme::None => false,
            Scheme::Tone => self.dense_tiles >= TONED_TILES_FOR_PATCHES,
            _ => self.dense_tiles > 0,
        };
        let is_plain = !self.coloring.inks && self.tiling.merge.is_none();
        let fits = self.swatches.own < patch::NO_PICK.into()
            && self.fading.is_none_or(|fading| fading.tile.is_none());
        self.tiling.board.dyadic().filter(|_| pays && is_plain && fits)
    }

    /// A colour that the tile might have, found without its neighbors. It is right on average.
    pub fn guess(&self, ell: Ell) -> TileColor {
        self.preferred(ell, || match self.picks() {
            true => below(self.dice(ell, 0), self.swatches.own as u64) as u8,
            false => self.first_pick(self.swatches.classes.of(ell)),
        })
    }

    /// The colour of a part of a tile's face, `shift` further along the palette or else lighter.
    pub fn shifted(&self, ell: Ell, color: TileColor, shift: f64) -> Color {
        let colors = &self.coloring.palette.colors;
        let as_an_ink =
            || Some((colors.iter().position(|&ink| ink == color.color)? as f64 + 0.5) / colors.len() as f64);
        match color.tone.or_else(|| as_an_ink().filter(|_| self.coloring.inks)) {
            Some(tone) => self.toned(ell, tone + shift).color,
            None => color.color.lighten(shift / 2.0),
        }
    }

    /// Whether tiles pick among spare colours. With three there are none to spare.
    pub(super) fn picks(&self) -> bool {
        self.coloring.scheme == Scheme::Neighbors && (self.swatches.own > 3 || self.tiling.merge.is_some())
    }

    fn dice(&self, ell: Ell, round: usize) -> u64 {
        hash(self.coloring.noise.seed, Channel::Pick, [ell.notch.row, ell.notch.col, round as i64])
    }

    pub(super) fn first_pick(&self, class: u8) -> u8 {
        let (class, own) = (u64::from(class), self.swatches.own as u64);
        (if class < own { (class + self.coloring.noise.seed % own) % own } else { class }) as u8
    }

    /// Each round, tiles take turns to pick any colour that no neighbor has. Their own is always
    /// one, so this cannot get stuck as greedy colouring does, and two rounds even out the shares.
    fn pick(&self, graph: &mut Graph, id: Id, round: usize) -> u8 {
        if round == 0 {
            return self.first_pick(graph[id].class);
        }
        if let Some(known) = graph[id].picks[round - 1] {
            return known;
        }
        let mut taken = [u16::MAX; 7];
        for (slot, &other) in
            taken.iter_mut().zip(graph.neighbors(id, &self.tiling, &self.swatches.classes).ids())
        {
            let had_its_turn = graph[other].settles_before(&graph[id]);
            *slot = self.pick(graph, other, round - usize::from(!had_its_turn)).into();
        }
        let mut free = (0..self.swatches.own as u16).filter(|index| !taken.contains(index));
        let choice = below(self.dice(graph[id].ell, round), free.clone().count() as u64);
        let pick =
            free.nth(choice as usize).map_or_else(|| self.pick(graph, id, round - 1), |index| index as u8);
        *graph[id].picks[round - 1].insert(pick)
    }

    /// The colour that the scheme gives a tile, before its neighbors have a say.
    pub(super) fn preferred(&self, ell: Ell, pick: impl FnOnce() -> u8) -> TileColor {
        let board = &self.tiling.board;
        let index = match self.coloring.scheme {
            Scheme::Neighbors => pick().into(),
            Scheme::Level => board.level(ell) as usize - 1,
            Scheme::Orientation => ell.missing as usize,
            Scheme::Ring => {
                let color = self.swatches.at(self.ring_swatch(ell), board.level(ell));
                return self.fade(ell, color.lighten(self.coloring.tone.by_depth(board, ell))).into();
            }
            Scheme::Tone => return self.toned(ell, self.tone(ell)),
            Scheme::Image => return self.of_the_photograph(ell).into(),
            Scheme::None => return Color::TRANSPARENT.into(),
        };
        let faded = self.faded_swatches.as_ref().filter(|_| !self.is_new(ell));
        faded.unwrap_or(&self.swatches).at(index, board.level(ell)).into()
    }

    /// Rings take the palette's colours from the outside in.
    pub(super) fn ring_swatch(&self, ell: Ell) -> usize {
        self.tiling.board.dyadic().map_or(0, |board| board.order - 1 - board.ring_of(ell.elbow())) as usize
    }

    pub(super) fn tone(&self, ell: Ell) -> f64 {
        let lightness = self
            .field
            .mosaic()
            .map_or(0.0, |mosaic| mosaic.stretched(mosaic.color(ell).over(self.paper).oklab().l));
        lightness + self.coloring.tone.of(&self.tiling.board, self.coloring.noise, ell, self.field.share(ell))
    }

    fn of_the_photograph(&self, ell: Ell) -> Color {
        let Some(mosaic) = self.field.mosaic() else { return self.paper };
        let color = mosaic.color(ell).over(self.paper);
        let color = strengthened(color, mosaic.stretched(color.oklab().l), self.coloring.vivid);
        if self.coloring.inks {
            return self.inks_nearest_to(color)[0];
        }
        let board = &self.tiling.board;
        Color::from_oklab(shaded(color.oklab(), self.coloring.shade, board.level(ell), board.levels()))
    }

    fn inks_nearest_to(&self, color: Color) -> Vec<Color> {
        let mut inks = self.coloring.palette.colors.clone();
        inks.sort_by(|a, b| a.distance(color).total_cmp(&b.distance(color)));
        inks
    }

    pub(super) fn at_tone(&self, tone: f64, level: u32) -> Color {
        match self.dense_tiles < TILES_FOR_A_TABLE {
            true => self.tones.color(tone, level),
            false => self.tones.looked_up(tone, level),
        }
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

    fn settle(&self, memo: &mut Memo, id: Id) -> Result<TileColor> {
        if let Some(known) = memo.graph[id].color {
            return Ok(known);
        }
        let ell = memo.graph[id].ell;
        let mut color = self
            .preferred(ell, || self.pick(&mut memo.graph, id, if self.picks() { PICKING_ROUNDS } else { 0 }));
        if self.may_clash && color.color.is_opaque() {
            let (neighbors, mut settled) =
                (memo.graph.neighbors(id, &self.tiling, &self.swatches.classes), [Color::TRANSPARENT; 7]);
            for (slot, &other) in settled.iter_mut().zip(neighbors.ids()) {
                if memo.graph[other].settles_before(&memo.graph[id]) {
                    *slot = self.settle(memo, other)?.color;
                }
            }
            color = self.clear_of(settled, ell, color, &mut memo.moves)?;
        }
        Ok(*memo.graph[id].color.insert(color))
    }

    /// The nearest colour that keeps its distance from the `settled` ones, if possible on the palette.
    /// Unused places are transparent.
    pub(super) fn clear_of(
        &self,
        settled: [Color; 7],
        ell: Ell,
        preferred: TileColor,
        moves: &mut Moves,
    ) -> Result<TileColor> {
        if let Some(tone) = preferred.tone {
            let around = Settled::new(&settled, self.coloring.contrast);
            if around.allow(preferred.color) {
                return Ok(preferred);
            }
            let mut others = self.tones.ramp.around(tone).skip(1).map(|tone| self.toned(ell, tone));
            match others.find(|tile| around.allow(tile.color)) {
                Some(tile) => return Ok(tile),
                None if self.coloring.inks => return Ok(preferred),
                None => {}
            }
        }
        self.moved_clear(settled, preferred.color, moves).map(TileColor::from)
    }

    fn moved_clear(&self, settled: [Color; 7], preferred: Color, moves: &mut Moves) -> Result<Color> {
        let mut key = settled;
        key.sort_unstable_by_key(|color| color.bits());
        if let Some(&known) = moves.get(&(key, preferred)) {
            return Ok(known);
        }
        let gray = self.coloring.palette.colors.iter().all(|color| color.is_gray());
        let around = Settled::new(&settled, self.coloring.contrast);
        let moved = match self.coloring.inks {
            true => self
                .inks_nearest_to(preferred)
                .into_iter()
                .find(|&ink| around.allow(ink))
                .unwrap_or(preferred),
            false => around.nearest_to(preferred, gray && self.coloring.scheme != Scheme::Image)?,
        };
        if moves.len() > MAX_MOVES {
            moves.clear();
        }
        moves.insert((key, preferred), moved);
        Ok(moved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::Tone;
    use crate::tiling::{Noise, Region};

    #[test]
    fn patches_give_the_colors_that_the_graph_gives() {
        let cases = [
            (Scheme::Neighbors, "atlas", 0.0),
            (Scheme::Neighbors, "grays", 0.7),
            (Scheme::Level, "viridis", 0.0),
            (Scheme::Tone, "viridis", 0.3),
        ];
        for (scheme, palette, shade) in cases {
            let board = Dyadic { order: 10, hole: Square::new(255, 514) };
            let (palette, noise) = (palette.parse().unwrap(), Noise { seed: 3, mirror: false });
            let coloring = Coloring {
                scheme,
                palette,
                shade,
                noise,
                contrast: 0.04,
                blend: None,
                clamp: false,
                inks: false,
                vivid: 0.0,
                tone: Tone { base: 0.4, depth: 0.1, drift: 0.05, ..Tone::default() },
            };
            let painter = Painter::new(Tiling { board: board.into(), merge: None }, coloring).unwrap();
            let (mut by_patch, mut by_graph) = (Memo::default(), Memo::default());
            // Around a point where four patches meet, and in the board's corner.
            for region in [Region::around(board.hole.top_left(), 30), Region::of_size(9, 300)] {
                for ell in board.walk(region, u32::MAX) {
                    let id = by_graph.graph.id(ell, painter.classes());
                    let expected = painter.settle(&mut by_graph, id).unwrap();
                    assert_eq!(
                        by_patch.patch.color(&painter, board, ell, &mut by_patch.moves),
                        Some(expected)
                    );
                }
            }
        }
    }
}
