//! What is really drawn, offscreen. `tests/run` runs these on Vulkan and on GL, and `tests/drivers` on SwiftShader.
//!
//! With `UPDATE_IMAGES=1` the reference images in `tests/images` are written, not compared. Look at each before committing it.

mod aseprite;
mod cameras;
mod canvas;
mod clipping;
mod corpus;
mod drivers;
mod edges;
mod editing;
mod films;
mod formats;
mod ldtk;
mod lights;
mod lua_drawing;
mod maps;
mod materials;
mod more_widgets;
mod particle_looks;
mod post;
mod readers;
mod reload;
mod retained;
mod rich_text;
mod sampling;
mod scrolling;
mod shapes;
mod skeletons;
mod skins;
mod solids;
mod sprites;
mod targets;
mod text;
mod trails;
mod transitions;
mod unpainted;
mod widgets;

use proscenium::prelude::*;
use std::sync::{Mutex, MutexGuard};

/// The most by which a channel may differ from its reference.
const TOLERANCE: u8 = 2;
const SLATE: Color = Color::hex(0x304050);

struct Empty;
impl Behavior for Empty {}

/// The turn to use the GPU: GL cannot be opened from several threads at once.
fn turn() -> MutexGuard<'static, ()> {
    static GPU: Mutex<()> = Mutex::new(());
    GPU.lock().unwrap_or_else(|failed| failed.into_inner())
}

/// A Director that has the turn.
struct Studio {
    d: Director,
    scene: Id,
    _turn: MutexGuard<'static, ()>,
}

impl Studio {
    fn new(width: u32, height: u32) -> Self {
        Self::of(App::new("").design_size(width, height))
    }

    fn of(app: App) -> Self {
        let _turn = turn();
        let mut d = app.seed(0).director();
        let scene = d.run_scene(|_, _| Ok(Empty)).unwrap().untyped();
        d.step(0.25).unwrap();
        Self { d, scene, _turn }
    }

    fn on_slate(width: u32, height: u32) -> Self {
        let mut studio = Self::new(width, height);
        studio.d.set_background(SLATE);
        studio
    }

    fn add<N: IntoNode>(&mut self, node: N) -> Id<N::Kind> {
        self.d.add(self.scene, node)
    }

    fn shoot(&mut self) -> Pixels {
        self.d.screenshot().unwrap()
    }

    /// The picture of just this node.
    fn alone(&mut self, node: impl IntoNode) -> Pixels {
        let id = self.add(node);
        let picture = self.shoot();
        self.d.remove(id);
        picture
    }

    #[track_caller]
    fn matches(&mut self, name: &str) {
        matches(name, &self.shoot());
    }
}

#[track_caller]
fn matches(name: &str, picture: &Pixels) {
    let file = format!("{}/images/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_IMAGES").is_some() {
        picture.save(&file).unwrap();
    }
    let wanted = Pixels::decode(&file, &std::fs::read(&file).unwrap()).unwrap();
    if !(has_coarse_corners() && differs_only_as_corners_move(picture, &wanted)) {
        assert_same(name, picture, &wanted);
    }
}

/// Whether the driver places corners to a sixteenth of a pixel. The references were drawn to a 256th.
fn has_coarse_corners() -> bool {
    std::env::var_os("COARSE_CORNERS").is_some()
}

/// A smooth edge, which fades over one pixel, changes by up to a sixteenth. A hard one gains or loses the odd pixel.
fn differs_only_as_corners_move(got: &Pixels, wanted: &Pixels) -> bool {
    let pairs = || got.bytes().chunks(4).zip(wanted.bytes().chunks(4));
    let off_by = |levels: u8| pairs().filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > levels)).count();
    (got.width(), got.height()) == (wanted.width(), wanted.height())
        && off_by(16) <= 4
        && off_by(TOLERANCE) * 10 < pairs().count()
}

#[track_caller]
fn assert_same(name: &str, got: &Pixels, wanted: &Pixels) {
    assert_eq!((got.width(), got.height()), (wanted.width(), wanted.height()));
    let worst = got.bytes().iter().zip(wanted.bytes()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    if worst > TOLERANCE {
        let file = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        got.save(&file).unwrap();
        panic!("{name} is off by up to {worst}; what was drawn is in {file}");
    }
}

/// The colour at a pixel counted from the bottom left, as `0xRRGGBB`.
fn rgb(picture: &Pixels, x: u32, y: u32) -> u32 {
    u32::from_be_bytes(picture.get(x, picture.height() - 1 - y).unwrap().to_bytes()) >> 8
}

#[track_caller]
fn assert_rgb(picture: &Pixels, [x, y]: [u32; 2], wanted: u32) {
    let got = rgb(picture, x, y);
    let close = got.to_be_bytes().iter().zip(wanted.to_be_bytes()).all(|(a, b)| a.abs_diff(b) <= 1);
    assert!(close, "({x}, {y}) is {got:06x}, not {wanted:06x}");
}

/// The box around all that is not black.
fn inked(picture: &Pixels) -> Rect {
    let all = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    let lit = all.filter(|&(x, y)| rgb(picture, x, y) != 0).map(|(x, y)| Rect::new([x as f32, y as f32], [1.0, 1.0]));
    lit.reduce(Rect::union).expect("something is drawn")
}

fn image(width: u32, height: u32, color: impl FnMut(u32, u32) -> Color) -> Image {
    Image::new(Pixels::from_fn(width, height, color).unwrap())
}

fn plain(side: u32, color: Color) -> Image {
    image(side, side, |_, _| color)
}

/// Red and green above blue and yellow, so that any turn or flip shows.
fn quarters(side: u32) -> Image {
    image(side, side, |x, y| {
        [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW][(x * 2 / side + y * 2 / side * 2) as usize]
    })
}

/// Pictures side by side.
fn strip(pictures: &[Pixels]) -> Pixels {
    let (width, height) = (pictures[0].width() + 1, pictures[0].height());
    Pixels::from_fn(width * pictures.len() as u32, height, |x, y| {
        pictures[(x / width) as usize].get(x % width, y).unwrap_or(Color::WHITE)
    })
    .unwrap()
}
