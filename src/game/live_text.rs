//! The clocks, the offer and the counts as one short text, which `resume` carries: `ply:25 ms:171000,168500 moves:12,11`.

use std::fmt;
use std::str::FromStr;

use super::clock::Clock;
use super::live::{Happening, LOSING_ILLEGAL_MOVE, Live, LogEntry};
use super::play::Game;
use crate::board::Color;
use crate::notation::{ClockFace, PlyNumber};
use crate::text::{Message, keys, quote};

/// Why a `resume`'s clocks and counts cannot be taken up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ResumeError {
    /// A sentence that names the cause.
    pub message: Message,
}

#[derive(Clone, Copy)]
pub struct StoredLive {
    /// The move that was to be played. Moves that come after it in a history are taken to have used no time.
    ply: PlyNumber,
    live: Live,
    /// Whether the game was over, so that no more time counts.
    pub has_stopped: bool,
}

#[cfg(feature = "api")]
impl StoredLive {
    pub fn has_a_clock(self) -> bool {
        self.live.clock.is_some()
    }
}

impl Game {
    /// Takes up the clocks, the offer and the counts in the `live` of a [`Resume`](crate::Resume), once its moves are played.
    pub fn resume_live(&mut self, live: &str) -> Result<(), ResumeError> {
        live.parse().and_then(|stored| self.take_up(stored)).map_err(|message| ResumeError { message })
    }

    pub(crate) fn take_up(&mut self, StoredLive { ply, mut live, .. }: StoredLive) -> Result<(), Message> {
        let since =
            self.current_position().ply_number().0.checked_sub(ply.0).and_then(|since| usize::try_from(since).ok());
        let ply = since.and_then(|since| self.plies().checked_sub(since));
        let ply = ply.ok_or_else(|| Message::new(keys::BAD_LIVE_OTHER_MOVE))?;
        match (live.clock, self.time_control()) {
            (Some(_), None) => return Err(Message::new(keys::BAD_LIVE_NO_CONTROL)),
            (None, Some(control)) => live.clock = Some(Clock::new(&control)),
            (None, None) => {}
            (Some(clock), Some(control)) => {
                for side in Color::BOTH {
                    let (moves, other) = (clock.moves[side as usize], !side as usize);
                    let penalties = u64::from(live.illegal_moves[other]) + u64::from(live.failed_claims[other]);
                    let most_ms = control.allotted_ms(side, moves).saturating_add(penalties * control.penalty_ms());
                    let is_to_move = side == self.position_at(ply).turn();
                    if clock.left_ms(side) > most_ms {
                        let message = Message::new(keys::BAD_LIVE_TOO_MUCH).with("side", side);
                        let message = message.with("left", ClockFace(clock.left_ms(side)).to_string());
                        return Err(message
                            .with("control", control.to_string())
                            .with("most", ClockFace(most_ms).to_string()));
                    } else if is_to_move && clock.delay_used_ms > control.period_after(side, moves).delay_ms {
                        return Err(Message::new(keys::BAD_LIVE_DELAY).with("control", control.to_string()));
                    }
                }
            }
        }
        self.notes_mut().log = vec![LogEntry { ply, happening: Happening::Resumed, live }];
        Ok(())
    }

    /// `None` where there is nothing to keep.
    pub(crate) fn stored_live(&self) -> Option<StoredLive> {
        let (live, has_stopped) = (self.live(), self.outcome().is_some());
        // An early agreement is refused unless it is on record already, and this tells the two apart.
        let is_needed = live != Live::default() || (!has_stopped && self.is_too_early_to_agree());
        is_needed.then(|| StoredLive { ply: self.current_position().ply_number(), live, has_stopped })
    }
}

impl fmt::Display for StoredLive {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Live { clock, draw_offer, illegal_moves, failed_claims } = self.live;
        write!(formatter, "ply:{}", self.ply.0)?;
        if let Some(Clock { left_ms, moves, delay_used_ms }) = clock {
            write!(formatter, " ms:{},{} moves:{},{}", left_ms[0], left_ms[1], moves[0], moves[1])?;
            if delay_used_ms > 0 {
                write!(formatter, " delay:{delay_used_ms}")?;
            }
        }
        if let Some(side) = draw_offer {
            write!(formatter, " offer:{side}")?;
        }
        for (name, [white, black]) in [("illegal", illegal_moves), ("claims", failed_claims)] {
            if white > 0 || black > 0 {
                write!(formatter, " {name}:{white},{black}")?;
            }
        }
        formatter.write_str(if self.has_stopped { " stopped" } else { "" })
    }
}

impl FromStr for StoredLive {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        read(text).ok_or_else(|| Message::new(keys::BAD_LIVE).with("text", quote(text)))
    }
}

/// The fields come in the order in which they are written.
fn read(text: &str) -> Option<StoredLive> {
    fn pair<T: FromStr>(text: &str) -> Option<[T; 2]> {
        let (white, black) = text.split_once(',')?;
        Some([white.parse().ok()?, black.parse().ok()?])
    }
    let mut words = text.split_ascii_whitespace().peekable();
    let mut field = |name: &str| words.next_if(|word| word.starts_with(name)).map(|word| &word[name.len()..]);

    let (ply, mut live) = (PlyNumber(field("ply:")?.parse().ok()?), Live::default());
    if let Some(left_ms) = field("ms:") {
        let (left_ms, moves) = (pair(left_ms)?, pair(field("moves:")?)?);
        live.clock = Some(Clock { left_ms, moves, delay_used_ms: field("delay:").unwrap_or("0").parse().ok()? });
    }
    live.draw_offer = field("offer:").map(str::parse).transpose().ok()?;
    live.illegal_moves = field("illegal:").map_or(Some([0; 2]), pair)?;
    live.failed_claims = field("claims:").map_or(Some([0; 2]), pair)?;
    let has_stopped = words.next_if_eq(&"stopped").is_some();
    let is_possible = live.illegal_moves.iter().all(|&count| count < LOSING_ILLEGAL_MOVE);
    (is_possible && words.next().is_none()).then_some(StoredLive { ply, live, has_stopped })
}
