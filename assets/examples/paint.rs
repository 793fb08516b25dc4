//! Paints the demo's art into `files/`.

use image::{Rgba, RgbaImage};

const CELL: u32 = 16;
const OUTLINE: u32 = 0x120e1f;

/// The left half of each figure, which is mirrored, and then outlined. Two frames stand side by side.
const FIGURES: [&[&str]; 6] = [
    // The keeper of the light.
    &[
        "........ ........",
        ".......r ........",
        ".....rrr .......r",
        "....rrrr .....rrr",
        "...rrRRR ....rrrr",
        "...rRsss ...rrRRR",
        "...rRsks ...rRsss",
        "...rRsss ...rRsks",
        "....rRRR ...rRsss",
        "...rrrrY ...rrRRR",
        "..srrrYy ..srrrrY",
        "...RrrYy ...RrrYy",
        "...RRRRY ...RRRYy",
        ".....bb. ....bbRY",
        ".....bb. ....bb..",
    ],
    // A slime.
    &[
        "........ ........",
        "........ ........",
        "........ ........",
        "........ ........",
        "........ ........",
        "......gg ........",
        "....gglg ........",
        "...ggllg .....ggg",
        "...ggggg ...ggllg",
        "..ggwkgg ..gggggg",
        "..ggwkgg .gggwkgg",
        "..gggggg .gggwkgg",
        "..GgggGG .GggggGG",
        "...GGGGG ..GGGGGG",
    ],
    // A bat.
    &[
        "........ ........",
        "........ ........",
        "........ ........",
        ".p...... ........",
        ".pp..p.. .....p..",
        ".Ppp.ppp .....ppp",
        ".PPpppyp ...pppyp",
        "..PPpppp .ppppppp",
        "..P.Pppw .pPPPppw",
        "......pp .PP.P.pp",
        "........ .P......",
    ],
    // A skull.
    &[
        "........ ........",
        "........ ....wwww",
        "....wwww ...wwwww",
        "...wwwww ..wwwwww",
        "..wwwwww ..wwwwww",
        "..wwwwww ..wkkkww",
        "..wkkkww ..wkrkww",
        "..wkrkww ..Wkkkww",
        "..Wkkkww ..WWwwwk",
        "..WWwwwk ....Wwww",
        "....Wwww ....WkWk",
        "....WkWk ....kkkk",
        "....WWWW ....WkWk",
        "........ ....WWWW",
    ],
    // A spark, and a gem.
    &[
        "........ ........",
        "........ ........",
        "........ ........",
        "........ ........",
        "........ ........",
        ".......Y .......c",
        "......Yy ......cw",
        ".....Yyw .....ccc",
        ".....Yyw .....Ccc",
        "......Yy ......Cc",
        ".......Y .......C",
    ],
    // A heart, and a stone.
    &[
        "........ ........",
        "........ ........",
        "........ ........",
        "........ ........",
        "....rr.. ........",
        "...rsrrr ........",
        "...rrrrr ......nn",
        "...rrrrr ....nnnn",
        "....Rrrr ...Nnnnn",
        ".....Rrr ...NNNnN",
        "......Rr ....NNNN",
        ".......R ........",
    ],
];

fn ink(letter: u8) -> Option<u32> {
    Some(match letter {
        b'k' => OUTLINE,
        b'w' => 0xf4f0e6,
        b'W' => 0xb5b0c2,
        b'r' => 0xe5484d,
        b'R' => 0x9e2a45,
        b's' => 0xffd0a6,
        b'y' => 0xffe27a,
        b'Y' => 0xf7a440,
        b'b' => 0x6b4a3f,
        b'g' => 0x6fcf6a,
        b'G' => 0x3a8f5a,
        b'l' => 0xc6f5a8,
        b'p' => 0xa47be8,
        b'P' => 0x6647a8,
        b'c' => 0x6ee0f5,
        b'C' => 0x2f93c9,
        b'n' => 0x46506b,
        b'N' => 0x333a54,
        _ => return None,
    })
}

fn pixel(rgb: Option<u32>) -> Rgba<u8> {
    Rgba(rgb.map_or([0; 4], |rgb| (rgb << 8 | 0xff).to_be_bytes()))
}

fn sheet() -> RgbaImage {
    RgbaImage::from_fn(CELL * 2, CELL * FIGURES.len() as u32, |x, y| {
        let (rows, frame) = (FIGURES[(y / CELL) as usize], (x / CELL) as usize);
        let at = |(dx, dy): (isize, isize)| {
            let column = ((x % CELL) as usize).checked_add_signed(dx).filter(|&column| column < 16)?;
            let row = rows.get(((y % CELL) as usize).checked_add_signed(dy)?)?;
            ink(row.as_bytes()[frame * 9 + column.min(15 - column)])
        };
        let beside_ink = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(|step| at(step).is_some());
        pixel(at((0, 0)).or(beside_ink.then_some(OUTLINE)))
    })
}

/// A dark moor that tiles: broad patches, with tufts of grass.
fn ground() -> RgbaImage {
    const SIDE: u32 = 128;
    let noise = |x: u32, y: u32| {
        ((x % SIDE * 7919 + y % SIDE * 104_729).wrapping_mul(0x9e37_79b9) >> 11).wrapping_mul(0x85eb_ca6b) >> 22
    };
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let wave = |along: u32, turns: f32| (along as f32 / SIDE as f32 * std::f32::consts::TAU * turns).sin();
        let patch = wave(x + y, 1.0) + wave(x, 2.0) * wave(y, 3.0) + noise(x, y) as f32 / 2000.0;
        let tuft = [(0, 0), (1, 1), (SIDE - 1, 1), (1, 2)].iter().any(|(dx, dy)| noise(x + dx, y + dy) < 2);
        pixel(Some(if tuft {
            0x35565a
        } else if patch > 0.6 {
            0x222f42
        } else {
            0x1e283b
        }))
    })
}

fn main() -> image::ImageResult<()> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("files");
    sheet().save(folder.join("sheet.png"))?;
    ground().save(folder.join("ground.png"))
}
