//! Rules that go by a name.

use crate::life::Rule;

/// Each rule's names, in lower case and without spaces or punctuation, but with any sign at the end.
const NAMES: &[(&str, &[&str])] = &[
    ("B3/S23", &["life", "conway", "conways", "conwaylife", "conwayslife", "standard", "normal", "gol"]),
    ("B3/S23", &["gameoflife", "conwaysgameoflife", "spieldeslebens", "conwaysspieldeslebens"]),
    ("B36/S23", &["highlife"]),
    ("B3678/S34678", &["daynight", "dayandnight", "tagundnacht"]),
    ("B2/S", &["seeds"]),
    ("B2/S0", &["livefreeordie"]),
    ("B234/S", &["serviettes", "persianrug"]),
    ("B1/S1", &["gnarl"]),
    ("B1357/S1357", &["replicator"]),
    ("B1357/S02468", &["fredkin", "replicator2"]),
    ("B3/S012345678", &["lifewithoutdeath", "flakes", "inkspot"]),
    ("B3/S12", &["flock"]),
    ("B3/S1234", &["mazectric"]),
    ("B3/S12345", &["maze", "labyrinth"]),
    ("B3/S45678", &["coral"]),
    ("B34/S34", &["34life"]),
    ("B345/S5", &["longlife"]),
    ("B345/S4567", &["assimilation"]),
    ("B35678/S5678", &["diamoeba"]),
    ("B357/S1358", &["amoeba"]),
    ("B357/S238", &["pseudolife"]),
    ("B36/S125", &["2x2"]),
    ("B368/S245", &["morley", "move"]),
    ("B3678/S235678", &["stains"]),
    ("B37/S23", &["drylife"]),
    ("B378/S235678", &["coagulations"]),
    ("B38/S23", &["pedestrianlife"]),
    ("B38/S238", &["honeylife"]),
    ("B45678/S2345", &["walledcities"]),
    ("B4678/S35678", &["anneal", "vote45"]),
    ("B5678/S45678", &["vote", "majority"]),
    ("B0123478/S01234678", &["antilife"]),
    ("B3/S2-i34q", &["tlife"]),
    ("B2-a/S12", &["justfriends"]),
    ("B2/S34H", &["hexlife", "hexagonallife"]),
    ("/2/3", &["briansbrain"]),
    ("345/2/4", &["starwars"]),
    ("12/34/3", &["frogs"]),
    ("3456/2/6", &["sticks"]),
    ("12345/45678/8", &["lava"]),
    ("124567/378/4", &["caterpillars"]),
    ("R5,C0,M1,S34..58,B34..45,NM", &["bosco", "boscosrule"]),
    // Relatives of Life
    ("B3/S023", &["dotlife"]),
    ("B3/S238", &["eightlife", "pulsarlife"]),
    ("B3/S13", &["lowlife"]),
    ("B3/S1237", &["snowlife"]),
    ("B35/S23", &["groundedlife"]),
    ("B36/S238", &["ironlife"]),
    ("B367/S23", &["drighlife"]),
    ("B368/S238", &["lowdeath"]),
    ("B368/S236", &["lifeskyhigh"]),
    ("B36/S12", &["highflock"]),
    ("B37/S12", &["dryflock"]),
    ("B38/S12", &["pedestrianflock"]),
    ("B3/S128", &["eightflock"]),
    ("B38/S128", &["honeyflock"]),
    ("B36/S128", &["ironflock"]),
    ("B36/S012345678", &["highlifewithoutdeath"]),
    ("B37/S012345678", &["drylifewithoutdeath"]),
    // Other rules that count neighbours
    ("B1/S012345678", &["htrees"]),
    ("B1/S134567", &["snakeskin"]),
    ("B1/S014567", &["fuzz"]),
    ("B1358/S0247", &["feux"]),
    ("B25678/S5678", &["iceballs"]),
    ("B3/S0248", &["startrek"]),
    ("B3/S124", &["corrosionofconformity"]),
    ("B34/S35", &["dance"]),
    ("B34/S456", &["bacteria"]),
    ("B345/S2", &["blinkers"]),
    ("B3457/S4568", &["gems"]),
    ("B34578/S456", &["gemsminor"]),
    ("B35/S236", &["eppstein"]),
    ("B3567/S15678", &["bugs"]),
    ("B35678/S4678", &["holstein"]),
    ("B35678/S34567", &["cheerios"]),
    ("B3578/S24678", &["geology"]),
    ("B36/S235", &["virus"]),
    ("B36/S245", &["logarithmicreplicatorrule"]),
    ("B36/S234578", &["landrush"]),
    ("B367/S125678", &["slowblob"]),
    ("B3678/S135678", &["castles"]),
    ("B37/S1234", &["mazectricwithmice"]),
    ("B37/S12345", &["mazewithmice"]),
    ("B378/S012345678", &["plowworld"]),
    ("B45/S12345", &["electrifiedmaze"]),
    ("B028/S0124", &["invertamaze"]),
    ("B13/S13V", &["parity"]),
    ("B13/S024V", &["fredkin2"]),
    ("B25/S34H", &["highhexlife"]),
    // Isotropic rules
    ("B2n3/S23-q", &["leaplife"]),
    ("B3/S234c", &["conway++"]),
    ("B3/S2-ei3", &["conway--"]),
    ("B36/S2-i34q", &["thighlife"]),
    ("B37/S2-i34q", &["tdrylife"]),
    ("B38/S2-i34q", &["tpedestrianlife"]),
    ("B3/S2-i34q8", &["teightlife"]),
    ("B367/S2-i34q", &["silverlife"]),
    ("B34n/S23", &["klife"]),
    ("B3-q/S23", &["qlife"]),
    ("B3-n/S23", &["dlife"]),
    ("B34w/S23", &["wlife"]),
    ("B3/S234iw", &["alife"]),
    ("B2i34c/S2-i3", &["salad"]),
    ("B2in3/S123a", &["goatflock", "goats"]),
    ("B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", &["snowflakes"]),
    ("B2ce3aiy/S12aei3r", &["bestfriends"]),
    ("B34kz5e7c/S23-a4ityz5k", &["mooselife"]),
    ("B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n", &["omosso"]),
    ("B3-k/S2-i3-k4cen", &["lambdalife"]),
    ("B2-a3c/S12-i", &["turro"]),
    ("B2e3ai4arw5678/S3-an4ar5i678", &["slugworld"]),
    ("B3-jknr4ity5ijk6i8/S23-a4city6c7c", &["glimmeringgarden"]),
    ("B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i", &["wildseas"]),
    ("B34ky5cy/S23-a4ity6c7", &["104life"]),
    ("B34r/S23-q4et", &["15life"]),
    ("B2c3aei4ajnr5acn/S2-ci3-ck4in5jkq6c7c", &["rulex3vi"]),
    ("B2i3acijk6i/S23-a4", &["movostill"]),
    ("B3e4ejr5cinqy6-ei78/S012-e3-ajk4-akqw5-ajk6-e78", &["banksi"]),
    // Generations
    ("2367/3457/5", &["banners"]),
    ("23/23/8", &["belzhab"]),
    ("145678/23/8", &["belzhabsediment"]),
    ("6/246/3", &["brain6"]),
    ("0235678/3468/9", &["burst"]),
    ("235678/3468/9", &["burstii"]),
    ("05678/24567/6", &["chenille"]),
    ("2345/1234/8", &["circuitgenesis"]),
    ("23/2/8", &["cooties"]),
    ("346/2/4", &["fireballs"]),
    ("347/23/8", &["flamingstarbows"]),
    ("356/23/6", &["frozenspirals"]),
    ("035678/245678/5", &["glissergy"]),
    ("035678/245678/7", &["glisserati"]),
    ("012345/458/3", &["lines"]),
    ("345/3/6", &["livingontheedge"]),
    ("01245678/3/8", &["meteorguns"]),
    ("3/2/4", &["orthogo"]),
    ("345/34/6", &["prairieonfire"]),
    ("2/23/8", &["rainzha"]),
    ("3467/2678/6", &["rake"]),
    ("45678/25678/4", &["sedimental"]),
    ("03467/25/6", &["snake"]),
    ("13458/38/6", &["softfreeze"]),
    ("2/234/5", &["spirals"]),
    ("23/34/8", &["swirl"]),
    ("345/26/5", &["transers"]),
    ("0345/26/6", &["transersii"]),
    ("345/34678/5", &["wanderers"]),
    ("3467/25/6", &["worms"]),
];

