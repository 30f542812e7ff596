//! The legal games that best fit some evidence.

pub mod infer;
pub mod repair;
