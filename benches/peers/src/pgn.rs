//! Plays every main line of a file with pgn-reader and shakmaty.

use std::fs::File;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

struct Player {
    plies: u64,
}

impl Visitor for Player {
    type Tags = Chess;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Chess> {
        Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            let Some(position) = fen.and_then(|fen| fen.into_position(CastlingMode::Chess960).ok()) else {
                return Break(());
            };
            *start = position;
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<(), Chess> {
        Continue(start)
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        let Ok(legal) = written.san.to_move(position) else { return Break(()) };
        position.play_unchecked(legal);
        self.plies += 1;
        Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}

pub fn count_plies(path: &str) -> io::Result<u64> {
    let (mut reader, mut player) = (Reader::new(File::open(path)?), Player { plies: 0 });
    while reader.read_game(&mut player)?.is_some() {}
    Ok(player.plies)
}
