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
    quieten_mesa();
    // wgpu reports through `log`. RUST_LOG=info also tells of adapters and self-tests.
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("vivarium=warn,wgpu=warn"))
        .init();
    cli::main()
}

/// Outside a desktop session, the Mesa layer that sorts graphics cards prints errors about Wayland on
/// every start. There it has no screen to sort them by, so it is left out unless a variable asks it for a certain card.
fn quieten_mesa() {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux")
        && !["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"].into_iter().any(is_set)
    {
        // SAFETY: no other thread has been started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
