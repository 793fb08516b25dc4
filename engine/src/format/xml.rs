//! XML, as [`Data`].

use super::Data;
use super::data::{MAX_DEPTH, MAX_VALUES};
use crate::base::{Error, Result};
use roxmltree::{Document, Node, ParsingOptions};

impl Data {
    /// A map whose one entry is the root element.
    pub fn from_xml(path: &str, text: &str) -> Result<Self> {
        if depth(text) > MAX_DEPTH {
            return Err(Error::file(path, format!("it nests deeper than the limit of {MAX_DEPTH} levels")));
        }
        if text.contains("<!ENTITY") {
            return Err(Error::file(path, "it declares XML entities, which are not supported"));
        }
        let start = text.trim_start();
        let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_VALUES as u32, ..Default::default() };
        let document = Document::parse_with_options(start, options)
            .map_err(|cause| Error::file(path, format!("damaged XML: {cause}")))?;
        let mut counted = (0, text[..text.len() - start.len()].matches('\n').count() + 1);
        Ok(element(document.root(), start, &mut counted))
    }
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
    Data::Map(entries)
}

/// How deep the elements nest. The parser recurses, so this has to be known first.
fn depth(mut text: &str) -> usize {
    let (mut depth, mut deepest) = (0usize, 0);
    while let Some((_, tag)) = text.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")]
            .into_iter()
            .find(|(start, _)| tag.starts_with(start));
        if let Some((_, end)) = skipped {
            text = tag.split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|letter| {
            quote = if quote == Some(letter) { None } else { quote.or(matches!(letter, '"' | '\'').then_some(letter)) };
            letter == '>' && quote.is_none()
        });
        let (inside, rest) = tag.split_at(end.unwrap_or(tag.len()));
        depth =
            if inside.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!inside.ends_with('/')) };
        deepest = deepest.max(depth);
        text = rest;
    }
    deepest
}
