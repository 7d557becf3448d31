use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::bundle::{DU, ENGLISH, GERMAN};
use super::{Language, tr};
use crate::library::puzzle::{PUZZLES, Text};
use crate::library::{PATTERNS, RULES};
use crate::view::Palette;

/// Each message's key, with the message as it is written.
fn wordings(source: &str) -> BTreeMap<String, String> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut wordings = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let alone = fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] };
        let text = fluent_syntax::serializer::serialize(&alone);
        assert!(wordings.insert(key.to_owned(), text).is_none(), "{key} is there twice");
    }
    wordings
}

fn variables(wording: &str) -> BTreeSet<String> {
    let names = wording.split('$').skip(1).map(|rest| leading(rest, is_name_character));
    names.filter(|name| name.starts_with(char::is_alphabetic)).map(String::from).collect()
}

/// Each message's key, with the variables that it mentions.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    wordings(source).into_iter().map(|(key, wording)| (key, variables(&wording))).collect()
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_".contains(character)
}

fn leading(text: &str, wanted: fn(char) -> bool) -> &str {
    text.split(|character| !wanted(character)).next().unwrap_or_default()
}

/// The program's source below `path`, without its tests.
fn source(path: &Path) -> String {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    if stem.ends_with("tests") || stem == "testing" {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path).unwrap().split("#[test]").take(1).collect()
    }
}

fn program() -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (german, english) = (messages(GERMAN), messages(ENGLISH));
    let keys: BTreeSet<_> = german.keys().chain(english.keys()).collect();
    let unequal: Vec<_> = keys.into_iter().filter(|&key| german.get(key) != english.get(key)).collect();
    assert!(unequal.is_empty(), "missing in one language, or with other variables: {unequal:?}");
}

/// In these messages, *Sie* or *Ihr* is the third person, or is quoted.
const NOT_ADDRESSING: &str = "app-selection-too-large census-no-rule census-unsettled-soups duel-held-cell explainer-oscillator explainer-gun
    explainer-emergence handout-gun help-vivarium-du lens-is-born lens-survives lens-stays-empty lens-dies
    lens-starts-fading lens-colour library-tub-line library-toad-line library-canada-goose-line library-gosper-gun-line
    library-triangle-crown-line nim-primer-place-text nim-primer-carry-text puzzle-ancestor-done
    window-file-exists";

#[test]
fn du_stands_in_for_every_sie_and_says_the_same() {
    let words =
        |text: &str| text.split(|it: char| !it.is_alphanumeric()).map(String::from).collect::<Vec<_>>();
    let is_formal = |word: &String| word == "Sie" || word == "Ihnen" || word.starts_with("Ihr");
    let (german, du) = (wordings(GERMAN), wordings(DU));
    let is_left =
        |key: &&String| !du.contains_key(*key) && !NOT_ADDRESSING.split_whitespace().any(|it| it == *key);
    let left: Vec<_> =
        german.keys().filter(is_left).filter(|key| words(&german[*key]).iter().any(is_formal)).collect();
    assert!(left.is_empty(), "these say Sie, and are missing in assets/locales/du: {left:?}");
    for (key, text) in &du {
        let (formal, informal) = (words(&german[key]), words(text));
        assert!(!informal.iter().any(is_formal), "{key} still says Sie");
        // Each Sie changes one verb at most, and two where it is the subject of both.
        let changed = formal.iter().filter(|word| !is_formal(word) && !informal.contains(word)).count();
        assert!(
            changed <= 1 + formal.iter().filter(|word| is_formal(word)).count(),
            "{key} has been reworded"
        );
        assert_eq!(variables(text), variables(&german[key]), "{key}");
    }
    assert_eq!(Language::De.with_du(true).text("exhibit-still-there"), "Bist du noch da?");
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let (known, program) = (messages(ENGLISH), program());
    let calls = ["tr!(", ".text("].into_iter().flat_map(|call| program.split(call).skip(1));
    let keys = calls.filter_map(|call| {
        let (before, rest) = call.split_once('"')?;
        let is_first_argument = !before.contains([')', '{', ';']) && before.matches(',').count() <= 1;
        Some(leading(rest, is_name_character))
            .filter(|key| is_first_argument && rest[key.len()..].starts_with('"'))
    });
    let keys = keys.filter(|key| key.contains('-')).map(String::from);
    let (found, missing): (Vec<_>, Vec<_>) = keys.partition(|key| known.contains_key(key));
    assert!(found.len() > 300 && missing.is_empty(), "no message for {missing:?}");
}

