//! The times and incidents of a whole game, played out between its moves.

use super::clocks::run_clock;
use super::endings::NoRuling;
use super::incidents::rule_on;
use crate::budget::Budget;
use crate::game::{BadMove, Game, Incident, Observer, SentMove, StoredLive};
use crate::text::{Message, keys};

/// The work of ruling on an incident and wording it, without any search.
const INCIDENT_COST: u64 = 16;

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "api"), expect(dead_code, reason = "only a request has a timeline"))]
pub enum Moment {
    /// The side to move uses this much time.
    Elapsed(u64),
    Incident(Incident),
    /// The clocks and counts are as a `resume` has them.
    Resumed(StoredLive),
}

/// Each moment with how many moves come before it, in order.
#[derive(Clone, Default)]
pub struct Timeline(pub Vec<(usize, Moment)>);

impl Timeline {
    /// Plays the moves until one is refused, and gives that one. What comes after it is ignored.
    pub(super) fn play<'m>(
        &self,
        game: &mut Game,
        moves: &mut dyn Iterator<Item = SentMove<'m>>,
        mut observer: Option<Observer>,
        budget: &mut Budget,
    ) -> Result<Option<BadMove>, NoRuling> {
        let mut play = |game: &mut Game, moves: &mut dyn Iterator<Item = SentMove<'m>>, budget: &mut Budget| {
            game.play_until_refused(moves, observer.as_mut().map(Observer::again), budget)
        };
        for &(ply, moment) in &self.0 {
            if let Some(bad_move) = play(game, &mut moves.take(ply - game.plies()), budget)? {
                return Ok(Some(bad_move));
            }
            budget.spend(if let Moment::Incident(_) = moment { INCIDENT_COST } else { 1 })?;
            match moment {
                Moment::Elapsed(ms) => run_clock(game, ms, budget)?,
                Moment::Incident(incident) => {
                    _ = rule_on(game, incident, budget).map_err(|why| at(ply, incident, why))?
                }
                Moment::Resumed(stored) => game.take_up(stored).map_err(NoRuling::BadResume)?,
            }
        }
        Ok(play(game, moves, budget)?)
    }
}

fn at(ply: usize, incident: Incident, why: NoRuling) -> NoRuling {
    let NoRuling::BadIncident(why) = why else { return why };
    let place = Message::new(keys::REFUSED_INCIDENT_AT).with("incident", incident.to_string()).with("ply", ply);
    NoRuling::BadIncident(place.then(why))
}
