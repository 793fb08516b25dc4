//! Edits random trees of widgets, and compares each with one that is built afresh.

use super::*;
use oorandom::Rand32;

const TEXTS: [&str; 5] = ["", "Go", "Options", "Two\nlines", LONG];

/// What a node should be, kept apart from the engine. Its number is its place in the list.
#[derive(Clone, Debug, Default)]
struct Plan {
    kind: u32,
    children: Vec<usize>,
    parent: usize,
    text: &'static str,
    size: Vec2,
    scale: f32,
    anchor: Vec2,
    grow: f32,
    gap: f32,
    z: i32,
    hidden: bool,
    raised: bool,
    theme: Option<u32>,
}

impl Plan {
    fn holds(&self) -> bool {
        self.kind < 5
    }

    fn is_widget(&self) -> bool {
        self.kind < 8
    }
}

fn theme(number: u32) -> Theme {
    let mut theme = Theme::default().scaled(1.0 + (number % 3) as f32 / 4.0);
    theme.captions = (number >= 3).then_some(Overflow::Wrap);
    theme
}

/// Makes the node of a plan, without its children.
fn make(d: &mut Director, parent: Id, plan: &Plan) -> Id {
    fn add<V: Drawable>(d: &mut Director, parent: Id, plan: &Plan, node: NodeBuilder<V>) -> Id {
        let node = if plan.kind == 8 { node } else { node.size(plan.size) };
        d.add(parent, node.scale(plan.scale).anchor(plan.anchor).z(plan.z)).untyped()
    }
    let id = match plan.kind {
        0 => add(d, parent, plan, Panel::new().gap(plan.gap)),
        1 => add(d, parent, plan, Panel::row().gap(plan.gap)),
        2 => add(d, parent, plan, Panel::column().align(Align::Right).gap(plan.gap)),
        3 => add(d, parent, plan, Panel::grid(3).gap(plan.gap)),
        4 => add(d, parent, plan, List::new()),
        5 => add(d, parent, plan, Button::new(plan.text)),
        6 => add(d, parent, plan, Toggle::new(plan.text, true).overflow(Overflow::Wrap)),
        7 => add(d, parent, plan, Slider::new(0.0..=1.0, 0.0)),
        8 => add(d, parent, plan, Label::new(plan.text)),
        _ => add(d, parent, plan, Shape::rect(plan.size)),
    };
    d[id].visible = !plan.hidden;
    d.follow_theme(id);
    d.set_theme_of(id, plan.theme.map(theme));
    if let Some(base) = d.widget_mut(id) {
        base.grow = plan.grow;
    }
    id
}

struct Trial {
    d: Director,
    random: Rand32,
    plans: Vec<Plan>,
    nodes: Vec<Id>,
    theme: u32,
}

impl Trial {
    fn pick(&mut self, count: usize) -> usize {
        self.random.rand_range(0..count as u32) as usize
    }

    /// The numbers of `top` and of all below it, parents first.
    fn below(&self, top: usize) -> Vec<usize> {
        let mut found = vec![top];
        for &child in &self.plans[top].children {
            found.extend(self.below(child));
        }
        found
    }

    fn take_out(&mut self, at: usize) {
        let parent = self.plans[at].parent;
        self.plans[parent].children.retain(|&child| child != at);
    }

    fn put_in(&mut self, parent: usize, at: usize) {
        let before =
            self.plans[parent].children.iter().filter(|&&other| self.plans[other].z <= self.plans[at].z).count();
        self.plans[parent].children.insert(before, at);
        self.plans[at].parent = parent;
    }

