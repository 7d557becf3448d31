//! The options that describe a field, shared by the window and `run`.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, ValueHint};

use super::console::{self, Expected, Failure};
use crate::formats::{self, Cause, Document, Fallback, Note, ReadError, apgcode, rule_file};
use crate::library::{self, Entry};
use crate::life::{Grid, Rule, Size, Soup, Symmetry};
use crate::search::SoupSymmetry;
use crate::setup::{Choices, Room, Setup, SetupError, Topology};
use crate::text::{Describe, Language, tr};

/// What the window shows when it is given no cells.
const FIRST_PATTERN: &str = "gosper-gun";

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(group = ArgGroup::new("any_soup").args(["random", "soup"]))]
pub struct FieldOptions {
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    #[arg(long, ignore_case = true, value_parser = edge())]
    edge: Option<Topology>,
    #[arg(long)]
    rule: Option<String>,
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    rules: Vec<PathBuf>,
    #[arg(long, value_name = "DENSITY", value_parser = density)]
    random: Option<f64>,
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "soup")]
    seed: Option<u64>,
    #[arg(long, value_name = "SEED", conflicts_with_all = ["file", "pattern"], allow_hyphen_values = true)]
    soup: Option<String>,
    #[arg(long, value_name = "NAME", requires = "any_soup", conflicts_with = "pattern", ignore_case = true, value_parser = symmetry())]
    symmetry: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["file", "random"])]
    pattern: Option<String>,
}

impl FieldOptions {
    /// Whether a file or a flag says which cells are alive.
    pub fn has_cells(&self) -> bool {
        self.file.is_some() || self.random.is_some() || self.soup.is_some() || self.pattern.is_some()
    }

    /// A size that comes without an edge then means walls.
    pub fn with_walls(self) -> Self {
        Self { edge: self.edge.or(self.size.map(|_| Topology::Wall)), ..self }
    }

    /// Reads the file, if there is one. Without cells, a screen gets the Gosper gun where it fits.
    pub fn setup(&self, room: Room) -> Result<Setup, Failure> {
        let mut setup = self.resolve(room)?;
        if let Some(name) = self.rule.as_deref().and_then(|text| text.split(':').next()) {
            setup.notes.retain(|note| !matches!(note, Note::RuleName { .. }));
            setup.notes.extend(Note::of_rule_name(name, setup.rule));
        }
        Ok(setup)
    }

    fn resolve(&self, room: Room) -> Result<Setup, Failure> {
        let choices = self.choices()?;
        if let Some(seed) = &self.soup {
            let symmetry = self.symmetry_among(SoupSymmetry::all(), "--soup")?;
            return Ok(Setup::resolve(choices, symmetry.document(seed, None), room)?);
        }
        if let Some(name) = &self.pattern {
            if apgcode::looks_like(name.trim()) {
                let document = Document { cells: apgcode::cells(name.trim())?, ..Document::default() };
                return Ok(Setup::resolve(choices, document, room)?);
            }
            return Ok(Setup::of_entry(choices, entry(name)?, room)?);
        }
        if !self.has_cells() && matches!(room, Room::Screen(_)) {
            match Setup::of_entry(choices, entry(FIRST_PATTERN)?, room) {
                Err(SetupError::DoesNotFit { .. }) => {}
                outcome => return Ok(outcome?),
            }
        }
        let fallback = Fallback {
            rule: choices.rule,
            has_grid: choices.sides.is_some() && choices.topology.is_some()
                || choices.topology == Some(Topology::Plane),
            table: None,
        };
        let document = match &self.file {
            Some(path) if path == Path::new("-") => {
                let bytes = formats::read_stream(io::stdin().lock(), 0)
                    .map_err(|fault| fault.of(Path::new(STDIN)))?;
                formats::read_with_rule(&bytes, Path::new(STDIN), fallback, &self.rules)?
            }
            Some(path) => formats::read_file_for(path, fallback, &self.rules)?,
            None => Document::default(),
        };
        Setup::resolve(choices, document, room).map_err(|error| self.blame(error))
    }

    pub fn give_notes(&self, setup: &Setup, lang: Language) {
        let subject = self.file_name().map_or(String::new(), |name| name + ": ");
        for note in &setup.notes {
            console::note(lang, &(subject.clone() + &note.describe(lang)));
        }
        if !self.has_cells() {
            console::note(lang, &lang.text("cli-run-no-cells"));
        }
    }

    /// Makes a failure name the file, if there is one.
    pub fn blame(&self, failure: impl Into<Failure>) -> Failure {
        match self.file_name() {
            Some(name) => failure.into().about(name),
            None => failure.into(),
        }
    }

