//! Long computations within a job. On the desktop the job's own thread does them, and in a page a worker.
//!
//! A worker shares no memory with the page. So the work is a plain function, and what it takes and gives is copied.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::job::Panicked;
use super::progress::Progress;

pub async fn aside<A, R>(input: A, work: fn(A, &Progress) -> R) -> Result<R, Panicked>
where
    A: Serialize + DeserializeOwned,
    R: Serialize + DeserializeOwned,
{
    aside_watched(&Progress::default(), input, work).await
}

/// The same for work that tells how far it is, and can be cancelled. A worker is then stopped, and gives no result.
pub async fn aside_watched<A, R>(
    progress: &Progress,
    input: A,
    work: fn(A, &Progress) -> R,
) -> Result<R, Panicked>
where
    A: Serialize + DeserializeOwned,
    R: Serialize + DeserializeOwned,
{
    #[cfg(target_family = "wasm")]
    if let Some(result) = super::browser::workers::run(progress, &input, work).await {
        return result;
    }
    // Tests copy as a page does, so that they find whatever gets lost on the way.
    #[cfg(test)]
    if let Ok(bytes) = postcard::to_allocvec(&input) {
        let result = work(postcard::from_bytes(&bytes).unwrap(), progress);
        return Ok(postcard::from_bytes(&postcard::to_allocvec(&result).unwrap()).unwrap());
    }
    Ok(work(input, progress))
}