/// We keep their meaning, since files have been saved and opened with it.
const DISPUTED: [&str; 2] = ["hexlife", "majority"];
/// At the end of a name they make another one, as in `Conway++`.
const SIGNS: [char; 6] = ['+', '-', '*', '^', '~', '±'];

pub fn ends_in_a_sign(name: &str) -> bool {
    name.trim_end().ends_with(SIGNS)
}

fn key(name: &str) -> String {
    let name = name.to_lowercase();
    let (words, end) = name.split_at(name.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
    words.chars().filter(|c| c.is_alphanumeric()).chain(end.chars().filter(|c| SIGNS.contains(c))).collect()
}

pub fn is_disputed(name: &str) -> bool {
    DISPUTED.contains(&key(name).as_str())
}

pub fn find(text: &str) -> Option<Rule> {
    let key = key(text);
    if key == "immigration" {
        return Some(Rule::IMMIGRATION);
    } else if key == "wireworld" {
        return Some(Rule::wireworld());
    }
    let (notation, _) = NAMES.iter().find(|(_, names)| names.contains(&key.as_str()))?;
    notation.parse().ok()
}

#[test]
fn every_name_gives_a_rule_in_its_canonical_spelling() {
    for (notation, names) in NAMES {
        for name in *names {
            assert_eq!(find(name).map(|rule| rule.to_string()).as_deref(), Some(*notation), "{name}");
        }
    }
}
