//! A machine on the field: what its cells say, how fast it runs, and the camera's ways into it.

mod building;
mod operator;
pub mod pace;
mod reading;

pub use building::{build_from_life, frame_around};
pub use operator::Operator;
pub use reading::MachineState;
