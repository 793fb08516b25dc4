//! A GIF's LZW compression, where more than one index may do for a pixel.
//!
//! LZW writes one code for the longest run of indices that it has met before. An ordinary encoder needs that to match exactly.
//! This one takes the longest that would do.

/// Each index is a code. These two come next: one empties the dictionary, and one ends the frame.
const RESTART: usize = 256;
const END: usize = 257;
const FIRST_CODES: usize = 258;
const MOST_CODES: usize = 4096;

/// A run of indices: a shorter run, and one more.
#[derive(Clone, Default)]
struct Phrase {
    shorter: Option<usize>,
    last: u8,
    longer: Vec<usize>,
}

struct Dictionary {
    phrases: Vec<Phrase>,
    /// A buffer for [`Self::longest`].
    waiting: Vec<Run>,
}

/// A phrase laid over the pixels.
#[derive(Clone, Copy)]
struct Run {
    code: usize,
    /// The pixel after its last.
    end: usize,
    error: u64,
}

impl Run {
    fn rank(&self) -> impl Ord + use<> {
        (self.end, std::cmp::Reverse(self.error))
    }
}

impl Dictionary {
    fn new() -> Self {
        let phrases = (0..FIRST_CODES).map(|code| Phrase { last: code as u8, ..Phrase::default() }).collect();
        Self { phrases, waiting: Vec::new() }
    }

    fn add(&mut self, shorter: usize, last: u8) {
        let code = self.phrases.len();
        self.phrases[shorter].longer.push(code);
        self.phrases.push(Phrase { shorter: Some(shorter), last, longer: Vec::new() });
    }

    fn take_back(&mut self) {
        if let Some(shorter) = self.phrases.pop().and_then(|phrase| phrase.shorter) {
            self.phrases[shorter].longer.pop();
        }
    }

    /// The longest run that will do from the pixel `start`, of those that begin with `first`.
    fn longest(&mut self, start: usize, first: u8, error: impl Fn(usize, u8) -> Option<u32>) -> Option<Run> {
        let extend = |run: Run, code: usize| {
            let own = error(run.end, self.phrases[code].last)?;
            Some(Run { code, end: run.end + 1, error: run.error + u64::from(own) })
        };
        let mut best = extend(Run { code: 0, end: start, error: 0 }, first.into())?;
        self.waiting.push(best);
        while let Some(run) = self.waiting.pop() {
            if run.rank() > best.rank() {
                best = run;
            }
            self.waiting.extend(self.phrases[run.code].longer.iter().filter_map(|&code| extend(run, code)));
        }
        Some(best)
    }
}

/// An index for each of `count` pixels, and the codes for those. `error` says how far an index is off for a pixel, or `None` if it will not do.
/// `likely` gives the indices that are worth starting a run with, of which at least one will do.
pub(super) fn choose(
    count: usize,
    likely: impl Fn(usize) -> [u8; 2],
    error: impl Fn(usize, u8) -> Option<u32>,
) -> (Vec<u8>, Vec<usize>) {
    let error = |at: usize, index: u8| if at < count { error(at, index) } else { None };
    let mut indices = Vec::with_capacity(count);
    let mut codes = vec![RESTART];
    let mut dictionary = Dictionary::new();
    let mut previous: Option<usize> = None;
    while indices.len() < count {
        let start = indices.len();
        // The last run and the first index of this one make a new phrase, which this one may already use.
        let runs = likely(start).into_iter().filter_map(|first| {
            let Some(previous) = previous else { return Some((dictionary.longest(start, first, error)?, first)) };
            dictionary.add(previous, first);
            let run = dictionary.longest(start, first, error);
            dictionary.take_back();
            Some((run?, first))
        });
        let (run, first) = runs.max_by_key(|(run, _)| run.rank()).expect("one of the likely indices will do");
        if let Some(previous) = previous.replace(run.code) {
            dictionary.add(previous, first);
        }
        codes.push(run.code);
        let backwards = std::iter::successors(Some(run.code), |&code| dictionary.phrases[code].shorter);
        indices.extend(backwards.map(|code| dictionary.phrases[code].last));
        indices[start..].reverse();
        if dictionary.phrases.len() == MOST_CODES {
            codes.push(RESTART);
            dictionary = Dictionary::new();
            previous = None;
        }
    }
    codes.push(END);
    (indices, codes)
}

/// A frame's data: the bits of an index, and then the codes, each as wide as the highest that it could be.
pub(super) fn pack(codes: &[usize]) -> Vec<u8> {
    let mut bytes = vec![8];
    let (mut bits, mut count, mut highest) = (0, 0, END);
    for &code in codes {
        bits |= code << count;
        count += highest.ilog2() + 1;
        while count >= 8 {
            bytes.push(bits as u8);
            bits >>= 8;
            count -= 8;
        }
        highest = if code == RESTART { END } else { (highest + 1).min(MOST_CODES - 1) };
    }
    if count > 0 {
        bytes.push(bits as u8);
    }
    bytes
}