    fn edit(&mut self) {
        let alive = self.below(0);
        let holders: Vec<usize> = alive.iter().copied().filter(|&at| self.plans[at].holds()).collect();
        let (at, holder) = (alive[self.pick(alive.len())], holders[self.pick(holders.len())]);
        let (id, text, amount) = (self.nodes[at], TEXTS[self.pick(TEXTS.len())], self.pick(4) as f32);
        let (choice, kind, axis) = (self.pick(17), self.pick(10) as u32, self.pick(2));
        // A raised child keeps beside its neighbour, which the plans do not follow through a change of order.
        let reorders =
            at != 0 && self.plans[self.plans[at].parent].children.iter().all(|&child| !self.plans[child].raised);
        let is_plain = self.plans[holder].children.iter().all(|&child| !self.plans[child].raised);
        let holds_holder = self.below(at).contains(&holder);
        let (d, plan) = (&mut self.d, &mut self.plans[at]);
        match choice {
            0..=4 if is_plain => {
                let size = if kind == 9 { vec2(20.0, 10.0) * amount } else { Vec2::ZERO };
                let plan =
                    Plan { kind, text, size, scale: 1.0, anchor: Vec2::splat(0.5), gap: amount, ..Plan::default() };
                self.nodes.push(make(d, self.nodes[holder], &plan));
                self.plans.push(plan);
                self.put_in(holder, self.plans.len() - 1);
            }
            5 if at != 0 => {
                d.remove(id);
                self.take_out(at);
            }
            6 if reorders && is_plain && !holds_holder => {
                self.d.attach(self.nodes[holder], id).unwrap();
                self.take_out(at);
                self.put_in(holder, at);
            }
            7 if reorders => {
                plan.z = amount as i32 - 1;
                d.reorder(id, plan.z);
                self.take_out(at);
                self.put_in(self.plans[at].parent, at);
            }
            8 if at != 0 => {
                plan.hidden ^= true;
                d[id].visible = !plan.hidden;
            }
            9 if matches!(plan.kind, 5 | 6 | 8) => {
                plan.text = text;
                d.set_text(id, text);
                if let Some(base) = d.widget_mut(id) {
                    base.set_caption(text);
                }
            }
            // Writing the size that a widget has already is no change.
            10 if plan.kind != 8 && d[id].size[axis] != amount * 91.3 => {
                plan.size[axis] = amount * 91.3;
                d[id].size[axis] = plan.size[axis];
            }
            11 => {
                plan.scale = amount / 2.0;
                d[id].scale = Vec2::splat(plan.scale);
            }
            12 => {
                plan.anchor[axis] = amount / 3.0;
                d[id].anchor = plan.anchor;
            }
            13 if plan.is_widget() => {
                plan.grow = amount;
                d.widget_mut(id).unwrap().grow = amount;
            }
            14 => {
                plan.theme = (kind < 6).then_some(kind);
                d.set_theme_of(id, plan.theme.map(theme));
            }
            15 if kind < 6 => {
                self.theme = kind;
                d.set_theme(theme(kind));
            }
            16 if at != 0 => {
                plan.raised ^= true;
                d.set_raised(id, plan.raised);
            }
            _ => {}
        }
    }

    fn compare(&mut self, seed: u64) {
        self.d.lay_out();
        let (mut fresh, scene) = game();
        fresh.set_theme(theme(self.theme));
        let mut nodes = vec![scene; self.plans.len()];
        for at in self.below(0) {
            nodes[at] = make(&mut fresh, if at == 0 { scene } else { nodes[self.plans[at].parent] }, &self.plans[at]);
        }
        fresh.lay_out();
        let mut waiting = vec![0];
        while let Some(at) = waiting.pop() {
            let (got, wanted, plan) = (&self.d[self.nodes[at]], &fresh[nodes[at]], &self.plans[at]);
            // One that has left the layout stays where it was put last.
            let is_placed = plan.z < 0 || got.position.abs_diff_eq(wanted.position, 0.02);
            assert!(is_placed && got.size == wanted.size, "seed {seed}: {plan:?} is {got:?}, not {wanted:?}");
            waiting.extend(plan.children.iter().filter(|&&child| !self.plans[child].hidden));
        }
    }
}

#[test]
fn a_tree_that_has_been_edited_at_random_is_laid_out_as_one_built_afresh() {
    for seed in 0..40 {
        let (mut d, scene) = game();
        let root = Plan { scale: 1.0, ..Plan::default() };
        let nodes = vec![make(&mut d, scene, &root)];
        let mut trial = Trial { d, random: Rand32::new(seed), plans: vec![root], nodes, theme: 0 };
        for round in 1..=60 {
            for _ in 0..=trial.pick(4) {
                trial.edit();
            }
            trial.d.lay_out();
            if round % 6 == 0 {
                trial.compare(seed);
                trial.d.step(0.1).unwrap();
            }
        }
    }
}
