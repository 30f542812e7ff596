//! Pictures of a position: SVG, and text for a terminal.

pub mod square;
pub mod svg;
pub mod text;
