//! Colours, and mixing them evenly to the eye (in Björn Ottosson's Oklab).

use glam::{Mat3, Vec3};

const CONES_FROM_LINEAR: Mat3 = Mat3::from_cols_array_2d(&[
    [0.412_221_46, 0.211_903_5, 0.088_302_46],
    [0.536_332_55, 0.680_699_5, 0.281_718_85],
    [0.051_445_995, 0.107_396_96, 0.629_978_7],
]);

/// An sRGB colour: red, green, blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        Self([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        // Oklab is a linear map of these cube roots, so mixing them is mixing in Oklab.
        let roots = |colour: Self| (CONES_FROM_LINEAR * colour.linear()).map(f32::cbrt);
        let mixed = roots(self).lerp(roots(other), share);
        let linear = (CONES_FROM_LINEAR.inverse() * (mixed * mixed * mixed)).clamp(Vec3::ZERO, Vec3::ONE);
        let encode = |light: f32| {
            if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
        };
        Self(linear.to_array().map(|light| (encode(light) * 255.0).round() as u8))
    }

    /// `N` evenly spaced colours, both ends included.
    pub fn ramp<const N: usize>(self, last: Self) -> [Self; N] {
        std::array::from_fn(|index| self.mix(last, index as f32 / (N - 1) as f32))
    }

    /// Relative luminance, from 0 for black to 1 for white.
    pub fn luminance(self) -> f32 {
        self.linear().dot(Vec3::new(0.2126, 0.7152, 0.0722))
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
        self.encoded()
            .map(|code| if code <= 0.040_45 { code / 12.92 } else { ((code + 0.055) / 1.055).powf(2.4) })
    }
}
