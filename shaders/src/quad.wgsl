// Places the corners of instanced quads and triangles, and samples their images.

// These match `draw::Quad`.
const PR_LAYER = 0xffffu;
const PR_OWN_PAGE = 1u << 16u;
const PR_TRIANGLE = 1u << 17u;
const PR_SOLID = 1u << 18u;
const PR_NEAREST = 1u << 19u;
const PR_LINEAR = 1u << 20u;
const PR_SNAP = 1u << 21u;
const PR_OPEN_EDGES = 22u;
const PR_NORMAL_MAP = 1u << 26u;
const PR_GLOW_MAP = 1u << 27u;
const PR_ROTATED = 1u << 28u;
const PR_PART = 1u << 29u;
const PR_SMOOTH = 1u << 30u;

// Whether turned sprites get smooth edges. It is off for batches that have none.
override PR_SMOOTHS: bool = false;

struct PrQuad {
    @location(0) a: vec2f,
    @location(1) b: vec2f,
    @location(2) c: vec2f,
    // For each corner, a texture coordinate, or a colour if the quad is solid.
    @location(3) corners: vec3u,
    @location(4) color: vec4f,
    @location(5) flags: u32,
}

// One corner of a quad. Each vertex stage passes on what its fragment stage needs of this.
struct PrCorner {
    position: vec4f,
    texel: vec2f,
    color: vec4f,
    // The texels that may be sampled: low corner, high corner.
    limits: vec4f,
    // x is the layer plus a half, which survives interpolation, or negative if the quad is solid.
    // y is the mip level, or the sharpness negated: no quad needs both.
    style: vec2f,
    // How much of a pixel lies within each of the four edges, once clamped. Two low edges, then two high ones.
    ramps: vec4f,
    // For materials: the place in the quad, and the texels along its two edges.
    uv: vec2f,
    edges: vec4f,
}

fn pr_texel(packed: u32) -> vec2f {
    return vec2f(vec2u(packed & 0xffffu, packed >> 16u)) * pr_batch.texel_step;
}

