//! Lets a reload come back to where the user was. The tab's own history remembers that, so no other tab sees it.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use web_sys::Event;

use super::dom;
use crate::app::{App, Place};
use crate::platform::Instant;

/// Safari refuses more than a few changes of its history a second.
const SPACING: Duration = Duration::from_millis(400);

thread_local! {
    static REMEMBERED: RefCell<Option<(Place, Instant)>> = RefCell::default();
    /// The last link that the app was given.
    static LINK: RefCell<String> = RefCell::default();
    static HAS_UNSTORED_WORK: Cell<bool> = Cell::default();
}

pub fn place() -> Option<Place> {
    serde_json::from_str(&dom::window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// The app has been given the link in the address, which may leave it from now on.
pub fn note_link(hash: &str) {
    LINK.set(hash.into());
    REMEMBERED.take();
}

pub fn ask_before_loss() {
    dom::listen(&dom::window(), "beforeunload", |event: &Event| {
        if HAS_UNSTORED_WORK.get() {
            event.prevent_default();
        }
    });
}

/// Tells when it wants to be called again.
pub fn follow_app(app: &App, now: Instant) -> Option<Instant> {
    HAS_UNSTORED_WORK.set(app.has_unstored_work());
    let place = app.place()?;
    REMEMBERED.with_borrow_mut(|remembered| match remembered {
        Some((old, _)) if *old == place => None,
        Some((old, time)) if old.entry == place.entry && now < *time + SPACING => Some(*time + SPACING),
        _ => {
            remember(&place);
            *remembered = Some((place, now));
            None
        }
    })
}

/// A link leaves the address with this, since the place now has all that came of it.
fn remember(place: &Place) -> Option<()> {
    let (location, state) = (dom::window().location(), serde_json::to_string(place).ok()?);
    location.hash().ok().filter(|hash| hash.is_empty() || LINK.with_borrow(|link| link == hash))?;
    let address = location.pathname().ok()? + &location.search().ok()?;
    dom::window().history().ok()?.replace_state_with_url(&state.into(), "", Some(&address)).ok()
}
