//! The lens.

use super::*;
use crate::life::{Edge, Point};

impl User {
    /// Draws `picture` in the field's top-left corner, and taps one cell with the lens.
    fn inspects(&mut self, rule: &str, edge: Edge, picture: &str, cell: (i64, i64)) -> &mut Self {
        self.command(FieldCommand::Clear).command(FieldCommand::SetRule(rule.parse().unwrap()));
        self.command(FieldCommand::SetEdge(crate::setup::Topology::of(crate::life::Grid::new(
            crate::life::Size::square(1),
            edge,
        ))))
        .command(EditCommand::SetTool(Tool::Lens));
        let corner = self.sim().grid().anchor();
        self.0.state_mut().app.put(picture, corner);
        self.taps_cell(cell.into())
    }

    /// It is counted from the top-left one.
    pub fn taps_cell(&mut self, cell: Point) -> &mut Self {
        let cell = self.sim().grid().anchor() + cell;
        let at = self.app().place_of(cell);
        self.command(Command::from(EditCommand::Press { pointer: 0, at, erase: false }))
            .command(EditCommand::Release { pointer: 0 })
    }
}

#[test]
fn the_lens_words_every_family_lattice_and_edge() {
    let mut user = User::new();
    let lonely = ["Loneliness", "1 of 8", "takes 2 or 3.\nIt dies.", "beyond the wall"];
    for (rule, edge, picture, cell, phrases) in [
        ("B3/S23", Edge::Wall, "/OOO", (0, 1), &lonely[..]),
        ("B3/S23", Edge::Torus, "O/O/O", (159, 1), &["Birth", "3 of 8", "exactly 3", "opposite edge"]),
        ("B3/S23", Edge::Wall, "O/O/O", (159, 1), &["No birth", "0 of 8"]),
        ("B3678/S34678", Edge::Wall, "OOO/OOO", (1, 1), &["Death", "5 of 8", "3, 4, 6, 7 or 8"]),
        ("B2/S", Edge::Wall, "/.O", (1, 1), &["no cell survives"]),
        ("B2-a/S12", Edge::Wall, "OO", (1, 1), &["No birth", "these are not right"]),
        ("B1/S1V", Edge::Wall, "OOO", (1, 1), &["Birth", "1 of 4"]),
        ("B2/S34H", Edge::Wall, "OOO", (1, 1), &["Birth", "2 of 6"]),
        ("B4/S456L", Edge::Wall, "/OO.OO", (2, 1), &["Birth", "4 of 12"]),
        ("345/2/4", Edge::Wall, "/.2", (1, 1), &["Fading", "born again"]),
        ("345/2/4", Edge::Wall, "222/.O", (1, 1), &["0 of 8", "begins to fade", "do not count"]),
        ("Immigration", Edge::Wall, "122", (1, 1), &["Birth", "most of its three parents"]),
        ("B026/S1", Edge::Wall, "", (5, 5), &["Birth", "0, 2 or 6", "next picture is inverted"]),
    ] {
        user.inspects(rule, edge, picture, cell);
        for phrase in phrases {
            assert!(user.sees(phrase), "{rule} on {picture:?}: no {phrase:?}");
        }
    }
    assert!(user.press("Step").sees("inverted now") && user.sees("Crowding") && user.sees("8 of 8"));
}

#[test]
fn the_lens_pauses_follows_the_cell_and_previews() {
    let mut user = User::new();
    assert!(user.press("Why?").sees("Tap any cell"));
    user.inspects("B3/S23", Edge::Wall, "/.OOO", (1, 1));
    user.command(RunCommand::Start).taps_cell(Point::new(2, 0));
    assert!(!user.sim().is_running() && user.sees("It comes alive"));
    assert!(user.press("Step").sees("Loneliness"));
    assert!(user.press("Preview of births and deaths").app().look().preview);
    assert!(!user.press("Put the lens away").sees("Loneliness"));
}

#[test]
fn the_card_keeps_off_the_tapped_cell() {
    let mut user = User::with_size([800.0, 600.0]);
    user.command(EditCommand::SetTool(Tool::Lens));
    for row in (5..90).step_by(10) {
        let cell = Point::new(80, row);
        let at = user.taps_cell(cell).app().place_of(cell).as_vec2().to_array().into();
        let card = user.0.ctx.memory(|memory| memory.area_rect(egui::Id::unique("lens"))).unwrap();
        assert!(!card.contains(at), "{card:?} hides row {row}");
    }
}
