//! Puts Nim's position to the machine, and brings back what its lamps say.

use super::App;
use crate::app::{MachineCommand, Panel};
use crate::machine::{Bits, Kind};
use crate::nim::{Lamps, MachineReply};
use crate::setup::Design;

impl App {
    /// The switches for the position on the table, if the machine can take it.
    fn nim_inputs(&self) -> Option<Bits> {
        Kind::Nim.machine().inputs_of(&self.nim.table().question().ok()?)
    }

    /// What the machine on the field says, if it is set to the position on the table.
    pub fn nim_reply(&self) -> Option<MachineReply> {
        let machine = self.machine()?;
        let &Design::Circuit(Kind::Nim, inputs) = machine.design else { return None };
        (Some(inputs) == self.nim_inputs()).then(|| match machine.answer() {
            _ if !machine.is_intact => MachineReply::Broken,
            Some((switches, lamps)) if switches == inputs => MachineReply::Lamps(Lamps::of_bits(lamps)),
            _ => MachineReply::Working(machine.progress()),
        })
    }

    pub(super) fn ask_machine(&mut self) {
        if let Some(inputs) = self.nim_inputs() {
            self.direct(MachineCommand::Show(Kind::Nim, inputs), self.now);
        }
    }

    /// On its turn the machine is asked once, so that it can be broken or put away meanwhile. Tells whether anything happened.
    pub(super) fn consult_opponent(&mut self) -> bool {
        let is_awaited = self.panels.is_open(Panel::Nim) && self.nim.awaits_machine();
        let inputs = is_awaited.then(|| self.nim_inputs()).flatten();
        let is_new = std::mem::replace(&mut self.asked_inputs, inputs) != inputs;
        match inputs.and(self.nim_reply()) {
            Some(MachineReply::Lamps(lamps)) => self.nim.hear(lamps, self.now),
            _ if is_new && is_awaited => self.ask_machine(),
            _ => return false,
        }
        true
    }
}
