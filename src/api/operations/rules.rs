//! A game's pieces, rules and rulings.

use serde::{Deserialize, Serialize};

use crate::api::answer::capture_question::CaptureQuestion;
use crate::api::answer::captures;
use crate::api::answer::reply::Answer;
use crate::api::answer::rule_search::{MAX_ENTRIES, search};
use crate::api::answer::violation::rule_url;
use crate::api::context::Context;
use crate::api::error::{Code, Result};
use crate::api::operation::Call;
use crate::api::request::ending::Ending;
use crate::api::request::input::{NoFields, filled};
use crate::api::request::options::Options;
use crate::board::Color;
use crate::game::{Incident, Variant};
use crate::rules::rulebook::{self, Action, Entry, Example, Source, Topic};
use crate::rules::{self, Spec};
use crate::text::{Lang, Localizer, Message, Value, keys, quote, unknown};

/// The entry that stands first, in the words of the answer, when a question is who can capture whom.
const CAPTURES: &str = "captures";
/// A question is read no further.
const MAX_QUESTION_CHARS: usize = 300;
/// The entries that tell of a game's own start, which a games file may replace.
const RULINGS_ON_THE_START: [&str; 3] = ["start", "starting-array", "board-and-array"];

/// Every piece, rule and ruling of a game.
#[derive(Serialize, utoipa::ToSchema)]
pub struct RuleList {
    variant: &'static str,
    /// All of them by kind or, with `q`, those that fit, the best first.
    rules: Vec<Rule>,
    /// When nothing fits `q`: a sentence that says so, and names the topics. Else null.
    #[schema(required)]
    message: Option<String>,
    #[serde(skip)]
    is_ranked: bool,
    #[serde(skip)]
    game: &'static Variant,
}

/// A piece, a rule or a ruling.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Rule {
    id: &'static str,
    /// An open set: `general`, `piece`, `mechanic`, `ending`, `violation`, `input`, `ruling`.
    kind: &'static str,
    /// `inventor` for a published rule, `fide` for one of the FIDE Laws, `arbiter` for a decision of ours.
    source: &'static str,
    title: String,
    text: String,
    url: String,
    /// Where to POST the example.
    example_url: String,
    example: ExampleRequest,
    #[serde(skip)]
    entry: &'static Entry,
}

/// A request body that shows a rule at work. For a violation, it produces that violation.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ExampleRequest {
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'static str>,
    moves: Vec<&'static str>,
    options: Options,
    /// For `adjudicate`.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    play: Option<&'static str>,
    /// For `replay`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<ExampleEnding>,
    /// For `incident`.
    #[serde(skip_serializing_if = "Option::is_none")]
    incident: Option<ExampleIncident>,
}

/// Something that a player does beside moving.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ExampleIncident {
    kind: String,
    by: Color,
}

/// An ending from outside the board.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ExampleEnding(#[schema(inline)] Ending);

#[derive(Deserialize, utoipa::IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RulesRequest {
    /// A question in plain words, in English or Chinese. Up to ten entries are given, the best first.
    /// Unless a language is asked for, they are in that of the question.
    q: Option<String>,
}

/// List a game's rules and rulings
///
/// Every piece, ending, violation and ruling. `source` tells the inventor's rules from our decisions.
#[utoipa::path(get, path = "/v1/{variant}/rules", tag = "games", params(RulesRequest), responses((status = OK, body = RuleList)))]
pub fn rules(call: Call, context: &mut Context) -> Result<RuleList> {
    let (variant, request) = call.read::<RulesRequest>(context)?;
    let question: Option<String> =
        filled(&request.q).map(|question| question.chars().take(MAX_QUESTION_CHARS).collect());
    let (spec, question) = (variant.spec, question.as_deref());
    if let Some(question) = question.filter(|_| !context.is_lang_asked) {
        context.lang = Lang::of_text(question);
    }
    let all = rulebook::entries(spec.rulebook);
    let mut found = question.map_or_else(|| all.clone(), |question| search(variant, question));
    let from_the_table =
        question.and_then(|question| captures::answer(CaptureQuestion::read(question, spec)?, spec, context.lang));
    if from_the_table.is_some() {
        found.retain(|entry| entry.id != CAPTURES);
        found.truncate(MAX_ENTRIES - 1);
        found.splice(..0, all.iter().copied().filter(|entry| entry.id == CAPTURES));
    }
    let localizer = spec.localizer(context.lang);
    let message = question.filter(|_| found.is_empty()).map(|question| {
        let topics =
            all.iter().filter(|entry| entry.topic <= Topic::Ending).map(|entry| localizer.format(&entry.title(spec)));
        let topics = topics.collect::<Vec<_>>().join(&localizer.text(keys::LIST_SEPARATOR));
        localizer.format(&Message::new(keys::RULES_NONE_FIT).with("question", quote(question)).with("topics", topics))
    });
    // The whole book as text tells the house rules once, at its head.
    let house = house_rules(variant).filter(|_| question.is_some() || !context.plain_text);
    let mut rules: Vec<_> =
        found.into_iter().map(|entry| Rule::new(variant, entry, house.clone(), context.lang)).collect();
    if let Some((first, (title, text))) = rules.first_mut().zip(from_the_table) {
        (first.title, first.text) = (localizer.format(&title), localizer.format(&text));
    }
    Ok(RuleList { variant: variant.id(), rules, message, is_ranked: question.is_some(), game: variant })
}

