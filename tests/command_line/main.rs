//! Drives the built program as a script would.

mod bench;
mod census;
mod collection;
mod documented;
mod drivers;
mod exhibit;
mod golly;
mod handout;
mod limits;
mod machine;
mod nim;
mod plane;
mod refusals;
mod render;
mod run;
mod samples;
mod saving;
mod search;
mod signals;
mod support;
