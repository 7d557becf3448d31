//! Moves cells into and out of a field of bytes.

use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::quality::FixedState;

use super::ByteField;
use crate::life::cells::{LEAF_LEVEL, LEAF_SIDE, Leaf};
use crate::life::{
    Blend, Cell, Cells, CellsBuilder, Checkpoint, Count, EngineError, Family, LARGEST_IN_BYTES, Pattern,
    Point, Region, Result, Size, Soup,
};

const SIDE: usize = LEAF_SIDE as usize;
type Square = [u8; SIDE * SIDE];

/// The rows of one binary digit of a square's bytes.
fn bit_plane(square: &Square, digit: usize) -> [u64; SIDE] {
    // The product gathers the lowest bits of eight bytes in its highest byte.
    let gather = |eight: &[u8; 8]| {
        ((u64::from_le_bytes(*eight) >> digit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080)
            >> 56) as u8
    };
    let eights = square.as_chunks().0;
    std::array::from_fn(|y| u64::from_le_bytes(std::array::from_fn(|part| gather(&eights[8 * y + part]))))
}

impl ByteField {
    /// The stored tiles that have a part of `region`: that part, the whole tile, and its bytes.
    pub fn tiles_within(&self, region: Region) -> Vec<(Region, Region, &[u8])> {
        let (keys, inside) = (self.keys(region), region.intersection(self.grid.region()).unwrap_or_default());
        let entry = |key: Point| {
            let (bytes, whole) = (self.tiles.get(&key)?, self.region_of(key));
            Some((whole.intersection(inside)?, whole, &bytes[..]))
        };
        match keys.cells() <= self.tiles.len() as u64 {
            true => keys.points().filter_map(entry).collect(),
            false => self.tiles.keys().copied().filter_map(entry).collect(),
        }
    }

    /// Copies what is stored of `region` to its place among the rows of `bytes`.
    pub fn copy_into(&self, region: Region, bytes: &mut [u8]) {
        for (part, whole, tile) in self.tiles_within(region) {
            let (width, to) = (part.extent.x as usize, &mut bytes[region.index_of(part.corner)..]);
            let from = tile[whole.index_of(part.corner)..].chunks(whole.extent.x as usize);
            for (to, from) in to.chunks_mut(region.extent.x as usize).zip(from).take(part.extent.y as usize) {
                to[..width].copy_from_slice(&from[..width]);
            }
        }
    }

    /// Calls `edit` for each row of each tile's part of `region`, with its first cell.
    fn edit(&mut self, region: Region, mut edit: impl FnMut(Point, &mut [u8])) {
        for key in self.keys(region).points() {
            let (whole, part) =
                (self.region_of(key), self.used_part(key).intersection(region).unwrap_or_default());
            let tile = self.tiles.entry(key).or_insert_with(|| vec![0; whole.cells() as usize]);
            for start in part.lattice(Point::new(part.extent.x.max(1), 1)) {
                edit(start, &mut tile[whole.index_of(start)..][..part.extent.x as usize]);
            }
            if !tile.chunks(SIDE).any(|row| row != [0; SIDE]) {
                self.tiles.remove(&key);
            }
        }
        self.awake = None;
    }

    /// Takes over a later generation from the shader. All that is not empty lies in `region`.
    pub fn replace(&mut self, region: Region, bytes: &[u8], generation: u64) {
        self.empty();
        self.edit(region, |start, row| row.copy_from_slice(&bytes[region.index_of(start)..][..row.len()]));
        self.generation = generation;
    }

    /// Gives a byte a state, unless it has that.
    fn placer(&self) -> impl Fn(&mut u8, u8) + use<> {
        let (family, mask) = (self.rule.family, self.state_mask());
        let own: [u8; 256] = std::array::from_fn(|state| Cell::from_state(state as u8, family).state(family));
        move |byte, state| match own[usize::from(state)] {
            state if state == *byte & mask => {}
            0 => *byte = 0,
            state => *byte = state | Cell::NEWBORN << 4 & !mask,
        }
    }

