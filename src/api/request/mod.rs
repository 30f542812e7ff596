//! The fields that requests share, and how they are decoded.

pub mod annotations;
pub mod ending;
pub mod include;
pub mod input;
pub mod options;
pub mod options_schema;
pub mod state_request;
