//! The scenes on bevy, after its `bevymark` (with `--ordered-z`) and `many_sprites` examples.

mod look;
mod noop;

use bevy::{
    asset::RenderAssetUsages,
    core_pipeline::core_2d::Transparent2d,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_phase::ViewSortedRenderPhases,
        render_resource::{Extent3d, PipelineCache, TextureDimension, TextureFormat},
    },
    window::{PresentMode, WindowResolution},
    winit::WinitSettings,
};
use look::{Look, Quad};
use scenes::{Args, BACKGROUND, Bunny, DT, FAN_OUT, Meter, Rng, Scene, TEXTURE, WINDOW};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// How far each sprite lies in front of the one spawned before it.
const Z_STEP: f32 = 1e-5;

/// Set by the render world, where frames are timed, to stop the main world.
static FINISHED: AtomicBool = AtomicBool::new(false);

#[derive(Resource, Deref, DerefMut)]
struct Shared<T: Send + Sync + 'static>(T);

#[derive(Resource)]
struct Population<L: Look> {
    sprite: L,
    rng: Rng,
    live: Vec<Entity>,
    spawned: usize,
}

#[derive(Component)]
struct Velocity(Vec2);

#[derive(Component)]
struct Spinning;

fn main() -> AppExit {
    let args = Args::parse(&scenes::Scene::SHARED);
    match std::env::var("MODE").as_deref().unwrap_or("sprite") {
        "sprite" => play::<Sprite>(args),
        "sprite_mesh" => play::<SpriteMesh>(args),
        "mesh2d" => play::<Quad>(args),
        _ => scenes::fail("MODE must be sprite, sprite_mesh or mesh2d"),
    }
}

