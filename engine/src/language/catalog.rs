//! Reading a Fluent file.

use super::limits::{self, Fault};
use crate::asset::{Asset, Assets};
use crate::base::{Error, Reloadable, Result};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::{ErrorKind, ParserError};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// The largest file, in bytes.
const MAX_FILE: usize = 16 << 20;

/// The messages of one file.
#[derive(Clone, PartialEq)]
pub(super) struct Catalog(pub Reloadable<Arc<FluentResource>>);

impl Asset for Catalog {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let bytes = assets.read(path)?;
        if bytes.len() > MAX_FILE {
            return Err(Error::file(path, format!("larger than the limit of {} MiB", MAX_FILE >> 20)));
        }
        let (source, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        let parsed = match source.find(char::REPLACEMENT_CHARACTER) {
            Some(offset) if is_damaged => Err((offset, "it is not UTF-8 text; save it as that".into())),
            _ => parse(&source),
        };
        let resource = parsed.map_err(|(offset, cause)| {
            let line = source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            Error::file(path, format!("line {line}: {cause}"))
        })?;
        Ok(Self(Reloadable::new(Arc::new(resource))))
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.0.replace(&newer.0);
    }
}

fn parse(source: &str) -> Result<FluentResource, Fault> {
    limits::check(source)?;
    let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| explain(source, &errors[0]))?;
    check_keys(&resource)?;
    Ok(resource)
}

fn explain(source: &str, error: &ParserError) -> Fault {
    let offset = error.pos.start.min(source.len());
    let start = source.as_bytes()[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    let is_at_key = error.slice.as_ref().is_some_and(|entry| entry.start == offset);
    let cause = match &error.kind {
        _ if line.trim_start_matches(' ').starts_with('\t') => "it is indented with a tab; use spaces".into(),
        ErrorKind::ExpectedCharRange { .. } if is_at_key => "expected `key = text`, or a comment after `#`".into(),
        ErrorKind::ExpectedToken('=') => {
            "expected `key = text`, where the key has only a to z, digits, `-` and `_`; indent a line that continues a message".into()
        }
        ErrorKind::ExpectedMessageField { entry_id } => {
            format!("`{entry_id:.80}` has no text; remove it, or write {{\"\"}} for none")
        }
        ErrorKind::MissingDefaultVariant => "one variant must be the default, as in `*[other]`".into(),
        ErrorKind::UnbalancedClosingBrace => "this `}` closes nothing; write {\"}\"} to show one".into(),
        kind => kind.to_string(),
    };
    (offset, cause)
}

/// Fluent would silently keep only one of two entries with the same name, even a message and a term.
fn check_keys(resource: &FluentResource) -> Result<(), Fault> {
    let mut seen = FxHashSet::default();
    for entry in resource.entries() {
        let key = match entry {
            Entry::Message(message) => message.id.name,
            Entry::Term(term) => term.id.name,
            _ => continue,
        };
        if !seen.insert(key) {
            let offset = key.as_ptr().addr() - resource.source().as_ptr().addr();
            return Err((offset, format!("an earlier message or term is named `{key:.80}` too")));
        }
    }
    Ok(())
}
