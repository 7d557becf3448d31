//! Typing. A canvas brings up no keyboard on a tablet and composes no accents, so an unseen `<input>`
//! has the focus while one of egui's text fields does.

use egui::{Key, Modifiers};
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, HtmlElement, HtmlInputElement, InputEvent, KeyboardEvent};
use winit::event_loop::EventLoopProxy;

use super::dom;
use crate::window::Message;

/// With Ctrl, these letters are the app's. Pasting is the browser's, which then tells what was pasted.
const OWN_SHORTCUTS: &str = "acosxyz";

fn input() -> HtmlInputElement {
    dom::element("typing")
}

/// `place` is that of the text field that is being typed in, in CSS pixels.
pub fn follow_text_field(place: Option<egui::Pos2>) {
    let input = input();
    if input.hidden() != place.is_none() {
        input.set_value("");
        input.set_hidden(place.is_none());
        if place.is_none() {
            focus(&dom::canvas());
        }
    }
    if let Some(place) = place {
        // The browser keeps this place clear of its keyboard.
        input.style().set_css_text(&format!("left: {}px; top: {}px", place.x, place.y));
        focus(&input);
    }
}

fn focus(element: &HtmlElement) {
    // It fails only for an element that cannot have the focus.
    let _ = element.focus();
}

pub fn listen(proxy: EventLoopProxy<Message>) {
    for kind in ["keydown", "keyup"] {
        dom::listen(&input(), kind, move |event: &KeyboardEvent| {
            // These come as text later on.
            if event.is_composing() || ["Dead", "Process", "Unidentified"].contains(&event.key().as_str()) {
                return;
            }
            event.prevent_default();
            let copy = KeyboardEvent::new_with_keyboard_event_init_dict(kind, event.unchecked_ref());
            drop(copy.and_then(|copy| dom::canvas().dispatch_event(&copy)));
        });
    }
    let mut composed = String::new();
    dom::listen(&input(), "input", move |event: &InputEvent| {
        let text = input().value();
        for change in changes(&composed, &text) {
            drop(proxy.send_event(Message::Input(change)));
        }
        composed = if event.is_composing() { text } else { String::new() };
        if !event.is_composing() {
            input().set_value("");
        }
    });
    // egui would take this for the window losing its focus.
    dom::listen(&dom::window(), "blur", |event: &FocusEvent| {
        if event.related_target() == Some(input().into()) {
            event.stop_propagation();
        }
    });
    // Safari shows its keyboard only for a focus that is given during a touch.
    dom::listen(&dom::canvas(), "touchend", |_: &Event| {
        if !input().hidden() {
            drop(input().blur());
            focus(&input());
        }
    });
}

/// The keys that turn one text into the other. A keyboard may rewrite the word that it is composing.
fn changes(old: &str, new: &str) -> impl Iterator<Item = egui::Event> + use<> {
    let kept = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
    let backspace = |pressed| egui::Event::Key {
        key: Key::Backspace,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let deletions = (kept..old.chars().count()).flat_map(move |_| [true, false].map(backspace));
    deletions.chain([egui::Event::Text(new.chars().skip(kept).collect())])
}

/// winit would swallow every key, also those that paste, reload or lead to the address bar.
pub fn leave_keys_to_browser() {
    dom::listen(&dom::window(), "keydown", |event: &KeyboardEvent| {
        let key = event.key().to_lowercase();
        // Windows reports AltGr as Ctrl and Alt.
        let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key() && key.len() == 1;
        if is_shortcut && !OWN_SHORTCUTS.contains(&key) || ["f5", "f6", "f12"].contains(&key.as_str()) {
            event.stop_propagation();
        }
    });
}
