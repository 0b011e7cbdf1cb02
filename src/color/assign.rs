//! Gives each tile its final colour: the one that the scheme prefers, moved only as far as its neighbors require.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::contrast::Settled;
use super::graph::{Graph, Id};
use super::ramp::Ramp;
use super::scheme::shaded;
use super::swatches::Swatches;
use super::{Classes, Color, Coloring, Scheme};
use crate::error::{Result, counted};
use crate::field::Field;
use crate::hash::{Channel, below, hash};
use crate::tiling::{Ell, Square, Step, Tiling};
use crate::warning::Warning;

/// A tile's colour.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TileColor {
    pub color: Color,
    /// Where on the palette the colour lies, if faces can follow the palette from there.
    tone: Option<f64>,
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

/// Says which tiles step back, and towards what colour.
type Muting = Arc<dyn Fn(Ell) -> Option<Color> + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Painter {
    pub(super) tiling: Tiling,
    pub(super) coloring: Coloring,
    pub(super) swatches: Swatches,
    ramp: Ramp,
    field: Field,
    /// Whether two neighbors can prefer colours that are too close.
    may_clash: bool,
    muting: Option<Muting>,
    /// Caches that no thread is using.
    idle: Arc<Mutex<Vec<Memo>>>,
}

#[derive(Default)]
struct Memo {
    graph: Graph,
    /// Settled neighbors' colours followed by a tile's preferred one, and the colour that it got.
    moves: FxHashMap<Vec<Color>, Color>,
}

impl Painter {
    pub fn new(tiling: Tiling, coloring: Coloring) -> Result<Self> {
        let swatches = Swatches::new(&tiling.board, &coloring)?;
        let by_neighbors = coloring.scheme == Scheme::Neighbors;
        let proper = by_neighbors && tiling.merge.is_none() && swatches.are_apart(coloring.contrast);
        Ok(Self {
            ramp: Ramp::new(&coloring.palette.colors, coloring.blend.unwrap_or(true)),
            may_clash: coloring.contrast > 0.0 && !proper,
            muting: None,
            field: Field::around(Square::ORIGIN, 1.0),
            idle: Arc::default(),
            tiling,
            coloring,
            swatches,
        })
    }

    /// The same, with tones that follow this field. That is known only once the board is on the page.
    pub fn in_field(&self, field: Field) -> Self {
        Self { field, idle: Arc::default(), ..self.clone() }
    }

    pub fn coloring(&self) -> &Coloring {
        &self.coloring
    }

    /// The same colours, except that tiles for which `towards` gives a colour fade towards it.
    pub fn muting(&self, towards: impl Fn(Ell) -> Option<Color> + Send + Sync + 'static) -> Self {
        let may_clash = self.coloring.contrast > 0.0;
        Self { muting: Some(Arc::new(towards)), may_clash, idle: Arc::default(), ..self.clone() }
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
        (tints > 0).then(|| {
            Warning::new("palette", format!("{cause}, so the palette gains {}", counted(tints, "tint")))
        })
    }

