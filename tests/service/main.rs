//! Tests of the real binary: each starts it on a free port, or runs one of its commands.

#![allow(clippy::unwrap_used)]

mod arrays_and_diagrams;
mod as_written;
mod audit;
mod batch;
mod careless;
mod chess;
mod claims;
mod commands;
mod compression;
mod conformance;
mod connections;
mod defaults;
mod endings;
mod errors;
mod fix;
mod fix_files;
mod fix_repairs;
mod forced_win;
mod games_file;
mod harness;
mod headers;
mod house_games;
mod include;
mod infer;
mod input;
mod laws;
mod letters;
mod limits;
mod moves;
mod openapi;
mod overload;
mod pasted;
mod pgn;
mod positions;
mod presentation;
mod questions;
mod release;
mod repair;
mod replay;
mod results;
mod rules;
mod termination;
mod text_errors;
mod winnable;
