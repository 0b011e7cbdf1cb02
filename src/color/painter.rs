//! Gives each tile its final colour: the scheme's wish, moved only as far as its neighbors require.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::contrast::Settled;
use super::graph::{Graph, Id};
use super::ramp::Ramp;
use super::scheme::shaded;
use super::swatches::Swatches;
use super::{Classes, Color, Coloring, Scheme};
use crate::error::{Result, counted};
use crate::hash::{Channel, below, hash};
use crate::tiling::{Ell, Orientation, Tiling};

/// A tile's colour.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Coat {
    pub color: Color,
    /// Where on the palette the colour lies, if faces can follow the palette from there.
    tone: Option<f64>,
}

impl Coat {
    /// Equal for coats whose faces look the same on tiles of one level.
    pub fn identity(self) -> (Color, Option<u64>) {
        (self.color, self.tone.map(f64::to_bits))
    }
}

impl From<Color> for Coat {
    fn from(color: Color) -> Self {
        Self { color, tone: None }
    }
}

/// Says which tiles step back, and towards what colour.
type Muting = Arc<dyn Fn(Ell) -> Option<Color> + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Painter {
    tiling: Tiling,
    coloring: Coloring,
    ramp: Ramp,
    swatches: Swatches,
    /// Whether two neighbors can wish for colours that are too close.
    may_clash: bool,
    muting: Option<Muting>,
    /// Caches that no thread is using.
    idle: Arc<Mutex<Vec<Memo>>>,
}

