//! XML, as [`Data`].

use super::Data;
use super::data::{check_not_empty, markup_error};
use super::limits::{check_depth, check_no_entities, check_values};
use crate::base::Result;
use roxmltree::{Document, Node, ParsingOptions};

/// The parser compares each attribute of an element with all its others.
const MAX_ATTRIBUTES: usize = 100;
/// The parser copies, searches and compares the namespaces at each element, and no format here needs any.
const MAX_NAMESPACE_BYTES: usize = 2048;

impl Data {
    /// A map whose one entry is the root element.
    pub fn from_xml(path: &str, text: &str) -> Result<Self> {
        check_not_empty(path, text)?;
        let start = text.trim_start();
        let document = parse(start).map_err(|cause| markup_error(path, text, cause))?;
        let mut counted = (0, text[..text.len() - start.len()].matches('\n').count() + 1);
        Ok(element(document.root(), start, &mut counted))
    }
}

fn parse(text: &str) -> Result<Document<'_>, String> {
    // The parser starts by making room for a node at each `<` and an attribute at each `=`, wherever they stand.
    check_values(text.matches('<').count() + text.matches('=').count())?;
    check_no_entities(text)?;
    check_tags(text)?;
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|cause| format!("damaged XML: {cause}"))
}

/// `counted` is a position in the text and its line, which only ever move forwards.
fn element(node: Node, text: &str, counted: &mut (usize, usize)) -> Data {
    let start = node.range().start.max(counted.0);
    *counted = (start, counted.1 + text[counted.0..start].matches('\n').count());
    let mut entries = vec![("#line".into(), Data::Number(counted.1 as f64))];
    entries.extend(
        node.attributes().map(|attribute| (attribute.name().to_owned().into(), Data::Text(attribute.value().into()))),
    );
    entries.extend(
        node.children()
            .filter(Node::is_element)
            .map(|child| (child.tag_name().name().to_owned().into(), element(child, text, counted))),
    );
    let words: String = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
    if !words.trim().is_empty() {
        entries.push(("#text".into(), Data::Text(words)));
    }
    entries.shrink_to_fit();
    Data::Map(entries)
}

/// Refuses what the parser, which recurses and has no such limits, must not be given. Up to the parser's first
/// error this has to find the same tags as it does, or some could be hidden from here.
fn check_tags(mut text: &str) -> Result<(), String> {
    let (mut depth, mut nodes, mut namespace_bytes) = (0usize, 0, 0);
    while let Some((words, markup)) = text.split_once('<') {
        nodes += usize::from(!words.is_empty()) + usize::from(!markup.starts_with('/'));
        check_values(nodes)?;
        if let Some(rest) = after_declaration(markup) {
            text = rest;
            continue;
        }
        let (tag, rest) = split_unquoted(markup, b">");
        namespace_bytes += check_attributes(tag)?;
        if namespace_bytes > MAX_NAMESPACE_BYTES {
            return Err(format!("its XML namespaces are past the limit of {MAX_NAMESPACE_BYTES} bytes"));
        }
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with('/') {
            depth += 1;
        }
        check_depth(depth)?;
        text = rest;
    }
    Ok(())
}

/// The text that follows a comment, a declaration or the like. `None` if `markup` starts with a tag.
fn after_declaration(markup: &str) -> Option<&str> {
    if markup.starts_with("!DOCTYPE") {
        return Some(split_unquoted(markup, b"[>").1);
    }
    for (start, end) in [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")] {
        if let Some(inside) = markup.strip_prefix(start) {
            return Some(inside.split_once(end).map_or("", |(_, rest)| rest));
        }
    }
    None
}

/// The text before and after the first of `ends` that is not in quotes.
fn split_unquoted<'a>(text: &'a str, ends: &[u8]) -> (&'a str, &'a str) {
    let mut quote = None;
    for (at, byte) in text.bytes().enumerate() {
        match quote {
            Some(open) if open == byte => quote = None,
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            None if ends.contains(&byte) => return (&text[..at], &text[at + 1..]),
            _ => {}
        }
    }
    (text, "")
}

/// Returns how many bytes of the tag declare namespaces.
fn check_attributes(mut tag: &str) -> Result<usize, String> {
    let (mut count, mut namespace_bytes) = (0, 0);
    while let Some((name, after)) = tag.split_once('=') {
        let mut letters = after.trim_start().chars();
        let Some(quote @ ('"' | '\'')) = letters.next() else { break };
        let Some((_, rest)) = letters.as_str().split_once(quote) else { break };
        count += 1;
        if count > MAX_ATTRIBUTES {
            return Err(format!("an element is past the limit of {MAX_ATTRIBUTES} attributes"));
        }
        if name.contains("xmlns") {
            namespace_bytes += tag.len() - rest.len();
        }
        tag = rest;
    }
    Ok(namespace_bytes)
}
