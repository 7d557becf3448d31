//! The steps, and which of them a pupil has done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Settings store a step by its number, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    OneRow,
    TwoRows,
    Bundles,
    Bits,
    Sum,
    WinningMove,
    OtherRules,
    Exam,
}

impl Step {
    pub const ALL: [Self; 8] = [
        Self::OneRow,
        Self::TwoRows,
        Self::Bundles,
        Self::Bits,
        Self::Sum,
        Self::WinningMove,
        Self::OtherRules,
        Self::Exam,
    ];

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// How many tasks have to be solved.
    pub fn tasks(self) -> usize {
        match self {
            Self::OneRow | Self::TwoRows => 2,
            Self::Bundles | Self::Sum | Self::Exam => 3,
            Self::Bits | Self::WinningMove | Self::OtherRules => 4,
        }
    }
}

/// The numbers of the finished steps. One that names no step does no harm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CourseProgress(BTreeSet<usize>);

impl CourseProgress {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, step: Step) -> bool {
        self.0.contains(&step.number())
    }

    pub fn first_open(&self) -> Option<Step> {
        Step::ALL.into_iter().find(|&step| !self.has(step))
    }

    pub(super) fn add(&mut self, step: Step) {
        self.0.insert(step.number());
    }
}
