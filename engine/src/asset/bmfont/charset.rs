//! Which characters a BMFont file's ids stand for.

use crate::format::Field;
use encoding_rs::Encoding;

/// Windows' character sets, by the name that the text and XML files give and the number that the binary one does.
const CODE_PAGES: [(&str, u8, Charset); 18] = [
    ("ANSI", 0, Charset::CodePage(encoding_rs::WINDOWS_1252)),
    ("DEFAULT", 1, Charset::CodePage(encoding_rs::WINDOWS_1252)),
    ("MAC", 77, Charset::CodePage(encoding_rs::MACINTOSH)),
    ("SHIFTJIS", 128, Charset::CodePage(encoding_rs::SHIFT_JIS)),
    ("HANGUL", 129, Charset::CodePage(encoding_rs::EUC_KR)),
    // The two Korean sets differ only in their characters of two bytes, which BMFont does not write.
    ("JOHAB", 130, Charset::CodePage(encoding_rs::EUC_KR)),
    ("GB2312", 134, Charset::CodePage(encoding_rs::GBK)),
    ("CHINESEBIG5", 136, Charset::CodePage(encoding_rs::BIG5)),
    ("GREEK", 161, Charset::CodePage(encoding_rs::WINDOWS_1253)),
    ("TURKISH", 162, Charset::CodePage(encoding_rs::WINDOWS_1254)),
    ("VIETNAMESE", 163, Charset::CodePage(encoding_rs::WINDOWS_1258)),
    ("HEBREW", 177, Charset::CodePage(encoding_rs::WINDOWS_1255)),
    ("ARABIC", 178, Charset::CodePage(encoding_rs::WINDOWS_1256)),
    ("BALTIC", 186, Charset::CodePage(encoding_rs::WINDOWS_1257)),
    ("RUSSIAN", 204, Charset::CodePage(encoding_rs::WINDOWS_1251)),
    ("THAI", 222, Charset::CodePage(encoding_rs::WINDOWS_874)),
    ("EASTEUROPE", 238, Charset::CodePage(encoding_rs::WINDOWS_1250)),
    ("OEM", 255, Charset::Dos),
];

/// Code page 437 from 128 up, which `encoding_rs` lacks.
const DOS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

#[derive(Clone, Copy)]
pub(super) enum Charset {
    /// Also a symbol font, whose ids have no meaning but their number.
    Unicode,
    CodePage(&'static Encoding),
    Dos,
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
        known.map_or(Self::Unicode, |known| known.2)
    }

    /// `None` for an id that is no character, such as the first byte of a pair.
    pub fn character(self, id: i64) -> Option<char> {
        match self {
            _ if is_stand_in(id) => Some(char::REPLACEMENT_CHARACTER),
            Self::CodePage(encoding) => {
                let byte = [u8::try_from(id).ok()?];
                encoding.decode_without_bom_handling_and_without_replacement(&byte)?.chars().next()
            }
            Self::Dos if id >= 128 => DOS.chars().nth(usize::try_from(id - 128).ok()?),
            Self::Dos | Self::Unicode => char::from_u32(u32::try_from(id).ok()?),
        }
    }
}