fn play<L: Look>(args: Args) -> AppExit {
    let window = Window {
        title: "bevy".into(),
        resolution: WindowResolution::new(WINDOW[0], WINDOW[1]).with_scale_factor_override(1.0),
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(WindowPlugin { primary_window: Some(window), ..default() });

    let mut app = App::new();
    if args.noop {
        noop::install(&mut app, plugins);
    } else {
        scenes::starting_driver(|| app.add_plugins(plugins));
    }
    let [r, g, b] = BACKGROUND;
    app.insert_resource(Shared(args))
        .insert_resource(WinitSettings::continuous())
        .insert_resource(ClearColor(Color::srgb_u8(r, g, b)))
        .add_systems(Startup, setup::<L>)
        .add_systems(Last, exit_when_finished);
    match args.scene {
        Scene::Bunnies | Scene::Specks => app.add_systems(Update, bounce),
        Scene::Churn => app.add_systems(Update, (churn::<L>, bounce).chain()),
        Scene::Tree => app.add_systems(Update, spin),
        Scene::World => app.add_systems(Update, pan),
        Scene::Horde => scenes::fail("horde is not written for bevy"),
        _ => &mut app,
    };
    if !matches!(args.scene, Scene::Static | Scene::World) {
        // As in bevymark: looking for unchanged subtrees is wasted when everything moves.
        app.insert_resource(StaticTransformOptimizations::Disabled);
    }
    app.sub_app_mut(RenderApp)
        .insert_resource(Shared(Meter::new(L::ENGINE, args, true)))
        .add_systems(Render, end_frame.in_set(RenderSystems::Cleanup));
    app.run()
}

/// Bevy's y points up, the scenes' down.
fn place(x: f32, y: f32, order: usize) -> Transform {
    Transform::from_xyz(x, -y, order as f32 * Z_STEP)
}

fn camera_at([left, top]: [f32; 2]) -> Transform {
    place(left + WINDOW[0] as f32 / 2.0, top + WINDOW[1] as f32 / 2.0, 0)
}

fn bouncing<L: Look>(sprite: &L, bunny: Bunny, order: usize) -> (L, Transform, Velocity) {
    (sprite.clone(), place(bunny.x, bunny.y, order), Velocity(vec2(bunny.vx, bunny.vy)))
}

fn setup<L: Look>(world: &mut World) {
    let Args { scene, count, .. } = **world.resource::<Shared<Args>>();
    world.spawn((Camera2d, Msaa::Off, camera_at([0.0; 2])));
    let image = world.add_asset(Image::new(
        Extent3d { width: TEXTURE[0], height: TEXTURE[1], depth_or_array_layers: 1 },
        TextureDimension::D2,
        scenes::texture(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ));
    let sprite = L::new(world, image, scene.sprite_size().into());
    if scene == Scene::Tree {
        return spawn_tree(world, &sprite, count);
    }
    let mut rng = Rng::default();
    let bunnies = scenes::populate(scene, count, &mut rng).into_iter().enumerate();
    if scene.bounces() {
        let live = world.spawn_batch(bunnies.map(|(i, b)| bouncing(&sprite, b, i))).collect();
        world.insert_resource(Population { sprite, rng, live, spawned: count });
    } else {
        world.spawn_batch(bunnies.map(|(i, b)| (sprite.clone(), place(b.x, b.y, i))));
    }
}

fn spawn_tree(world: &mut World, sprite: &impl Look, count: usize) {
    let mut nodes = vec![world.spawn((sprite.clone(), camera_at([0.0; 2]))).id()];
    for i in 1..count {
        let (parent, [x, y]) = scenes::tree_node(i);
        let node = (sprite.clone(), place(x, y, i - parent), ChildOf(nodes[parent]));
        nodes.push(world.spawn(node).id());
    }
    for &inner in &nodes[..(count - 1).div_ceil(FAN_OUT)] {
        world.entity_mut(inner).insert(Spinning);
    }
}

fn bounce(mut sprites: Query<(&mut Transform, &mut Velocity)>) {
    for (mut transform, mut velocity) in &mut sprites {
        let (at, [vx, vy]) = (&mut transform.translation, velocity.0.to_array());
        let mut bunny = Bunny { x: at.x, y: -at.y, vx, vy };
        bunny.step();
        (at.x, at.y) = (bunny.x, -bunny.y);
        velocity.0 = vec2(bunny.vx, bunny.vy);
    }
}

fn churn<L: Look>(world: &mut World) {
    world.resource_scope(|world, population: Mut<Population<L>>| {
        let Population { sprite, rng, live, spawned } = population.into_inner();
        let born = scenes::churn(live, rng, |entity| _ = world.despawn(entity));
        live.extend(world.spawn_batch(born.into_iter().map(|bunny| {
            *spawned += 1;
            bouncing(sprite, bunny, *spawned)
        })));
    });
}

fn spin(mut nodes: Query<&mut Transform, With<Spinning>>, mut frame: Local<usize>) {
    *frame += 1;
    let rotation = Quat::from_rotation_z(*frame as f32 * -DT);
    for mut transform in &mut nodes {
        transform.rotation = rotation;
    }
}

fn pan(mut camera: Single<&mut Transform, With<Camera>>, args: Res<Shared<Args>>, mut frame: Local<usize>) {
    *frame += 1;
    **camera = camera_at(scenes::world_camera(args.count, *frame));
}

/// Shaders load in the background, and the empty frames before they are ready do not count.
fn end_frame(
    mut meter: ResMut<Shared<Meter>>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    pipelines: Res<PipelineCache>,
) {
    let Some(phase) = phases.values().next() else {
        return;
    };
    let ready = |item: &Transparent2d| pipelines.get_render_pipeline(item.pipeline).is_some();
    if phase.items.values().next().is_some_and(ready) && meter.end_frame(phase.items.len()) {
        FINISHED.store(true, Relaxed);
    }
}

fn exit_when_finished(mut exit: MessageWriter<AppExit>) {
    if FINISHED.load(Relaxed) {
        exit.write(AppExit::Success);
    }
}
