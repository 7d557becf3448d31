//! Puts right a line that is not TOML, for the message to show. The file itself is never guessed at.

use toml::de::DeTable;

const TYPOGRAPHIC_QUOTES: [char; 10] = ['„', '“', '”', '«', '»', '‚', '‘', '’', '´', '`'];
const YES: [&str; 5] = ["true", "yes", "on", "ja", "wahr"];
const NO: [&str; 5] = ["false", "no", "off", "nein", "falsch"];

/// The first reading of `line` that is TOML and that differs from it.
pub fn mended(line: &str) -> Option<String> {
    let line = line.trim();
    let candidates = if line.starts_with('[') { heading(line) } else { assignment(line)? };
    candidates.into_iter().find(|candidate| candidate != line && DeTable::parse(candidate).is_ok())
}

fn heading(line: &str) -> Vec<String> {
    let name = line.trim_matches(['[', ']', ' ']);
    vec![if name.eq_ignore_ascii_case("scene") { format!("[[{name}]]") } else { format!("[{name}]") }]
}

fn assignment(line: &str) -> Option<Vec<String>> {
    let (key, rest) = line.split_once('=').or(line.split_once(':'))?;
    let is_quote = |character| TYPOGRAPHIC_QUOTES.contains(&character) || "\"'".contains(character);
    // A # begins a comment unless it stands in a text.
    let comment =
        rest.rfind(" #").filter(|&at| !rest[at..].contains(is_quote) && !rest[..at].trim().is_empty());
    let value = rest[..comment.unwrap_or(rest.len())].trim().trim_end_matches([',', ';']);
    let bare = value.strip_prefix(is_quote).unwrap_or(value);
    let bare = bare.strip_suffix(is_quote).unwrap_or(bare);
    let is_any = |words: [&str; 5]| words.iter().any(|word| word.eq_ignore_ascii_case(value));
    let percent = value.strip_suffix('%').and_then(|it| it.trim().replace(',', ".").parse::<f64>().ok());
    let straight = value.replace(TYPOGRAPHIC_QUOTES, "\"");
    let values = [
        is_any(YES).then(|| "true".to_owned()),
        is_any(NO).then(|| "false".to_owned()),
        percent.map(|percent| (percent / 100.0).to_string()),
        // In single quotes a backslash is itself.
        bare.contains('\\').then(|| format!("'{bare}'")),
        Some(straight.clone()),
        Some(with_decimal_points(&straight)),
        (!value.is_empty() && !value.starts_with(['[', '{'])).then(|| toml::Value::from(bare).to_string()),
    ];
    let key = key.trim().replace(' ', "_");
    Some(values.into_iter().flatten().map(|value| format!("{key} = {value}")).collect())
}

fn with_decimal_points(value: &str) -> String {
    let is_digit = |at: usize| value.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let mend = |(at, it): (usize, char)| {
        if it == ',' && at > 0 && is_digit(at - 1) && is_digit(at + 1) { '.' } else { it }
    };
    value.char_indices().map(mend).collect()
}
