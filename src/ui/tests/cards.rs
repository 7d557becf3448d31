//! What cards and notices must not cover.

use std::time::Duration;

use egui::{Id, Pos2, pos2};

use super::*;
use crate::life::{Point, Size};
use crate::ui::gestures::fingers;
use crate::ui::testing::{quick_booth, send};

const SIZES: [[f32; 2]; 4] = [PHONE, [390.0, 664.0], [800.0, 600.0], [1536.0, 864.0]];

#[test]
fn a_card_never_covers_the_object_or_the_cell_that_it_names() {
    let tools = [(Tool::Identify, "guide card"), (Tool::Lens, "lens")];
    for (size, (tool, card)) in SIZES.into_iter().flat_map(|size| tools.map(|tool| (size, tool))) {
        let mut app = app::testing::app();
        app.perform_all([FieldCommand::Clear.into(), FieldCommand::Resize(Size::square(1024)).into()]);
        app.put(".OO./O..O/.OO.", Point::ZERO);
        let mut screen = quick_booth(size, app, None);
        let places = [0.3, 0.4, 0.5, 0.58].into_iter().flat_map(|height| [(height, 8.0), (height, 70.0)]);
        for (height, scale) in places {
            let (app, at) = (&mut screen.state_mut().app, pos2(size[0] / 2.0, size[1] * height));
            app.perform_all([UiCommand::Cancel.into(), EditCommand::SetTool(tool).into()]);
            app.perform(ViewCommand::FlyTo(Point::X, scale));
            app.wait(Duration::from_secs(1));
            app.perform(ViewCommand::Pan(
                glam::DVec2::new(at.x.into(), at.y.into()) - app.place_of(Point::X),
            ));
            screen.run_steps(20);
            send(&mut screen, fingers(&[vec![at]]));
            screen.run_steps(20);

            let card = screen.ctx.memory(|memory| memory.area_rect(Id::unique(card))).unwrap();
            let named = if tool == Tool::Lens { [(0, -1), (2, 1)] } else { [(0, 0), (3, 2)] };
            let app = &screen.state().app;
            let [first, last] = named.map(|cell| Pos2::from(app.place_of(cell.into()).as_vec2().to_array()));
            let cells = Rect::from_two_pos(first, last).expand(app.camera().pose().scale as f32 / 2.0);
            assert!(screen.query_by_label(if tool == Tool::Lens { "Survival" } else { "Beehive" }).is_some());
            assert!(!card.intersects(cells), "{card:?} hides {cells:?}: {tool:?} at {scale} in {size:?}");
            assert!(screen.ctx.content_rect().contains(cells.center()));
        }
    }
}

#[test]
fn a_notice_never_covers_a_close_button() {
    let long = "This notice is long enough to take all the width that it can get, and a second line too.";
    let is_closing =
        |name: &str| name.starts_with("Close: ") || ["Put the lens away", "Cancel"].contains(&name);
    for size in SIZES.into_iter().chain([[600.0, 600.0], [600.0, 1000.0]]) {
        let mut user = User::with_size(size);
        let panels =
            PANELS.map(|panel| vec![panel]).into_iter().chain([vec![Panel::Rules, Panel::Nim], Vec::new()]);
        for panels in panels {
            panels.iter().for_each(|&panel| _ = user.command(UiCommand::OpenPanel(panel)));
            user.command(EditCommand::SetTool(Tool::Lens)).command(app::FileCommand::OpenLink(long.into()));
            let dismiss = user.0.get_by_label("Dismiss").rect().center();
            let layer = user.0.ctx.layer_id_at(dismiss).unwrap();
            let notice = user.0.ctx.memory(|memory| memory.area_rect(layer.id)).unwrap();
            let buttons: Vec<_> =
                user.controls().filter(|it| is_closing(&name(it))).map(|it| it.rect()).collect();
            assert!(
                !buttons.is_empty() && user.0.ctx.content_rect().contains_rect(notice),
                "{panels:?} in {size:?}"
            );
            assert!(
                buttons.iter().all(|it| !it.intersects(notice)),
                "{notice:?} with {panels:?} in {size:?}"
            );
            panels.iter().for_each(|&panel| _ = user.command(UiCommand::ClosePanel(panel)));
        }
    }
}
