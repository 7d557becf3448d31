// Carries a heat map over to a field that stores other cells. One invocation writes one new region.

struct Job {
    // The new map's corner, in cells from that of the old one.
    offset: vec2<i32>,
    regions: vec2<u32>,
    old_regions: vec2<i32>,
    // A region is 2 to this power cells wide and high.
    level: u32,
    old_level: u32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage, read> old: array<u32>;
@group(0) @binding(2) var<storage, read_write> heat: array<u32>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    if any(id.xy >= job.regions) {
        return;
    }
    let cell = job.offset + vec2<i32>(id.xy << vec2(job.level));
    let first = max(cell >> vec2(job.old_level), vec2(0));
    let last = min((cell + i32(1u << job.level) - 1) >> vec2(job.old_level), job.old_regions - 1);
    var latest = 0u;
    for (var y = first.y; y <= last.y; y++) {
        for (var x = first.x; x <= last.x; x++) {
            latest = max(latest, old[y * job.old_regions.x + x]);
        }
    }
    heat[id.y * job.regions.x + id.x] = latest;
}
