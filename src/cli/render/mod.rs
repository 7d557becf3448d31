//! `vivarium render`: pictures and films by the window's renderer.

mod framing;
mod look;

use std::path::PathBuf;

use clap::ValueHint;
use glam::UVec2;

use self::look::LookOptions;
use super::console::{self, Failure};
use super::field::FieldOptions;
use super::overwrite::Overwrite;
use super::run::{ProgressLine, Workload};
use super::values;
use crate::backend::{Backend, BackendOptions};
use crate::exhibit::{Config, Flags, Scene};
use crate::export::{self, Encoder, FilmFormat, Recorder, Script};
use crate::formats;
use crate::gpu::Adapters;
use crate::life::{EngineError, Region};
use crate::platform::block_on;
use crate::setup::{Content, Room};
use crate::sim::Speed;
use crate::text::{Describe, Language, tr};
use crate::view::{Camera, Viewport};
use crate::window::PlaylistFilm;

const PICTURE_SIZE: UVec2 = UVec2::new(1920, 1080);
const NOT_OF_A_PLAYLIST: [&str; 6] =
    ["FieldOptions", "generations", "region", "to_region", "speed", "to_speed"];
const SECONDS: f64 = 5.0;
/// Browsers slow down any GIF that is faster.
const MOST_GIF_FRAMES_PER_SECOND: u32 = 50;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    field: FieldOptions,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = NOT_OF_A_PLAYLIST)]
    config: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::generations)]
    generations: Option<u64>,
    #[arg(long, value_name = "WxH", value_parser = values::resolution)]
    resolution: Option<UVec2>,
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, value_parser = values::region)]
    region: Option<Region>,
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, value_parser = values::region)]
    to_region: Option<Region>,
    #[arg(long, conflicts_with_all = ["to_region", "config"])]
    auto_fit: bool,
    #[command(flatten)]
    look: LookOptions,
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = values::seconds)]
    seconds: Option<f64>,
    #[arg(long, value_name = "GPS", allow_negative_numbers = true, value_parser = values::speed)]
    speed: Option<f64>,
    #[arg(long, value_name = "GPS", allow_negative_numbers = true, value_parser = values::speed)]
    to_speed: Option<f64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::frames_per_second)]
    fps: Option<u32>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::tolerance)]
    gif_tolerance: Option<u32>,
}

