//! The simulation by itself, on a made-up clock and on each backend.

mod plane;
mod shader;
crate::life::testing::suite_on_each_processor!();
