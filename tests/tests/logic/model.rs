//! Random edits from inside every kind of callback, against a simple model. `MODEL_SEEDS` asks for a longer run.

use super::*;
use std::{cell::Cell, collections::HashMap};

#[derive(Default)]
struct Record {
    parent: Option<Id>,
    /// Its z, and when it last arrived among its equals.
    order: (i32, u64),
    hidden: bool,
    is_scene: bool,
    removed: bool,
    guard: Option<Retained>,
}

#[derive(Default)]
struct Model {
    nodes: HashMap<Id, Record>,
    ids: Vec<Id>,
    stack: Vec<Id>,
    tokens: Vec<(Token, Rc<Cell<bool>>)>,
    entered: i64,
    edits: u64,
    /// The edits that this frame may still make.
    fuel: u32,
}

impl Model {
    fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |id| self.nodes[id].parent)
    }

    fn is_removed(&self, id: Id) -> bool {
        !self.nodes.contains_key(&id) || self.lineage(id).any(|above| self.nodes[&above].removed)
    }

    /// The Director says when a scene that has left the stack is gone, since that waits for its transition.
    fn is_alive(&self, d: &Director, id: Id) -> bool {
        !self.is_removed(id) && self.lineage(id).all(|above| !self.nodes[&above].is_scene || d.get(above).is_some())
    }

    fn children(&self, parent: Id) -> Vec<Id> {
        let mut children: Vec<Id> =
            self.ids.iter().copied().filter(|id| self.nodes[id].parent == Some(parent)).collect();
        children.sort_by_key(|id| self.nodes[id].order);
        children
    }

    fn drawn(&self, top: Id) -> Vec<Id> {
        let (behind, front): (Vec<Id>, Vec<Id>) = self
            .children(top)
            .into_iter()
            .filter(|id| !self.nodes[id].hidden)
            .partition(|id| self.nodes[id].order.0 < 0);
        let all = |ids: Vec<Id>| ids.into_iter().flat_map(|id| self.drawn(id));
        all(behind).chain([top]).chain(all(front)).collect()
    }

    /// Drains the pool, and compares.
    fn end_frame(&mut self, d: &mut Director) {
        self.ids = self.ids.iter().copied().filter(|&id| self.is_alive(d, id)).collect();
        let is_held =
            |id: Id| self.lineage(id).any(|above| self.nodes[&above].is_scene || self.nodes[&above].guard.is_some());
        self.ids = self.ids.iter().copied().filter(|&id| is_held(id)).collect();
        self.nodes.retain(|id, _| self.ids.contains(id));
        self.nodes.values_mut().for_each(|record| _ = record.parent.take_if(|parent| !self.ids.contains(parent)));
        assert_eq!((d.stats().nodes, d.scenes()), (self.ids.len(), &self.stack[..]));
        for &id in &self.ids {
            assert_eq!((d.parent(id), d.children(id).collect()), (self.nodes[&id].parent, self.children(id)));
        }
        // A frame has no scene if an exit hook has replaced the one that was coming in.
        if let Some(scene) = d.scene().filter(|_| !d.in_transition()) {
            let quads = d.stats().quads as usize;
            assert!(self.ids.iter().all(|id| !self.nodes[id].is_scene || self.stack.contains(id) || *id == scene));
            assert!(self.ids.iter().all(|&id| d.is_running(id) == (self.lineage(id).last() == Some(scene))));
            assert_eq!(d.draw_order(), [self.drawn(scene), vec![d.notification_node()]].concat());
            assert_eq!(quads, self.drawn(scene).len() - 1);
        }
    }
}

type Shared = Rc<RefCell<Model>>;

struct Actor {
    me: Id,
    model: Shared,
    /// How many of its four hooks have run, in their cycle.
    stage: u8,
}

#[derive(Clone)]
struct Ping;

impl Actor {
    fn hook(&mut self, d: &mut Director, after: &[u8], stage: u8) -> Result<()> {
        assert!(after.contains(&std::mem::replace(&mut self.stage, stage)), "hook {stage} is out of turn");
        self.model.borrow_mut().entered += [-1, 1, 0, 0][usize::from(stage)];
        if matches!(stage, 1 | 2) { self.act(d) } else { edit(d, &self.model) }
    }

    fn act(&mut self, d: &mut Director) -> Result<()> {
        assert!(d.get(self.me).is_some() && !self.model.borrow().is_removed(self.me), "called after removal");
        edit(d, &self.model)
    }
}

impl Behavior for Actor {
    fn on_enter(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, &[0], 1)
    }
    fn on_enter_finished(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, &[1, 3], 2)
    }
    fn on_exit_started(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, &[2], 3)
    }
    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        self.hook(d, &[1, 3], 0)
    }
}

fn actor(model: &Shared, me: Id<Actor>, record: Record) -> Actor {
    model.borrow_mut().nodes.insert(me.untyped(), record);
    model.borrow_mut().ids.push(me.untyped());
    Actor { me: me.untyped(), model: model.clone(), stage: 0 }
}

