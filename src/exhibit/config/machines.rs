//! The keys of a scene that concern machines.

use super::fault::{ConfigCause, Result, refused};
use super::reader::{TomlTable, Value};
use crate::app::machine::frame_around;
use crate::setup::{Content, Design, Setup};

const EXAMPLES: &str = r#""3 4 5" (nim-machine), "7 5" (adder), "1 0" (and-gate)"#;

pub(super) struct MachineKeys {
    /// One for each letter of the machine's switches.
    inputs: Option<Vec<u32>>,
    pub is_built_from_life: bool,
}

impl MachineKeys {
    pub fn read(table: &mut TomlTable) -> Result<Self> {
        let numbers = |text: &str| {
            text.split([' ', ',']).filter(|it| !it.is_empty()).map(|it| it.parse().ok()).collect()
        };
        let inputs = table.get("inputs", |it| it.parsed(EXAMPLES, numbers))?;
        Ok(Self { inputs, is_built_from_life: table.get("build_from_life", Value::flag)? == Some(true) })
    }

    /// Sets the switches. What is to be built from Life is only checked, since building it takes a while.
    pub fn apply(&self, setup: &mut Setup) -> Result<(), ConfigCause> {
        if let Some(numbers) = &self.inputs {
            let Some(Design::Circuit(kind, _)) = setup.machine else { return Err(ConfigCause::NoMachine) };
            let unlike = ConfigCause::Unlike { key: "inputs", examples: EXAMPLES };
            let design = Design::Circuit(kind, kind.machine().inputs_of(numbers).ok_or(unlike)?);
            (setup.content, setup.machine) = (Content::Cells(design.cells()), Some(design));
        }
        if self.is_built_from_life {
            frame_around(setup.bounds(), setup.rule).map_err(refused)?;
        }
        Ok(())
    }
}
