//! A game: how it is set up, played and taken back.

use std::fmt;

use super::any_history::AnyHistory;
use super::draws::Draws;
use super::ending::Ending;
use super::history::Visit;
use super::notes::Notes;
use super::outcome::{GameResult, Outcome, OutcomeReason};
use super::position::Position;
use super::sent_move::SentMove;
use super::variant::Variant;
use super::warning::{Warning, WarningKind};
use crate::board::{Color, Grid, Size};
use crate::budget::{Budget, Interrupted};
use crate::notation::Setup;
use crate::rules::{
    Circumstances, Finding, GivenMove, Move, Options, Played, PositionError, Spec, Violation, read_setup,
};
use crate::text::{Message, Value, keys, quote};

/// Why a game could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// An option is unknown or repeated, or has a value that the game does not take.
    #[error("{0}")]
    Option(String),
    /// The position cannot be read, or the rules refuse it. There is a sentence for each fault.
    #[error("{}", .0.join(" "))]
    Position(Vec<String>),
}

impl SetupError {
    pub(crate) fn of_position(error: &PositionError, spec: &Spec) -> Self {
        Self::Position(error.messages().map(|fault| spec.in_its_words(fault.clone()).to_string()).collect())
    }
}

/// A game that is being played, with its whole history. A clone is played on its own.
///
/// ```
/// use warchess_arbiter::{Color, Game, OutcomeReason, Variant};
///
/// let mut game = Game::start(Variant::find("chess").unwrap());
/// for text in ["f3", "e5", "g4", "Qh4"] {
///     game.play(text)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner, outcome.reason), (Some(Color::Black), OutcomeReason::Checkmate));
///
/// assert_eq!(game.undo().unwrap(), "d8h4");
/// assert!(game.outcome().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    variant: &'static Variant,
    options: Options,
    size: Size,
    /// The counts that draw by themselves, and those that may be claimed. They are read from the options once.
    automatic: Draws,
    claimable: Draws,
    history: Box<dyn AnyHistory>,
    outcome: Option<Outcome>,
    notes: Notes,
}

/// Setting up.
impl Game {
    /// Begins at the variant's start, with its default options.
    pub fn start(variant: &'static Variant) -> Self {
        Self::set_up(variant, None, variant.default_options()).expect("a variant accepts its own start")
    }

    /// Begins at `position`, which is position text, `startpos` or a Chess960 array, with options given by name and value.
    pub fn new(variant: &'static Variant, position: &str, options: &[(&str, &str)]) -> Result<Self, SetupError> {
        let mut chosen = variant.default_options();
        for (name, value) in options {
            chosen.set(name, value).map_err(|message| SetupError::Option(message.to_string()))?;
        }
        Self::set_up(variant, Some(position), chosen).map_err(|error| SetupError::of_position(&error, variant.spec))
    }

    pub(crate) fn set_up(
        variant: &'static Variant,
        position: Option<&str>,
        options: Options,
    ) -> Result<Self, PositionError> {
        match variant.position_text(position)? {
            Some(text) => Self::from_setup(variant, &read_setup(&text, variant.spec)?, options),
            None => {
                let mut game = Self::from_setup(variant, variant.start_setup(), options)?;
                game.notes.assumed_start = variant.is_reconstructed();
                Ok(game)
            }
        }
    }

    fn from_setup(variant: &'static Variant, setup: &Setup, mut options: Options) -> Result<Self, PositionError> {
        let spec = variant.spec;
        // The variant's defaults were made for its own array.
        if setup.grid != variant.start_setup().grid {
            (spec.options_of_start)(setup, &mut options);
        }
        let history =
            (variant.validate)(setup, &options).map_err(|faults| PositionError::refused(spec, setup, &faults))?;
        let (size, automatic, claimable) = (setup.grid.size(), Draws::automatic(&options), Draws::claimable(&options));
        let mut game =
            Self { variant, options, size, automatic, claimable, history, outcome: None, notes: Notes::default() };
        if (spec.drops_rights)(setup) {
            game.warn(
                Warning::new(WarningKind::RightsDropped, keys::WARNING_RIGHTS_DROPPED)
                    .with("text", quote(setup.castling)),
            );
        }
        game.look_for_an_outcome();
        Ok(game)
    }

