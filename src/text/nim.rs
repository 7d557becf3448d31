//! A Nim hint in words. The panel and `vivarium nim` say the same sentences.

use super::{Describe, Language, tr};
use crate::nim::{Hint, HintObstacle, MachineReply, Move, MoveTrial, Refusal, Rules, Unsuited};

impl Describe for Rules {
    fn describe(&self, lang: Language) -> String {
        let taking = match self.max_take {
            Some(limit) => tr!(lang, "nim-rule-limit", limit = limit.get()),
            None => lang.text("nim-rule-any"),
        };
        let ending = lang.text(if self.misere { "nim-rule-last-loses" } else { "nim-rule-last-wins" });
        format!("{taking} {ending}")
    }
}

impl Describe for Move {
    fn describe(&self, lang: Language) -> String {
        tr!(lang, "nim-move", take = self.take, row = self.row + 1)
    }
}

impl Describe for Refusal {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::SecondRow => lang.text("nim-refusal-second-row"),
            Self::OverLimit(limit) => tr!(lang, "nim-refusal-limit", limit),
            Self::ComputersTurn => lang.text("nim-refusal-wait"),
            Self::Machine(Unsuited::Limit) => lang.text("nim-machine-no-limit"),
            Self::Machine(Unsuited::Misere) => lang.text("nim-machine-no-misere"),
            Self::Machine(Unsuited::Rows) => lang.text("nim-machine-three-rows"),
            Self::Machine(Unsuited::Matches) => lang.text("nim-machine-seven"),
        }
    }
}

impl Describe for MachineReply {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Working(_) => lang.text("nim-machine-working"),
            Self::Broken => lang.text("nim-machine-broken"),
            Self::Lamps(lamps) => {
                let lit = (1..).zip(lamps.rows).filter(|&(_, is_lit)| is_lit);
                let rows: Vec<String> = lit.map(|(row, _): (u32, _)| row.to_string()).collect();
                tr!(lang, "nim-machine-says", count = rows.len(), rows = listed(lang, "nim-and", &rows))
            }
        }
    }
}

/// "a, b and c", where the message `key` joins the last to the others.
pub fn listed(lang: Language, key: &str, items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => tr!(lang, key, first = first.join(", "), last),
        _ => items.concat(),
    }
}

/// A hint and the language to tell it in.
#[derive(Clone, Copy)]
pub struct HintWords<'a> {
    pub hint: &'a Hint,
    pub lang: Language,
}

impl HintWords<'_> {
    /// Whether the player to move can still win.
    pub fn verdict(self) -> String {
        self.lang.text(match (self.hint.is_over(), self.hint.is_winning()) {
            (true, true) => "nim-verdict-won",
            (true, false) => "nim-verdict-lost",
            (false, true) => "nim-verdict-yes",
            (false, false) => "nim-verdict-no",
        })
    }

    /// Why only remainders count, if there is a limit.
    pub fn remainders(self) -> Option<String> {
        Some(tr!(self.lang, "nim-why-remainders", modulus = self.hint.rules.modulus()?))
    }

    /// What the sum without carry says.
    pub fn sum(self) -> String {
        let Self { hint, lang } = self;
        let keys = ["nim-first-bundle"].into_iter().chain(std::iter::repeat("nim-further-bundle"));
        let odd: Vec<_> = hint.odd_columns().zip(keys).map(|(size, key)| tr!(lang, key, size)).collect();
        let key = match (hint.is_reversed(), hint.nim_sum) {
            (false, 0) => "nim-sum-zero",
            (false, _) => "nim-sum-odd",
            (true, 0) => "nim-sum-reversed-zero",
            (true, _) => "nim-sum-reversed-one",
        };
        let (sum, bundles) = (hint.binary(hint.nim_sum), listed(lang, "nim-and", &odd));
        // An exhibit's own translation may name the bare sizes instead.
        let sizes = Vec::from_iter(hint.odd_columns().map(|size| size.to_string())).join(", ");
        let sum = tr!(lang, key, sum, count = odd.len(), bundles, size = hint.nim_sum, sizes);
        if hint.is_reversed() || hint.nim_sum == 0 {
            return sum;
        }
        format!("{sum} {}", lang.text(if self.is_end_near() { "nim-aim-misere" } else { "nim-aim" }))
    }

    /// How misère bears on this position, if it is played.
    pub fn ending(self) -> Option<String> {
        let key = if self.is_end_near() { "nim-misere-now" } else { "nim-misere-later" };
        self.hint.rules.misere.then(|| tr!(self.lang, key, kind = self.kind()))
    }

    /// What the row must become.
    pub fn target(self, trial: MoveTrial) -> String {
        let key = if trial.is_reversed() { "nim-target-reversed" } else { "nim-target" };
        let (sum, target) = (self.hint.binary(trial.others_sum), trial.target);
        tr!(self.lang, key, sum, value = trial.others_sum, target, kind = self.kind())
    }

    /// Whether the row can become that, and how the move differs from that of the normal game.
    pub fn outcome(self, trial: MoveTrial) -> String {
        let Self { hint, lang } = self;
        let (count, residue) = (hint.rows[trial.row], hint.residues[trial.row]);
        let outcome = match trial.take {
            Ok(take) => {
                let key = match hint.rules.max_take {
                    None => "nim-reach",
                    Some(_) if trial.target < residue => "nim-reach-falls",
                    Some(_) => "nim-reach-rises",
                };
                tr!(lang, key, take, count, left = count - take, from = residue, to = trial.target)
            }
            Err(HintObstacle::AlreadyThere) => lang.text("nim-already-there"),
            Err(HintObstacle::TooFew) => tr!(lang, "nim-too-few", count),
            Err(HintObstacle::NoSuchRemainder) => lang.text("nim-no-such-remainder"),
        };
        match trial.normal_take {
            _ if trial.normal_take.ok() == trial.take.ok() => outcome,
            Ok(take) => format!("{outcome} {}", tr!(lang, "nim-normal-takes", take)),
            Err(_) => format!("{outcome} {}", lang.text("nim-normal-none")),
        }
    }

    /// The heading over the winning moves, or the admission that there are none.
    pub fn conclusion(self) -> String {
        tr!(self.lang, "nim-winning-moves", count = self.hint.moves().count())
    }

    fn is_end_near(self) -> bool {
        self.hint.trials().any(|trial| trial.is_reversed())
    }

    fn kind(self) -> &'static str {
        if self.hint.rules.max_take.is_some() { "remainder" } else { "count" }
    }
}
