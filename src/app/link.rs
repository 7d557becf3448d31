//! A link's part after the `#`, which holds a soup, a small pattern, a game of Nim, a step of its course or a puzzle.
//!
//! docs/browser.md lists the keys.

use std::collections::BTreeMap;
use std::io::Read;
use std::num::NonZeroU64;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use percent_encoding::percent_decode_str;

use super::Notice;
use super::guide::Find;
use crate::formats::{self, Document, rule_file};
use crate::library::{self, puzzle::Puzzle};
use crate::life::{Cells, Grid, Point, Region, Rule, Size, Soup, Symmetry};
use crate::nim::course::Step;
use crate::nim::{self, Level, Opponent, Player, Table};
use crate::setup::{Choices, Room, Setup, Topology};
use crate::sim::Simulation;
use crate::text::{Describe, Language, tr};
use crate::view::Camera;

/// Messengers and mail programs cut longer ones.
const MOST_CHARS: usize = 4000;
/// A field that stores more cells is not even read for a link.
pub const MOST_READ_CELLS: u64 = 1 << 28;
/// The most memory that a link's cells may take. A few characters could ask for gigabytes.
const MOST_CELL_BYTES: usize = 4 << 20;
const MOST_TABLE_BYTES: u64 = 1 << 20;
const MOST_GENERATIONS: u64 = 1_000_000_000;
const CHECK: &str = "check=";
/// What the sentence around a link may leave at its end.
const PUNCTUATION: [char; 14] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '“', '”', '«'];
const OPPONENTS: [(&str, Opponent); 5] = [
    ("easy", Opponent::Computer(Level::Easy)),
    ("medium", Opponent::Computer(Level::Medium)),
    ("perfect", Opponent::Computer(Level::Perfect)),
    ("machine", Opponent::Machine),
    ("friend", Opponent::Friend),
];
const PLAYERS: [(&str, Player); 2] = [("1", Player::One), ("2", Player::Two)];
const SWITCH: [(&str, bool); 2] = [("true", true), ("false", false)];
/// In place of a step or a puzzle, it means the list of all.
const LIST: &str = "list";
const KEYS: [&str; 21] = [
    "size",
    "edge",
    "rule",
    "table",
    "random",
    "seed",
    "symmetry",
    "cells",
    "at",
    "generation",
    "view",
    "find",
    "nim",
    "limit",
    "misere",
    "opponent",
    "first",
    "hints",
    "blank",
    "course",
    "puzzle",
];

pub enum Link {
    /// The field runs on to the generation. The view is in Golly's coordinates.
    Field {
        setup: Box<Setup>,
        generation: u64,
        view: Option<Region>,
        /// A cell of the object to name there.
        find: Option<Point>,
    },
    Nim {
        setup: nim::Setup,
        offers_hints: bool,
        leaves_sum_blank: bool,
    },
    /// Without a step or a puzzle, these two lead to the list.
    Course(Option<Step>),
    Puzzle(Option<&'static Puzzle>),
}

#[derive(Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    /// It does not match its check.
    Altered,
    /// The field has too many cells to be put into a link.
    TooFull,
    UnknownKey(String),
    Value(&'static str),
    Missing(&'static str),
}

impl Describe for LinkError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::TooLong => tr!(lang, "link-too-long", most = MOST_CHARS),
            Self::Altered => lang.text("link-altered"),
            Self::TooFull => lang.text("link-too-full"),
            Self::UnknownKey(key) => tr!(lang, "link-unknown-key", key),
            Self::Value(key) => tr!(lang, "link-value", key),
            Self::Missing(key) => tr!(lang, "link-missing", key),
        }
    }
}

impl From<LinkError> for Notice {
    fn from(error: LinkError) -> Self {
        Self::refused(error)
    }
}

/// The part after the `#`, if `text` is an address that has one.
pub fn fragment_of(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    (["http://", "https://"].iter().any(|it| address.starts_with(it)) && !text.trim().contains('\n'))
        .then_some(fragment)
}

/// The part after the `#` of a link that leads somewhere. Its address may be missing.
#[cfg(not(target_family = "wasm"))]
pub fn keys_of_link(text: &str) -> Result<String, Notice> {
    let keys = text.split_once('#').map_or(text, |(_, keys)| keys).trim();
    Link::parse(keys).map(|_| keys.into())
}

