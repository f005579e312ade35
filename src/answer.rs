//! The shapes that an answer takes.

/// What one of the problems answers to one pair.
pub enum Answer {
    Seconds(u32),
    /// The least seconds, and how many ways take that long.
    Ways((u32, u32)),
    /// The cells of one fastest route.
    Route(Vec<u32>),
    /// The second of the catch, if there is one.
    Catch(Option<u32>),
}

impl Answer {
    /// The output's first line, where `None` is written `-1`.
    pub fn seconds(&self) -> Option<u32> {
        match self {
            Self::Seconds(seconds) | Self::Ways((seconds, _)) => Some(*seconds),
            Self::Route(cells) => Some(cells.len() as u32 - 1),
            Self::Catch(second) => *second,
        }
    }

    /// All the numbers of the output.
    pub fn numbers(&self) -> Vec<i64> {
        let rest = self.second_line().iter().map(|&number| i64::from(number));
        [self.seconds().map_or(-1, i64::from)].into_iter().chain(rest).collect()
    }

    /// The numbers on the output's second line; none if it has no such line.
    pub fn second_line(&self) -> &[u32] {
        match self {
            Self::Seconds(_) | Self::Catch(_) => &[],
            Self::Ways((_, ways)) => std::slice::from_ref(ways),
            Self::Route(cells) => cells,
        }
    }
}
