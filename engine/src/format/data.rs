//! One tree for JSON, property lists and XML, so that a format with several spellings is read by one piece of code.

use super::limits::{COUNT_FIRST, Count, MAX_VALUES, Whole, check_no_entities};
use crate::base::{Error, Result};
use std::borrow::Cow;
use std::path::Path;

/// The extensions of files that editors write as JSON.
const JSON_EXTENSIONS: [&str; 4] = ["json", "tmj", "tsj", "tj"];
/// The extensions of files that editors write as XML.
const XML_EXTENSIONS: [&str; 6] = ["fnt", "plist", "tmx", "tsx", "tx", "xml"];

#[derive(Debug)]
pub(crate) enum Data {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Data>),
    /// In the file's order. An XML element has its attributes, its children by tag, `#text` and `#line`.
    Map(Vec<(Cow<'static, str>, Data)>),
}

/// The text of a file, without any byte order mark.
pub(crate) fn text<'a>(path: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(Error::file(path, "it is not UTF-8 text; save it as that")),
    }
}

impl Data {
    #[cfg(any(feature = "atlas", feature = "skeleton", feature = "tiled"))]
    pub fn from_json(path: &str, text: &str) -> Result<Self> {
        check_not_empty(path, text)?;
        let damaged = |cause| Error::file(path, format!("damaged JSON: {cause}"));
        if text.len() > COUNT_FIRST {
            serde_json::from_str::<Count<MAX_VALUES>>(text).map_err(damaged)?;
        }
        serde_json::from_str(text).map(|Whole(data)| data).map_err(damaged)
    }

    /// Reads a property list, in XML or binary.
    #[cfg(any(feature = "atlas", feature = "particles"))]
    pub fn from_plist(path: &str, bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(b"bplist") {
            return binary_plist(bytes).map_err(|cause| Error::file(path, cause));
        }
        let text = text(path, bytes)?;
        check_not_empty(path, &text)?;
        xml_plist(text.trim_start()).map_err(|cause| markup_error(path, &text, cause))
    }
}

#[cfg(any(feature = "atlas", feature = "particles"))]
fn damaged_plist(cause: plist::Error) -> String {
    format!("damaged property list: {cause}")
}

#[cfg(any(feature = "atlas", feature = "particles"))]
fn xml_plist(text: &str) -> Result<Data, String> {
    check_no_entities(text)?;
    if text.len() > COUNT_FIRST {
        plist::from_reader_xml::<_, Count<MAX_VALUES>>(text.as_bytes()).map_err(damaged_plist)?;
    }
    plist::from_reader_xml(text.as_bytes()).map(|Whole(data)| data).map_err(damaged_plist)
}

/// It can name one list many times over, so that a few bytes stand for millions of values. Its size sets its limit.
#[cfg(any(feature = "atlas", feature = "particles"))]
fn binary_plist(bytes: &[u8]) -> Result<Data, String> {
    /// Where the counting of a small file stops. The parser takes a type, and no value, to tell it that.
    const FEW: usize = 1_000_000;
    let most = bytes.len().saturating_mul(2).saturating_add(100_000);
    let count = if most <= FEW {
        plist::from_bytes::<Count<FEW>>(bytes).map_err(damaged_plist)?.0
    } else {
        plist::from_bytes::<Count<MAX_VALUES>>(bytes).map_err(damaged_plist)?.0
    };
    if count > most {
        return Err(format!("it expands to {count} values, past the limit of {most} for a file of its size"));
    }
    plist::from_bytes(bytes).map(|Whole(data)| data).map_err(damaged_plist)
}

pub(super) fn check_not_empty(path: &str, text: &str) -> Result<()> {
    if text.trim_start().is_empty() { Err(Error::file(path, "it is empty; export it again")) } else { Ok(()) }
}

/// The error for text that could not be read as XML. Readers tell formats apart by how the text starts, so JSON
/// that is damaged there ends up here, and only its name says what it was.
pub(super) fn markup_error(path: &str, text: &str, cause: String) -> Error {
    let start = text.trim_start();
    let extension = Path::new(path).extension().unwrap_or_default();
    let is_named = |known: &[&str]| known.iter().any(|known| extension.eq_ignore_ascii_case(known));
    let first: String = start.chars().take(16).collect();
    if start.starts_with('{') && !is_named(&XML_EXTENSIONS) {
        Error::file(path, "it is JSON, which this kind of asset is not read from; export it as a property list")
    } else if is_named(&JSON_EXTENSIONS) && !start.starts_with("<?xml") {
        Error::file(path, format!("damaged JSON: it starts with {first:?}, not with \"{{\""))
    } else if is_named(&XML_EXTENSIONS) || start.starts_with('<') {
        Error::file(path, cause)
    } else {
        Error::file(path, format!("it starts with {first:?}, so it is neither JSON nor XML"))
    }
}
