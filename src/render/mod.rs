//! Pictures of a position: SVG, and text for a terminal.

pub mod svg;
mod symbols;
pub mod text;
