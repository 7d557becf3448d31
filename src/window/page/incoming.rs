//! What the user hands to the page: files that are picked, dropped or pasted, pasted text, and links.

use std::path::PathBuf;

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, Event, File, FileList, HtmlInputElement};
use winit::event_loop::EventLoopProxy;

use super::{dom, reload};
use crate::app::{Command, FileCommand, FileJob};
use crate::formats::MAX_FILE_BYTES;
use crate::platform::files;
use crate::window::Message;

type Proxy = EventLoopProxy<Message>;

fn picker() -> HtmlInputElement {
    dom::element("picker")
}

/// It offers all files, since an iPad would grey out those whose extension it does not know.
pub fn pick_file() {
    picker().click();
}

/// Also in the exhibit, whose lock refuses them. Otherwise the browser would show the file in its place.
pub fn listen_for_drops(proxy: Proxy) {
    dom::listen(&dom::window(), "dragover", Event::prevent_default);
    dom::listen(&dom::window(), "drop", move |event: &DragEvent| {
        event.prevent_default();
        open_first(event.data_transfer().and_then(|data| data.files()), &proxy);
    });
}

/// What opens the link in the page's address, if it has one.
pub fn link() -> Option<Command> {
    let fragment = dom::window().location().hash().ok()?;
    reload::note_link(&fragment);
    Some(FileCommand::OpenLink(fragment.strip_prefix('#')?.into()).into())
}

pub fn listen(proxy: Proxy) {
    let (for_links, for_picker) = (proxy.clone(), proxy.clone());
    // Unlike "hashchange", it also comes when the address has the same link already.
    dom::listen(&dom::window(), "popstate", move |_: &Event| {
        drop(link().map(|link| for_links.send_event(Message::Command(link))));
    });
    dom::listen(&picker(), "change", move |_: &Event| {
        open_first(picker().files(), &for_picker);
        // Or picking the same file again would be no change.
        picker().set_value("");
    });
    dom::listen(&dom::window(), "paste", move |event: &ClipboardEvent| {
        event.prevent_default();
        let Some(data) = event.clipboard_data() else { return };
        // A spreadsheet offers a picture of its cells beside their text.
        match data.get_data("text/plain").unwrap_or_default().replace("\r\n", "\n") {
            text if text.is_empty() => open_first(data.files(), &proxy),
            text => drop(proxy.send_event(Message::Input(egui::Event::Paste(text)))),
        }
    });
}

fn open_first(list: Option<FileList>, proxy: &Proxy) {
    let (Some(file), proxy) = (list.and_then(|list| list.get(0)), proxy.clone()) else { return };
    spawn_local(async move {
        let (path, bytes) = (PathBuf::from(file.name()), read(&file).await);
        files::forget_received();
        // What cannot be read, such as a folder, is then reported as missing.
        bytes.into_iter().for_each(|bytes| files::receive(path.clone(), bytes));
        drop(proxy.send_event(Message::Command(FileCommand::UsePath(FileJob::Open, path).into())));
    });
}

/// One byte too many is enough to have a huge file refused.
async fn read(file: &File) -> Option<Vec<u8>> {
    let beginning = file.slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(beginning.array_buffer()).await.ok()?).to_vec())
}
