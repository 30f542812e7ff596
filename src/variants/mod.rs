//! A folder for each variant, with all of it: position, steps, legality, notation, endings, wording and tests.

#![cfg_attr(not(feature = "api"), allow(dead_code, reason = "only the operations ask for some of this"))]

pub mod chess;
pub mod engagement;
pub mod mwchess;
pub mod unconventional;
pub mod world_war;
