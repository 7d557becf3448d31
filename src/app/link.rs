//! A link's part after the `#`, which holds a soup, a small pattern, a Nim position or a puzzle.
//!
//! docs/browser.md lists the keys.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use percent_encoding::percent_decode_str;

use super::{Choices, Notice, Setup};
use crate::formats::{self, Document};
use crate::library::{self, puzzle::Puzzle};
use crate::life::{Edge, Grid, Pattern, Point, Region, Rule, Size, Soup, Symmetry};
use crate::nim;
use crate::text::{Describe, Language, tr};
use crate::view::Camera;

/// Messengers and mail programs cut longer ones.
const MOST_CHARS: usize = 4000;
/// The most cells that a pattern in a link may span.
pub const LARGEST_PATTERN: Size = Size::square(4096);
const MOST_GENERATIONS: u64 = 1_000_000_000;
const KEYS: [&str; 14] = [
    "size",
    "edge",
    "rule",
    "random",
    "seed",
    "symmetry",
    "cells",
    "at",
    "generation",
    "view",
    "nim",
    "limit",
    "misere",
    "puzzle",
];

pub enum Link {
    /// The field runs on to the generation. The view is in Golly's coordinates.
    Field {
        setup: Box<Setup>,
        generation: u64,
        view: Option<Region>,
    },
    Nim {
        rows: Vec<u64>,
        rules: nim::Rules,
    },
    Puzzle(&'static Puzzle),
}

#[derive(Debug, PartialEq)]
pub enum LinkError {
    TooLong,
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
        text.split('&').filter(|pair| !pair.is_empty()).map(pair).collect::<Result<_, _>>().map(Self)
    }

    fn get<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        self.0.get(key).map(|value| parse(value).ok_or(LinkError::Value(key))).transpose()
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
        if let Some(puzzle) = keys.get("puzzle", Puzzle::find)? {
            return Ok(Self::Puzzle(puzzle));
        }
        let fits = |rows: &Vec<u64>| {
            rows.len() <= nim::Setup::MAX_ROWS && rows.iter().all(|&count| count <= nim::Setup::MAX_MATCHES)
        };
        if let Some(rows) = keys.get("nim", |it| numbers(it).filter(fits))? {
            let is_useful = |limit: &NonZeroU64| limit.get() <= nim::Setup::MAX_MATCHES;
            let max_take = keys.get("limit", |it| it.parse().ok().filter(is_useful))?;
            let misere = keys.get("misere", |it| it.parse().ok())?.unwrap_or(false);
            return Ok(Self::Nim { rows, rules: nim::Rules { max_take, misere } });
        }
        Self::field(&keys)
    }

    fn field(keys: &Keys) -> Result<Self, Notice> {
        let size = keys.need("size", Size::parse)?;
        let edges = [("torus", Edge::Torus), ("wall", Edge::Wall)];
        let edge = keys
            .get("edge", |text| edges.into_iter().find(|it| it.0.eq_ignore_ascii_case(text)))?
            .map(|it| it.1);
        let rule =
            keys.0.get("rule").map(|text| library::parse_rule(text)).transpose().map_err(Notice::refused)?;
        let view = keys.get("view", |text| {
            let [x, y, width, height] = numbers::<i32>(text)?.try_into().ok()?;
            let size = Size::new(width.try_into().ok()?, height.try_into().ok()?);
            (size.cells() > 0).then(|| Region::new(Point::new(x.into(), y.into()), size))
        })?;
        let density =
            keys.get("random", |it| it.parse().ok().filter(|density| (0.0..=1.0).contains(density)))?;
        // A soup has to be run to its generation.
        let most = if density.is_some() { MOST_GENERATIONS } else { u64::MAX };
        let generation = keys.get("generation", |it| it.parse().ok().filter(|&it| it <= most))?.unwrap_or(0);
        let mut choices =
            Choices { sides: Some([Some(size.width), Some(size.height)]), edge, rule, soup: None };
        let mut document = Document::default();
        if let Some(density) = density {
            let symmetry =
                |text: &str| Symmetry::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
            let symmetry = keys.get("symmetry", symmetry)?.unwrap_or_default();
            choices.soup = Some(Soup { density, seed: keys.need("seed", |it| it.parse().ok())?, symmetry });
        } else {
            let body = keys.need("cells", |it| is_small(it).then(|| it.to_owned()))?;
            let text = format!("x = 0, y = 0, rule = {}\n{body}!", rule.unwrap_or_default());
            let position = keys.get("at", |text| {
                let [x, y] = numbers::<i32>(text)?.try_into().ok()?;
                Some(Point::new(x.into(), y.into()))
            })?;
            let pattern = formats::read(text.as_bytes()).map_err(|_| LinkError::Value("cells"))?.pattern;
            let grid = Some(Grid::new(size, edge.unwrap_or_default()).into());
            document = Document {
                position,
                generation,
                grid,
                ..Document::of_pattern(pattern, rule.unwrap_or_default())
            };
        }
        let setup = Setup::resolve(choices, document, Setup::SCREEN).map_err(Notice::refused)?;
        Ok(Self::Field { setup: setup.into(), generation, view })
    }
}

