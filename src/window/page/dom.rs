//! The elements of web/index.html, and its messages.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, EventTarget, HtmlCanvasElement, HtmlElement, Window};

use crate::gpu::GpuError;
use crate::text::{Describe, Language};
use crate::window::WindowError;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = HTMLDialogElement)]
    type Dialog;
    #[wasm_bindgen(method, catch, js_name = showModal)]
    fn show_modal(this: &Dialog) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = HTMLTextAreaElement)]
    type TextArea;
    #[wasm_bindgen(method)]
    fn select(this: &TextArea);
}

pub fn window() -> Window {
    web_sys::window().expect("the program runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("index.html has the element").unchecked_into()
}

pub fn canvas() -> HtmlCanvasElement {
    element("field")
}

/// A canvas keeps its first context for good, so WebGL draws on one of its own. It covers the one that takes the input.
pub fn new_webgl_canvas() -> HtmlCanvasElement {
    remove_webgl_canvas();
    // Only malformed arguments are refused.
    let _ = canvas().insert_adjacent_html("afterend", r#"<canvas id="webgl" aria-hidden="true"></canvas>"#);
    element("webgl")
}

pub fn remove_webgl_canvas() {
    document().get_element_by_id("webgl").iter().for_each(Element::remove);
}

pub fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// Hears of such events for as long as the page is open, and before winit does.
pub fn listen<E: JsCast>(target: &EventTarget, kind: &'static str, mut hear: impl FnMut(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, kind, options, move |event| hear(event.unchecked_ref())).forget();
}

/// Of the whole page. With only the canvas, as winit has it, nothing could be typed and no message seen.
pub fn toggle_fullscreen() {
    let document = document();
    match (document.fullscreen_element(), document.document_element()) {
        (Some(_), _) => document.exit_fullscreen(),
        // An iPhone has no fullscreen for pages.
        (None, page) => drop(page.map(|page| page.request_fullscreen())),
    }
}

/// Covers the canvas with the message of this id. The detail goes below it, as text.
pub fn show(message: &str, detail: &str) {
    element::<Element>("detail").set_text_content(Some(detail));
    for id in ["messages", message] {
        // Only a malformed name is refused.
        let _ = element::<Element>(id).remove_attribute("hidden");
    }
}

/// Shows a text that the clipboard has refused. The browser's own ways to copy work on an element, and not on the canvas.
pub fn show_to_copy(text: &str, lang: Language) {
    let words = [
        ("copy-hint", &*lang.text("link-copy-by-hand")),
        ("copy-close", &lang.text("link-close")),
        ("copy-text", text),
    ];
    words.into_iter().for_each(|(id, text)| element::<Element>(id).set_text_content(Some(text)));
    // The dialog may be open already.
    let _ = element::<Dialog>("copy").show_modal();
    element::<TextArea>("copy-text").select();
}

/// Gives the keyboard back to the field.
pub fn listen_to_dialog() {
    listen(&element::<Element>("copy"), "close", |_: &web_sys::Event| {
        drop(element::<HtmlElement>("field").focus())
    });
}

pub fn in_both_languages(error: &impl Describe) -> String {
    [Language::De, Language::En].map(|lang| error.describe(lang)).join("\n\n")
}

/// Tells why the window is gone.
pub fn show_end(error: Option<&WindowError>) {
    match error {
        None => show("ended", ""),
        Some(WindowError::Gpu(GpuError::NoAdapter)) => show("no-graphics", ""),
        Some(error) => show("failed", &in_both_languages(error)),
    }
}
