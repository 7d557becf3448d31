//! Joins each language's Fluent files into one, so that a new file needs no list to be edited.
//! On Windows it also gives the program its icon.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The areas whose texts no visitor of the exhibit sees, and which a curator need not translate.
const BACKSTAGE: [&str; 13] = [
    "bench",
    "cli",
    "curator",
    "engine",
    "files",
    "film",
    "handout",
    "help",
    "link",
    "notation",
    "soups",
    "window",
    "worksheet",
];

fn main() -> io::Result<()> {
    let locales = Path::new("assets/locales");
    println!("cargo::rerun-if-changed={}", locales.display());
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let wholes =
        [("de", "de", &[][..]), ("du", "du", &[]), ("en", "en", &[]), ("visitors", "en", &BACKSTAGE)];
    for (name, folder, left_out) in wholes {
        let mut paths = fs::read_dir(locales.join(folder))?
            .map(|entry| entry.map(|entry| entry.path()))
            .collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        paths.retain(|path| !left_out.iter().any(|area| path.file_stem() == Some(area.as_ref())));
        paths.sort();
        let sources = paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out_dir.join(format!("{name}.ftl")), sources.join("\n"))?;
    }
    #[cfg(windows)]
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("assets/vivarium.ico").compile()?;
    }
    Ok(())
}
