//! The threads that large requests run on, so that an audit never stalls a live game.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use tokio::sync::{Semaphore, oneshot};

use super::problem::{Problem, Result, isolate};

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool {
    jobs: Sender<Job>,
    /// One for each job that runs or waits.
    places: Arc<Semaphore>,
    capacity: usize,
}

impl Pool {
    pub fn start(threads: usize, queue: usize) -> io::Result<Self> {
        let (jobs, waiting) = channel();
        let waiting = Arc::new(Mutex::new(waiting));
        for index in 0..threads {
            let waiting = Arc::clone(&waiting);
            std::thread::Builder::new().name(format!("pool-{index}")).spawn(move || {
                while let Some(job) = next_job(&waiting) {
                    job();
                }
            })?;
        }
        Ok(Self { jobs, places: Arc::new(Semaphore::new(threads + queue)), capacity: threads + queue })
    }

    pub fn occupied(&self) -> usize {
        self.capacity - self.places.available_permits()
    }

    /// Refuses at once if the pool is full.
    pub fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<impl Future<Output = Result<T>>> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Problem::overloaded())?;
        let (sender, receiver) = oneshot::channel();
        let job = move || {
            if !sender.is_closed() {
                let result = isolate(work);
                // Freed first, so that a client who waits for each answer is never refused.
                drop(place);
                let _ = sender.send(result);
            }
        };
        self.jobs.send(Box::new(job)).map_err(|_| Problem::internal())?;
        Ok(async { receiver.await.unwrap_or_else(|_| Err(Problem::internal())) })
    }
}

fn next_job(waiting: &Mutex<Receiver<Job>>) -> Option<Job> {
    waiting.lock().ok()?.recv().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::http::problem::Code;

    fn wait<T>(job: Result<impl Future<Output = Result<T>>>) -> std::result::Result<T, Code> {
        job.and_then(|job| actix_web::rt::System::new().block_on(job)).map_err(|problem| problem.kind)
    }

    #[test]
    fn a_full_pool_refuses_and_then_recovers() {
        let pool = Pool::start(1, 1).unwrap();
        let (release, gate) = channel();
        let running = pool.submit(move || Ok(gate.recv().unwrap()));
        let waiting = pool.submit(|| Ok(2));
        assert_eq!(wait(pool.submit(|| Ok(3))), Err(Code::Overloaded));
        release.send(1).unwrap();
        assert_eq!([wait(running), wait(waiting), wait(pool.submit(|| Ok(4)))], [Ok(1), Ok(2), Ok(4)]);
    }

    #[test]
    fn a_panic_costs_its_job_a_500_and_the_thread_lives() {
        let pool = Pool::start(1, 0).unwrap();
        assert_eq!(wait(pool.submit(|| -> Result<u8> { panic!("a bug") })), Err(Code::Internal));
        assert_eq!(wait(pool.submit(|| Ok(1))), Ok(1));
    }
}
