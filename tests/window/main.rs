//! The real window under Xvfb, driven by xdotool.
#![cfg(target_os = "linux")]

mod exhibit;
mod rig;
mod survival;

use std::thread::sleep;
use std::time::Duration;

use rig::{Rig, until, vivarium};

/// Two cells, at (3, 5) and (20, 10) of the field, by which a test finds its way on the screen.
const MARKED: &str = "#CXRLE Pos=-9,-3\nx = 18, y = 6, rule = B3/S23:P24,16\no5$17bo!";

fn marked_field(width: u32, height: u32, environment: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::new(width, height);
    std::fs::write(rig.path("marked.rle"), MARKED).unwrap();
    rig.start("marked.rle --paused --fullscreen", environment);
    rig
}

/// Tells xdotool to go to a place on the marked field, given in cells.
fn locator(rig: &mut Rig) -> impl Fn(f64, f64) -> String + use<> {
    let patch = rig.settled_patch();
    let [left, top, right, bottom] = [patch.left, patch.top, patch.right, patch.bottom].map(|at| at as f64);
    // Both extents include one painted cell, whose size drops out of the difference.
    let pitch = ((right - left) - (bottom - top)) / (17.0 - 5.0);
    let middle = ((left + right + 1.0) / 2.0, (top + bottom + 1.0) / 2.0);
    move |x, y| format!("mousemove {:.0} {:.0}", middle.0 + (x - 12.0) * pitch, middle.1 + (y - 8.0) * pitch)
}

/// The cells of an RLE text, without its header.
fn body(rle: &str) -> String {
    rle.lines().filter(|line| !line.starts_with(['#', 'x'])).collect()
}

fn draws_under_the_pointer(scale: f64) {
    let (width, height) = ((800.0 * scale) as u32, (600.0 * scale) as u32);
    let mut rig = marked_field(width, height, &[("WINIT_X11_SCALE_FACTOR", &scale.to_string())]);
    let to = locator(&mut rig);
    // Two clicks just inside opposite corners of their cells, and a stroke in one jump.
    rig.xdo(&format!("{} click 1 {} click 1", to(6.12, 6.12), to(17.88, 6.88)));
    rig.xdo(&format!("{} mousedown 1 {} mouseup 1", to(4.5, 8.5), to(19.5, 8.5)));
    rig.xdo(&format!("{} click 3", to(6.5, 8.5)));
    rig.xdo(&format!("keydown shift {} mousedown 1 {} mouseup 1 keyup shift", to(9.5, 8.5), to(11.5, 8.5)));
    assert_eq!(body(&rig.quit()), "o$3bo10bo2$b2ob2o3b8o2$17bo!");
}

#[test]
fn the_cell_under_the_pointer_changes_at_scale_1() {
    draws_under_the_pointer(1.0);
}

#[test]
fn the_cell_under_the_pointer_changes_at_scale_1_5() {
    draws_under_the_pointer(1.5);
}

#[test]
fn the_cell_under_the_pointer_changes_at_scale_2() {
    draws_under_the_pointer(2.0);
}

#[test]
fn a_paused_untouched_window_never_wakes() {
    let mut rig = marked_field(800, 600, &[]);
    rig.settled_patch();
    let asleep = until("a sleep with no timer set", || {
        let before = rig.wake_ups();
        sleep(Duration::from_millis(500));
        (before.contains("sleeping") && !rig.has_timer_set() && rig.wake_ups() == before).then_some(before)
    });
    // Another thread could still wake it.
    sleep(Duration::from_secs(6));
    assert_eq!(rig.wake_ups(), asleep);
}

#[test]
fn patterns_go_both_ways_through_the_clipboard() {
    let mut rig = marked_field(800, 600, &[]);
    let to = locator(&mut rig);
    rig.xdo("key ctrl+a ctrl+c");
    until("the copy", || (body(&rig.clipboard()) == body(MARKED)).then_some(()));
    // Golly pastes only what is offered under this type.
    assert!(rig.clipboard_as("TARGETS").lines().any(|target| target == "STRING"));
    assert_eq!(rig.clipboard_as("STRING"), rig.clipboard());
    rig.set_clipboard("3o!");
    let to_middle = to(12.5, 8.5);
    rig.xdo(&format!("{to_middle} key ctrl+v"));
    rig.settled_patch();
    rig.xdo("click 1");
    assert_eq!(body(&rig.quit()), "o3$8b3o2$17bo!");
}

#[test]
fn without_a_dialog_service_the_path_is_typed() {
    let mut rig = marked_field(800, 600, &[]);
    let patch = rig.settled_patch();
    rig.xdo("key ctrl+s");
    until("the prompt", || (rig.green_patch() != Some(patch)).then_some(()));
    rig.xdo("key ctrl+a type typed");
    rig.xdo("key Return");
    until("the file", || (body(&rig.read("typed.rle")) == body(MARKED)).then_some(()));
}

#[test]
fn without_a_display_or_a_driver_there_is_one_clear_message() {
    let rig = Rig::new(320, 240);
    let mut without_driver = rig.command();
    without_driver
        .env("VK_ICD_FILENAMES", rig.path("none.json"))
        .env("VK_DRIVER_FILES", rig.path("none.json"));
    let mut too_large = rig.command();
    too_large.args(["--size", "4000000"]);
    for (mut command, words) in [
        (vivarium(&rig.home), "no display"),
        (without_driver, "graphics driver"),
        (too_large, "4000000x4000000"),
    ] {
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
        assert!(message.contains(words), "{message}");
    }
}
