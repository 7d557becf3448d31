//! Patterns that only HashLife can hold.

use super::*;
use crate::view::{Look, Photo};

const FAR: u64 = 10_u64.pow(13);
const POPULATION: u128 = 1_666_666_666_713;

fn far_gun() -> App {
    let mut app = app();
    app.perform_all([
        FieldCommand::Show(crate::library::find("gosper-gun").unwrap()).into(),
        RunCommand::GoTo(FAR).into(),
    ]);
    assert_eq!(counters(&mut app), (FAR, POPULATION));
    app
}

fn counters(app: &mut App) -> (u64, u128) {
    let count = app.engine_mut().count().unwrap();
    (count.generation, count.population)
}

fn look_at(app: &mut App, region: Region) {
    app.turn_to(None, Some(region));
    app.finish();
}

#[test]
fn a_giant_is_drawn_on_stepped_back_and_stored() {
    let (mut app, folder) = (far_gun(), tempfile::tempdir().unwrap());
    attach(&mut app, folder.path());
    let (before, corner) = (app.engine_mut().cells().unwrap(), Point::new(1 << 40, 5));
    look_at(&mut app, Region::new(corner, Size::square(40)));
    drag(&mut app, corner, corner + Point::new(2, 0), false);
    app.perform_all([RunCommand::Step, RunCommand::Step, RunCommand::StepBack].map(Command::from));
    let drawn = app.engine_mut().cells().unwrap();
    assert_eq!(
        drawn.cropped(Region::new(corner - 9, Size::square(20))).pattern(),
        Pattern::from_picture("O/O/O")
    );
    assert!(app.shutdown().is_none());
    let stored = last_stored(folder.path());
    assert_eq!((stored.generation, stored.cells), (FAR + 1, drawn));
    app.perform_all([RunCommand::ReturnToEdit.into(), FieldCommand::Undo.into()]);
    assert_eq!(app.engine_mut().cells().unwrap(), before);
}

#[test]
fn from_afar_a_stroke_moves_the_view() {
    let mut app = far_gun();
    let bounds = app.bounds();
    look_at(&mut app, bounds);
    let pose = app.camera().pose();
    drag(&mut app, bounds.corner, bounds.middle(), false);
    assert_eq!((counters(&mut app), app.camera().pose() == pose), ((FAR, POPULATION), false));
}

#[test]
fn a_giant_is_seen_at_every_zoom() {
    let mut app = far_gun();
    for power in (6..=42).step_by(3) {
        look_at(
            &mut app,
            Region { corner: Point::splat(-1 << (power - 1)), extent: Point::splat(1 << power) },
        );
        let camera = *app.camera();
        let photo = Photo::take(app.engine_mut(), &camera, Look::default(), 0.25);
        assert!(photo.pixels.iter().any(|pixel| pixel.luminance() > 0.05), "2^{power}");
    }
}

#[test]
fn what_would_take_every_cell_is_refused_and_leaves_the_giant_whole() {
    let (mut app, folder) = (far_gun(), tempfile::tempdir().unwrap());
    app.perform(EditCommand::SelectAll);
    let commands: [Command; 8] = [
        EditCommand::Transform(Transform::Clockwise).into(),
        EditCommand::FillAtRandom.into(),
        GuideCommand::TakeCensus.into(),
        FieldCommand::SetEdge(Topology::Torus).into(),
        FieldCommand::SetRule(rule("345/2/4")).into(),
        FileCommand::CopyLink { page: String::new() }.into(),
        FileCommand::UsePath(FileJob::Save, folder.path().join("a.rle")).into(),
        RunCommand::GoTo(u64::MAX).into(),
    ];
    for command in commands {
        app.perform_all([UiCommand::DismissNotice.into(), command.clone()]);
        if matches!(command, Command::Run(_)) {
            assert!(notice(&app).contains("limit"), "{}", notice(&app));
        } else {
            assert!(app.messages().notice().is_some_and(Notice::is_problem), "{command:?}: {}", notice(&app));
            assert_eq!(
                (counters(&mut app), app.sim().grid(), app.sim().rule()),
                ((FAR, POPULATION), Grid::PLANE, Rule::LIFE)
            );
        }
    }
}

#[test]
fn a_giant_is_cut_and_pasted_and_cleared_and_brought_back() {
    let mut app = far_gun();
    app.perform_all([
        EditCommand::SelectAll.into(),
        GuideCommand::IdentifySelection.into(),
        FileCommand::Cut.into(),
    ]);
    let Some(Request::SetClipboard(text)) = app.take_requests().pop() else { panic!("{}", notice(&app)) };
    assert_eq!(counters(&mut app), (FAR, 0));
    app.perform(FieldCommand::Undo);
    assert_eq!(counters(&mut app), (FAR, POPULATION));
    app.perform_all([FieldCommand::Clear.into(), EditCommand::Paste(text).into()]);
    assert_eq!(counters(&mut app).1, POPULATION);
}

#[test]
fn the_lifespan_of_a_methuselah_is_announced() {
    let mut app = app();
    app.perform_all([
        FieldCommand::Show(crate::library::find("r-pentomino").unwrap()).into(),
        RunCommand::GoTo(1200).into(),
    ]);
    crate::platform::block_until(|| {
        app.wait(Duration::ZERO);
        app.sim().settled().is_some()
    });
    assert!(notice(&app).contains("1,103"), "{}", notice(&app));
}

#[test]
fn a_small_torus_goes_to_any_generation() {
    let (mut near, mut far) = (with(GLIDER, 32, Edge::Torus), with(GLIDER, 32, Edge::Torus));
    near.perform(RunCommand::GoTo(5));
    far.perform(RunCommand::GoTo((1 << 50) + 5));
    assert_eq!((far.sim().generation(), far.cells()), ((1 << 50) + 5, near.cells()));
}
