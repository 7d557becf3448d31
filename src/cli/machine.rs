//! `vivarium machine`: saves a machine of gliders as a pattern, and says where and when its answer can be read.

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::console::{self, Failure};
use super::field::FieldOptions;
use super::overwrite::Overwrite;
use crate::formats::{self, Document};
use crate::life::{Cells, Edge, Grid, Pattern, Point, Region, Rule};
use crate::machine::{Kind, LifeInLife, Port, TooLarge};
use crate::setup::{Content, Room, Setup};
use crate::text::{Describe, Language, tr};

/// The empty cells between the walls and a pattern that has none of its own.
const MARGIN_CELLS: i64 = 2;

#[derive(Debug, clap::Args)]
#[command(disable_help_subcommand = true)]
pub struct Options {
    #[command(subcommand)]
    order: Order,
}

#[derive(Debug, clap::Subcommand)]
enum Order {
    #[command(allow_negative_numbers = true)]
    Nim {
        #[arg(value_name = "A")]
        first_row: String,
        #[arg(value_name = "B")]
        second_row: String,
        #[arg(value_name = "C")]
        third_row: String,
        #[command(flatten)]
        target: Target,
    },
    #[command(allow_negative_numbers = true)]
    Add {
        #[arg(value_name = "A")]
        first_number: String,
        #[arg(value_name = "B")]
        second_number: String,
        #[command(flatten)]
        target: Target,
    },
    Life {
        #[command(flatten)]
        field: FieldOptions,
        #[command(flatten)]
        overwrite: Overwrite,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(Debug, clap::Args)]
struct Target {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        match self.order {
            Order::Nim { first_row, second_row, third_row, target } => {
                calculator(Kind::Nim, vec![first_row, second_row, third_row], &target, lang)
            }
            Order::Add { first_number, second_number, target } => {
                calculator(Kind::Adder, vec![first_number, second_number], &target, lang)
            }
            Order::Life { field, overwrite, target } => {
                overwrite.check(&target.output, field.inputs())?;
                life(&field.with_walls(), &target, lang)
            }
        }
    }
}

fn calculator(kind: Kind, words: Vec<String>, target: &Target, lang: Language) -> Result<(), Failure> {
    let machine = kind.machine();
    let numbers: Option<Vec<u32>> = words.iter().map(|word| word.parse().ok()).collect();
    let inputs = numbers.and_then(|numbers| machine.inputs_of(&numbers)).ok_or_else(|| {
        let most = (1_u64 << (machine.inputs.len() / words.len())) - 1;
        Failure::new(move |lang| tr!(lang, "cli-machine-numbers", most, given = words.join(" ")))
    })?;
    let ports =
        |ports: &[Port]| Map::from_iter(ports.iter().map(|it| (it.name.to_owned(), listed(it.region))));
    let facts =
        json!({"ready": machine.ready, "inputs": ports(&machine.inputs), "outputs": ports(&machine.outputs)});
    let mut lines = vec![tr!(lang, "cli-machine-ready", ready = machine.ready)];
    lines.extend(machine.outputs.iter().map(|it| format!("  {:5} {}", it.name, worded(it.region))));
    target.deliver(&machine.cells(inputs), &facts, &lines.join("\n"), lang)
}

fn life(options: &FieldOptions, target: &Target, lang: Language) -> Result<(), Failure> {
    let setup = options.setup(Room::Headless)?;
    let built = field_of(&setup).and_then(|field| Ok(LifeInLife::new(&field)?));
    let LifeInLife { cells, size, pitch, period, ready, lamp, .. } = built.map_err(|it| options.blame(it))?;
    options.give_notes(&setup, lang);
    if setup.grid == Grid::PLANE {
        console::note(lang, &tr!(lang, "cli-machine-walled", margin = MARGIN_CELLS as u64));
    }
    let (width, height) = (u64::from(size.width), u64::from(size.height));
    let facts = json!({"pitch": pitch, "period": period, "ready": ready, "lamp": listed(lamp), "width": width, "height": height});
    let words = tr!(
        lang,
        "cli-machine-life",
        width,
        height,
        pitch = pitch as u64,
        period,
        ready,
        lamp = worded(lamp)
    );
    target.deliver(&cells, &facts, &words, lang)
}

fn field_of(setup: &Setup) -> Result<Pattern, Failure> {
    let region = match setup.grid {
        _ if setup.rule != Rule::LIFE => {
            let rule = setup.rule.to_string();
            return Err(Failure::new(move |lang| tr!(lang, "cli-machine-rule", rule)));
        }
        Grid::PLANE => setup.bounds().grown(Point::splat(MARGIN_CELLS)),
        grid if grid.is_bounded() && grid.edge() == Edge::Wall => grid.region(),
        _ => return Err(Failure::new(|lang| lang.text("cli-machine-edge"))),
    };
    // Before the field is spread out cell by cell.
    if region.cells() > LifeInLife::MOST_CELLS {
        return Err(too_large(region.extent));
    }
    Ok(match setup.content {
        Content::Cells(ref cells) => cells.read(region),
        Content::Soup(soup, size) => Cells::centred(&soup.pattern(size, Rule::LIFE.family)).read(region),
    })
}

fn too_large(extent: Point) -> Failure {
    let [width, height] = extent.to_array().map(i64::unsigned_abs);
    Failure::new(move |lang| tr!(lang, "cli-machine-too-large", width, height, most = LifeInLife::MOST_CELLS))
}

impl From<TooLarge> for Failure {
    fn from(TooLarge { size }: TooLarge) -> Self {
        too_large(size.as_point())
    }
}

impl Target {
    fn deliver(&self, cells: &Cells, facts: &Value, words: &str, lang: Language) -> Result<(), Failure> {
        let path = self.output.display();
        // The regions would be wrong for a file that does not keep the pattern's place.
        let name = path.to_string().to_lowercase();
        if ![".rle", ".mc"].iter().any(|it| name.trim_end_matches(".gz").ends_with(it)) {
            return Err(Failure::new(|lang| lang.text("cli-machine-extension")).about(path.to_string()));
        }
        for note in formats::save(&self.output, &Document::of_field(cells, Grid::PLANE, Rule::LIFE, 0))? {
            console::note(lang, &format!("{path}: {}", note.describe(lang)));
        }
        if self.json {
            return console::print_json(facts);
        }
        console::print(&format!("{}\n{words}", tr!(lang, "app-saved", path)))
    }
}

fn listed(Region { corner, extent }: Region) -> Value {
    json!([corner.x, corner.y, extent.x, extent.y])
}

/// As `--region` takes it.
fn worded(Region { corner, extent }: Region) -> String {
    format!("{},{},{},{}", corner.x, corner.y, extent.x, extent.y)
}
