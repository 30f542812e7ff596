//! Fits the weights of a game's evaluation to the results of games, by logistic regression (Texel's method).
//! It prints them as evaluation.rs has them. docs/opponent.md says how to use it.

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use warchess_arbiter::{Color, Game, pgn};

/// The openings of self-play are weak on purpose, and say little of the result.
const SKIPPED_PLIES: usize = 8;
/// One game in so many is kept out of the fit, to test it on.
const HELD_OUT: usize = 5;
const ROUNDS: usize = 400;
/// How strongly a weight is held to its old value: a change by its own size must explain this much log loss.
const CAUTION: f64 = 0.0005;

/// A quiet position: how much more of each term White has, and what White scored in the end.
struct Sample {
    counts: Vec<f64>,
    points: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let files: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if files.is_empty() {
        println!("Give the PGN files of one game's self-play: cargo bench --bench tune -- games.pgn");
        return Ok(());
    }
    let (mut known, mut games) = (BTreeMap::new(), Vec::new());
    for file in files {
        for record in pgn::read(&fs::read(file)?[..]) {
            games.push(quiet_positions(record?.audit()?.game, &mut known));
        }
    }
    let (mut fitted_on, mut held_out) = (Vec::new(), Vec::new());
    for (number, (positions, points)) in games.iter().enumerate() {
        let samples = if number % HELD_OUT == 0 { &mut held_out } else { &mut fitted_on };
        samples.extend(positions.iter().map(|position| Sample {
            counts: known.keys().map(|name| position.get(name).copied().unwrap_or(0.0)).collect(),
            points: *points,
        }));
    }

    let old: Vec<f64> = known.values().copied().collect();
    let scales = (1..=100).map(|step| f64::from(step) / 5000.0);
    let scale = scales.min_by(|&one, &other| loss(&fitted_on, &old, one).total_cmp(&loss(&fitted_on, &old, other)));
    let scale = scale.ok_or("no scale")?;
    let new = fit(&fitted_on, &old, scale);
    println!("{} games, {} positions", games.len(), fitted_on.len() + held_out.len());
    println!(
        "log loss on those held out: {:.4} before, {:.4} after",
        loss(&held_out, &old, scale),
        loss(&held_out, &new, scale)
    );

    // The weakest piece is the term that weighed 100, and it stays the unit.
    let unit = old.iter().position(|&weight| weight == 100.0).map_or(100.0, |place| new[place]);
    for (name, weight) in known.keys().zip(new) {
        println!("    {name} = {},", (weight * 100.0 / unit).round() as i32);
    }
    Ok(())
}

type Counts = BTreeMap<&'static str, f64>;

/// The terms of each position with no capture just before or after it, and White's points. It notes the weights in `known`.
fn quiet_positions(mut game: Game, known: &mut Counts) -> (Vec<Counts>, f64) {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    let mut positions = Vec::new();
    while game.plies() > SKIPPED_PLIES {
        let pieces = game.board().pieces().count();
        game.undo();
        let terms = game.evaluation_terms();
        if game.board().pieces().count() == pieces && game.current_position().halfmove_clock() > 0 && !terms.is_empty()
        {
            known.extend(terms.iter().map(|(&name, &(weight, _))| (name, f64::from(weight))));
            positions.push(terms.into_iter().map(|(name, (_, count))| (name, count)).collect());
        }
    }
    (positions, winner.map_or(0.5, |winner| f64::from(winner == Color::White)))
}

fn expected_points(sample: &Sample, weights: &[f64], scale: f64) -> f64 {
    let score: f64 = sample.counts.iter().zip(weights).map(|(count, weight)| count * weight).sum();
    (1.0 / (1.0 + (-scale * score).exp())).clamp(1e-9, 1.0 - 1e-9)
}

fn loss(samples: &[Sample], weights: &[f64], scale: f64) -> f64 {
    let of = |sample: &Sample| {
        let expected = expected_points(sample, weights, scale);
        -sample.points * expected.ln() - (1.0 - sample.points) * (1.0 - expected).ln()
    };
    samples.iter().map(of).sum::<f64>() / samples.len() as f64
}

/// Each weight moves against its slope, by a stride that grows while the slope keeps its sign and shrinks when it turns (Rprop).
fn fit(samples: &[Sample], old: &[f64], scale: f64) -> Vec<f64> {
    let (mut weights, mut strides, mut last_slopes) = (old.to_vec(), vec![1.0; old.len()], vec![0.0; old.len()]);
    for _ in 0..ROUNDS {
        let pull = |(new, old): (&f64, &f64)| 2.0 * CAUTION * (new - old) / old.abs().max(10.0).powi(2);
        let mut slopes: Vec<_> = weights.iter().zip(old).map(pull).collect();
        for sample in samples {
            let error = scale * (expected_points(sample, &weights, scale) - sample.points) / samples.len() as f64;
            slopes.iter_mut().zip(&sample.counts).for_each(|(slope, count)| *slope += error * count);
        }
        for (place, slope) in slopes.iter().enumerate() {
            strides[place] *= if slope * last_slopes[place] < 0.0 { 0.5 } else { 1.2 };
            weights[place] -= slope.signum() * strides[place];
        }
        last_slopes = slopes;
    }
    weights
}
