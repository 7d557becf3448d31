//! The window's loop at top speed, on models of real devices. docs/performance.md has their figures.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wgpu::DeviceType::{DiscreteGpu, IntegratedGpu};

use super::offscreen::{Clock, Offscreen};
use crate::app::Settings;
use crate::gpu::{DeviceModel, Gpu, Machine};
use crate::life::Size;

const fn micros(count: u64) -> Duration {
    Duration::from_micros(count)
}

const CARD: Machine = Machine {
    cell_updates_per_second: 1e13,
    dispatch: micros(8),
    submission: micros(30),
    delay: micros(200),
    frame: micros(400),
    device_type: DiscreteGpu,
};
const BROWSER: Machine = Machine { delay: micros(15_000), submission: micros(100), ..CARD };
const INTEGRATED: Machine = Machine {
    cell_updates_per_second: 5e11,
    dispatch: micros(10),
    frame: micros(1500),
    device_type: IntegratedGpu,
    ..CARD
};
const PHONE: Machine = Machine {
    cell_updates_per_second: 1e11,
    dispatch: micros(20),
    submission: micros(150),
    delay: micros(2000),
    frame: micros(2000),
    ..INTEGRATED
};
const TWO_FRAMES: Duration = micros(33_334);

impl Clock for Arc<DeviceModel> {
    fn now(&self) -> Instant {
        DeviceModel::now(self)
    }

    fn sleep_until(&self, time: Instant) {
        self.set_now(time.max(self.now() + micros(50)));
    }

    fn present(&self, _: &Gpu) {
        self.charge_frame();
    }
}

#[derive(Debug)]
struct Figures {
    pictures: f64,
    generations: f64,
    busy: f64,
    stepping: f64,
    slowest_answer: Duration,
}

fn figures(machine: Machine, size: Size, awake_share: f64, prefers_generations: bool) -> Figures {
    let gpu = machine.open(awake_share, Instant::now());
    let model = gpu.model().unwrap().clone();
    let settings = Settings { prefers_generations, ..Settings::default() };
    let mut window = Offscreen::new(&gpu, size, settings, model.clone()).unwrap();
    while window.frontend.app().sim().generation() == 0 {
        window.run_for(Duration::from_millis(100)).unwrap();
    }
    window.run_for(Duration::from_millis(1200)).unwrap();
    let (start, before) = (model.end(), model.times());
    let pace = window.run_for(Duration::from_secs(1)).unwrap();
    let [busy, stepping] = [0, 1].map(|index| model.times()[index] - before[index]);
    let (busy, stepping) = (busy.div_duration_f64(model.end() - start), stepping.div_duration_f64(busy));
    let answer = |_| {
        window.run_for(Duration::from_millis(37)).unwrap();
        let now = model.now();
        window.frames.cadence.answer(now);
        while !window.turn(now + Duration::from_secs(9)).unwrap() {}
        model.end() - now
    };
    let slowest_answer = (0..8).map(answer).max().unwrap();
    let figures =
        Figures { pictures: pace.pictures, generations: pace.generations, busy, stepping, slowest_answer };
    println!("{:e} {:?} {size} {awake_share} {figures:.2?}", machine.cell_updates_per_second, machine.delay);
    figures
}

/// Each side comes with the least number of pictures a second. 0 stands for the first field's size.
fn holds(machine: Machine, sides: &[(u32, f64)]) {
    let size = |side| if side == 0 { Size::new(160, 90) } else { Size::square(side) };
    let all = Vec::from_iter(
        sides.iter().map(|&(side, pictures)| (side, pictures, figures(machine, size(side), 1.0, false))),
    );
    for (side, pictures, found) in all {
        // Where a run takes seconds, it is cut short, and the work between two runs weighs more.
        let is_efficient = found.busy >= 0.9 && found.stepping >= if pictures > 0.0 { 0.8 } else { 0.6 };
        assert!(
            found.pictures >= pictures && found.slowest_answer <= TWO_FRAMES && is_efficient,
            "{side}: {found:?}"
        );
    }
}

#[test]
fn a_card_shows_sixty_pictures_a_second() {
    holds(CARD, &[(0, 60.0), (4096, 60.0), (16384, 60.0), (65536, 15.0)]);
}

#[test]
fn so_does_one_behind_a_browser_that_reports_late() {
    holds(BROWSER, &[(0, 60.0), (4096, 60.0), (16384, 60.0), (65536, 15.0)]);
}

#[test]
fn an_integrated_gpu_stays_busy_and_answers() {
    holds(INTEGRATED, &[(0, 60.0), (4096, 60.0), (65536, 0.0)]);
}

#[test]
fn a_phone_stays_busy_and_answers() {
    holds(PHONE, &[(0, 60.0), (4096, 30.0), (65536, 0.0)]);
}

#[test]
fn skipping_never_slows_a_field_down() {
    for (machine, side) in [(CARD, 4096), (CARD, 16384), (INTEGRATED, 4096)] {
        let [dense, half, settled] =
            [1.0, 0.1, 0.001].map(|share| figures(machine, Size::square(side), share, false).generations);
        assert!(half.min(settled) >= 0.97 * dense, "{side}: {dense} {half} {settled}");
    }
}

#[test]
fn fewer_pictures_give_more_generations() {
    let [smooth, most] = [false, true].map(|choice| figures(CARD, Size::square(32768), 1.0, choice));
    assert!(
        most.generations > 1.1 * smooth.generations && most.pictures < smooth.pictures,
        "{smooth:?} {most:?}"
    );
}
