//! The panels, and which of them are open.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    Patterns,
    Rules,
    /// Size, edge and soups.
    Field,
    /// Colours and cell shapes.
    Look,
    Files,
    /// The fields that were stored by themselves.
    Recent,
    Settings,
    /// The menu that leads to the experts' panels.
    More,
    /// Going to a cell, and bookmarks.
    Places,
    /// The census.
    Guide,
    /// Many soups, and what they leave.
    Search,
    /// A file's author and comments.
    About,
    Population,
    Explainer,
    Puzzles,
    Nim,
    Duel,
    Help,
}

/// One panel is open on each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Panel {
    pub fn side(self) -> Side {
        match self {
            Self::Population | Self::Explainer | Self::Nim | Self::Duel | Self::Help => Side::Right,
            Self::Patterns | Self::Rules | Self::Field | Self::Look | Self::Recent => Side::Left,
            Self::Files | Self::Settings | Self::More | Self::Places | Self::About => Side::Left,
            Self::Guide | Self::Search | Self::Puzzles => Side::Right,
        }
    }
}

/// How many controls are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// The open panels come back with the other controls.
    Hidden,
    /// The exhibit's large ones.
    Few,
    All,
}

pub struct Panels {
    open: [Option<Panel>; 2],
    extent: Extent,
    /// What is left when the controls are put away.
    least: Extent,
}

impl Default for Panels {
    fn default() -> Self {
        Self { open: [None; 2], extent: Extent::All, least: Extent::Hidden }
    }
}

impl Panels {
    pub fn of_exhibit() -> Self {
        Self { open: [None; 2], extent: Extent::Few, least: Extent::Few }
    }

    pub fn on(&self, side: Side) -> Option<Panel> {
        self.open[side as usize]
    }

    pub fn is_open(&self, panel: Panel) -> bool {
        self.on(panel.side()) == Some(panel)
    }

    pub fn open(&mut self, panel: Panel) {
        self.open[panel.side() as usize] = Some(panel);
        self.show_controls();
    }

    pub fn are_controls_hidden(&self) -> bool {
        self.extent == Extent::Hidden
    }

    pub fn shows_few(&self) -> bool {
        self.extent == Extent::Few
    }

    pub fn shows_all(&self) -> bool {
        self.extent == Extent::All
    }

    /// Whether there is nothing but the field and the exhibit's few controls.
    pub fn is_bare(&self) -> bool {
        self.shows_few() && !self.has_any()
    }

    pub fn has_any(&self) -> bool {
        self.open != [None; 2]
    }

    pub fn toggle_controls(&mut self) {
        self.extent = if self.shows_all() { self.least } else { Extent::All };
        if self.shows_few() {
            self.close_side(Side::Left);
        }
    }

    /// Tells whether they were hidden.
    pub fn show_controls(&mut self) -> bool {
        let were_hidden = self.are_controls_hidden();
        self.extent = if were_hidden { Extent::All } else { self.extent };
        were_hidden
    }

    pub fn close(&mut self, panel: Panel) {
        self.open[panel.side() as usize].take_if(|open| *open == panel);
    }

    /// Tells whether a panel was open there.
    pub fn close_side(&mut self, side: Side) -> bool {
        self.open[side as usize].take().is_some()
    }
}