    pub fn inputs(&self) -> &[PathBuf] {
        self.file.as_slice()
    }

    pub fn file_name(&self) -> Option<String> {
        self.file
            .as_ref()
            .map(|path| if path == Path::new("-") { STDIN.into() } else { path.display().to_string() })
    }

    /// Each kind of soup has symmetries of its own.
    fn symmetry_among<T: Default + Display>(
        &self,
        all: impl Iterator<Item = T>,
        flag: &'static str,
    ) -> Result<T, Failure> {
        let (Some(name), mut known) = (self.symmetry.clone(), Vec::new()) else { return Ok(T::default()) };
        for symmetry in all {
            if name.eq_ignore_ascii_case(&symmetry.to_string()) {
                return Ok(symmetry);
            }
            known.push(symmetry.to_string());
        }
        Err(Failure::new(move |lang| tr!(lang, "soups-other-symmetry", name, flag, known = known.join(", "))))
    }

    fn rule_named(&self, name: &str) -> Result<Rule, Failure> {
        library::parse_rule(name).or_else(|error| {
            let folders =
                formats::rule_folders(Some(self.file.as_deref().unwrap_or(Path::new(STDIN))), &self.rules);
            Ok(rule_file::find_rule(name, &folders)?.ok_or_else(|| Cause::of_rule(name, error))?)
        })
    }

    fn choices(&self) -> Result<Choices, Failure> {
        // A rule that is copied from a file may bring its grid along.
        let (rule, grid) = match self.rule.as_deref().map(|text| text.split_once(':').unwrap_or((text, ""))) {
            Some((name, grid)) => {
                let grid = (!grid.is_empty())
                    .then(|| formats::parse_grid(grid))
                    .transpose()
                    .map_err(ReadError::from)?;
                (Some(self.rule_named(name)?), grid)
            }
            None => (None, None),
        };
        let symmetry =
            self.random.map(|_| self.symmetry_among(Symmetry::ALL.into_iter(), "--random")).transpose()?;
        Ok(Choices {
            sides: self.size.map(|size| [Some(size.width), Some(size.height)]).or(grid.map(Grid::sides)),
            topology: self.edge.or(grid.map(Topology::of)),
            rule,
            soup: self.random.map(|density| Soup {
                density,
                seed: self.seed.unwrap_or_else(Setup::fresh_seed),
                symmetry: symmetry.unwrap_or_default(),
            }),
        })
    }
}

const STDIN: &str = "<stdin>";

fn entry(name: &str) -> Result<&'static Entry, Failure> {
    library::find_any(name).ok_or_else(|| {
        let similar = library::search(name);
        let offered = if similar.is_empty() { library::search("") } else { similar };
        let known = offered.iter().map(|entry| entry.id.as_str()).collect::<Vec<_>>().join(", ");
        let name = name.to_owned();
        Failure::new(move |lang| tr!(lang, "cli-unknown-pattern", name = name, known = known))
    })
}

fn size(text: &str) -> Result<Size, Expected> {
    Size::parse(text).ok_or(Expected("usage-expected-size"))
}

fn edge() -> impl TypedValueParser<Value = Topology> {
    PossibleValuesParser::new(Topology::every().map(Topology::name))
        .map(|name| Topology::named(&name).unwrap_or(Topology::Torus))
}

fn symmetry() -> PossibleValuesParser {
    let of_searches = SoupSymmetry::all().skip(1).map(SoupSymmetry::name);
    PossibleValuesParser::new(["C1", "C2", "C4", "D2", "D4", "D8"].into_iter().chain(of_searches))
}

fn density(text: &str) -> Result<f64, Expected> {
    // Moving the point in the text makes 35% the very same number as 0.35, which dividing would not.
    let decimal = text.trim().replace(',', ".");
    let decimal =
        decimal.strip_suffix('%').map_or(decimal.clone(), |percent| format!("{}e-2", percent.trim()));
    decimal
        .parse()
        .ok()
        .filter(|density| (0.0..=1.0).contains(density))
        .ok_or(Expected("usage-expected-density"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_densities_are_read_as_people_type_them() {
        assert_eq!(size("37x23"), Ok(Size::new(37, 23)));
        assert_eq!(size("37 × 23"), Ok(Size::new(37, 23)));
        assert_eq!(size("64"), Ok(Size::square(64)));
        assert!(["", "x", "-1", "1x2x3", "99999999999"].iter().all(|text| size(text).is_err()));
        assert!(["0.35", "35%", "0,35", "35 %"].iter().all(|text| density(text) == Ok(0.35)));
        assert!(["35", "101%", "-0.1", "NaN", "%"].iter().all(|text| density(text).is_err()));
    }
}
