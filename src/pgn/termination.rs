//! Reads the `Termination` tag, in the standard's words, a site's or an engine runner's.
//! Every word must be a name or one that we know. Prose that we understand only in part could mean anything.

use super::read::record::Record;
use super::tags::{BLACK, TERMINATION, WHITE};
use crate::arbiter::termination::{Cause, Fault, Meaning, OnBoard, Termination};
use crate::board::Color;
use crate::game::GameResult;

/// A longer text is no account that a program wrote.
const MAX_BYTES: usize = 400;
/// A name that is in no tag may have this many words.
const MAX_NAME_WORDS: usize = 3;

/// What a word, or a run of words, stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    /// A player or a colour. `None` is a name that both sides have.
    Side(Option<Color>),
    /// A verb whose subject won.
    Won(Option<Cause>),
    /// A verb whose subject lost.
    Lost,
    /// A verb whose subject is at fault, and may yet have drawn.
    Did(Fault),
    Drawn,
    Cause(Cause),
    /// It adds nothing.
    Filler,
    /// It may turn the sense of the rest around.
    Negation,
    Unknown,
}

const MATE: Cause = Cause::OnBoard(OnBoard::Mate);

/// Phrases are separated by commas. The longest that fits is the one that is read.
#[rustfmt::skip]
const PHRASES: &[(Term, &str)] = &[
    (Term::Won(None), "won,wins,is victorious"),
    (Term::Won(Some(MATE)), "mates,checkmates"),
    (Term::Lost, "lost,loses"),
    (Term::Drawn, "draw,drawn,drew"),
    (Term::Did(Fault::FlagFall), "ran out of time,runs out of time,timed out,flag fell"),
    (Term::Did(Fault::Resignation), "resigned,resigns"),
    (Term::Did(Fault::IllegalMove), "makes an illegal move,made an illegal move,played an illegal move"),
    (Term::Did(Fault::Forfeit), "forfeits,forfeited,disconnects,disconnected,crashed,connection stalls"),
    (Term::Did(Fault::Absence), "abandoned,abandons,left the game"),
    (Term::Cause(Cause::Fault(Fault::FlagFall)), "time,timeout,time out,out of time,time forfeit,flag fall"),
    (Term::Cause(Cause::Fault(Fault::Resignation)), "resignation,resign"),
    (Term::Cause(Cause::Fault(Fault::IllegalMove)), "illegal move,illegal moves"),
    (Term::Cause(Cause::Fault(Fault::Forfeit)),
        "forfeit,forfeiture,rules infraction,stalled connection,disconnection,disconnect,crash"),
    (Term::Cause(Cause::Fault(Fault::Absence)), "abandonment,no show"),
    (Term::Cause(Cause::Adjudication), "adjudication,adjudicated"),
    (Term::Cause(Cause::Agreement), "agreement,agreed"),
    (Term::Cause(Cause::DeadPosition), "dead position"),
    (Term::Cause(MATE), "checkmate,mate,checkmated,mated"),
    (Term::Cause(Cause::OnBoard(OnBoard::Stalemate)), "stalemate,stalemated"),
    (Term::Cause(Cause::OnBoard(OnBoard::Repetition)), "repetition,threefold,three fold,3 fold,fivefold,five fold,5 fold"),
    (Term::Cause(Cause::OnBoard(OnBoard::FiftyMoves)),
        "50 move,50 moves,fifty move,fifty moves,75 move,75 moves,seventy five move,seventy five moves"),
    (Term::Cause(Cause::OnBoard(OnBoard::Material)),
        "insufficient material,insufficient mating material,no material to mate,neither player has mating material"),
    (Term::Filler, "a,an,the,by,on,of,in,to,due,vs,and,is,was,has,s,game,rule,mutual,claim,claimed,position,moves"),
    // The standard's values that name no ending of ours.
    (Term::Filler, "normal,unterminated,death,emergency"),
    (Term::Negation, "no,not,t,never,nobody,none,neither,nor,both,if,unless,almost,nearly"),
];

/// `None` where the record has no such tag, or the tag says nothing.
pub fn read(record: &Record) -> Option<Termination<'_>> {
    let text = record.tag(TERMINATION)?.value.trim();
    // Most games have this one, and it needs no further look.
    if text.eq_ignore_ascii_case("normal") {
        return None;
    }
    let name = |tag| record.tag(tag).map(|tag| tag.value).filter(|name| name.len() <= MAX_BYTES).unwrap_or_default();
    let meaning = if text.len() <= MAX_BYTES { meaning(&terms(text, [name(WHITE), name(BLACK)])) } else { None };
    Some(Termination { text, meaning })
}

/// The words in small letters, with one space after each.
fn spaced_words(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len() + 1);
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        spaced.extend(word.chars().flat_map(char::to_lowercase));
        spaced.push(' ');
    }
    spaced
}

/// The longest phrase that the words begin with, and its length with the space after it.
fn leading_phrase(words: &str) -> Option<(Term, usize)> {
    static LISTED: std::sync::LazyLock<Vec<(Term, &str)>> = std::sync::LazyLock::new(|| {
        PHRASES.iter().flat_map(|&(term, phrases)| phrases.split(',').map(move |phrase| (term, phrase))).collect()
    });
    let ends_a_word = |length: usize| words.as_bytes().get(length) == Some(&b' ');
    let fitting = LISTED.iter().filter(|(_, phrase)| ends_a_word(phrase.len()) && words.starts_with(phrase));
    fitting.map(|&(term, phrase)| (term, phrase.len() + 1)).max_by_key(|&(_, length)| length)
}

