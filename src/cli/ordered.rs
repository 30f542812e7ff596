//! A parallel map that keeps its order and holds only a few items at a time.

use std::sync::mpsc::sync_channel;
use std::thread;

/// Items are dealt to the threads in turn and collected in the same turn. If `collect` fails, the
/// channels close and the rest is dropped.
pub fn map<T: Send, U: Send, E>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> U + Sync,
    collect: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    if threads <= 1 {
        return items.map(work).try_for_each(collect);
    }
    thread::scope(|scope| {
        let spawn_worker = |_| {
            let ((inbox, tasks), (results, outbox), work) = (sync_channel(2), sync_channel(2), &work);
            scope.spawn(move || tasks.iter().all(|task| results.send(work(task)).is_ok()));
            (inbox, outbox)
        };
        let (inboxes, outboxes): (Vec<_>, Vec<_>) = (0..threads).map(spawn_worker).unzip();
        scope.spawn(move || items.zip(inboxes.iter().cycle()).all(|(item, inbox)| inbox.send(item).is_ok()));
        outboxes.iter().cycle().map_while(|outbox| outbox.recv().ok()).try_for_each(collect)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_order_on_any_number_of_threads() {
        for threads in [1, 2, 5] {
            let mut doubled = Vec::new();
            let collect = |n| {
                doubled.push(n);
                Ok::<_, ()>(())
            };
            map(0..1001, threads, |n| 2 * n, collect).unwrap();
            assert_eq!(doubled, (0..1001).map(|n| 2 * n).collect::<Vec<_>>());
        }
    }

    #[test]
    fn stops_an_endless_source_when_collecting_fails() {
        assert_eq!(map(0u64.., 3, |n| n, |n| if n < 10 { Ok(()) } else { Err(n) }), Err(10));
    }
}
