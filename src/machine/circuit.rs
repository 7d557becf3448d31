//! A circuit as assets/machine has it: gates, what feeds them, and where they stand.
//!
//! tools/floor_plan.rs includes this file and the router, so both use nothing else of the crate.

/// A place for a tile. Tiles are diamonds, so x + y is even, and neighbours are diagonal.
pub type Spot = [i32; 2];

/// 0 is down to the right, and the others follow clockwise.
pub type Heading = usize;

pub fn ahead([x, y]: Spot, heading: Heading, tiles: i32) -> Spot {
    let [right, down] = [[1, 1], [-1, 1], [-1, -1], [1, -1]][heading % 4];
    [x + right * tiles, y + down * tiles]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Logic {
    Not,
    And,
    /// The first input, unless the second is on.
    AndNot,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Switch,
    Lamp,
    /// Goes straight, turns or splits.
    Wire,
    Delay,
    Gate(Logic),
}

impl Role {
    pub fn named(name: &str) -> Self {
        match name {
            "switch" => Self::Switch,
            "lamp" => Self::Lamp,
            "wire" => Self::Wire,
            "delay" => Self::Delay,
            "not" => Self::Gate(Logic::Not),
            "and" => Self::Gate(Logic::And),
            "and-not" => Self::Gate(Logic::AndNot),
            "or" => Self::Gate(Logic::Or),
            "xor" => Self::Gate(Logic::Xor),
            _ => unreachable!("the built-in circuits and tiles know no {name}"),
        }
    }
}

/// Where an input comes from.
#[derive(Clone, Copy)]
pub struct Feed {
    pub element: usize,
    /// In a circuit that repeats: from the copy that has the element to the one that reads it.
    pub copies: [i32; 2],
}

#[derive(Clone)]
pub struct Element {
    pub spot: Spot,
    pub role: Role,
    pub name: &'static str,
    pub feeds: Vec<Feed>,
}

#[derive(Clone)]
pub struct Circuit {
    /// All spots are below this.
    pub size: Spot,
    /// Only a circuit that repeats in both directions has this: the reach of the diamond in its middle, which no wire
    /// may enter.
    pub clearing: Option<i32>,
    pub elements: Vec<Element>,
}

impl Circuit {
    /// The first line is `width height [clearing]`, and each other one `x y role name inputs…`. An input such as
    /// `left:name` comes from the next copy of the circuit. The texts are built in, so a mistake is a bug.
    pub fn read(text: &'static str) -> Self {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines = Vec::from_iter(lines.map(|line| Vec::from_iter(line.split_whitespace())));
        let (head, lines) = (&lines[0], &lines[1..]);
        let number = |word: &&str| word.parse().expect("a built-in circuit has numbers here");
        let feed = |word: &&str| {
            let (copies, name) = match word.split_once(':') {
                Some(("left", name)) => ([1, 0], name),
                Some(("right", name)) => ([-1, 0], name),
                Some(("above", name)) => ([0, 1], name),
                Some(("below", name)) => ([0, -1], name),
                _ => ([0, 0], *word),
            };
            let element = lines.iter().position(|words| words[3] == name && words[2] != "lamp");
            Feed { element: element.expect("a built-in circuit has what it names"), copies }
        };
        let element = |words: &Vec<&'static str>| Element {
            spot: [&words[0], &words[1]].map(number),
            role: Role::named(words[2]),
            name: words[3],
            feeds: words[4..].iter().map(feed).collect(),
        };
        Self {
            size: [&head[0], &head[1]].map(number),
            clearing: head.get(2).map(number),
            elements: lines.iter().map(element).collect(),
        }
    }
}
