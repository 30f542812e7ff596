//! A file as it is sent: as the body, or as a part of a form, the way browsers and `curl -F` do.

use std::convert::Infallible;

use actix_web::mime::{self, Mime};
use actix_web::web::Bytes;
use futures_util::{FutureExt, stream};
use multer::Multipart;

use crate::api::{Code, Error, Result};

use crate::text::echo;

/// More parts than a request has fields and options.
const MAX_PARTS: usize = 32;

/// A part that is not the file holds one short value, such as an option's.
const MAX_FIELD_BYTES: usize = 4096;
/// The repairs that were chosen for a whole file need more.
const MAX_REPAIRS_BYTES: usize = 1 << 20;

pub struct Upload {
    pub file: Bytes,
    pub charset: Option<String>,
    /// The names and values of the form's other fields.
    pub fields: Vec<(String, String)>,
}

impl Upload {
    pub fn read(body: Bytes, media: Option<&Mime>) -> Result<Self> {
        let Some(form) = media.filter(|media| media.type_() == mime::MULTIPART) else {
            return Ok(Self { file: body, charset: charset(media), fields: Vec::new() });
        };
        Self::read_form(body, form).now_or_never().expect("the body is whole, so nothing waits")
    }

    async fn read_form(body: Bytes, form: &Mime) -> Result<Self> {
        let boundary = multer::parse_boundary(form).map_err(unreadable)?;
        let mut parts = Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
        let (mut file, mut fields) = (None, Vec::new());
        while let Some(part) = parts.next_field().await.map_err(|_| unreadable(MALFORMED))? {
            if part.index() >= MAX_PARTS {
                return Err(unreadable(format!("it has more than {MAX_PARTS} parts")));
            }
            let name = echo(part.name().unwrap_or_default());
            let is_file = (part.file_name().is_some() && name != "repairs") || ["file", "pgn"].contains(&name.as_str());
            let charset = charset(part.content_type());
            let bytes = part.bytes().await.map_err(|_| unreadable(MALFORMED))?;
            let most = if name == "repairs" { MAX_REPAIRS_BYTES } else { MAX_FIELD_BYTES };
            if is_file && file.is_some() {
                return Err(unreadable("it has more than one file. Send each in a request of its own"));
            } else if is_file {
                file = Some((charset, bytes));
            } else if bytes.len() > most {
                let detail = format!("The field \"{name}\" is not the file, and is over the limit of {most} bytes.");
                return Err(Code::TooLarge.at(&name, detail));
            } else {
                fields.push((name, String::from_utf8_lossy(&bytes).into_owned()));
            }
        }
        let (charset, file) = file.ok_or_else(|| unreadable("it has no file. With curl, use -F file=@round.pgn"))?;
        Ok(Self { file, charset, fields })
    }
}

const MALFORMED: &str = "a part is malformed, or the closing boundary is missing";

fn unreadable(why: impl std::fmt::Display) -> Error {
    Code::InvalidRequest.at("body", format!("The multipart body cannot be read: {why}."))
}

fn charset(media: Option<&Mime>) -> Option<String> {
    Some(media?.get_param(mime::CHARSET)?.to_string())
}
