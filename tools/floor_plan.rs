//! Moves the gates of a circuit in assets/machine about until its wires are short, by simulated annealing.
//!
//! `floor_plan FILE ROUNDS HEAT` rewrites the file. Switches, lamps and delays stay where they are. See docs/machines.md.

#[expect(dead_code, reason = "names matter only to the program")]
#[path = "../src/machine/circuit.rs"]
mod circuit;
#[path = "../src/machine/router.rs"]
mod router;

use circuit::{Circuit, Role};
use router::Piece;

/// The cost of a wire that finds no way.
const FAILURE: f64 = 150.0;

fn main() {
    let [_, path, rounds, heat] = &Vec::from_iter(std::env::args())[..] else { panic!("FILE ROUNDS HEAT") };
    let (rounds, heat): (u32, f64) = (rounds.parse().expect("ROUNDS"), heat.parse().expect("HEAT"));
    let text = &*std::fs::read_to_string(path).expect("FILE").leak();
    let mut seed = u64::from(rounds);
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((seed >> 32) * below as u64) >> 32) as usize
    };
    let mut present = Circuit::read(text);
    let movable = present
        .elements
        .iter()
        .enumerate()
        .filter(|(_, it)| ![Role::Switch, Role::Lamp, Role::Delay].contains(&it.role));
    let movable = Vec::from_iter(movable.map(|(index, _)| index));
    let mut present_cost = cost(&present);
    let mut best = (present.clone(), present_cost);
    for round in 0..rounds {
        let (mut next, index, reach) =
            (present.clone(), movable[random(movable.len())], 1 + random(2) * random(4));
        let [down_right, down_left] = [(); 2].map(|()| random(2 * reach + 1) as i32 - reach as i32);
        let old = next.elements[index].spot;
        let new = circuit::ahead(circuit::ahead(old, 0, down_right), 1, down_left);
        let other = next.elements.iter().position(|it| it.spot == new);
        if new == old || !is_allowed(&next, new) || other.is_some_and(|it| !movable.contains(&it)) {
            continue;
        }
        other.into_iter().for_each(|other| next.elements[other].spot = old);
        next.elements[index].spot = new;
        let temperature = heat * (1.0 - f64::from(round) / f64::from(rounds)).powi(2) + 0.5;
        let next_cost = cost(&next);
        if next_cost < present_cost - temperature * ((1 + random(1000)) as f64 / 1000.0).ln() {
            (present, present_cost) = (next, next_cost);
        }
        if present_cost < best.1 {
            best = (present.clone(), present_cost);
        }
    }
    eprintln!("Cost {}, pieces or failures {:?}", best.1, router::route(&best.0).map(|it| it.len()));
    std::fs::write(path, rewritten(text, &best.0)).expect("FILE");
}

fn is_allowed(circuit: &Circuit, [x, y]: [i32; 2]) -> bool {
    let [width, height] = circuit.size;
    match circuit.clearing {
        None => (0..width).contains(&x) && (0..height).contains(&y),
        Some(reach) => {
            (x.rem_euclid(width) - width / 2).abs() + (y.rem_euclid(height) - height / 2).abs() > reach
        }
    }
}

/// Few pieces count, and a short way for the slowest signal.
fn cost(circuit: &Circuit) -> f64 {
    match router::route(circuit) {
        Ok(pieces) => {
            let mut depths = vec![None; pieces.len()];
            let deepest =
                (0..circuit.elements.len()).map(|it| depth(&pieces, it, &mut depths)).fold(0.0, f64::max);
            pieces.iter().map(|it| if it.is_straight() { 1.0 } else { 3.0 }).sum::<f64>() + 4.0 * deepest
        }
        Err(failures) => 1e4 + FAILURE * failures as f64 + span(circuit),
    }
}

/// The longest way to a piece, in straight tiles. Loops are cut, and a clock's delays are meant to be long.
fn depth(pieces: &[Piece], index: usize, known: &mut [Option<f64>]) -> f64 {
    let piece = &pieces[index];
    if known[index].is_none() {
        known[index] = Some(0.0);
        let before = piece.inputs.iter().map(|it| depth(pieces, it.from, known)).fold(0.0, f64::max);
        let own = if piece.is_straight() { 1.0 } else { 1.4 };
        known[index] = Some(if piece.role == Role::Delay { 0.0 } else { before + own });
    }
    known[index].unwrap_or_default()
}

/// The length that the wires would have if nothing were in their way.
fn span(circuit: &Circuit) -> f64 {
    let feeds =
        circuit.elements.iter().flat_map(|reader| reader.feeds.iter().map(move |feed| (reader, feed)));
    let lengths = feeds.map(|(reader, feed)| {
        let from = circuit.elements[feed.element].spot;
        let [x, y] =
            [0, 1].map(|axis| reader.spot[axis] + feed.copies[axis] * circuit.size[axis] - from[axis]);
        f64::from(x.abs().max(y.abs()))
    });
    lengths.sum()
}

fn rewritten(text: &str, circuit: &Circuit) -> String {
    let mut spots = circuit.elements.iter().map(|it| it.spot);
    let line = |line: &str| match Vec::from_iter(line.split_whitespace()) {
        words if words.len() < 4 || line.starts_with('#') => format!("{line}\n"),
        words => {
            let [x, y] = spots.next().expect("a spot for each line");
            format!("{x:3} {y:3}  {:8} {:10} {}", words[2], words[3], words[4..].join(" "))
                .trim_end()
                .to_owned()
                + "\n"
        }
    };
    text.lines().map(line).collect()
}
