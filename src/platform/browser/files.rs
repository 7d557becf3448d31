//! What stands in for the file system.
//!
//! Files in [`OWN`] are in the browser's storage. Any other can be read once the page has
//! [received](receive) it, and writing one offers it as a download.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wasm_bindgen::prelude::*;
use web_time::SystemTime;

use super::storage::Storage;
pub use super::storage::pack;

const OWN: &str = "/vivarium";
/// A web server lists no folder, so one that is asked for is taken to hold this file.
const ONLY_FILE: &str = "texts.ftl";

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
}

thread_local! {
    static RECEIVED: RefCell<BTreeMap<PathBuf, Arc<[u8]>>> = RefCell::default();
    static MISSED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

pub type File = Cursor<Vec<u8>>;

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub state: PathBuf,
}

impl Folders {
    /// A browser that lets pages store nothing tells so at the first write.
    pub fn of_user() -> Option<Self> {
        Some(Self { settings: OWN.into(), state: OWN.into() })
    }
}

pub fn cache_folder() -> Option<PathBuf> {
    None
}

/// Makes a file readable that the user or the server has handed over.
pub fn receive(path: PathBuf, bytes: Vec<u8>) {
    RECEIVED.with_borrow_mut(|files| files.insert(path, bytes.into()));
}

pub fn forget_received() {
    RECEIVED.take();
}

/// The files that were looked for in vain since the last call.
pub fn take_missed() -> BTreeSet<PathBuf> {
    MISSED.take()
}

fn content(path: &Path) -> io::Result<Arc<[u8]>> {
    if path.starts_with(OWN) {
        return Storage::open().map_err(|_| ErrorKind::NotFound)?.read(path).map(Arc::from);
    }
    RECEIVED.with_borrow(|files| files.get(path).cloned()).ok_or_else(|| {
        MISSED.with_borrow_mut(|missed| missed.insert(path.into()));
        ErrorKind::NotFound.into()
    })
}

pub struct Metadata(u64);

impl Metadata {
    pub fn is_file(&self) -> bool {
        true
    }

    pub fn len(&self) -> u64 {
        self.0
    }

    pub fn modified(&self) -> io::Result<SystemTime> {
        Err(ErrorKind::Unsupported.into())
    }
}

pub fn metadata(path: impl AsRef<Path>) -> io::Result<Metadata> {
    content(path.as_ref()).map(|bytes| Metadata(bytes.len() as u64))
}

pub fn exists(path: &Path) -> bool {
    Storage::open().is_ok_and(|storage| storage.has(path))
}

/// A page has no locks that it could wait for. It reads and writes without a pause in between.
pub fn lock_beside(_: &Path) -> Option<File> {
    None
}

pub fn length(path: &Path) -> u64 {
    match Storage::open() {
        Ok(storage) if path.starts_with(OWN) => storage.length(path),
        _ => metadata(path).map_or(0, |file| file.len()),
    }
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    match Storage::open() {
        Ok(storage) if folder.starts_with(OWN) => {
            storage.paths().filter(|path| path.parent() == Some(folder)).collect()
        }
        _ => Vec::from_iter(Some(folder.join(ONLY_FILE)).filter(|path| content(path).is_ok())),
    }
}

pub fn open(path: &Path) -> io::Result<impl Read + Send + use<>> {
    content(path).map(Cursor::new)
}

/// One of the program's own files comes as [`pack`] has left it.
pub fn open_packed(path: &Path) -> io::Result<impl Read + Send + use<>> {
    let own = path
        .starts_with(OWN)
        .then(|| Storage::open().map_err(|_| ErrorKind::NotFound)?.read_packed(path).map(Arc::from));
    own.unwrap_or_else(|| content(path)).map(Cursor::new)
}

pub fn write_packed(path: &Path, packed: &[u8]) -> io::Result<()> {
    Storage::open()?.write_packed(path, packed)
}

/// Writes a ZIP file of the program's own files. They stay gzipped, as which patterns open too.
pub fn zip_own(out: &mut dyn Write) -> io::Result<()> {
    let (storage, mut zip) = (Storage::open()?, zip::ZipWriter::new(File::default()));
    for path in storage.paths() {
        let Ok(name) = path.strip_prefix(OWN) else { continue };
        zip.start_file(format!("{}.gz", name.display()), zip::write::SimpleFileOptions::default())?;
        zip.write_all(&storage.read_packed(&path)?)?;
    }
    out.write_all(zip.finish()?.get_ref())
}

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    content(path.as_ref()).map(|bytes| bytes.to_vec())
}

pub fn read_to_string(path: impl AsRef<Path>) -> io::Result<String> {
    io::read_to_string(open(path.as_ref())?)
}

/// A folder is only the beginning of its files' names.
pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    Storage::open()?.rename(from.as_ref(), to.as_ref())
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    Storage::open()?.remove(path.as_ref())
}

pub fn append(path: &Path, text: &str) -> io::Result<()> {
    Storage::open()?.write(path, &[&read(path).unwrap_or_default(), text.as_bytes()].concat())
}

pub fn nameless() -> io::Result<File> {
    Ok(File::default())
}

pub fn check_writable(path: &Path) -> io::Result<()> {
    path.file_name().map(drop).ok_or(ErrorKind::IsADirectory.into())
}

pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    if path.starts_with(OWN) {
        return Storage::open()?.write(path, &bytes);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    download(&name, &bytes).map_err(|_| ErrorKind::OutOfMemory.into())
}
