use super::*;
use crate::app::{FileCommand, FileJob, Lock, RunCommand, UiCommand};
use crate::life::Size;

impl User {
    fn explainer(page: usize) -> Self {
        let mut user = Self::new();
        user.command(UiCommand::OpenPanel(Panel::Explainer));
        (1..page).for_each(|_| _ = user.press("Next page"));
        user
    }

    fn steps(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |user, _| user.press("One step"))
    }

    fn shows(&self, id: &str) -> bool {
        self.sim().origin().entry().is_some_and(|entry| entry.id == id)
    }
}

#[test]
fn a_new_page_starts_at_its_top() {
    let mut user = User::with_size([800.0, 420.0]);
    let first_line = |user: &User| user.0.get_by_label_contains("In 1970").rect().top();
    let top = first_line(user.command(UiCommand::OpenPanel(Panel::Explainer)));
    user.0.get_by_label_contains("In 1970").scroll_down();
    user.0.run();
    assert!(first_line(&user) < top);
    assert_eq!(first_line(user.press("Next page").press("Previous page")), top);
}

#[test]
fn tapped_neighbours_are_counted_and_judged() {
    let mut user = User::explainer(2);
    assert!(user.sees("2 of 8 neighbours are alive"));
    assert!(user.tap(3, 3).tap(3, 1).sees("4 of 8 neighbours are alive"));
    assert!(user.press("Next page").press("Next page").sees("Crowding"));
    assert!(user.tap(3, 3).sees("Survival"));
    assert!(user.tap(2, 2).sees("Birth"));
}

#[test]
fn cell_by_cell_goes_wrong() {
    let mut user = User::explainer(5);
    assert!(user.sees("the same cells"));
    assert!(user.steps(1).sees("has gone wrong"));
    assert!(user.press("Start over").sees("the same cells"));
}

#[test]
fn buttons_put_every_kind_and_the_gates_on_the_field() {
    let mut user = User::explainer(6);
    assert!(user.press("Show: Beehive").shows("beehive"));
    assert!(user.press("Show: Toad").shows("toad"));
    assert!(user.press("Show: Glider").shows("glider"));
    assert!(user.press("Next page").press("Show: Gosper glider gun").shows("gosper-gun"));
    assert!(user.press("Next page").press("Show: Acorn").shows("acorn"));
    assert!(
        user.press("Next page").press("Next page").press("Next page").press("AND gate").shows("and-gate")
    );
    assert!(user.press("Next page").press("Show: Adder").shows("adder"));
}

#[test]
fn a_rule_is_tried_from_its_picture_and_a_control_from_its_line() {
    let mut user = User::explainer(3);
    assert!(user.press("Try out: Crowding").sees("4 of 8 neighbours are alive"));
    let mut user = User::explainer(15);
    assert_eq!(user.press("Try out: Step").sim().generation(), 1);
    assert!(user.press("Next page").press("Count a glider").shows("glider"));
}

#[test]
fn pages_lead_to_their_puzzles_and_the_last_to_all_of_them() {
    let links = [
        (4, "The stairs"),
        (6, "Hold still"),
        (6, "Blink"),
        (6, "The glider"),
        (7, "Cease fire"),
        (8, "Wildfire"),
    ];
    for (page, name) in links {
        let mut user = User::explainer(page);
        assert!(user.press(&format!("Puzzle: {name}")).sees("Try it") && user.sees(name));
        assert!(user.press("Explain").sees(&format!("{page} of 17")));
    }
    assert!(User::explainer(17).press("Solve puzzles").sees("0 of 21 solved"));
}

#[test]
fn the_handout_is_saved_from_the_last_page_but_not_in_the_exhibit() {
    const LABEL: &str = "Save the rules as a handout (PDF)";
    let mut user = User::explainer(17);
    let requests = user.press(LABEL).0.state_mut().app.take_requests();
    assert!(matches!(requests[..], [Request::ChooseFile { job: FileJob::Handout, .. }]));
    let folder = tempfile::tempdir().unwrap();
    user.command(FileCommand::UsePath(FileJob::Handout, folder.path().join("rules")));
    assert!(std::fs::read(folder.path().join("rules.pdf")).unwrap().starts_with(b"%PDF"));

    let lock = Lock { largest_field: Size::square(512), ..Lock::default() };
    user.0.state_mut().app.lock_with(lock);
    assert!(!user.command(RunCommand::Pause).sees(LABEL));
}
