use super::*;
use crate::life::testing::GLIDER;
use crate::life::{Pattern, Point};

fn resolve(header: &str, choices: Choices) -> Result<Setup, SetupError> {
    let document = crate::formats::read(format!("{header}\nbo$2bo$3o!").as_bytes()).unwrap();
    Setup::resolve(choices, document, Room::SCREEN)
}

#[test]
fn a_side_that_nobody_bounds_is_unbounded() {
    let asking = |topology, sides| Choices { topology, sides, ..Choices::default() };
    let (square, tube) = (Some([Some(64); 2]), Grid::with_sides([None, Some(40)], Edge::Torus));
    for (grid, choices, expected) in [
        ("", asking(None, None), Ok(Grid::PLANE)),
        (":T0,40", asking(None, None), Ok(tube)),
        (":T0,40", asking(Some(Topology::Wall), None), Ok(tube.with_edge(Edge::Wall))),
        (":P9,9", asking(Some(Topology::Plane), None), Ok(Grid::PLANE)),
        ("", asking(None, square), Ok(Grid::new(Size::square(64), Edge::Torus))),
        ("", asking(Some(Topology::Wall), None), Ok(Grid::new(Size::new(160, 90), Edge::Wall))),
        ("", asking(Some(Topology::Plane), square), Err(SetupError::SizeOfThePlane)),
    ] {
        let found = resolve(&format!("x = 3, y = 3, rule = B3/S23{grid}"), choices).map(|setup| setup.grid);
        assert_eq!(found, expected, "{grid} {choices:?}");
    }
}

#[test]
fn a_far_place_is_kept_where_the_field_has_it() {
    let far = "#CXRLE Pos=-5000000000000,7\nx = 3, y = 3, rule = B3/S23";
    for (grid, corner, notes) in [
        ("", Point::new(-5_000_000_000_000, 7), vec![]),
        (":T0,8", Point::new(-5_000_000_000_000, -1), vec![Note::Centred]),
        (":T8,8", Point::NEG_ONE, vec![Note::Centred]),
    ] {
        let setup = resolve(&format!("{far}{grid}"), Choices::default()).unwrap();
        assert_eq!(setup.content, Content::Cells(Cells::of(&Pattern::from_picture(GLIDER), corner)));
        assert_eq!(setup.notes, notes);
    }
}

#[test]
fn a_soup_keeps_its_torus_unless_the_plane_is_asked_for() {
    for (topology, grid) in
        [(None, Grid::new(Size::square(256), Edge::Torus)), (Some(Topology::Plane), Grid::PLANE)]
    {
        let choices = Choices { topology, soup: Some(Soup::new(0.5, 1)), ..Choices::default() };
        let setup = Setup::resolve(choices, Document::default(), Room::Headless).unwrap();
        assert_eq!((setup.grid, setup.bounds()), (grid, Region::centred(Size::square(256))));
    }
}
