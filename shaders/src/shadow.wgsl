// Draws what lights need to know of occluders. `draw::Shade` says what the numbers of each kind of instance are.

struct PrShade {
    @location(0) place: vec4f,
    @location(1) values: vec4f,
}

struct PrVarying {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) values: vec4f,
    @location(1) @interpolate(flat, either) first_column: f32,
}

// A whole number below 65,536, in two channels of a byte each.
fn pr_two_bytes(number: f32) -> vec2f {
    let high = floor(number / 256.0);
    return vec2f(high, number - high * 256.0) / 255.0;
}

@vertex
fn pr_row_vertex(shade: PrShade, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let pixel = vec2f(select(shade.place.x, shade.place.y, (vertex & 1u) == 1u), shade.place.z + f32(vertex >> 1u));
    return PrVarying(pr_position(pixel), shade.values, shade.place.w);
}

struct PrNearest {
    @builtin(frag_depth) depth: f32,
    @location(0) color: vec4f,
}

// Writes how far one edge is from the light in one bin, and whose it is. The depth test keeps the nearest.
@fragment
fn pr_row_fragment(in: PrVarying) -> PrNearest {
    // This undoes `pr_turn`.
    let quarters = (in.position.x - in.first_column) / in.values.z * 4.0;
    let x = abs(quarters - 2.0) - 1.0;
    let way = normalize(vec2f(x, select(-1.0, 1.0, quarters < 2.0) * (1.0 - abs(x))));
    let depth = min(1.0 / max(dot(way, in.values.xy), 1.0) + max(-in.values.w, 0.0), 1.0);
    return PrNearest(depth, vec4f(pr_two_bytes(min(ceil(depth * 65535.0), 65535.0)), pr_two_bytes(max(in.values.w, 0.0))));
}

@vertex
fn pr_face_vertex(shade: PrShade, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let pixel = select(select(shade.place.xy, shade.place.zw, vertex == 1u), shade.values.xy, vertex >= 2u);
    return PrVarying(pr_position(pixel), shade.values, 0.0);
}

@fragment
fn pr_face_fragment(in: PrVarying) -> @location(0) vec4f {
    return vec4f(0.0, 0.0, pr_two_bytes(in.values.w));
}

@vertex
fn pr_sun_vertex(shade: PrShade, @builtin(vertex_index) vertex: u32) -> PrVarying {
    let pixel = select(shade.place.xy, shade.place.zw, (vertex & 1u) == 1u) + shade.values.xy * f32(vertex >> 1u);
    return PrVarying(pr_position(pixel), shade.values, 0.0);
}

@fragment
fn pr_sun_fragment(in: PrVarying) -> @location(0) vec4f {
    let is_own = in.values.w > 0.0 && all(abs(pr_face(in.position.xy) - pr_two_bytes(in.values.w)) < vec2f(1e-3));
    return vec4f(select(in.values.z, 0.0, is_own), 0.0, 0.0, 0.0);
}
