use super::*;

#[test]
fn the_speed_does_not_depend_on_the_frame_rate() {
    for (per_second, frames_per_second) in [(7u32, 2), (7, 144), (250, 4), (250, 60)] {
        let mut sim = soup(64);
        sim.set_speed(Speed::PerSecond(per_second.into()));
        sim.start();
        let start = sim.time();
        for frame in 1..=2 * frames_per_second {
            let time = (start + SECOND * frame / frames_per_second) - sim.time();
            wait(&mut sim, time);
        }
        assert_eq!(sim.generation(), 2 * u64::from(per_second), "at {frames_per_second} frames a second");
        let rates = sim.rates().unwrap();
        assert!((rates.generations_per_second / f64::from(per_second) - 1.0).abs() < 0.15, "{rates:?}");
        assert_eq!(rates.cell_updates_per_second, rates.generations_per_second * 4096.0);
    }
}

#[test]
fn neither_a_long_stall_nor_a_hold_is_made_up_for() {
    let mut sim = soup(64);
    sim.start();
    wait(&mut sim, 3600 * SECOND);
    sim.hold(true, sim.time());
    wait(&mut sim, SECOND);
    sim.hold(false, sim.time() + SECOND);
    wait(&mut sim, SECOND + SECOND / 10);
    assert_eq!(sim.generation(), 11 + 1);
}

#[test]
fn the_keys_go_through_every_speed_and_stop_at_the_ends() {
    let up = std::iter::successors(Some(Speed::PerSecond(1.0)), |speed| Some(speed.faster()));
    let speeds: Vec<Speed> = up.take(Speed::STOPS.len() + 2).collect();
    assert_eq!(speeds[Speed::STOPS.len()..], [Speed::Max; 2]);
    assert!(speeds[..=Speed::STOPS.len()].windows(2).all(|pair| pair[1].slower() == pair[0]));
    assert_eq!(speeds[0].slower(), speeds[0]);
}