#[derive(Default)]
struct Memo {
    graph: Graph,
    /// Settled neighbors' colours followed by a wish, and what became of that wish.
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
            idle: Arc::default(),
            tiling,
            coloring,
            swatches,
        })
    }

    /// The same, for a view that reaches this many cells from the hole.
    pub fn reaching(&self, reach: f64) -> Self {
        let mut painter = Self { idle: Arc::default(), ..self.clone() };
        painter.coloring.tone.reach = reach;
        painter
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
    pub fn warning(&self) -> Option<String> {
        let tints = self.swatches.shades.len() - self.swatches.own;
        let text = format!("{} colors do not keep all neighbors apart on this board", self.swatches.own);
        (tints > 0).then(|| format!("{text}, so the palette gains {}", counted(tints, "tint")))
    }

    /// What the colours stand for, if anything: each with its name and the way its sample faces.
    pub fn key(&self, has_level: impl Fn(u32) -> bool) -> Vec<(String, Orientation, Color)> {
        let (levels, plain) = (self.tiling.board.levels() as usize, Orientation::TopRight);
        let by_level = |color: &dyn Fn(u32) -> Color| {
            let shown = (1..=levels as u32).filter(|&level| has_level(level));
            shown.map(|level| (format!("level {level}"), plain, color(level))).collect()
        };
        // Where only lightness has a meaning, the key is grey.
        let gray = Color::hex(0xbbbbbb).oklab();
        let deepest = |swatch: usize| self.swatches.at(swatch, levels.max(1) as u32);
        match self.coloring.scheme {
            Scheme::Level => by_level(&|level| self.swatches.at(level as usize - 1, level)),
            Scheme::Neighbors if self.coloring.shade != 0.0 => {
                by_level(&|level| shaded(gray, self.coloring.shade, level, levels as u32))
            }
            Scheme::Ring => {
                (0..levels).map(|ring| (format!("ring {ring}"), plain, deepest(levels - 1 - ring))).collect()
            }
            Scheme::Orientation => Orientation::ALL.map(|o| (o.to_string(), o, deepest(o as usize))).into(),
            _ => Vec::new(),
        }
    }

    /// Runs `work` with a function that gives tiles their colours.
    pub fn painting<T>(&self, work: impl FnOnce(&mut dyn FnMut(Ell) -> Result<Coat>) -> T) -> T {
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
    pub fn guess(&self, ell: Ell) -> Coat {
        self.wish(ell, || match self.picks() {
            true => below(self.dice(ell, 0), self.swatches.own as u64) as u8,
            false => self.first_pick(self.swatches.classes.of(ell)),
        })
    }

    /// About the mean colour of an L that is split, from a few of its tiles.
    pub fn guess_within(&self, ell: Ell) -> Coat {
        let ((row, col), (down, right)) = (ell.elbow(), ell.missing.direction());
        let step = |round| below(self.dice(ell, round), ell.arm() as u64) as i64;
        let cells = [0, 2, 4, 6].map(|round| (row - down * step(round), col - right * step(round + 1)));
        Color::mean(cells.map(|cell| self.guess(self.tiling.ell_at(cell).unwrap_or(ell)).color)).into()
    }

    /// The colour of a part of a tile's face, `shift` further along the palette or else lighter.
    pub fn shifted(&self, ell: Ell, coat: Coat, shift: f64) -> Color {
        coat.tone.map_or_else(|| coat.color.lighten(shift / 2.0), |tone| self.toned(ell, tone + shift).color)
    }

    /// Whether tiles pick among spare colours. With three there are none to spare.
    fn picks(&self) -> bool {
        self.coloring.scheme == Scheme::Neighbors && (self.swatches.own > 3 || self.tiling.merge.is_some())
    }

    fn dice(&self, ell: Ell, round: usize) -> u64 {
        hash(self.coloring.noise.seed, Channel::Pick, [ell.notch.0, ell.notch.1, round as i64])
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

    fn wish(&self, ell: Ell, pick: impl FnOnce() -> u8) -> Coat {
        let board = &self.tiling.board;
        let swatch = match self.coloring.scheme {
            Scheme::Neighbors => pick().into(),
            Scheme::Level => board.level(ell) as usize - 1,
            Scheme::Orientation => ell.missing as usize,
            Scheme::Ring => {
                board.dyadic().map_or(0, |board| board.order - 1 - board.ring_of(ell.elbow())) as usize
            }
            Scheme::Tone => return self.toned(ell, self.coloring.tone.of(board, self.coloring.noise, ell)),
            Scheme::None => return Color::TRANSPARENT.into(),
        };
        let mut color = self.swatches.at(swatch, board.level(ell));
        if self.coloring.scheme == Scheme::Ring {
            color = color.lighten(self.coloring.tone.by_depth(board, ell));
        }
        self.muted(ell, color).into()
    }

    fn toned(&self, ell: Ell, tone: f64) -> Coat {
        let board = &self.tiling.board;
        let color = shaded(self.ramp.at(tone), self.coloring.shade, board.level(ell), board.levels());
        Coat { color: self.muted(ell, color), tone: Some(tone) }
    }

    fn muted(&self, ell: Ell, color: Color) -> Color {
        self.muting.as_ref().and_then(|towards| towards(ell)).map_or(color, |paper| color.mix(paper, 0.55))
    }

    fn settle(&self, memo: &mut Memo, id: Id) -> Result<Coat> {
        if let Some(known) = memo.graph[id].coat {
            return Ok(known);
        }
        let ell = memo.graph[id].ell;
        let mut coat = self.wish(ell, || self.pick(&mut memo.graph, id, if self.picks() { 2 } else { 0 }));
        if self.may_clash && coat.color.is_opaque() {
            let mut colors = Vec::with_capacity(8);
            for &other in memo.graph.neighbors(id, &self.tiling, &self.swatches.classes).ids() {
                if memo.graph[other].settles_before(&memo.graph[id]) {
                    colors.push(self.settle(memo, other)?.color);
                }
            }
            coat = self.clear_of(colors, ell, coat, &mut memo.moves)?;
        }
        Ok(*memo.graph[id].coat.insert(coat))
    }

    fn clear_of(
        &self,
        mut colors: Vec<Color>,
        ell: Ell,
        wish: Coat,
        moves: &mut FxHashMap<Vec<Color>, Color>,
    ) -> Result<Coat> {
        colors.sort_unstable();
        colors.dedup();
        if let Some(tone) = wish.tone {
            let settled = Settled::new(&colors, self.coloring.contrast);
            let mut along_the_palette = self.ramp.around(tone).map(|tone| self.toned(ell, tone));
            if let Some(coat) = along_the_palette.find(|coat| settled.allow(coat.color)) {
                return Ok(coat);
            }
        }
        colors.push(wish.color);
        if let Some(&known) = moves.get(&colors) {
            return Ok(known.into());
        }
        let gray = self.coloring.palette.colors.iter().all(|color| color.is_gray());
        let moved =
            Settled::new(&colors[..colors.len() - 1], self.coloring.contrast).nearest_to(wish.color, gray)?;
        if moves.len() > 20_000 {
            moves.clear();
        }
        moves.insert(colors, moved);
        Ok(moved.into())
    }
}
