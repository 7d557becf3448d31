//! A list in which nothing occurs twice, with the hash table that sees to that.

use super::pages::ask_for_huge_pages;

const FEWEST_SLOTS: usize = 1 << 10;
/// Up to here the table grows fourfold, since that saves more time than it costs memory.
const SMALL_SLOTS: usize = 1 << 19;

pub trait Item: Copy {
    type Key: PartialEq;

    fn key(&self) -> &Self::Key;
    fn hash(key: &Self::Key) -> u64;
    fn of(key: &Self::Key) -> Self;
    /// Reads a little of each cache line that it has.
    fn probe(&self) -> u32;
}

/// Folds the 128 bits of a product, so that each bit of it depends on all of both factors.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

pub struct PagedVec<T> {
    /// The first is the empty one, which the table leaves out.
    pub items: Vec<T>,
    /// At most half are in use. Each has an item's number, and in the bits that this leaves free a part of its
    /// hash, which spares most looks at the wrong item.
    slots: Vec<u32>,
    /// How many items the budget has room for.
    most: usize,
}

impl<T: Item> PagedVec<T> {
    /// An item with its share of the table.
    pub const ITEM_BYTES: usize = size_of::<T>() + 4 * size_of::<u32>();

    pub fn new(empty: T, budget: usize) -> Self {
        Self { items: vec![empty], slots: vec![0; FEWEST_SLOTS], most: budget / Self::ITEM_BYTES }
    }

    #[inline(always)]
    fn mask(&self) -> u32 {
        (self.slots.len() - 1) as u32
    }

    #[inline(always)]
    fn first_slot(&self, hash: u64) -> u32 {
        self.slots[(hash as u32 & self.mask()) as usize]
    }

    /// Gets the memory into the cache that looking for these hashes will need. The waits for it overlap.
    #[inline(always)]
    pub fn prefetch<const N: usize>(&self, hashes: &[u64; N]) {
        let (mask, mut slots, mut items) = (self.mask(), [0; N], 0);
        for (slot, &hash) in slots.iter_mut().zip(hashes) {
            *slot = self.first_slot(hash);
        }
        for (&slot, &hash) in slots.iter().zip(hashes) {
            let is_likely = (slot ^ (hash >> 32) as u32) <= mask;
            items |= self.items[std::hint::select_unpredictable(is_likely, slot & mask, 0) as usize].probe();
        }
        std::hint::black_box(items);
    }

    /// The number of an item, or else the free slot for it.
    #[inline(always)]
    pub fn find(&self, key: &T::Key, hash: u64) -> Result<u32, usize> {
        let mask = self.mask();
        let (mut at, tag) = (hash as u32 & mask, (hash >> 32) as u32 & !mask);
        loop {
            match self.slots[at as usize] {
                0 => return Err(at as usize),
                slot if slot & !mask == tag && self.items[(slot & mask) as usize].key() == key => {
                    return Ok(slot & mask);
                }
                _ => at = (at + 1) & mask,
            }
        }
    }

    /// The number of an item that is not the empty one. It is added if it is new.
    #[inline(always)]
    pub fn number(&mut self, key: &T::Key, hash: u64) -> u32 {
        self.find(key, hash).unwrap_or_else(|free| {
            let number = self.items.len() as u32;
            if self.items.len() == self.items.capacity() {
                self.reserve();
            }
            self.items.push(T::of(key));
            self.slots[free] = (hash >> 32) as u32 & !self.mask() | number;
            if 2 * self.items.len() > self.slots.len() {
                self.rebuild(self.slots.len() * if self.slots.len() < SMALL_SLOTS { 4 } else { 2 });
            }
            number
        })
    }

    /// Growing copies the items, so it is done in few steps, and early. What is not yet used takes no memory.
    #[cold]
    fn reserve(&mut self) {
        let length = self.items.len();
        let wanted = if length > self.most / 256 { self.most + self.most / 16 } else { 16 * length };
        // If the system refuses that much, the list grows as any other.
        _ = self.items.try_reserve_exact(wanted.saturating_sub(length));
        ask_for_huge_pages(&mut self.items);
    }

    /// Makes the table anew, after items were changed or removed.
    pub fn reindex(&mut self) {
        self.rebuild(self.slots.len());
    }

    #[cold]
    fn rebuild(&mut self, slots: usize) {
        const BATCH: usize = 32;
        // The old table goes first, so that there are never two.
        self.slots = Vec::new();
        self.slots.reserve_exact(slots);
        ask_for_huge_pages(&mut self.slots);
        self.slots.resize(slots, 0);
        let mask = self.mask();
        for (first, items) in (1..).step_by(BATCH).zip(self.items[1..].chunks(BATCH)) {
            let mut hashes = [0; BATCH];
            hashes.iter_mut().zip(items).for_each(|(hash, item)| *hash = T::hash(item.key()));
            std::hint::black_box(hashes.iter().fold(0, |any, &hash| any | self.first_slot(hash)));
            for (number, &hash) in (first..).zip(&hashes[..items.len()]) {
                let mut at = hash as u32 & mask;
                while self.slots[at as usize] != 0 {
                    at = (at + 1) & mask;
                }
                self.slots[at as usize] = (hash >> 32) as u32 & !mask | number;
            }
        }
    }
}
