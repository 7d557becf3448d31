//! Merges gates of two inputs into fewer of three.
//!
//! A *cut* of a wire is a set of wires from which it follows. Each wire takes the cut of up to three that
//! costs least, where a wire's cost is shared among those that read it.

use super::netlist::{INPUTS, Netlist, Node, ONES, Wire, apply};

/// Every wire keeps its meaning. Those that were merged into others are no longer needed.
pub fn merge(list: &mut Netlist, outputs: &[Wire]) {
    let (plain, needed) = (list.nodes.clone(), list.needed_for(outputs));
    let wires = || (0..plain.len()).filter(|&wire| needed[wire]);
    let mut cuts = Vec::from_iter((0..plain.len()).map(|wire| vec![vec![wire]]));
    cuts[ONES] = vec![Vec::new()];
    let (mut costs, mut readers) = (vec![0.0; plain.len()], vec![0.0_f32; plain.len()]);
    for wire in wires() {
        plain[wire].inputs().chunk_by(PartialEq::eq).for_each(|same| readers[same[0]] += 1.0);
    }
    for wire in wires() {
        let Node::Gate(_, [a, b, c]) = plain[wire] else { continue };
        if b != c {
            continue;
        }
        let pairs = cuts[a].iter().flat_map(|left| cuts[b].iter().map(move |right| union(left, right)));
        let mut own = Vec::from_iter(pairs.filter(|cut| cut.len() <= 3));
        own.sort();
        own.dedup();
        let cost = |cut: &[Wire]| 1.0 + cut.iter().map(|&wire| costs[wire]).sum::<f32>();
        let best = own.iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).cloned().unwrap_or_default();
        costs[wire] = cost(&best) / readers[wire].max(1.0);
        cuts[wire].extend(own);
        let inputs = std::array::from_fn(|index| best.get(index).or(best.last()).copied().unwrap_or(ONES));
        list.nodes[wire] = Node::Gate(table(&plain, wire, &best), inputs);
    }
}

fn union(left: &[Wire], right: &[Wire]) -> Vec<Wire> {
    let mut both = [left, right].concat();
    both.sort_unstable();
    both.dedup();
    both
}

/// How a wire follows from one of its cuts.
fn table(nodes: &[Node], wire: Wire, cut: &[Wire]) -> u8 {
    match (cut.iter().position(|&input| input == wire), nodes[wire]) {
        (Some(index), _) => INPUTS[index],
        (None, Node::Gate(own, inputs)) => apply(own, inputs.map(|input| table(nodes, input, cut))),
        (None, _) => u8::MAX,
    }
}
