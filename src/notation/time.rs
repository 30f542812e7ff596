//! Times as PGN writes them. They are kept in whole milliseconds, so that every machine gets the same sums.

use std::fmt;

/// Milliseconds, written as seconds with up to three decimals: `0.25`.
#[derive(Clone, Copy)]
pub struct Seconds(pub u64);

impl Seconds {
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
        let thousandths = digits(decimals)?.checked_mul(10u64.pow(3u32.checked_sub(decimals.len() as u32)?))?;
        digits(whole)?.checked_mul(1000)?.checked_add(thousandths).map(Self)
    }
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

impl fmt::Display for Seconds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 / 1000).fmt(formatter)?;
        match self.0 % 1000 {
            0 => Ok(()),
            thousandths => formatter.write_str(format!(".{thousandths:03}").trim_end_matches('0')),
        }
    }
}

/// Milliseconds, written as a clock shows them: `0:02:59.5`.
#[derive(Clone, Copy)]
pub struct ClockFace(pub u64);

impl ClockFace {
    /// The hours may be left out. Decimals beyond the third are dropped.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.find('.').and_then(|point| text.get(..point + 4)).unwrap_or(text);
        let mut parts = text.rsplitn(3, ':');
        let mut ms = Seconds::parse(parts.next()?)?.0;
        for (part, unit_ms) in parts.zip([60_000, 3_600_000]) {
            ms = ms.checked_add(digits(part)?.checked_mul(unit_ms)?)?;
        }
        Some(Self(ms))
    }
}

impl fmt::Display for ClockFace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, ms) = (self.0 / 60_000, self.0 % 60_000);
        let padding = if ms < 10_000 { "0" } else { "" };
        write!(formatter, "{}:{:02}:{padding}{}", minutes / 60, minutes % 60, Seconds(ms))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_reads_back_to_the_millisecond() {
        for (ms, text) in
            [(0, "0:00:00"), (179_500, "0:02:59.5"), (3_601_007, "1:00:01.007"), (360_000_000, "100:00:00")]
        {
            assert_eq!((ClockFace(ms).to_string().as_str(), ClockFace::parse(text).unwrap().0), (text, ms));
        }
        let read = |text| ClockFace::parse(text).map(|face| face.0);
        assert_eq!(["2:59", "0:00:01.23456"].map(read), [Some(179_000), Some(1234)]);
        assert_eq!(["", "-0:00:01", "1:2:3:4", "0:00:1.", "99999999999999999:00:00", "1.é€"].map(read), [None; 6]);
    }
}
