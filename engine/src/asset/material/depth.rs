//! Keeps naga within its stack. It recurses once for each bracket, operator and `else` above a part of a shader.

/// How deep a part of a source may lie. The compilers of Direct3D and Metal stop at about this depth too.
const MAX_DEPTH: usize = 256;
/// The most declarations outside functions. Each may be made from another, which is one more level.
const MAX_DECLARATIONS: usize = 1024;
/// The operators of two signs that bind loosely.
const PAIRS: [&str; 7] = ["&&", "||", "<<", ">>", "<=", ">=", "=="];

/// Runs `work` on a stack that holds any source that [`check`] passes.
///
/// Unoptimised, naga takes some 50 KB for a level, and the main thread has 1 MB on Windows.
#[cfg(not(web))]
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const STACK_BYTES: usize = 64 << 20;
    let mut work = Some(work);
    let mut run = || work.take().expect("it runs once")();
    let done = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name("shader".into()).stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, &mut run).map(|thread| thread.join())
    });
    match done {
        Ok(Ok(made)) => made,
        Ok(Err(panic)) => std::panic::resume_unwind(panic),
        // The system has no thread to spare, and most sources need none.
        Err(_) => run(),
    }
}

/// A page has no threads.
#[cfg(web)]
pub(crate) fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Refuses a source that is past a limit, with the byte at which it passes it and the cause.
pub(super) fn check(source: &str) -> Result<(), (usize, String)> {
    let (mut inner, mut outer) = (Bracket::default(), Vec::new());
    let (mut previous, mut declarations) = ("", 0);
    for (offset, token) in tokens(source) {
        if previous == "}" && token != "else" {
            inner.end_item();
        }
        match token {
            "(" | "[" | "{" => outer.push(std::mem::take(&mut inner)),
            ")" | "]" | "}" => {
                let depth = inner.depth();
                inner = outer.pop().unwrap_or_default();
                inner.hold(depth, token == "]");
            }
            "," | ";" => inner.end_item(),
            "*" | "/" | "%" | "." | "!" | "~" => inner.tight += 1,
            "+" | "-" | "&" | "|" | "^" | "<" | ">" | "=" | "else" => inner.end_term(),
            _ if PAIRS.contains(&token) => inner.end_term(),
            "alias" | "const" | "fn" | "override" | "struct" | "var" if outer.is_empty() => declarations += 1,
            _ => {}
        }
        previous = token;
        if outer.len() + inner.depth() > MAX_DEPTH {
            let cause = format!("brackets, operators and `else` nest more than {MAX_DEPTH} deep here");
            return Err((offset, cause + "; split it up with `let`, a loop or `switch`"));
        }
        if declarations > MAX_DECLARATIONS {
            return Err((offset, format!("there are more than {MAX_DECLARATIONS} declarations outside functions")));
        }
    }
    Ok(())
}

/// An upper bound on the depth of what has been read inside one pair of brackets.
///
/// An item is a statement or an argument. It is made of terms, which are joined by operators that bind loosely.
#[derive(Default)]
struct Bracket {
    deepest_item: usize,
    /// The loose operators of this item, and the depth of its deepest finished term.
    loose: usize,
    deepest_term: usize,
    /// The other operators of this term, and the depth of its deepest bracket.
    tight: usize,
    deepest_bracket: usize,
}

impl Bracket {
    fn term_depth(&self) -> usize {
        self.deepest_term.max(self.tight + self.deepest_bracket)
    }

    fn depth(&self) -> usize {
        self.deepest_item.max(self.loose + self.term_depth())
    }

    /// Takes in a bracket that has closed. Indices follow one another with no operator between, so each counts as one.
    fn hold(&mut self, depth: usize, is_index: bool) {
        self.deepest_bracket = self.deepest_bracket.max(depth + 1);
        self.tight += usize::from(is_index);
    }

    fn end_term(&mut self) {
        let (deepest_item, deepest_term) = (self.deepest_item, self.term_depth());
        *self = Self { deepest_item, loose: self.loose + 1, deepest_term, ..Self::default() };
    }

    fn end_item(&mut self) {
        *self = Self { deepest_item: self.depth(), ..Self::default() };
    }
}

/// The words, numbers and signs of `source` with their places, leaving out comments and space.
fn tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = source;
    std::iter::from_fn(move || {
        loop {
            let offset = source.len() - rest.len();
            let (token, after) = rest.split_at(token_len(rest)?);
            rest = after;
            if !(token.starts_with("//") || token.starts_with("/*") || token.starts_with(is_space)) {
                return Some((offset, token));
            }
        }
    })
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}')
}

fn token_len(text: &str) -> Option<usize> {
    const LINE_BREAKS: [char; 7] = ['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let first = text.chars().next()?;
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let end = if text.starts_with("//") {
        text.find(LINE_BREAKS)
    } else if text.starts_with("/*") {
        comment_len(text.as_bytes())
    } else if PAIRS.iter().any(|pair| text.starts_with(pair)) {
        Some(2)
    } else if first.is_ascii_digit() {
        let whole = text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len());
        Some(whole + usize::from(text[whole..].starts_with('.')))
    } else if is_word(first) {
        text.find(|letter| !is_word(letter))
    } else {
        Some(first.len_utf8())
    };
    Some(end.unwrap_or(text.len()))
}

/// Block comments nest.
fn comment_len(text: &[u8]) -> Option<usize> {
    let (mut open, mut at) = (1, 2);
    while open > 0 {
        let (change, step) = match text.get(at..at + 2)? {
            b"/*" => (1, 2),
            b"*/" => (-1, 2),
            _ => (0, 1),
        };
        open += change;
        at += step;
    }
    Some(at)
}
