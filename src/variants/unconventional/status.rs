//! The four levels of escalation.

/// The level of escalation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    Blue,
    Green,
    Yellow,
    Red,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Green, Self::Yellow, Self::Red];
    pub const IDS: [&'static str; 4] = ["blue", "green", "yellow", "red"];

    pub fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }
}