fn pr_color(packed: u32) -> vec4f {
    return vec4f((vec4u(packed) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}

// How far from upright two edges are.
fn pr_slant(across: vec2f, up: vec2f) -> f32 {
    return max(min(abs(across.x), abs(across.y)), min(abs(up.x), abs(up.y)));
}

fn pr_cover(ramps: vec4f) -> f32 {
    let within = min(ramps, vec4f(1.0));
    let cover = max(within.xy + within.zw - 1.0, vec2f(0.0));
    return select(1.0, cover.x * cover.y, PR_SMOOTHS);
}

fn pr_corner(quad: PrQuad, vertex: u32) -> PrCorner {
    let triangle = (quad.flags & PR_TRIANGLE) != 0u;
    let solid = (quad.flags & PR_SOLID) != 0u;
    // A triangle repeats its last corner.
    let corner = select(vertex, min(vertex, 2u), triangle);
    let along = pr_along(corner);

    let ta = pr_texel(quad.corners.x);
    let tb = pr_texel(quad.corners.y);
    let tc = pr_texel(quad.corners.z);
    let td = select(tb + tc - ta, tc, triangle);
    let texels = max(vec2f(length(tb - ta), length(tc - ta)), vec2f(1e-3));
    let nearest = (quad.flags & PR_NEAREST) != 0u;

    // Corners are picked, not summed, so that neighbours which share one leave no crack.
    let axes = mat2x2f(pr_batch.axes.xy, pr_batch.axes.zw);
    let far = vec2f(
        select(quad.b.x + quad.c.x - quad.a.x, quad.b.x, quad.c.x == quad.a.x),
        select(quad.b.y + quad.c.y - quad.a.y, quad.c.y, quad.b.y == quad.a.y),
    );
    let world = select(select(quad.a, quad.b, corner == 1u), select(quad.c, far, corner == 3u), corner >= 2u);
    let across = axes * (quad.b - quad.a);
    let up = axes * (quad.c - quad.a);
    let sides = vec2f(length(across), length(up));

    // A turned sprite fades out over one pixel. A small one does so astride its edges, and keeps its size. A larger one
    // does so outside them, and leaves no seam against its neighbour. A turn of the camera alone changes nothing.
    let thickness = abs(across.x * up.y - across.y * up.x) / max(sides.yx, vec2f(1e-6));
    let fades = PR_SMOOTHS && (quad.flags & (PR_SMOOTH | PR_NEAREST)) == PR_SMOOTH && pr_batch.margin == 0.0
        && pr_slant(across, up) > 0.02 && pr_slant(quad.b - quad.a, quad.c - quad.a) > 0.0 && all(thickness > vec2f(0.05));
    let fringe = 0.5 + saturate(thickness / 4.0 - 1.0) * 0.5;
    let margin = select(pr_batch.margin, 0.0, triangle || solid) / texels;
    let grown = (along * 2.0 - 1.0) * select(margin, fringe / max(thickness, vec2f(0.05)), fades);
    var pixel = axes * world + pr_batch.origin + across * grown.x + up * grown.y;

    let zoom = sides / texels;
    if (quad.flags & PR_SNAP) != 0u && abs(across.y) + abs(up.x) < 0.01 && all(abs(zoom - 1.0) < vec2f(0.02)) {
        // Upright text at its own size lands on whole pixels. The bias keeps glyphs from rounding apart at a half.
        let start = floor(axes * quad.a + pr_batch.origin + 0.49);
        pixel = start + sign(vec2f(across.x, up.y)) * texels * (along + grown);
    }

    var place = along + grown;
    if pr_batch.pixel_art > 0.0 && !triangle && !solid && across.y == 0.0 && up.x == 0.0 && all(sides > vec2f(0.01)) {
        // GPUs place corners to between 4 and 8 bits of a pixel. Rounding here as `compose::sight` does, and leaving the
        // image where it was, covers the same pixels on all of them, which keeps a followed sprite still.
        let rounded = ceil(pixel - (0.5 + 1.0 / 512.0));
        place += (rounded - pixel) / vec2f(across.x, up.y);
        pixel = rounded;
    }

    let low = min(min(ta, tb), min(tc, td));
    let high = max(max(ta, tb), max(tc, td));
    // A mip level is only used if one of its texels lies wholly inside the image, wherever in its sheet that is.
    let part = (quad.flags & PR_PART) != 0u && !triangle;
    let thinnest = min(high.x - low.x, high.y - low.y) * select(1.0, 0.5, part);
    let deepest = select(min(floor(log2(max(thinnest, 1.0)) + 1e-3), 4.0), 4.0, triangle);

    let crisp = pr_batch.pixel_art > 0.0 && (quad.flags & PR_LINEAR) == 0u;
    let least = max(min(zoom.x, zoom.y), 1e-6);
    let level = select(clamp(-log2(least) - 0.5, 0.0, deepest), 0.0, nearest);
    let sharpness = select(select(1.0, 1e4, nearest), max(least, 1.0), crisp);

    // Sampling stays half a texel inside the image, so that its neighbours in a sheet never bleed in.
    let side = exp2(ceil(level));
    let whole = vec4f(ceil(low / side - 1e-3), floor(high / side + 1e-3)) * side;
    // A sliver of less than a texel shows the one that it lies in.
    let sliver = (high - low < vec2f(0.999)) & vec2<bool>(!triangle);
    let within = floor((low + high) * 0.5);
    let inner = select(select(vec4f(low, high), whole, part && level > 0.0), vec4f(within, within + 1.0), sliver.xyxy);
    let inset = min(vec2f(0.5 * side), (inner.zw - inner.xy) * 0.5);
    let open = ((vec4u(quad.flags >> PR_OPEN_EDGES) >> vec4u(0u, 1u, 2u, 3u)) & vec4u(1u)) != vec4u(0u);

    let packed = select(select(quad.corners.x, quad.corners.y, corner == 1u), quad.corners.z, corner >= 2u);
    let layer = select(quad.flags & PR_LAYER, 0u, (quad.flags & PR_OWN_PAGE) != 0u);

    var out: PrCorner;
    out.position = pr_position(pixel);
    out.texel = ta + (tb - ta) * place.x + (tc - ta) * place.y;
    out.color = quad.color * select(vec4f(1.0), pr_color(packed), solid);
    out.limits = select(inner + vec4f(inset, -inset), vec4f(-1e5, -1e5, 1e5, 1e5), open);
    out.style = vec2f(select(f32(layer) + 0.5, -0.5, solid), select(-sharpness, level, level > 0.0));
    out.ramps = select(vec4f(2.0), vec4f(place, 1.0 - place) * thickness.xyxy + fringe.xyxy, fades);
    out.uv = place;
    out.edges = vec4f(tb - ta, tc - ta);
    return out;
}

// The premultiplied colour of a quad's image at `texel`. The rest is as in `PrCorner`.
fn pr_sample(texel: vec2f, limits: vec4f, style: vec2f) -> vec4f {
    let level = max(style.y, 0.0);
    let sharp = pr_sharpen(texel, max(-style.y, 1.0));
    // The division need not wait for the rest.
    let uv = clamp(sharp, limits.xy, limits.zw) * (1.0 / vec2f(textureDimensions(pr_page)));
    let color = textureSampleLevel(pr_page, pr_sampler, uv, i32(style.x), level);
    return select(color, vec4f(1.0), style.x < 0.0);
}