    /// The same game before its first move, and without its warnings.
    pub(crate) fn rewound(&self) -> Self {
        let (options, history, notes) = (self.options.clone(), self.history.rewound(), self.notes.of_the_start());
        let mut game = Self { options, history, outcome: None, notes, ..*self };
        game.look_for_an_outcome();
        game
    }
}

/// Playing.
impl Game {
    /// Plays a whole move, in any form that the variant reads. If it is refused, the game stays as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, Violation> {
        let mut played = Played::blank();
        self.make(text.into(), Some(&mut played))?;
        Ok(played)
    }

    /// Plays a move without reading or writing any text. It is judged like any other.
    pub fn play_move(&mut self, chosen: &Move) -> Result<(), Violation> {
        self.make(chosen.into(), None)
    }

    /// What [`play`](Self::play) would give, without playing the move.
    pub fn judge(&self, text: &str) -> Result<Played, Violation> {
        let mut played = Played::blank();
        let judged = self.history.now_alone().play(text.into(), self.circumstances(), Some(&mut played));
        judged.map(|_| played).map_err(|violation| self.with_caveat(violation))
    }

    /// Takes back the last move, and gives it. Any incident or ending that came after it goes with it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.history.moves_from(self.plies().saturating_sub(1)).pop();
        let earlier_entries = self.notes.log.partition_point(|entry| entry.ply < self.plies());
        self.notes.log.truncate(earlier_entries);
        self.history.undo();
        (self.outcome, self.notes.ending) = (None, None);
        let mut still_standing = self.history.stood().iter();
        self.notes.warnings.retain(|warning| match warning.kind {
            WarningKind::IllegalMoveStood => still_standing.next().is_some(),
            kind => kind == WarningKind::RightsDropped,
        });
        // Only the start can be both an earlier position and the end of the game.
        if last.is_none() {
            self.look_for_an_outcome();
        }
        last
    }

    /// Plays a whole move, and writes it into `record` if there is one.
    pub(crate) fn make(&mut self, given: GivenMove, record: Option<&mut Played>) -> Result<(), Violation> {
        let played = self.history.play(given, self.circumstances(), record);
        let false_mark = played.map_err(|violation| self.with_caveat(violation))?;
        if let (Some(mark), GivenMove::Text(text)) = (false_mark, given) {
            self.notes.add_false_mark(mark, text, self.history.now());
        }
        self.look_for_an_outcome();
        Ok(())
    }

    /// Carries out a move that is refused, and tells whether that could be done.
    pub(super) fn let_stand(&mut self, given: GivenMove, record: Option<&mut Played>) -> bool {
        let stands = self.history.let_stand(given, self.circumstances(), record);
        if stands {
            self.look_for_an_outcome();
        }
        stands
    }

    /// Plays moves by the fast path for as long as it takes them, and gives the first that it does not.
    pub(super) fn play_routine_moves<'m>(
        &mut self,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        budget: &mut Budget,
    ) -> Result<Option<SentMove<'m>>, Interrupted> {
        if self.outcome.is_some() || self.notes.letters.is_some() {
            return Ok(moves.next());
        }
        let before = self.plies();
        let next = self.history.play_routine_moves(moves, self.size, self.automatic, budget);
        if self.plies() > before {
            self.look_for_an_outcome();
        }
        next
    }

    /// Ends the game if the board, a repetition or the move limit does.
    fn look_for_an_outcome(&mut self) {
        let Visit { repetitions, counters, .. } = self.last_ply();
        if let Some(ending) = self.current_position().core.board_outcome() {
            self.outcome = Some(self.outcome_of(GameResult::with_winner(ending.winner), ending.finding, self.turn()));
        } else if let Some(draw) = self.automatic.reached(repetitions, counters.clock).next() {
            self.outcome = Some(self.outcome_of(GameResult::Draw, draw, self.turn()));
        }
    }

    /// An outcome of the present position. Its message speaks of the winner or, where there is none, of `subject`.
    pub(crate) fn outcome_of(&self, result: GameResult, finding: impl Into<Finding>, subject: Color) -> Outcome {
        let (finding, winner) = (finding.into(), result.winner());
        let reason = OutcomeReason::of(finding.reason);
        let mut message = finding.message(self.spec(), &self.board(), winner.unwrap_or(subject));
        if reason == OutcomeReason::Repetition {
            let standings = self.history.plies().iter().filter(|ply| ply.first_stood == self.last_ply().first_stood);
            let numbers = Value::All(standings.map(|ply| ply.counters.move_number.into()).collect());
            message = message.then(Message::new(keys::STOOD_AT).with("side", self.turn()).with("numbers", numbers));
        }
        Outcome { result, winner, reason, message, is_proved: true }
    }

    /// Ends a game that is still going.
    pub(crate) fn end_with(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub(crate) fn circumstances(&self) -> Circumstances {
        let ended_by = self.outcome.as_ref().map(|outcome| outcome.reason.id());
        Circumstances { size: self.size, letters: self.notes.letters, ended_by }
    }

    /// Says so where the start was our reconstruction, since that may be why the move does not fit.
    pub(crate) fn with_caveat(&self, violation: Violation) -> Violation {
        if self.notes.assumed_start && !violation.is_unreadable() {
            return violation.then(Message::new(keys::ASSUMED_START));
        }
        violation
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        self.notes.warnings.push(Warning { message: self.spec().in_its_words(warning.message), ..warning });
    }
}

