//! The class `Game`.

use std::fmt::Write;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyType};
use warchess_arbiter::{Piece, Played, Square, Turn, package};

use crate::convert::{from_json, raise, string, to_json};

/// A game in progress, such as Game("mwchess", repetition=0).
///
/// `position` is position text, and the other keywords are the variant's options.
/// A game can be copied and pickled. It prints as a board, and a notebook shows its picture.
#[pyclass(module = "warchess_arbiter")]
pub struct Game(pub warchess_arbiter::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant, position = None, **options), text_signature = "(variant, position='startpos', **options)")]
    fn new(variant: &Bound<PyAny>, position: Option<&Bound<PyAny>>, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let setup = PyDict::new(variant.py());
        setup.set_item("position", position)?;
        setup.set_item("options", options)?;
        package::game(string(variant, "variant")?, &to_json(&setup, "setup")?).map(Self).map_err(raise)
    }

    /// The piece on a square such as "e4", or None.
    fn piece_at<'py>(&self, square: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, square) = (square.py(), self.square(square)?);
        self.0.board().piece(square).map(|piece| self.describe(py, square, piece)).transpose()
    }

    /// Every piece on the board.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.board().pieces().map(|(square, piece)| self.describe(py, square, piece)).collect()
    }

    /// The squares of the pieces of `color` that could capture an enemy on `square`, their own King's safety aside.
    fn attackers(&self, color: &Bound<PyAny>, square: &Bound<PyAny>) -> PyResult<Vec<String>> {
        let color = package::color(string(color, "color")?).map_err(raise)?;
        Ok(self
            .0
            .current_position()
            .attackers(color, self.square(square)?)
            .iter()
            .map(|from| from.to_string())
            .collect())
    }

    /// Every whole move, in canonical form. It is empty when the game is over.
    ///
    /// Where turns of many steps make too many, as in Engagement Chess, it raises. Use legal_steps there.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let moves = self.0.legal_moves().ok_or_else(|| raise(package::too_many_to_list()))?;
        // One buffer serves them all, since a bot asks for these in every position.
        let mut text = String::new();
        let texts = moves.iter().map(|legal| {
            text.clear();
            write!(text, "{legal}").expect("a string takes any text");
            PyString::new(py, &text)
        });
        PyList::new(py, texts)
    }

    /// The canonical steps that may follow `partial`, which is the steps chosen so far, joined by "/".
    #[pyo3(signature = (partial = None), text_signature = "($self, partial='')")]
    fn legal_steps(&self, partial: Option<&Bound<PyAny>>) -> PyResult<Vec<String>> {
        Ok(self.turn_after(partial)?.steps().iter().map(ToString::to_string).collect())
    }

    /// Whether the steps in `partial` are a whole move as they stand.
    fn can_end(&self, partial: &Bound<PyAny>) -> PyResult<bool> {
        Ok(self.turn_after(Some(partial))?.can_end())
    }

    /// Whether the text is one legal move. It is False for text that is unreadable or ambiguous too.
    fn is_legal(&self, r#move: &Bound<PyAny>) -> PyResult<bool> {
        Ok(self.0.judge(string(r#move, "move")?).is_ok())
    }

    /// A move in the form for people, such as "Nf3", without playing it. An illegal move raises, as in push.
    fn notation(&self, r#move: &Bound<PyAny>) -> PyResult<String> {
        Ok(self.judge(r#move)?.notation)
    }

    /// Whether a move would destroy an enemy piece. An illegal move raises, as in push.
    fn is_capture(&self, r#move: &Bound<PyAny>) -> PyResult<bool> {
        Ok(self.judge(r#move)?.is_capture)
    }

    /// The move that our player would make, in canonical form, or None when the game is over. It is an opinion.
    ///
    /// `level` is from 1, which a beginner can beat, to 8. `seed` varies the choice among moves that are about as good.
    #[pyo3(
        signature = (level = None, *, seed = None, max_nodes = None),
        text_signature = "($self, level=8, *, seed=0, max_nodes=200000)"
    )]
    fn suggest<'py>(
        this: &Bound<'py, Self>,
        level: Option<&Bound<'py, PyAny>>,
        seed: Option<&Bound<'py, PyAny>>,
        max_nodes: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Option<String>> {
        let fields = [("level", level), ("seed", seed), ("max_nodes", max_nodes)].into_py_dict(this.py())?;
        // It thinks on a copy, so that other threads may run, and may use this game.
        let (game, request) = (this.try_borrow()?.0.clone(), to_json(&fields, "level")?);
        this.py().detach(|| package::suggest(&game, &request)).map_err(raise)
    }

    /// Plays a whole move in any form, and returns it in canonical form.
    ///
    /// An illegal move raises ArbiterError, with its `violation`, and changes nothing.
    fn push(&mut self, r#move: &Bound<PyAny>) -> PyResult<String> {
        let text = string(r#move, "move")?;
        package::check_room_for_a_move(&self.0).map_err(raise)?;
        let played = self.0.play(text).map_err(|violation| raise(package::refused_move(&self.0, &violation)))?;
        Ok(played.canonical.to_string())
    }

    /// Takes back the last move, and returns it. An ending that followed the move goes with it.
    fn pop(&mut self) -> PyResult<String> {
        // With no move, `undo` would still drop an ending, and a refusal must change nothing.
        let last = if self.0.plies() > 0 { self.0.undo() } else { None };
        last.map(|last| last.to_string()).ok_or_else(|| raise(package::no_move_to_undo()))
    }

    /// Ends the game from outside the board, as in end("resignation", by="white"), and returns the outcome.
    ///
    /// A claim that fails raises ArbiterError. A game that is over keeps the outcome that it has.
    #[pyo3(signature = (kind, by = None, *, r#move = None, result = None, reason = None))]
    fn end<'py>(
        &mut self,
        kind: &Bound<'py, PyAny>,
        by: Option<&Bound<'py, PyAny>>,
        r#move: Option<&Bound<'py, PyAny>>,
        result: Option<&Bound<'py, PyAny>>,
        reason: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = kind.py();
        let fields = [("kind", Some(kind)), ("by", by), ("move", r#move), ("result", result), ("reason", reason)];
        let request = [("ending", fields.into_py_dict(py)?)].into_py_dict(py)?;
        let ending = package::ending(&to_json(&request, "ending")?).map_err(raise)?;
        let outcome = self.0.end(ending).map_err(|error| raise(package::refused_ending(&error)))?;
        from_json(py, &package::outcome(outcome))
    }

    /// The game as PGN, with these tags beside those that say how it was set up and how it ended.
    #[pyo3(signature = (tags = None))]
    fn pgn(&self, py: Python, tags: Option<&Bound<PyAny>>) -> PyResult<String> {
        let request = [("tags", tags)].into_py_dict(py)?;
        package::pgn(&self.0, &to_json(&request, "tags")?).map_err(raise)
    }

    /// A game with the same history, which is played on its own.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The variant's id.
    #[getter]
    fn variant(&self) -> &'static str {
        self.0.variant().id()
    }

    /// Canonical position text.
    #[getter]
    fn position(&self) -> String {
        self.0.position()
    }

    /// A 64-bit hash for tables, equal for positions that count as the same for repetition. It may change between releases.
    #[getter]
    fn key(&self) -> u64 {
        self.0.current_position().key()
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.turn().id()
    }

    /// Whether the side to move is in check.
    #[getter]
    fn check(&self) -> bool {
        self.0.check()
    }

    /// None while the game goes on, and then a dict with result, winner, reason and message.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.outcome().map(|outcome| from_json(py, &package::outcome(outcome))).transpose()
    }

    /// The reasons for which a draw may be claimed now.
    #[getter]
    fn claimable(&self) -> Vec<&'static str> {
        self.0.claimable().into_iter().map(|reason| reason.id()).collect()
    }

    /// The moves that have been played, in canonical form.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.0.moves().iter().map(ToString::to_string).collect()
    }

    /// The whole game as the position, moves, options and any ending of a request to `call`.
    #[getter]
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &package::state(&self.0))
    }

    fn __str__(&self) -> String {
        package::text(&self.0)
    }

    fn __repr__(&self) -> String {
        format!("<Game {} {}>", self.variant(), self.position())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        warchess_arbiter::call(&format!("{}/board.svg", package::base(&self.0)), &package::state(&self.0))
            .map_err(raise)
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.copy()
    }

    /// A pickle holds only the state, which is plain text and numbers, so every later release opens it.
    /// A house game is stored as its base, so it needs no games file.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        Ok((py.get_type::<Self>(), (package::base(&self.0),), self.state(py)?))
    }

    fn __setstate__(&mut self, state: &Bound<PyAny>) -> PyResult<()> {
        self.0 = package::stored_game(package::base(&self.0), &to_json(state, "state")?).map_err(raise)?;
        Ok(())
    }
}

impl Game {
    fn square(&self, square: &Bound<PyAny>) -> PyResult<Square> {
        package::square(&self.0, string(square, "square")?).map_err(raise)
    }

    fn judge(&self, text: &Bound<PyAny>) -> PyResult<Played> {
        self.0.judge(string(text, "move")?).map_err(|violation| raise(package::refused_move(&self.0, &violation)))
    }

    fn turn_after(&self, partial: Option<&Bound<PyAny>>) -> PyResult<Turn<'_>> {
        let partial = partial.map(|partial| string(partial, "partial")).transpose()?.unwrap_or_default();
        self.0.resume_turn(partial).map_err(|violation| raise(package::refused_partial(&self.0, &violation)))
    }

    /// The piece as a `Piece` of Python's.
    fn describe<'py>(&self, py: Python<'py>, square: Square, piece: Piece) -> PyResult<Bound<'py, PyAny>> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let name = self.0.variant().piece_name(piece.kind()).map(|name| name.to_string());
        let fields =
            (square.to_string(), piece.color().id(), piece.letter(), name, self.0.current_position().marks(square));
        CLASS.import(py, "warchess_arbiter._piece", "Piece")?.call1(fields)
    }
}
