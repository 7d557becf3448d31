//! The lists of the user's own files, and the question before a loss.

use super::*;
use crate::app::FileCommand;
use crate::life::Point;

#[test]
fn a_double_tap_removes_one_own_pattern_and_undo_puts_it_back() {
    let mut user = User::new();
    let folder = user.store();
    user.command(EditCommand::SelectAll);
    for name in ["Ant", "Bee"] {
        user.command(FileCommand::Keep).command(FileCommand::KeepAs(name.into()));
    }
    user.command(UiCommand::OpenPanel(Panel::Patterns));
    let pos = user.0.get_by_label("Remove: Ant").rect().center();
    for pressed in [true, false, true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        user.0.event(Event::PointerMoved(pos));
        user.0.event(Event::PointerButton { pos, button, pressed, modifiers });
        user.0.run();
    }
    let files = || crate::platform::files::list(&folder.path().join("patterns")).len();
    assert!(user.sees("Removed: Ant") && user.sees("Remove: Bee") && user.app().editor().ghost().is_none());
    assert_eq!(files(), 1);
    assert!(user.press("Undo removing: Ant").sees("Remove: Ant"));
    assert_eq!(files(), 2);
}

#[test]
fn a_drawing_is_opened_from_the_list_of_recent_work() {
    let mut user = User::new();
    let _folder = user.store();
    user.command(FieldCommand::Clear).0.state_mut().app.put("OOO", Point::ONE);
    user.command(RunCommand::GoTo(7)).command(FieldCommand::Randomise);
    user.command(UiCommand::OpenPanel(Panel::Files)).press("Recent work");
    let row = user.controls().map(|it| name(&it)).find(|it| it.ends_with("Generation 7")).unwrap();
    user.press(&row);
    assert_eq!((user.sim().generation(), user.sim().count().population), (7, 3));
}

#[test]
fn a_row_of_recent_work_has_no_gap_for_a_picture_that_it_lacks() {
    let mut user = User::new();
    let _folder = user.store();
    for generation in [0, 7] {
        user.command(FieldCommand::Clear).0.state_mut().app.put("OOO", Point::ONE);
        user.command(RunCommand::GoTo(generation)).command(FieldCommand::Randomise);
    }
    user.command(UiCommand::OpenPanel(Panel::Recent));
    let indent = |line: &str| {
        let row = user.controls().find(|it| name(it).ends_with(line)).unwrap().rect();
        user.0.get_by_role_and_label(Role::Label, line).rect().left() - row.left()
    };
    assert_eq!([indent("Generation 0"), indent("Generation 7")], [72.0, 132.0]);
}

#[test]
fn a_quit_that_would_lose_a_drawing_asks() {
    let mut user = User::new();
    let folder = user.store();
    std::fs::write(folder.path().join("recent"), "a file where the folder should be").unwrap();
    user.0.state_mut().app.put("OOO", Point::ONE);
    assert!(user.command(UiCommand::Quit).sees("lost on quitting"));
    assert_eq!(user.press("Stay").requests(), []);
    assert_eq!(user.command(UiCommand::Quit).press("Quit anyway").requests(), [Request::Quit]);
}
