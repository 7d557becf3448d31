// Draws the canvas on the screen: as shaped cells, as a smooth image, or as the minimap.
//
// Positions are in texels from the canvas's corner. That corner is always near the screen, so f32
// stays exact however large the field is. Colours are gamma-encoded, as the target is.
//
// The program puts three constants before this text: LATTICE; WRAPS, if the field has no edge; and SOFTEN, which
// says that cells are so near the size of a pixel that regular patterns would beat against the pixels.

struct Field {
    ground: vec4<f32>,
    outside: vec4<f32>,
    // Alpha is the lines' strength.
    grid: vec4<f32>,
    // Alpha is the strength between the dashes that mark a torus, and 1 for a wall.
    boundary: vec4<f32>,
    // The field's top-left and bottom-right corners.
    extent: vec4<f32>,
    // The same for the line around it, which clears the cells that stick out. If the field wraps, one
    // field's worth around the middle of the screen.
    frame: vec4<f32>,
    // The minimap's mark, as top-left and bottom-right corners in pixels.
    seen: vec4<f32>,
    // 1 for each axis along which the canvas repeats, or the minimap's mark.
    repeats: vec2<f32>,
    // From 0 where the cooling map is the picture, to 1 where it is only light behind the cells.
    nearness: f32,
    // How far all beyond the frame fades, if the field wraps.
    dimming: f32,
    // The position at the target's corner, and how it changes per pixel to the right and down.
    origin: vec2<f32>,
    per_pixel_x: vec2<f32>,
    per_pixel_y: vec2<f32>,
    // Pixels between two columns and between two rows, measured at right angles to them.
    pitch_pixels: vec2<f32>,
    // The texels in use, and the reciprocal of the texture's size.
    size: vec2<f32>,
    uv_per_texel: vec2<f32>,
    // Pixels per world unit, which is about one cell.
    cell_pixels: f32,
    pixels_per_point: f32,
    // The share of a cell's radius that its corners are rounded by. 1 makes dots.
    roundness: f32,
    glow: f32,
    // 1 if the canvas's first triangle points up.
    first_points_up: u32,
    // How much there is of the cooling map, of the cells on it, and of the light around its fires.
    map_share: f32,
    cell_share: f32,
    bloom_share: f32,
    // The factor and the offset from a position to one on `warmth` and `bloom`.
    warmth_placing: vec4<f32>,
    // The map's colours in even steps, from cold to burning.
    heat: array<vec4<f32>, 6>,
}

const SQUARE = 0u;
const HEXAGONAL = 1u;
const TRIANGULAR = 2u;

// The height of an equilateral triangle with sides of 1.
const HEIGHT = 0.8660254;

@group(0) @binding(0) var<uniform> field: Field;
@group(0) @binding(1) var canvas: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
@group(0) @binding(3) var glow: texture_2d<f32>;
@group(0) @binding(4) var warmth: texture_2d<f32>;
@group(0) @binding(5) var bloom: texture_2d<f32>;

fn unwrapped_at(pixel: vec2<f32>) -> vec2<f32> {
    return field.origin + pixel.x * field.per_pixel_x + pixel.y * field.per_pixel_y;
}

// A field that wraps is drawn in pieces, from the top left. Each leaves alone what lies before its seam and
// runs on past the next, so no pixel falls between two.
fn position_at(pixel: vec2<f32>) -> vec2<f32> {
    let position = unwrapped_at(pixel);
    if !WRAPS {
        return position;
    }
    // Hexagons and triangles stick out, and go with their cell.
    let owner = select(locate(position).cell + 0.5, position, LATTICE == SQUARE) - field.extent.xy;
    if any(owner * (1.0 - field.repeats) < vec2(0.0)) {
        discard;
    }
    let period = field.extent.zw - field.extent.xy;
    let wrapped = position - floor(owner / period) * period * field.repeats;
    return select(wrapped, clamp(wrapped, field.extent.xy, field.extent.zw - 0.002), LATTICE == SQUARE);
}

