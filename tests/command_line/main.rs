//! Drives the built program as a script would.

mod bench;
mod census;
mod collection;
mod documented;
mod drivers;
mod golly;
mod handout;
mod nim;
mod refusals;
mod render;
mod run;
mod samples;
mod saving;
mod support;
