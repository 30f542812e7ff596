//! A whole request, free of the connection that brought it, and how it becomes a call of its operation.

use std::borrow::Cow;
use std::sync::OnceLock;

use actix_web::http::Uri;
use actix_web::mime::Mime;
use actix_web::web::Bytes;

use super::body::{Body, text_of};
use super::format::Format;
use super::upload::Upload;
use crate::api::operation::{Call, File, Operation};
use crate::api::request::input::Takes;
use crate::api::request::input::{Input, Preferences};
use crate::api::{Code, Context, Error, Limits, Reply, Result, isolate};
use crate::budget::Budget;
use crate::game::{Catalogue, Variant};
use crate::text::{Lang, quote};

pub struct Job {
    pub operation: &'static Operation,
    pub variant: Option<&'static Variant>,
    /// The names in the path, beside the game's.
    pub names: Vec<String>,
    pub uri: Uri,
    /// `None` for a GET.
    pub body: Option<Body>,
    /// The type of a body that is a file.
    pub media: Option<Box<Mime>>,
    /// What the headers ask for. The fields outrank them.
    pub lang: Option<Lang>,
    pub plain_text: bool,
    pub catalogue: &'static Catalogue,
    pub limits: Limits,
    /// The format that the body names, once the job has run and refused it.
    pub format_when_refused: OnceLock<Option<Format>>,
}

impl Job {
    pub fn run(&self, budget: Budget) -> Result<Reply> {
        let mut context = Context {
            lang: self.lang.unwrap_or_default(),
            is_lang_asked: self.lang.is_some(),
            plain_text: self.plain_text,
            ..Context::new(self.catalogue, self.limits, budget)
        };
        isolate(|| {
            let body = self.body.as_ref().map(|body| body.unpacked(&mut context)).transpose()?;
            let answer = self.call(body.clone(), &mut context);
            // Done here, so that a large body is looked through in its lane and not on a worker.
            if let (Err(Error::Refused(_)), Some(body)) = (&answer, &body) {
                self.format_when_refused.get_or_init(|| self.format_in(body));
            }
            answer
        })
    }

    /// The format that the body names. Of a job that found no room to run, only a small body is looked at.
    pub fn format_in_body(&self) -> Option<Format> {
        match self.format_when_refused.get() {
            Some(&format) => format,
            None => self.format_in(self.body.as_ref()?.if_small_and_plain()?),
        }
    }

    fn format_in(&self, body: &Bytes) -> Option<Format> {
        if self.operation.takes == Takes::File {
            Format::among(Upload::read(body.clone(), self.media.as_deref()).ok()?.fields)
        } else {
            Format::in_fields(body)
        }
    }

    fn call(&self, body: Option<Bytes>, context: &mut Context) -> Result<Reply> {
        let query = self.uri.query().unwrap_or_default();
        let names: Vec<_> = self.names.iter().map(String::as_str).collect();
        let call = Call { variant: self.variant, names: &names, ..Call::default() };
        let input = Input::new(self.catalogue.option_names());
        let Some(bytes) = body else {
            return (self.operation.run)(Call { input: form_input(input, pairs(query))?, ..call }, context);
        };
        context.budget.spend_on_bytes(bytes.len())?;
        if self.operation.takes == Takes::File {
            let Upload { file, charset, fields } = Upload::read(bytes, self.media.as_deref())?;
            let input = form_input(
                input,
                pairs(query).chain(fields.into_iter().map(|(name, text)| (name.into(), text.into()))),
            )?;
            let file = File { bytes: &file, charset: charset.as_deref() };
            return (self.operation.run)(Call { input, file, ..call }, context);
        }
        let text = text_of(&bytes)?;
        (self.operation.run)(
            Call { input: posted_input(input, text.trim(), query, self.operation.takes)?, ..call },
            context,
        )
    }
}

fn pairs(form: &str) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(form.as_bytes())
}

fn form_input<'a>(
    mut input: Input<'a>,
    fields: impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)>,
) -> Result<Input<'a>> {
    input.add_text_fields(fields)?;
    input.gather_options();
    Ok(input)
}

fn posted_input<'a>(input: Input<'a>, body: &'a str, query: &'a str, takes: Takes) -> Result<Input<'a>> {
    if let Some((name, _)) = pairs(query).find(|(name, _)| !Preferences::FIELDS.contains(&&**name)) {
        let detail = format!("A POST's query takes only lang, format and letters. Send {} in the body.", quote(&name));
        return Err(Code::InvalidRequest.at(&name, detail));
    }
    // The `Content-Type` cannot tell a form from JSON: `curl -d` calls everything a form.
    if body.starts_with(|c: char| c.is_ascii_alphabetic() || c == '&') && body.contains('=') {
        return form_input(input, pairs(query).chain(pairs(body)));
    }
    let mut input = input.with_json(body, takes)?;
    input.add_text_fields(pairs(query))?;
    Ok(input)
}
