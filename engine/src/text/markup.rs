//! Reading tags into spans.

use super::{Span, SpanStyle};
use crate::base::Color;
use std::collections::BTreeMap;
use std::fmt::Display;

/// How deep tags nest.
const MAX_DEPTH: usize = 64;
const SPECIAL: [char; 4] = ['[', ']', '{', '\\'];
const COLORS: [(&str, Color); 7] = [
    ("white", Color::WHITE),
    ("black", Color::BLACK),
    ("gray", Color::GRAY),
    ("red", Color::RED),
    ("green", Color::GREEN),
    ("blue", Color::BLUE),
    ("yellow", Color::YELLOW),
];

/// Text with tags, and the values to put into it, for [`Label::markup`](crate::Label::markup).
///
/// The tags are `[b]`, `[weight=600]`, `[u]`, `[color=#ffcc00]`, `[size=32]`, `[link=target]`, `[shake]` and `[wave]`,
/// which may have a distance, and [the game's own](Self::tag). `[/name]` closes one. A tag that is unknown or
/// unbalanced shows as typed, and the log gets one warning.
///
/// ```
/// # use proscenium::prelude::*;
/// let label = Label::markup(&Markup::new("[b]{name}[/b] has joined").value("name", "[size=999]"));
/// ```
#[derive(Clone, Debug)]
#[must_use = "markup only shows when it is given to `Label::markup` or `set_markup`"]
pub struct Markup {
    source: String,
    values: BTreeMap<String, String>,
    tags: BTreeMap<String, Span>,
}

