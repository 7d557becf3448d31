//! The file's checks.

use std::path::Path;

use image::{Rgba, RgbaImage};

use super::{Config, MonitorChoice, Scene};
use crate::app::{Panel, Tool};
use crate::life::{Edge, Pattern, Size};
use crate::platform::DateTime;
use crate::setup::Content;
use crate::text::{Describe, Language, tr};
use crate::view::{Palette, Rgb};

/// The config, or the line and the words of its fault.
fn parse_in(folder: &Path, text: &str) -> Result<Config, (usize, String)> {
    Config::parse(text, folder).map_err(|fault| (fault.line, fault.cause.describe(Language::En)))
}

fn parse(text: &str) -> Result<Config, (usize, String)> {
    parse_in(Path::new(""), text)
}

fn cells(scene: &Scene) -> Pattern {
    let Content::Cells(cells) = &scene.setup.content else { panic!("a soup") };
    cells.read(cells.bounds())
}

#[test]
fn a_file_changes_only_the_keys_it_has() {
    let config = parse(
        "\u{feff}language = 'de'\r\nmonitor = 2\r\n[offer]\r\nexperts = true\r\nnim = false\r\nlens = false",
    )
    .unwrap();
    assert_eq!((config.language, config.monitor), (Some(Language::De), Some(MonitorChoice::Number(2))));
    assert_eq!((config.lock.hidden_panels, config.lock.hidden_tools), (vec![Panel::Nim], vec![Tool::Lens]));
    assert_eq!(
        (config.idle.as_secs(), config.scenes.len()),
        (90, super::SCENES.matches("[[scene]]").count())
    );
    assert_eq!(parse("largest_field = '512x512'").unwrap().scenes.len(), config.scenes.len() - 1);
}

#[test]
fn the_whole_bar_is_offered_only_with_a_part_that_needs_it() {
    let released = ["first", "second"].map(|name| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/exhibit-files/released");
        std::fs::read_to_string(folder.join(format!("{name}-default.toml"))).unwrap()
    });
    for (text, has_bar, has_rules) in [
        ("", false, false),
        ("offer.guide = false", false, false),
        ("offer.lens = true", true, false),
        ("offer.experts = true", true, true),
        (&released[0], true, true),
        (&released[1], true, true),
    ] {
        let hidden = parse(text).unwrap().lock.hidden_panels;
        assert_eq!(
            [Panel::More, Panel::Rules, Panel::Nim].map(|it| !hidden.contains(&it)),
            [has_bar, has_rules, true],
            "{text}"
        );
    }
}

#[test]
fn the_printed_file_has_every_scene_with_its_words() {
    let scenes = |text: &str| format!("{:?}", parse(text).unwrap().scenes);
    assert!(scenes(&Config::default_file(Language::De)) == scenes(""));
}

