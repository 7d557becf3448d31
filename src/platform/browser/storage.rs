//! The program's own files in `localStorage`. It answers at once, and all tabs see the same.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

pub struct Storage(web_sys::Storage);

impl Storage {
    /// The browser may be set to let pages store nothing.
    pub fn open() -> io::Result<Self> {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        storage.map(Self).ok_or(ErrorKind::PermissionDenied.into())
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        (0..).map_while(|index| self.0.key(index).ok()?).map(PathBuf::from)
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let packed: Vec<u8> = self.get(path)?.chars().map(|character| character as u8).collect();
        let mut bytes = Vec::new();
        GzDecoder::new(&packed[..]).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// There is room for a few million characters, so each holds one byte of gzip.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(bytes)?;
        self.set(path, &packer.finish()?.into_iter().map(char::from).collect::<String>())
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let value = self.get(from)?;
        // There may be no room for two copies.
        self.remove(from)?;
        self.set(to, &value).or_else(|error| self.set(from, &value).and(Err(error)))
    }

    pub fn has(&self, path: &Path) -> bool {
        self.get(path).is_ok()
    }

    pub fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove_item(&path.to_string_lossy()).map_err(|_| ErrorKind::PermissionDenied.into())
    }

    fn get(&self, path: &Path) -> io::Result<String> {
        self.0.get_item(&path.to_string_lossy()).ok().flatten().ok_or(ErrorKind::NotFound.into())
    }

    fn set(&self, path: &Path, value: &str) -> io::Result<()> {
        self.0.set_item(&path.to_string_lossy(), value).map_err(|_| ErrorKind::StorageFull.into())
    }
}
