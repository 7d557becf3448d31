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
    for name in ["Langtons-Loops", "Life+", "HighLife -", "Conway+++", "LifeSuperHistory"] {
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
    for text in ["345/2/257", "345/2/1", "345/2/300"] {
        assert!(matches!(error(text), RuleError::States(_)), "{text}");
    }
    for text in ["M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "B4/S456LE", "2/0/3"] {
        assert!(matches!(error(text), RuleError::Unsupported { rule, .. } if rule == text), "{text}");
    }
}

#[test]
fn the_letters_of_a_count_share_out_its_masks() {
    for count in 1..8 {
        let conditions: Vec<_> = hensel::letters(Neighbourhood::Moore, count)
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

#[test]
fn the_wider_families_are_spelt_as_golly_reads_them() {
    let life = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    let spellings = [
        ("r5, c2, s33-57, b34-45", "R5,C0,M1,S34..58,B34..45,NM"),
        ("5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"),
        ("R2,C7,S9,6-8,11,B,NN", "R2,C7,S6-9,11,B,NN"),
        ("R500,C256,M0,S0..9,B1..2,NC", "R500,C256,M1,S1..10,B1..2,NC"),
        ("B2/S345/C256", "345/2/256"),
        ("wire world", "WireWorld"),
        ("w110", "W110"),
        ("B2o3-m/S2omp4mH", "B2o3op/S24mH"),
        (&format!("{life}=="), "B3/S23"),
        (&format!("{life}/3"), "23/3/3"),
        ("MAPAAAA/w/12", "MAPAAAA/w/12"),
    ];
    for (typed, canonical) in spellings {
        let rule: Rule = typed.parse().unwrap();
        assert_eq!((rule.to_string().as_str(), canonical.parse()), (canonical, Ok(rule)));
    }
    let refusal = |text: &str| text.parse::<Rule>().unwrap_err();
    assert!(matches!(refusal("R501,C2,S1,B1"), RuleError::Range(_)));
    assert!(matches!(refusal("R1,C2,S9,B1"), RuleError::TooManyNeighbours { count: 9, most: 8, .. }));
    assert!(matches!(refusal("R2,C2,S5-3,B1"), RuleError::RangePart { part, .. } if part == "S5-3"));
    assert!(
        matches!(refusal("W111"), RuleError::Wolfram(_)) && matches!(refusal(&life[..80]), RuleError::Map(_))
    );
}