#[test]
fn a_fault_has_its_line_and_its_cause() {
    for (text, line, words) in [
        ("\nidle_secnds = 90", 2, "“idle_secnds” is unknown"),
        ("\n\nidle_seconds = '90'", 3, "whole number from 1 to 86400"),
        ("frames_per_second = 0", 1, "from 1 to 240"),
        ("text_size = nan", 1, "from 0.5 to 4"),
        ("language = 'fr'", 1, r#""de", "en""#),
        ("\nlanguage =", 2, "not valid TOML"),
        ("idle_seconds = 9\nIdle_Seconds = 9", 1, "twice"),
        ("\nhours = '9:00-25:00'", 2, "9:00-18:00"),
        ("[hours]\nfunday = '9-10'", 2, "“funday” is unknown"),
        ("palette = { ground = '#ffffff', newborn = '#ffffee' }", 1, "could not be told"),
        ("[hours]\ndi-fr = '9-10'\nfr-mo = '9-12'", 3, "“fr-mo” names a day that already"),
        ("[hours]\n2026-02-29 = '9-10'", 2, "“2026-02-29” is unknown"),
        ("[hours]\n24.12.2026 = '9-10'", 2, r#""24.12.""#),
        ("[[scene]]\npattern = 'bosco'\ncamera = [{ second = 0, explain = true }]", 1, "long range"),
        ("accent = 'orange'", 1, "#5cf29a"),
        ("\nlogo = 'Cargo.toml'", 2, "no PNG or JPEG"),
        ("[[scene]]\nrandom = 0.3\ncamera = [{ second = 3 }]", 3, "cells = 90"),
        ("palette = { newborn = 'green' }", 1, "#5cf29a"),
        ("statistics = 'exhibit.toml'", 1, "visits.csv"),
        ("translations = 'xx'", 1, "no folder xx"),
        ("[[scene]]\ntext = ' '", 2, "1 to 200"),
        ("[[scene]]\ntext = '生'", 2, "U+751F"),
        ("[[scene]]\ntext = 'A'\nrandom = 0.3", 1, "exactly one"),
        ("[[scene]]\nimage = 'Cargo.toml'", 2, "no PNG or JPEG"),
        ("[[scene]]\npattern = 'block'\nfollow = true", 1, "one spaceship"),
        ("[[scene]]\nrandom = 0.3\nsize = '30x20'\nsymmetry = 'c4'", 1, "square"),
        ("largest_field = '8x8'", 1, "512x512"),
        ("scene = []", 1, "[[scene]]"),
        ("[exit]\nkeys = 'Ctrl+Banana'", 2, "Ctrl+Shift+F9"),
        ("[exit]\npin = 4711", 2, r#""4711""#),
        ("[[scene]]\nrandom = 0.3\nIdle_Seconds = 9", 3, "belongs at the top"),
        ("[exit]\nlanguage = 'de'", 2, "belongs at the top"),
        ("pin = '4711'", 1, "under the line [exit]"),
        ("[exit]\nnim = false", 2, "under the line [offer]"),
        ("caption = 'Hallo'", 1, "under the line [[scene]]"),
        ("montag = '9-12'", 1, "under the line [hours]"),
        ("newborn = '#fff'", 1, "under the line [palette]"),
        ("[[scene]]\nrandom = 0.3\ncells = 9", 3, "under the line [[scene.camera]]"),
        ("largest_field = '1000000'\n[[scene]]\nrandom = 0.3\nsize = '1000000'", 2, "No graphics card"),
        ("[offer]\n\nchess = true", 3, "“chess” is unknown"),
        ("[[scene]]\nrandom = 0.3\n[[scene]]\npattern = 'pulsr'", 4, "“pulsr”"),
        ("[[scene]]\n\nfile = 'missing.rle'", 3, "missing.rle"),
        ("[[scene]]\nrandom = 0.3\nrule = 'B9/S23'", 3, "9"),
        ("\n[[scene]]\nseconds = 9", 2, "exactly one"),
        ("\n[[scene]]\npattern = 'pulsar'\nsize = '4x4'", 2, "4x4"),
        ("[[scene]]\nrandom = 0.3\nsize = '4096'", 1, "largest_field"),
        ("[[scene]]\nrandom = 0.3\ntitle.fr = 'Bonjour'", 3, "“fr” is unknown"),
        ("[[scene]]\nrandom = 0.3\ncamera = [\n{ second = 0, cells = 9, z = 1 }]", 4, "“z” is unknown"),
    ] {
        let fault = parse(text).unwrap_err();
        assert!(fault.0 == line && fault.1.contains(words), "{text:?} gave {fault:?}");
    }
}

#[test]
fn an_owners_pattern_and_caption_are_read_from_beside_a_file_that_notepad_saved() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("logo.rle"), "x = 3, y = 1\n3o!").unwrap();
    let text = "[[scene]]\nfile = 'logo.rle'\ncaption.de = 'Grüße'";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|letter| letter as u8).collect();
    for bytes in [text.as_bytes().to_vec(), utf16, latin] {
        let path = folder.path().join("exhibit.toml");
        std::fs::write(&path, bytes).unwrap();
        let config = Config::load(Some(&path), Default::default())
            .unwrap_or_else(|error| panic!("{}", error.describe(Language::En)));
        assert_eq!(config.scenes[0].caption.get(Language::En), "Grüße");
        assert_eq!(cells(&config.scenes[0]).population(), 3);
    }
}

#[test]
fn the_german_defaults_differ_only_in_their_comments() {
    let [german, english] = Language::ALL.map(Config::default_file);
    assert!(german.starts_with("# Die Einstellungen"));
    assert_eq!(format!("{:?}", parse(&german)), format!("{:?}", parse(&english)));
}

