//! Blocking tasks, of which only so many run and only so many wait. One is dropped or stopped when its caller loses interest.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use actix_web::web;
use tokio::sync::Semaphore;

use super::refusal::overloaded;
use crate::api::{Error, Result};
use crate::budget::Budget;

pub struct Pool {
    /// A permit for each job that may run. They are handed out in the order of arrival.
    threads: Arc<Semaphore>,
    /// A permit for each job that may run or wait.
    places: Arc<Semaphore>,
    capacity: usize,
}

impl Pool {
    pub fn new(threads: usize, may_wait: usize) -> Self {
        let capacity = threads + may_wait;
        Self { threads: Arc::new(Semaphore::new(threads)), places: Arc::new(Semaphore::new(capacity)), capacity }
    }

    /// How many jobs run or wait.
    pub fn occupied(&self) -> usize {
        self.capacity - self.places.available_permits()
    }

    /// Refuses at once if the pool is full. Dropping the future drops a waiting job and stops a running one.
    pub async fn run<T: Send + 'static>(
        &self,
        units: u64,
        work: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| overloaded())?;
        let thread = Arc::clone(&self.threads).acquire_owned().await.map_err(|_| Error::internal())?;
        let abandoned = SetOnDrop(Arc::default());
        let budget = Budget::of(units).until(Arc::clone(&abandoned.0));
        let task = web::block(move || {
            // The task holds the permits, since it outlives a caller who has left.
            let _permits = (place, thread);
            work(budget)
        });
        task.await.map_err(|_| Error::internal())?
    }
}

struct SetOnDrop(Arc<AtomicBool>);

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::pin::Pin;
    use std::sync::mpsc::channel;

    use actix_web::ResponseError;
    use actix_web::rt::System;
    use futures_util::FutureExt;

    use super::*;

    async fn status<T>(job: impl Future<Output = Result<T>>) -> std::result::Result<T, u16> {
        job.await.map_err(|error| error.status_code().as_u16())
    }

    fn queued<F: Future>(job: F) -> Pin<Box<F>> {
        let mut job = Box::pin(job);
        assert!(job.as_mut().now_or_never().is_none());
        job
    }

    #[test]
    fn a_full_pool_refuses_and_then_recovers() {
        System::new().block_on(async {
            let pool = Pool::new(1, 1);
            let (release, gate) = channel();
            let running = queued(pool.run(u64::MAX, move |_| Ok(gate.recv().unwrap())));
            let waiting = queued(pool.run(u64::MAX, |_| Ok(2)));
            assert_eq!(status(pool.run(u64::MAX, |_| Ok(3))).await, Err(503));
            release.send(1).unwrap();
            assert_eq!([status(running).await, status(waiting).await], [Ok(1), Ok(2)]);
            assert_eq!(status(pool.run(u64::MAX, |_| Ok(4))).await, Ok(4));
        });
    }

    #[test]
    fn an_abandoned_job_leaves_the_queue_or_is_stopped() {
        System::new().block_on(async {
            let pool = Pool::new(1, 1);
            let endless = queued(pool.run(u64::MAX, |mut budget| -> Result<()> {
                loop {
                    budget.spend(0)?;
                }
            }));
            drop(queued(pool.run(u64::MAX, |_| Ok(()))));
            assert_eq!(pool.occupied(), 1);
            drop(endless);
            assert_eq!(status(pool.run(u64::MAX, |_| Ok(1))).await, Ok(1));
        });
    }

    #[test]
    fn a_panic_costs_its_job_a_500_and_frees_its_place() {
        System::new().block_on(async {
            let pool = Pool::new(1, 0);
            assert_eq!(status(pool.run(u64::MAX, |_| -> Result<u8> { panic!("a bug") })).await, Err(500));
            assert_eq!(status(pool.run(u64::MAX, |_| Ok(1))).await, Ok(1));
        });
    }
}
