//! Pictures of a position: SVG, and text for a terminal.

pub mod svg;
pub mod text;
