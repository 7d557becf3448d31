//! The parts of the program that visitors are offered.

use super::fault::Result;
use super::reader::{TomlTable, Value};
use crate::app::{Lock, Panel, Tool};

const GAMES: [(&str, Panel); 3] =
    [("explainer", Panel::Explainer), ("nim", Panel::Nim), ("duel", Panel::Duel)];
/// These are reached through the whole bar.
const EXPERTS_PANELS: [(&str, Panel); 7] = [
    ("patterns", Panel::Patterns),
    ("rules", Panel::Rules),
    ("field", Panel::Field),
    ("look", Panel::Look),
    ("settings", Panel::Settings),
    ("population", Panel::Population),
    ("guide", Panel::Guide),
];
const EXPERTS_TOOLS: [(&str, Tool); 2] = [("lens", Tool::Lens), ("select", Tool::Select)];

/// Replaces what `lock` hides. The whole bar is there if any part is offered that needs it.
pub fn read(mut table: TomlTable, lock: &mut Lock) -> Result<()> {
    let for_experts = table.get("experts", Value::flag)? == Some(true);
    let mut hides = |key, default: bool| Ok(!table.get(key, Value::flag)?.unwrap_or(default));
    let (mut panels, mut tools) = (Vec::new(), Vec::new());
    for (key, panel) in EXPERTS_PANELS {
        panels.extend(hides(key, for_experts)?.then_some(panel));
    }
    for (key, tool) in EXPERTS_TOOLS {
        tools.extend(hides(key, for_experts)?.then_some(tool));
    }
    if !for_experts && (panels.len(), tools.len()) == (EXPERTS_PANELS.len(), EXPERTS_TOOLS.len()) {
        panels.extend([Panel::More, Panel::Help]);
        // A key could choose them, and no button would lead back.
        tools.extend([Tool::Draw, Tool::Erase, Tool::Move]);
    }
    for (key, panel) in GAMES {
        panels.extend(hides(key, true)?.then_some(panel));
    }
    (lock.hidden_panels, lock.hidden_tools) = (panels, tools);
    table.finish()
}
