//! GIF's compression, with a choice: a pixel may take any entry that is good enough and makes a string longer.

const CLEAR: usize = 256;
const END: usize = 257;
const MOST_CODES: usize = 4096;

/// Codes of growing width, from the lowest bit up.
struct Bits {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl Bits {
    /// `known` is how many codes there are.
    fn put(&mut self, code: usize, known: usize) {
        self.waiting |= (code as u32) << self.count;
        self.count += (known - 1).ilog2() + 1;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            (self.waiting, self.count) = (self.waiting >> 8, self.count - 8);
        }
    }
}

/// Compresses `indices`, and leaves in them the entries that were taken.
///
/// `error` tells how bad another entry would be for a pixel, or `None` if it will not do.
pub fn compress(indices: &mut [u8], error: impl Fn(usize, u8) -> Option<u32>) -> Vec<u8> {
    // The data begin with the number of bits in an entry.
    let mut bits = Bits { bytes: vec![8], waiting: 0, count: 0 };
    // For each code, the entries that can follow its string, and the codes that this gives.
    let mut longer = vec![Vec::<(u8, u16)>::new(); MOST_CODES];
    let (mut known, mut code) = (END + 1, indices.first().map_or(0, |&index| index.into()));
    bits.put(CLEAR, known);
    for (pixel, index) in indices.iter_mut().enumerate().skip(1) {
        let choices: &[(u8, u16)] = &longer[code];
        let best = choices.iter().find(|choice| choice.0 == *index).or_else(|| {
            let fitting = choices.iter().filter_map(|choice| Some((error(pixel, choice.0)?, choice)));
            fitting.min().map(|(_, choice)| choice)
        });
        if let Some(&(entry, next)) = best {
            (*index, code) = (entry, next.into());
            continue;
        }
        bits.put(code, known);
        if known < MOST_CODES {
            longer[code].push((*index, known as u16));
            known += 1;
        } else {
            bits.put(CLEAR, known);
            longer.iter_mut().for_each(Vec::clear);
            known = END + 1;
        }
        code = (*index).into();
    }
    bits.put(code, known);
    bits.put(END, (known + 1).min(MOST_CODES));
    bits.bytes.extend((bits.count > 0).then_some(bits.waiting as u8));
    bits.bytes
}
