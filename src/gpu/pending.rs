//! Results that the GPU has yet to deliver.

use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::Duration;

use wgpu::{Buffer, CommandEncoder};

use super::Gpu;
use super::lock::lock;
use crate::life::{EngineError, Pending, Result};

/// How often a loop with other work asks the GPU whether it is done. It is well below a batch of work.
pub const GPU_POLL: Duration = Duration::from_millis(2);

/// Makes a result of a buffer's content, in whichever thread polls the device.
pub trait Reader<T>: FnOnce(&[[u32; 4]]) -> T + Send + 'static {}

impl<T, F: FnOnce(&[[u32; 4]]) -> T + Send + 'static> Reader<T> for F {}

struct Assembled<T> {
    /// `None` once it has been handed out.
    result: Option<Result<T>>,
    missing_parts: usize,
    #[cfg(test)]
    modelled_notice: Option<crate::platform::Instant>,
}

/// A result that is put together from several downloads.
pub(super) struct Assembly<T>(Arc<Mutex<Assembled<T>>>);

impl<T: Send + 'static> Assembly<T> {
    pub fn new(empty: T) -> Self {
        Self(Arc::new(Mutex::new(Assembled {
            result: Some(Ok(empty)),
            missing_parts: 0,
            #[cfg(test)]
            modelled_notice: None,
        })))
    }

    /// The result is complete when every part has arrived.
    pub fn part(&self) -> DownloadPart<T> {
        lock(&self.0).missing_parts += 1;
        let failure = EngineError::Device("the field was gone before it could be read".into());
        DownloadPart { whole: Arc::downgrade(&self.0), failure: Some(failure) }
    }

    pub fn into_pending(self, gpu: &Gpu) -> Pending<T> {
        #[cfg(test)]
        let model = gpu.model().cloned();
        let collect = move || {
            let mut whole = lock(&self.0);
            #[cfg(test)]
            if model.as_ref().is_some_and(|model| whole.modelled_notice > Some(model.now())) {
                return None;
            }
            if whole.missing_parts == 0 { whole.result.take() } else { None }
        };
        gpu.pending(collect)
    }
}

/// One download of an [`Assembly`]. If it is dropped before it has arrived, the whole fails.
pub(super) struct DownloadPart<T> {
    whole: Weak<Mutex<Assembled<T>>>,
    failure: Option<EngineError>,
}

impl<T: Send + 'static> DownloadPart<T> {
    /// Has `copy` fill a staging buffer, and later `add` put its content into the result.
    ///
    /// `add` runs in whichever thread polls the device next, so staging memory is freed as fast as it
    /// is taken. `if_short_of_memory` is the error to give if there is none.
    pub fn fetch(
        mut self,
        gpu: &Gpu,
        bytes: u64,
        if_short_of_memory: impl FnOnce() -> EngineError,
        copy: impl FnOnce(&mut CommandEncoder, &Buffer),
        add: impl FnOnce(&mut T, &[[u32; 4]]) + Send + 'static,
    ) {
        if self.whole.strong_count() == 0 {
            return;
        }
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        let Some(staging) = gpu.try_allocate(|| gpu.buffer("download", bytes + 16, usage)) else {
            self.failure = Some(if_short_of_memory());
            return;
        };
        let expected = gpu.submit_download(&staging, |encoder| copy(encoder, &staging));
        #[cfg(test)]
        if let Some((model, whole)) = gpu.model().zip(self.whole.upgrade()) {
            lock(&whole).modelled_notice = Some(model.notice());
        }
        let failure = gpu.failure_slot();
        staging.clone().map_async(wgpu::MapMode::Read, .., move |mapped| {
            let content = mapped.ok().and_then(|()| staging.get_mapped_range(..).ok());
            let Some((whole, content)) = self.whole.upgrade().zip(content) else { return };
            match bytemuck::cast_slice::<_, [u32; 4]>(&content).split_last() {
                Some((receipts, content)) if receipts[0] == expected => {
                    if let Some(Ok(result)) = &mut lock(&whole).result {
                        add(result, content);
                    }
                    self.arrive();
                }
                _ => _ = failure.set(EngineError::Device("the driver left out some of its work".into())),
            }
            // A browser would keep the memory until its collector comes by.
            drop(content);
            if crate::platform::IS_BROWSER {
                staging.destroy();
            }
        });
    }

    /// Like [`DownloadPart::fetch`], for a result that is read from one `COPY_SRC` buffer, whose size is a multiple of 16.
    pub fn fetch_buffer(self, gpu: &Gpu, source: &Buffer, read: impl Reader<T>) {
        let (bytes, failure) = (source.size(), || gpu.fail("no memory is left for reading a result"));
        let copy = |encoder: &mut CommandEncoder, to: &Buffer| {
            encoder.copy_buffer_to_buffer(source, 0, to, 0, bytes)
        };
        self.fetch(gpu, bytes, failure, copy, |result, content| *result = read(content));
    }

    fn arrive(mut self) {
        self.failure = None;
    }
}

impl<T> Drop for DownloadPart<T> {
    fn drop(&mut self) {
        let Some(whole) = self.whole.upgrade() else { return };
        let mut whole = lock(&whole);
        whole.missing_parts -= 1;
        if let Some(failure) = self.failure.take() {
            whole.result = Some(Err(failure));
        }
    }
}

impl Gpu {
    /// A result that arrives when the device is polled.
    fn pending<T: Send + 'static>(
        &self,
        mut collect: impl FnMut() -> Option<Result<T>> + Send + 'static,
    ) -> Pending<T> {
        let gpu = self.clone();
        Pending::new(move || gpu.poll(None).map_or_else(|error| Some(Err(error)), |()| collect()))
    }

    /// Completes when everything submitted so far has.
    pub fn fence(&self) -> Pending<()> {
        #[cfg(test)]
        if let Some((model, notice)) = self.model().map(|model| (model.clone(), model.notice())) {
            return self.pending(move || (model.now() >= notice).then_some(Ok(())));
        }
        self.queue.submit([]);
        let done = Arc::new(OnceLock::new());
        let slot = Arc::clone(&done);
        self.queue.on_submitted_work_done(move || *slot.get_or_init(|| ()));
        self.pending(move || done.get().copied().map(Ok))
    }

    /// Reads a `COPY_SRC` buffer, whose size is a multiple of 16, after everything submitted so far.
    pub fn download<T: Default + Send + 'static>(&self, source: &Buffer, read: impl Reader<T>) -> Pending<T> {
        let assembly = Assembly::new(T::default());
        assembly.part().fetch_buffer(self, source, read);
        assembly.into_pending(self)
    }
}