fn uv_at(position: vec2<f32>) -> vec2<f32> {
    return max(min(position, field.size - 0.5), vec2(0.5)) * field.uv_per_texel;
}

// The share of a pixel that lies where `distance_pixels` is negative.
fn coverage(distance_pixels: f32) -> f32 {
    return saturate(0.5 - distance_pixels);
}

// The same for a line that is one point wide. One that is thinner than a pixel gets paler.
fn hairline(distance_pixels: f32) -> f32 {
    return coverage(distance_pixels - 0.5 * max(field.pixels_per_point, 1.0)) * min(field.pixels_per_point, 1.0);
}

// How many pixels a position lies outside the middle of the line around the field.
fn beyond_frame(position: vec2<f32>) -> f32 {
    let beyond = max(field.frame.xy - position, position - field.frame.zw) * field.pitch_pixels;
    return max(beyond.x, beyond.y) - field.pixels_per_point;
}

fn framed(colour: vec3<f32>, pixel: vec2<f32>, beyond: f32) -> vec3<f32> {
    if WRAPS {
        let away = saturate(beyond_frame(unwrapped_at(pixel)) / (6.0 * field.pixels_per_point));
        return mix(colour, field.outside.rgb, field.dimming * away);
    }
    let dash = step(0.4, fract((pixel.x + pixel.y) / (12.0 * field.pixels_per_point)));
    let line = hairline(abs(beyond)) * max(dash, field.boundary.a);
    return mix(mix(field.outside.rgb, colour, coverage(beyond)), field.boundary.rgb, line);
}

fn warmth_uv(position: vec2<f32>) -> vec2<f32> {
    return position * field.warmth_placing.xy + field.warmth_placing.zw;
}

// The square of the heat. A cubic B-spline, made of four blended samples, hides the squares of the regions.
fn warmth_at(position: vec2<f32>) -> f32 {
    let size = vec2<f32>(textureDimensions(warmth));
    let place = warmth_uv(position) * size - 0.5;
    let t = fract(place);
    let later = (1.0 + t * (3.0 + t * (3.0 - 2.0 * t))) / 6.0;
    let low = (floor(place) + 0.5 - (1.0 - t) * (1.0 - t) * (1.0 - t) / (6.0 - 6.0 * later)) / size;
    let high = (floor(place) + 1.5 + t * t * t / (6.0 * later)) / size;
    let above = mix(warmth_tap(low), warmth_tap(vec2(high.x, low.y)), later.x);
    let below = mix(warmth_tap(vec2(low.x, high.y)), warmth_tap(high), later.x);
    return mix(warmth_tap(warmth_uv(position)), mix(above, below, later.y), field.nearness);
}

fn warmth_tap(uv: vec2<f32>) -> f32 {
    return textureSampleLevel(warmth, bilinear, uv, 0.0).x;
}

// From 0 for cold to 5 for burning.
fn heat_colour(heat: f32) -> vec3<f32> {
    var colour = mix(field.heat[0].rgb, field.heat[1].rgb, saturate(heat));
    colour = mix(colour, field.heat[2].rgb, saturate(heat - 1.0));
    colour = mix(colour, field.heat[3].rgb, saturate(heat - 2.0));
    colour = mix(colour, field.heat[4].rgb, saturate(heat - 3.0));
    return mix(colour, field.heat[5].rgb, saturate(heat - 4.0));
}

// What lies behind the cells.
struct Backdrop {
    // What the cooling map and the halos of its fires add to the ground.
    light: vec3<f32>,
    // 1 where all around burns. The map would be a flat sheet there, and leaves the picture to the cells.
    crowd: f32,
}

