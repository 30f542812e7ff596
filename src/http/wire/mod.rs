//! The answers as they are sent. Comments on their fields are the text of the OpenAPI document.

mod games;
mod judged;
mod listing;
mod parts;
mod tournament;

pub use games::*;
pub use judged::*;
pub use listing::*;
pub use parts::*;
pub use tournament::*;
