//! All about one square: who attacks it, where its piece can go, and what bars it from every other.

use crate::board::{Color, Grid, Kind, Square, SquareSet};
use crate::game::{Game, History, Task, WrittenStep, run_on, written_steps};
use crate::notation::token::Verb;
use crate::rules::reasons::{MOVEMENT, ROYAL_VICTIM};
use crate::rules::{Circumstances, GivenMove, PartialMove, Rules, Scratch, Step, Violation};
use crate::search::Prospects;

/// One square, as if its piece's side were to move and the game were not over.
#[non_exhaustive]
pub struct SquareReport {
    /// The square that was asked about.
    pub square: Square,
    /// The pieces that could capture an enemy here: White's, and Black's.
    pub attackers: [SquareSet; 2],
    /// The legal first steps of the piece.
    pub steps: Vec<WrittenStep>,
    /// Each other square that no plain step of the piece leads to, and why.
    pub barred: Vec<(Square, Violation)>,
    /// Why the piece cannot take each kind of step that it has. For plain steps there is one for each rule that bars
    /// a square, and only if none is legal.
    pub obstacles: Vec<Obstacle>,
}

/// Why a piece cannot take one kind of step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Obstacle {
    /// `None` for plain steps.
    pub verb: Option<&'static str>,
    /// What is wrong with the likeliest step of that kind.
    pub violation: Violation,
}

impl Game {
    /// Explains one square, for either side, whoever is to move. `None` if it is not on the board.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let report = Game::start(Variant::find("chess").unwrap()).inspect("f1".parse()?).unwrap();
    /// assert!(report.steps.is_empty());
    /// assert_eq!(report.obstacles[0].violation.rule, "own-piece");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inspect(&self, square: Square) -> Option<SquareReport> {
        self.size().contains(square).then(|| inspect(self, square, None, None).0)
    }
}

/// `victim` is the enemy that the attackers would take where none stands. It also tells why the plain step `to` a square is illegal.
pub fn inspect(
    game: &Game,
    square: Square,
    victim: Option<Kind>,
    to: Option<Square>,
) -> (SquareReport, Option<Violation>) {
    run_on(game, Inspect { square, victim, to })
}

struct Inspect {
    square: Square,
    victim: Option<Kind>,
    to: Option<Square>,
}

impl Task for Inspect {
    type Output = (SquareReport, Option<Violation>);

    fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> Self::Output {
        let Self { square, victim, to } = self;
        let piece = PieceToMove::new(&history.now().core, square);
        let (board, has_piece) = (&piece.board, piece.board.piece(square).is_some());
        let steps = if has_piece { game.steps_in_its_letters(piece.steps()) } else { Vec::new() };
        let reached: SquareSet =
            steps.iter().filter(|written| written.step.verb.is_none()).filter_map(|written| written.step.to).collect();
        let others = board.size().squares().filter(|&other| has_piece && other != square && !reached.contains(other));
        let barred: Vec<_> = others.filter_map(|other| Some((other, piece.why_not_to(other)?))).collect();

        let mut obstacles = if reached.is_empty() { nearest_under_each_rule(square, &barred) } else { Vec::new() };
        let its_verbs =
            R::SPEC.dialect.verbs.iter().filter(|verb| board.kind(square).is_some_and(|kind| R::has_verb(kind, verb)));
        obstacles.extend(
            its_verbs.filter_map(|verb| Some(Obstacle { verb: Some(verb.name), violation: piece.why_not_use(verb)? })),
        );
        let attackers = Color::BOTH.map(|side| game.current_position().attackers_on(board, side, square, victim));
        let asked = to.and_then(|to| piece.why_not_to(to)).map(|violation| game.with_caveat(violation));
        (SquareReport { square, attackers, steps, barred, obstacles }, asked)
    }
}

/// Squares that are simply off the piece's lines are no obstacle.
fn nearest_under_each_rule(from: Square, barred: &[(Square, Violation)]) -> Vec<Obstacle> {
    let mut barred: Vec<_> = barred.iter().filter(|(_, why)| why.rule != MOVEMENT.rule()).collect();
    barred.sort_by_key(|(to, why)| (why.rule, from.distance(*to)));
    barred.dedup_by_key(|(_, why)| why.rule);
    barred.into_iter().map(|(_, why)| Obstacle { verb: None, violation: why.clone() }).collect()
}

/// The piece on a square, in the position with its side to move.
struct PieceToMove<R> {
    from: Square,
    core: R,
    board: Grid,
    /// The enemy King and the pieces that give check, if the piece's side got the move only by a pass.
    check: Option<(Square, SquareSet)>,
}

impl<R: Rules> PieceToMove<R> {
    fn new(now: &R, from: Square) -> Self {
        let (mut core, board) = (now.clone(), now.grid());
        let is_waiting = board.color(from) == Some(!now.side());
        if is_waiting {
            core.end_move();
        }
        Self { from, core, board, check: now.check().filter(|_| is_waiting) }
    }

    fn steps(&self) -> Vec<WrittenStep> {
        let mut steps = Vec::new();
        self.core.steps(&R::MoveState::default(), &mut steps);
        let takes_the_king = |step: Step| self.check.is_some_and(|(royal, _)| step.to == Some(royal));
        steps.retain(|&step| R::expand(step).from == Some(self.from) && !takes_the_king(R::expand(step)));
        written_steps(&self.core, steps)
    }

    fn why_not(&self, step: Step) -> Option<Violation> {
        let circumstances = Circumstances::on(self.board.size());
        PartialMove::new(&self.core).take(GivenMove::Steps(&[step]), circumstances, &mut Scratch::default(), None).err()
    }

    fn why_not_to(&self, to: Square) -> Option<Violation> {
        if self.check.is_some_and(|(royal, checkers)| royal == to && checkers.contains(self.from)) {
            return Some(Violation::new(ROYAL_VICTIM.step(self.from, to), 0, &self.core));
        }
        self.why_not(Step::plain(self.from, to))
    }

    /// `None` if some step with the verb is legal.
    fn why_not_use(&self, verb: &'static Verb) -> Option<Violation> {
        let becomes = verb.choices.first().map(|&letter| Kind(letter));
        let why_not = |to: Option<Square>| self.why_not(Step { becomes, ..Step::special(verb.name, self.from, to) });
        if verb.squares.contains(&1) {
            return why_not(None);
        }
        let mut targets: Vec<_> =
            self.board.size().squares().filter(|&to| to != self.from && !self.board.is_missing(to)).collect();
        targets.sort_by_key(|&to| self.from.distance(to));
        let violations: Vec<_> = targets.into_iter().map(|to| why_not(Some(to))).collect::<Option<_>>()?;
        // Most squares are simply no targets. The rarest reason is the one that bars those that would be.
        let count = |of: &Violation| violations.iter().filter(|other| other.message.key() == of.message.key()).count();
        violations.iter().min_by_key(|violation| count(violation)).cloned()
    }
}
