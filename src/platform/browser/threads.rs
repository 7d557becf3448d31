//! Jobs take turns with the window on the page's thread, wherever they await something.

use std::sync::{Arc, OnceLock};
use std::task::Poll;

/// Work stays on its thread, so it may be anything.
pub use std::marker::Sized as Portable;

pub use pollster::block_on;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: JsValue);
}

/// Begins `work` once `start` is set.
pub fn spawn(start: Option<Arc<OnceLock<()>>>, work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        while start.as_ref().is_some_and(|start| start.get().is_none()) {
            nap().await;
        }
        work.await;
    });
}

/// Gives the browser its turn, in which it draws and delivers what the GPU has finished.
pub async fn nap() {
    let mut has_slept = false;
    // Unlike a promise, this holds nothing that would keep a job from being `Send`.
    std::future::poll_fn(|context| {
        if std::mem::replace(&mut has_slept, true) {
            return Poll::Ready(());
        }
        let waker = context.waker().clone();
        set_timeout(Closure::once_into_js(move || waker.wake()));
        Poll::Pending
    })
    .await;
}

/// Waiting would stop the very jobs that are waited for. They outlive the window anyway.
pub fn block_until(mut is_done: impl FnMut() -> bool) {
    is_done();
}
