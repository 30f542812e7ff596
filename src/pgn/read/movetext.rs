//! Reads a game's moves, with their variations and comments.

use std::io::Read;
use std::ops::Range;

use super::boundary::Start;
use super::events::EventKind;
use super::numbering::DoubtfulComment;
use super::reader::{Reader, Reading};
use super::record::{Record, cut_short};
use super::tokenizer::Next;
use super::words::{self, DRAW_OFFER, Word};
use crate::pgn::tags;
use crate::text::{Message, keys, quote};

/// So much of a comment is searched for moves.
const MAX_DOUBTED_BYTES: usize = 64 * 1024;

impl<R: Read> Reader<R> {
    /// Reads the moves, and finds the next record's start.
    pub(super) fn read_movetext(&mut self, record: &mut Record) -> Option<Start> {
        // The depth of variations, the line of the outermost, and that of the latest word.
        let (mut depth, mut variation_line, mut word_line) = (0usize, 0, 0);
        // A broken tag on a line of its own. What follows tells whether it is this game's or the next one's.
        let mut stray: Option<(u64, usize, Message)> = None;
        let Reading { max_moves, judges_variations, .. } = self.reading;
        let stop = loop {
            let (next, here @ (offset, line)) = (self.tokens.peek(), self.tokens.here());
            let suffix = match next {
                Next::Word if depth == 0 && word_line != line && self.is_at_a_title(record) => {
                    return self.find_game(Some(record));
                }
                Next::Word => None,
                Next::Fence if self.tokens.take_fence() || record.move_count > 0 => break next,
                Next::Fence => continue,
                Next::Sign(b'(') if let Some(length) = words::bracketed_suffix(self.tokens.rest()) => Some(length),
                Next::Sign(sign) => {
                    self.tokens.take(1);
                    self.tokens.note(if sign == b'(' { EventKind::Open } else { EventKind::Close }, here);
                    if judges_variations {
                        record.count_in_variations(line, max_moves);
                    }
                    match sign {
                        b'(' => {
                            if depth == 0 {
                                variation_line = line;
                            }
                            depth += 1;
                        }
                        b')' if depth > 0 => depth -= 1,
                        b')' => record.set_error(line, Message::new(keys::PGN_STRAY_PARENTHESIS)),
                        _ => record.set_error(line, Message::new(keys::PGN_STRAY_BRACE)),
                    }
                    continue;
                }
                Next::Comment | Next::LineComment => {
                    self.read_comment(record);
                    continue;
                }
                Next::Tag if self.tokens.is_at_a_tag() => break next,
                Next::Tag => {
                    let may_open_a_game =
                        word_line != line && self.reading.spotter.may_be_meant_as_a_tag(self.tokens.rest());
                    let cause = self.skip_broken_tag();
                    if may_open_a_game {
                        stray.get_or_insert((offset, line, cause));
                    } else {
                        record.set_error(line, cause);
                    }
                    continue;
                }
                Next::End => break next,
            };
            word_line = line;
            if let Some((_, line, cause)) = stray.take() {
                record.set_error(line, cause);
            }
            match suffix {
                Some(length) => self.read_word(record, length, depth == 0),
                None if depth > 0 && self.tokens.log.is_none() => self.tokens.skip_words(),
                None if depth == 0 && self.tokens.take_fast_plies(|ply| record.add_ply(ply, line, max_moves)) => {}
                None => self.read_word(record, words::length(self.tokens.rest()), depth == 0),
            }
            if record.result.is_some() {
                record.guessed_encoding = self.tokens.guess;
                return self.find_game(Some(record));
            }
        };
        if depth > 0 {
            record.set_error(variation_line, Message::new(keys::PGN_OPEN_VARIATION));
        }
        if stop == Next::Fence && stray.is_none() {
            return self.find_game(Some(record));
        }
        if let Some((name, ..)) = tags::read(self.tokens.rest()).filter(|_| word_line == self.tokens.line_number()) {
            record.set_error(word_line, Message::new(keys::PGN_TAG_AMONG_MOVES).with("name", quote(name)));
        }
        match stray {
            Some((_, line, cause)) if stop == Next::End => {
                record.set_error(line, cause);
                None
            }
            Some((offset, line, cause)) => {
                self.next_offset = Some(offset);
                self.begin_at_a_tag(Some(Record::with_error(line, cause)))
            }
            None => self.begin_at_a_tag(None),
        }
    }