/// Puts the length and a checksum in front, where no cut can take them away and leave the rest.
pub fn with_check(keys: &str) -> String {
    format!("{CHECK}{}&{keys}", check_of(keys))
}

/// It is the same however a browser or a messenger has escaped the keys.
fn check_of(keys: &str) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(&Vec::from_iter(percent_decode_str(keys)));
    format!("{}-{:08x}", crc.amount(), crc.sum())
}

/// The keys after the check. A link that was written by hand may have none.
fn checked(text: &str) -> Result<String, LinkError> {
    let (first, keys) = text.split_once('&').unwrap_or((text, ""));
    match first.to_ascii_lowercase().strip_prefix(CHECK) {
        // The link to a game is written in lower case, and capitals change nothing in it.
        Some(check) if !keys.is_empty() => [keys.into(), keys.to_ascii_lowercase()]
            .into_iter()
            .find(|keys| check == check_of(keys))
            .ok_or(LinkError::Altered),
        None if !CHECK.starts_with(text) => Ok(text.into()),
        _ => Err(LinkError::Altered),
    }
}

struct Keys(BTreeMap<&'static str, String>);

impl Keys {
    fn of(text: &str) -> Result<Self, LinkError> {
        let pair = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let known = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key));
            let key = known.ok_or_else(|| LinkError::UnknownKey(key.chars().take(40).collect()))?;
            Ok((key, percent_decode_str(value).decode_utf8_lossy().into_owned()))
        };
        // A browser may have turned one character into three.
        if text.len() > 3 * MOST_CHARS {
            return Err(LinkError::TooLong);
        }
        checked(text.trim_end_matches(PUNCTUATION))?
            .split('&')
            .filter(|pair| !pair.is_empty())
            .map(pair)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    fn get<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        self.0.get(key).map(|value| parse(value).ok_or(LinkError::Value(key))).transpose()
    }

    fn choice<T: Copy>(&self, key: &'static str, names: &[(&str, T)]) -> Result<Option<T>, LinkError> {
        self.get(key, |text| names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|it| it.1))
    }

    /// The inner `None` is the list.
    fn one_or_list<T>(
        &self,
        key: &'static str,
        find: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<Option<T>>, LinkError> {
        self.get(key, |text| if text.eq_ignore_ascii_case(LIST) { Some(None) } else { find(text).map(Some) })
    }

    fn need<T>(&self, key: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, LinkError> {
        self.get(key, parse)?.ok_or(LinkError::Missing(key))
    }
}

fn numbers<T: std::str::FromStr>(text: &str) -> Option<Vec<T>> {
    text.split(',').map(|number| number.parse().ok()).collect()
}

impl Link {
    pub fn parse(text: &str) -> Result<Self, Notice> {
        let keys = Keys::of(text)?;
        if let Some(puzzle) = keys.one_or_list("puzzle", Puzzle::find)? {
            return Ok(Self::Puzzle(puzzle));
        }
        let numbered = |text: &str| Step::ALL.into_iter().find(|step| text.parse() == Ok(step.number()));
        if let Some(step) = keys.one_or_list("course", numbered)? {
            return Ok(Self::Course(step));
        }
        let fits = |rows: &Vec<u64>| {
            rows.len() <= nim::Setup::MAX_ROWS && rows.iter().all(|&count| count <= nim::Setup::MAX_MATCHES)
        };
        if let Some(rows) = keys.get("nim", |it| numbers(it).filter(fits))? {
            let is_useful = |limit: &NonZeroU64| limit.get() <= nim::Setup::MAX_MATCHES;
            let max_take = keys.get("limit", |it| it.parse().ok().filter(is_useful))?;
            let (misere, usual) = (keys.choice("misere", &SWITCH)?.unwrap_or(false), nim::Setup::default());
            let opponent = keys.choice("opponent", &OPPONENTS)?.unwrap_or(usual.opponent);
            let first = keys.choice("first", &PLAYERS)?.unwrap_or(usual.first);
            return Ok(Self::Nim {
                setup: nim::Setup { rows, rules: nim::Rules { max_take, misere }, opponent, first },
                offers_hints: keys.choice("hints", &SWITCH)?.unwrap_or(true),
                leaves_sum_blank: keys.choice("blank", &SWITCH)?.unwrap_or(false),
            });
        }
        Self::field(&keys)
    }

    fn field(keys: &Keys) -> Result<Self, Notice> {
        let topology = keys
            .get("edge", |text| Topology::named(text).or(formats::parse_grid(text).ok().map(Topology::of)))?;
        // A side of 0 is unbounded, as in Golly.
        let sides = keys.get("size", |text| {
            Size::parse(text)
                .filter(|&size| size != Size::default())
                .map(|it| [it.width, it.height].map(|side| (side > 0).then_some(side)))
        })?;
        let rule = match keys.get("table", unpacked)? {
            Some(source) => Some(rule_file::read(&source, None).map_err(Notice::refused)?),
            None => keys
                .0
                .get("rule")
                .map(|text| library::parse_rule(text))
                .transpose()
                .map_err(Notice::refused)?,
        };
        let view = keys.get("view", |text| {
            let [x, y, width, height] = coordinates(text)?;
            (width.min(height) > 0)
                .then(|| Region { corner: Point::new(x, y), extent: Point::new(width, height) })
        })?;
        let density =
            keys.get("random", |it| it.parse().ok().filter(|density| (0.0..=1.0).contains(density)))?;
        // A soup has to be run to its generation.
        let most = if density.is_some() { MOST_GENERATIONS } else { u64::MAX };
        let generation = keys.get("generation", |it| it.parse().ok().filter(|&it| it <= most))?.unwrap_or(0);
        let mut choices = Choices { sides, topology, rule, soup: None };
        let mut document = Document::default();
        if let Some(density) = density {
            let symmetry =
                |text: &str| Symmetry::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
            let symmetry = keys.get("symmetry", symmetry)?.unwrap_or_default();
            choices.soup = Some(Soup { density, seed: keys.need("seed", |it| it.parse().ok())?, symmetry });
        } else {
            let read = |body: &str| {
                let is_plain =
                    body.chars().all(|it| matches!(it, '0'..='9' | 'A'..='X' | 'o'..='y' | 'b' | '.' | '$'));
                is_plain.then(|| {
                    formats::read_bare(&format!("{body}!"), rule.unwrap_or_default(), MOST_CELL_BYTES).ok()
                })?
            };
            let (cells, corner) = (keys.need("cells", read)?, keys.get("at", coordinates)?.map(Point::from));
            if !Region::EVERYWHERE.encloses(cells.bounds().moved(corner.unwrap_or_default())) {
                return Err(LinkError::Value("at").into());
            }
            let (cells, is_placed) = (cells.moved(corner.unwrap_or_default()), corner.is_some());
            document = Document { cells, is_placed, generation, rule, ..document };
        }
        let setup = Setup::resolve(choices, document, Room::SCREEN).map_err(Notice::refused)?;
        let find = keys.get("find", coordinates)?.map(Point::from);
        Ok(Self::Field { setup: setup.into(), generation, view, find })
    }
}

/// A rule file as a link holds it.
fn packed(source: &str) -> String {
    let mut bytes = Vec::new();
    // Reading from memory does not fail.
    let _ = flate2::read::DeflateEncoder::new(source.as_bytes(), flate2::Compression::best())
        .read_to_end(&mut bytes);
    BASE64.encode(bytes)
}

fn unpacked(text: &str) -> Option<String> {
    let bytes = BASE64.decode(text).ok()?;
    std::io::read_to_string(flate2::read::DeflateDecoder::new(&bytes[..]).take(MOST_TABLE_BYTES)).ok()
}

/// Refuses keys that could not be opened again.
pub fn within_limit(keys: String) -> Result<String, LinkError> {
    if keys.len() <= 2 * MOST_CHARS { Ok(keys) } else { Err(LinkError::TooLong) }
}

fn coordinates<const N: usize>(text: &str) -> Option<[i64; N]> {
    let are_near = |numbers: &Vec<i64>| numbers.iter().all(|it| it.unsigned_abs() <= Region::FARTHEST as u64);
    numbers(text).filter(are_near)?.try_into().ok()
}

/// The present position, or the start of a game that is over.
pub fn of_nim(table: &Table) -> String {
    let (game, &nim::Setup { rules, opponent, .. }) = (table.game(), table.setup());
    let moves = if game.turn().is_some() { game.moves().len() } else { 0 };
    let rows: Vec<_> = game.rows_after(moves).iter().map(u64::to_string).collect();
    let keys = [
        Some(format!("nim={}", rows.join(","))),
        rules.max_take.map(|limit| format!("limit={limit}")),
        rules.misere.then(|| "misere=true".into()),
        OPPONENTS.iter().find(|it| it.1 == opponent).map(|(name, _)| format!("opponent={name}")),
        (game.mover(moves) == Player::Two).then(|| "first=2".into()),
        Some(format!("hints={}", table.hints_allowed())),
        table.leaves_sum_blank().then(|| "blank=true".into()),
    ];
    Vec::from_iter(keys.into_iter().flatten()).join("&")
}

pub fn of_course(step: Option<Step>) -> String {
    format!("course={}", step.map_or(LIST.into(), |step| step.number().to_string()))
}

pub fn of_puzzle(puzzle: Option<&Puzzle>) -> String {
    format!("puzzle={}", puzzle.map_or(LIST, |puzzle| &puzzle.id))
}

/// What a link shows of its field.
#[derive(Clone, Copy)]
pub struct Sight {
    pub view: Region,
    find: Option<Point>,
}

impl Sight {
    /// So many cells are in view around a find.
    const MARGIN: i64 = 10;

    pub fn of(camera: &Camera) -> Self {
        let extent =
            (camera.viewport().clear_area().1 / camera.pose().scale).round().as_i64vec2().max(Point::ONE);
        Self { view: Region { corner: camera.middle_cell() - extent / 2, extent }, find: None }
    }

    pub fn of_find(find: &Find, sim: &Simulation) -> Option<Self> {
        Some(Self { view: find.bounds(sim)?.grown(Point::splat(Self::MARGIN)), find: find.cell(sim) })
    }
}

/// All of a field's link but its cells. On the plane, the only size is that of a soup.
pub fn of_field(grid: Grid, soup_size: Option<Size>, rule: Rule, generation: u64, sight: Sight) -> String {
    let Region { corner, extent: size } = sight.view;
    let find = sight.find.map_or(String::new(), |cell| format!("&find={},{}", cell.x, cell.y));
    let edge = match Topology::of(grid) {
        Topology::Twisted(_) => formats::spell_grid(grid),
        plain => plain.name().into(),
    };
    let table = rule
        .table()
        .and_then(|table| table.source.as_deref())
        .map_or(String::new(), |source| format!("&table={}", packed(source)));
    let view = format!("{},{},{},{}", corner.x, corner.y, size.x, size.y);
    let [width, height] = grid.sides().map(|side| side.unwrap_or(0));
    let field_size = soup_size.or((grid != Grid::PLANE).then_some(Size::new(width, height)));
    let field_size = field_size.map_or(String::new(), |size| format!("size={size}&"));
    format!("{field_size}edge={edge}&rule={rule}{table}&generation={generation}&view={view}{find}")
}

/// `None` if it has run too far to be run again.
pub fn of_soup(Soup { density, seed, symmetry }: Soup, generation: u64) -> Option<String> {
    (generation <= MOST_GENERATIONS).then(|| format!("random={density}&symmetry={symmetry}&seed={seed}"))
}

pub fn of_cells(cells: &Cells, rule: Rule) -> Result<String, LinkError> {
    if cells.bytes() > MOST_CELL_BYTES || cells.bounds().extent.max_element() >= Region::FARTHEST {
        return Err(LinkError::TooFull);
    }
    let (corner, rle) =
        (cells.bounds().corner, formats::to_text(&Document::of_field(cells, Grid::PLANE, rule, 0)));
    let body: String = rle
        .lines()
        .take_while(|line| !line.starts_with('@'))
        .filter(|line| !line.starts_with(['#', 'x']))
        .collect();
    let text = format!("at={},{}&cells={}", corner.x, corner.y, body.trim_end_matches('!'));
    if text.len() <= MOST_CHARS { Ok(text) } else { Err(LinkError::TooFull) }
}
