use glam::UVec2;

use super::*;
use crate::view::{Photo, Rgb};

const SIZE: UVec2 = UVec2::new(200, 150);
const GROUND: Rgb = Rgb::hex(0x0b0f14);

fn picture(paint: impl Fn(u32, u32) -> Rgb) -> Photo {
    Photo {
        size: SIZE,
        pixels: (0..SIZE.element_product()).map(|at| paint(at % SIZE.x, at / SIZE.x)).collect(),
    }
}

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn through_gif(photos: &[Photo], frames_per_second: f64) -> Vec<(Vec<Rgb>, u16)> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    let mut encoder = Encoder::new(&path, frames_per_second).unwrap();
    photos.iter().for_each(|photo| crate::platform::block_on(encoder.add(photo)).unwrap());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    encoder.finish().unwrap();
    let mut screen = vec![Rgb::hex(0xff00ff); photos[0].pixels.len()];
    let options = ::gif::DecodeOptions::new();
    let frames =
        options.read_info(std::fs::File::open(path).unwrap()).unwrap().into_iter().map(Result::unwrap);
    let show = |frame: ::gif::Frame| {
        let palette = frame.palette.as_ref().unwrap().as_chunks().0;
        let painted = screen.iter_mut().zip(&*frame.buffer).filter(|(_, it)| Some(**it) != frame.transparent);
        painted.for_each(|(pixel, &index)| *pixel = Rgb(palette[usize::from(index)]));
        (screen.clone(), frame.delay)
    };
    frames.map(show).collect()
}

#[test]
fn a_gif_of_few_colours_is_exact_and_keeps_its_length() {
    let noise = |seed: u32| picture(|x, y| Rgb([((x * x * y + seed * y * y) % 65521 % 255) as u8, 0, 0]));
    let photos = [noise(1), noise(2), noise(2)];
    let shown = through_gif(&photos, 30.0);
    assert!(shown.iter().zip(&photos).all(|(shown, photo)| shown.0 == photo.pixels));
    assert_eq!(shown.iter().map(|frame| frame.1).collect::<Vec<_>>(), [3, 4, 3]);
}

#[test]
fn a_moving_glow_leaves_no_trace_and_what_stands_does_not_flicker() {
    let scene = |time: u32| {
        picture(|x, y| {
            let glow = 1.0 - (x.abs_diff(30 + 9 * time) as f32).hypot(y.abs_diff(100) as f32) / 30.0;
            let ink = Rgb([40 + x as u8, 240, y as u8]);
            if y < 50 {
                ink
            } else if glow > 0.0 {
                GROUND.mix(ink, glow)
            } else {
                GROUND
            }
        })
    };
    let photos: Vec<_> = (0..12).map(scene).collect();
    let shown = through_gif(&photos, 25.0);
    for (photo, (screen, _)) in photos.iter().zip(&shown).skip(1) {
        assert!(screen[..50 * 200] == shown[1].0[..50 * 200]);
        for (wanted, shown) in photo.pixels.iter().zip(screen) {
            let limit = if *wanted == GROUND { 0 } else { 48 };
            assert!((0..3).all(|at| wanted.0[at].abs_diff(shown.0[at]) <= limit), "{wanted:?} {shown:?}");
        }
    }
}

#[test]
fn the_speed_is_steady_or_changes_geometrically() {
    let script = |speeds| Script { seconds: 10.0, frames_per_second: 30.0, speeds, goal: None };
    assert!((0..300).all(|frame| script([30.0; 2]).generations_until(frame) == u64::from(frame)));
    let slowing = script([30_000.0, 300.0]);
    let step = |frame| slowing.generations_until(frame + 1) - slowing.generations_until(frame);
    for (frame, expected) in [(0, 992), (150, 99), (298, 10)] {
        assert!(step(frame).abs_diff(expected) <= 1, "{frame}: {}", step(frame));
    }
}
