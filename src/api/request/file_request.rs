//! The fields that say how a PGN file is read and judged.

use encoding_rs::Encoding;

use super::input::{Flag, filled};
use super::options::GivenOptions;
use crate::api::context::Context;
use crate::api::error::{Code, Error, Result};
use crate::api::operation::{File, find_variant};
use crate::budget::Limit;
use crate::pgn::{self, Defaults, Extras, Reader, Reading};

/// The work of setting up a game and reporting on it.
const GAME_COST: u64 = 16;

/// Declares a request that has those fields before its own. They come in the query, since the body is the file.
macro_rules! request_with_file {
    (pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::IntoParams)]
        #[serde(deny_unknown_fields)]
        #[into_params(parameter_in = Query)]
        pub struct $name {
            /// The game of records that have no `Variant` tag.
            variant: Option<String>,
            options: Option<$crate::api::request::options::GivenOptions>,
            /// The file's encoding, such as `gbk`. It outranks the `charset` of `Content-Type`.
            encoding: Option<String>,
            /// Judges the variations too. An illegal move in one is a warning.
            #[param(inline)]
            variations: Option<Flag>,
            /// Where a side lost on time and the last move is that side's, leaves that move unplayed, whatever the `laws`.
            #[param(inline)]
            late_moves: Option<Flag>,
            /// Warns of a clock that gains more than the time control allows, and of a move made after a clock ran out.
            #[param(inline)]
            clocks: Option<Flag>,
            /// Makes a game with a warning invalid.
            #[param(inline)]
            strict: Option<Flag>,
            $($fields)*
        }

        impl $name {
            fn file(&self) -> $crate::api::request::file_request::FileRequest<'_> {
                let Self { ref variant, ref options, ref encoding, variations, late_moves, clocks, strict, .. } = *self;
                $crate::api::request::file_request::FileRequest { variant, options, encoding, variations, late_moves, clocks, strict }
            }
        }
    };
}
pub(crate) use request_with_file;

pub struct FileRequest<'a> {
    pub variant: &'a Option<String>,
    pub options: &'a Option<GivenOptions>,
    pub encoding: &'a Option<String>,
    pub variations: Option<Flag>,
    pub late_moves: Option<Flag>,
    pub clocks: Option<Flag>,
    pub strict: Option<Flag>,
}

impl FileRequest<'_> {
    /// How the file is to be read and judged, and how many games it has. One that is over a limit is refused here.
    pub fn open(self, file: &File, context: &mut Context) -> Result<(Reading, Defaults, Extras, usize)> {
        let variant = self.variant.as_deref().map(|id| find_variant(id, context)).transpose()?;
        let mut defaults = Defaults::new(context.catalogue, variant);
        defaults.letters = context.letters;
        if let Some(options) = self.options {
            options.apply(context, |name, value| defaults.set(name, value))?;
        }
        let [variations, late_moves, clocks, strict] =
            [self.variations, self.late_moves, self.clocks, self.strict].map(Flag::is_set);
        let reading = Reading {
            encoding: encoding(filled(self.encoding), file.charset)?,
            letters: context.letters,
            judges_variations: variations,
            ..Reading::new(context.catalogue.specs(), context.limits.max_moves)
        };
        let games = count_games(file.bytes, reading, context)?;
        Ok((reading, defaults, Extras { claims: false, variations, late_moves, clocks, strict }, games))
    }
}

fn encoding(in_query: Option<&str>, charset: Option<&str>) -> Result<Option<&'static Encoding>> {
    // `file --mime` gives these where it cannot tell, and many clients name UTF-8 whatever they send.
    let charset = charset.filter(|label| {
        !["binary", "unknown-8bit", "us-ascii", "utf-8", "utf8"].contains(&&*label.to_ascii_lowercase())
    });
    let named = in_query.map(|label| ("encoding", label)).or(charset.map(|label| ("Content-Type", label)));
    named
        .map(|(field, label)| pgn::encoding_named(label).map_err(|detail| Code::InvalidRequest.at(field, detail)))
        .transpose()
}

/// Counts the games and moves before any is judged, so that a file over a limit is refused quickly.
/// The records are not kept: they can take many times the memory of the file.
fn count_games(file: &[u8], reading: Reading, context: &mut Context) -> Result<usize> {
    let (limits, mut moves) = (context.limits, 0);
    let (mut reader, mut games) = (Reader::new(file, reading), 0);
    while let Some(record) = reader.next_within(&mut context.budget)? {
        games += 1;
        context.budget.spend(GAME_COST)?;
        // A game that is too long is refused on its own, and none of it is played.
        if record.move_count <= limits.max_moves {
            moves += record.move_count + record.variation_count;
        }
        if games > limits.max_entries {
            return Err(Error::too_large("body", Limit::Games(limits.max_entries), context.lang));
        }
        if moves > limits.max_request_moves {
            return Err(Error::too_large("body", Limit::RequestMoves(limits.max_request_moves), context.lang));
        }
    }
    Ok(games)
}
