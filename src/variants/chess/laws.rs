//! The editions of the FIDE Laws, and the practice of sites and programs. docs/chess.md has them as a table.

use crate::rules::options::{DEAD_POSITION, DeadPosition, NO_CAPTURE_LIMIT, OptionSpec, REPETITION};
use crate::rules::options::{RESIGNATION, Resignation, TIMEOUT, Timeout};
use crate::rules::{Laws, Origin};

const RESIGNATION_LOSES: OptionSpec = RESIGNATION.by_default_choice(Resignation::Loss as usize);
/// No site or program searches for a dead position.
const NO_DEAD_POSITION: OptionSpec = DEAD_POSITION.by_default_choice(DeadPosition::Off as usize);
const THREEFOLD: OptionSpec = REPETITION.by_default(3);
const FIFTY_MOVES: OptionSpec = NO_CAPTURE_LIMIT.by_default(100);

/// cutechess and fastchess both write these.
const RUNNER: Origin = Origin::Program { tags: &["GameStartTime", "GameEndTime", "GameDuration"] };

const fn flag_fall(rule: Timeout) -> OptionSpec {
    TIMEOUT.by_default_choice(rule as usize)
}

/// The default comes first. Where a record could be of several, they are tried in this order.
pub const LAWS: [Laws; 7] = [
    Laws { bars_early_agreement: true, ..Laws::new("fide", Origin::Period((2023, 1)..=(u16::MAX, 12))) },
    Laws {
        defaults: &[RESIGNATION_LOSES],
        repetitions_in_a_row_until: Some((2017, 6)),
        ..Laws::new("fide-2014", Origin::Period((2014, 7)..=(2022, 12)))
    },
    Laws {
        defaults: &[RESIGNATION_LOSES, REPETITION.by_default(0), NO_CAPTURE_LIMIT.by_default(0)],
        ..Laws::new("fide-2009", Origin::Period((0, 1)..=(2014, 6)))
    },
    Laws {
        defaults: &[
            flag_fall(Timeout::Material),
            RESIGNATION.by_default_choice(Resignation::Material as usize),
            FIFTY_MOVES,
            NO_DEAD_POSITION,
        ],
        former_defaults: &[RESIGNATION_LOSES, REPETITION.by_default(0)],
        ..Laws::new("lichess", Origin::Site { host: "lichess.org", relays: &["/broadcast", "/study"] })
    },
    Laws {
        defaults: &[flag_fall(Timeout::LoneMinor), RESIGNATION_LOSES, THREEFOLD, FIFTY_MOVES, NO_DEAD_POSITION],
        former_defaults: &[REPETITION.by_default(0), NO_CAPTURE_LIMIT.by_default(0)],
        minor_pieces_draw: true,
        ..Laws::new("chess.com", Origin::Site { host: "chess.com", relays: &["/events"] })
    },
    Laws {
        defaults: &[flag_fall(Timeout::BareKing), RESIGNATION_LOSES, THREEFOLD, FIFTY_MOVES, NO_DEAD_POSITION],
        ..Laws::new("cutechess", RUNNER)
    },
    Laws {
        defaults: &[flag_fall(Timeout::Loss), RESIGNATION_LOSES, THREEFOLD, FIFTY_MOVES, NO_DEAD_POSITION],
        records_late_move: true,
        ..Laws::new("fastchess", RUNNER)
    },
];

pub const IDS: [&str; LAWS.len()] = {
    let (laws, mut ids): (&[Laws], _) = (&LAWS, [""; LAWS.len()]);
    let mut index = 0;
    while index < ids.len() {
        ids[index] = laws[index].id;
        index += 1;
    }
    ids
};
