/// The whole table, which answers all five problems for every `k`: one breadth-first search from
/// the seeker's cell that records when each cell is first reached, at an even and an odd second.
///
/// A seeker who reaches a cell at second `t` can step off and back, and so be there at `t + 2`,
/// `t + 4` and so on, though not always at `t + 1`. The two first arrivals therefore tell every
/// second at which the cell can be occupied. A target that stands still is found at the
/// earlier one.
///
/// # Complexity
/// O(`top`) time and memory for the search. Nothing is pruned.
///
/// # Example
/// ```
/// use hideseek::textbook::Arrivals;
/// assert_eq!(Arrivals::new(5, 100_000).seconds(17), 4); // 1697
/// assert_eq!(Arrivals::new(5, 100_000).ways()[17], 2); // 12851
/// assert_eq!(Arrivals::with_free_teleports(5, 100_000).seconds(17), 2); // 13549
/// assert_eq!(Arrivals::new(5, 100_000).route(19), [5, 10, 20, 19]); // 13913
/// assert_eq!(Arrivals::new(5, 500_000).catch(17), Some(2)); // 17071
/// ```
pub struct Arrivals {
    top: u32,
    /// The first arrivals, by cell and then by the parity of the second.
    first: Vec<u32>,
    /// Every first arrival as (cell, second), earliest first.
    queue: Vec<(u32, u32)>,
    free_teleports: bool,
}

impl Arrivals {
    const NEVER: u32 = u32::MAX;

    /// Searches cells `0..=top` from cell `n`, with every move taking a second.
    ///
    /// # Panics
    /// Unless `n <= top` and `top` is in `1..=1_000_000`.
    pub fn new(n: u32, top: u32) -> Self {
        Self::search(n, top, false)
    }

    /// The same search with teleports taking no time (13549). Such a table gives times only.
    ///
    /// # Panics
    /// As [`Arrivals::new`].
    pub fn with_free_teleports(n: u32, top: u32) -> Self {
        Self::search(n, top, true)
    }

    fn search(n: u32, top: u32, free_teleports: bool) -> Self {
        assert!((1..=1_000_000).contains(&top), "top must be 1..=1000000");
        assert!(n <= top, "n must be on the board");
        let cells = top as usize + 1;
        let mut table = Arrivals {
            top,
            first: vec![Self::NEVER; 2 * cells],
            queue: Vec::with_capacity(2 * cells),
            free_teleports,
        };
        table.visit(n, 0);
        let mut head = 0;
        while let Some(&(cell, second)) = table.queue.get(head) {
            head += 1;
            if cell > 0 {
                table.visit(cell - 1, second + 1);
            }
            table.visit(cell + 1, second + 1);
            if !free_teleports {
                table.visit(cell * 2, second + 1);
            }
        }
        table
    }

    fn index(cell: u32, second: u32) -> usize {
        2 * cell as usize + second as usize % 2
    }

    fn visit(&mut self, mut cell: u32, second: u32) {
        while cell <= self.top && self.first[Self::index(cell, second)] == Self::NEVER {
            self.first[Self::index(cell, second)] = second;
            self.queue.push((cell, second));
            if !self.free_teleports {
                break;
            }
            // Taking the free moves at once keeps the queue in order of time.
            cell *= 2;
        }
    }

    /// The first arrival on `cell` among the seconds of the same parity as `second`. `None` if
    /// there is none, as off the board.
    pub fn first(&self, cell: u32, second: u32) -> Option<u32> {
        if cell > self.top {
            return None;
        }
        Some(self.first[Self::index(cell, second)]).filter(|&first| first != Self::NEVER)
    }

    /// Whether the seeker can stand on `cell` at exactly `second`.
    pub fn can_stand(&self, cell: u32, second: u32) -> bool {
        matches!(self.first(cell, second), Some(first) if first <= second)
    }

    /// The least seconds to cell `k` (1697, 13549).
    ///
    /// # Panics
    /// If `k` is off the board.
    pub fn seconds(&self, k: u32) -> u32 {
        assert!(k <= self.top, "k must be on the board");
        self.first[Self::index(k, 0)].min(self.first[Self::index(k, 1)])
    }

    /// For each cell, the number of fastest sequences of moves to it (12851).
    ///
    /// # Panics
    /// If teleports are free.
    pub fn ways(&self) -> Vec<u32> {
        assert!(!self.free_teleports, "free teleports give times only");
        let mut ways = vec![0; self.top as usize + 1];
        ways[self.queue[0].0 as usize] = 1;
        // In the queue's order, a cell's count is complete before a later cell uses it.
        for &(cell, second) in &self.queue[1..] {
            if second == self.seconds(cell) {
                let sources = self.sources(cell, second);
                ways[cell as usize] = sources.map(|source| ways[source as usize]).sum();
            }
        }
        ways
    }

    /// The cells of a fastest route to cell `k`, both ends included (13913).
    ///
    /// # Panics
    /// If `k` is off the board, or teleports are free.
    pub fn route(&self, k: u32) -> Vec<u32> {
        self.route_by_parity(k, self.seconds(k))
    }

    /// The route of the arrival that [`Arrivals::first`] gives, traced back through the table.
    ///
    /// # Panics
    /// If there is no such arrival, or teleports are free.
    pub fn route_by_parity(&self, mut cell: u32, second: u32) -> Vec<u32> {
        assert!(!self.free_teleports, "free teleports give times only");
        let arrival = self.first(cell, second).expect("the cell must be reached");
        let mut route = vec![cell];
        for second in (1..=arrival).rev() {
            let source = self.sources(cell, second).next();
            cell = source.expect("every arrival but the start has a source");
            route.push(cell);
        }
        route.reverse();
        route
    }

    /// For each move onto `cell`, where it starts, if that is first reached at `second - 1`.
    /// Cell 1 comes twice for cell 2: once walking, once teleporting.
    fn sources(&self, cell: u32, second: u32) -> impl Iterator<Item = u32> + '_ {
        let half = if cell % 2 == 0 { Some(cell / 2) } else { None };
        let moves = cell.checked_sub(1).into_iter().chain(Some(cell + 1));
        moves.chain(half).filter(move |&source| self.first(source, second - 1) == Some(second - 1))
    }

    /// The first second `t` at which the seeker can stand on `k + t(t+1)/2`, or `None` if that
    /// target leaves the board first (17071).
    pub fn catch(&self, k: u32) -> Option<u32> {
        let (mut target, mut second) = (k, 0);
        while target <= self.top {
            if self.can_stand(target, second) {
                return Some(second);
            }
            second += 1;
            target += second;
        }
        None
    }
}