/// Whether this is the body of an RLE, and spans little. A few characters could ask for gigabytes.
fn is_small(body: &str) -> bool {
    let length =
        |run: &str| run[..run.len() - 1].parse().unwrap_or(if run.len() == 1 { 1 } else { u32::MAX });
    let (mut rows, mut column) = (1_u32, 0_u32);
    body.chars().all(|it| it.is_ascii_digit() || "bo.ABCDEFGH$".contains(it))
        && body.split_inclusive(|it: char| !it.is_ascii_digit()).all(|run| {
            match run.ends_with('$') {
                true => (rows, column) = (rows.saturating_add(length(run)), 0),
                false => column = column.saturating_add(length(run)),
            }
            Size::new(column, rows).fits_in(LARGEST_PATTERN)
        })
}

pub fn of_nim(rows: &[u64], rules: nim::Rules) -> String {
    let rows: Vec<_> = rows.iter().map(u64::to_string).collect();
    let limit = rules.max_take.map_or(String::new(), |limit| format!("&limit={limit}"));
    format!("nim={}{limit}{}", rows.join(","), if rules.misere { "&misere=true" } else { "" })
}

pub fn of_puzzle(puzzle: &Puzzle) -> String {
    format!("puzzle={}", puzzle.id)
}

/// All of a field's link but its cells.
pub fn of_field(grid: Grid, rule: Rule, generation: u64, camera: &Camera) -> String {
    let size = (camera.viewport().clear_area().1 / camera.pose().scale).round().as_i64vec2().max(Point::ONE);
    let corner = camera.middle_cell() - grid.origin() - size / 2;
    let edge = if grid.edge == Edge::Torus { "torus" } else { "wall" };
    let view = format!("{},{},{},{}", corner.x, corner.y, size.x, size.y);
    format!("size={}&edge={edge}&rule={rule}&generation={generation}&view={view}", grid.size)
}

/// `None` if it has run too far to be run again.
pub fn of_soup(Soup { density, seed, symmetry }: Soup, generation: u64) -> Option<String> {
    (generation <= MOST_GENERATIONS).then(|| format!("random={density}&symmetry={symmetry}&seed={seed}"))
}

/// `field` has the size of `grid`.
pub fn of_cells(field: &Pattern, grid: Grid, rule: Rule) -> Result<String, LinkError> {
    let corner = field.bounds().map_or(Point::ZERO, |bounds| bounds.corner - grid.origin());
    let rle = formats::to_rle(&Document::of_pattern(field.trimmed(), rule));
    let body: String = rle.lines().filter(|line| !line.starts_with(['#', 'x'])).collect();
    let text = format!("at={},{}&cells={}", corner.x, corner.y, body.trim_end_matches('!'));
    if text.len() <= MOST_CHARS { Ok(text) } else { Err(LinkError::TooFull) }
}