/// The keys that the program puts together from a name.
fn composed_keys() -> Vec<String> {
    let entries = PATTERNS.iter().chain(RULES.iter());
    let library = entries.flat_map(|entry| ["", "-line"].map(|end| format!("library-{}{end}", entry.id)));
    let palettes = Palette::ALL.map(|palette| format!("ui-palette-{}", palette.id()));
    let texts = [Text::Name, Text::Task, Text::Hint, Text::Done];
    let library = library.chain(PUZZLES.iter().flat_map(|puzzle| texts.map(|text| puzzle.key(text))));
    let edges = crate::setup::Topology::every().map(|it| format!("plane-choice-{}", it.name()));
    library.chain(palettes).chain(edges).chain(crate::cli::help_keys()).collect()
}

#[test]
fn every_message_is_used() {
    let (program, composed) = (program(), composed_keys());
    let is_used = |key: &String| {
        program.contains(&format!("\"{key}\""))
            || composed.contains(key)
            // The census's tests hold each of these to the object of its code.
            || key.strip_prefix("object-").is_some_and(crate::formats::apgcode::looks_like)
            || ENGLISH.contains(&format!("{{ {key} }}"))
    };
    let unused: Vec<_> = messages(ENGLISH).into_keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn the_fonts_have_every_character() {
    let mut harness = crate::ui::testing::harness([100.0, 100.0], (), |_, ()| {});
    harness.step();
    let icons = include_str!("../ui/icons.rs").split("\\u{").skip(1);
    let icons = icons.map(|rest| char::from_u32(u32::from_str_radix(&rest[..4], 16).unwrap()).unwrap());
    let text = [GERMAN, DU, ENGLISH].into_iter().flat_map(str::chars).chain("≡⊕→×²".chars());
    let characters: BTreeSet<_> = text.chain(icons).filter(|character| !character.is_control()).collect();
    for font in [crate::ui::theme::regular(15.0), crate::ui::theme::bold(15.0)] {
        harness.ctx.fonts_mut(|fonts| {
            let missing: Vec<_> =
                characters.iter().filter(|&&character| !fonts.has_glyph(&font, character)).collect();
            assert!(missing.is_empty(), "{font:?} lacks {missing:?}");
            let widths = ('0'..='9').map(|digit| fonts.glyph_width(&font, digit).to_bits());
            assert_eq!(widths.collect::<BTreeSet<_>>().len(), 1, "counters would jitter in {font:?}");
        });
    }
}

#[test]
fn numbers_are_written_the_languages_way() {
    assert_eq!(Language::En.number(999_u32), "999");
    assert_eq!([1e6, 2.5e12, 9.99e8].map(|it| Language::De.power_of_ten(it)), ["10⁶", "2,5·10¹²", "10⁹"]);
    assert_eq!(Language::En.decimal(-123_456.78, 1), "-123,456.8");
    assert_eq!(Language::De.decimal(1204.5, 2), "1.204,50");
    assert_eq!(tr!(Language::De, "ui-less", name = 1204_u32), "1.204: weniger");
    assert_eq!(tr!(Language::En, "ui-less", name = u64::MAX), "18,446,744,073,709,551,615: less");
}

#[test]
fn locales_are_read_in_every_usual_spelling() {
    for locale in ["de", "DE", "de-AT", "de_CH.UTF-8"] {
        assert_eq!(Language::from_locale(locale), Some(Language::De), "{locale}");
    }
    assert_eq!(Language::from_locale("dev"), None);
}
