//! The fonts that are installed on the system.

use std::cmp::Reverse;

use fontdb::{Database, FaceInfo, Style, Weight};
use rustybuzz::ttf_parser::Face;

pub struct SystemFont {
    pub name: String,
    pub file: Vec<u8>,
    /// Which of the file's fonts it is.
    pub index: u32,
}

/// A few fonts that between them have as many of the characters as the system can show.
/// It looks into every font file, so in the window it belongs in a job.
pub fn covering(wanted: &[char]) -> Vec<SystemFont> {
    let mut database = Database::new();
    database.load_system_fonts();
    let characters_of = |face: &FaceInfo| {
        let found = database.with_face_data(face.id, |file, index| {
            let face = Face::parse(file, index).ok()?;
            // Fonts of coloured emoji have only bitmaps, which the overlay cannot draw.
            let has_outline =
                |&c: &char| face.glyph_index(c).and_then(|it| face.glyph_bounding_box(it)).is_some();
            Some(wanted.iter().copied().filter(has_outline).collect::<Vec<_>>())
        });
        found.flatten().unwrap_or_default()
    };
    // The last resort of macOS has a box for every character.
    let faces = database.faces().filter(|face| !face.post_script_name.contains("LastResort"));
    let mut offers: Vec<_> = faces.map(|face| (face, characters_of(face))).collect();
    let mut fonts = Vec::new();
    while let Some((face, characters)) = offers
        .iter()
        .filter(|(_, characters)| !characters.is_empty())
        .min_by_key(|(face, characters)| (Reverse(characters.len()), oddness(face)))
        .cloned()
    {
        offers.iter_mut().for_each(|(_, offered)| offered.retain(|it| !characters.contains(it)));
        let name = face.post_script_name.clone();
        let load = |file: &[u8], index| SystemFont { name, file: file.to_vec(), index };
        fonts.extend(database.with_face_data(face.id, load));
    }
    fonts
}

/// How far a font is from an upright, regular one without serifs. The name settles ties.
fn oddness(face: &FaceInfo) -> impl Ord + '_ {
    let name = &face.post_script_name;
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (face.style != Style::Normal, weight, face.monospaced, !name.contains("Sans"), name.len(), name)
}
