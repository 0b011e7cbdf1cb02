//! The tiles met so far, with their neighbours and whatever has been decided about them.
//!
//! A tile's colour depends only on nearby tiles, so this is a cache: emptying it changes nothing.

use rustc_hash::FxHashMap;

use super::TileColor;
use crate::tiling::{Classes, Ell, KnownTiles, Tiling, Vertex};

/// The cache is emptied past this many tiles, about 5 MB.
const MAX_NODES: usize = 40_000;

pub(super) type Id = u32;

pub(super) struct Node {
    pub ell: Ell,
    pub class: u8,
    /// The palette index after each round of picking.
    pub picks: [Option<u8>; 2],
    pub color: Option<TileColor>,
    neighbors: Option<Neighbors>,
}

impl Node {
    /// Whether this tile is coloured before `other`: larger tiles first, then by the [turn] of their class.
    pub fn settles_before(&self, other: &Self) -> bool {
        let rank = |node: &Self| (u8::MAX - node.ell.size, turn(node.class));
        rank(self) < rank(other)
    }
}

/// The position of a class in the order of colouring, which is 2, 0, 1, 3, 4…
pub(super) fn turn(class: u8) -> u8 {
    if class < 3 { (class + 1) % 3 } else { class }
}

/// The neighbours that are at least as large as the tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Neighbors {
    ids: [Id; 7],
    count: u8,
}

impl Neighbors {
    pub fn ids(&self) -> &[Id] {
        &self.ids[..self.count.into()]
    }
}

#[derive(Default)]
pub(super) struct Graph {
    by_notch: FxHashMap<Vertex, Id>,
    nodes: Vec<Node>,
    tiles: KnownTiles,
}

impl Graph {
    /// Empties the cache if it is full, which invalidates every [`Id`].
    pub fn trim(&mut self) {
        if self.nodes.len() > MAX_NODES {
            self.by_notch.clear();
            self.nodes.clear();
        }
    }

    pub fn id(&mut self, ell: Ell, classes: &Classes) -> Id {
        *self.by_notch.entry(ell.notch).or_insert_with(|| {
            self.nodes.push(Node {
                ell,
                class: classes.of(ell),
                picks: [None; 2],
                color: None,
                neighbors: None,
            });
            self.nodes.len() as Id - 1
        })
    }

    pub fn neighbors(&mut self, id: Id, tiling: &Tiling, classes: &Classes) -> Neighbors {
        if let Some(known) = self[id].neighbors {
            return known;
        }
        let (ell, mut found) = (self[id].ell, Neighbors::default());
        for cell in ell.surroundings() {
            if let Some(other) = tiling.ell_from_size(cell, ell.size, &self.tiles) {
                found.ids[usize::from(found.count)] = self.id(other, classes);
                found.count += 1;
            }
        }
        *self[id].neighbors.insert(found)
    }
}

impl std::ops::Index<Id> for Graph {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }
}

impl std::ops::IndexMut<Id> for Graph {
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}
