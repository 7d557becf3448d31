use proptest::prelude::*;

use super::*;
use crate::life::testing::seeded;

fn canonical(text: &str) -> String {
    text.parse::<Rule>().unwrap_or_else(|error| panic!("{text}: {error:?}")).to_string()
}

fn error(text: &str) -> RuleError {
    text.parse::<Rule>().expect_err(text)
}

#[test]
fn usual_spellings_give_the_canonical_one() {
    let orders = ["b3/s23", "B3S23", "S23/B3", "s23b3", "23/3", "32/3", "B3/23", "23/3/2"];
    let separators = ["B3_S23", " B3 / S23 ", "B3 S23", "B3/S2,3", "B3,S23", "B3-S23", "B3\\S23", "B3/S23/"];
    let words = ["Life", "Conway's Life", "LifeHistory", "B3/S23History", "B3aceijknqry/S2-a2a3"];
    for text in orders.into_iter().chain(separators).chain(words) {
        assert_eq!(text.parse(), Ok(Rule::LIFE), "{text}");
    }
    for text in ["345/2/4", "B2/S345/4", "B2/S345/C4", "S345/B2/G4", "g4b2s345", "Star Wars"] {
        assert_eq!(canonical(text), "345/2/4", "{text}");
    }
    let others = [
        ("Day & Night", "B3678/S34678"),
        ("star-wars", "345/2/4"),
        ("Brian’s Brain", "/2/3"),
        ("LeapLife", "B2n3/S23-q"),
        ("Conway++", "B3/S234c"),
        ("Conway--History", "B3/S2-ei3"),
        ("Life-History", "B3/S23"),
        ("LifeSuper", "B3/S23"),
        ("B36/S23Super", "B36/S23"),
        ("/2", "B2/S"),
        ("23/", "B/S23"),
        ("B2", "B2/S"),
        ("/2/3", "/2/3"),
        ("b13/s012v", "B13/S012V"),
        ("34/2h", "B2/S34H"),
        ("B2/S34H/C3", "34/2/3H"),
        ("b4zx/sy39l", "B4XZ/S39YL"),
        ("IMMIGRATION", "Immigration"),
        ("B2IC3-Q4ZE5Y/S2-I3-A4TQI6C", "B2ci3-q4ez5y/S2-i3-a4iqt6c"),
        ("B2ceik/S4-aceijk", "B2-an/S4nqrtwyz"),
        ("B01e/S8", "B01e/S8"),
    ];
    for (text, expected) in others {
        assert_eq!(canonical(text), expected, "{text}");
    }
}

#[test]
fn mistakes_name_their_cause() {
    assert_eq!(error(" "), RuleError::Empty);
    for name in ["WireWorld", "Life+", "HighLife -", "Conway+++", "LifeSuperHistory"] {
        assert_eq!(error(name), RuleError::Unknown(name.into()));
    }
    assert!(matches!(error("B9/S23"), RuleError::TooManyNeighbours { count: 9, most: 8, .. }));
    assert!(matches!(error("B2/S7H"), RuleError::TooManyNeighbours { count: 7, most: 6, .. }));
    assert!(matches!(error("B2z/S23"), RuleError::BadLetter { count: 2, letter: 'z', .. }));
    assert!(matches!(error("B3/S2-4"), RuleError::Unexpected { found: '-', .. }));
    assert!(matches!(error("B2a/S2V"), RuleError::Unexpected { found: 'a', .. }));
    for text in ["23", "B3/B4", "1/2/3/4"] {
        assert!(matches!(error(text), RuleError::Parts(_)), "{text}");
    }
    for text in ["345/2/10", "345/2/1", "345/2/300"] {
        assert!(matches!(error(text), RuleError::States(_)), "{text}");
    }
    for text in
        ["R5,C0,M1,S34..58,B34..45,NM", "W110", "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAW", "2/0/3"]
    {
        assert!(matches!(error(text), RuleError::Unsupported { rule, .. } if rule == text), "{text}");
    }
}

#[test]
fn the_letters_of_a_count_share_out_its_masks() {
    for count in 1..8 {
        let conditions: Vec<_> = hensel::letters(count)
            .map(|(letter, _)| format!("B{count}{letter}/S").parse::<Rule>().unwrap().birth)
            .collect();
        for mask in 0..256u16 {
            let holding = conditions.iter().filter(|condition| condition.holds(mask)).count();
            assert_eq!(holding, usize::from(mask.count_ones() == count), "mask {mask:08b}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_read_is_written_and_read_again(text in "[Bb]?[0-9acekz-]{0,5}[/_]?[Ss]?[0-9acexyß-]{0,5}(/C?[0-9])?[HVL]?") {
        if let Ok(rule) = text.parse::<Rule>() {
            prop_assert_eq!(rule.to_string().parse(), Ok(rule));
        }
    }
}
