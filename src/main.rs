//! Vivarium: Conway's Game of Life on the GPU, with a game of Nim.
//!
//! The crate is a program and has no library interface. docs/architecture.md maps the modules.

// What only the command line uses is left out of the page by the linker.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod auto;
mod backend;
mod census;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod cpu;
mod duel;
mod exhibit;
mod export;
mod formats;
mod gpu;
mod hashlife;
mod library;
mod life;
mod machine;
mod nim;
mod platform;
mod search;
mod settle;
mod setup;
mod sim;
mod text;
mod ui;
mod view;
mod window;

#[cfg(target_family = "wasm")]
fn main() {
    window::page::start();
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    platform::terminal::adopt();
    #[cfg(target_os = "linux")]
    platform::set_up_mesa();
    // wgpu reports through `log`. RUST_LOG=info also tells of adapters and self-tests.
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("vivarium=warn,wgpu=warn"))
        .init();
    cli::main()
}
