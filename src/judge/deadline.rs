//! When the runs for a failure's report must end.

use super::verdict::Trial;
use std::time::{Duration, Instant};

/// From a failure to the last run for its report.
const REPORT_TIME: Duration = Duration::from_secs(20);

pub struct Deadline(Instant);

impl Deadline {
    pub fn after(failure: &Trial) -> Self {
        // An answer or a crash was found one run ago, and the second run only confirmed it.
        let is_limit = failure.verdict().is_limit();
        let spent = if is_limit { Duration::ZERO } else { failure.run.usage.time };
        Self(Instant::now() + REPORT_TIME.saturating_sub(spent))
    }

    /// With a large `--budget`, shrinking can take all the time. The diagnosis still gets half.
    pub fn after_shrinking(self) -> Instant {
        self.0.max(Instant::now() + REPORT_TIME / 2)
    }
}
