//! The panels around the field. Each reads the app and asks for commands.

mod about;
mod entry_row;
mod field;
mod files;
mod help;
mod look;
mod more;
mod own_patterns;
mod patterns;
mod population;
mod recent;
mod rule_switches;
mod rules;
mod settings;
mod stored_row;

pub use about::about;
pub use field::FieldPanel;
pub use files::files;
pub use help::help;
pub use look::{legend, look};
pub use more::MorePanel;
pub use patterns::PatternsPanel;
pub use population::population;
pub use recent::recent;
pub use rules::RulesPanel;
pub use settings::settings;
