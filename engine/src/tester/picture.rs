//! Comparing what is drawn with a reference image.

use super::Tester;
use crate::asset::Pixels;
use crate::base::{Color, Error, Result};
use std::path::Path;

impl Tester {
    /// Checks the screen against a PNG file. No channel may differ by more than `tolerance`, out of 255. It needs a GPU.
    ///
    /// On a mismatch, `NAME.actual.png` and `NAME.diff.png` are written beside the file, the second with what differs
    /// in red. With the environment variable `PROSCENIUM_UPDATE_PICTURES` set, the file is written instead.
    pub fn expect_picture(&mut self, reference: impl AsRef<Path>, tolerance: u8) -> Result<()> {
        let file = reference.as_ref();
        let got = self.d.screenshot()?;
        if std::env::var_os("PROSCENIUM_UPDATE_PICTURES").is_some() {
            return got.save(file);
        }
        let name = file.display().to_string();
        let bytes = std::fs::read(file)
            .map_err(|cause| Error::file(&name, format!("{cause}; set PROSCENIUM_UPDATE_PICTURES to make it")))?;
        let wanted = Pixels::decode(&name, &bytes)?;
        let mut wrong = 0;
        let near =
            |a: Color, b: Color| a.to_bytes().into_iter().zip(b.to_bytes()).all(|(a, b)| a.abs_diff(b) <= tolerance);
        let difference =
            Pixels::from_fn(got.width().max(wanted.width()), got.height().max(wanted.height()), |x, y| {
                let same = got.get(x, y).zip(wanted.get(x, y)).filter(|&(a, b)| near(a, b));
                wrong += u32::from(same.is_none());
                same.map_or(Color::RED, |(color, _)| color.with_alpha(1.0).lerp(Color::WHITE, 0.75))
            })?;
        if wrong == 0 {
            return Ok(());
        }
        got.save(file.with_extension("actual.png"))?;
        difference.save(file.with_extension("diff.png"))?;
        Err(Error::file(name, format!("{wrong} pixels differ; see {}", file.with_extension("diff.png").display())))
    }
}
