//! Results that an engine has yet to deliver.

use super::Result;
use crate::platform;

/// A result that can be polled once a frame, or awaited. Dropping it calls off the work.
pub struct Pending<T>(Box<dyn FnMut() -> Option<Result<T>> + Send>);

impl<T: Send + 'static> Pending<T> {
    pub fn new(poll: impl FnMut() -> Option<Result<T>> + Send + 'static) -> Self {
        Self(Box::new(poll))
    }

    pub fn ready(result: Result<T>) -> Self {
        let mut result = Some(result);
        Self::new(move || result.take())
    }

    /// The result, once it is there. It is given only once.
    pub fn poll(&mut self) -> Option<Result<T>> {
        self.0()
    }

    /// Completes when all of them have, with their results in order.
    pub fn all(mut parts: Vec<Self>) -> Pending<Vec<T>> {
        let mut results = Vec::new();
        Pending::new(move || {
            while let Some(part) = parts.get_mut(results.len()) {
                match part.poll()? {
                    Ok(result) => results.push(result),
                    Err(error) => return Some(Err(error)),
                }
            }
            Some(Ok(std::mem::take(&mut results)))
        })
    }

    /// Gives the result to `convert` when it arrives.
    pub fn map<U: Send + 'static>(mut self, mut convert: impl FnMut(T) -> U + Send + 'static) -> Pending<U> {
        Pending::new(move || Some(self.poll()?.map(&mut convert)))
    }

    /// For a job. If the work is still in an engine's queue, the window has to submit it meanwhile.
    pub async fn arrival(mut self) -> Result<T> {
        loop {
            match self.poll() {
                Some(result) => return result,
                None => platform::nap().await,
            }
        }
    }

    /// For the command line and the tests.
    pub fn wait(self) -> Result<T> {
        platform::block_on(self.arrival())
    }
}
