//! The exhibit in a browser: its files come from the page's folder, and it keeps the screen to itself.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Component, Path};

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, Response};

use super::dom;
use crate::exhibit::{Config, ConfigError, Flags};
use crate::platform::{self, files};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock() -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_name = WakeLockSentinel)]
    type WakeLock;
    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLock) -> bool;
}

/// Without a file's name, it is the built-in exhibit.
pub async fn load(file: &str) -> Result<Config, ConfigError> {
    let (path, mut tried) = ((!file.is_empty()).then_some(Path::new(file)), BTreeSet::new());
    // Only reading the settings tells which files they need, so that is repeated until none is new.
    loop {
        let config = Config::load(path, Flags::default());
        let missed: Vec<_> = files::take_missed().into_iter().filter(|it| tried.insert(it.clone())).collect();
        if missed.is_empty() {
            // Each visit would end in a download.
            return config.map(|config| Config { statistics: None, ..config });
        }
        for path in missed {
            if let Some(bytes) = fetch(&path).await {
                files::receive(path, bytes);
            }
        }
    }
}

/// Anybody can write a link, so a path cannot lead out of the page's folder.
async fn fetch(path: &Path) -> Option<Vec<u8>> {
    let segment = |part| match part {
        Component::CurDir => Some(".".into()),
        Component::Normal(name) => {
            let name = name.to_str().filter(|name| !name.contains('\\'))?;
            Some(String::from(js_sys::encode_uri_component(name)))
        }
        _ => None,
    };
    let address = path.components().map(segment).collect::<Option<Vec<String>>>()?.join("/");
    let response: Response = JsFuture::from(dom::window().fetch_with_str(&address)).await.ok()?.into();
    let content = Some(response).filter(Response::ok)?.array_buffer().ok()?;
    Some(Uint8Array::new(&JsFuture::from(content).await.ok()?).to_vec())
}

pub fn hold_screen() {
    keep_awake();
    // The browser ends the promise whenever the page is hidden.
    dom::listen(&dom::document(), "visibilitychange", |_: &Event| keep_awake());
    // Only a touch or a click lets a page fill the screen, or in Safari keep it on.
    dom::listen(&dom::canvas(), "pointerup", |_: &Event| {
        keep_awake();
        if dom::document().fullscreen_element().is_none() {
            dom::toggle_fullscreen();
        }
    });
}

/// Asks to keep the screen on, unless the page has that promise.
fn keep_awake() {
    thread_local!(static LOCK: RefCell<Option<WakeLock>> = const { RefCell::new(None) });
    if LOCK.with_borrow(|lock| lock.as_ref().is_some_and(|lock| !lock.released())) {
        return;
    }
    spawn_local(async {
        match async { JsFuture::from(request_wake_lock()?).await }.await {
            Ok(lock) => LOCK.set(Some(lock.unchecked_into())),
            Err(refusal) => platform::complain(&format!("the screen cannot be kept awake: {refusal:?}")),
        }
    });
}
