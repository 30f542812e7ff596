//! A file as it is sent: as the body, or as a part of a form, the way browsers and `curl -F` do.

use std::convert::Infallible;

use actix_web::mime::{self, Mime};
use actix_web::web::Bytes;
use futures_util::{FutureExt, stream};
use multer::Multipart;

use crate::api::{Code, Result};

/// More parts than a request has fields and options.
const MAX_PARTS: usize = 32;

#[derive(Default)]
pub struct Upload {
    pub file: Bytes,
    pub charset: Option<String>,
    /// The form's other fields, written as a query.
    pub fields: String,
}

impl Upload {
    pub fn read(body: Bytes, media: Option<&Mime>) -> Result<Self> {
        let Some(form) = media.filter(|media| media.type_() == mime::MULTIPART) else {
            return Ok(Self { file: body, charset: charset(media), fields: String::new() });
        };
        let read = Self::read_form(body, form).now_or_never().expect("the body is whole, so nothing waits");
        read.map_err(|why| Code::InvalidRequest.at("body", format!("The multipart body cannot be read: {why}.")))
    }

    async fn read_form(body: Bytes, form: &Mime) -> std::result::Result<Self, Box<dyn std::error::Error>> {
        let mut parts = Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), multer::parse_boundary(form)?);
        let (mut file, mut fields) = (None, form_urlencoded::Serializer::new(String::new()));
        while let Some(part) = parts.next_field().await? {
            let name = part.name().unwrap_or_default().to_owned();
            if part.index() >= MAX_PARTS {
                return Err(format!("it has more than {MAX_PARTS} parts").into());
            } else if part.file_name().is_none() && !["file", "pgn"].contains(&&*name) {
                fields.append_pair(&name, &part.text().await?);
            } else if file.replace((charset(part.content_type()), part.bytes().await?)).is_some() {
                return Err("it has more than one file. Send each in a request of its own".into());
            }
        }
        let (charset, file) = file.ok_or("it has no file. With curl, use -F file=@round.pgn")?;
        Ok(Self { file, charset, fields: fields.finish() })
    }
}

fn charset(media: Option<&Mime>) -> Option<String> {
    Some(media?.get_param(mime::CHARSET)?.to_string())
}
