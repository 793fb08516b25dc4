//! An output for tests and films, which mixes as much as it is told to.

use super::RATE;
use kira::backend::Renderer;

pub(crate) struct Recorder {
    renderer: Renderer,
    /// The part of a frame of sound that is left over from the last mix.
    owed: f64,
    buffer: Vec<[f32; 2]>,
    /// What has been mixed, while a test wants it.
    pub samples: Option<Vec<[f32; 2]>>,
}

impl Recorder {
    pub fn new(renderer: Renderer) -> Self {
        Self { renderer, owed: 0.0, buffer: Vec::new(), samples: None }
    }

    /// Mixes the next pairs of a left and a right sample.
    pub fn fill(&mut self, samples: &mut [[f32; 2]]) {
        self.renderer.on_start_processing();
        self.renderer.process(samples.as_flattened_mut(), 2);
    }

    pub fn mix(&mut self, dt: f32) {
        self.owed += f64::from(dt) * f64::from(RATE);
        self.buffer.resize(self.owed.round() as usize, [0.0; 2]);
        self.owed -= self.buffer.len() as f64;
        let mut buffer = std::mem::take(&mut self.buffer);
        self.fill(&mut buffer);
        self.buffer = buffer;
        if let Some(samples) = &mut self.samples {
            samples.extend_from_slice(&self.buffer);
        }
    }
}
