//! Which piece can capture which, as a player would ask it. A test holds each variant's table against its judge.

/// Whether one kind of piece can capture another that is within its reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub verdict: Verdict,
    /// Why not, on what condition, or how. Its sentence is `capture-<why>`, which may name the `royal` piece.
    pub why: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Yes,
    Conditional,
    No,
}

pub const YES: Capture = Capture { verdict: Verdict::Yes, why: None };

pub const fn no(why: &'static str) -> Capture {
    Capture { verdict: Verdict::No, why: Some(why) }
}

pub const fn only_if(condition: &'static str) -> Capture {
    Capture { verdict: Verdict::Conditional, why: Some(condition) }
}

/// The table of a variant in which only check limits who captures whom.
pub fn under_check(captor_is_royal: bool, victim_is_royal: bool) -> Capture {
    match (captor_is_royal, victim_is_royal) {
        (_, true) => no("royal"),
        (true, _) => only_if("unguarded"),
        _ => YES,
    }
}
