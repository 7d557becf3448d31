//! The file system. In the window, whatever reads or writes a file is a [`Job`](super::Job).

pub use std::fs::{File, create_dir_all, metadata, read, read_to_string, remove_file, rename};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;
/// A file in which long work can grow, and of which not even Ctrl+C leaves anything behind.
pub use tempfile::tempfile as nameless;

use super::interrupt::{self, Deferral, Interruptible};

/// Where the program keeps its own files.
#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub state: PathBuf,
}

impl Folders {
    /// The system's usual places. A user without a home folder has none.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        let state = base.state_dir().unwrap_or_else(|| base.data_dir());
        Some(Self { settings: base.config_dir().join("vivarium"), state: state.join("vivarium") })
    }
}

/// For what may be thrown away.
pub fn cache_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("vivarium"))
}

pub fn exists(path: &Path) -> bool {
    path.is_file()
}

/// Keeps other windows waiting at this call until the result is dropped. Some file systems have no locks.
pub fn lock_beside(path: &Path) -> Option<File> {
    let file =
        File::options().create(true).append(true).read(true).open(path.with_file_name(".lock")).ok()?;
    file.lock().ok().map(|()| file)
}

/// In bytes. A file that is missing has none.
pub fn length(path: &Path) -> u64 {
    metadata(path).map_or(0, |file| file.len())
}

/// The files in a folder. One that is missing has none.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

pub fn open(path: &Path) -> io::Result<impl Read + Send + use<>> {
    File::open(path)
}

pub fn append(path: &Path, text: &str) -> io::Result<()> {
    File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())
}

/// Only a browser packs the program's own files.
pub fn pack(bytes: Vec<u8>) -> Vec<u8> {
    bytes
}

pub use open as open_packed;

pub fn write_packed(path: &Path, packed: &[u8]) -> io::Result<()> {
    write_whole(path, |out| out.write_all(packed))
}

/// Lets `write` fill a draft beside `path`, which takes the file's place only once it is on the disk.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Made before the draft, so that it ends after it.
    let deferral = Deferral::begin();
    let Some((draft, target)) = draft(path)? else {
        // A pipe can keep its writer waiting for ever.
        drop(deferral);
        return fill(&File::create(path)?, write);
    };
    fill(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    interrupt::check()?;
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, Interruptible(file));
    write(&mut out)?;
    out.flush()
}

/// Like [`nameless`], on the disk that is to hold `path`.
pub fn nameless_beside(path: &Path) -> io::Result<File> {
    let target = if metadata(path).is_ok_and(|it| !it.is_file()) { path.into() } else { behind_links(path)? };
    tempfile::tempfile_in(std::path::absolute(target)?.parent().ok_or(ErrorKind::NotFound)?)
}

/// Tells before a long job whether its result could be written, and leaves nothing behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let _deferral = Deferral::begin();
    draft(path).map(drop)
}

/// An empty draft and the path that it is to replace. A pipe or a device cannot be replaced, and has none.
fn draft(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let existing = metadata(path).ok();
    match &existing {
        Some(file) if file.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(file) if !file.is_file() => return Ok(None),
        Some(file) if file.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let target = behind_links(path)?;
    let folder = target.parent().ok_or(ErrorKind::NotFound)?;
    // Created by hand, since a temporary file's own permissions would shut out everybody else.
    let draft =
        tempfile::Builder::new().prefix(".vivarium-").make_in(folder, |path| File::create_new(path))?;
    if let Some(file) = existing {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(file.permissions());
    }
    Ok(Some((draft, target)))
}

/// A link stays a link, and the file behind it changes, or is made if it is missing.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match (path.canonicalize(), path.read_link()) {
        // A ring of links gives another error, so this comes to an end.
        (Err(error), Ok(target)) if error.kind() == ErrorKind::NotFound => {
            behind_links(&path.parent().unwrap_or(path).join(target))
        }
        (Err(error), Ok(_)) => Err(error),
        (real, _) => real.or_else(|_| std::path::absolute(path)),
    }
}