fn backdrop_at(position: vec2<f32>) -> Backdrop {
    let around = textureSampleLevel(bloom, bilinear, warmth_uv(position), 0.0);
    let crowd = smoothstep(0.5, 0.88, around.z);
    // Where the cells can be seen, they are the fire. The map keeps to its deep colours, since a dim light one is grey.
    let warmth = mix(warmth_at(position), around.y, 0.15 * field.nearness);
    let heat = sqrt(warmth) * mix(5.0, 2.7, field.nearness) * (1.0 - crowd * mix(0.6, 0.3, field.nearness));
    let map = (heat_colour(heat) - field.ground.rgb) * field.map_share;
    let halo = (heat_colour(4.0 - 1.3 * field.nearness) - field.ground.rgb) * around.x / (0.2 + around.x);
    return Backdrop(map + halo * field.bloom_share * (1.0 - crowd), crowd);
}

fn glow_at(position: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(glow, bilinear, uv_at(position), 0.0).rgb * field.glow;
}

// The cells' colour in front of their backdrop.
fn lit(cells: vec3<f32>, position: vec2<f32>) -> vec3<f32> {
    let backdrop = backdrop_at(position);
    let light = (cells - field.ground.rgb) * mix(field.cell_share, 1.0, backdrop.crowd);
    let hidden = saturate(max(max(abs(light.r), abs(light.g)), abs(light.b)) * (1.0 + 0.4 * field.nearness));
    return field.ground.rgb + light + (backdrop.light + glow_at(position)) * (1.0 - hidden);
}

// The cell under a position.
struct Place {
    cell: vec2<f32>,
    // From the cell's centre, in world units.
    offset: vec2<f32>,
    // How far that offset goes towards the nearest edge, and how far the edge is from the centre.
    outward: f32,
    inradius: f32,
    // Half an edge's length, relative to the inradius.
    half_edge: f32,
}

fn locate(position: vec2<f32>) -> Place {
    if LATTICE == HEXAGONAL {
        // Round three coordinates that sum to 0, and let the one that moved most give way.
        let exact = vec3(position.x - 0.5, 0.5 - position.y, position.y - position.x);
        let rounded = round(exact);
        let moved = abs(rounded - exact);
        let gives_way = moved.xy > max(moved.yx, moved.zz);
        let cell = select(rounded.xy, -rounded.yx - rounded.z, gives_way) * vec2(1.0, -1.0);
        let inside = position - 0.5 - cell;
        let offset = vec2(inside.x - 0.5 * inside.y, HEIGHT * inside.y);
        return Place(cell, offset, max(abs(offset.x), dot(abs(offset), vec2(0.5, HEIGHT))), 0.5, 0.5 / HEIGHT);
    }
    var cell = floor(position);
    if LATTICE == TRIANGULAR {
        let down = position.y - cell.y;
        var points_up = (u32(i32(cell.x + cell.y)) & 1u) != field.first_points_up;
        let across = position.x - cell.x - 0.5;
        if abs(across) > select(1.0 - down, down, points_up) {
            cell.x += sign(across);
            points_up = !points_up;
        }
        let offset = (position - cell - vec2(0.5, select(1.0, 2.0, points_up) / 3.0)) * vec2(0.75, 1.5 * HEIGHT);
        let to_base = select(-offset.y, offset.y, points_up);
        return Place(cell, offset, max(to_base, HEIGHT * abs(offset.x) - 0.5 * to_base), 0.5 * HEIGHT, 2.0 * HEIGHT);
    }
    let offset = position - cell - 0.5;
    return Place(cell, offset, max(abs(offset.x), abs(offset.y)), 0.5, 1.0);
}

