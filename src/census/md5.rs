//! MD5, as RFC 1321 defines it. Catagolue's codes for what grows end in one.

const SHIFTS: [[u32; 4]; 4] = [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];

/// In hexadecimal digits.
pub fn md5(text: &[u8]) -> String {
    let mut padded = [text, &[0x80]].concat();
    padded.resize((text.len() + 9).next_multiple_of(64) - 8, 0);
    padded.extend((8 * text.len() as u64).to_le_bytes());
    let start = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
    let state = padded.as_chunks().0.iter().fold(start, compress);
    state.map(|word| format!("{:08x}", word.swap_bytes())).concat()
}

fn compress(state: [u32; 4], chunk: &[u8; 64]) -> [u32; 4] {
    let end = (0..64).fold(state, |[a, b, c, d], i: usize| {
        let (mixed, place) = match i / 16 {
            0 => (b & c | !b & d, i),
            1 => (d & b | !d & c, 5 * i + 1),
            2 => (b ^ c ^ d, 3 * i + 5),
            _ => (c ^ (b | !d), 7 * i),
        };
        let constant = (((i + 1) as f64).sin().abs() * 2_f64.powi(32)) as u32;
        let word = u32::from_le_bytes(chunk.as_chunks().0[place % 16]);
        let sum = [mixed, constant, word].into_iter().fold(a, u32::wrapping_add);
        [d, b.wrapping_add(sum.rotate_left(SHIFTS[i / 16][i % 4])), b, c]
    });
    std::array::from_fn(|i| state[i].wrapping_add(end[i]))
}

#[test]
fn it_gives_the_standards_examples() {
    assert_eq!(md5(b"abc"), "900150983cd24fb0d6963f7d28e17f72");
    assert_eq!(md5("1234567890".repeat(8).as_bytes()), "57edf4a22be3c955ac49da2e2107b67a");
}
