//! Keeps a command's output from replacing what it has read.

use std::path::Path;

use same_file::Handle;

use super::console::Failure;
use crate::text::tr;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Overwrite {
    #[arg(long, requires = "output")]
    force: bool,
}

impl Overwrite {
    pub fn check(self, output: &Path, inputs: &[impl AsRef<Path>]) -> Result<(), Failure> {
        if self.force || !is_among(output, inputs) {
            return Ok(());
        }
        let path = output.to_owned();
        Err(Failure::new(move |lang| tr!(lang, "cli-replaces-input", path = path.display())))
    }
}

/// Whether `output` is one of the `inputs`, by whatever name or link. `-` is standard input.
pub fn is_among(output: &Path, inputs: &[impl AsRef<Path>]) -> bool {
    // Opening a pipe would wait for its other end.
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = |path: &Path| if path == Path::new("-") { Handle::stdin().ok() } else { file(path) };
    file(output)
        .is_some_and(|output| inputs.iter().filter_map(|it| input(it.as_ref())).any(|it| it == output))
}