/// The side that the words begin with, by its colour, its player's whole name or one word of that; and the length.
fn leading_side(words: &str, names: &[String; 2]) -> Option<(Term, usize)> {
    let first_word = words.split_inclusive(' ').next()?;
    let [white, black] = Color::BOTH.map(|side| {
        let name = &names[side as usize];
        let is_part_of_the_name = || name.split_inclusive(' ').any(|part| part == first_word);
        if !name.is_empty() && words.starts_with(name) {
            name.len()
        } else if first_word.trim_end() == side.id() || is_part_of_the_name() {
            first_word.len()
        } else {
            0
        }
    });
    let side = (white != black).then_some(if white > black { Color::White } else { Color::Black });
    (white.max(black) > 0).then_some((Term::Side(side), white.max(black)))
}

fn is_verb(term: Term) -> bool {
    matches!(term, Term::Won(_) | Term::Lost | Term::Did(_))
}

fn terms(text: &str, names: [&str; 2]) -> Vec<Term> {
    let (words, names) = (spaced_words(text), names.map(spaced_words));
    let (mut rest, mut terms) = (words.as_str(), Vec::new());
    while let Some(space) = rest.find(' ') {
        let (term, length) = match (leading_side(rest, &names), leading_phrase(rest)) {
            // A player may be called "Time" or "Draw". That is the name only where a verb follows it.
            (Some(side), Some(phrase)) => {
                let is_subject = leading_phrase(&rest[side.1..]).is_some_and(|(next, _)| is_verb(next));
                if side.1 >= phrase.1 && is_subject { side } else { phrase }
            }
            (side, phrase) => side.or(phrase).unwrap_or((Term::Unknown, space + 1)),
        };
        terms.push(term);
        rest = &rest[length..];
    }
    // The few words before the first verb are a name, though it is in no tag.
    if let Some(verb) = terms.iter().position(|&term| is_verb(term)).filter(|&verb| verb <= MAX_NAME_WORDS)
        && terms[..verb].iter().all(|&term| term == Term::Unknown)
    {
        terms.drain(..verb);
    }
    terms
}

/// Whether something is said of the side that the terms begin with.
fn is_a_subject(terms: &[Term]) -> bool {
    terms.iter().any(|term| !matches!(term, Term::Side(_) | Term::Filler))
}

/// The side that is named just before a verb, if it is one side.
fn subject(before: &[Term]) -> Option<Color> {
    let run = before.iter().rev().take_while(|term| matches!(term, Term::Side(_) | Term::Filler));
    let mut sides = run.filter_map(|term| if let Term::Side(side) = *term { side } else { None });
    let nearest = sides.next()?;
    sides.all(|side| side == nearest).then_some(nearest)
}

/// `None` if a word is not known, or the words disagree with one another.
fn meaning(terms: &[Term]) -> Option<Meaning> {
    let (mut causes, mut blamed, mut results) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_a_winner = false;
    for (place, &term) in terms.iter().enumerate() {
        let subject = subject(&terms[..place]);
        let loser = match term {
            Term::Unknown | Term::Negation => return None,
            // A side in any other place, as in "forfeit by White", may be the winner or the loser.
            Term::Side(_) if !is_a_subject(&terms[place..]) => return None,
            Term::Side(_) | Term::Filler => continue,
            Term::Drawn => {
                results.push(GameResult::Draw);
                continue;
            }
            Term::Did(fault) | Term::Cause(Cause::Fault(fault)) => {
                causes.push(Cause::Fault(fault));
                blamed.extend(subject);
                continue;
            }
            Term::Cause(cause) => {
                causes.push(cause);
                continue;
            }
            Term::Won(cause) => {
                causes.extend(cause);
                subject.map(|winner| !winner)
            }
            Term::Lost => subject,
        };
        has_a_winner = true;
        blamed.extend(loser);
        results.extend(loser.map(|loser| GameResult::Win(!loser)));
    }
    let cause = the_same(&main_causes(causes))?;
    if cause.is_some_and(Cause::always_draws) {
        results.push(GameResult::Draw);
    }
    let result = the_same(&results)?;
    if result == Some(GameResult::Draw) && (has_a_winner || cause == Some(MATE)) {
        return None;
    }
    Some(Meaning { cause, blamed: the_same(&blamed)?, result })
}

/// Drops what only qualifies another cause, as in "forfeits on time" and "timeout vs insufficient material".
fn main_causes(mut causes: Vec<Cause>) -> Vec<Cause> {
    for qualifier in [Cause::OnBoard(OnBoard::Material), Cause::Fault(Fault::Forfeit)] {
        if causes.iter().any(|&cause| matches!(cause, Cause::Fault(_)) && cause != qualifier) {
            causes.retain(|&cause| cause != qualifier);
        }
    }
    causes
}

/// The one value that all the items have, if there are any. The outer `None` is a disagreement.
fn the_same<T: Copy + PartialEq>(items: &[T]) -> Option<Option<T>> {
    items.iter().all(|item| *item == items[0]).then(|| items.first().copied())
}
