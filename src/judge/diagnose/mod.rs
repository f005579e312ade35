//! Naming the mistake behind a failure. No cause is better than a wrong one.

mod catalogue;
mod checked;
mod growth;
mod probe;
mod search;
mod signs;

pub use checked::latent_fault;

use super::runner::{Failure, Runner};
use std::io;

pub const IGNORES_INPUT: &str = "ignores-input";
const BOARD_EDGE: &str = "board-edge";

pub struct Cause {
    pub name: &'static str,
    /// What the program does, what that does on this input, how to mend it, and the evidence.
    pub text: String,
}

#[derive(Default)]
pub struct Diagnosis {
    pub cause: Option<Cause>,
    /// The line at which the program died, and of what.
    pub place: Option<String>,
    /// A fault that was seen, but not shown to be the cause.
    pub warning: Option<String>,
}

/// Other inputs than the failure's are run only if it `may_probe`.
pub fn diagnose(runner: &Runner, failure: &Failure, may_probe: bool) -> io::Result<Diagnosis> {
    let (rig, trial) = (&runner.rig, &failure.trial);
    let signs = signs::Signs::of(rig, trial);
    let only = |cause: Cause| Diagnosis { cause: Some(cause), place: signs.place(), warning: None };
    if let Some(cause) = signs.ignored_input() {
        return Ok(only(cause));
    }
    let may_probe = may_probe && failure.repeated;
    let mistaken = if may_probe { probe::mistaken_search(runner, trial)? } else { None };
    let seen = signs.crash().or_else(|| signs.extra_output());
    if may_probe && mistaken.is_none() && seen.is_none() && trial.verdict().is_limit() {
        if let Some(cause) = growth::cause(rig, trial.pair)? {
            return Ok(only(cause));
        }
    }

    let checked = checked::replay(runner, trial)?;
    // Undefined behaviour can print twice or run on without end, so it outranks such signs.
    let seen = checked.cause.or(seen);
    // A search that misses its target often crashes afterwards, so it outranks the crash. But an
    // array that is one short answers just like a search that leaves out the top cell.
    let cause = match mistaken {
        Some(cause) if cause.name == BOARD_EDGE => seen.or(Some(cause)),
        _ => mistaken.or(seen),
    };
    Ok(Diagnosis { cause, place: signs.place().or(checked.place), warning: checked.warning })
}

fn out_of_bounds(place: &str, evidence: &str) -> Cause {
    let text = format!(
        "An index is outside its array{place}. Test the range of the next cell before looking it \
         up, and give an array room for every cell, the top one included.\n{evidence}"
    );
    Cause { name: "out-of-bounds", text }
}
