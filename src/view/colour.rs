//! Colours, and mixing them evenly to the eye.

use color::{LinearSrgb, Oklab, OpaqueColor, Srgb};
use glam::Vec3;

/// An sRGB colour: red, green, blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        Self([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    /// The colour `share` of the way to `other`, in Oklab.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mixed = self.srgb().convert::<Oklab>().lerp_rect(other.srgb().convert(), share).to_rgba8();
        Self([mixed.r, mixed.g, mixed.b])
    }

    /// `N` evenly spaced colours, both ends included.
    pub fn ramp<const N: usize>(self, last: Self) -> [Self; N] {
        std::array::from_fn(|index| self.mix(last, index as f32 / (N - 1) as f32))
    }

    /// Relative luminance, from 0 for black to 1 for white.
    pub fn luminance(self) -> f32 {
        self.srgb().relative_luminance()
    }

    /// As WCAG measures it: from 1 for equal luminance to 21 for black and white.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// The channels from 0 to 1, still gamma-encoded.
    pub fn encoded(self) -> Vec3 {
        Vec3::from(self.0.map(f32::from)) / 255.0
    }

    /// The light of each channel, from 0 to 1.
    pub fn linear(self) -> Vec3 {
        self.srgb().convert::<LinearSrgb>().components.into()
    }

    fn srgb(self) -> OpaqueColor<Srgb> {
        OpaqueColor::new(self.encoded().into())
    }
}