impl Options {
    pub fn run(self, lang: Language, flags: Flags) -> Result<(), Failure> {
        let format = self.film_format()?;
        let script = format.map(|format| self.script(format)).transpose()?;
        self.overwrite.check(&self.output, self.field.inputs())?;
        formats::check_writable(&self.output)?;
        let mut encoder =
            script.map(|script| Encoder::new(&self.output, script.frames_per_second)).transpose()?;
        if let Some((encoder, tolerance)) = encoder.as_mut().zip(self.gif_tolerance) {
            encoder.set_tolerance(tolerance);
        }
        let resolution = self.resolution.unwrap_or(format.map_or(PICTURE_SIZE, FilmFormat::usual_size));
        if let Some(path) = &self.config {
            let film =
                script.zip(encoder).ok_or(Failure::new(|lang| lang.text("film-playlist-extension")))?;
            let config = Config::load(Some(path), flags)?;
            self.overwrite.check(&self.output, &config.sources)?;
            return self.film_playlist(config, resolution, film, lang);
        }

        let before = self.generations.unwrap_or(0);
        let total = before.checked_add(script.map_or(0, |it| it.generations()));
        let total = total.ok_or(EngineError::CounterFull)?;
        let mut setup = self.field.setup(Room::Headless)?;
        setup.generation.checked_add(total).ok_or_else(|| self.field.blame(EngineError::CounterFull))?;
        let on_field = |region: Option<Region>| region.map(|it| framing::on_field(it, &setup)).transpose();
        let (region, goal) = (on_field(self.region)?, on_field(self.to_region)?);

        let workload = Workload { setup: &setup, generations: Some(total), needs_ages: true, memory: None };
        let gpu = workload.first_device(lang).map_err(|it| self.field.blame(it))?;
        let mut engine = Backend::new(&gpu, BackendOptions::default(), setup.grid, setup.rule)?;
        setup
            .changes()
            .into_iter()
            .try_for_each(|it| block_on(engine.make(it)))
            .map_err(|it| self.field.blame(it))?;
        self.field.give_notes(&setup, lang);
        setup.forget_cells();
        let progress = ProgressLine::new(Some(before), "cli-run-stepping", lang);
        block_on(engine.advance_warm(before, move |done| progress.show(done)))
            .map_err(|it| self.field.blame(it))?;

        let mut camera = Camera::new(setup.grid, setup.rule, Viewport::new(resolution.as_dvec2()));
        camera.set_bounds(engine.begin_count(Region::EVERYWHERE).wait()?.bounds);
        let mut camera = framing::camera(&setup, resolution, region.unwrap_or(camera.whole_field()), goal);
        if self.auto_fit || !setup.grid.is_bounded() && region.or(goal).is_none() {
            camera.track_from_here();
        }

        let recorder = Recorder::new(engine, camera, self.look.look(), camera.viewport().pixels_per_point);
        if let Some((script, encoder)) = script.zip(encoder) {
            let progress = ProgressLine::new(Some(script.frames().into()), "film-frames", lang);
            block_on(recorder.film(Script { goal, ..script }, encoder, |done| progress.show(done.into())))?;
        } else {
            let file = export::view_png(&block_on(recorder.photo())?);
            formats::write_whole(&self.output, |out| out.write_all(&file))?;
        }
        gpu.take_remarks().iter().for_each(|remark| console::note(lang, &remark.describe(lang)));
        let mut result = tr!(lang, "app-saved", path = self.output.display());
        if let Content::Soup(soup, _) = setup.content {
            result += &format!(" {}: {}", lang.text("cli-run-seed"), soup.seed);
        }
        console::print(&result).map_err(|failure| failure.after_saving(Some(self.output)))
    }

    fn film_playlist(
        &self,
        config: Config,
        size_pixels: UVec2,
        (script, encoder): (Script, Encoder),
        lang: Language,
    ) -> Result<(), Failure> {
        let config = Config { palette: self.look.palette.unwrap_or(config.palette), ..config };
        let planned =
            Script { seconds: config.scenes.iter().map(Scene::length_seconds).sum(), ..script }.frames();
        let most_frames = self.seconds.map_or(u32::MAX, |_| script.frames());
        let progress = ProgressLine::new(Some(planned.min(most_frames).into()), "film-frames", lang);
        let film = PlaylistFilm { size_pixels, frames_per_second: script.frames_per_second, most_frames };
        film.film(&Adapters::headless().open()?, config, encoder, move |done| progress.show(done.into()))?;
        console::print(&tr!(lang, "app-saved", path = self.output.display()))
    }

    /// A picture has none.
    fn film_format(&self) -> Result<Option<FilmFormat>, Failure> {
        if self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            return Ok(None);
        }
        let refusal = Failure::new(|lang| lang.text("film-render-extension"));
        FilmFormat::of(&self.output).map(Some).map_err(|_| refusal.about(self.output.display().to_string()))
    }

    fn script(&self, format: FilmFormat) -> Result<Script, Failure> {
        let frames_per_second = self.fps.unwrap_or(format.usual_frames_per_second());
        if format == FilmFormat::Gif && frames_per_second > MOST_GIF_FRAMES_PER_SECOND {
            return Err(Failure::new(|lang| {
                tr!(lang, "film-gif-too-fast", most = MOST_GIF_FRAMES_PER_SECOND)
            }));
        }
        let speed = self.speed.unwrap_or(Speed::default().per_second());
        Ok(Script {
            seconds: self.seconds.unwrap_or(SECONDS),
            frames_per_second: frames_per_second.into(),
            speeds: [speed, self.to_speed.unwrap_or(speed)],
            goal: None,
        })
    }
}
