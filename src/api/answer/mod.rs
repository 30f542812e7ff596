//! The fields that answers share, and how an answer is written.

pub mod capture_question;
pub mod captures;
pub mod effects;
pub mod long_answer;
pub mod pieces;
pub mod problem;
pub mod proposals;
pub mod reply;
pub mod report;
pub mod rule_search;
pub mod sightings;
pub mod state;
pub mod steps;
pub mod streamed;
pub mod violation;
mod vocabulary;
