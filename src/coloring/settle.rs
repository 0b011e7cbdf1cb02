//! Colours tiles one by one, going from each to its neighbours through the [graph](super::graph).

use super::contrast::LabColor;
use super::graph::{Graph, Id};
use super::painter::{Moves, PICKING_ROUNDS};
use super::{Painter, Scheme, TileColor};
use crate::problem::Result;
use crate::tiling::hash::below;

impl Painter {
    /// In each round, tiles take turns to pick a colour that no neighbour has. A tile can always keep its
    /// own, so this cannot get stuck as greedy colouring does. Two rounds even out the colours' shares.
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

    /// A tile's final colour, once the neighbours that come before it have theirs.
    pub(super) fn settle(&self, graph: &mut Graph, id: Id, moves: &mut Moves) -> Result<TileColor> {
        if let Some(known) = graph[id].color {
            return Ok(known);
        }
        let ell = graph[id].ell;
        let preferred =
            self.preferred(ell, || self.pick(graph, id, if self.picks() { PICKING_ROUNDS } else { 0 }));
        let color = if self.may_clash && self.coloring.scheme != Scheme::None {
            let (neighbors, mut settled) =
                (graph.neighbors(id, &self.tiling, &self.swatches.classes), [LabColor::NOWHERE; 7]);
            for (slot, &other) in settled.iter_mut().zip(neighbors.ids()) {
                if graph[other].settles_before(&graph[id]) {
                    *slot = self.settle(graph, other, moves)?.color.into();
                }
            }
            let (clear, tone) = self.contrasting_with(&settled, ell, preferred, moves)?;
            TileColor { color: clear.color, tone }
        } else {
            self.color_of(ell, preferred)
        };
        Ok(*graph[id].color.insert(color))
    }
}
