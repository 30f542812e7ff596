//! Standard output for a command that shows a progress bar.

use std::cell::RefCell;
use std::io::{self, Write};

use indicatif::ProgressBar;

use super::output::cannot_write;

/// It gathers what is written, and prints it when it is told to, with the bar out of the way.
///
/// It is written through a shared reference, so that it can print while a serializer is writing to it.
pub struct Printer {
    pub progress: ProgressBar,
    pending: RefCell<Vec<u8>>,
}

impl Printer {
    pub fn new(progress: ProgressBar) -> Self {
        Self { progress, pending: RefCell::default() }
    }

    /// Prints all that has been written, and then `text`.
    pub fn print(&self, text: &str) -> Result<(), String> {
        let mut pending = self.pending.borrow_mut();
        pending.extend_from_slice(text.as_bytes());
        if pending.is_empty() {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        let printed = self.progress.suspend(|| out.write_all(&pending).and_then(|()| out.flush()));
        pending.clear();
        printed.map_err(cannot_write)
    }
}

impl Write for &Printer {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.pending.borrow_mut().write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