    /// Runs `work` with a function that gives tiles their colours.
    pub fn painting<T>(&self, work: impl FnOnce(&mut dyn FnMut(Ell) -> Result<TileColor>) -> T) -> T {
        let mut memo = self.idle.lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
        let result = work(&mut |ell| {
            if !self.may_clash && !self.picks() {
                return Ok(self.guess(ell));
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

    /// A colour that the tile might have, found without its neighbors. Right on average, which is
    /// all that shows of tiles smaller than a pixel.
    pub fn guess(&self, ell: Ell) -> TileColor {
        self.preferred(ell, || match self.picks() {
            true => below(self.dice(ell, 0), self.swatches.own as u64) as u8,
            false => self.first_pick(self.swatches.classes.of(ell)),
        })
    }

    /// About the mean colour of an L that is split, from a few of its tiles.
    pub fn guess_within(&self, ell: Ell) -> TileColor {
        let Step { down, right } = ell.missing.direction();
        let step = |round| below(self.dice(ell, round), ell.arm() as u64) as i64;
        let cells =
            [0, 2, 4, 6].map(|round| ell.elbow() + Step::new(-down * step(round), -right * step(round + 1)));
        Color::mean(cells.map(|cell| self.guess(self.tiling.ell_at(cell).unwrap_or(ell)).color)).into()
    }

    /// The colour of a part of a tile's face, `shift` further along the palette or else lighter.
    pub fn shifted(&self, ell: Ell, color: TileColor, shift: f64) -> Color {
        color
            .tone
            .map_or_else(|| color.color.lighten(shift / 2.0), |tone| self.toned(ell, tone + shift).color)
    }

    /// Whether tiles pick among spare colours. With three there are none to spare.
    fn picks(&self) -> bool {
        self.coloring.scheme == Scheme::Neighbors && (self.swatches.own > 3 || self.tiling.merge.is_some())
    }

    fn dice(&self, ell: Ell, round: usize) -> u64 {
        hash(self.coloring.noise.seed, Channel::Pick, [ell.notch.row, ell.notch.col, round as i64])
    }

    fn first_pick(&self, class: u8) -> u8 {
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

    fn preferred(&self, ell: Ell, pick: impl FnOnce() -> u8) -> TileColor {
        let board = &self.tiling.board;
        let swatch = match self.coloring.scheme {
            Scheme::Neighbors => pick().into(),
            Scheme::Level => board.level(ell) as usize - 1,
            Scheme::Orientation => ell.missing as usize,
            Scheme::Ring => {
                board.dyadic().map_or(0, |board| board.order - 1 - board.ring_of(ell.elbow())) as usize
            }
            Scheme::Tone => {
                let tone = self.coloring.tone.of(board, self.coloring.noise, ell, self.field.share(ell));
                return self.toned(ell, tone);
            }
            Scheme::None => return Color::TRANSPARENT.into(),
        };
        let mut color = self.swatches.at(swatch, board.level(ell));
        if self.coloring.scheme == Scheme::Ring {
            color = color.lighten(self.coloring.tone.by_depth(board, ell));
        }
        self.muted(ell, color).into()
    }

    fn toned(&self, ell: Ell, tone: f64) -> TileColor {
        let board = &self.tiling.board;
        let color = shaded(self.ramp.at(tone), self.coloring.shade, board.level(ell), board.levels());
        TileColor { color: self.muted(ell, color), tone: Some(tone) }
    }

    fn muted(&self, ell: Ell, color: Color) -> Color {
        self.muting.as_ref().and_then(|towards| towards(ell)).map_or(color, |paper| color.mix(paper, 0.55))
    }

    fn settle(&self, memo: &mut Memo, id: Id) -> Result<TileColor> {
        if let Some(known) = memo.graph[id].color {
            return Ok(known);
        }
        let ell = memo.graph[id].ell;
        let mut color =
            self.preferred(ell, || self.pick(&mut memo.graph, id, if self.picks() { 2 } else { 0 }));
        if self.may_clash && color.color.is_opaque() {
            let mut colors = Vec::with_capacity(8);
            for &other in memo.graph.neighbors(id, &self.tiling, &self.swatches.classes).ids() {
                if memo.graph[other].settles_before(&memo.graph[id]) {
                    colors.push(self.settle(memo, other)?.color);
                }
            }
            color = self.clear_of(colors, ell, color, &mut memo.moves)?;
        }
        Ok(*memo.graph[id].color.insert(color))
    }

    fn clear_of(
        &self,
        mut colors: Vec<Color>,
        ell: Ell,
        preferred: TileColor,
        moves: &mut FxHashMap<Vec<Color>, Color>,
    ) -> Result<TileColor> {
        colors.sort_unstable();
        colors.dedup();
        if let Some(tone) = preferred.tone {
            let settled = Settled::new(&colors, self.coloring.contrast);
            let mut along_the_palette = self.ramp.around(tone).map(|tone| self.toned(ell, tone));
            if let Some(color) = along_the_palette.find(|color| settled.allow(color.color)) {
                return Ok(color);
            }
        }
        colors.push(preferred.color);
        if let Some(&known) = moves.get(&colors) {
            return Ok(known.into());
        }
        let gray = self.coloring.palette.colors.iter().all(|color| color.is_gray());
        let moved = Settled::new(&colors[..colors.len() - 1], self.coloring.contrast)
            .nearest_to(preferred.color, gray)?;
        if moves.len() > 20_000 {
            moves.clear();
        }
        moves.insert(colors, moved);
        Ok(moved.into())
    }
}
