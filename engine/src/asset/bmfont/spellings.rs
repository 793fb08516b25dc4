//! A BMFont file's text, XML or bytes, as one tree of records.

use crate::base::{Error, Result};
use crate::format::{Data, check_values};

/// `None` if `bytes` are no BMFont file.
pub(super) fn parse(path: &str, bytes: &[u8]) -> Option<Result<Data>> {
    let within_limit = |values| check_values(values).map_err(|cause| Error::file(path, cause));
    if bytes.starts_with(b"BMF") {
        let damaged = || Error::file(path, "it is cut short, or is not version 3 of BMFont's binary format");
        return Some(within_limit(bytes.len() / 2).and_then(|()| from_binary(bytes).ok_or_else(damaged)));
    }
    // Face names come in any encoding and are not used, so bytes that are not UTF-8 do no harm.
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let start = text.trim_start();
    if start.starts_with('<') {
        let ampersands = within_limit(text.matches('&').count());
        Some(ampersands.and_then(|()| Data::from_xml(path, &with_ampersands_escaped(&text))))
    } else if start.starts_with("info") || start.starts_with("common") {
        // A line is a record and its number.
        let values = text.matches('=').count() + text.matches('\n').count().max(text.matches('\r').count()) * 2;
        Some(within_limit(values).map(|()| from_text(&text)))
    } else {
        None
    }
}

/// BMFont writes the names of faces and pages into its XML as they are.
fn with_ampersands_escaped(xml: &str) -> String {
    let mut escaped = String::with_capacity(xml.len());
    for (number, piece) in xml.split('&').enumerate() {
        if number > 0 {
            let is_reference = ["amp;", "lt;", "gt;", "quot;", "apos;", "#"].iter().any(|name| piece.starts_with(name));
            escaped += if is_reference { "&" } else { "&amp;" };
        }
        escaped += piece;
    }
    escaped
}

fn from_text(text: &str) -> Data {
    let lines = text.split(['\n', '\r']).scan((0, 0), |(number, at), line| {
        // A line feed after a carriage return ends no further line.
        *number += usize::from(!(line.is_empty() && text[..*at].ends_with('\r')));
        *at = (*at + line.len() + 1).min(text.len());
        Some((*number, line))
    });
    let records = lines.filter_map(|(number, line)| {
        let (tag, mut rest) = line.trim().split_once(char::is_whitespace)?;
        let mut fields = vec![("#line".into(), Data::Number(number as f64))];
        while let Some((key, after)) = rest.split_once('=') {
            let (value, after) = match after.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
            };
            fields
                .push((key.split_whitespace().last().unwrap_or_default().to_owned().into(), Data::Text(value.into())));
            rest = after;
        }
        Some((tag.to_owned().into(), Data::Map(fields)))
    });
    Data::Map(records.collect())
}

fn from_binary(bytes: &[u8]) -> Option<Data> {
    /// A record of little-endian fields, each with its size in bytes, which is negative if it is signed.
    fn record(mut bytes: &[u8], layout: &[(&'static str, i8)]) -> Option<Data> {
        let fields = layout.iter().map(|&(name, size)| {
            let field = bytes.split_off(..size.unsigned_abs().into())?;
            let value = field.iter().rev().fold(0i64, |value, &byte| value << 8 | i64::from(byte));
            Some((name.into(), Data::Number(if size < 0 { f64::from(value as i16) } else { value as f64 })))
        });
        fields.collect::<Option<_>>().map(Data::Map)
    }
    fn info(block: &[u8]) -> Option<Data> {
        let mut fields = vec![("size".into(), Data::Number(i16::from_le_bytes(*block.first_chunk()?).into()))];
        if let [_, _, flags, charset, ..] = *block {
            // BMFont numbers these bits from the top, and other tools from the bottom, where it leaves zeros.
            fields.push(("unicode".into(), Data::Bool(flags & 0b0100_0010 != 0)));
            fields.push(("charset".into(), Data::Number(charset.into())));
        }
        if let Some(&outline) = block.get(13) {
            fields.push(("outline".into(), Data::Number(outline.into())));
        }
        Some(Data::Map(fields))
    }
    fn page(id: u32, file: &[u8]) -> Data {
        let file = Data::Text(String::from_utf8_lossy(file).into());
        Data::Map(vec![("id".into(), Data::Number(id.into())), ("file".into(), file)])
    }
    const COMMON: [(&str, i8); 10] = [
        ("lineHeight", 2),
        ("base", 2),
        ("scaleW", 2),
        ("scaleH", 2),
        ("pages", 2),
        ("packed", 1),
        ("alphaChnl", 1),
        ("redChnl", 1),
        ("greenChnl", 1),
        ("blueChnl", 1),
    ];
    const GLYPH: [(&str, i8); 10] = [
        ("id", 4),
        ("x", 2),
        ("y", 2),
        ("width", 2),
        ("height", 2),
        ("xoffset", -2),
        ("yoffset", -2),
        ("xadvance", -2),
        ("page", 1),
        ("chnl", 1),
    ];
    let mut rest = bytes.strip_prefix(b"BMF\x03")?;
    let mut records = Vec::new();
    while let Some(&kind) = rest.split_off_first() {
        let size = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let block = rest.split_off(..size as usize)?;
        let mut add = |tag: &'static str, size: usize, layout: &[(&'static str, i8)]| {
            block
                .chunks(size.max(1))
                .try_for_each(|bytes| record(bytes, layout).map(|data| records.push((tag.into(), data))))
        };
        match kind {
            1 => records.push(("info".into(), info(block)?)),
            2 => add("common", block.len(), if block.len() < 15 { &COMMON[..2] } else { &COMMON })?,
            3 => {
                let files = block.split(|&byte| byte == 0).filter(|file| !file.is_empty());
                records.extend(files.zip(0..).map(|(file, id)| ("page".into(), page(id, file))));
            }
            4 => add("char", 20, &GLYPH)?,
            5 => add("kerning", 10, &[("first", 4), ("second", 4), ("amount", -2)])?,
            _ => {}
        }
    }
    Some(Data::Map(records))
}
