//! How much of the solution is on show, and which page is open.

/// How much of the solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Nothing,
    Verdict,
    Table,
    Steps,
}

/// What is open beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Setup,
    Steps,
    History,
    Primer,
}

/// Two invariants: forbidden hints stay hidden, and the page of steps is open only while they are shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct GuidedHelp {
    pub hints_allowed: bool,
    pub leaves_sum_blank: bool,
    pub help: Help,
    pub page: Option<Page>,
}

impl GuidedHelp {
    pub const FIRST: Self =
        Self { hints_allowed: true, leaves_sum_blank: false, help: Help::Nothing, page: None };

    pub fn allow_hints(&mut self, allowed: bool) {
        self.hints_allowed = allowed;
        self.show(self.help, self.page);
    }

    pub fn reveal(&mut self, help: Help) {
        self.show(help, if help == Help::Steps { Some(Page::Steps) } else { self.page });
    }

    pub fn reveal_more(&mut self) {
        self.reveal(if self.help < Help::Table { Help::Table } else { Help::Steps });
    }

    pub fn open(&mut self, page: Option<Page>) {
        self.show(if page == Some(Page::Steps) { Help::Steps } else { self.help }, page);
    }

    /// After a move the table may stay for practice, but the answer has to be asked for again.
    pub fn hide_answer(&mut self) {
        self.reveal(self.help.min(Help::Table));
    }

    fn show(&mut self, help: Help, page: Option<Page>) {
        self.help = if self.hints_allowed { help } else { Help::Nothing };
        self.page = page.filter(|&page| page != Page::Steps || self.help == Help::Steps);
    }
}