fn register(d: &mut Director, model: &Shared, owner: Id<Actor>, other: Id) {
    let cancelled = Rc::new(Cell::new(false));
    let (watched, held) = (cancelled.clone(), model.clone());
    let run = move |actor: &mut Actor, d: &mut Director| {
        assert!(!watched.get() && Rc::ptr_eq(&held, &actor.model), "called after being cancelled");
        actor.act(d)
    };
    let token = match d.random(0..10) {
        0 => d.schedule_update(owner, move |actor, d, _| run(actor, d)),
        1 => d.schedule_fixed_update(owner, move |actor, d, _| run(actor, d)),
        2 => d.schedule_late_update(owner, move |actor, d, _| run(actor, d)),
        3 => d.schedule(owner, Timer::every(d.random(0.0..0.1)).times(5).key(["a", "b"][d.random(0..2)]), run),
        4 => d.run(other, move_by(0.05, [1.0, 0.0]).then(call(owner, run)).times(3)),
        5 => d.run(owner, tween(owner, 0.1, 0.0, 1.0, move |actor, d, _| run(actor, d))),
        6 => d.listen(owner, move |actor, d, _: &Ping| run(actor, d)),
        7 => d.listen_to(other, owner, move |actor, d, _: &Pointer| run(actor, d)),
        8 => d.start(owner, async move |co| {
            // A task that has removed its own node goes no further than its next wait.
            for _ in 0..3 {
                co.with(&run)?;
                co.either(co.both(co.seconds(0.02), co.run(other, delay(0.03))), co.event::<Ping>()).await;
            }
            Ok(())
        }),
        _ => d.listen(owner, move |actor, d, _: &AfterSceneSwitch| run(actor, d)),
    };
    model.borrow_mut().tokens.push((token, cancelled));
}

fn change_scene(d: &mut Director, model: &Shared) -> Result<()> {
    let new = |_: &mut Director, me| Ok(actor(model, me, Record { is_scene: true, ..Record::default() }));
    let depth = model.borrow().stack.len();
    let (kept, scene) = match d.random(0..4) {
        _ if depth > 4 => (0, Some(d.run_scene(new)?)),
        0 => (depth.max(1) - 1, Some(d.replace_scene(new)?)),
        1 | 2 if depth > 1 => {
            d.pop_scene();
            (depth - 1, None)
        }
        _ => (depth, Some(d.push_scene(new)?)),
    };
    model.borrow_mut().stack.splice(kept.., scene.map(Id::untyped));
    d.transition(Transition::zoom(d.random(-0.1..0.1)));
    Ok(())
}

fn edit(d: &mut Director, shared: &Shared) -> Result<()> {
    let mut model = shared.borrow_mut();
    if model.fuel == 0 {
        return Ok(());
    }
    (model.fuel, model.edits) = (model.fuel - 1, model.edits + 1);
    if model.edits.is_multiple_of(8) {
        d.check_invariants()?;
    }
    let pick = || model.ids.get(d.random(0..model.ids.len())).copied().filter(|&id| model.is_alive(d, id));
    let (Some(a), Some(b)) =
        (pick(), pick().filter(|_| d.random(0..3) > 0).or(d.scene().filter(|&scene| model.is_alive(d, scene))))
    else {
        return Ok(());
    };
    let (owner, now, would_loop) = (d.cast::<Actor>(a).unwrap(), model.edits, model.lineage(b).any(|above| above == a));
    let record = model.nodes.get_mut(&a).unwrap();
    match (d.random(0..400), record.is_scene) {
        (0, _) => {
            drop(model);
            change_scene(d, shared)?;
        }
        (1..80, _) => {
            drop(model);
            let record = Record { parent: Some(b), order: (0, now), ..Record::default() };
            d.spawn(b, Sprite::new(white(4)), |d, me| {
                let actor = actor(shared, me, record);
                edit(d, shared).map(|()| actor)
            })?;
        }
        (80..110, false) => {
            (record.removed, record.parent) = (true, None);
            d.remove(a);
        }
        (110..125, false) => {
            record.parent = None;
            d.detach(a);
        }
        (125..170, false) if would_loop => assert!(d.attach(b, a).is_err()),
        (125..170, false) => {
            (record.parent, record.order.1) = (Some(b), now);
            d.attach(b, a)?;
        }
        (170..180, false) => record.guard = record.guard.is_none().then(|| d.retain(a)),
        (180..200, false) => {
            let z = d.random(-1..2);
            (d[a].z, record.order) = (z, if z == record.order.0 { record.order } else { (z, now) });
        }
        (200..210, false) => (d[a].visible, record.hidden) = (record.hidden, !record.hidden),
        (210..220, _) => d.set_subtree_paused(a, d.random(0..4) == 0),
        (220..240, _) => d.emit(Ping),
        (240..260, _) => d.send(owner, Actor::act),
        (260..265, _) => _ = d.poster().post(move |d| d.send(owner, Actor::act)),
        (265..300, _) if !model.tokens.is_empty() => {
            let place = d.random(0..model.tokens.len());
            let (token, cancelled) = model.tokens.swap_remove(place);
            d.cancel(token);
            cancelled.set(true);
        }
        _ => {
            drop(model);
            register(d, shared, owner, b);
        }
    }
    Ok(())
}

#[test]
fn random_edits_from_every_kind_of_callback_agree_with_a_simple_model() -> Result<()> {
    let mut edits = 0;
    for seed in 0..std::env::var("MODEL_SEEDS").map_or(40, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut d, model) = (App::new("").seed(seed).director(), Shared::default());
        // Every node is then in view, however far its actions take it.
        d.set_design_size([1e5, 1e5], Resolution::Stretch);
        change_scene(&mut d, &model)?;
        for frame in 0..=150 {
            model.borrow_mut().fuel = 60;
            for _ in 0..8 {
                let model = model.clone();
                d.send(d.notification_node(), move |_, d| edit(d, &model));
            }
            click(&mut d, [0.5, 0.5]);
            if frame == 150 {
                d.end();
            }
            d.step(d.random(0.005..0.05))?;
            if frame < 150 {
                d.check_invariants()?;
                model.borrow_mut().end_frame(&mut d);
            }
        }
        // Every state and every closure holds the model.
        assert_eq!((model.borrow().entered, d.stats().nodes, Rc::strong_count(&model)), (0, 0, 1));
        edits += model.borrow().edits;
    }
    println!("{edits} edits");
    assert!(edits > 100_000);
    Ok(())
}
