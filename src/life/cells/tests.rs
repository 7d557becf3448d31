//! Cells against a plain map.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{Cells, CellsBuilder, Leaf, Node};
use crate::life::testing::seeded;
use crate::life::{Point, Region, Size};

fn sorted(cells: impl Iterator<Item = (Point, u8)>) -> BTreeMap<[i64; 2], u8> {
    cells.map(|(place, state)| (place.to_array(), state)).collect()
}

#[test]
fn cells_at_opposite_ends_of_the_plane_take_little_memory() {
    let ends = [Region::EVERYWHERE.corner, Region::EVERYWHERE.end() - 1];
    let cells: Cells = ends.map(|place| (place, 1)).into_iter().collect();
    assert_eq!((cells.bounds(), cells.population()), (Region::EVERYWHERE, 2));
    assert!(cells.bytes() < 1 << 15, "{}", cells.bytes());
    assert_eq!(cells.cropped(Region::of_cell(ends[1])).iter().collect::<Vec<_>>(), [(ends[1], 1)]);
}

#[test]
fn a_giant_is_cut_moved_and_compared_without_being_expanded() {
    let dot = Node::of_leaf(Leaf::of_rows(std::array::from_fn(|y| u64::from(y == 0))));
    let root = (6..60).fold(dot, |part, _| Node::of_quarters(std::array::from_fn(|_| part.clone())));
    let giant = Cells::of_tree(Point::new(-77, 5), root);
    assert_eq!((giant.population(), giant.bytes(), giant.squares(50)), (1 << 108, usize::MAX, 1 << 20));
    assert!(giant.distinct_bytes() < 1 << 14, "{}", giant.distinct_bytes());

    let corner = Point::new(-123_456_789_012, -3);
    let reframed = Cells::of_tree(corner, giant.square(corner, 61));
    assert_eq!((&reframed, reframed.hash()), (&giant, giant.hash()));
    assert_ne!(giant.without(Region::of_cell(Point::new(-77, 5) + (1 << 59))), reframed);

    let part = Region { corner: Point::new(1000, 999), extent: Point::splat(1 << 50) };
    assert_eq!(giant.cropped(part).population(), 1 << 88);
    assert_eq!(giant.without(part).joined(&reframed.cropped(part)), giant);
    assert_eq!(giant.with_states(|_| 5).highest_state(), 5);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cells_are_the_same_however_they_are_built_and_cut(
        map in prop::collection::btree_map([-150..150i64, -150..150i64], 1..16u8, 0..60),
        anchor in [-70..70i64, -70..70i64], corner in [-160..100i64, -160..100i64], size in [0..200u32, 0..200u32],
    ) {
        let listed = || map.iter().map(|(&place, &state)| (Point::from(place), state));
        let cells: Cells = listed().collect();
        prop_assert_eq!(&sorted(cells.iter()), &map);
        prop_assert_eq!(cells.highest_state(), map.values().copied().max().unwrap_or(0));
        let bounds = listed().map(|(place, _)| Region::of_cell(place)).fold(Region::default(), Region::union);
        prop_assert_eq!((cells.bounds(), cells.population()), (bounds, map.len() as u128));

        let mut builder = CellsBuilder::new(anchor.into());
        builder.add_pattern(&cells.read(bounds), bounds.corner);
        prop_assert_eq!(&builder.finish(), &cells);
        prop_assert_eq!(cells.with_states(|state| state % 15 + 1) == cells, map.is_empty());

        let region = Region::new(corner.into(), Size::new(size[0], size[1]));
        let inside = sorted(listed().filter(|(place, _)| region.contains(*place)));
        let outside = sorted(listed().filter(|(place, _)| !region.contains(*place)));
        prop_assert_eq!(&sorted(cells.without(region).iter()), &outside);
        let patch = Cells::of(&cells.read(region), region.corner);
        prop_assert_eq!(&sorted(patch.joined(&cells.without(region)).iter()), &map);
        let square = Region { corner: region.corner, extent: Point::splat(128) };
        let framed = Cells::of_tree(square.corner, cells.square(square.corner, 7));
        prop_assert_eq!(sorted(framed.iter()), sorted(listed().filter(|(place, _)| square.contains(*place))));
        prop_assert_eq!(&sorted(cells.cropped(region).iter()), &inside);
        prop_assert_eq!(&sorted(Cells::of(&cells.read(region), region.corner).iter()), &inside);
    }
}