/// Looking at the game.
impl Game {
    /// The rules that it is played by.
    pub fn variant(&self) -> &'static Variant {
        self.variant
    }

    /// The present position, as canonical position text.
    pub fn position(&self) -> String {
        self.current_position().text()
    }

    /// The same, to be asked about.
    pub fn current_position(&self) -> &Position {
        self.history.now()
    }

    /// What stands on each square.
    pub fn board(&self) -> Grid {
        self.current_position().board()
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.current_position().turn()
    }

    /// Whether the side to move is in check. It never is in a variant without check.
    pub fn check(&self) -> bool {
        self.current_position().check().is_some()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The moves that have been played.
    pub fn moves(&self) -> Vec<Move> {
        self.history.moves_from(0)
    }

    /// The same as people write them, in English letters.
    pub fn notations(&self) -> impl Iterator<Item = String> {
        (0..self.plies()).map(|ply| {
            let mut text = String::new();
            self.write_notation(ply, &mut text);
            text
        })
    }

    /// Adds one of those to `text`.
    pub(crate) fn write_notation(&self, ply: usize, text: &mut String) {
        self.history.write_notation(ply, text);
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        self.history.plies().len() - 1
    }

    /// How often the position has stood, counting now.
    pub fn repetitions(&self) -> u32 {
        self.last_ply().repetitions
    }

    /// The reasons for which a draw may be claimed now: repetition, the move limit, or both.
    pub fn claimable(&self) -> Vec<OutcomeReason> {
        self.claimable_draws().map(|draw| OutcomeReason::of(draw.reason)).collect()
    }

    /// Things that change no ruling, but that an arbiter would want to look at.
    pub fn warnings(&self) -> &[Warning] {
        &self.notes.warnings
    }

    /// Whether it began at a start that is our reconstruction, for want of a position.
    pub fn assumed_start(&self) -> bool {
        self.notes.assumed_start
    }

    /// How many lines of `depth` moves there are, ignoring repetition and the move limit.
    /// `None` for a variant whose turns are too many to count.
    pub fn perft(&self, depth: u32) -> Option<u64> {
        self.spec().countable.then(|| self.current_position().core.perft(depth))
    }

    pub(crate) fn claimable_draws(&self) -> impl Iterator<Item = Finding> {
        let reached = self.claimable.reached(self.repetitions(), self.current_position().halfmove_clock());
        reached.filter(|_| self.outcome.is_none())
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.variant.spec
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    /// Only an option that no position depends on may be changed.
    pub(crate) fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }

    /// The ending from outside the board that ended the game, if one did.
    pub(crate) fn ended_by(&self) -> Option<&Ending> {
        self.notes.ending.as_ref().map(|stated| &stated.ending)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    pub(crate) fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    pub(super) fn history(&self) -> &dyn AnyHistory {
        &*self.history
    }

    /// Makes room for this many more moves.
    pub(super) fn reserve(&mut self, moves: usize) {
        self.history.reserve(moves);
    }

    fn last_ply(&self) -> Visit {
        *self.history.plies().last().expect("a history has its start")
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Game").field(self.variant).field(&self.current_position()).finish()
    }
}
