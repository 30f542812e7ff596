//! A folder for each variant, with all of it: position, steps, legality, notation, endings, wording and tests.

pub mod chess;
pub mod engagement;
pub mod mwchess;
pub mod unconventional;
pub mod world_war;
