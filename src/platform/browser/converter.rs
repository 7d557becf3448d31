//! A page finds no other program to start.

use std::io;

use super::files::File;

pub enum Converter {}

impl Converter {
    pub fn start<'a>(_program: &str, _arguments: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        Err(io::ErrorKind::NotFound.into())
    }

    pub fn feed(&mut self, _: &[u8]) -> Result<(), String> {
        match *self {}
    }

    pub fn finish(&mut self) -> Result<&mut File, String> {
        match *self {}
    }
}
