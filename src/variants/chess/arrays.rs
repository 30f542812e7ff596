//! The starting arrays of Chess960, by their numbers (Scharnagl's) or their letters.

use super::reasons::NO_SUCH_ARRAY;
use crate::text::{Message, quote};

pub const COUNT: u32 = 960;
/// Where the two Knights stand, among the five squares that the Bishops and the Queen leave.
const KNIGHTS: [[usize; 2]; 10] = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];

/// White's first rank. The number's digits, in mixed bases, place the Bishops, the Queen and the Knights in turn.
fn array(number: u32) -> String {
    let number = number as usize;
    let (light, dark, queen, knights) = (number % 4, number / 4 % 4, number / 16 % 6, KNIGHTS[number / 96]);
    let mut rank = vec!['R', 'K', 'R'];
    for place in knights {
        rank.insert(place, 'N');
    }
    rank.insert(queen, 'Q');
    let mut bishops = [2 * light + 1, 2 * dark];
    bishops.sort_unstable();
    for file in bishops {
        rank.insert(file, 'B');
    }
    rank.into_iter().collect()
}

/// The position text of the array that one word names.
pub fn position(word: &str) -> Result<String, Message> {
    let found = match word.parse() {
        Ok(number) => (number < COUNT).then(|| array(number)),
        Err(_) => (0..COUNT).map(array).find(|letters| letters.eq_ignore_ascii_case(word)),
    };
    let white = found.ok_or_else(|| Message::new(NO_SUCH_ARRAY.key()).with("text", quote(word)))?;
    Ok(format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1", white.to_ascii_lowercase()))
}
