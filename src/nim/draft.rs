//! A sum without carry that the pupil fills in.

use super::{Hint, Mistake};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub digits: u64,
    /// What the last check found, until a digit changes.
    pub mistake: Option<Mistake>,
    pub is_right: bool,
}

impl Draft {
    /// A place value that the table has no column for is passed over.
    pub(super) fn flip(&mut self, value: u64, hint: &Hint) {
        if hint.place_values().any(|column| column == value) {
            *self = Self { digits: self.digits ^ value, ..Self::default() };
        }
    }

    pub(super) fn check(&mut self, hint: &Hint) {
        self.mistake = Mistake::in_digits(hint, self.digits);
        self.is_right = self.mistake.is_none();
    }
}
