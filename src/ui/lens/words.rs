//! A cell's fate in words.

use crate::life::{Condition, Family, Fate, Rule, Verdict};
use crate::text::{Language, listed, tr};

pub struct LensWords<'a> {
    pub fate: &'a Fate,
    pub rule: Rule,
    pub generation: u64,
    pub lang: Language,
}

impl LensWords<'_> {
    /// What the cell has, what the rule wants, and what follows.
    pub fn reason(&self) -> String {
        let Self { fate, rule, lang, .. } = *self;
        let (has, wants) = match fate.verdict {
            Verdict::Fading if fate.next_state == 0 => return lang.text("lens-fading-last"),
            Verdict::Fading => return lang.text("lens-fading"),
            Verdict::Birth | Verdict::StaysEmpty => {
                ("lens-empty-cell", self.needs(rule.birth, "lens-needs-birth", "lens-no-birth"))
            }
            _ => ("lens-living-cell", self.needs(rule.survival, "lens-needs-survival", "lens-no-survival")),
        };
        let follows = match fate.verdict {
            Verdict::Birth => "lens-is-born",
            Verdict::Survival => "lens-survives",
            Verdict::StaysEmpty => "lens-stays-empty",
            _ if matches!(rule.family, Family::Generations(_)) => "lens-starts-fading",
            _ => "lens-dies",
        };
        let has = tr!(lang, has, count = fate.count(), all = fate.neighbours.len());
        format!("{has}\n{wants}\n{}", lang.text(follows))
    }

    fn needs(&self, condition: Condition, key: &str, key_if_never: &str) -> String {
        let counts: Vec<String> = self.rule.counts(condition).iter().map(u32::to_string).collect();
        let counts = match counts.as_slice() {
            [] => return self.lang.text(key_if_never),
            [only] => tr!(self.lang, "lens-exactly", count = only),
            several => listed(self.lang, "lens-or", several),
        };
        tr!(self.lang, key, counts)
    }

    /// Whatever else it takes to follow the count.
    pub fn notes(&self) -> Vec<String> {
        let Self { fate, rule, generation, lang } = *self;
        let any = |is: &dyn Fn(&crate::life::Neighbour) -> bool| fate.neighbours.iter().any(is);
        let is_inverted = rule.is_stored_inverted(generation);
        let has_fading = matches!(rule.family, Family::Generations(_)) && any(&|n| n.state > 1);
        let lives = matches!(fate.verdict, Verdict::Birth | Verdict::Survival);
        let notes = [
            (fate.places_matter && lives, "lens-places-fit"),
            (fate.places_matter && !lives, "lens-places-do-not-fit"),
            (rule.family == Family::TwoColour && fate.verdict == Verdict::Birth, "lens-colour"),
            (has_fading && fate.verdict != Verdict::Fading, "lens-fading-neighbours"),
            (is_inverted, "lens-inverted-now"),
            (!is_inverted && rule.alternates(), "lens-inverted-next"),
            (any(&|n| n.cell.is_none() && !n.counts), "lens-wall"),
            (any(&|n| n.cell.is_none() && n.counts), "lens-living-wall"),
            (any(&|n| n.cell.is_some_and(|cell| cell != fate.cell + n.offset)), "lens-torus"),
        ];
        notes.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| lang.text(key)).collect()
    }
}
