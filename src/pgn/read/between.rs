//! Reads what stands between two games.

use std::io::Read;

use super::boundary::{Owner, Start, whose};
use super::prose;
use super::reader::Reader;
use super::record::Record;
use super::tokenizer::Next;
use crate::text::{Message, keys, quote};

/// So much text may stand between two games. Each word of it is tried as a move of every game, which is slow.
const MAX_PROSE_BYTES: usize = 256 * 1024;

impl<R: Read> Reader<R> {
    /// Reads what stands after a result, or before the first game: comments, titles, and moves out of place.
    pub(super) fn find_game(&mut self, previous: Option<&mut Record>) -> Option<Start> {
        let mut belonging = self.event_count();
        let next = self.pass_over_prose(previous, &mut belonging);
        // Comments that stand right before a game without tags open it. Any others are of no game.
        let has_no_tags = matches!(next, Some(Start::Game(_))) && self.tokens.peek() != Next::Tag;
        if let Some(log) = &mut self.tokens.log {
            match log.events.get(belonging) {
                Some(first) if has_no_tags => self.next_offset = Some(log.start_of(first)),
                _ => log.events.truncate(belonging),
            }
        }
        next
    }

    fn event_count(&self) -> usize {
        self.tokens.log.as_ref().map_or(0, |log| log.events.len())
    }

    /// `belonging` counts the events that are the previous game's, which the comments right after it are.
    fn pass_over_prose(&mut self, mut previous: Option<&mut Record>, belonging: &mut usize) -> Option<Start> {
        // The first text that was passed over, and the first title, each with its line.
        let (mut skipped, mut title) = (None, None);
        let (mut after_gap, mut bytes) = (false, 0);
        loop {
            let (next, (offset, line)) = (self.tokens.peek(), self.tokens.here());
            after_gap |= self.tokens.after_gap;
            if next == Next::Tag && self.tokens.is_at_a_tag() {
                return self.begin_at_a_tag(None);
            }
            // Each word of prose is tried as a move of every game, which takes about a unit of work for each byte.
            let length =
                if next == Next::Fence { 0 } else { prose::stretch(self.tokens.rest(), previous.is_some()).len() };
            if bytes > MAX_PROSE_BYTES && next != Next::End {
                let mut damage = Record::default();
                damage.line = line;
                damage
                    .refuse_as_too_large(line, || Message::new(keys::PGN_TOO_MUCH_TEXT).with("bytes", MAX_PROSE_BYTES));
                self.next_offset = Some(offset);
                self.tokens.skip_line();
                return Some(Start::Damage(damage));
            }
            bytes += length.max(1);
            if !self.tokens.spend(length) {
                return None;
            }
            let stretch = &self.tokens.rest()[..length];
            match next {
                Next::End => break,
                Next::Fence => _ = self.tokens.take_fence(),
                _ if self.reading.spotter.is_unreadable(stretch) && !prose::opens_a_game(stretch) => {
                    let key = if previous.is_some() { keys::PGN_UNREADABLE } else { keys::PGN_UNREADABLE_FILE };
                    self.next_offset = Some(offset);
                    self.tokens.skip_line();
                    return Some(Start::Damage(Record::of_no_text(line, Message::new(key))));
                }
                Next::Tag => return self.begin_at_a_tag(None),
                Next::Comment | Next::LineComment => {
                    if next == Next::Comment {
                        skipped.get_or_insert_with(|| (line, quote(self.tokens.rest())));
                    }
                    let mut nobody = Record::at(line);
                    if !self.read_comment(previous.as_deref_mut().unwrap_or(&mut nobody)) && previous.is_none() {
                        return Some(Start::Damage(nobody));
                    }
                    if previous.is_some() && !after_gap && title.is_none() {
                        *belonging = self.event_count();
                    }
                }
                Next::Word | Next::Sign(_) => {
                    let text = || quote(stretch.trim_end());
                    let opens_a_game = prose::opens_a_game(stretch);
                    match (whose(stretch, line, after_gap, previous.as_deref(), self.reading.spotter), &mut previous) {
                        (Owner::Nobody, _) => {
                            title.get_or_insert_with(|| (line, text()));
                        }
                        (Owner::Previous, Some(game)) => {
                            game.set_error(line, Message::new(keys::PGN_AFTER_RESULT).with("text", text()))
                        }
                        _ => {
                            let mut record = Record::at(line);
                            if let Some((line, text)) = title.filter(|_| !opens_a_game) {
                                record.set_error(line, Message::new(keys::PGN_TITLE_OR_MOVES).with("text", text));
                            }
                            return Some(Start::Game(record));
                        }
                    }
                    self.tokens.take(length);
                    if let Some(log) = &mut self.tokens.log {
                        log.events.truncate(*belonging);
                    }
                }
            }
        }
        let (line, text) = skipped.or(title).filter(|_| previous.is_none())?;
        let key = if text.starts_with("\"{") { keys::PGN_NO_GAME_JSON } else { keys::PGN_NO_GAME };
        Some(Start::Damage(Record::with_error(line, Message::new(key).with("text", text))))
    }
}
