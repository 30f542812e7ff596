//! Some threads and a bounded queue. A job is dropped or stopped when its caller loses interest.

use std::collections::VecDeque;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use tokio::sync::oneshot;

use super::refusal::overloaded;
use crate::api::{Error, Result, isolate};
use crate::budget::Budget;

const NO_PANIC: &str = "no work runs under the lock";

struct Job {
    units: u64,
    abandoned: Arc<AtomicBool>,
    /// It does the work, and returns what delivers the result.
    work: Box<dyn FnOnce(Budget) -> Box<dyn FnOnce()> + Send>,
}

#[derive(Default)]
struct Jobs {
    waiting: VecDeque<Job>,
    running: usize,
}

#[derive(Default)]
struct Queue {
    jobs: Mutex<Jobs>,
    arrival: Condvar,
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Jobs> {
        self.jobs.lock().expect(NO_PANIC)
    }

    fn work(&self) {
        loop {
            let mut jobs = self.arrival.wait_while(self.lock(), |jobs| jobs.waiting.is_empty()).expect(NO_PANIC);
            let job = jobs.waiting.pop_front().expect("a job is waiting");
            jobs.running += 1;
            drop(jobs);
            let deliver = (job.work)(Budget::of(job.units).until(job.abandoned));
            // The place is freed first, so that a client who waits for each answer is never refused.
            self.lock().running -= 1;
            deliver();
        }
    }
}

pub struct Pool {
    queue: Arc<Queue>,
    capacity: usize,
}

impl Pool {
    pub fn start(name: &str, threads: usize, may_wait: usize) -> io::Result<Self> {
        let queue = Arc::<Queue>::default();
        for index in 0..threads {
            let queue = Arc::clone(&queue);
            std::thread::Builder::new().name(format!("{name}-{index}")).spawn(move || queue.work())?;
        }
        Ok(Self { queue, capacity: threads + may_wait })
    }

    /// How many jobs run or wait.
    pub fn occupied(&self) -> usize {
        let jobs = self.queue.lock();
        jobs.running + jobs.waiting.len()
    }

    /// Refuses at once if the pool is full. Dropping the future drops a waiting job and stops a running one.
    pub async fn run<T: Send + 'static>(
        &self,
        units: u64,
        work: impl FnOnce(Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, receiver) = oneshot::channel();
        let work = Box::new(move |budget| {
            let result = isolate(|| work(budget));
            Box::new(move || drop(sender.send(result))) as Box<dyn FnOnce()>
        });
        let ticket = Ticket { queue: &self.queue, abandoned: Arc::default() };
        {
            let mut jobs = self.queue.lock();
            if jobs.running + jobs.waiting.len() >= self.capacity {
                return Err(overloaded());
            }
            jobs.waiting.push_back(Job { units, abandoned: Arc::clone(&ticket.abandoned), work });
        }
        self.queue.arrival.notify_one();
        receiver.await.unwrap_or_else(|_| Err(Error::internal()))
    }
}

/// A caller's interest in its job.
struct Ticket<'a> {
    queue: &'a Queue,
    abandoned: Arc<AtomicBool>,
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.abandoned.store(true, Relaxed);
        self.queue.lock().waiting.retain(|job| !Arc::ptr_eq(&job.abandoned, &self.abandoned));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use actix_web::ResponseError;
    use futures_util::FutureExt;

    use super::*;

    fn wait<T>(job: impl Future<Output = Result<T>>) -> std::result::Result<T, u16> {
        actix_web::rt::System::new().block_on(job).map_err(|error| error.status_code().as_u16())
    }

    fn queued<F: Future>(job: F) -> std::pin::Pin<Box<F>> {
        let mut job = Box::pin(job);
        assert!(job.as_mut().now_or_never().is_none());
        job
    }

    #[test]
    fn a_full_pool_refuses_and_then_recovers() {
        let pool = Pool::start("test", 1, 1).unwrap();
        let (release, gate) = channel();
        let running = queued(pool.run(u64::MAX, move |_| Ok(gate.recv().unwrap())));
        let waiting = queued(pool.run(u64::MAX, |_| Ok(2)));
        assert_eq!(wait(pool.run(u64::MAX, |_| Ok(3))), Err(503));
        release.send(1).unwrap();
        assert_eq!([wait(running), wait(waiting), wait(pool.run(u64::MAX, |_| Ok(4)))], [Ok(1), Ok(2), Ok(4)]);
    }

    #[test]
    fn an_abandoned_job_leaves_the_queue_or_is_stopped() {
        let pool = Pool::start("test", 1, 1).unwrap();
        let (started, has_started) = channel();
        let endless = queued(pool.run(u64::MAX, move |mut budget| -> Result<()> {
            started.send(()).unwrap();
            loop {
                budget.spend(0)?;
            }
        }));
        has_started.recv().unwrap();
        drop(queued(pool.run(u64::MAX, |_| Ok(()))));
        assert_eq!(pool.occupied(), 1);
        drop(endless);
        assert_eq!(wait(pool.run(u64::MAX, |_| Ok(1))), Ok(1));
    }

    #[test]
    fn a_panic_costs_its_job_a_500_and_the_thread_lives() {
        let pool = Pool::start("test", 1, 0).unwrap();
        assert_eq!(wait(pool.run(u64::MAX, |_| -> Result<u8> { panic!("a bug") })), Err(500));
        assert_eq!(wait(pool.run(u64::MAX, |_| Ok(1))), Ok(1));
    }
}
