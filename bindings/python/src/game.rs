//! The class `Game`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use warchess_arbiter::package;

use crate::convert::{from_json, raise, string, to_json};

/// A game in progress, such as Game("mwchess", repetition=0).
///
/// `position` is position text, and the other keywords are the variant's options.
/// A game can be copied and pickled. It prints as a board, and a notebook shows its picture.
#[pyclass(module = "warchess_arbiter")]
pub struct Game(package::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant, position = None, **options), text_signature = "(variant, position='startpos', **options)")]
    fn new(variant: &Bound<PyAny>, position: Option<&Bound<PyAny>>, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let setup = PyDict::new(variant.py());
        setup.set_item("position", position)?;
        setup.set_item("options", options)?;
        package::Game::new(string(variant, "variant")?, &to_json(&setup, "setup")?).map(Self).map_err(raise)
    }

    /// Every whole move, in canonical form. It is empty when the game is over.
    ///
    /// Where turns of many steps make too many, as in Engagement Chess, it raises. Use legal_steps there.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let mut moves = Vec::with_capacity(64);
        self.0.legal_moves(|text| moves.push(PyString::new(py, text))).map_err(raise)?;
        PyList::new(py, moves)
    }

    /// The canonical steps that may follow `partial`, which is the steps chosen so far, joined by "/".
    #[pyo3(signature = (partial = None), text_signature = "($self, partial='')")]
    fn legal_steps(&self, partial: Option<&Bound<PyAny>>) -> PyResult<Vec<String>> {
        let partial = partial.map(|partial| string(partial, "partial")).transpose()?;
        self.0.legal_steps(partial.unwrap_or_default()).map_err(raise)
    }

    /// Plays a whole move in any form, and returns it in canonical form.
    ///
    /// An illegal move raises ArbiterError, with its `violation`, and changes nothing.
    fn push(&mut self, r#move: &Bound<PyAny>) -> PyResult<String> {
        self.0.push(string(r#move, "move")?).map_err(raise)
    }

    /// Takes back the last move, and returns it.
    fn pop(&mut self) -> PyResult<String> {
        self.0.pop().map_err(raise)
    }

    /// A game with the same history, which is played on its own.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The variant's id.
    #[getter]
    fn variant(&self) -> &'static str {
        self.0.variant()
    }

    /// Canonical position text.
    #[getter]
    fn position(&self) -> String {
        self.0.library.position()
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.library.turn().id()
    }

    /// Whether the side to move is in check.
    #[getter]
    fn check(&self) -> bool {
        self.0.library.check()
    }

    /// None while the game goes on, and then a dict with result, winner, reason and message.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.outcome().map(|json| from_json(py, &json)).transpose()
    }

    /// The reasons for which a draw may be claimed now.
    #[getter]
    fn claimable(&self) -> Vec<&'static str> {
        self.0.library.claimable()
    }

    /// The moves that have been played, in canonical form.
    #[getter]
    fn moves(&self) -> &[String] {
        self.0.library.moves()
    }

    /// The whole game as the position, moves and options of a request to `call`.
    #[getter]
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &self.0.state())
    }

    fn __str__(&self) -> String {
        self.0.text()
    }

    fn __repr__(&self) -> String {
        format!("<Game {} {}>", self.variant(), self.position())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.0.svg().map_err(raise)
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.copy()
    }

    /// A pickle holds only position text, move text and options, so every later release opens it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        Ok((py.get_type::<Self>(), (self.variant(),), self.state(py)?))
    }

    fn __setstate__(&mut self, state: &Bound<PyAny>) -> PyResult<()> {
        let variant = PyString::new(state.py(), self.variant());
        let (position, options) = (state.get_item("position")?, state.get_item("options")?);
        let mut game = Self::new(&variant, Some(&position), Some(options.cast()?))?;
        for text in state.get_item("moves")?.try_iter()? {
            game.push(&text?)?;
        }
        *self = game;
        Ok(())
    }
}
