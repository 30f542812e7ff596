//! The native part of the Python package. Comments on its public items are Python's docstrings.

mod convert;
mod game;
mod records;

use convert::{from_json, raise, string, to_json};
use pyo3::prelude::*;
use pyo3::types::PyString;
use warchess_arbiter::package;

/// Answers a request as the service would, under its default limits.
///
/// `path` is a route without `/v1/`, such as `mwchess/adjudicate`. For `pgn`, the request holds that route's query, and
/// the text as `pgn`. The answer is a dict, or a str for SVG and for `format="text"`. A refusal raises ArbiterError.
/// Other threads run meanwhile.
#[pyfunction]
#[pyo3(signature = (path, request = None))]
fn call<'py>(path: &Bound<'py, PyAny>, request: Option<&Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
    let py = path.py();
    let path = string(path, "path")?;
    let request = request.map(|request| to_json(request, "request")).transpose()?.unwrap_or_default();
    let answer = py.detach(|| package::catalogue().call(path, &request)).map_err(raise)?;
    if package::is_json(&answer) { from_json(py, &answer) } else { Ok(PyString::new(py, &answer).into_any()) }
}

/// Loads the text of a games file, in the place of any earlier one, and gives the ids of all the games.
///
/// It holds for the whole process. A game that has begun keeps its start and options. A fault raises ArbiterError, which
/// names its line, and changes nothing.
#[pyfunction]
fn load_games(text: &Bound<PyAny>) -> PyResult<Vec<&'static str>> {
    package::load_games(string(text, "text")?).map_err(raise)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{call, game::Game, load_games, records::Record, records::read_games};
}
