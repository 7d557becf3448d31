//! The course: eight steps from one row of matches to beating the perfect computer.

mod lesson;
mod state;
mod step;
mod task;
#[cfg(test)]
mod tests;

pub use lesson::{Aid, Lesson, Phase};
pub use state::Course;
pub use step::{CourseProgress, Step};
pub use task::{Support, Task, TaskGoal};
