//! A page may not read the system's fonts.

pub struct SystemFont {
    pub name: String,
    pub file: Vec<u8>,
    pub index: u32,
}

pub fn covering(_: &[char]) -> Vec<SystemFont> {
    Vec::new()
}
