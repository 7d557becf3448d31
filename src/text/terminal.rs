//! Text on its way to a terminal.

/// Spells out the control characters, with which a file's name or content could command the terminal.
/// They are spelt as in JSON, so that a result for scripts keeps its meaning.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}
