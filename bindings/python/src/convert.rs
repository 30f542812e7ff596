//! Python's values and the referee's, each as the other.

use pyo3::prelude::*;
use pyo3::types::PyString;
use warchess_arbiter::{Refusal, package};

pyo3::import_exception!(warchess_arbiter._error, ArbiterError);

pub fn raise(refusal: Refusal) -> PyErr {
    Python::attach(|py| match from_json(py, &refusal.problem) {
        Ok(problem) => ArbiterError::new_err((problem.unbind(),)),
        Err(error) => error,
    })
}

/// The text of the argument that has this name.
pub fn string<'a>(value: &'a Bound<PyAny>, name: &str) -> PyResult<&'a str> {
    let text = value.cast::<PyString>().ok().and_then(|text| text.to_str().ok());
    text.ok_or_else(|| raise(package::not_a_string(name)))
}

pub fn to_json(value: &Bound<PyAny>, name: &str) -> PyResult<String> {
    let py = value.py();
    match py.import("json")?.call_method1("dumps", (value,)) {
        Ok(json) => json.extract(),
        // A KeyboardInterrupt is no fault of the value's.
        Err(error) if !error.is_instance_of::<pyo3::exceptions::PyException>(py) => Err(error),
        Err(error) => Err(raise(package::not_json(name, &error.value(py).to_string()))),
    }
}

pub fn from_json<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (json,))
}