    pub(in crate::cpu) fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        let (region, place) = (Region::new(corner, pattern.size()), self.placer());
        self.check_room(self.tiles.len() as u64 + self.keys(region).cells())?;
        self.edit(region, |start, row| {
            let inside = (start - corner).as_uvec2();
            for (x, byte) in (inside.x..).zip(row) {
                match (blend, pattern.get(x, inside.y)) {
                    (Blend::Over | Blend::Erase, 0) => {}
                    (Blend::Erase, _) => place(byte, 0),
                    (_, state) => place(byte, state),
                }
            }
        });
        Ok(())
    }

    pub(in crate::cpu) fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        if size.cells() > LARGEST_IN_BYTES.cells() {
            return Err(EngineError::TooLarge { requested: size, largest: LARGEST_IN_BYTES });
        }
        self.check_room(self.keys(Region::centred(size)).cells())?;
        self.empty();
        self.stamp(&soup.pattern(size, self.rule.family), Region::centred(size).corner, Blend::Over)
    }

    pub(in crate::cpu) fn load(&mut self, cells: &Cells) -> Result<()> {
        let (cells, place) = (cells.cropped(self.grid.region()), self.placer());
        self.check_room(cells.squares(self.extent.x.ilog2().max(LEAF_LEVEL)))?;
        for (corner, leaf) in cells.leaves(self.grid.region()) {
            let mut square = [0; _];
            leaf.cells().for_each(|(at, state)| square[at.y as usize * SIDE + at.x as usize] = state);
            let region = Region { corner, extent: Point::splat(LEAF_SIDE) };
            self.put_square(region, &square, &place);
            if self.tiles.len().is_power_of_two() {
                self.check_room(self.tiles.len() as u64)?;
            }
        }
        Ok(())
    }

    fn put_square(&mut self, region: Region, values: &Square, put: impl Fn(&mut u8, u8)) {
        self.edit(region, |start, row| {
            let values = row.iter_mut().zip(&values[region.index_of(start)..]);
            values.filter(|(_, value)| **value != 0).for_each(|(byte, &value)| put(byte, value));
        });
    }

    pub(in crate::cpu) fn clear(&mut self, region: Region) {
        let (parts, place) =
            (Vec::from_iter(self.tiles_within(region).iter().map(|tile| tile.0)), self.placer());
        parts
            .into_iter()
            .for_each(|part| self.edit(part, |_, row| row.iter_mut().for_each(|byte| place(byte, 0))));
    }

    /// Puts down the blocks of a checkpoint of this family.
    pub(in crate::cpu) fn take_over(&mut self, checkpoint: &Checkpoint) {
        let (family, mask) = (self.rule.family, self.state_mask());
        let bytes: [u8; 16] = std::array::from_fn(|bits| {
            let cell = Cell::from_bits(bits as u8);
            let countdown = match (family, cell.countdown % 4) {
                (Family::TwoColour, 0) => 0,
                (Family::TwoColour, young) => young + 4,
                _ => cell.countdown,
            };
            cell.state(family) | countdown << 4 & !mask
        });
        for (block, words) in checkpoint.blocks.iter() {
            self.edit(*block, |start, row| {
                let inside = (start - block.corner).as_usizevec2();
                let words = &words[inside.y * block.size().words() as usize..];
                for (x, byte) in (inside.x..).zip(row) {
                    *byte = bytes[words[x / 32].iter().rfold(0, |bits, word| bits << 1 | word >> (x % 32) & 1)
                        as usize];
                }
            });
        }
    }

    /// Each square in or beside `region` that is not empty, with its corner.
    fn squares(&self, region: Region) -> impl Iterator<Item = (Point, Square)> {
        let extent = Point::splat(LEAF_SIDE);
        let parts = self.tiles_within(region).into_iter();
        parts.flat_map(move |(part, whole, _)| part.snapped(whole.corner, extent).lattice(extent)).filter_map(
            move |corner| {
                let mut square = [0; _];
                self.copy_into(Region { corner, extent }, &mut square);
                (square != [0; _]).then_some((corner, square))
            },
        )
    }

    /// Of a wide family, it only tells which cells are not empty.
    pub(in crate::cpu) fn each_square(&self, region: Region, mut visit: impl FnMut(Point, [&[u64]; 4])) {
        let (family, mask) = (self.rule.family, self.state_mask());
        let bits: [u8; 256] = std::array::from_fn(|byte| {
            let (state, countdown) = (byte as u8 & mask, (byte as u8 & !mask) >> 4);
            match (family, Cell::from_state(state, family)) {
                _ if family.is_wide() => u8::from(state != 0),
                (Family::TwoColour, cell) if cell.alive => {
                    Cell { countdown: cell.countdown & 4 | countdown.saturating_sub(4), ..cell }.bits()
                }
                (_, cell) if cell.alive || family == Family::TwoState => Cell { countdown, ..cell }.bits(),
                (_, cell) => cell.bits(),
            }
        });
        for (corner, mut square) in self.squares(region) {
            square.iter_mut().for_each(|byte| *byte = bits[usize::from(*byte)]);
            let planes = [0, 1, 2, 3].map(|digit| bit_plane(&square, digit));
            visit(corner, planes.each_ref().map(|rows| &rows[..]));
        }
    }

    pub(in crate::cpu) fn cells_in(&self, region: Region) -> Cells {
        let (mut builder, digits) =
            (CellsBuilder::new(self.grid.anchor()), (self.rule.family.states() - 1).ilog2());
        for (corner, square) in self.squares(region) {
            builder.add_leaf(
                corner,
                Leaf::of_planes((0..=digits as usize).map(|digit| bit_plane(&square, digit))),
            );
        }
        builder.finish().cropped(region)
    }

    pub(in crate::cpu) fn checkpoint_of(&self, region: Region) -> Checkpoint {
        let (empty, mut blocks) = (Checkpoint::empty(self.grid, self.rule, self.generation), Vec::new());
        if self.rule.family.is_wide() {
            return Checkpoint { giant: self.cells_in(region), ..empty };
        }
        self.each_square(region, |corner, planes| {
            let block = Region { corner, extent: Point::splat(LEAF_SIDE) }.intersection(self.grid.region());
            let word = |at: Point| planes.map(|rows| (rows[at.y as usize] >> at.x) as u32);
            blocks.extend(block.map(|block| (block, block.moved(-corner).words().map(word).collect())));
        });
        Checkpoint { blocks: Arc::new(blocks), ..empty }
    }

    pub(in crate::cpu) fn count_in(&self, region: Region) -> Count {
        let (mut count, mask) =
            (Count { generation: self.generation, ..Count::default() }, self.state_mask());
        let mut states = Vec::new();
        for (part, whole, tile) in self.tiles_within(region) {
            for start in part.lattice(Point::new(part.extent.x, 1)) {
                states.clear();
                states.extend(
                    tile[whole.index_of(start)..][..part.extent.x as usize].iter().map(|byte| byte & mask),
                );
                let having =
                    |is: fn(u8) -> bool| u128::from(states.iter().map(|&it| u16::from(is(it))).sum::<u16>());
                let population @ 1.. = having(|state| state != 0) else { continue };
                count.population += population;
                count.second_colour +=
                    if self.rule.family == Family::TwoColour { having(|it| it == 2) } else { 0 };
                let ends = [states.iter().position(|&it| it != 0), states.iter().rposition(|&it| it != 0)];
                let ends =
                    ends.into_iter().flatten().map(|x| Region::of_cell(start + Point::new(x as i64, 0)));
                count.bounds = ends.fold(count.bounds, Region::union);
                count.hash = count.hash.wrapping_add(FixedState::default().hash_one((start, &states)));
            }
        }
        count
    }
}
