//! The values that a message can mention.

use fluent_bundle::FluentValue;

use super::{Argument, Language, printable_line};
use crate::life::{Grid, Region, Size};

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self, lang: Language) -> FluentValue<'static> {
        (**self).to_fluent(lang)
    }
}

impl Argument for f64 {
    fn to_fluent(&self, _: Language) -> FluentValue<'static> {
        FluentValue::from(*self)
    }
}

macro_rules! written_as_displayed {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn to_fluent(&self, _: Language) -> FluentValue<'static> {
                FluentValue::from(self.to_string())
            }
        }
    )*};
}
written_as_displayed!(str, String, char, Size, Grid, Region);

impl Argument for std::path::Display<'_> {
    fn to_fluent(&self, _: Language) -> FluentValue<'static> {
        FluentValue::from(printable_line(&self.to_string()))
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn to_fluent(&self, lang: Language) -> FluentValue<'static> {
                whole_number(*self as i128, lang)
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, u128, usize, i32, i64);

/// Fluent keeps numbers as `f64`, which would round a large count. Such a count goes in as text, and
/// so takes the message's default plural form.
fn whole_number(value: i128, lang: Language) -> FluentValue<'static> {
    if value.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
        FluentValue::from(value as f64)
    } else {
        FluentValue::from(lang.digits().localise(&value.to_string()))
    }
}