@fragment
fn shaped_cells(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let position = position_at(pixel.xy);
    let place = locate(position);
    let in_field = f32(all(place.cell >= field.extent.xy) && all(place.cell < field.extent.zw));
    let ink = textureLoad(canvas, vec2<i32>(clamp(place.cell, vec2(0.0), field.size - 1.0)), 0);

    let outward = place.outward * field.cell_pixels;
    let sideways = sqrt(max(dot(place.offset, place.offset) - place.outward * place.outward, 0.0)) * field.cell_pixels;
    let inradius = place.inradius * field.cell_pixels;
    let radius = (inradius - clamp(0.4 * field.pixels_per_point, 0.1 * inradius, 0.23 * inradius)) * ink.a;
    let core = radius * (1.0 - field.roundness);
    let past_core = vec2(outward - core, sideways - core * place.half_edge);
    let distance = length(max(past_core, vec2(0.0))) + min(past_core.x, 0.0) - (radius - core);

    let line = hairline(inradius - outward) * field.grid.a * in_field;
    let ground = mix(field.ground.rgb, field.grid.rgb, line) + glow_at(position) + backdrop_at(position).light;
    // A little light from above gives the cells body.
    let body = ink.rgb * (1.0 - 0.07 * place.offset.y / place.inradius);
    let colour = mix(ground, body, coverage(distance) * in_field * f32(ink.a > 0.0));
    return vec4(framed(colour, pixel.xy, beyond_frame(position)), 1.0);
}

fn tap(position: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(canvas, bilinear, uv_at(position), 0.0);
}

fn image_at(position: vec2<f32>) -> vec3<f32> {
    // Blending over just one pixel weighs each texel by the area that it covers.
    let border = round(position);
    var ink = tap(border + clamp((position - border) * field.pitch_pixels * select(1.0, 1.5, SOFTEN), vec2(-0.5), vec2(0.5)));
    if SOFTEN {
        // Only stripes and checks beat against the pixels. In them, every square of four cells is half full.
        let squares = mat4x4(
            tap(border + vec2(-2.0, -1.0)),
            tap(border + vec2(1.0, -2.0)),
            tap(border + vec2(2.0, 1.0)),
            tap(border + vec2(-1.0, 2.0)),
        );
        let is_regular = all(abs(transpose(squares)[3] - 0.5) < vec4(0.1));
        let softness = saturate(2.25 - min(field.pitch_pixels.x, field.pitch_pixels.y));
        ink = mix(ink, squares * vec4(0.25), softness * f32(is_regular));
    }
    // Averaging gamma-encoded colours dims small things. The share that is inked tells by how much.
    let colour = mix(field.ground.rgb, ink.rgb, inverseSqrt(0.12 + 0.88 * ink.a));
    return select(field.ground.rgb, colour, all(position >= vec2(0.0)) && all(position <= min(field.size, field.extent.zw)));
}

@fragment
fn smooth_image(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let position = position_at(pixel.xy);
    return vec4(framed(lit(image_at(position), position), pixel.xy, beyond_frame(position)), 1.0);
}

@fragment
fn minimap(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let position = position_at(pixel.xy);
    let beyond = beyond_frame(position);
    // On a torus the mark leaves on one side and comes back on the other.
    let middle = 0.5 * (field.seen.xy + field.seen.zw);
    let period = field.extent.zw - field.extent.xy;
    let turns = round((position - unwrapped_at(middle)) / period) * period * field.repeats;
    let down = turns.y / field.per_pixel_y.y;
    let offset = pixel.xy - middle - vec2((turns.x - down * field.per_pixel_y.x) / field.per_pixel_x.x, down);
    let past_mark = abs(offset) - (field.seen.zw - middle);
    let mark = coverage(abs(max(past_mark.x, past_mark.y)) - 0.75 * field.pixels_per_point) * coverage(beyond * field.repeats.x - 0.5);
    let dimmed = mix(field.ground.rgb, image_at(position), 0.7);
    let colour = mix(framed(dimmed, pixel.xy, beyond), 1.0 - field.ground.rgb, mark);
    let opacity = max(coverage(beyond - 2.0 * field.pixels_per_point), 0.6 * (1.0 - smoothstep(0.0, 10.0 * field.pixels_per_point, beyond)));
    return vec4(colour, opacity);
}
