//! Joins a circuit's elements with wires, one after the other, each by the cheapest way that is still free.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::circuit::{Circuit, Feed, Heading, Logic, Role, Spot, ahead};

/// What it costs to pass a tile, and what a turn or a split adds. The tile's cells and its delay both count.
const STEP: u32 = 2;
const TURN: u32 = 3;

#[derive(Clone, Copy)]
pub struct Link {
    pub heading: Heading,
    /// The piece that the gliders come from.
    pub from: usize,
}

/// What stands on a spot. Two straight wires may share one, and cross there.
#[derive(Clone)]
pub struct Piece {
    /// In a circuit that repeats, a wire may lead beyond its own copy.
    pub spot: Spot,
    pub role: Role,
    pub inputs: Vec<Link>,
    pub outputs: Vec<Heading>,
    /// The element whose result leaves this piece.
    pub element: usize,
}

impl Piece {
    pub fn is_straight(&self) -> bool {
        self.role == Role::Wire && self.outputs == [self.inputs[0].heading]
    }
}

/// The headings of an element's inputs, and of its output.
type Stance = ([Heading; 2], Heading);

/// The stances that there are tiles for.
fn stances(role: Role) -> Vec<Stance> {
    let all = (0..64).map(|it| ([it / 16, it / 4 % 4], it % 4));
    let fits = |&([a, b], output): &Stance| match role {
        Role::Gate(Logic::Not) => output != (a + 2) % 4,
        Role::Gate(Logic::AndNot) => (a + b) % 2 == 1 && output == a,
        Role::Gate(_) => (a + b) % 2 == 1 && (output == a || output == b),
        _ => output == a,
    };
    all.filter(fits).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Free,
    /// By a straight wire with an even or an odd heading.
    Passed(usize),
    Full,
}

/// How a wire gets to a spot.
#[derive(Clone, Copy)]
enum Arrival {
    Branch(usize),
    Onward(Heading),
}

struct Router<'a> {
    circuit: &'a Circuit,
    slots: Vec<Slot>,
    pieces: Vec<Piece>,
    /// For each element, those that its wires still allow.
    stances: Vec<Vec<Stance>>,
}

/// The elements' pieces come first, in their order. The error is the number of wires that found no way.
pub fn route(circuit: &Circuit) -> Result<Vec<Piece>, usize> {
    let [width, height] = circuit.size;
    let distances =
        (0..height).flat_map(|y| (0..width).map(move |x| (x - width / 2).abs() + (y - height / 2).abs()));
    let slot = |distance| if Some(distance) <= circuit.clearing { Slot::Full } else { Slot::Free };
    let mut router =
        Router { circuit, slots: distances.map(slot).collect(), pieces: vec![], stances: vec![] };
    for (index, element) in circuit.elements.iter().enumerate() {
        let slot = router.slot(element.spot).ok_or(usize::MAX)?;
        router.slots[slot] = Slot::Full;
        router.stances.push(stances(element.role));
        router.pieces.push(Piece {
            spot: element.spot,
            role: element.role,
            inputs: vec![],
            outputs: vec![],
            element: index,
        });
    }
    let mut failures = 0;
    for (index, element) in circuit.elements.iter().enumerate() {
        let feeds = element.feeds.iter().enumerate();
        failures += feeds.filter(|&(port, &feed)| router.connect(feed, index, port).is_none()).count();
    }
    if failures == 0 { Ok(router.pieces) } else { Err(failures) }
}

