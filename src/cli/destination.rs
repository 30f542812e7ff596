//! Where `fix` writes. A file is replaced only at the end, by an atomic rename, so a full disk or a kill leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::pgn_files::is_standard_stream;

pub enum Destination {
    /// Standard output, a pipe or a device, none of which can be replaced.
    Stream(Box<dyn Write>),
    File {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Destination {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
            return Ok(Self::Stream(Box::new(io::stdout())));
        };
        match path.metadata() {
            Ok(old) if !old.is_file() => Ok(Self::Stream(Box::new(File::options().write(true).open(path)?))),
            Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
            // The file behind a link is the one to replace.
            Ok(old) => Self::beside(fs::canonicalize(path)?, Some(old)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::beside(std::path::absolute(path)?, None),
            Err(error) => Err(error),
        }
    }

    /// A rename is atomic only within one file system, so the draft is in the same folder.
    fn beside(path: PathBuf, old: Option<fs::Metadata>) -> io::Result<Self> {
        let (mut builder, folder) = (tempfile::Builder::new(), path.parent().unwrap_or(&path));
        builder.prefix(".fix-");
        let draft = match old {
            Some(old) => {
                builder.tempfile_in(folder).and_then(|draft| copy_access(&old, draft.as_file()).map(|()| draft))
            }
            // Made as any new file is, and not for its owner alone.
            None => builder.make_in(folder, |path| File::create_new(path)),
        };
        // The error would name the draft, which the user has never heard of.
        let draft = draft.map_err(|error| folder.metadata().err().unwrap_or_else(|| error.kind().into()))?;
        #[cfg(unix)]
        remove_on_a_signal(draft.path().to_owned())?;
        Ok(Self::File { draft, path })
    }

    /// Whether the output goes to a terminal, where it would be mixed up with a progress bar.
    pub fn is_a_terminal(&self) -> bool {
        matches!(self, Self::Stream(_)) && io::stdout().is_terminal()
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Self::File { draft, .. } => draft.as_file().write_all(bytes),
        }
    }

    /// Puts the draft in the file's place. If this is never called, the draft is deleted and the file stays.
    pub fn finish(self) -> io::Result<()> {
        let Self::File { draft, path } = self else { return Ok(()) };
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    }
}

/// Whoever could read the old file can read the new one.
fn copy_access(old: &fs::Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away. Others may at least keep its group, if they are in it.
        let _ = fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid())));
    }
    new.set_permissions(old.permissions())
}

/// Ctrl-C and `kill` end the process without dropping anything, and would leave the draft behind.
#[cfg(unix)]
fn remove_on_a_signal(draft: PathBuf) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let _ = fs::remove_file(&draft);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
