use super::*;

fn live_cells(app: &mut App) -> Vec<Point> {
    app.engine_mut().cells().unwrap().iter().map(|(place, _)| place).collect()
}

#[test]
fn one_fast_drag_leaves_no_gap_on_any_lattice() {
    for text in ["B3/S23", HEXAGONS, TRIANGLES] {
        let mut app = empty(700, 400, Edge::Wall, rule(text));
        let (from, to) = (Point::new(340, -197), Point::new(-339, 180));
        drag(&mut app, from, to, false);
        let mut left: std::collections::HashSet<Point> = live_cells(&mut app).into_iter().collect();
        assert!(left.contains(&to) && left.remove(&from));
        let mut reached = vec![from];
        while let Some(cell) = reached.pop() {
            let offsets = app.sim().rule().neighbourhood.offsets(crate::life::points_up(cell));
            let neighbours = offsets.iter().map(|&offset| cell + Point::from(offset));
            reached.extend(neighbours.filter(|next| left.remove(next)));
        }
        assert!(left.is_empty(), "{text}");
        drag(&mut app, from, to, true);
        assert_eq!(app.sim().count().population, 0);
    }
}

#[test]
fn two_fingers_draw_two_lines_that_are_undone_together() {
    let mut app = empty(20, 20, Edge::Wall, Rule::LIFE);
    let at = |app: &App, x, finger: u64| app.place_of(Point::new(x, -8 + 10 * finger as i64));
    (0..2).for_each(|pointer| {
        app.perform(EditCommand::Press { pointer, at: at(&app, 3, pointer), erase: false })
    });
    (0..2).for_each(|pointer| app.perform(EditCommand::Drag { pointer, at: at(&app, 9, pointer) }));
    (0..2).for_each(|pointer| app.perform(EditCommand::Release { pointer }));
    assert_eq!(app.sim().count().population, 14);
    app.perform(FieldCommand::Undo);
    assert_eq!(app.sim().count().population, 0);
}

#[test]
fn wild_pointers_draw_nothing() {
    let mut app = empty(20, 20, Edge::Wall, Rule::LIFE);
    for at in [DVec2::NAN, DVec2::INFINITY, DVec2::splat(-1e300)] {
        app.perform(EditCommand::Press { pointer: 0, at, erase: false });
        app.perform(EditCommand::Drag { pointer: 0, at });
    }
    assert_eq!(app.sim().count().population, 0);
    drag(&mut app, Point::ONE, Point::ONE, false);
    assert_eq!(app.sim().count().population, 1);
}

#[test]
fn a_selection_turns_and_flips_in_place() {
    let mut app = with("OOOO/O...", 20, Edge::Wall);
    let start = app.cells();
    let region = app.bounds();
    select(&mut app, region.corner, region.end() - 1);
    for (transform, picture) in [
        (Transform::Clockwise, "OO/.O/.O/.O"),
        (Transform::FlipLeftRight, "OO/O./O./O."),
        (Transform::FlipTopBottom, "O./O./O./OO"),
        (Transform::Anticlockwise, "...O/OOOO"),
    ] {
        app.perform(EditCommand::Transform(transform));
        assert_eq!(app.cells().trimmed(), Pattern::from_picture(picture), "{transform:?}");
        assert_eq!(app.editor().selection(), Some(app.bounds()));
    }
    (0..2).for_each(|_| app.perform(EditCommand::Transform(Transform::Clockwise)));
    assert_eq!(app.cells(), start);
}

#[test]
fn a_pasted_pattern_has_the_same_future_wherever_and_however_it_is_placed() {
    for text in [HEXAGONS, TRIANGLES] {
        let mut app = empty(60, 40, Edge::Wall, rule(text));
        let mut futures = Vec::new();
        for turns in 0..6 {
            app.perform(FieldCommand::Clear);
            app.perform(EditCommand::Paste("4o$ob3o$b2obo!".into()));
            (0..turns).for_each(|_| app.perform(EditCommand::Transform(Transform::Clockwise)));
            (0..turns % 2).for_each(|_| app.perform(EditCommand::Transform(Transform::FlipTopBottom)));
            drag(&mut app, Point::new(5, 5), Point::new(turns - 3, 0), false);
            assert_eq!((app.editor().ghost(), app.sim().count().population), (None, 11));
            (0..5).for_each(|_| app.perform(RunCommand::Step));
            futures.push(app.sim().populations().iter().map(|count| count.population).collect::<Vec<_>>());
        }
        let are_alike = futures.iter().all(|future| *future == futures[0]);
        assert!(futures[0][2] > 0 && are_alike, "{text}: {futures:?}");
    }
}

