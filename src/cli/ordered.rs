//! A parallel map that keeps its order and holds only a few items at a time.

use std::sync::Mutex;
use std::sync::mpsc::sync_channel;
use std::thread;

/// The threads take turns to make an item, and each works on the one that it made, which is then still in its cache.
/// If `collect` fails, the channels close and the rest is dropped.
pub fn map<T: Send, U: Send, E>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> U + Sync,
    collect: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    if threads <= 1 {
        return items.map(work).try_for_each(collect);
    }
    let (items, work) = (&Mutex::new(items.fuse()), &work);
    thread::scope(|scope| {
        let (in_order, promises) = sync_channel(2 * threads);
        for in_order in std::iter::repeat_n(in_order, threads) {
            let next = move || {
                let (mut items, (result, promise)) = (items.lock().ok()?, sync_channel(1));
                items.next().filter(|_| in_order.send(promise).is_ok()).map(|item| (item, result))
            };
            scope.spawn(move || std::iter::from_fn(next).all(|(item, result)| result.send(work(item)).is_ok()));
        }
        promises.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(collect)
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