impl Router<'_> {
    fn slot(&self, [x, y]: Spot) -> Option<usize> {
        let [width, height] = self.circuit.size;
        (self.circuit.clearing.is_some() || (0..width).contains(&x) && (0..height).contains(&y))
            .then(|| (y.rem_euclid(height) * width + x.rem_euclid(width)) as usize)
    }

    /// Where a new wire can take an element's result from: at the element, or by splitting a wire that has it.
    fn branches(&self, element: usize) -> Vec<(usize, Heading)> {
        let may_branch = |&(index, heading): &(usize, Heading)| match &self.pieces[index] {
            piece if index == element => {
                piece.outputs.is_empty() && self.stances[index].iter().any(|it| it.1 == heading)
            }
            piece => {
                piece.outputs.len() == 1
                    && ![piece.outputs[0], (piece.inputs[0].heading + 2) % 4].contains(&heading)
                    && !(piece.is_straight()
                        && self.slot(piece.spot).is_some_and(|it| self.slots[it] == Slot::Full))
            }
        };
        let own = (0..self.pieces.len()).filter(|&index| self.pieces[index].element == element);
        own.flat_map(|index| (0..4).map(move |heading| (index, heading))).filter(may_branch).collect()
    }

    /// The piece to branch off from, and the heading of each step from there.
    fn find(
        &self,
        element: usize,
        goal: Spot,
        fits: impl Fn(Heading) -> bool,
    ) -> Option<(usize, Vec<Heading>)> {
        let (mut arrivals, mut queue) = (vec![None; 4 * self.slots.len()], BinaryHeap::new());
        let entry = |cost: u32, from: Spot, heading: Heading, before: usize| {
            let spot = ahead(from, heading, 1);
            let rest = STEP * spot[0].abs_diff(goal[0]).max(spot[1].abs_diff(goal[1]));
            Reverse((cost + rest, rest, spot, heading, before))
        };
        // `before` is a heading, or else 4 more than the number of a piece.
        let branches = self.branches(element).into_iter();
        queue.extend(branches.map(|(index, heading)| entry(0, self.pieces[index].spot, heading, 4 + index)));
        while let Some(Reverse((total, rest, mut spot, heading, before))) = queue.pop() {
            let Some(slot) = self.slot(spot) else { continue };
            let has_arrived = spot == goal && fits(heading);
            let is_open = [Slot::Free, Slot::Passed(1 - heading % 2)].contains(&self.slots[slot]);
            if !has_arrived && !is_open || arrivals[4 * slot + heading].is_some() {
                continue;
            }
            arrivals[4 * slot + heading] =
                Some(before.checked_sub(4).map_or(Arrival::Onward(before), Arrival::Branch));
            let mut steps = Vec::from_iter(has_arrived.then_some(heading));
            while let Some(&heading) = steps.first() {
                match arrivals[4 * self.slot(spot)? + heading]? {
                    Arrival::Branch(piece) => return Some((piece, steps)),
                    Arrival::Onward(before) => steps.insert(0, before),
                }
                spot = ahead(spot, heading, -1);
            }
            queue.push(entry(total - rest + STEP, spot, heading, heading));
            if self.slots[slot] == Slot::Free {
                queue.extend(
                    [1, 3].map(|turn| entry(total - rest + STEP + TURN, spot, (heading + turn) % 4, heading)),
                );
            }
        }
        None
    }

    fn connect(&mut self, Feed { element, copies }: Feed, reader: usize, port: usize) -> Option<()> {
        let goal = [0, 1].map(|axis| self.pieces[reader].spot[axis] + copies[axis] * self.circuit.size[axis]);
        let fits = |heading| self.stances[reader].iter().any(|it| it.0[port] == heading);
        let (mut from, steps) = self.find(element, goal, fits)?;
        self.pieces[from].outputs.push(steps[0]);
        if from == element {
            self.stances[element].retain(|it| it.1 == steps[0]);
        }
        let slot = self.slot(self.pieces[from].spot)?;
        self.slots[slot] = Slot::Full;
        for pair in steps.windows(2) {
            let (heading, onward) = (pair[0], pair[1]);
            let spot = ahead(self.pieces[from].spot, heading, 1);
            let slot = self.slot(spot)?;
            self.slots[slot] = match self.slots[slot] {
                Slot::Free if heading == onward => Slot::Passed(heading % 2),
                Slot::Free => Slot::Full,
                Slot::Passed(other) if heading == onward && other != heading % 2 => Slot::Full,
                // The wire has run into itself.
                _ => return None,
            };
            self.pieces.push(Piece {
                spot,
                role: Role::Wire,
                inputs: vec![Link { heading, from }],
                outputs: vec![onward],
                element,
            });
            from = self.pieces.len() - 1;
        }
        let heading = *steps.last()?;
        self.stances[reader].retain(|it| it.0[port] == heading);
        self.pieces[reader].inputs.push(Link { heading, from });
        Some(())
    }
}
