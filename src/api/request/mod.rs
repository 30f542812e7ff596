//! The fields that requests share, and how they are decoded.

pub mod annotations;
pub mod ending;
pub mod file_request;
pub mod include;
pub mod input;
pub mod live;
pub mod options;
pub mod state_request;
