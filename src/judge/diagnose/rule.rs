//! On which inputs a program fails. A rule counts only if other inputs do not break it: first
//! quick ones, and then a few long ones.

use super::condition::{CONDITIONS, Condition, LARGE, Needs};
use crate::judge::cases::{self, Cases};
use crate::judge::survey::{Ask, Reply, Survey, Wait};
use crate::judge::verdict::Verdict;
use crate::problem::{Pair, Problem};
use std::collections::HashSet;
use std::io;
use std::time::Duration;

/// Fewer failed or stopped runs than this make no rule.
const ENOUGH_FAILURES: usize = 3;
/// A rule must survive this many new quick inputs. A fast program gets many more.
const ENOUGH_CHALLENGES: usize = 4;
/// And this many long ones outside it. An exact rule needs as many inside.
const LONG_INPUTS: usize = 4;
/// The most seconds that the search of a quick input lasts.
const QUICK_LENGTH: u32 = 12;
/// For each list of quick inputs.
pub const WAIT: Wait = Wait { least: Duration::from_secs(2), most: Duration::from_secs(8) };
/// For all the runs of one rule. Only a slow program needs so long.
pub const TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    None,
    /// One input has ended in two ways.
    Varies,
    /// Every run that did not pass meets this condition.
    OnlyWhen(&'static str),
    /// And no run that meets it has passed.
    ExactlyWhen(&'static str),
    /// The quick inputs had a rule, but a long input outside it failed too.
    BrokenBy(Pair, Verdict),
}

/// A rule that fits the runs so far.
#[derive(Clone, Copy)]
struct Candidate {
    rule: Rule,
    condition: Condition,
}

/// One side of a condition.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Inside,
    Outside,
}

/// All the runs that a rule is drawn from.
struct Evidence<'a> {
    survey: &'a Survey,
    seen: Vec<Reply>,
}

/// For a program whose reported failure came again in a second run.
pub fn find(survey: &Survey, mut ask_quick: impl Ask, ask_long: impl Ask) -> io::Result<Rule> {
    let mut evidence = Evidence { survey, seen: [&survey.replies[..], &survey.earlier].concat() };
    evidence.seen.extend(ask_quick(&evidence.repeats())?);
    let mut survived = Vec::new();
    loop {
        if let Some(rule) = evidence.chance() {
            return Ok(rule);
        }
        let Some(candidate) = evidence.narrowest() else { return Ok(Rule::None) };
        if survived.contains(&candidate.rule) {
            return evidence.finish(candidate, ask_quick, ask_long);
        }
        let pairs = evidence.challenges(candidate);
        let replies = ask_quick(&pairs)?;
        if replies.len() < pairs.len().min(ENOUGH_CHALLENGES) {
            return Ok(Rule::None);
        }
        evidence.seen.extend(replies);
        survived.push(candidate.rule);
    }
}

fn is_quick(problem: &Problem, pair: Pair) -> bool {
    pair.highest() <= problem.top && problem.length(pair) <= QUICK_LENGTH
}

