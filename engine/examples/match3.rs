//! Match three. Click two neighbours, or drag one onto the other, to swap them.

use proscenium::prelude::*;

const SIDE: i32 = 8;
const CELL: f32 = 60.0;
const MOVES: u32 = 20;
const KINDS: [&str; 6] = ["slime", "bat", "skull", "wisp", "heart", "ember"];

fn main() -> Result<()> {
    App::new("Match three").frame_rate(FrameRate::Display).pixel_art().run(Board::new)
}

#[derive(Clone, Copy)]
struct Piece {
    kind: usize,
    node: Id<Sprite>,
}

struct Board {
    me: Id<Self>,
    /// The parent of the pieces, whose origin is the middle of the bottom left cell.
    tray: Id,
    atlas: Atlas,
    pieces: [[Option<Piece>; SIDE as usize]; SIDE as usize],
    cursor: Id<Shape>,
    status: Id<Label>,
    chosen: Option<IVec2>,
    /// How many rounds the last swap has set off. The player waits until they are over.
    chain: Option<u32>,
    score: u32,
    moves: u32,
}
impl Behavior for Board {}

fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|cell| ivec2(cell % SIDE, cell / SIDE))
}

fn place_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() * CELL
}

impl Board {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        d.set_background(Color::hex(0x1b1830));
        let whole = Rect::new([-CELL / 2.0; 2], [CELL * SIDE as f32; 2]);
        let tray = d.add(me, Node::group().at([190.0, 60.0]).clip(Clip::Rect(whole)));
        for cell in cells() {
            d.add(
                tray,
                Shape::rect([CELL; 2])
                    .color(Color::hex([0x263349, 0x2e3d57][cell.element_sum() as usize % 2]))
                    .at(place_of(cell)),
            );
        }
        let cursor = d.add(tray, Shape::rounded_rect([CELL - 6.0; 2], 8.0).color(Color::hex(0x56617e)).hidden());
        let status = d.add(me, Label::new("").at([400.0, 555.0]));
        let atlas = d.load("sprites.json")?;
        let mut board = Self {
            me,
            tray,
            atlas,
            pieces: Default::default(),
            cursor,
            status,
            chosen: None,
            chain: None,
            score: 0,
            moves: MOVES,
        };
        board.refill(d, true)?;
        d.listen(me, Self::point);
        Ok(board)
    }

    fn slot(&mut self, cell: IVec2) -> &mut Option<Piece> {
        &mut self.pieces[cell.x as usize][cell.y as usize]
    }

    fn get(&self, cell: IVec2) -> Option<Piece> {
        *self.pieces.get(cell.x as usize)?.get(cell.y as usize)?
    }

    /// Whether a piece of this kind at `cell` is one of three in a line.
    fn lines_up(&self, cell: IVec2, kind: usize) -> bool {
        let run = |way: IVec2| {
            (1..).take_while(|&step| self.get(cell + way * step).is_some_and(|piece| piece.kind == kind)).count()
        };
        [IVec2::X, IVec2::Y].into_iter().any(|way| run(way) + run(-way) >= 2)
    }

    fn matches(&self) -> Vec<IVec2> {
        cells().filter(|&cell| self.get(cell).is_some_and(|piece| self.lines_up(cell, piece.kind))).collect()
    }

    fn exchange(&mut self, a: IVec2, b: IVec2) {
        let (at_a, at_b) = (self.get(a), self.get(b));
        *self.slot(a) = at_b;
        *self.slot(b) = at_a;
    }

    /// Whether swapping two cells would make a line.
    fn is_move(&mut self, a: IVec2, b: IVec2) -> bool {
        self.exchange(a, b);
        let is_move = !self.matches().is_empty();
        self.exchange(a, b);
        is_move
    }

    fn point(&mut self, d: &mut Director, pointer: &Pointer) -> Result<()> {
        let cell = d
            .to_local(self.tray, pointer.world)
            .map(|at| (at / CELL).round().as_ivec2())
            .filter(|&cell| self.get(cell).is_some());
        match (self.chosen, cell, pointer.phase) {
            _ if self.chain.is_some() => {}
            (_, _, Phase::Down) if self.moves == 0 => _ = d.replace_scene(Self::new)?,
            (Some(a), Some(b), Phase::Down | Phase::Move) if a.manhattan_distance(b) == 1 => self.swap(d, a, b),
            (_, _, Phase::Down) => self.chosen = cell,
            _ => {}
        }
        d[self.cursor].visible = self.chosen.is_some();
        d[self.cursor].position = place_of(self.chosen.unwrap_or_default());
        Ok(())
    }

    fn swap(&mut self, d: &mut Director, a: IVec2, b: IVec2) {
        let glide = |from: IVec2, to: IVec2| self.get(from).map(|piece| move_to(0.15, place_of(to)).on(piece.node));
        let [there, back] =
            [[glide(a, b), glide(b, a)], [glide(a, a), glide(b, b)]].map(|pair| together(pair.into_iter().flatten()));
        self.chosen = None;
        self.chain = Some(0);
        let motion = if self.is_move(a, b) {
            self.exchange(a, b);
            self.moves -= 1;
            there
        } else {
            there.then(back)
        };
        d.run(self.me, motion.then(call(self.me, Self::clear)));
    }

    /// Takes away all lines, or hands the board back to the player.
    fn clear(&mut self, d: &mut Director) -> Result<()> {
        let (mut gone, round) = (self.matches(), self.chain.unwrap_or(0) + 1);
        self.score += gone.len() as u32 * 10 * round;
        if gone.is_empty() {
            let mut pairs = cells()
                .flat_map(|cell| [(cell, cell + IVec2::X), (cell, cell + IVec2::Y)])
                .filter(|pair| pair.1.max_element() < SIDE);
            if pairs.any(|(a, b)| self.is_move(a, b)) {
                self.chain = None;
                let ending =
                    if self.moves == 0 { "Click to play again".into() } else { format!("Moves {}", self.moves) };
                d.set_text(self.status, format_args!("Score {}   ·   {ending}", self.score));
                return Ok(());
            }
            // With no move left, the whole board is dealt again.
            gone.extend(cells());
        }
        self.chain = Some(round);
        d.play(&d.load::<Sound>("gem.wav")?.pitch(0.8 + round as f32 * 0.15));
        let pop = |piece: Piece| scale_to(0.2, 0.0).ease(Ease::BackIn).then(remove_self()).on(piece.node);
        let pops = together(gone.into_iter().filter_map(|cell| self.slot(cell).take()).map(pop));
        d.run(self.me, pops.then(call(self.me, |board, d| board.refill(d, false))));
        Ok(())
    }

    /// Lets pieces fall into the gaps, with new ones on top. A first deal has no lines in it.
    fn refill(&mut self, d: &mut Director, first_deal: bool) -> Result<()> {
        let (mut falls, mut added) = (Vec::new(), [0; SIDE as usize]);
        for cell in cells() {
            if let Some(above) = (cell.y..SIDE).map(|y| ivec2(cell.x, y)).find(|&above| self.get(above).is_some()) {
                self.exchange(cell, above);
            } else {
                let allowed: Vec<usize> =
                    (0..KINDS.len()).filter(|&kind| !first_deal || !self.lines_up(cell, kind)).collect();
                let kind = allowed[d.random(0..allowed.len())];
                let added = &mut added[cell.x as usize];
                let sprite =
                    Sprite::new(self.atlas.image(KINDS[kind])?).scale(3.0).at(place_of(ivec2(cell.x, SIDE + *added)));
                let node = d.add(self.tray, sprite);
                d.run(node, animate(&self.atlas.animation(KINDS[kind])?).forever().speed(0.5));
                *self.slot(cell) = Some(Piece { kind, node });
                *added += 1;
            }
            if let Some(piece) = self.get(cell) {
                falls.push(move_to(0.4, place_of(cell)).ease(Ease::BounceOut).on(piece.node));
            }
        }
        self.chain.get_or_insert(0);
        d.run(self.me, together(falls).then(call(self.me, Self::clear)));
        Ok(())
    }
}
