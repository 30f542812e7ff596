//! `read_games`, and the records that it gives.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use warchess_arbiter::{package, pgn};

use crate::convert::{from_json, raise};
use crate::game::Game;

/// An iterator over the games of a PGN file, which is read as far as they are asked for.
///
/// A broken game is a record too, and spoils no other. A file that cannot be read raises OSError.
#[pyfunction]
pub fn read_games(path: &Bound<PyAny>) -> PyResult<Records> {
    let py = path.py();
    let path: PathBuf = path.extract().map_err(|_| raise(package::not_a_string("path")))?;
    let file = py.detach(|| File::open(&path)).map_err(|error| os_error(&path, &error))?;
    Ok(Records { path, reader: Mutex::new(Box::new(pgn::read(file))) })
}

fn os_error(path: &Path, error: &io::Error) -> PyErr {
    io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}

#[pyclass(frozen, module = "warchess_arbiter")]
pub struct Records {
    path: PathBuf,
    reader: Mutex<Box<dyn Iterator<Item = io::Result<pgn::Record>> + Send>>,
}

#[pymethods]
impl Records {
    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Record>> {
        // The file may be a pipe that another thread fills.
        let next = py.detach(|| self.reader.lock().unwrap_or_else(PoisonError::into_inner).next());
        Ok(next.transpose().map_err(|error| os_error(&self.path, &error))?.map(Record))
    }
}

/// One game of a PGN file, as it is written. Nothing in it is judged until game() is called.
#[pyclass(frozen, module = "warchess_arbiter")]
pub struct Record(pgn::Record);

#[pymethods]
impl Record {
    /// The line on which it starts, counted from 1.
    #[getter]
    fn line(&self) -> usize {
        self.0.line
    }

    /// Its tags, in the order of the file.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.tags().map(|tag| (tag.name, tag.value)).into_py_dict(py)
    }

    /// The moves of its main line, as they are written.
    #[getter]
    fn moves(&self) -> Vec<&str> {
        self.0.moves().collect()
    }

    /// For each move, the comment after it or None.
    #[getter]
    fn comments(&self) -> Vec<Option<String>> {
        self.0.comments().into_iter().take(self.0.moves().count()).collect()
    }

    /// The game as it is written, with whatever follows it before the next.
    #[getter]
    fn text(&self) -> &str {
        self.0.text()
    }

    /// Its moves with their comments, commands, NAGs and variations, as dicts and lists.
    ///
    /// It raises ArbiterError if the record cannot be read.
    fn tree<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &package::tree(&self.0).map_err(raise)?)
    }

    /// A new Game after all the moves, ended as the record says.
    ///
    /// It raises ArbiterError if the record cannot be read, or has a move that cannot be played.
    fn game(&self) -> PyResult<Game> {
        package::game_of(&self.0).map(Game).map_err(raise)
    }

    fn __repr__(&self) -> String {
        format!("<Record line={}>", self.0.line)
    }
}
