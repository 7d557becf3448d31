//! Text on its way to a terminal.

/// Spells out the characters with which a file's name or content could command the terminal, fake a line
/// or turn one round. They are spelt as in JSON, so that a result for scripts keeps its meaning.
pub fn printable_line(text: &str) -> String {
    spelt_out(text, &[])
}

/// Like [`printable_line`], for a text that is laid out with line feeds and tabs.
pub fn printable(text: &str) -> String {
    spelt_out(&text.replace("\r\n", "\n"), &['\n', '\t'])
}

fn spelt_out(text: &str, kept: &[char]) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        // Unicode's own line breaks, and its controls for the direction of writing.
        let moves_text = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (character.is_control() || moves_text) && !kept.contains(&character) {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}
