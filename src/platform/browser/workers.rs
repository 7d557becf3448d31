//! Runs a function in a worker. That has the same program, so the function has the same address there.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::threads::nap;
use crate::platform::{Panicked, Progress};

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    type Task;
    #[wasm_bindgen(constructor)]
    fn new(program: JsValue, entry: usize, work: usize, input: &[u8]) -> Task;
    #[wasm_bindgen(method, getter)]
    fn state(this: &Task) -> String;
    #[wasm_bindgen(method, getter)]
    fn done(this: &Task) -> usize;
    #[wasm_bindgen(method, getter)]
    fn total(this: &Task) -> usize;
    #[wasm_bindgen(method, getter)]
    fn output(this: &Task) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn cancel(this: &Task);
}

type Work<A, R> = fn(A, &Progress) -> R;
type Entry = unsafe fn(usize, Vec<u8>) -> Vec<u8>;

/// Gives nothing if no worker starts, or if the input cannot be copied. The caller then has to do the work itself.
pub fn run<A: Serialize + DeserializeOwned, R: Serialize + DeserializeOwned>(
    progress: &Progress,
    input: &A,
    work: Work<A, R>,
) -> impl Future<Output = Option<Result<R, Panicked>>> {
    let (entry, input) = (entry::<A, R> as Entry, postcard::to_allocvec(input).ok());
    async move {
        // Making the copy and sending it each take their time, so the browser gets a turn in between.
        nap().await;
        let task = Task::new(wasm_bindgen::module(), entry as usize, work as usize, &input?);
        while task.state() == "running" {
            progress.mirror(task.done(), task.total());
            if progress.is_cancelled() {
                task.cancel();
            }
            nap().await;
        }
        match &*task.state() {
            "unstarted" => None,
            "ended" => Some(postcard::from_bytes(&task.output()).map_err(|_| Panicked)),
            _ => Some(Err(Panicked)),
        }
    }
}

/// # Safety
///
/// `work` is the address of a `Work<A, R>`.
unsafe fn entry<A: DeserializeOwned, R: Serialize>(work: usize, bytes: Vec<u8>) -> Vec<u8> {
    // SAFETY: the caller promises it.
    let work = unsafe { std::mem::transmute::<usize, Work<A, R>>(work) };
    let input = postcard::from_bytes(&bytes).expect("the page has written this type");
    drop(bytes);
    postcard::to_allocvec(&work(input, &Progress::default())).expect("results are plain data")
}

/// What web/site/worker.js calls, with the arguments of a `Task`.
#[wasm_bindgen]
pub fn serve(entry: usize, work: usize, input: Vec<u8>) -> Vec<u8> {
    // SAFETY: both addresses come from `run`, in another instance of this very module.
    unsafe { std::mem::transmute::<usize, Entry>(entry)(work, input) }
}
