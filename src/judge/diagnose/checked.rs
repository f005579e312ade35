//! What a build with sanitizers sees. Its own time, memory and stack never count.

use super::signs::line_in;
use super::{Cause, Diagnosis, out_of_bounds};
use crate::judge::language::Program;
use crate::judge::process::{self, Limits};
use crate::judge::rig::{Rig, Trial};
use crate::judge::runner::Runner;
use crate::judge::verdict::{Reason, Verdict};
use crate::problem::Pair;
use crate::text::escaped;
use std::io;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Index,
    /// A bad index that was written through.
    Overwrite,
    MissingReturn,
    Other,
}

#[derive(Clone)]
struct Finding {
    kind: Kind,
    place: String,
    what: String,
}

impl Finding {
    fn is_index(&self) -> bool {
        matches!(self.kind, Kind::Index | Kind::Overwrite)
    }

    fn warning(&self, pair: Pair) -> String {
        format!("on {pair}, at {}: {}; that may be RE on BOJ", self.place, self.what)
    }
}

fn roomy<'a>(rig: &Rig<'a>, program: &'a Program, seconds: u64) -> Rig<'a> {
    let time = Duration::from_secs(seconds);
    let limits = Limits { time, memory: 2 * rig.limits.memory + (256 << 20) };
    Rig { program, limits, patience: time, ..*rig }
}

/// A warning about a program that passed, if it strays outside an array on one of `pairs`.
pub fn latent_fault(rig: &Rig, pairs: &[Pair]) -> io::Result<Option<String>> {
    let Some(program) = rig.program.checked()? else { return Ok(None) };
    let warning = |trial: &Trial| {
        let mut faults = findings(&program, trial).into_iter().filter(|f| f.kind != Kind::Other);
        faults.next().map(|fault| fault.warning(trial.pair))
    };
    let trials = roomy(rig, &program, 5).run_until(pairs, |_, trial| warning(trial).is_some())?;
    Ok(trials.last().and_then(warning))
}

pub fn replay(Runner { rig, record }: &Runner, plain: &Trial) -> io::Result<Diagnosis> {
    let Some(program) = rig.program.checked()? else { return Ok(Diagnosis::default()) };
    let seconds = if plain.verdict().is_limit() { 1 } else { 5 };
    let checked =
        roomy(rig, &program, seconds).run_alone(plain.pair)?.expect("nothing cuts it off");
    let found = findings(&program, &checked);
    let Some(last) = found.last() else { return Ok(Diagnosis::default()) };
    let crashed =
        matches!(plain.result, Err(Reason::Exit(status)) if process::crash(status).is_some());
    let mut indexes = found.iter().filter(|finding| finding.is_index());
    let index = indexes.clone().find(|index| index.place == last.place).or(indexes.next());

    // Many programs read outside an array and come to no harm, so that alone names no cause. The
    // checked build pads its arrays, and so shows what the program does with the fault taken away.
    let overwrites = found.iter().any(|finding| finding.kind == Kind::Overwrite);
    let ends_there = index.is_some_and(|index| index.place == last.place);
    let harm = if crashed && last.kind != Kind::MissingReturn && (ends_there || overwrites) {
        Some("and the plain build crashes")
    } else if checked.result.is_ok() && checked.run.usage.time < rig.limits.time {
        Some("and with padding around its arrays it answers rightly")
    } else {
        let differs =
            plain.verdict() == Verdict::WrongAnswer && checked.run.stdout != plain.run.stdout;
        (overwrites && differs).then_some("and what it overwrites changes the output")
    };
    // A function that does return on the sample has lost its target here, for some other reason.
    let (n, k) = rig.problem.samples[0];
    let fails_sample = record.verdicts.get(&Pair { n, k }).is_some_and(|&v| v != Verdict::Accepted);
    let cause = match (index, harm) {
        (Some(Finding { place, what, .. }), Some(harm)) => {
            let evidence = format!("On \"{}\" a checked build reports {what}, {harm}.", plain.pair);
            Some(out_of_bounds(&format!(" at {place}"), &evidence))
        }
        _ if last.kind == Kind::MissingReturn && fails_sample => {
            let text = format!(
                "The function at {} is declared to return a value, but ends without one. Optimised \
                 code then runs on into whatever follows. Return a value, or declare it void.\n\
                 On \"{}\" a checked build stops there.",
                last.place, plain.pair
            );
            Some(Cause { name: "missing-return", text })
        }
        _ => None,
    };
    let culprit = index.filter(|_| harm.is_some()).unwrap_or(last);
    let place = (crashed || last.kind == Kind::MissingReturn)
        .then(|| format!("at {}: {}", culprit.place, culprit.what));
    let warning = index.filter(|_| harm.is_none()).map(|index| index.warning(plain.pair));
    Ok(Diagnosis { cause, place, warning })
}

