//! Which characters a BMFont file's ids stand for.

use super::code_pages;
use crate::format::Field;

/// Windows' character sets, by the name that the text and XML files give and the number that the binary one does.
const CODE_PAGES: [(&str, u8, &str); 18] = [
    ("ANSI", 0, code_pages::WINDOWS_1252),
    ("DEFAULT", 1, code_pages::WINDOWS_1252),
    ("MAC", 77, code_pages::MACINTOSH),
    ("SHIFTJIS", 128, code_pages::SHIFT_JIS),
    // All else in the Korean and Chinese sets takes two bytes, which BMFont does not write.
    ("HANGUL", 129, code_pages::ASCII_ONLY),
    ("JOHAB", 130, code_pages::ASCII_ONLY),
    ("GB2312", 134, code_pages::GBK),
    ("CHINESEBIG5", 136, code_pages::ASCII_ONLY),
    ("GREEK", 161, code_pages::WINDOWS_1253),
    ("TURKISH", 162, code_pages::WINDOWS_1254),
    ("VIETNAMESE", 163, code_pages::WINDOWS_1258),
    ("HEBREW", 177, code_pages::WINDOWS_1255),
    ("ARABIC", 178, code_pages::WINDOWS_1256),
    ("BALTIC", 186, code_pages::WINDOWS_1257),
    ("RUSSIAN", 204, code_pages::WINDOWS_1251),
    ("THAI", 222, code_pages::WINDOWS_874),
    ("EASTEUROPE", 238, code_pages::WINDOWS_1250),
    ("OEM", 255, code_pages::DOS),
];

#[derive(Clone, Copy)]
pub(super) enum Charset {
    /// Also a symbol font, whose ids have no meaning but their number.
    Unicode,
    /// The characters from 128 up.
    CodePage(&'static str),
}

/// Whether it is the id of the glyph for characters that the font lacks: -1, which the binary file has unsigned.
fn is_stand_in(id: i64) -> bool {
    id < 0 || id == i64::from(u32::MAX)
}

impl Charset {
    /// Other tools write `unicode=0` whatever their ids are. They give no charset, or have ids that are no byte.
    pub fn of(info: &Field, ids: &[i64]) -> Self {
        let is_unicode = info.get("unicode").flag_or(false).unwrap_or(false);
        if is_unicode || ids.iter().any(|&id| id > 255 && !is_stand_in(id)) {
            return Self::Unicode;
        }
        let charset = info.get("charset");
        let (name, number) = (charset.text_or_empty().trim(), charset.whole::<u8>().ok());
        let known = CODE_PAGES.iter().find(|known| known.0.eq_ignore_ascii_case(name) || Some(known.1) == number);
        known.map_or(Self::Unicode, |known| Self::CodePage(known.2))
    }

    /// `None` for an id that is no character, such as the first byte of a pair.
    pub fn character(self, id: i64) -> Option<char> {
        match self {
            _ if is_stand_in(id) => Some(char::REPLACEMENT_CHARACTER),
            Self::CodePage(upper) if id >= 128 => {
                upper.chars().nth(usize::try_from(id - 128).ok()?).filter(|&found| found != char::REPLACEMENT_CHARACTER)
            }
            Self::CodePage(_) | Self::Unicode => char::from_u32(u32::try_from(id).ok()?),
        }
    }
}
