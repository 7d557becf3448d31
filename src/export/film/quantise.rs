//! The colours of one frame of a GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use foldhash::fast::FixedState;
use quantette::color_map::{IndexedColorMap, NearestNeighborColorMap};
use quantette::deps::palette::Srgb;
use quantette::kmeans::{Kmeans, KmeansOptions};
use quantette::wu::{BinnerU8x3, WuU8x3};
use quantette::{PaletteBuf, PaletteSize};

use crate::view::Rgb;

/// One more entry is transparent.
const MOST_COLOURS: usize = 255;
const SAMPLES: u32 = 1 << 15;

pub struct Quantised {
    /// The exact colours come first.
    colours: Vec<Rgb>,
    exact: usize,
    nearest: Option<NearestNeighborColorMap<Srgb<u8>, u8, 3>>,
}

impl Quantised {
    /// If a palette has room for all colours, all are exact. Otherwise only the `ground` is, which would else
    /// change shade from frame to frame, and the others get fewer entries the more `tolerance` there is.
    pub fn of(pixels: &[Rgb], ground: Rgb, tolerance: u32) -> Self {
        let mut colours = commonest_first(pixels);
        let mut exact = colours.len();
        if exact > MOST_COLOURS {
            let others: Vec<_> = pixels.iter().filter(|&&it| it != ground).map(|it| it.0.into()).collect();
            let count = (MOST_COLOURS - 1) * 4 / (4 + tolerance as usize);
            (colours, exact) = ([vec![ground], representatives(&others, count)].concat(), 1);
        }
        let palette = PaletteBuf::new(colours.iter().map(|colour| colour.0.into()).collect()).ok();
        Self { colours, exact, nearest: palette.map(NearestNeighborColorMap::new) }
    }

    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The nearest entry, and whether it is this very colour, kept on purpose.
    pub fn find(&self, colour: Rgb) -> (u8, bool) {
        let index = self.nearest.as_ref().map_or(0, |nearest| nearest.palette_index(&colour.0.into()));
        (index, self.colours[..self.exact].get(usize::from(index)) == Some(&colour))
    }
}

pub fn commonest_first(pixels: &[Rgb]) -> Vec<Rgb> {
    let mut counts = HashMap::with_hasher(FixedState::default());
    pixels.chunk_by(Rgb::eq).for_each(|run| *counts.entry(run[0]).or_insert(0) += run.len());
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), colour.0));
    colours
}

/// Wu's boxes, refined by k-means.
fn representatives(pixels: &[Srgb<u8>], count: usize) -> Vec<Rgb> {
    let size = PaletteSize::from_usize_clamped(count);
    let refined = WuU8x3::run_slice(pixels, BinnerU8x3::<32, 64, 32>::new()).and_then(|boxes| {
        Kmeans::run_slice(pixels, boxes.palette(size), KmeansOptions::new().max_samples(SAMPLES))
    });
    // Only a picture without pixels is refused.
    refined.map_or(Vec::new(), |it| it.into_palette().iter().map(|&colour| Rgb(colour.into())).collect())
}