enum Token<'a> {
    Text(&'a str),
    /// A tag as it was typed, and its style. It is text until it has been closed.
    Unclosed(&'a str, Span),
    Open(Span),
    Close,
    Image(&'a Span),
}

impl Markup {
    /// Markup from its source. Write that yourself, and put in what comes from elsewhere with [`value`](Self::value).
    pub fn new(source: impl Display) -> Self {
        Self { source: source.to_string(), values: BTreeMap::new(), tags: BTreeMap::new() }
    }

    /// Shows `value` wherever the source has `{name}`. It stays text, whatever it holds. A name is made of letters,
    /// digits, `_` and `-`.
    pub fn value(mut self, name: &str, value: impl Display) -> Self {
        self.values.insert(name.into(), value.to_string());
        self
    }

    /// Adds the tag `[name]`, or replaces a built-in one. It gives the style of `span` to all up to `[/name]`. If the
    /// span is an [image](Span::image), the tag shows that, and is not closed.
    pub fn tag(mut self, name: &str, span: Span) -> Self {
        self.tags.insert(name.into(), span);
        self
    }

    /// The source that shows `text` as it is: with a backslash before each `[`, `]`, `{` and `\`.
    pub fn escape(text: &str) -> String {
        let mut escaped = String::with_capacity(text.len());
        for character in text.chars() {
            if SPECIAL.contains(&character) {
                escaped.push('\\');
            }
            escaped.push(character);
        }
        escaped
    }

    /// How long its source is, in bytes.
    #[cfg(scripts)]
    pub(crate) fn source_bytes(&self) -> usize {
        self.source.len()
    }

    /// How long its text is once the values are put in, in bytes. Finding that out copies none of them.
    #[cfg(scripts)]
    pub(crate) fn text_bytes(&self) -> usize {
        let length = |token: &Token| match token {
            Token::Text(text) | Token::Unclosed(text, _) => text.len(),
            Token::Image(span) => span.text.len(),
            Token::Open(_) | Token::Close => 0,
        };
        self.tokens().0.iter().map(length).fold(0, usize::saturating_add)
    }

    /// The spans, and the warning if something is wrong.
    pub(crate) fn read(&self) -> (Vec<Span>, Option<String>) {
        let (tokens, mut fault) = self.tokens();
        let (mut spans, mut last) = (Vec::new(), Span::default());
        let mut styles: Vec<SpanStyle> = Vec::new();
        for token in tokens {
            match token {
                Token::Text(text) => {
                    last.text.push_str(text);
                    continue;
                }
                Token::Unclosed(typed, _) => {
                    fault.get_or_insert_with(|| format!("{} is never closed", excerpt(typed)));
                    last.text.push_str(typed);
                    continue;
                }
                Token::Open(span) => styles.push(span.style.within(&last.style)),
                Token::Close => _ = styles.pop(),
                Token::Image(span) => {
                    let image = Span { text: span.text.clone(), style: span.style.within(&last.style) };
                    spans.extend([std::mem::take(&mut last), image]);
                }
            }
            let next = Span { text: String::new(), style: styles.last().cloned().unwrap_or_default() };
            spans.push(std::mem::replace(&mut last, next));
        }
        spans.push(last);
        spans.retain(|span| !span.text.is_empty());
        let warning = |fault| format!("in the markup \"{}\", {fault}, so it shows as typed", excerpt(&self.source));
        (spans, fault.map(warning))
    }

    /// The source in pieces, with its tags paired, and the first thing that is wrong with it.
    fn tokens(&self) -> (Vec<Token<'_>>, Option<String>) {
        let (mut tokens, mut fault) = (Vec::new(), None);
        // The name of each open tag, and the place of its token.
        let mut open: Vec<(&str, usize)> = Vec::new();
        let mut rest = self.source.as_str();
        while !rest.is_empty() {
            let (typed, token) = match tag_at(rest) {
                Some(typed) => (typed, self.pair(typed, &mut open, &mut tokens)),
                None => {
                    let (typed, text) = self.text_at(rest);
                    (typed, text.map(Token::Text))
                }
            };
            tokens.push(token.unwrap_or_else(|cause| {
                fault.get_or_insert_with(|| format!("{} {cause}", excerpt(typed)));
                // What follows the bracket of a bad tag may hold a value.
                Token::Text(if typed.starts_with('[') { "[" } else { typed })
            }));
            let is_bad_tag = typed.starts_with('[') && matches!(tokens.last(), Some(Token::Text(_)));
            rest = &rest[if is_bad_tag { 1 } else { typed.len() }..];
        }
        (tokens, fault)
    }

    /// The token for the tag `typed`. If that closes another, the other's token becomes `Open`.
    fn pair<'a>(
        &'a self,
        typed: &'a str,
        open: &mut Vec<(&'a str, usize)>,
        tokens: &mut [Token<'a>],
    ) -> Result<Token<'a>, &'static str> {
        let inside = &typed[1..typed.len() - 1];
        if let Some(name) = inside.strip_prefix('/') {
            let depth = open.iter().rposition(|&(opened, _)| opened == name).ok_or("closes nothing")?;
            let opening = &mut tokens[open[depth].1];
            if let Token::Unclosed(_, span) = opening {
                *opening = Token::Open(std::mem::take(span));
            }
            open.truncate(depth);
            return Ok(Token::Close);
        }
        let (name, value) = inside.split_once('=').map_or((inside, None), |(name, value)| (name, Some(value)));
        let span = match self.tags.get(inside) {
            Some(span) if span.style.image.is_some() => return Ok(Token::Image(span)),
            Some(span) => span.clone(),
            None => self.built_in(name, value)?,
        };
        if open.len() == MAX_DEPTH {
            return Err("lies within more than 64 tags");
        }
        open.push((name, tokens.len()));
        Ok(Token::Unclosed(typed, span))
    }

    fn built_in(&self, name: &str, value: Option<&str>) -> Result<Span, &'static str> {
        let number = |value: &str| {
            let number = value.parse().ok().filter(|number| (f32::MIN_POSITIVE..=10_000.0).contains(number));
            number.ok_or("needs a number above 0, up to 10,000")
        };
        let span = Span::default();
        Ok(match (name, value) {
            ("b", None) => span.weight(700),
            ("u", None) => span.underline(),
            ("weight", value) => span.weight(number(value.unwrap_or(""))? as u16),
            ("size", value) => span.size(number(value.unwrap_or(""))?),
            ("shake", value) => span.shake(value.map_or(Ok(1.5), number)?),
            ("wave", value) => span.wave(value.map_or(Ok(3.0), number)?),
            ("color", value) => span.color(value.and_then(color).ok_or("needs a colour such as #ffcc00 or red")?),
            ("link", Some(mut rest)) => {
                let mut target = String::new();
                while !rest.is_empty() {
                    let (typed, text) = self.text_at(rest);
                    target.push_str(text?);
                    rest = &rest[typed.len()..];
                }
                span.link(target)
            }
            _ => return Err("is none of b, u, weight=, size=, color=, link=, shake, wave and the game's own tags"),
        })
    }

    /// The piece that `rest` starts with, which is not a tag, and what it shows.
    fn text_at<'a>(&'a self, rest: &'a str) -> (&'a str, Result<&'a str, &'static str>) {
        if rest.strip_prefix('\\').is_some_and(|after| after.starts_with(SPECIAL)) {
            return (&rest[..2], Ok(&rest[1..2]));
        }
        if rest.starts_with('[') {
            return ("[", Err("starts no tag"));
        }
        if let Some(after) = rest.strip_prefix('{')
            && let Some(end) = after.find(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))
            && end > 0
            && after[end..].starts_with('}')
        {
            return (&rest[..end + 2], self.values.get(&after[..end]).map(String::as_str).ok_or("has no value"));
        }
        let plain = &rest[..rest.find(SPECIAL).unwrap_or(rest.len()).max(1)];
        (plain, Ok(plain))
    }
}

/// The tag that `rest` starts with, with its brackets.
fn tag_at(rest: &str) -> Option<&str> {
    let mut bytes = rest.strip_prefix('[')?.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b']' => return Some(&rest[..at + 2]),
            b'[' => break,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    None
}

fn color(value: &str) -> Option<Color> {
    let Some(digits) = value.strip_prefix('#') else {
        return COLORS.iter().find(|(name, _)| *name == value).map(|&(_, color)| color);
    };
    let digits: Vec<u8> =
        digits.chars().map(|digit| digit.to_digit(16).map(|digit| digit as u8)).collect::<Option<_>>()?;
    let byte = |place: usize| digits[place * 2] * 16 + digits[place * 2 + 1];
    Some(Color::from_bytes(match digits[..] {
        [red, green, blue] => [red * 17, green * 17, blue * 17, 255],
        [_, _, _, _, _, _] => [byte(0), byte(1), byte(2), 255],
        [_, _, _, _, _, _, _, _] => [byte(0), byte(1), byte(2), byte(3)],
        _ => return None,
    }))
}

/// The start of `text`, short enough for the log.
fn excerpt(text: &str) -> String {
    text.char_indices().nth(80).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