#[test]
fn a_ghost_stays_inside_the_field_and_changes_nothing_until_it_is_placed() {
    let mut app = empty(20, 20, Edge::Wall, Rule::LIFE);
    app.perform(EditCommand::Pick(crate::library::find("glider").unwrap()));
    app.perform(EditCommand::Hover(Some(app.place_of(Point::new(15, -13)))));
    assert_eq!((app.editor().ghost().unwrap().corner, app.sim().count().population), (Point::new(7, -10), 0));
    app.perform(EditCommand::PlaceGhost);
    assert_eq!(app.sim().count().population, 5);
}

#[test]
fn what_cannot_be_pasted_is_refused_with_the_reason() {
    let mut app = empty(20, 20, Edge::Wall, Rule::LIFE);
    for (text, reason) in [("Dear all,", "Nothing was pasted"), ("x = 0, y = 0\n!", "no living")] {
        app.perform(EditCommand::Paste(text.into()));
        assert_eq!(app.editor().ghost(), None);
        assert!(notice(&app).replace('×', "x").contains(reason), "{}", notice(&app));
    }
}

#[test]
fn dying_cells_are_not_pasted_as_live_ones() {
    let mut app = empty(20, 20, Edge::Wall, Rule::LIFE);
    app.perform(EditCommand::Paste("x = 4, y = 1, rule = 345/2/4\nABCA!".into()));
    assert_eq!(*app.editor().ghost().unwrap().pattern, Pattern::from_picture("O..O"));
    assert!(matches!(app.messages().notice(), Some(Notice::Remarks(_))));
}

#[test]
fn a_large_selection_flips_and_goes_through_the_clipboard_unchanged() {
    let mut app = soup(900);
    let cells = app.cells();
    app.perform(EditCommand::SelectAll);
    app.perform(EditCommand::Transform(Transform::FlipLeftRight));
    assert_eq!(app.cells(), cells.mirrored());
    app.perform(FieldCommand::Undo);
    app.perform(FileCommand::Cut);
    assert_eq!(app.sim().count().population, 0);
    let Some(Request::SetClipboard(text)) = app.take_requests().pop() else { panic!("nothing was copied") };
    app.perform(EditCommand::Paste(text));
    app.perform(EditCommand::PlaceGhost);
    assert_eq!(app.cells(), cells);
}

#[test]
fn a_picked_pattern_that_cannot_live_here_gets_its_own_field() {
    let gun = crate::library::find("gosper-gun").unwrap();
    for mut app in [empty(20, 20, Edge::Wall, Rule::LIFE), empty(90, 90, Edge::Wall, rule(HEXAGONS))] {
        app.perform(EditCommand::Pick(gun));
        let sim = app.sim();
        assert_eq!((sim.origin(), sim.grid(), sim.rule()), (&Origin::Library(gun), Grid::PLANE, Rule::LIFE));
    }
}

#[test]
fn a_ghost_does_not_take_dying_cells_into_another_family() {
    let mut app = empty(16, 16, Edge::Wall, rule("345/2/4"));
    app.perform(EditCommand::Paste("x = 2, y = 1, rule = 345/2/4\nAB!".into()));
    app.perform(FieldCommand::SetRule(rule("34/2/4")));
    assert!(app.editor().ghost().is_some());
    app.perform(FieldCommand::SetRule(Rule::LIFE));
    assert_eq!(app.editor().ghost(), None);
}

#[test]
fn a_paste_that_is_too_large_gets_an_unbounded_field_until_that_is_undone() {
    let mut app = with(GLIDER, 20, Edge::Wall);
    let before = state(&mut app);
    app.perform(EditCommand::Paste("21o!".into()));
    assert_eq!((app.sim().grid(), app.sim().count().population), (Grid::PLANE, 21));
    app.perform(FieldCommand::Undo);
    assert_eq!(state(&mut app), before);
}

#[test]
fn select_all_means_the_pattern_and_a_second_time_the_field() {
    let mut app = with(GLIDER, 20, Edge::Wall);
    for expected in [Size::square(3), Size::square(20)] {
        app.perform(EditCommand::SelectAll);
        assert_eq!(app.editor().selection(), Some(Region::centred(expected)));
    }
}

#[test]
fn the_plane_gets_ends_that_cut_nothing_off_and_keeps_the_view_when_it_loses_them() {
    let mut app = with(GLIDER, 20, Edge::Wall);
    let pose = app.camera().pose();
    app.perform_all([FieldCommand::SetEdge(Topology::Plane).into(), RunCommand::GoTo(4000).into()]);
    assert_eq!((app.camera().pose(), app.bounds().corner), (pose, Point::splat(999)));
    app.perform(FieldCommand::SetEdge(Topology::Torus));
    assert_eq!((Topology::of(app.sim().grid()), app.bounds().corner), (Topology::Torus, Point::splat(999)));
}