/// The sanitizers' reports that lead to a line of the user's file, in order.
fn findings(program: &Program, trial: &Trial) -> Vec<Finding> {
    let file = program.source().map_or("", |source| &source.shown);
    let mut rest = &*trial.run.stderr;
    let mut findings = Vec::new();
    while let Some((line, after)) = rest.split_once('\n') {
        rest = after;
        let (kind, what, trace) = if let Some((place, what)) = line.split_once(": runtime error: ")
        {
            match what.contains("out of bounds") {
                true => (Kind::Index, what.into(), place),
                false => (
                    Kind::MissingReturn,
                    "the function ends without returning its value".into(),
                    place,
                ),
            }
        } else if let Some((_, what)) = line.split_once("ERROR: AddressSanitizer: ") {
            let report = after.split("SUMMARY").next().unwrap_or_default();
            let trace = report.split("\n\n").next().unwrap_or_default();
            match what.split(' ').next().unwrap_or_default() {
                "stack-overflow" => continue,
                name if name.contains("-buffer-") => {
                    let kind =
                        if trace.starts_with("WRITE") { Kind::Overwrite } else { Kind::Index };
                    (kind, index_in(report).unwrap_or("an access outside an array".into()), trace)
                }
                name => (Kind::Other, format!("{name}, in a checked build"), trace),
            }
        } else {
            continue;
        };
        let what = escaped(&what, 150);
        findings.extend(line_in(trace, file).map(|place| Finding { kind, place, what }));
    }
    // `fill(&a[0][0], &a[ROWS][0], x)` only points past the last row. A real access there is
    // reported a second time, by the address sanitizer.
    let is_only_pointed_at = |finding: &Finding| {
        let index = finding.what.split(' ').nth(1).unwrap_or_default();
        finding.what.contains(&format!(" [{index}]["))
            && findings.iter().filter(|other| other.place == finding.place).count() == 1
    };
    findings.iter().filter(|finding| !is_only_pointed_at(finding)).cloned().collect()
}

/// The index behind a report's `READ of size 4 at 0x…`, from where it places that address.
fn index_in(report: &str) -> Option<String> {
    let number = |text: &str, mark: &str, radix: u32| {
        let digits = text.split_once(mark)?.1.split(|c: char| !c.is_ascii_hexdigit()).next()?;
        i64::from_str_radix(digits, radix).ok()
    };
    let size = number(report, " of size ", 10).filter(|size| (1..=8).contains(size))?;
    let address = number(report, " at 0x", 16)?;
    let lines = |mark: &'static str| report.lines().filter(move |line| line.contains(mark));
    let (at, start, end) = if let Some(line) = lines("<== Memory access").next() {
        // On the stack: `[80, 480) 'a' <== Memory access at offset 480`.
        (number(line, "at offset ", 10)?, number(line, "[", 10)?, number(line, ", ", 10)?)
    } else if let Some(line) = lines("-byte region").next() {
        // On the heap: `400-byte region [0x…,0x…)`.
        (address, number(line, "[0x", 16)?, number(line, ",0x", 16)?)
    } else {
        // `global variable 'a' … (0x…) of size 400`. Between two, either could be meant.
        let [line] = Vec::from_iter(lines("global variable"))[..] else { return None };
        let start = number(line, "(0x", 16)?;
        (address, start, start + number(line, " of size ", 10)?)
    };
    let (index, count) = ((at - start).div_euclid(size), (end - start) / size);
    // A `vector<bool>` is read 64 cells at a time, and a `deque` is kept in blocks.
    let is_flat = !report.contains("_Bit_") && !report.contains("deque");
    is_flat.then(|| format!("index {index} in an array of {count} {size}-byte values"))
}
