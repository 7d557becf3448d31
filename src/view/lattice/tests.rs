use std::collections::HashSet;

use super::*;
use crate::life::Grid;
use crate::life::{Blend, Condition, Edge, Engine, Reference, Soup};

const ALL: [Lattice; 3] = [Lattice::Square, Lattice::Hexagonal, Lattice::Triangular];

fn area(polygon: &[DVec2]) -> f64 {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    edges.map(|(a, b)| a.perp_dot(*b)).sum::<f64>() / 2.0
}

fn touch(lattice: Lattice, a: Point, b: Point) -> bool {
    lattice.corners(a).iter().any(|p| lattice.corners(b).iter().any(|q| p.distance(*q) < 1e-6))
}

#[test]
fn cells_are_regular_polygons_that_own_the_points_inside_them() {
    for lattice in ALL {
        for start in [-2, 65534, 4_000_000_000] {
            for cell in Region::new(Point::splat(start), Size::square(3)).points() {
                let (centre, corners) = (lattice.centre(cell), lattice.corners(cell));
                for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    assert!((a.distance(*b) - corners[0].distance(corners[1])).abs() < 1e-5);
                    assert!((a.distance(centre) - b.distance(centre)).abs() < 1e-5);
                    for rim in [*a, a.midpoint(*b)] {
                        assert_eq!(lattice.cell_at(centre.lerp(rim, 0.999)), cell, "{lattice:?}");
                        assert_ne!(lattice.cell_at(centre.lerp(rim, 1.001)), cell, "{lattice:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_neighbours_are_the_cells_that_touch_in_the_picture() {
    for neighbourhood in [Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::Triangular] {
        for corner in [Point::splat(3), Point::new(-2, 1)] {
            let lattice = Lattice::of(Rule { neighbourhood, ..Rule::LIFE });
            for cell in Region::new(corner, Size::square(2)).points() {
                let around = Region::new(cell - 4, Size::square(9)).points();
                let drawn: HashSet<_> = around.filter(|&o| o != cell && touch(lattice, cell, o)).collect();
                let offsets = neighbourhood.offsets(crate::life::points_up(cell));
                assert_eq!(drawn, offsets.iter().map(|&offset| cell + Point::from(offset)).collect());
            }
        }
    }
}

#[test]
fn turning_by_120_degrees_and_mirroring_commute_with_stepping() {
    for (neighbourhood, birth, survival) in
        [(Neighbourhood::Triangular, 0b111_0000, 0b11_1000), (Neighbourhood::Hexagonal, 0b100, 0b1_1000)]
    {
        let (birth, survival) = (Condition::Counts(birth), Condition::Counts(survival));
        let rule = Rule { neighbourhood, birth, survival, ..Rule::LIFE };
        let grid = Grid::new(Size::new(70, 60), Edge::Wall);
        let lattice = Lattice::of(rule);
        let mut engine = Reference::new(grid, rule).unwrap();
        crate::life::testing::fill(&mut engine, Soup::new(0.5, 7)).unwrap();
        let seed = engine.read(Region::new(Point::ZERO, Size::square(10))).unwrap();
        let mut field_after = |(pattern, corner): (Pattern, Point), generations| {
            engine.reset(grid, rule).unwrap();
            engine.stamp(&pattern, corner, Blend::Over).unwrap();
            engine.advance(generations).unwrap();
            engine.read(grid.region()).unwrap()
        };
        let start = field_after((seed.clone(), Point::splat(-5)), 0);
        let stepped = field_after((seed, Point::splat(-5)), 5);
        assert!(stepped.population() > 10);
        for symmetry in [DMat2::from_angle(120f64.to_radians()), DMat2::from_diagonal(DVec2::new(-1.0, 1.0))]
        {
            let step_last = field_after(lattice.mapped(&start, grid.anchor(), symmetry), 5);
            let step_first = field_after(lattice.mapped(&stepped, grid.anchor(), symmetry), 0);
            assert_eq!(step_last, step_first, "{lattice:?}");
        }
    }
}

#[test]
fn a_full_turn_and_two_mirrorings_give_the_pattern_back() {
    let start = (Pattern::from_picture("OO.2/.O../O..O"), Point::new(5, 2));
    for lattice in ALL {
        let turns = if lattice == Lattice::Square { 4 } else { 6 };
        let once = lattice.turned(&start.0, start.1);
        assert_ne!(once.0, start.0);
        let turned = (1..turns).fold(once, |(pattern, corner), _| lattice.turned(&pattern, corner));
        let (mirror, corner) = lattice.mirrored(&start.0, start.1);
        for (pattern, corner) in [turned, lattice.mirrored(&mirror, corner)] {
            assert_eq!(pattern, start.0);
            assert_eq!(lattice.aligned(corner, start.1), corner);
        }
    }
}

#[test]
fn lines_have_both_ends_and_no_gaps() {
    for lattice in ALL {
        for degrees in (0..360).step_by(5) {
            let from = DVec2::new(3.3, -7.9);
            let to = from + DVec2::from_angle(f64::from(degrees).to_radians()) * f64::from(degrees % 37);
            let line = lattice.line(from, to);
            assert_eq!((line[0], line[line.len() - 1]), (lattice.cell_at(from), lattice.cell_at(to)));
            assert!(line.windows(2).all(|pair| touch(lattice, pair[0], pair[1])), "{lattice:?} {degrees}");
        }
    }
}

#[test]
fn brushes_grow_with_their_diameter_and_cover_their_cell() {
    let cell = Point::new(4, 9);
    assert_eq!([1, 2, 3].map(|diameter| Lattice::Square.brush(cell, diameter).len()), [1, 4, 9]);
    for lattice in ALL {
        let brushes: Vec<_> = (1..12).map(|diameter| lattice.brush(cell, diameter)).collect();
        assert!(brushes.iter().all(|brush| brush.contains(&cell)));
        assert!(brushes.windows(2).all(|pair| pair[0].len() <= pair[1].len()), "{lattice:?}");
    }
}

#[test]
fn outlines_enclose_exactly_their_cells() {
    for lattice in ALL {
        for size in [Size::new(1, 1), Size::new(1, 4), Size::new(5, 1), Size::new(4, 3), Size::new(2000, 2)] {
            let region = Region::new(Point::new(-2, 1), size);
            let (outline, (low, high)) = (lattice.outline(region), lattice.bounds(region));
            let cells = size.cells() as f64 * area(&lattice.corners(Point::ZERO));
            assert!((area(&outline) - cells).abs() < 1e-6, "{lattice:?} {size}");
            assert!(outline.iter().all(|point| point.distance(point.clamp(low, high)) < 0.26));
        }
    }
}
