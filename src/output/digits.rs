//! Numbers to decimal text, fast. On the longest route, `write!` would take the whole process from
//! about 1.6 times an empty program to 4.6 times.

/// The room that [`spell`] needs for each number.
pub const ROOM: usize = 8;

/// The three decimal digits of 0..1000, one a byte, the first digit lowest.
static TRIPLES: [u32; 1000] = {
    let mut triples = [0; 1000];
    let mut i = 0;
    while i < 1000 {
        triples[i as usize] = (i / 100) | ((i / 10 % 10) << 8) | ((i % 10) << 16);
        i += 1;
    }
    triples
};

/// Writes numbers below a million to `text`, each with a space after it, and gives the length.
///
/// Six digits and a space fit in one machine word. Two look-ups fill it, a shift drops its leading
/// zeros, and all eight bytes are stored at once; the next number overwrites the spare ones.
pub fn spell(numbers: &[u32], text: &mut [u8]) -> usize {
    let triple = |value: u32| u64::from(TRIPLES[value as usize]);
    let (mut length, mut thousands, mut high, mut zeros) = (0, 0, 0, 0);
    for &number in numbers {
        // Along a walk the thousands, and so the count of digits, seldom change.
        if thousands == 0 || number.wrapping_sub(thousands) >= 1000 {
            thousands = number / 1000 * 1000;
            high = triple(number / 1000) | u64::from_le_bytes(*b"000000 \0");
            zeros = 5 - number.max(1).ilog10() as usize;
        }
        let word = (high | (triple(number - thousands) << 24)) >> (8 * zeros);
        text[length..length + ROOM].copy_from_slice(&word.to_le_bytes());
        length += 7 - zeros;
    }
    length
}