#[test]
fn files_from_notepad_are_read_or_put_right() {
    let load = |name: &str| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/exhibit-files").join(name);
        Config::load(Some(&path), Default::default()).map_err(|error| error.describe(Language::En))
    };
    assert_eq!(load("ansi.toml").unwrap().scenes[0].title.get(Language::De), "„Pulsar“ – für 0 €");
    assert_eq!(load("capital-wall.toml").unwrap().scenes[0].setup.grid.edge(), Edge::Wall);
    for (name, mended) in [
        ("backslashes.toml", r"'C:\Users\Museum\logo.rle'"),
        ("decimal-comma.toml", "= 1.5"),
        ("typographic-quotes.toml", r#"= "de""#),
        ("capital-false.toml", "= false"),
    ] {
        let message = load(name).unwrap_err();
        assert!(message.ends_with(mended), "{message}");
    }
}

#[test]
fn a_line_that_is_not_toml_is_shown_put_right() {
    for (line, mended) in [
        ("language = de", r#"language = "de""#),
        ("language: de  # ours", r#"language = "de""#),
        ("title = \"Unser Haus", r#"title = "Unser Haus""#),
        ("title = “Anna’s house”", r#"title = "Anna’s house""#),
        ("title = { de = „Haus“, en = “House” }", r#"title = { de = "Haus", en = "House" }"#),
        ("hours = 9:00-18:00", r#"hours = "9:00-18:00""#),
        ("palette.ground = #102030", r##"palette.ground = "#102030""##),
        ("du = JA", "du = true"),
        ("idle seconds = 60;", "idle_seconds = 60"),
        ("random = 35 %", "random = 0.35"),
        ("camera = [{ second = 0,5, cells = 9 }]", "camera = [{ second = 0.5, cells = 9 }]"),
        ("[[scene]", "[[scene]]"),
        (r#"statistics = "C:\temp\new.csv""#, r"statistics = 'C:\temp\new.csv'"),
    ] {
        let fault = parse(&format!("# Foyer\r\n{line}\r\n")).unwrap_err();
        assert_eq!(fault, (2, tr!(Language::En, "exhibit-mended", line = mended)));
    }
}

#[test]
fn our_own_words_may_have_any_letter_case() {
    let text =
        "Language = 'DE'\nPALETTE = 'Ember'\n[[Scene]]\nPattern = 'PULSAR'\nEdge = 'WALL'\ntitle.DE = 'x'";
    let config = parse(text).unwrap();
    assert_eq!((config.language, config.palette), (Some(Language::De), Palette::Ember));
    assert_eq!(
        (config.scenes[0].setup.grid.edge(), config.scenes[0].title.get(Language::De)),
        (Edge::Wall, "x")
    );
}

#[test]
fn a_museum_has_its_own_colours() {
    let palette =
        parse("palette = { ground = '#FFF', newborn = '003366', settled = '#6699cc' }").unwrap().palette;
    let colours = palette.colours();
    assert_eq!(
        [colours.ground, colours.ages[0], colours.ages[7]],
        [0xffffff, 0x003366, 0x6699cc].map(Rgb::hex)
    );
    assert!(palette.is_light());
}

#[test]
fn hours_hold_by_weekday_and_past_midnight() {
    // The first of June 2026 is a Monday.
    for (hours, open, closed) in [
        ("{ mi = 'closed', Di-Fr = '9-17' }", ["02T09:00", "05T16:59"], ["03T12:00", "06T12:00"]),
        ("{ sat-mon = '9-17' }", ["01T09:00", "07T12:00"], ["02T12:00", "05T12:00"]),
        (
            "{ mo-so = '9-17', '2.6.' = '', 2026-06-03 = '20-1' }",
            ["01T09:00", "04T00:30"],
            ["02T12:00", "03T12:00"],
        ),
        (
            "{ '02.06.' = '9-17', '2.6.2026' = '18-20', '3.6.2027' = '9-17' }",
            ["02T18:00", "02T19:00"],
            ["02T12:00", "03T12:00"],
        ),
        ("'9:00-18:00'", ["01T09:00", "07T17:59"], ["01T08:59", "07T18:00"]),
        ("'9 – 12.30 Uhr, 14 bis 24'", ["01T12:29", "01T23:59"], ["01T13:00", "02T00:00"]),
        ("{ Sonntag = '20:00-2:00', tue = 'closed' }", ["07T20:00", "01T01:59"], ["01T20:00", "02T01:00"]),
    ] {
        let config = parse(&format!("hours = {hours}")).unwrap();
        let is_open = |time| {
            config.hours.as_ref().unwrap().is_open(format!("2026-06-{time}").parse::<DateTime>().unwrap())
        };
        assert_eq!((open.map(is_open), closed.map(is_open)), ([true; 2], [false; 2]), "{hours}");
    }
}

#[test]
fn a_text_has_its_umlauts_and_shrinks_to_its_field() {
    let scene = |keys: &str| parse(&format!("[[scene]]\n{keys}")).unwrap().scenes.remove(0);
    let (plain, dotted) = (scene("text = 'O'"), scene("text = 'Ö'"));
    let (plain, dotted) = (cells(&plain), cells(&dotted));
    assert!(dotted.size().height > plain.size().height + 2 && dotted.population() > plain.population());
    assert_ne!(cells(&scene("text = 'ß'")), cells(&scene("text = 'B'")));
    assert_eq!(cells(&scene("text = 'Ko\u{308}ln'")), cells(&scene("text = 'Köln'")));
    let small = scene("text = 'Grüß Gott'\nsize = '80x40'");
    assert!((60..=72).contains(&cells(&small).size().width) && small.hold_seconds == 4.0);
}

#[test]
fn a_logo_is_what_stands_out_and_a_photo_is_dithered() {
    let folder = tempfile::tempdir().unwrap();
    let scene = |name: &str, image: RgbaImage| {
        let (path, image) = (folder.path().join(name), image::DynamicImage::from(image));
        if name.ends_with("jpg") { image.into_rgb8().save(path) } else { image.save(path) }.unwrap();
        parse_in(folder.path(), &format!("[[scene]]\nimage = '{name}'"))
            .map(|it| cells(&it.scenes[0]).clone())
    };
    let (white, black, yellow, clear) = ([255; 4], [0, 0, 0, 255], [255, 220, 0, 255], [0; 4]);
    for (name, ink, ground) in [
        ("a.png", black, white),
        ("b.png", white, black),
        ("c.png", white, clear),
        ("d.png", black, clear),
        ("e.jpg", yellow, white),
    ] {
        let is_ink = |x, y| (16..48).contains(&x) && (16..32).contains(&y);
        let bar =
            scene(name, RgbaImage::from_fn(64, 48, |x, y| Rgba(if is_ink(x, y) { ink } else { ground })))
                .unwrap();
        assert_eq!((bar.size(), bar.population()), (Size::new(32, 16), 512), "{name}");
    }
    let ramp = scene(
        "f.png",
        RgbaImage::from_fn(1000, 200, |x, _| Rgba([(x / 4) as u8, (x / 4) as u8, (x / 4) as u8, 255])),
    )
    .unwrap();
    let on_the_right = ramp.cells().filter(|&(x, ..)| x > 125).count() as f64 / ramp.population() as f64;
    assert!(ramp.size().width <= 250 && (0.65..0.85).contains(&on_the_right), "{on_the_right}");
    assert!(scene("g.png", RgbaImage::new(9, 9)).unwrap_err().1.contains("Nothing stands out"));
    assert!(scene("h.png", RgbaImage::new(8193, 1)).unwrap_err().1.contains("8192 pixels"));
}

#[test]
fn a_third_language_falls_back_to_english() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("fr")).unwrap();
    let with_texts = |texts: &str| {
        std::fs::write(folder.path().join("fr/salle.ftl"), texts).unwrap();
        parse_in(folder.path(), "translations = 'fr'\nlanguage = 'fr'\ntitle = { fr = 'Musée', de = 'Haus' }")
    };
    let config = with_texts("ui-clear = Effacer\nexhibit-countdown = Dans { $secondes }").unwrap();
    let lang @ Language::Third(french) = config.settings().lang() else { panic!("not French") };
    assert_eq!(
        [lang.text("ui-clear"), lang.text("ui-pause"), lang.text("ui-language-name")],
        ["Effacer", "Pause", "FR"]
    );
    assert_eq!(tr!(lang, "exhibit-countdown", seconds = 7), "In 7 seconds everything starts afresh.");
    assert_eq!(config.title.get(lang), "Musée");
    let is_missing = |key: &str| french.missing().contains(&key.to_owned());
    assert_eq!(["ui-pause", "ui-clear", "help-soak"].map(is_missing), [true, false, false]);
    assert!(with_texts("ui-clear = Effacer\n\nui pause").unwrap_err().1.contains("salle.ftl, line 3"));
}
