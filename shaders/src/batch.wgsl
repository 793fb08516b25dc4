// What every shader is given. Names start with `pr_` or `Pr`, to leave a material its own.

struct PrBatch {
    // From world units to the target's pixels, y down.
    axes: vec4f,
    origin: vec2f,
    target_size: vec2f,
    // Texels in one step of a packed texture coordinate.
    texel_step: f32,
    pixel_art: f32,
    // Texels by which a material's quads grow.
    margin: f32,
    time: f32,
    // A scale and an offset from the target's pixels to the light map, or for lights to the page of normals.
    to_map: vec4f,
    // The least light that lit quads get, and the light that a 1 in the light map stands for.
    glow: vec3f,
    range: f32,
}

@group(0) @binding(0) var<uniform> pr_batch: PrBatch;
@group(1) @binding(0) var pr_page: texture_2d_array<f32>;
@group(1) @binding(1) var pr_sampler: sampler;

// A material's further images, or what lights read. One that is not in use is a single clear texel.
@group(2) @binding(0) var pr_input_0: texture_2d_array<f32>;
@group(2) @binding(1) var pr_input_1: texture_2d_array<f32>;
@group(2) @binding(2) var pr_input_2: texture_2d_array<f32>;
@group(2) @binding(3) var pr_input_3: texture_2d_array<f32>;
@group(2) @binding(4) var pr_light_map: texture_2d_array<f32>;

fn pr_position(pixel: vec2f) -> vec4f {
    return vec4f((pixel / pr_batch.target_size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

// Where a corner of a triangle strip lies in the unit square.
fn pr_along(vertex: u32) -> vec2f {
    return vec2f(vec2u(vertex & 1u, vertex >> 1u));
}

fn pr_largest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

// Squeezing the blend between two texels into one screen pixel keeps pixel art crisp at any scale.
fn pr_sharpen(texel: vec2f, sharpness: f32) -> vec2f {
    let seam = round(texel);
    return seam + clamp((texel - seam + 1e-4) * sharpness, vec2f(-0.5), vec2f(0.5));
}

// The number of the concave occluder whose face covers a pixel of the light map, or zero.
fn pr_face(pixel: vec2f) -> vec2f {
    return textureLoad(pr_input_2, min(vec2u(pixel), textureDimensions(pr_input_2) - 1u), 0, 0).ba;
}
