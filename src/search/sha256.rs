//! SHA-256, as FIPS 180-4 defines it. It only turns seeds into cells here.

/// The first 32 bits after the point of the `degree`th root of each of the first primes.
const fn fractions<const N: usize>(degree: u32) -> [u32; N] {
    let (mut fractions, mut count, mut number) = ([0; N], 0, 2_u128);
    while count < N {
        let mut divisor = 2;
        while !number.is_multiple_of(divisor) {
            divisor += 1;
        }
        if divisor == number {
            let (mut root, mut bit) = (0_u128, 1 << 36);
            while bit > 0 {
                if (root | bit).pow(degree) <= number << (32 * degree) {
                    root |= bit;
                }
                bit >>= 1;
            }
            fractions[count] = root as u32;
            count += 1;
        }
        number += 1;
    }
    fractions
}

const START: [u32; 8] = fractions(2);
const ROUNDS: [u32; 64] = fractions(3);

pub fn sha256(text: &[u8]) -> [u32; 8] {
    let mut padded = vec![0; (text.len() + 9).next_multiple_of(64)];
    padded[..text.len()].copy_from_slice(text);
    padded[text.len()] = 0x80;
    let end = padded.len() - 8;
    padded[end..].copy_from_slice(&(8 * text.len() as u64).to_be_bytes());
    padded.as_chunks().0.iter().fold(START, compress)
}

fn compress(state: [u32; 8], chunk: &[u8; 64]) -> [u32; 8] {
    let turned = |word: u32, a, b| word.rotate_right(a) ^ word.rotate_right(b);
    let mut words = [0; 64];
    words.iter_mut().zip(chunk.as_chunks().0).for_each(|(word, &bytes)| *word = u32::from_be_bytes(bytes));
    for i in 16..64 {
        let (early, late) = (words[i - 15], words[i - 2]);
        let mixed = (turned(early, 7, 18) ^ early >> 3).wrapping_add(turned(late, 17, 19) ^ late >> 10);
        words[i] = words[i - 16].wrapping_add(words[i - 7]).wrapping_add(mixed);
    }
    let end = words.into_iter().zip(ROUNDS).fold(state, |[a, b, c, d, e, f, g, h], (word, constant)| {
        let terms = [word, constant, turned(e, 6, 11) ^ e.rotate_right(25), e & f | !e & g];
        let first = terms.into_iter().fold(h, u32::wrapping_add);
        let second = (turned(a, 2, 13) ^ a.rotate_right(22)).wrapping_add(a & b | c & (a | b));
        [first.wrapping_add(second), a, b, c, d.wrapping_add(first), e, f, g]
    });
    std::array::from_fn(|i| state[i].wrapping_add(end[i]))
}

#[test]
fn it_gives_the_standards_examples() {
    let hex = |text: &str| sha256(text.as_bytes()).map(|word| format!("{word:08x}")).concat();
    assert_eq!(hex("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assert_eq!(
        hex("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
        "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"
    );
}
