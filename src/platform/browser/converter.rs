//! A page finds no other program to start.

use std::io;

use super::files::File;

pub enum Converter {}

impl Converter {
    pub fn start<'a>(_program: &str, _arguments: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        Err(io::ErrorKind::NotFound.into())
    }

    pub fn feed(&mut self, _: &[u8]) -> io::Result<()> {
        match *self {}
    }

    pub fn finish(&mut self) -> io::Result<&mut File> {
        match *self {}
    }
}
