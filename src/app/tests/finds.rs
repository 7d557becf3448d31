//! Copying and sharing a find, and moving cells without spoiling the field.

use super::*;
use crate::formats;

fn clipboard(app: &mut App, command: FileCommand) -> String {
    app.perform(command);
    let [Request::SetClipboard(text)] = &app.take_requests()[..] else { panic!("{}", notice(app)) };
    text.clone()
}

fn find(app: &App) -> (String, Region, u64) {
    let find = app.guide().finder().find().unwrap();
    (find.object().unwrap().species.apgcode().into(), find.bounds(app.sim()).unwrap(), app.sim().generation())
}

#[test]
fn the_outlined_object_is_copied_as_it_lies_and_without_its_neighbours() {
    let mut app = with("OOO/O../.O.", 40, Edge::Wall);
    app.put("OO/OO", Point::new(6, 6));
    app.perform(GuideCommand::Meet(Point::ZERO));
    let copy = formats::read(clipboard(&mut app, FileCommand::Copy).as_bytes()).unwrap();
    assert_eq!(copy.cells.pattern(), Pattern::from_picture("OOO/O../.O."));
    assert_eq!(copy.name.as_deref(), Some("Glider"));
    app.perform(FileCommand::Cut);
    assert_eq!(app.cells().population(), 9);
}

#[test]
fn the_link_and_the_command_line_of_a_find_lead_to_its_generation_and_place() {
    let mut sender = soup(64);
    sender.perform_all([
        RunCommand::GoTo(300).into(),
        GuideCommand::TakeCensus.into(),
        GuideCommand::Visit(0).into(),
    ]);
    let (_, Region { corner, extent }, _) = find(&sender);
    let line = clipboard(&mut sender, FileCommand::ShareFind { page: None });
    let region = format!("{},{},{},{}", corner.x - 10, corner.y - 10, extent.x + 20, extent.y + 20);
    assert!(line.ends_with(&format!("--seed 42 --generations 300 --region {region}")), "{line}");
    let link =
        clipboard(&mut sender, FileCommand::ShareFind { page: Some("https://school.example/".into()) });
    // A field that is no soup any more goes cell by cell.
    sender.put("O", sender.sim().grid().resolve(corner + 30).unwrap());
    let line = clipboard(&mut sender, FileCommand::ShareFind { page: None });
    let quoted = line.strip_prefix("vivarium --link \"").and_then(|it| it.strip_suffix('"')).unwrap();
    assert!(!quoted.contains(['$', '!', '"', '`']), "{quoted}");
    for link in [&link, quoted] {
        let mut receiver = app();
        receiver.perform(FileCommand::OpenLink(keys_of_link(link).ok().unwrap()));
        assert_eq!(find(&receiver), find(&sender));
        assert!(receiver.camera().middle_cell().chebyshev_distance(corner + extent / 2) <= 1);
    }
}

#[test]
fn from_afar_a_thin_brush_moves_the_view_and_leaves_the_soup_whole() {
    let mut app = soup(1024);
    let fitted = app.camera().pose();
    drag(&mut app, Point::ZERO, Point::new(100, 0), false);
    assert_eq!(app.camera().pose().scale, fitted.scale);
    assert_ne!(app.camera().pose().centre, fitted.centre);
    drag(&mut app, Point::ZERO, Point::ZERO, false);
    app.wait(SECOND);
    assert!(recipe(app.sim()).is_some() && app.camera().middle_cell() == Point::ZERO);
    app.perform(ViewCommand::Zoom { factor: 2.0, at: app.place_of(Point::ZERO) });
    drag(&mut app, Point::ZERO, Point::new(9, 0), false);
    assert_eq!(recipe(app.sim()), None);
}

#[test]
fn a_selection_is_dragged_in_one_step_and_a_tap_on_it_lets_it_go() {
    let mut app = with(GLIDER, 40, Edge::Wall);
    let before = app.bounds();
    select(&mut app, Point::splat(-3), Point::splat(3));
    drag(&mut app, Point::ZERO, Point::new(7, -4), false);
    assert_eq!((app.bounds(), app.cells().population()), (before.moved(Point::new(7, -4)), 5));
    // It stops at the wall.
    app.perform(EditCommand::Nudge(Point::new(100, 0)));
    assert_eq!((app.editor().selection().unwrap().end().x, app.cells().population()), (20, 5));
    app.perform_all([FieldCommand::Undo.into(), FieldCommand::Undo.into()]);
    assert_eq!(app.bounds(), before);
    let inside = app.editor().selection().unwrap().middle();
    drag(&mut app, inside, inside, false);
    assert_eq!(app.editor().selection(), None);
}

#[test]
fn nudged_cells_pass_over_others_and_leave_them_as_they_were() {
    let mut app = empty(40, 40, Edge::Wall, Rule::LIFE);
    app.put("OO..O./OO..OO", Point::ZERO);
    select(&mut app, Point::ZERO, Point::ONE);
    (0..8).for_each(|_| app.perform(EditCommand::Nudge(Point::X)));
    assert_eq!(app.cells().trimmed(), Pattern::from_picture("O...OO/OO..OO"));
    // What an undo has brought into the selection is what moves next.
    app.perform_all([FieldCommand::Undo.into(), EditCommand::Nudge(Point::Y).into()]);
    assert_eq!(app.cells().trimmed(), Pattern::from_picture("O..O./OO.OO/....O"));
}

#[test]
fn a_nudged_ghost_is_placed_where_it_is_shown() {
    let mut app = empty(40, 40, Edge::Wall, Rule::LIFE);
    app.perform_all([
        EditCommand::Hover(Some(app.place_of(Point::ZERO))).into(),
        EditCommand::Paste("O".into()).into(),
        EditCommand::Nudge(Point::new(2, -1)).into(),
    ]);
    drag(&mut app, Point::ZERO, Point::ZERO, false);
    assert_eq!(app.bounds(), Region::of_cell(Point::new(2, -1)));
}

#[test]
fn a_selected_gun_has_a_card_with_cells_to_show() {
    let mut app = app();
    app.perform_all([
        RunCommand::Pause.into(),
        EditCommand::SelectAll.into(),
        GuideCommand::IdentifySelection.into(),
    ]);
    let species = &app.guide().finder().find().unwrap().object().unwrap().species;
    assert_eq!((species.kind(), species.period()), (crate::census::Kind::Growing, 30));
    assert!(species.pattern().population() >= 36);
}
