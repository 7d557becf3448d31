//! All squares that are known, each of them once.

use super::arena::{Item, PagedVec, mix};
use crate::cpu::Quarter;

/// A square's number. [`EMPTY`] stands for the empty one of any size, and a leaf's has [`LEAF_BIT`].
pub type Id = u32;

pub const EMPTY: Id = 0;
pub const LEAF_BIT: Id = 1 << 31;
/// In place of a future that has not been worked out.
pub const UNKNOWN: Id = Id::MAX;
/// A square's side is 2 to the power of its level. This is that of four leaves.
pub const LOWEST_NODE: u32 = 6;

const SEEDS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];

/// A square that is made of four. Its *future* is its middle half, some generations on.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct StoredSquare {
    /// North-west, north-east, south-west and south-east.
    pub quarters: [Id; 4],
    /// After as many generations as a quarter of its side, which is as far as it can know.
    pub far_future: Id,
    /// After `near_generations`, which is the lower number that was last asked for.
    pub near_future: Id,
    pub near_generations: u64,
}

impl Item for StoredSquare {
    type Key = [Id; 4];

    #[inline(always)]
    fn key(&self) -> &[Id; 4] {
        &self.quarters
    }

    #[inline(always)]
    fn hash(quarters: &[Id; 4]) -> u64 {
        let [north, south]: [u64; 2] = bytemuck::cast(*quarters);
        mix(mix(north ^ SEEDS[0], south ^ SEEDS[1]), SEEDS[0])
    }

    #[inline(always)]
    fn of(&quarters: &[Id; 4]) -> Self {
        Self { quarters, far_future: UNKNOWN, near_future: UNKNOWN, near_generations: 0 }
    }

    #[inline(always)]
    fn probe(&self) -> u32 {
        self.far_future
    }
}

impl Item for Quarter {
    type Key = Self;

    #[inline(always)]
    fn key(&self) -> &Self {
        self
    }

    #[inline(always)]
    fn hash(leaf: &Self) -> u64 {
        let pairs: &[[u64; 2]; 8] = bytemuck::cast_ref(leaf);
        let mixed = pairs.iter().zip(0..).map(|([a, b], turn)| {
            mix(a ^ SEEDS[0].rotate_left(7 * turn), b ^ SEEDS[1].rotate_left(7 * turn))
        });
        mix(mixed.fold(0, u64::wrapping_add), SEEDS[0])
    }

    #[inline(always)]
    fn of(leaf: &Self) -> Self {
        *leaf
    }

    #[inline(always)]
    fn probe(&self) -> u32 {
        let words: &[u32; 32] = bytemuck::cast_ref(self);
        words[0] | words[16]
    }
}

pub struct NodeTable {
    pub nodes: PagedVec<StoredSquare>,
    pub leaves: PagedVec<Quarter>,
    pub budget: usize,
}

impl NodeTable {
    pub fn new(budget: usize) -> Self {
        let empty = StoredSquare { far_future: EMPTY, ..StoredSquare::of(&[EMPTY; 4]) };
        Self { nodes: PagedVec::new(empty, budget), leaves: PagedVec::new(Quarter::EMPTY, budget), budget }
    }

    /// What so many nodes and leaves take.
    pub fn bytes_of(nodes: usize, leaves: usize) -> usize {
        nodes * PagedVec::<StoredSquare>::ITEM_BYTES + leaves * PagedVec::<Quarter>::ITEM_BYTES
    }

    pub fn is_full(&self) -> bool {
        Self::bytes_of(self.nodes.items.len(), self.leaves.items.len()) > self.budget
    }

    #[inline(always)]
    pub fn node(&self, id: Id) -> &StoredSquare {
        &self.nodes.items[id as usize]
    }

    /// The quarters of four nodes.
    #[inline(always)]
    pub fn sixteenths(&self, [nw, ne, sw, se]: [Id; 4]) -> [[Id; 4]; 4] {
        [self.node(nw).quarters, self.node(ne).quarters, self.node(sw).quarters, self.node(se).quarters]
    }

    #[inline(always)]
    pub fn cells_of(&self, [nw, ne, sw, se]: [Id; 4]) -> [&Quarter; 4] {
        let leaf = |id: Id| &self.leaves.items[(id & !LEAF_BIT) as usize];
        [leaf(nw), leaf(ne), leaf(sw), leaf(se)]
    }

    /// Reads a little of four squares of this level.
    #[inline(always)]
    pub fn probe(&self, ids: [Id; 4], level: u32) -> u32 {
        if level < LOWEST_NODE {
            self.cells_of(ids).iter().fold(0, |any, leaf| any | leaf.probe())
        } else {
            ids.iter().fold(0, |any, &id| any | self.node(id).probe())
        }
    }

    #[inline(always)]
    pub fn leaf(&mut self, cells: &Quarter) -> Id {
        if *cells == Quarter::EMPTY {
            EMPTY
        } else {
            self.leaves.number(cells, Quarter::hash(cells)) | LEAF_BIT
        }
    }

    /// The square that has these quarters.
    #[inline(always)]
    pub fn join(&mut self, quarters: [Id; 4]) -> Id {
        if quarters == [EMPTY; 4] {
            EMPTY
        } else {
            self.nodes.number(&quarters, StoredSquare::hash(&quarters))
        }
    }

    /// Joins several at once, so that they wait for the memory together.
    #[inline(always)]
    pub fn join_all<const N: usize>(&mut self, squares: [[Id; 4]; N]) -> [Id; N] {
        let (mut hashes, mut ids) = ([0; N], [EMPTY; N]);
        for (hash, quarters) in hashes.iter_mut().zip(&squares) {
            *hash = StoredSquare::hash(quarters);
        }
        self.nodes.prefetch(&hashes);
        for ((id, quarters), hash) in ids.iter_mut().zip(&squares).zip(hashes) {
            if *quarters != [EMPTY; 4] {
                *id = self.nodes.number(quarters, hash);
            }
        }
        ids
    }
}

/// The four innermost of a square's sixteenths.
#[inline(always)]
pub fn middle([nw, ne, sw, se]: [[Id; 4]; 4]) -> [Id; 4] {
    [nw[3], ne[2], sw[1], se[0]]
}
