//! The program's own files in `localStorage`. It answers at once, and all tabs see the same.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

/// Gives a file the form in which it is stored. That takes long, so a worker may do it beforehand.
pub fn pack(bytes: Vec<u8>) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&bytes).and_then(|()| packer.finish()).expect("memory takes any write")
}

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
        let mut bytes = Vec::new();
        GzDecoder::new(&self.read_packed(path)?[..]).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn read_packed(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.get(path)?.chars().map(|character| character as u8).collect())
    }

    /// Unpacked, as the end of the gzip states it.
    pub fn length(&self, path: &Path) -> u64 {
        let packed = self.get(path).unwrap_or_default();
        packed.chars().rev().take(4).fold(0, |length, byte| length << 8 | u64::from(byte))
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write_packed(path, &pack(bytes.to_vec()))
    }

    /// There is room for a few million characters, so each holds one byte of gzip.
    pub fn write_packed(&self, path: &Path, packed: &[u8]) -> io::Result<()> {
        self.set(path, &packed.iter().copied().map(char::from).collect::<String>())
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
