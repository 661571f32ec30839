//! Values and errors as JavaScript sees them.

use std::str::FromStr;

use bricks_syntax::{Error, ErrorKind};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// A value for JavaScript, or the plain form of an error to throw there.
pub type Js<T = JsValue> = Result<T, JsValue>;

#[derive(Serialize)]
struct Refusal {
    kind: ErrorKind,
    message: String,
    span: Option<Span>,
}

/// In UTF-16 code units, as JavaScript indexes a string.
#[derive(Serialize)]
struct Span {
    start: usize,
    end: usize,
}

/// The same shapes as the command line's JSON.
pub fn to_js(value: &impl Serialize) -> Js {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Plain data from `www/engine`.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Js<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

fn refusal(error: &Error, span: Option<Span>) -> JsValue {
    to_js(&Refusal { kind: error.kind(), message: error.to_string(), span })
        .unwrap_or_else(|failure| failure)
}

pub fn refuse(error: Error) -> JsValue {
    refusal(&error, None)
}

/// A refusal of `text`, with the place at fault.
pub fn refuse_in(text: &str, error: &Error) -> JsValue {
    let units = |bytes: usize| text[..bytes].encode_utf16().count();
    refusal(error, error.span().map(|span| Span { start: units(span.start), end: units(span.end) }))
}

pub fn parse<T: FromStr<Err = Error>>(text: &str) -> Js<T> {
    text.parse().map_err(|error| refuse_in(text, &error))
}

/// Sets `object[key]`.
pub fn put(object: &js_sys::Object, key: &str, value: impl Into<JsValue>) -> Js<()> {
    js_sys::Reflect::set(object, &key.into(), &value.into()).map(drop)
}
