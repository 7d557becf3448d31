//! The command line that makes a field again.

use crate::life::{EngineError, Grid, Region, Rule, Symmetry};
use crate::setup::Topology;
use crate::sim::Simulation;

/// The command line that makes the field's soup, if it is still one, and one that the present rule and edge allow.
pub fn recipe(sim: &Simulation) -> Option<String> {
    let (soup, size) = sim.history().now().soup.zip(sim.origin().soup_size())?;
    let size = sim.grid().size().or(Some(size).filter(|_| sim.grid() == Grid::PLANE))?;
    EngineError::check(Grid::new(size, sim.grid().edge()), sim.rule()).ok()?;
    soup.symmetry.check(size, sim.rule()).ok()?;
    let mut line = format!("vivarium --size {size} --random {} --seed {}", soup.density, soup.seed);
    if soup.symmetry != Symmetry::C1 {
        line += &format!(" --symmetry {}", soup.symmetry);
    }
    if let topology @ (Topology::Wall | Topology::Plane) = Topology::of(sim.grid()) {
        line += &format!(" --edge {}", topology.name());
    }
    if let Topology::Twisted(_) = Topology::of(sim.grid()) {
        line += &format!(" --rule \"{}:{}\"", sim.rule(), crate::formats::spell_grid(sim.grid()));
    } else if sim.rule() != Rule::LIFE {
        line += &format!(" --rule {}", sim.rule());
    }
    Some(line)
}

/// Makes a command line run up to the present generation, and show this part of the field.
pub fn leading_to(mut line: String, sim: &Simulation, view: Option<Region>) -> String {
    if sim.generation() > 0 {
        line += &format!(" --generations {}", sim.generation());
    }
    if let Some(Region { corner, extent }) = view {
        line += &format!(" --region {},{},{},{}", corner.x, corner.y, extent.x, extent.y);
    }
    line
}

/// The command line that follows a link with these keys. Most shells would take a `$` for a variable.
pub fn link_line(keys: &str) -> String {
    format!("vivarium --link \"{}\"", keys.replace('$', "%24"))
}
