//! Gets a file's bytes within the limits on size.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use super::{Cause, Fault, FileError, ReadError, decode};
use crate::platform::files;

/// A saved soup takes up to a byte per cell, so this holds one of 32768². A page has 4 GiB for everything.
pub const MAX_FILE_BYTES: u64 = if crate::platform::IS_BROWSER { 1 << 28 } else { 1 << 30 };
/// Lower than the limit on files, since it can take unpacking this much to see it passed.
pub const MAX_UNPACKED_BYTES: u64 = 1 << 29;

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
const HEAD_BYTES: u64 = 4096;

pub fn take_all(mut stream: impl Read, known_bytes: u64) -> Result<Vec<u8>, Fault> {
    let refusal = |cause: Cause| Fault::Content(cause.into());
    if known_bytes > MAX_FILE_BYTES {
        return Err(refusal(Cause::FileTooLarge));
    }
    let mut bytes = Vec::new();
    stream.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes).map_err(Fault::Read)?;
    // A film or a disk image shows what it is long before its end.
    if !bytes.starts_with(&GZIP_MARK) {
        decode::check_head(&bytes).map_err(refusal)?;
    }
    // A terminal tells of its end only once, and would wait again.
    if (bytes.len() as u64) < HEAD_BYTES {
        return Ok(bytes);
    }
    bytes.try_reserve_exact(known_bytes as usize).map_err(|error| Fault::Read(error.into()))?;
    stream.take(MAX_FILE_BYTES + 1 - HEAD_BYTES).read_to_end(&mut bytes).map_err(Fault::Read)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(refusal(Cause::FileTooLarge)) } else { Ok(bytes) }
}

pub fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    if !bytes.starts_with(&GZIP_MARK) {
        return Ok(Cow::Borrowed(bytes));
    }
    // The size is counted before anything is kept. The trailer states it too, but only modulo 2^32,
    // only for the last member, and as noise if the file is cut short.
    let mut counted =
        io::BufReader::with_capacity(1 << 18, MultiGzDecoder::new(bytes)).take(MAX_UNPACKED_BYTES + 1);
    let length = io::copy(&mut counted, &mut io::sink()).map_err(|_| Cause::Gzip)?;
    if length > MAX_UNPACKED_BYTES {
        return Err(Cause::UnpackedTooLarge.into());
    }
    let mut unpacked = Vec::with_capacity(length as usize);
    MultiGzDecoder::new(bytes).read_to_end(&mut unpacked).map_err(|_| Cause::Gzip)?;
    Ok(Cow::Owned(unpacked))
}

/// The text of a file that is no pattern, in any usual encoding.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let file = files::open(path).map_err(|error| Fault::Read(error).of(path))?;
    let bytes = take_all(file, files::length(path)).map_err(|fault| fault.of(path))?;
    let text = decode::text(&bytes).map_err(|cause| Fault::Content(cause.into()).of(path))?;
    Ok(text.into_owned())
}
