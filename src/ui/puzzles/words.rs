//! What went wrong in a try, in words.

use crate::library::puzzle::Flaw;
use crate::life::Verdict;
use crate::text::{Language, tr};

pub fn flaw(flaw: &Flaw, lang: Language) -> String {
    match *flaw {
        Flaw::Cell(ref fate) => {
            let outcome = lang.text(match fate.verdict {
                Verdict::Birth => "lens-is-born",
                Verdict::Survival => "lens-survives",
                Verdict::StaysEmpty => "lens-stays-empty",
                _ => "lens-dies",
            });
            format!("{} {outcome}", tr!(lang, "puzzles-wrong-cell", count = fate.count()))
        }
        Flaw::Extinct { generation } => tr!(lang, "puzzles-wrong-extinct", generation),
        Flaw::ComesToRest => lang.text("puzzles-wrong-still"),
        Flaw::NoReturn { generation } => tr!(lang, "puzzles-wrong-no-return", generation),
        Flaw::StaysInPlace => lang.text("puzzles-wrong-stays"),
        Flaw::Survivors { count } => tr!(lang, "puzzles-wrong-survivors", count),
        Flaw::OtherShape { missing, extra } => tr!(lang, "puzzles-wrong-shape", missing, extra),
        Flaw::Missed => lang.text("puzzles-wrong-missed"),
        Flaw::TooSmall { peak } => tr!(lang, "puzzles-wrong-small", count = peak),
        Flaw::Restless { generation } => tr!(lang, "puzzles-wrong-restless", generation),
    }
}
