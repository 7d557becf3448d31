//! Finds the places where a field still evolves, without stalling the window.

use super::canvas::{Subject, Sweep, cells_per_frame};
use super::cover::Cover;
use super::programs::Programs;
use super::{Camera, Look, Pose};
use crate::gpu::{Gpu, GpuEngine, Pending};
use crate::life::{EngineError, Point, Region, Size};

/// The most blocks that a side of the field is cut into, and the least level of one.
const MOST_BLOCKS: u32 = 256;
const LEAST_LEVEL: u32 = 4;
/// How many cells the camera shows around a place, at least.
const SURROUNDINGS_CELLS: u32 = 96;

enum Search {
    Counting(Sweep),
    Downloading(Pending<ActivityMap>),
}

/// Makes [`ActivityMap`]s, a slice of work at a time.
pub struct ActivityScout {
    programs: Programs,
    search: Option<Search>,
}

impl ActivityScout {
    pub fn new(gpu: &Gpu) -> Self {
        Self { programs: Programs::new(gpu), search: None }
    }

    /// Starts a search or carries it on. Call it once a frame until it gives a result.
    pub fn poll(&mut self, engine: &mut GpuEngine) -> Option<Result<ActivityMap, EngineError>> {
        let region = engine.grid().region();
        let side = region.size.width.max(region.size.height).div_ceil(MOST_BLOCKS);
        let cover = Cover { region, level: side.next_power_of_two().ilog2().max(LEAST_LEVEL) };
        let subject = Subject::new(engine, cover, Look { activity: true, ..Look::default() });
        let mut sweep = match self.search.take() {
            Some(Search::Downloading(mut pending)) => {
                let result = pending.poll();
                self.search = result.is_none().then_some(Search::Downloading(pending));
                return result;
            }
            Some(Search::Counting(sweep)) if sweep.subject.has_same_field(&subject) => sweep,
            _ => Sweep::new(&mut self.programs, subject, None),
        };
        if subject.can_be_read(engine) {
            sweep.advance(&mut self.programs, engine, cells_per_frame(engine.gpu()));
        }
        self.programs.submit();
        self.search = Some(if sweep.is_done() {
            Search::Downloading(
                engine.gpu().download(&sweep.counts, move |words| ActivityMap::new(cover, words)),
            )
        } else {
            Search::Counting(sweep)
        });
        None
    }
}

/// The blocks of a field that differ from themselves six generations on.
#[derive(Clone, Debug, Default)]
pub struct ActivityMap {
    /// Each with a measure of its change, in reading order.
    places: Vec<(Region, u32)>,
}

impl ActivityMap {
    fn new(cover: Cover, words: &[[u32; 4]]) -> Self {
        let (texels, side) = (cover.texels(), cover.block_side());
        let blocks = Region::new(Point::ZERO, Size::new(texels.x, texels.y)).points();
        let counts = cover.unpack(words).into_iter().map(|[_, changes, _]| changes);
        let places = blocks.zip(counts).filter(|&(_, changes)| changes > 0);
        let region = |block: Point| Region::new(block * i64::from(side), Size::square(side));
        Self { places: places.map(|(block, changes)| (region(block), changes)).collect() }
    }

    /// Where the camera should go next, or `None` if nothing is active.
    ///
    /// From afar that is the busiest place. From close by it is the next busy one out of sight in
    /// reading order, so that repeated calls make a tour.
    pub fn next(&self, camera: &Camera) -> Option<Pose> {
        let &(busiest, most) = self.places.iter().max_by_key(|&&(_, changes)| changes)?;
        let pose_at = |place: Region| {
            let margin =
                i64::from(SURROUNDINGS_CELLS.saturating_sub(place.size.width).max(place.size.width / 2) / 2);
            let around = Region::between(place.corner - margin, place.end() + margin);
            camera.fitting(around.intersection(camera.whole_field()).unwrap_or(around))
        };
        if camera.pose().scale < pose_at(busiest).scale / 4.0 {
            return Some(pose_at(busiest));
        }
        let visible = camera.visible();
        let here = (visible.corner + visible.end()) / 2;
        let unseen = || self.places.iter().filter(|(place, _)| place.intersection(visible).is_none());
        let threshold = unseen().map(|&(_, changes)| changes).max().unwrap_or(most) / 3;
        let busy = || unseen().filter(|&&(_, changes)| changes >= threshold).map(|&(place, _)| place);
        let is_further_on =
            |place: &Region| place.corner.y > here.y || place.end().y > here.y && place.corner.x > here.x;
        Some(pose_at(busy().find(is_further_on).or_else(|| busy().next()).unwrap_or(busiest)))
    }
}
