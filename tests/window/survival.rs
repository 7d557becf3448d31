//! What may happen to a window in the course of a year.

use crate::rig::{Rig, until};
use crate::{body, locator, marked_field};

/// Draws, provokes the fault, and draws again. Both strokes must be there in the end.
fn survives(fault: &str, needs_new_device: bool) {
    let mut rig = marked_field(800, 600, &[("VIVARIUM_FAULT", fault), ("RUST_LOG", "vivarium::window=info")]);
    let to = locator(&mut rig);
    rig.xdo(&format!("{} mousedown 1 {} mouseup 1", to(4.5, 7.5), to(6.5, 7.5)));
    let before = rig.settled_patch();
    rig.xdo("key Pause");
    let repair = if needs_new_device { "recovered" } else { "the surface was lost" };
    until(repair, || rig.read("stderr").contains(repair).then_some(()));
    rig.settled_patch();
    rig.xdo(&format!("{} click 1", to(22.5, 8.5)));
    until("the new cell on the screen", || {
        rig.green_patch().filter(|patch| patch.left == before.left && patch.right > before.right)
    });
    assert_eq!(body(&rig.quit()), "o2$b3o$19bo2$17bo!");
    assert_eq!(rig.read("stderr").matches("failure").count(), usize::from(needs_new_device));
}

#[test]
fn a_signal_wakes_the_window_and_ends_it_with_its_field_stored() {
    for (signal, number) in [("TERM", 15), ("INT", 2), ("HUP", 1)] {
        let mut rig = marked_field(800, 600, &[]);
        let to = locator(&mut rig);
        let before = rig.settled_patch();
        // The stroke is still going on, so nothing but the signal has it stored.
        rig.xdo(&format!("{} mousedown 1", to(22.5, 8.5)));
        until("the new cell", || rig.green_patch().filter(|patch| patch.right > before.right));
        assert_eq!(rig.end_by(signal), Some(number));
        assert_eq!(body(&rig.last_stored()), "o3$19bo2$17bo!", "{signal}");
    }
}

#[test]
fn a_lost_surface_is_replaced() {
    survives("lost-surface", false);
}

#[test]
fn a_lost_device_is_rebuilt_with_the_field() {
    survives("lost-device", true);
}

#[test]
fn a_panic_in_a_frame_costs_no_cell() {
    survives("panic", true);
}

#[test]
fn a_driver_that_computes_wrong_cells_is_named_and_not_used() {
    let rig = Rig::new(640, 480);
    let output = rig.command().env("VIVARIUM_FAULT", "wrong-driver").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.lines().last().unwrap().contains("computes wrong cells"), "{message}");
}

#[test]
fn the_picture_comes_back_from_any_size() {
    let mut rig = marked_field(800, 600, &[]);
    let patch = rig.settled_patch();
    rig.xdo("key F11");
    until("a smaller window", || (rig.green_patch() != Some(patch)).then_some(()));
    for size in ["1 1", "3 500", "700 2", "640 480"] {
        rig.xdo(&format!("windowsize {} {size} sleep 0.3", rig.window));
    }
    rig.xdo("key F11");
    until("the first picture", || (rig.green_patch() == Some(patch)).then_some(()));
    rig.quit();
    assert!(
        rig.read("stderr").lines().all(|line| line.starts_with("no GPU is in use")),
        "{}",
        rig.read("stderr")
    );
}

#[test]
fn the_show_goes_on_while_the_window_is_minimised() {
    let mut rig = Rig::new(640, 480);
    std::fs::write(rig.path("short.toml"), "[[scene]]\npattern = 'pulsar'\nseconds = 2").unwrap();
    rig.start("exhibit --config short.toml", &[]);
    until("the pulsar", || rig.green_patch());
    let scenes = || rig.read("vivarium/exhibit.log").matches("scene 1").count();
    rig.while_minimised(|| {
        let before = scenes();
        until("two more scenes", || (scenes() >= before + 2).then_some(()));
    });
    let state = rig.window_state();
    until("the window to come back by itself", || (!state.is("HIDDEN")).then_some(()));
    until("the pulsar", || rig.green_patch());
    assert!(!rig.read("vivarium/exhibit.log").contains("failure"));
}
