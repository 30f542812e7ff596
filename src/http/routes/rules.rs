use super::{Answer, Doc, Route, text};
use crate::Variant;
use crate::game::OutsideEnding;
use crate::http::call::Call;
use crate::http::problem::{Code, Problem, Result};
use crate::http::reply::Reply;
use crate::http::wire::{ExampleEnding, ExampleRequest, Options, Rule, RuleList, rule_url};
use crate::rulebook::{Entry, Example, Origin, Speaker, Topic, t, unknown};

pub const LIST: Route = Route {
    doc: Some(Doc {
        tag: "games",
        summary: "List a game's rules and rulings",
        description: "Every piece, ending, violation and ruling. `source` tells the inventor's rules from our decisions.",
        answer: Answer::Json("RuleList"),
        example: "{}",
    }),
    ..Route::get("rules", "/v1/{variant}/rules", list)
};

pub const ONE: Route = Route {
    doc: Some(Doc {
        tag: "games",
        summary: "Explain one rule",
        description: "The `url` of a violation leads here. POST `example` to `example_url` to see the rule at work.",
        answer: Answer::Json("Rule"),
        example: "{}",
    }),
    ..Route::get("rule", "/v1/{variant}/rules/{id}", one)
};

fn list(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|_, voice| {
        let speaker = variant.speaker(voice.lang);
        let entries = speaker.entries();
        let rules = entries.iter().map(|entry| rule(variant, entry, speaker)).collect::<Result<_>>()?;
        Reply::answer(voice, &RuleList { variant: variant.id(), rules }, || {
            let mut page =
                format!("{}\n{}", speaker.say(variant.words.name), text::wrap(speaker.say(variant.words.credit), ""));
            for topic in entries.chunk_by(|a, b| a.topic == b.topic) {
                page += &format!("\n== {} ==\n", speaker.say(topic[0].topic.heading()));
                page.extend(topic.iter().map(|entry| format!("\n{}", as_text(entry, speaker))));
            }
            page
        })
    })
}

fn one(call: &Call) -> Result<Reply> {
    let variant = call.variant()?;
    call.with_input(|_, voice| {
        let speaker = variant.speaker(voice.lang);
        let entries = speaker.entries();
        let entry = entries.iter().find(|entry| entry.id.eq_ignore_ascii_case(&call.tail)).ok_or_else(|| {
            let ids: Vec<_> = entries.iter().map(|entry| entry.id).collect();
            Code::UnknownRule.at("id", unknown(&format!("{} rule", variant.id()), &call.tail, &ids))
        })?;
        let rule = rule(variant, entry, speaker)?;
        Reply::answer(voice, &rule, || {
            let body = serde_json::to_string(&rule.example).unwrap_or_default();
            format!("{}\nPOST {}\n{body}\n", as_text(entry, speaker), rule.example_url)
        })
    })
}

fn as_text(entry: &Entry, speaker: Speaker) -> String {
    let ours = entry.origin == Origin::Arbiter && entry.topic != Topic::Input;
    let note = if ours { speaker.say(t(", our ruling", "，我们的裁定")) } else { "" };
    format!("{} [{}{note}]\n{}", entry.title, entry.id, text::wrap(&entry.text, "  "))
}

fn rule(variant: &Variant, entry: &Entry, speaker: Speaker) -> Result<Rule> {
    let Example { position, moves, option, play, ending } = entry.example;
    let mut options = variant.default_options();
    if let Some((name, value)) = option.split_once('=') {
        options.set(name, value).map_err(|_| Problem::internal())?;
    }
    let ending = OutsideEnding::parse(ending).map(OutsideEnding::parts);
    Ok(Rule {
        id: entry.id,
        kind: entry.topic.id(),
        source: if entry.origin == Origin::Inventor { "inventor" } else { "arbiter" },
        title: entry.title,
        text: entry.text.clone(),
        url: rule_url(speaker, entry.id),
        example_url: format!("/v1/{}/{}", variant.id(), if ending.is_some() { "replay" } else { "adjudicate" }),
        example: ExampleRequest {
            position: Some(position).filter(|text| !text.is_empty()),
            moves: moves.split_whitespace().collect(),
            options: Options(options),
            play: Some(play).filter(|text| !text.is_empty()),
            ending: ending.map(|(kind, by)| ExampleEnding { kind, by: by.map(|by| by.id()) }),
        },
    })
}