    /// Reads one word, which may hold a number, a move and a sign.
    fn read_word(&mut self, record: &mut Record, length: usize, is_on_main_line: bool) {
        let ((offset, line), Reading { max_moves, letters, judges_variations, .. }) =
            (self.tokens.here(), self.reading);
        let (text, log) = self.tokens.take_with_log(length);
        let word = words::classify(text);
        let last_move = if is_on_main_line { record.last_move() } else { Some(self.last_variation_move.as_str()) };
        let chooses =
            matches!(word, Word::Choice(letter) if last_move.is_some_and(|last| words::chooses(last, letter, letters)));
        if let Some(log) = log
            && !(chooses && log.extend_move(offset + length as u64))
        {
            for (kind, span) in events_in(text, &word, is_on_main_line) {
                log.add(kind, offset + span.start as u64..offset + span.end as u64, line);
            }
        }
        match word {
            Word::Play(_, Some(played)) if !is_on_main_line => {
                cut_short(played).clone_into(&mut self.last_variation_move);
                if judges_variations {
                    record.count_in_variations(line, max_moves);
                }
            }
            _ if !is_on_main_line => {}
            Word::Play(number, played) => {
                record.add_number(number);
                if let Some(played) = played {
                    record.add_move(played, line, max_moves);
                }
            }
            Word::Choice(_) if chooses && let Some(last) = record.take_last_move() => {
                record.add_move(&(last + text), line, max_moves);
            }
            Word::Result(result) => record.result = Some((result, line)),
            Word::Choice(_) | Word::Aside => {}
        }
    }

    /// Whether the game has ended without a result, and the next one's title has begun.
    fn is_at_a_title(&mut self, record: &Record) -> bool {
        let spotter = self.reading.spotter;
        // A garbled last move must not pass for one, so it has to stand apart or begin as no move does.
        let stands_apart = (self.tokens.after_gap && record.move_count > 0) || self.tokens.rest().starts_with('#');
        stands_apart && self.tokens.is_above_a_tag(|line| spotter.is_title(line))
    }

    /// Reads a comment of either kind. False if it is never closed.
    pub(super) fn read_comment(&mut self, record: &mut Record) -> bool {
        let here = self.tokens.here();
        if self.tokens.rest().starts_with(';') {
            self.tokens.skip_line_comment();
            self.tokens.note(EventKind::LineComment, here);
            return true;
        }
        let is_closed = self.tokens.take_plain_comment() || self.read_long_comment(record);
        if is_closed {
            self.tokens.note(EventKind::Comment, here);
        }
        is_closed
    }

    /// A comment over several lines, or one with a `{` in it, which may have lost its `}`.
    fn read_long_comment(&mut self, record: &mut Record) -> bool {
        let (line, ply) = (self.tokens.line_number(), record.move_count);
        // The text since the last `{`. Moves that were swallowed would be near its start.
        let (before, spotter) = (&mut self.doubted, self.reading.spotter);
        before.clear();
        let is_closed = self.tokens.take_comment(|text, here| {
            let brace = memchr::memrchr(b'{', text.as_bytes());
            if before.len() < MAX_DOUBTED_BYTES {
                before.extend([&text[..brace.unwrap_or(text.len())], " "]);
            }
            if brace.is_some() && record.error.is_none() {
                if spotter.has_move(before) {
                    let first_number = spotter.first_number(before);
                    record.numbering.doubt(DoubtfulComment { ply, line, inner_brace_line: here, first_number });
                }
                before.clear();
            }
        });
        if !is_closed {
            record.set_error(line, Message::new(keys::PGN_OPEN_COMMENT));
        }
        is_closed
    }
}

/// The events of a word, each with its place in the word.
fn events_in(text: &str, word: &Word, is_on_main_line: bool) -> impl Iterator<Item = (EventKind, Range<usize>)> {
    let (number, kind, length) = match *word {
        Word::Play(_, None) => (text.len(), EventKind::Move, 0),
        Word::Play(_, Some(played)) => (words::number_length(text), EventKind::Move, played.len()),
        Word::Result(_) if is_on_main_line => (0, EventKind::Result, text.len()),
        Word::Aside if text == DRAW_OFFER => (0, EventKind::DrawOffer, text.len()),
        Word::Aside => (words::number_length(text), EventKind::Sign, 0),
        Word::Result(_) | Word::Choice(_) => (0, EventKind::Sign, 0),
    };
    let end = number + length;
    let parts = [(EventKind::Number, 0..number), (kind, number..end), (EventKind::Sign, end..text.len())];
    parts.into_iter().filter(|(_, span)| !span.is_empty())
}
