//! A film of an exhibit's playlist. Scenes, captions and drawing are the real ones, on a clock that waits for them.

use std::time::Duration;

use glam::UVec2;

use super::{Frontend, scale};
use crate::exhibit::{Config, Exhibit, Log};
use crate::export::{Encoder, FilmError};
use crate::gpu::Gpu;
use crate::platform::{self, Calendar, Instant};
use crate::view::Photo;

#[derive(Clone, Copy)]
pub struct PlaylistFilm {
    pub size_pixels: UVec2,
    pub frames_per_second: f64,
    /// It ends sooner if the playlist does.
    pub most_frames: u32,
}

impl PlaylistFilm {
    /// `progress` hears how many frames are done.
    pub fn film(
        self,
        gpu: &Gpu,
        config: Config,
        mut encoder: Encoder,
        mut progress: impl FnMut(u32),
    ) -> Result<(), FilmError> {
        let (start, scenes) = (Instant::now(), config.scenes.len() as u64);
        let pixels_per_point = scale::pixels_per_point(self.size_pixels, 1.0, config.text_scale as f32);
        let config = Config { hours: None, statistics: None, sources: Vec::new(), ..config };
        let mut frontend =
            Frontend::of_exhibit(gpu, Photo::FORMAT, config, Log::none(start), Calendar::System, start)?;
        let target = Photo::target(gpu, self.size_pixels);
        let size_points = self.size_pixels.as_vec2() / pixels_per_point;
        let draw = |frontend: &mut Frontend, elapsed| {
            let input = Frontend::scripted_input(size_points, pixels_per_point, Vec::new(), elapsed);
            frontend.frame(input, &target, false, start + elapsed);
        };
        // The exhibit learns the screen's shape from a frame, and may begin its first scene again for it.
        draw(&mut frontend, Duration::ZERO);
        frontend.tick(start)?;
        let scenes_so_far = |frontend: &Frontend| frontend.show().map_or(0, |show| show.tally().scenes);
        let end = scenes_so_far(&frontend) + scenes;
        for frame in 0..self.most_frames {
            let elapsed = Duration::from_secs_f64(f64::from(frame) / self.frames_per_second);
            frontend.tick(start + elapsed)?;
            while frontend.app().is_behind()
                || frontend.is_between_scenes()
                || frontend.exhibit().is_some_and(Exhibit::is_waiting)
            {
                platform::block_on(gpu.fence().arrival())?;
                frontend.tick(start + elapsed)?;
            }
            if scenes_so_far(&frontend) >= end {
                break;
            }
            // Once more, for what the camera makes of the generations that have just come.
            frontend.tick(start + elapsed)?;
            draw(&mut frontend, elapsed);
            platform::block_on(encoder.add(&Photo::download(gpu, &target).wait()?))?;
            progress(frame + 1);
        }
        encoder.finish()
    }
}
