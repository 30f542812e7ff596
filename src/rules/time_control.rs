//! How much time each side has, in the words of PGN's `TimeControl` tag.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::board::{Color, read_from_text, shown_as_text};
use crate::notation::Seconds;
use crate::text::{Message, keys, quote};

const MAX_PERIODS: usize = 6;
const MAX_MOVES: u32 = 10_000;
/// Nearly four months, which is enough for a game by post.
const MAX_SECONDS: u64 = 10_000_000;
/// It stands between White's control and Black's.
const VERSUS: &str = "vs";

const MINUTE_MS: u64 = 60_000;

/// The time that each side has. It prints and parses as in PGN, such as `180+2` or `40/5400+30:1800+30`.
///
/// `300d5` is a delay of five seconds, and `300+2vs240+2` gives White and Black different times.
/// A last period that has a number of moves repeats.
///
/// ```
/// # use warchess_arbiter::{Color, TimeControl};
/// let control: TimeControl = "40/5400+30:1800+30".parse()?;
/// assert_eq!(control.allotted_ms(Color::White, 0), 5_400_000);
/// assert_eq!(control.allotted_ms(Color::White, 40), (5400 + 40 * 30 + 1800) * 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct TimeControl(Arc<[Periods; 2]>);

/// One side's periods. There is one at least, and only the last may be without a number of moves.
#[derive(Clone, PartialEq, Eq)]
struct Periods(ArrayVec<Period, MAX_PERIODS>);

#[derive(Clone, Copy, Eq)]
pub(crate) struct Period {
    /// `None` for all the moves that remain.
    pub moves: Option<u32>,
    time_ms: u64,
    pub increment_ms: u64,
    /// How long the clock waits at each move before it runs.
    pub delay_ms: u64,
    /// Sites write `180+0`, and expect it back so.
    names_its_increment: bool,
}

impl PartialEq for Period {
    fn eq(&self, other: &Self) -> bool {
        let meaning = |period: &Self| (period.moves, period.time_ms, period.increment_ms, period.delay_ms);
        meaning(self) == meaning(other)
    }
}

/// Why some text is no time control.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct TimeControlError {
    /// A sentence that names the cause.
    pub message: Message,
}

impl TimeControl {
    /// All the time that a side has been given once it has made so many moves, increments included.
    pub fn allotted_ms(&self, side: Color, moves: u32) -> u64 {
        self.0[side as usize].after(moves).1
    }

    /// What is left of the side's period once it has made so many moves.
    pub(crate) fn period_after(&self, side: Color, moves: u32) -> Period {
        self.0[side as usize].after(moves).0
    }

    /// What the side's clock gains by its next move after so many: the increment, and the time of any period that begins.
    pub(crate) fn gain_ms(&self, side: Color, moves: u32) -> u64 {
        self.allotted_ms(side, moves.saturating_add(1)) - self.allotted_ms(side, moves)
    }

    /// What a penalty gives the other side: two minutes, or one in rapid and blitz (FIDE A.1 and A.3).
    pub fn penalty_ms(&self) -> u64 {
        let for_sixty_moves = |side| {
            let delays: u64 = (0..60).map(|moves| self.period_after(side, moves).delay_ms).sum();
            self.allotted_ms(side, 60) + delays
        };
        let is_rapid = Color::BOTH.into_iter().all(|side| for_sixty_moves(side) < 60 * MINUTE_MS);
        if is_rapid { MINUTE_MS } else { 2 * MINUTE_MS }
    }

    /// White's control and Black's as text, if they differ.
    pub(crate) fn of_each_side(&self) -> Option<[String; 2]> {
        (self.0[0] != self.0[1]).then(|| self.0.each_ref().map(Periods::to_string))
    }

    /// From the text of White's control and of Black's.
    pub(crate) fn of_sides(white: &str, black: &str) -> Result<Self, Message> {
        Ok(Self(Arc::new([Periods::parse(white)?, Periods::parse(black)?])))
    }
}

impl Periods {
    /// What is left of the period after so many moves, and the time that has been given by then.
    fn after(&self, mut moves: u32) -> (Period, u64) {
        let (&last, earlier) = self.0.split_last().expect("a control has a period");
        let mut given_ms = 0;
        for &period in earlier {
            let played = period.moves.map_or(moves, |length| moves.min(length));
            given_ms += period.time_ms + u64::from(played) * period.increment_ms;
            if period.moves != Some(played) {
                return (period.after(played), given_ms);
            }
            moves -= played;
        }
        let times_begun = 1 + last.moves.map_or(0, |length| u64::from(moves / length));
        let increments = u64::from(moves).saturating_mul(last.increment_ms);
        (
            last.after(moves),
            times_begun.saturating_mul(last.time_ms).saturating_add(increments).saturating_add(given_ms),
        )
    }

    fn parse(text: &str) -> Result<Self, Message> {
        let mut periods = ArrayVec::<Period, MAX_PERIODS>::new();
        for part in text.split(':') {
            if periods.last().is_some_and(|earlier| earlier.moves.is_none()) {
                return Err(Message::new(keys::BAD_CONTROL_ENDLESS));
            }
            let too_many = |_| Message::new(keys::BAD_CONTROL_PERIODS).with("limit", MAX_PERIODS);
            periods.try_push(Period::parse(part)?).map_err(too_many)?;
        }
        if periods[0].time_ms == 0 {
            return Err(Message::new(keys::BAD_CONTROL_NO_TIME));
        }
        Ok(Self(periods))
    }
}

