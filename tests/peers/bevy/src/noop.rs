//! Bevy's whole renderer on wgpu's no-op backend, which validates commands and then drops them.
//! That backend cannot present, so the camera draws to an image and there is no window.

use bevy::{
    app::{PluginGroupBuilder, ScheduleRunnerPlugin},
    camera::RenderTarget,
    prelude::*,
    render::{RenderPlugin, renderer::*, settings::RenderCreation},
    tasks::block_on,
    window::ExitCondition,
    winit::WinitPlugin,
};
use scenes::WINDOW;
use std::{sync::Arc, time::Duration};

pub fn install(app: &mut App, plugins: PluginGroupBuilder) {
    let no_window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let plugins = plugins
        .set(no_window)
        .set(RenderPlugin { render_creation: device(), ..default() })
        .disable::<WinitPlugin>()
        .add(ScheduleRunnerPlugin::run_loop(Duration::ZERO));
    app.add_plugins(plugins).add_systems(PostStartup, draw_to_image);
}

fn device() -> RenderCreation {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = wgpu::Backends::NOOP;
    descriptor.backend_options.noop.enable = true;
    descriptor.flags = wgpu::InstanceFlags::empty();
    let instance = wgpu::Instance::new(descriptor);
    let adapter = block_on(instance.request_adapter(&default())).expect("a no-op adapter");
    let (device, queue) = block_on(adapter.request_device(&default())).expect("a no-op device");
    RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    )
}

fn draw_to_image(mut target: Single<&mut RenderTarget>, mut images: ResMut<Assets<Image>>) {
    let format = wgpu::TextureFormat::Rgba8UnormSrgb;
    let image = images.add(Image::new_target_texture(WINDOW[0], WINDOW[1], format, None));
    **target = RenderTarget::Image(image.into());
}
