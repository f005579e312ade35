//! Repeatable random numbers.

/// The SplitMix64 generator, holding its seed.
pub struct Random(pub u64);

impl Random {
    /// A number in `0..=most`, each as likely as the next.
    pub fn uniform(&mut self, most: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % (u64::from(most) + 1)) as u32
    }

    /// A number in `0..=most`, each order of magnitude about as likely as the next.
    pub fn log_scaled(&mut self, most: u32) -> u32 {
        let halvings = self.uniform(most.max(1).ilog2());
        self.uniform(most >> halvings)
    }
}
