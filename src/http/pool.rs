//! Blocking tasks, of which only so many run and only so many wait. One is dropped or stopped when its caller loses interest.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use actix_web::web;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

use super::refusal::overloaded;
use crate::api::{Error, Result};
use crate::budget::Budget;

/// Which of the waiting jobs gets the next free thread.
#[derive(Clone, Copy)]
pub enum Order {
    OldestFirst,
    NewestFirst,
}

pub struct Pool {
    /// A permit for each job that may run.
    threads: Arc<Semaphore>,
    /// A permit for each job that may run or wait.
    places: Arc<Semaphore>,
    capacity: usize,
    order: Order,
    thread_freed: Arc<Notify>,
}

impl Pool {
    pub fn new(threads: usize, may_wait: usize, order: Order) -> Self {
        let capacity = threads + may_wait;
        Self {
            threads: Arc::new(Semaphore::new(threads)),
            places: Arc::new(Semaphore::new(capacity)),
            capacity,
            order,
            thread_freed: Arc::default(),
        }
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
        let permits = (place, self.wait_for_a_thread().await?, WakeOnDrop(Arc::clone(&self.thread_freed)));
        let abandoned = SetOnDrop(Arc::default());
        let budget = Budget::of(units).until(Arc::clone(&abandoned.0));
        let task = web::block(move || {
            // The task holds the permits, since it outlives a caller who has left.
            let _permits = permits;
            work(budget)
        });
        task.await.map_err(|_| Error::internal())?
    }

    async fn wait_for_a_thread(&self) -> Result<OwnedSemaphorePermit> {
        match self.order {
            Order::OldestFirst => Arc::clone(&self.threads).acquire_owned().await.map_err(|_| Error::internal()),
            // A semaphore's own queue is always oldest first.
            Order::NewestFirst => loop {
                if let Ok(thread) = Arc::clone(&self.threads).try_acquire_owned() {
                    return Ok(thread);
                }
                self.thread_freed.notified().await;
            },
        }
    }
}

/// Wakes the job that has waited least. It must be dropped after the thread's permit.
struct WakeOnDrop(Arc<Notify>);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.notify_last();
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
    use futures_util::future::try_join3;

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
            let pool = Pool::new(1, 1, Order::OldestFirst);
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
    fn waiting_jobs_run_in_the_pools_order_and_one_that_has_left_loses_no_turn() {
        for (order, expected) in [(Order::OldestFirst, [1, 2, 3]), (Order::NewestFirst, [3, 2, 1])] {
            System::new().block_on(async {
                let pool = Pool::new(1, 4, order);
                let ((release, gate), (report, ran)) = (channel(), channel());
                let running = queued(pool.run(u64::MAX, move |_| Ok(gate.recv().unwrap())));
                let [first, second, third, leaving] = [1, 2, 3, 4].map(|number| {
                    let report = report.clone();
                    queued(pool.run(u64::MAX, move |_| Ok(report.send(number).is_ok())))
                });
                release.send(true).unwrap();
                running.await.unwrap();
                drop(leaving);
                try_join3(first, second, third).await.unwrap();
                assert_eq!(ran.try_iter().collect::<Vec<_>>(), expected);
            });
        }
    }

    #[test]
    fn an_abandoned_job_leaves_the_queue_or_is_stopped() {
        System::new().block_on(async {
            let pool = Pool::new(1, 1, Order::OldestFirst);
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
            let pool = Pool::new(1, 0, Order::OldestFirst);
            assert_eq!(status(pool.run(u64::MAX, |_| -> Result<u8> { panic!("a bug") })).await, Err(500));
            assert_eq!(status(pool.run(u64::MAX, |_| Ok(1))).await, Ok(1));
        });
    }
}
