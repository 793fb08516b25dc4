//! Refusing, before it is parsed, what would overflow the stack of Fluent's parser or make its formatter panic.

/// How deep braces and calls may nest.
const MAX_DEPTH: usize = 32;
const MAX_ARGUMENTS: usize = 100;
/// How many digits a number may have after its point.
pub(super) const MAX_DECIMALS: usize = 15;

/// An offset in the file, and what is wrong there.
pub(super) type Fault = (usize, String);

/// A `{` or a call's `(` that has yet to be closed.
struct Open {
    offset: usize,
    /// Whether it has come to the variants after `->`, which are text.
    is_text: bool,
    arguments: usize,
}

pub(super) fn check(source: &str) -> Result<(), Fault> {
    let bytes = source.as_bytes();
    let mut open: Vec<Open> = Vec::new();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let rest = &bytes[at + 1..];
        // The parser starts afresh at such a line after an error, so this must too.
        let starts_entry = (at == 0 || bytes[at - 1] == b'\n') && (byte.is_ascii_alphabetic() || b"-#".contains(&byte));
        if starts_entry && !open.is_empty() {
            break;
        }
        let code = open.last_mut().filter(|innermost| !innermost.is_text);
        match (byte, code) {
            (b'#', None) if starts_entry => at += rest.iter().take_while(|&&byte| byte != b'\n').count(),
            (b'{', Some(_)) => return Err((at, "a `{` is inside another; write a variable as `{ $name }`".into())),
            (b'{', None) | (b'(', Some(_)) => open.push(Open { offset: at, is_text: false, arguments: 1 }),
            (b'}', _) | (b')', Some(_)) => _ = open.pop(),
            (b'"', Some(_)) => at += string_length(rest).map_err(|cause| (at, cause.into()))?,
            (b',', Some(call)) => {
                call.arguments += 1;
                if call.arguments > MAX_ARGUMENTS {
                    return Err((at, format!("a call is past the limit of {MAX_ARGUMENTS} arguments")));
                }
            }
            (b'.', Some(_)) if rest.iter().take_while(|byte| byte.is_ascii_digit()).count() > MAX_DECIMALS => {
                return Err((at, format!("a number is past the limit of {MAX_DECIMALS} decimals")));
            }
            (b'-', Some(selector)) if rest.starts_with(b">") => {
                if let [b'"' | b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] =
                    bytes[selector.offset + 1..].trim_ascii_start()
                {
                    return Err((
                        at,
                        "a constant picks the variant; put a variable such as `$count` before `->`".into(),
                    ));
                }
                selector.is_text = true;
            }
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            return Err((at, format!("it nests deeper than the limit of {MAX_DEPTH} levels")));
        }
        at += 1;
    }
    match open.last() {
        Some(&Open { offset, .. }) => Err((offset, format!("this `{}` is never closed", char::from(bytes[offset])))),
        None => Ok(()),
    }
}

/// The length of a string whose opening quote came before `rest`, with its closing one.
fn string_length(rest: &[u8]) -> Result<usize, &'static str> {
    let is_hex =
        |digits: &[u8], count: usize| digits.get(..count).is_some_and(|all| all.iter().all(u8::is_ascii_hexdigit));
    let mut at = 0;
    loop {
        at += match &rest[at..] {
            [b'"', ..] => return Ok(at + 1),
            [] | [b'\n', ..] => return Err("this `\"` is never closed"),
            [b'\\', b'\\' | b'"', ..] => 2,
            [b'\\', b'u', digits @ ..] if is_hex(digits, 4) => 2,
            [b'\\', b'U', digits @ ..] if is_hex(digits, 6) => 2,
            [b'\\', ..] => return Err(r#"the only escapes are \\, \", \u with 4 hex digits and \U with 6"#),
            _ => 1,
        };
    }
}
