//! How often the display really refreshes, and whether presenting waits for it.

/// What is assumed until anything is known, in hertz.
const USUAL: f64 = 60.0;
/// Windows cuts a rate off to whole hertz, so these stand for a thousandth under the next.
const CUT_OFF: [u32; 6] = [23, 29, 59, 119, 143, 239];
/// The intervals whose middle one is the rate, where the system does not give it.
const ROUGH: usize = 15;
/// The seconds of even intervals over which the exact rate is measured.
const EXACT: f64 = 5.0;
/// Turns that are ahead of the display by more refreshes than any queue holds are not waiting for it.
const MOST_AHEAD: f64 = 5.0;

pub(super) struct Refresh {
    has_vsync: bool,
    reported: Option<u32>,
    hertz: f64,
    /// By how many refreshes recent turns have come too early.
    pub ahead: f64,
    recent: Vec<f64>,
    /// The length and the count of the latest intervals that were all about one refresh.
    even: (f64, u32),
}

impl Refresh {
    pub fn new(has_vsync: bool) -> Self {
        Self { has_vsync, reported: None, hertz: USUAL, ahead: 0.0, recent: Vec::with_capacity(ROUGH), even: (0.0, 0) }
    }

    pub fn seconds(&self) -> f64 {
        self.hertz.recip()
    }

    /// Whether presenting waits for the display. A driver can be set not to, and a software one under X11 never does.
    pub fn blocks(&self) -> bool {
        self.has_vsync && self.ahead < MOST_AHEAD
    }

    pub fn report(&mut self, millihertz: Option<u32>) {
        let reported = millihertz.filter(|&rate| rate >= 10_000);
        if let Some(rate) = reported.filter(|_| reported != self.reported) {
            let is_cut_off = rate % 1000 == 0 && CUT_OFF.contains(&(rate / 1000));
            let hertz = f64::from(rate) / 1000.0;
            *self = Self {
                reported,
                hertz: if is_cut_off { (hertz + 1.0) / 1.001 } else { hertz },
                ..Self::new(self.has_vsync)
            };
        }
    }

    /// Takes the seconds between two turns that both waited for the display.
    pub fn measure(&mut self, interval: f64) {
        let refreshes = interval * self.hertz;
        // Browsers and Android do not say, but always wait.
        if self.reported.is_none() && cfg!(any(web, test, target_os = "android")) {
            self.guess(interval);
        } else {
            self.ahead = (self.ahead * 0.98 + 1.0 - refreshes).max(0.0);
        }
        if !(0.5..1.5).contains(&refreshes) {
            self.even = (0.0, 0);
            return;
        }
        self.even = (self.even.0 + interval, self.even.1 + 1);
        if self.even.0 >= EXACT {
            let (seconds, count) = std::mem::take(&mut self.even);
            self.refine(f64::from(count) / seconds);
        }
    }

    fn guess(&mut self, interval: f64) {
        self.recent.push(interval);
        if self.recent.len() == ROUGH {
            self.recent.sort_by(f64::total_cmp);
            // Browsers round their clocks, some to a millisecond, so the middle third is averaged.
            let hertz = (ROUGH / 3) as f64 / self.recent[ROUGH / 3..][..ROUGH / 3].iter().sum::<f64>();
            self.recent.clear();
            if (hertz / self.hertz - 1.0).abs() > 0.1 && (10.0..1000.0).contains(&hertz) {
                self.hertz = hertz;
                self.even = (0.0, 0);
            }
        }
    }

    /// A steady dt matters more than an exact one, so a rate that is nearly right stays.
    fn refine(&mut self, hertz: f64) {
        let error = (hertz / self.hertz - 1.0).abs();
        if error > 0.0015 && (error < 0.025 || self.reported.is_none()) {
            self.hertz = if (hertz / hertz.round() - 1.0).abs() < 0.0005 { hertz.round() } else { hertz };
        }
    }
}
