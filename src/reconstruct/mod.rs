//! The legal games that best fit some evidence.

mod meter;
pub mod repair;