impl Period {
    /// It begins again whenever its moves are made.
    fn after(self, moves: u32) -> Self {
        Self { moves: self.moves.map(|length| length - moves % length), ..self }
    }

    /// As in `40/5400+30d5`, of which only the seconds are needed.
    fn parse(text: &str) -> Result<Self, Message> {
        fn split(text: &str, separator: char) -> (&str, Option<&str>) {
            text.split_once(separator).map_or((text, None), |(first, second)| (first.trim(), Some(second.trim())))
        }
        let (moves, times) = match split(text.trim(), '/') {
            (moves, Some(times)) => (Some(read_moves(moves)?), times),
            (times, None) => (None, times),
        };
        let (times, delay) = split(times, 'd');
        // A form or a query turns `+` into a space.
        let (time, increment) = split(times, if times.contains('+') { '+' } else { ' ' });
        let or_zero = |text: Option<&str>| text.map_or(Ok(0), read_time);
        let (time_ms, increment_ms, delay_ms) = (read_time(time)?, or_zero(increment)?, or_zero(delay)?);
        Ok(Self { moves, time_ms, increment_ms, delay_ms, names_its_increment: increment.is_some() })
    }
}

fn read_moves(text: &str) -> Result<u32, Message> {
    let moves = text.parse().ok().filter(|moves| (1..=MAX_MOVES).contains(moves));
    moves.ok_or_else(|| Message::new(keys::BAD_CONTROL_MOVES).with("part", quote(text)).with("limit", MAX_MOVES))
}

fn read_time(text: &str) -> Result<u64, Message> {
    let refuse = || Message::new(keys::BAD_CONTROL_SECONDS).with("part", quote(text)).with("limit", MAX_SECONDS as u32);
    Seconds::parse(text).map(|seconds| seconds.0).filter(|&ms| ms <= 1000 * MAX_SECONDS).ok_or_else(refuse)
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let control = match text.split_once(VERSUS) {
            Some((white, black)) => Self::of_sides(white, black),
            None => Periods::parse(text).map(|both| Self(Arc::new([both.clone(), both]))),
        };
        let refuse = |why| Message::new(keys::BAD_CONTROL).with("text", quote(text)).with("why", why);
        control.map_err(|why| TimeControlError { message: refuse(why) })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = &*self.0;
        if white == black { white.fmt(formatter) } else { write!(formatter, "{white}{VERSUS}{black}") }
    }
}

shown_as_text!(TimeControl);
read_from_text!(TimeControl);

impl fmt::Display for Periods {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, period) in self.0.iter().enumerate() {
            formatter.write_str(if index > 0 { ":" } else { "" })?;
            if let Some(moves) = period.moves {
                write!(formatter, "{moves}/")?;
            }
            Seconds(period.time_ms).fmt(formatter)?;
            if period.names_its_increment {
                write!(formatter, "+{}", Seconds(period.increment_ms))?;
            }
            if period.delay_ms > 0 {
                write!(formatter, "d{}", Seconds(period.delay_ms))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allotted(control: &str, moves: &[u32]) -> Vec<u64> {
        let control: TimeControl = control.parse().unwrap();
        moves.iter().map(|&moves| control.allotted_ms(Color::Black, moves) / 1000).collect()
    }

    #[test]
    fn a_period_gives_its_time_once_the_moves_before_it_are_made() {
        assert_eq!(allotted("180+2", &[0, 1, 10]), [180, 182, 200]);
        assert_eq!(allotted("2/100+1:50+10", &[0, 1, 2, 3]), [100, 101, 152, 162]);
        assert_eq!(allotted("2/100:3/50", &[1, 2, 4, 5, 8]), [100, 150, 150, 200, 250]);
        assert_eq!(allotted("300vs1/20", &[0, 2]), [20, 60]);
        assert_eq!(allotted("1/10000000+10000000", &[u32::MAX]), [u64::MAX / 1000]);
    }

    #[test]
    fn a_penalty_is_one_minute_under_an_hour() {
        let minutes = |control: &str| control.parse::<TimeControl>().unwrap().penalty_ms() / MINUTE_MS;
        assert_eq!(["180+2", "3599", "1800+29", "1800d29", "40/1800:900"].map(minutes), [1; 5]);
        assert_eq!(["3600", "1800+30", "1800d30", "40/1800", "300vs3600"].map(minutes), [2; 5]);
    }

    #[test]
    fn it_is_written_in_one_form() {
        let written = |text: &str| text.parse::<TimeControl>().unwrap().to_string();
        let given = ["180 2", " 180 + 0", "10.500+0.1", "40/5400 30:1800 30", "300+1d5", "60 vs 60", "300 2 vs 240"];
        assert_eq!(
            given.map(written),
            ["180+2", "180+0", "10.5+0.1", "40/5400+30:1800+30", "300+1d5", "60", "300+2vs240"]
        );
    }

    #[test]
    fn a_malformed_one_is_refused_with_the_cause() {
        let cases = [
            ("blitz", "\"blitz\" is no number of seconds"),
            ("3|2", "is no number of seconds"),
            ("180+", "\"\" is no number of seconds"),
            ("-5", "is no number of seconds"),
            ("1e3", "is no number of seconds"),
            ("1.0001", "is no number of seconds"),
            ("99999999999999999999999", "is no number of seconds"),
            ("0/60", "is no number of moves"),
            ("0+2", "no time at the start"),
            ("5400:1800", "Only the last period"),
            ("1/1:1/1:1/1:1/1:1/1:1/1:1/1", "6 periods"),
        ];
        for (text, cause) in cases {
            let message = text.parse::<TimeControl>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
