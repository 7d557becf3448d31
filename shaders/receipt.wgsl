// Ends every submission of the engine. Metal reports a submission that has failed as completed, so each
// download brings this count along, and the program compares it with its own.

@group(3) @binding(0) var<storage, read_write> submissions: u32;

@compute @workgroup_size(1)
fn main() {
    submissions++;
}
