//! Each solver against the whole table, from one `n` to many `k`. The quick tests and the
//! sweeps differ only in how many pairs they bring.

use crate::rules::{CHASE_TOP, TOP, is_route};
use hideseek::solvers;
use hideseek::textbook::Arrivals;

/// Where the target stands still, the table has twice the solvers' board. That tests their bound.
pub const WIDE_TOP: u32 = 2 * TOP;

pub fn boj1697(n: u32, targets: impl IntoIterator<Item = u32>) {
    let table = Arrivals::new(n, WIDE_TOP);
    for k in targets {
        let got = solvers::boj1697::solve(n, k);
        assert_eq!(got, table.seconds(k), "1697 on {n} {k}");
    }
}

pub fn boj12851(n: u32, targets: impl IntoIterator<Item = u32>) {
    let table = Arrivals::new(n, WIDE_TOP);
    let ways = table.ways();
    for k in targets {
        let expected = (table.seconds(k), ways[k as usize]);
        assert_eq!(solvers::boj12851::solve(n, k), expected, "12851 on {n} {k}");
    }
}

pub fn boj13549(n: u32, targets: impl IntoIterator<Item = u32>) {
    let table = Arrivals::with_free_teleports(n, WIDE_TOP);
    for k in targets {
        let got = solvers::boj13549::solve(n, k);
        assert_eq!(got, table.seconds(k), "13549 on {n} {k}");
    }
}

pub fn boj13913(n: u32, targets: impl IntoIterator<Item = u32>) {
    let table = Arrivals::new(n, WIDE_TOP);
    for k in targets {
        let route = solvers::boj13913::solve(n, k);
        assert!(is_route(&route, n, k, table.seconds(k)), "13913 on {n} {k}");
    }
}

pub fn boj17071(n: u32, targets: impl IntoIterator<Item = u32>) {
    let table = Arrivals::new(n, CHASE_TOP);
    for k in targets {
        let got = solvers::boj17071::solve(n, k);
        assert_eq!(got, table.catch(k), "17071 on {n} {k}");
    }
}