impl Evidence<'_> {
    fn side(&self, condition: Condition, pair: Pair) -> Side {
        if (condition.holds)(self.survey.problem, pair) { Side::Inside } else { Side::Outside }
    }

    fn on(&self, side: Side, condition: Condition) -> impl Iterator<Item = &Reply> {
        self.seen.iter().filter(move |reply| self.side(condition, reply.pair) == side)
    }

    /// The survey's replies that did not pass.
    fn failures(&self) -> impl Iterator<Item = &Reply> {
        self.survey.replies.iter().filter(|reply| !reply.passed())
    }

    /// Whether the pattern names this kind of reply.
    fn is_named(&self, reply: &Reply) -> bool {
        self.failures().any(|named| self.survey.kind(named) == self.survey.kind(reply))
    }

    /// Failures to run again, in case they come by chance. A stopped run that then passes can
    /// only take a rule away.
    fn repeats(&self) -> Vec<Pair> {
        let rule = self.narrowest().map(|candidate| candidate.rule);
        // The challenges of an exact rule bring new failures, which show the same.
        let count = if let Some(Rule::OnlyWhen(_)) = rule { 4 } else { 2 };
        let telling = self.failures().filter(|reply| reply.failed() || rule.is_some());
        let pairs = telling.map(|reply| reply.pair);
        pairs.filter(|&pair| pair != self.survey.failure.pair).take(count).collect()
    }

    /// What is left to say, if one input has passed in one run and not in another.
    fn chance(&self) -> Option<Rule> {
        let passes = self.seen.iter().filter(|reply| reply.passed());
        let passed: HashSet<Pair> = passes.map(|reply| reply.pair).collect();
        let mut replies = self.seen.iter().filter(|reply| passed.contains(&reply.pair));
        if replies.clone().any(Reply::failed) {
            return Some(Rule::Varies);
        }
        replies.any(Reply::was_stopped).then_some(Rule::None)
    }

    /// The rule with the fewest passes inside its condition. Outside it, only a long input other
    /// than the report's may have failed, and [`Self::finish`] names that.
    fn narrowest(&self) -> Option<Candidate> {
        let Survey { problem, failure, replies, .. } = self.survey;
        if replies.len() < cases::EVERY_KIND || self.failures().count() < ENOUGH_FAILURES {
            return None;
        }
        let breaks_it = |reply: &Reply| {
            !reply.passed() && (reply.pair == failure.pair || is_quick(problem, reply.pair))
        };
        let fits = |it: &Condition| !self.on(Side::Outside, *it).any(breaks_it);
        let passes = |it: &Condition| self.on(Side::Inside, *it).filter(|r| r.passed()).count();
        let condition = CONDITIONS.into_iter().filter(fits).min_by_key(passes)?;
        let rule = if self.on(Side::Inside, condition).all(|reply| self.is_named(reply)) {
            Rule::ExactlyWhen(condition.text)
        } else if condition.needs == Needs::Exactness {
            return None;
        } else {
            Rule::OnlyWhen(condition.text)
        };
        Some(Candidate { rule, condition })
    }

    /// Inputs that could break a rule, the likeliest first: those next to the failures take turns
    /// with those of every kind.
    fn challenges(&self, Candidate { rule, condition }: Candidate) -> Vec<Pair> {
        let problem = self.survey.problem;
        let near = self.next_to_failures();
        let far = [cases::survey(problem), cases::all(problem, 0).take(3000).collect()].concat();
        let mut known: HashSet<Pair> = self.seen.iter().map(|reply| reply.pair).collect();

        let mut sorts = Vec::new();
        if condition.needs == Needs::BothSorts {
            sorts.extend([Pair { n: problem.top, k: 0 }, Pair { n: 0, k: problem.top }]);
            sorts.retain(|&pair| known.insert(pair));
        }
        let mut pick = |source: &[Pair], side: Side, count: usize| -> Cases {
            let quick = source.iter().copied().filter(|&pair| is_quick(problem, pair));
            let new =
                quick.filter(|&pair| self.side(condition, pair) == side && known.insert(pair));
            Box::new(Vec::from_iter(new.take(count)).into_iter())
        };
        let mut kinds = vec![pick(&near, Side::Outside, 24), pick(&far, Side::Outside, 24)];
        if let Rule::ExactlyWhen(_) = rule {
            // Each run of a hang takes the whole quick time.
            let count = if self.failures().any(Reply::was_stopped) { 1 } else { 6 };
            kinds.extend([pick(&near, Side::Inside, count), pick(&far, Side::Inside, count)]);
        } else {
            kinds.push(Box::new(self.lucky_passes(condition).into_iter()));
        }
        sorts.into_iter().chain(cases::in_turn(kinds)).collect()
    }

    fn next_to_failures(&self) -> Vec<Pair> {
        const SHIFTS: [(i32, i32); 10] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (2, 0), (0, 2), (-2, 0), (0, -2), (3, 0)];
        let mut pairs = Vec::new();
        for (by_n, by_k) in SHIFTS {
            for reply in self.seen.iter().filter(|reply| !reply.passed()) {
                let Pair { n, k } = reply.pair;
                pairs.push(Pair { n: n.wrapping_add_signed(by_n), k: k.wrapping_add_signed(by_k) });
            }
        }
        pairs
    }

    /// A program that fails by chance may have passed these by chance, so they run again, and
    /// again if they are few. For a steady one that costs little.
    fn lucky_passes(&self, condition: Condition) -> Vec<Pair> {
        let passes = self.on(Side::Inside, condition).filter(|reply| reply.passed());
        let mut pairs = Vec::from_iter(passes.map(|reply| reply.pair));
        pairs.retain(|&pair| is_quick(self.survey.problem, pair));
        pairs.into_iter().cycle().take(24).collect()
    }

    fn has_both_sorts(&self, condition: Condition) -> bool {
        let failed = || self.on(Side::Inside, condition).filter(|reply| self.is_named(reply));
        failed().any(|reply| reply.pair.k < LARGE) && failed().any(|reply| reply.pair.n < LARGE)
    }

    /// The last tests of a rule that the quick inputs did not break.
    fn finish(
        &self,
        Candidate { rule, condition }: Candidate,
        mut ask_quick: impl Ask,
        mut ask_long: impl Ask,
    ) -> io::Result<Rule> {
        let failed = self.on(Side::Outside, condition).filter(|reply| reply.failed());
        if let Some(reply) = failed.min_by_key(|reply| reply.pair.size()) {
            return Ok(Rule::BrokenBy(reply.pair, reply.verdict));
        }
        if condition.needs == Needs::BothSorts && !self.has_both_sorts(condition) {
            return Ok(Rule::None);
        }
        let pairs = self.long_inputs(Side::Outside, condition);
        let replies = ask_long(&pairs)?;
        if let Some(reply) = replies.iter().find(|reply| reply.failed()) {
            return Ok(Rule::BrokenBy(reply.pair, reply.verdict));
        }
        if replies.iter().filter(|reply| reply.passed()).count() < pairs.len() {
            return Ok(Rule::None);
        }
        let Rule::ExactlyWhen(text) = rule else { return Ok(rule) };
        // The quick time is enough: a run that is stopped only makes the rule weaker.
        let pairs = self.long_inputs(Side::Inside, condition);
        let alike = ask_quick(&pairs)?.iter().filter(|reply| self.is_named(reply)).count();
        Ok(match condition.needs {
            _ if alike == pairs.len() => rule,
            Needs::Exactness => Rule::None,
            Needs::Nothing | Needs::BothSorts => Rule::OnlyWhen(text),
        })
    }

    /// Those of the first few on one side that have not been run.
    fn long_inputs(&self, side: Side, condition: Condition) -> Vec<Pair> {
        let all = cases::long(self.survey.problem).into_iter();
        let first = all.filter(|&pair| self.side(condition, pair) == side).take(LONG_INPUTS);
        first.filter(|&pair| self.seen.iter().all(|reply| reply.pair != pair)).collect()
    }
}