/// Explain one rule
///
/// The `url` of a violation leads here. POST `example` to `example_url` to see the rule at work.
#[utoipa::path(get, path = "/v1/{variant}/rules/{id}", tag = "games",
    params(("id" = String, Path, description = "The id of a rule.", example = "pawn-not-suppressed")),
    responses((status = OK, body = Rule)))]
pub fn rule(call: Call, context: &mut Context) -> Result<Rule> {
    let id = call.names[0];
    let (variant, NoFields {}) = call.read(context)?;
    let entries = rulebook::entries(variant.spec.rulebook);
    let entry = entries.iter().find(|entry| entry.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<_> = entries.iter().map(|entry| entry.id).collect();
        let message = unknown(Message::new(keys::WHAT_RULE).with("game", variant.id()), id, &ids);
        Code::UnknownRule.saying("id", &message, Lang::En)
    })?;
    Ok(Rule::new(variant, entry, house_rules(variant), context.lang))
}

/// What a games file changes. The entries tell of the built-in game, so none may be read without this.
fn house_rules(variant: &Variant) -> Option<Message> {
    let defaults = variant.default_options();
    let options: Vec<_> = defaults.given().map(|(name, value)| format!("{name}={value}").into()).collect();
    let options = (!options.is_empty()).then(|| Message::new(keys::HOUSE_OPTIONS).with("options", Value::All(options)));
    // A reconstructed start has a ruling of its own, which tells of the house's.
    let start = (variant.has_house_start() && !variant.spec.reconstructed)
        .then(|| Message::new(keys::HOUSE_POSITION).with("position", variant.start()));
    options.into_iter().chain(start).reduce(Message::then)
}

impl Rule {
    fn new(variant: &Variant, entry: &'static Entry, house_rules: Option<Message>, lang: Lang) -> Self {
        let (spec, id) = (variant.spec, entry.id);
        let (title, mut text) = (entry.title(spec), entry.text(spec));
        if RULINGS_ON_THE_START.contains(&id) && spec.reconstructed && variant.has_house_start() {
            text = Message::new(keys::HOUSE_START).then(Message::new(keys::HOUSE_START_REPLACES).with("text", text));
        }
        if let Some(house_rules) = house_rules {
            text = house_rules.then(text);
        }
        let route = match entry.example.action {
            Action::Play(_) => "adjudicate",
            Action::End(_) => "replay",
            Action::Report(_) => "incident",
            Action::Show => "position",
        };
        Self {
            id,
            kind: entry.topic.into(),
            source: if entry.source == Source::Published { spec.authority } else { "arbiter" },
            title: spec.localizer(lang).format(&title),
            text: spec.localizer(lang).format(&text),
            url: rule_url(variant, id),
            example_url: format!("/v1/{}/{route}", variant.id()),
            example: ExampleRequest::new(variant, entry.example),
            entry,
        }
    }

    fn paragraph(&self, lang: Lang) -> String {
        let is_ours = self.entry.source == Source::Arbiter && self.entry.topic != Topic::Input;
        let our_ruling = || Localizer::common(lang).format(&Message::new(keys::OUR_RULING).with("id", self.id));
        let label = if is_ours { our_ruling() } else { self.id.into() };
        format!("{} [{label}]\n{}", self.title, lang.wrap(&self.text, "  "))
    }
}

impl ExampleRequest {
    /// An example was made for the built-in game, so it spells out whatever a house game changes.
    fn new(variant: &Variant, Example { position, moves, options: given, action }: Example) -> Self {
        const IS_TESTED: &str = "the tests run every example";
        let spec = variant.spec;
        let mut options = rules::Options::defaults(spec.id, spec.options, spec.laws);
        for (name, value) in given {
            options.set(name, value).expect(IS_TESTED);
        }
        let (mut play, mut ending, mut incident) = (None, None, None);
        match action {
            Action::Play(text) => play = Some(text),
            Action::End(text) => ending = Some(ExampleEnding(Ending::new(&text.parse().expect(IS_TESTED)))),
            Action::Report(text) => {
                let Incident { kind, by } = text.parse().expect(IS_TESTED);
                incident = Some(ExampleIncident { kind: kind.to_string(), by });
            }
            Action::Show => {}
        }
        let position = position.or(variant.has_house_start().then_some(spec.start));
        let options = Options(options.against(&variant.default_options()));
        Self { position, moves: moves.split_whitespace().collect(), options, play, ending, incident }
    }
}

impl Answer for RuleList {
    fn text(&self, lang: Lang) -> String {
        if self.is_ranked {
            let paragraphs = self.rules.iter().map(|rule| rule.paragraph(lang));
            return paragraphs
                .chain(self.message.iter().map(|message| lang.wrap(message, "")))
                .collect::<Vec<_>>()
                .join("\n");
        }
        let localizer = self.game.spec.localizer(lang);
        let mut page =
            format!("{}\n{}", localizer.format(&self.game.title()), lang.wrap(&localizer.format(&Spec::credit()), ""));
        page.extend(house_rules(self.game).map(|rules| lang.wrap(&localizer.format(&rules), "")));
        for topic in self.rules.chunk_by(|a, b| a.kind == b.kind) {
            page += &format!("\n== {} ==\n", localizer.format(&Message::composed(format!("topic-{}", topic[0].kind))));
            page.extend(topic.iter().map(|rule| format!("\n{}", rule.paragraph(lang))));
        }
        page
    }
}

impl Answer for Rule {
    fn text(&self, lang: Lang) -> String {
        let body = serde_json::to_string(&self.example).expect("an example is plain data");
        format!("{}\nPOST {}\n{body}\n", self.paragraph(lang), self.example_url)
    }
}
