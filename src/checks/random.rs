//! Seeded random positions and moves, for any variant.

use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::invariants::restart;
use crate::board::{Color, Grid, Size};
use crate::game::{Game, Variant};
use crate::rules::options::{Domain, ILLEGAL_MOVES};

/// Random choices from a seed, so that one number from proptest decides a whole game.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        let mut rng = fastrand::Rng::with_seed(self.0);
        // A `u64` is drawn the same way on 32-bit and 64-bit machines, and a `usize` is not.
        let number = rng.u64(..bound as u64);
        self.0 = rng.get_seed();
        number as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// A game that is still going, from the start or from a crowd of pieces, with random options.
    pub fn game(&mut self, variant: &'static Variant) -> Game {
        let mut options = variant.default_options();
        for option in variant.spec.options {
            let value = match option.domain {
                Domain::Letters(_) => self.pick(&["ABBC", "AABCCHHPP"]),
                // The tests of live games set these two themselves.
                Domain::TimeControl => continue,
                Domain::Choice(_) if option.name == ILLEGAL_MOVES.name => continue,
                Domain::Choice(choices) => self.pick(choices),
                Domain::Count { least: 1 } => self.pick(&["0", "30", "100"]),
                Domain::Count { .. } => self.pick(&["0", "2", "3"]),
            };
            options.set(option.name, value).unwrap();
        }
        if self.below(5) == 0 {
            return Game::set_up(variant, None, options).unwrap();
        }
        let open = |text: &str| {
            Game::set_up(variant, Some(text), options.clone()).ok().filter(|game| game.outcome().is_none())
        };
        let mut game = std::iter::repeat_with(|| self.position(variant)).find_map(|text| open(&text)).unwrap();
        // Try random values for each tag, and keep those that the variant accepts.
        let squares: Vec<_> = game.board().pieces().map(|(square, _)| square.to_string()).collect();
        for tag in variant.spec.tags {
            let values =
                ["green", "yellow", "red", "red", "w-dark,b-light-infected", "w-light-infected,b-dark", "w-bomb"];
            for _ in 0..6 {
                let value = if self.below(2) == 0 { self.pick(&squares) } else { self.pick(&values).into() };
                game = open(&format!("{} {tag}:{value}", game.position())).unwrap_or(game);
            }
        }
        game
    }

    fn position(&mut self, variant: &'static Variant) -> String {
        let spec = variant.spec;
        let size =
            if spec.any_board { Size::new(3 + self.below(7) as u8, 4 + 2 * self.below(4) as u8) } else { spec.size };
        let start = Game::set_up(variant, None, variant.default_options()).unwrap().board();
        // Close quarters make for captures, checks and immobilised units.
        let squares: Vec<_> = size.squares().filter(|square| square.distance(size.corner()) < 10).collect();
        let mut grid = Grid::empty(size);
        let army: Vec<_> = start.pieces().map(|(_, piece)| piece).collect();
        let (unique, common): (Vec<_>, Vec<_>) = army.into_iter().partition(|&piece| start.count(piece) == 1);
        let absent = spec.dialect.letters.iter().flat_map(|kind| Color::BOTH.map(|color| kind.of(color)));
        let common: Vec<_> = common.into_iter().chain(absent.filter(|&piece| !start.has(piece))).collect();
        for _ in 0..self.below(30) {
            grid.put(self.pick(&squares), self.pick(&common));
        }
        for piece in unique {
            grid.put(self.pick(&squares), piece);
        }
        let holes = if spec.any_board { self.below(8) } else { 0 };
        for _ in 0..holes {
            grid.remove_square(self.pick(&squares));
        }
        format!("{} {} KQkq", grid.placement(), self.pick(&["w", "b"]))
    }

    /// The steps of a whole move, each taken from the list of legal ones. None if the game is over.
    pub fn turn(&mut self, game: &Game) -> Vec<String> {
        let (mut turn, mut steps) = (game.begin_turn(), Vec::new());
        loop {
            let choices = turn.steps();
            if choices.is_empty() || (turn.can_end() && self.below(3) == 0) {
                assert!(turn.can_end() || game.outcome().is_some(), "a dead end after {steps:?}");
                return steps;
            }
            // Each verb is as likely as another, however many steps it has.
            let of_verb = self.pick(&choices.chunk_by(|a, b| a.verb == b.verb).collect::<Vec<_>>());
            let step = self.pick(of_verb);
            turn.take(step).unwrap();
            steps.push(step.to_string());
        }
    }
}

pub fn for_random_games(variant: &'static Variant, cases: u32, property: impl Fn(Game, &mut Dice)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&any::<u64>(), |seed| {
        let mut dice = Dice(seed);
        property(dice.game(variant), &mut dice);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{variant:?}: {failure}"));
}

pub fn for_every_variant(cases: u32, property: impl Fn(Game, &mut Dice)) {
    for variant in Variant::all() {
        for_random_games(variant, cases, &property);
    }
}

/// Calls `each` with a random legal move until the game ends or `plies` are played. `each` plays it.
pub fn play_out(game: &mut Game, dice: &mut Dice, plies: usize, mut each: impl FnMut(&mut Game, &str)) {
    for _ in 0..plies {
        if game.outcome().is_some() {
            return;
        }
        let turn = dice.turn(game).join("/");
        each(game, &turn);
    }
}

pub fn reopen(game: &Game) -> Game {
    restart(game, Some(&game.position()))
}
