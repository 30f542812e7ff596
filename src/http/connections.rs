//! All open connections, and what each is doing. At the limit a new one closes a stalled one.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard};

use foldhash::HashMap;
use futures_util::future::{AbortHandle, AbortRegistration};

use super::metrics::METRICS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Between requests.
    Idle,
    /// It has sent nothing yet.
    Connected,
    /// A request's head is coming in.
    Opening,
    Uploading,
    /// The service is at work on a request. Such a connection never gives way.
    Answering,
    /// The client is slow to take an answer.
    Sending,
}

/// What the other workers see of a connection.
pub struct ConnectionSlot {
    id: u64,
    phase: AtomicU8,
    /// How many connections had been accepted when this one last moved a byte. That serves as a clock.
    last_active: AtomicU64,
    task: AbortHandle,
}

impl ConnectionSlot {
    pub fn is(&self, phase: Phase) -> bool {
        self.phase.load(Relaxed) == phase as u8
    }

    pub fn close(&self) {
        self.task.abort();
    }

    pub fn enter(&self, phase: Phase) {
        self.phase.store(phase as u8, Relaxed);
    }
}

type Slots = HashMap<u64, Arc<ConnectionSlot>>;

pub struct Connections {
    limit: usize,
    accepted: AtomicU64,
    is_stopping: AtomicBool,
    slots: Mutex<Slots>,
}

impl Connections {
    pub fn new(limit: usize) -> Self {
        Self { limit, accepted: AtomicU64::new(0), is_stopping: AtomicBool::new(false), slots: Mutex::default() }
    }

    /// The registration aborts the connection's task when it has to give way.
    pub fn new_slot(&self) -> (Arc<ConnectionSlot>, AbortRegistration) {
        let id = self.accepted.fetch_add(1, Relaxed);
        let (task, registration) = AbortHandle::new_pair();
        let slot =
            Arc::new(ConnectionSlot { id, phase: (Phase::Connected as u8).into(), last_active: id.into(), task });
        (slot, registration)
    }

    /// From now on the connection counts against the limit, and may have to give way.
    pub fn admit(&self, slot: &Arc<ConnectionSlot>) {
        self.note_activity(slot);
        let mut slots = self.lock();
        if slots.len() >= self.limit
            && let Some(stalest) = stalest(&slots).and_then(|id| slots.remove(&id))
        {
            stalest.close();
            METRICS.connections_dropped.inc();
        }
        slots.insert(slot.id, Arc::clone(slot));
        METRICS.connections.set(slots.len() as i64);
    }

    pub fn release(&self, slot: &ConnectionSlot) {
        let mut slots = self.lock();
        slots.remove(&slot.id);
        METRICS.connections.set(slots.len() as i64);
    }

    pub fn note_activity(&self, slot: &ConnectionSlot) {
        slot.last_active.store(self.accepted.load(Relaxed), Relaxed);
    }

    /// Closes the connections that have no request in flight. The others close after their answers.
    pub fn stop(&self) {
        self.is_stopping.store(true, Relaxed);
        let without_a_request = [Phase::Idle, Phase::Connected, Phase::Opening];
        for slot in self.lock().values().filter(|slot| without_a_request.iter().any(|&phase| slot.is(phase))) {
            slot.close();
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.is_stopping.load(Relaxed)
    }

    fn lock(&self) -> MutexGuard<'_, Slots> {
        self.slots.lock().expect("nothing panics under the lock")
    }
}

/// The connection that has been silent longest in the commonest phase, so that a flood closes only its own kind.
/// `None` if all are being answered. The new connection is then admitted over the limit.
fn stalest(slots: &Slots) -> Option<u64> {
    let crowd = |phase: Phase| slots.values().filter(move |slot| slot.is(phase));
    let phases = [Phase::Uploading, Phase::Connected, Phase::Opening, Phase::Sending, Phase::Idle];
    let largest = phases.into_iter().max_by_key(|&phase| crowd(phase).count())?;
    crowd(largest).min_by_key(|slot| (slot.last_active.load(Relaxed), slot.id)).map(|slot| slot.id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_unfinished_heads_spares_a_connection_that_is_about_to_send() {
        let connections = Connections::new(4);
        let admitted = |phase| {
            let (slot, _) = connections.new_slot();
            connections.admit(&slot);
            slot.enter(phase);
            slot
        };
        let silent = admitted(Phase::Connected);
        let heads: Vec<_> = (0..20).map(|_| admitted(Phase::Opening)).collect();
        assert!(!silent.task.is_aborted());
        assert_eq!(heads.iter().filter(|slot| !slot.task.is_aborted()).count(), 3);
    }
}
