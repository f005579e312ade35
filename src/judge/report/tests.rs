//! Made-up outcomes, each with the whole report and the list's row that its reader sees.

use super::*;
use crate::check::{Fault, Layout};
use crate::judge::diagnose::{Finding, Pattern};
use crate::judge::language::Language;
use crate::judge::made_up;
use crate::judge::request::{Form, Options};
use crate::problem::{PROBLEMS, Pair};
use std::time::Duration;

const SAMPLE: Pair = Pair { n: 5, k: 17 };

/// For a C file, so the limits are the problem's own.
fn request(problem: &str) -> Request {
    let problem = PROBLEMS.iter().find(|row| row.id == problem).unwrap();
    let (budget, seed) = (Duration::ZERO, 0);
    let options = Options {
        problem,
        time_limit: None,
        memory_limit_mb: None,
        budget,
        case: None,
        seed,
        form: Form::Report,
    };
    Request { entry: Entry::File("a.c".into(), Language::named("c").unwrap()), options }
}

/// The report's text and its row, with the usual name for this program.
fn shown(request: &Request, outcome: &Outcome) -> (String, String) {
    let report = Report::new(request, outcome);
    let own_name = quote(&std::env::args_os().next().unwrap());
    let text = report.text(false).replace(&own_name, "hideseek");
    (text, List::new(&["a.c".into()], false).line("a.c", &Ok(report)))
}

/// `text` starts with a line break, so that it can stand here as it does on a screen.
#[track_caller]
fn assert_shown(request: &Request, outcome: &Outcome, text: &str, row: &str) {
    let shown = shown(request, outcome);
    assert!(shown.0 == text[1..], "got\n{}\nnot{text}", shown.0);
    assert_eq!(shown.1, format!("{row}\n"));
}

/// It printed `got` on the sample.
fn trial(reason: Reason, milliseconds: u64, got: &[&str]) -> Trial {
    let got = got.iter().map(|&line| line.into()).collect();
    Trial { result: Err(reason), got, ..made_up::trial(SAMPLE, Verdict::Accepted, milliseconds) }
}

fn wrong(text: &str, got: &[&str]) -> Trial {
    trial(Reason::Output(Fault { is_malformed: false, word: 0, text: text.into() }), 1, got)
}

fn failed(trial: Trial, shrunk: Shrunk, diagnosis: Diagnosis) -> Outcome {
    let failure = Box::new(Failure { trial, repeated: true });
    let ending = Ending::Failed { failure, shrunk, diagnosis: Box::new(diagnosis) };
    Outcome::new(ending, Record::default(), None)
}

fn given(trial: Trial) -> Outcome {
    failed(trial, Shrunk::NotAsked, Diagnosis::default())
}

fn passed(milliseconds: u64) -> Outcome {
    let (mut record, mut trial) =
        (Record::default(), made_up::trial(SAMPLE, Verdict::Accepted, milliseconds));
    trial.run.usage.memory = Some(5 << 19);
    record.add(&trial);
    Outcome::new(Ending::Passed, record, None)
}

fn pattern(rule: Rule, headline: &str, details: &[&str]) -> Option<Pattern> {
    let details = details.iter().map(|&sentence| sentence.into()).collect();
    Some(Pattern { rule, headline: headline.into(), details })
}

fn finding(cause: Cause) -> Option<Finding> {
    Some(Finding { cause, evidence: "This was seen.".into() })
}

/// The lines of a report that start so, with the indented ones below them.
fn section(request: &Request, outcome: &Outcome, start: &str) -> String {
    let (text, mut is_inside) = (shown(request, outcome).0, false);
    let lines = text.lines().filter(|line| {
        is_inside = line.starts_with(start) || is_inside && line.starts_with(' ');
        is_inside
    });
    Vec::from_iter(lines).join("\n")
}

#[test]
fn accepted() {
    let text = "
AC (맞았습니다!!)
1 local case passed; the real judge has cases of its own
slowest: 0.660 s on 5 17 (limit 2 s)
highest memory: 2.5 MB on 5 17 (limit 128 MB)
";
    assert_shown(
        &request("1697"),
        &passed(660),
        text,
        "AC (맞았습니다!!)  a.c  1 local case passed",
    );
}

#[test]
fn accepted_with_every_note_and_warning() {
    let mut outcome = passed(670);
    let mut padded = made_up::trial(Pair { n: 0, k: 1 }, Verdict::Accepted, 1);
    (padded.result, padded.run.stderr) = (Ok(Layout::Padded), "x".into());
    outcome.record.add(&padded);
    let time = Duration::from_millis(2500);
    outcome.record.excused = Some(Excused { pair: SAMPLE, verdict: Verdict::TimeLimit, time });
    outcome.warnings = vec!["rename it".into(), "remove the package line".into()];
    let text = "
AC (맞았습니다!!)
2 local cases passed; the real judge has cases of its own
slowest: 0.670 s on 5 17 (limit 2 s)
highest memory: 2.5 MB on 5 17 (limit 512 MB)
note: it took 0.67 s of 2 s; BOJ's machine and language version may be two or three times slower
note: one run on 5 17 was still running after 2.00 s, but the next run passed alone
warning: rename it
warning: remove the package line
warning: on 0 1, the numbers are right, but BOJ may refuse a leading space or a blank line; remove it
warning: on 0 1, it wrote to stderr, which BOJ may count as RE; remove that output
";
    let row = "AC (맞았습니다!!)  a.c  2 local cases passed  warning: rename it  \
        warning: remove the package line  warning: on 0 1, the numbers are right, but BOJ may \
        refuse a leading space or a blank line; remove it  warning: on 0 1, it wrote to stderr, \
        which BOJ may count as RE; remove that output";
    assert_shown(&request("12851"), &outcome, text, row);
}

#[test]
fn a_pass_says_what_was_not_measured_or_not_counted() {
    let (request, mut outcome) = (request("1697"), passed(1));
    let (verdict, time) = (Verdict::WrongAnswer, Duration::ZERO);
    outcome.record.excused = Some(Excused { pair: SAMPLE, verdict, time });
    outcome.record.largest = None;
    let memory = match cfg!(target_os = "macos") {
        true => "highest memory: not measured or limited",
        false => "highest memory: too small to measure (limit 128 MB)",
    };
    assert_eq!(section(&request, &outcome, "highest"), memory);
    assert_eq!(
        section(&request, &outcome, "note"),
        "note: one run on 5 17 got WA (틀렸습니다) beside other runs, but the next run passed alone"
    );
}

#[test]
fn only_the_verdict_has_a_colour() {
    let report = |outcome: Outcome| Report::new(&request("1697"), &outcome).text(true);
    assert!(report(passed(1)).starts_with("\x1b[1;32mAC (맞았습니다!!)\x1b[0m\n1 local case"));
    assert!(report(given(wrong("", &[]))).starts_with("\x1b[1;31mWA (틀렸습니다)\x1b[0m\ninput: "));
}

#[test]
fn compile_errors() {
    let refused = |said: &str| {
        Outcome::new(Ending::NotBuilt(CompileError(said.into())), Record::default(), None)
    };
    let mut python =
        refused("  File \"a.py\", line 3\n    if n\n        ^\nSyntaxError: expected ':'");
    python.notes.push("your Python is version 3.9".into());
    let text = r#"
CE (컴파일 에러)
the compiler said:
    File "a.py", line 3
      if n
          ^
  SyntaxError: expected ':'
note: your Python is version 3.9
"#;
    let row = r#"CE (컴파일 에러)   a.c  "a.py", line 3: SyntaxError: expected ':'"#;
    assert_shown(&request("1697"), &python, text, row);

    let rows = [
        (
            "warning: unused\n --> a.rs:1:1\nerror: no \x1b\n --> a.rs:7:5",
            r"a.rs:7:5: error: no \u{1b}",
        ),
        ("a.c: In function 'main':\na.c:9:1: error: no\n    9 | }", "a.c:9:1: error: no"),
    ];
    for (said, row) in rows {
        assert_eq!(
            shown(&request("1697"), &refused(said)).1,
            format!("CE (컴파일 에러)   a.c  {row}\n")
        );
    }
}

#[test]
fn a_compile_error_that_is_cut_says_so() {
    let shown = |warnings: usize, errors: usize| {
        let said = "a.c:1:1: warning: w\n".repeat(warnings) + &"a.c:2:1: error: e\n".repeat(errors);
        let ending = Ending::NotBuilt(CompileError(said));
        let text = section(&request("1697"), &Outcome::new(ending, Record::default(), None), "the");
        (text.contains("said:\n  ...\n"), text.matches("a.c").count(), text.ends_with("\n  ..."))
    };
    assert_eq!(shown(8, 12), (false, 20, false));
    assert_eq!(shown(8, 13), (false, 20, true));
    assert_eq!(shown(9, 1), (true, 1, false));
}

#[test]
fn a_row_gives_the_reason_unless_its_pattern_has_a_rule() {
    let has_reason = |rule: Rule| {
        let diagnosis = Diagnosis { pattern: pattern(rule, "fails", &[]), ..Diagnosis::default() };
        let outcome = failed(wrong("too high", &[]), Shrunk::Smallest, diagnosis);
        shown(&request("1697"), &outcome).1.ends_with("pattern: fails  reason: too high\n")
    };
    let broken = Rule::BrokenBy(Pair { n: 25, k: 0 }, Verdict::TimeLimit);
    assert_eq!([Rule::None, broken, Rule::OnlyWhen("N < K")].map(has_reason), [true, true, false]);
}

#[test]
fn a_wrong_answer_with_its_cause() {
    let diagnosis = Diagnosis {
        pattern: pattern(Rule::OnlyWhen("N < K"), "fails on 4, only when N < K", &["One.", "Two."]),
        finding: finding(Cause::TeleportCost),
        ..Diagnosis::default()
    };
    let outcome =
        failed(wrong("expected 2 seconds, but got 4", &["4"]), Shrunk::Smallest, diagnosis);
    let text = r#"
WA (틀렸습니다)
input: 5 17
  the smallest with this verdict
expected:
  2
got:
  4
reason: expected 2 seconds, but got 4
pattern: fails on 4, only when N < K
  One.
  Two.
cause: teleport-cost
  순간이동에 걸리는 시간이 이 문제와 다릅니다. 순간이동이 0초인지, 방문한 칸도
  더 빨리 도착하면 시간을 고쳐 다시 넣는지, 큐에서 시간순으로
  꺼내는지(순간이동은 맨 앞에 넣기), K를 꺼낼 때만 멈추는지 확인하세요.
  This was seen.
  Check that a teleport adds no time, that a marked cell gets the new time and
  joins again when a faster move reaches it, that cells leave the queue in order
  of time (a teleport joins at the front), and that it stops only when K leaves.
replay: hideseek judge 13549 a.c --case "5 17"
why:
  From 5 to 17 takes 2 seconds.
  5 (-1) 4 (x2) 8 (x2) 16 (+1) 17
more: hideseek explain 13549 5 17
"#;
    let row = "WA (틀렸습니다)    a.c  input: 5 17           cause: teleport-cost";
    assert_shown(&request("13549"), &outcome, text, row);
}

#[test]
fn a_chase_that_ends_too_early_is_told_why() {
    let why = |output: &str| {
        let trial = Trial { output: output.into(), pair: Pair { n: 2, k: 1 }, ..wrong("", &[]) };
        section(&request("17071"), &given(trial), "why")
    };
    let text = "why:
  From 2, the target from 1 is caught at second 2, on cell 4.
  At second 1 the target is on cell 2. The seeker can be there at second 0, but
  at no odd second before 3.";
    assert_eq!(why("1\n"), text);
    for no_second in ["-1", "1 1", "1 s"] {
        assert!(why(no_second).contains("first reached"), "{no_second}");
    }
}

#[test]
fn a_wrong_route_from_a_program_that_never_reads_gets_no_lesson() {
    let diagnosis = Diagnosis { finding: finding(Cause::IgnoresInput), ..Diagnosis::default() };
    let mut trial = wrong("the route starts on 0, not on N = 5", &["0", "0"]);
    trial.run.stderr = "no input.txt\n".into();
    let text = r#"
WA (틀렸습니다)
input: 5 17
  as given
expected (or any route as fast):
  4
  5 4 8 16 17
got:
  0
  0
reason: the route starts on 0, not on N = 5
cause: ignores-input
  표준 입력을 읽지 않습니다. input.txt 같은 파일을 읽거나 N과 K를 코드에
  고정하지 않았는지 확인하세요.
  This was seen.
  Check that it reads no file such as input.txt, and that N and K are not fixed
  in the code.
stderr:
  no input.txt
replay: hideseek judge 13913 a.c --case "5 17"
"#;
    let row = "WA (틀렸습니다)    a.c  input: 5 17           cause: ignores-input";
    assert_shown(&request("13913"), &failed(trial, Shrunk::NotAsked, diagnosis), text, row);
}

#[test]
fn a_time_limit_with_its_place() {
    let lines = vec![(3, "while (n < k)".into()), (4, "n *= 2;\t// \x1b".into())];
    let diagnosis = Diagnosis {
        remark: Some("This input is tiny.\nIt may loop."),
        place: Some(Place { file: "a.c".into(), span: 3..=5, lines, count: 4, looks: 5 }),
        pattern: pattern(Rule::None, "is still running after 125 ms on 6", &[]),
        ..Diagnosis::default()
    };
    let outcome = failed(trial(Reason::Time, 2500, &["(nothing)"]), Shrunk::OutOfTime, diagnosis);
    let text = r#"
TLE (시간 초과)
input: 5 17
  the smallest found within the --budget
expected:
  4
got:
  (nothing)
reason: it was still running at the time limit of 2 s
  This input is tiny.
  It may loop.
where: a.c:3-5, in 4 of 5 looks
  3: while (n < k)
  4: n *= 2;    // \u{1b}
pattern: is still running after 125 ms on 6
replay: hideseek judge 1697 a.c --case "5 17"
"#;
    let row = "TLE (시간 초과)    a.c  input: 5 17           pattern: is still running after 125 ms \
        on 6  reason: it was still running at the time limit of 2 s";
    assert_shown(&request("1697"), &outcome, text, row);
}

#[test]
fn a_memory_limit_with_its_place_and_a_rule() {
    let lines = vec![(9, "q.push(y);".into())];
    let diagnosis = Diagnosis {
        place: Some(Place { file: "a.c".into(), span: 9..=9, lines, count: 3, looks: 3 }),
        pattern: pattern(Rule::ExactlyWhen("N < K"), "swells, exactly when N < K", &[]),
        ..Diagnosis::default()
    };
    let outcome = failed(trial(Reason::Memory, 300, &["(nothing)"]), Shrunk::GaveUp, diagnosis);
    let text = r#"
MLE (메모리 초과)
input: 5 17
  the smallest found
expected:
  4
  2
got:
  (nothing)
reason: it took more than 512 MB of memory
where: a.c:9, in 3 of 3 looks
  q.push(y);
pattern: swells, exactly when N < K
replay: hideseek judge 12851 a.c --case "5 17"
"#;
    let row = "MLE (메모리 초과)  a.c  input: 5 17           pattern: swells, exactly when N < K";
    assert_shown(&request("12851"), &outcome, text, row);
}

#[test]
#[cfg_attr(not(unix), ignore = "Windows has other words for an exit")]
fn a_runtime_error_with_its_line() {
    let diagnosis = Diagnosis {
        death: Some("at a.c:7: KeyError".into()),
        pattern: pattern(Rule::OnlyWhen("K = 0"), "fails, only when K = 0", &[]),
        ..Diagnosis::default()
    };
    let mut trial = trial(Reason::Exit(made_up::exit(1)), 1, &["(nothing)"]);
    trial.run.stderr = "Traceback\n\nKeyError\n".into();
    let text = r#"
RE (런타임 에러)
input: 5 17
  as given
expected:
  2
got:
  (nothing)
reason: it ended with exit status 1
  at a.c:7: KeyError
pattern: fails, only when K = 0
stderr:
  Traceback
  KeyError
replay: hideseek judge 17071 a.c --case "5 17"
"#;
    let row = "RE (런타임 에러)   a.c  input: 5 17           pattern: fails, only when K = 0  \
        reason: at a.c:7: KeyError";
    assert_shown(&request("17071"), &failed(trial, Shrunk::NotAsked, diagnosis), text, row);
}

#[test]
fn an_output_limit_that_did_not_repeat() {
    let diagnosis = Diagnosis {
        pattern: pattern(Rule::Varies, "varies", &[]),
        finding: finding(Cause::ExtraOutput),
        ..Diagnosis::default()
    };
    let mut outcome = failed(trial(Reason::TooMuchOutput, 9, &["4"]), Shrunk::GaveUp, diagnosis);
    if let Ending::Failed { failure, .. } = &mut outcome.ending {
        failure.repeated = false;
    }
    let text = r#"
OLE (출력 초과)
input: 5 17
  the smallest found; a second run ended differently
expected:
  4
got:
  4
reason: it printed more than 8 MiB
pattern: varies
cause: extra-output
  정답 말고도 다른 내용을 함께 출력합니다. 답을 한 번만 출력하는지, 디버그 출력,
  안내 문구, 리스트의 대괄호가 없는지 확인하세요.
  This was seen.
  Check that it prints the answer only once, with no debug print, prompt, label
  or brackets.
replay: hideseek judge 1697 a.c --case "5 17"
"#;
    let row = "OLE (출력 초과)    a.c  input: 5 17           cause: extra-output  pattern: varies";
    assert_shown(&request("1697"), &outcome, text, row);
}

#[test]
fn a_right_answer_is_close_up_to_a_quarter_past_the_limit() {
    let late = |milliseconds, key| {
        section(&request("1697"), &given(trial(Reason::Late, milliseconds, &[])), key)
    };
    assert_eq!(
        late(2510, "reason"),
        "reason: its answer is right, but took 2.51 s; the limit is 2 s"
    );
    assert_eq!(late(2510, "note"), "");
    assert_eq!(
        late(2500, "note"),
        "note: it took 2.50 s; that is close to the limit, and BOJ's machine may be faster or slower"
    );
}

#[test]
fn a_command_is_told_of_its_limit_unless_it_set_that_one() {
    let mut request =
        Request { entry: Entry::Command(vec!["ruby".into(), "a.rb".into()]), ..request("1697") };
    let said = |request: &Request, reason: Reason, key: &str| {
        section(request, &given(trial(reason, 1, &[])), key)
    };
    let time = "reason: it was still running at the time limit of 2 s";
    let memory = "reason: it took more than 128 MB of memory";
    let no_extra =
        |of: &str| format!("\n  a COMMAND gets no language's extra {of}; see --{of}-limit");
    assert_eq!(said(&request, Reason::Time, "reason"), time.to_owned() + &no_extra("time"));
    assert_eq!(said(&request, Reason::Memory, "reason"), memory.to_owned() + &no_extra("memory"));
    assert_eq!(said(&request, Reason::HeapFull, "reason"), "reason: its runtime ran out of memory");

    request.options.time_limit = Some(Duration::from_secs(2));
    request.options.memory_limit_mb = Some(128);
    assert_eq!(
        [Reason::Time, Reason::Memory].map(|reason| said(&request, reason, "reason")),
        [time, memory]
    );
    assert_eq!(
        said(&request, Reason::Time, "replay"),
        r#"replay: hideseek judge 1697 --case "5 17" --time-limit 2 --memory-limit 128 -- ruby a.rb"#
    );
}

#[test]
fn a_replay_names_a_language_that_the_files_ending_does_not_give() {
    let entry = Entry::File("a.py".into(), Language::named("pypy").unwrap());
    assert_eq!(
        section(&Request { entry, ..request("1697") }, &given(wrong("", &[])), "replay"),
        r#"replay: hideseek judge 1697 a.py --case "5 17" --language pypy"#
    );
}

#[test]
#[cfg(unix)]
fn words_are_quoted_for_a_shell() {
    let words = ["a-1/답.c", "", "it's $1", "a\n"].map(|word| quote(word.as_ref()));
    assert_eq!(words, ["a-1/답.c", "''", r"'it'\''s $1'", r"$'a\n'"]);
}

#[test]
#[cfg(unix)]
fn a_crash_has_its_hint() {
    let signal =
        |number: i32| Reason::Exit(std::os::unix::process::ExitStatusExt::from_raw(number));
    let cases = [
        (4, "signal 4 (SIGILL): often a function that ends without returning its value"),
        (6, "signal 6 (SIGABRT): often a failed assert, an uncaught exception or damaged memory"),
        (8, "signal 8 (SIGFPE): often a division by zero"),
        (11, "signal 11 (SIGSEGV): a bad memory access"),
        (15, "signal 15 (SIGTERM)"),
    ];
    let text = |reason: Reason| reason::text(&reason, Duration::ZERO, request("1697").limits());
    for (number, words) in cases {
        assert_eq!(text(signal(number)), format!("it ended with {words}"));
    }
    if process::allowed().file >= 64 << 20 {
        assert_eq!(text(Reason::FileTooLarge), "it wrote over 64 MiB to a file or stderr");
    }
}

#[test]
fn a_small_stack_is_named_only_beside_a_crash_that_it_can_explain() {
    let note = |verdict: Verdict, stderr: &str, most: u64| {
        let mut trial = made_up::trial(SAMPLE, verdict, 1);
        trial.run.stderr = stderr.into();
        reason::small_stack(&trial, request("1697").limits(), most)
    };
    let named = Some("your system limits the stack to 64 MB; BOJ allows more".to_owned());
    let a_macs = 65_520 << 10;
    assert_eq!(note(Verdict::RuntimeError, "", a_macs), named);
    assert_eq!(note(Verdict::WrongAnswer, "Maximum call stack size exceeded", a_macs), named);
    assert_eq!(note(Verdict::WrongAnswer, "thread 'main' has overflowed its stack", a_macs), named);
    assert_eq!(note(Verdict::WrongAnswer, "", a_macs), None);
    assert_eq!(note(Verdict::RuntimeError, "", 128 << 20), None);
}

#[test]
fn advice_fits_its_problem() {
    let zero = "the start is compared with K. The answer is 0.";
    let lists = "no long list is searched, copied or changed at its front for each cell, and that \
        old cells are not searched again each second.";
    let routes = "no long list or string is copied, searched or changed at its front for each \
        cell. Each cell needs only its parent: the first cell that reaches it.";
    let ends = "the recursion always ends. A search with a queue needs no recursion.";
    let room = "the recursion ends, and may go 200000 calls deep, as with Python's \
        sys.setrecursionlimit(200000). A loop needs no such depth.";
    // For 1697, 12851, 13549, 13913 and 17071.
    let cases = [
        (
            Cause::SameCell,
            [
                zero,
                "the start is compared with K. The answer is 0 seconds, in 1 way.",
                zero,
                "the start is compared with K. The answer is 0, then that cell.",
                zero,
            ],
        ),
        (Cause::Quadratic, [lists, lists, lists, routes, lists]),
        (Cause::RecursionDepth, [ends, ends, ends, room, ends]),
    ];
    for (cause, advice) in cases {
        assert_eq!(PROBLEMS.each_ref().map(|problem| cause.texts(problem.question).checks), advice);
    }
    assert!(Cause::Quadratic.texts(PROBLEMS[3].question).korean.contains("문자열"));
    let is_free =
        PROBLEMS.each_ref().map(|p| Cause::TeleportCost.texts(p.question).korean.contains("0초"));
    assert_eq!(is_free, [false, false, true, false, false]);
}

#[test]
fn what_a_student_must_type_stands_in_both_languages() {
    let in_both = |cause: Cause, problem: usize, english: &str, korean: &str| {
        let texts = cause.texts(PROBLEMS[problem].question);
        assert!(texts.checks.contains(english) && texts.korean.contains(korean), "{english}");
    };
    let code = [
        (Cause::NoParity, 4, "visited[second % 2][cell]"),
        (Cause::NoCellZero, 0, "0 <= next"),
        (Cause::RecursionDepth, 3, "sys.setrecursionlimit(200000)"),
    ];
    for (cause, problem, text) in code {
        in_both(cause, problem, text, text);
    }
    for (problem, top) in ["100000", "100000", "100000", "100000", "500000"].iter().enumerate() {
        in_both(Cause::BoardEdge, problem, top, top);
    }
    in_both(Cause::BoardEdge, 4, "the target", "동생");
    in_both(Cause::ExpandsAgain, 4, "2, 4, 6... seconds early", "2, 4, 6초 먼저");
}

#[test]
fn advice_has_the_part_without_which_its_fix_brings_another_mistake() {
    use Cause::*;
    let in_order = ("in order of time", "시간순으로");
    let counts = ("has a count of ways", "칸마다 방법 수");
    let early = ("2, 4, 6... seconds early", "2, 4, 6초 먼저");
    // By the problem's index: 1697, 12851, 13549, 13913 and 17071.
    let cases = [
        (TeleportCost, 0, ("at the back", "맨 뒤에")),
        (NoCellZero, 0, ("is N, not cell 0", "0이 아니라 N")),
        (TiesDropped, 1, counts),
        (NoVisited, 1, counts),
        (OutOfBounds, 1, counts),
        (MarkedOnPush, 2, in_order),
        (MarkedOnPush, 2, ("stops only when K leaves", "K를 꺼낼 때만")),
        (TeleportCost, 2, in_order),
        (NoVisited, 2, ("only when a faster move", "빨리 도착할 때만")),
        (OutOfBounds, 2, ("to join twice", "두 번씩")),
        (NoVisited, 3, ("no copy of the route", "경로를 복사하지 않고")),
        (Quadratic, 3, ("the first cell that reaches it", "처음 도달했을 때")),
        (NoParity, 4, early),
        (NoVisited, 4, early),
        (OutOfBounds, 4, early),
        (OutOfBounds, 4, ("only once for even seconds", "한 번씩만")),
        (OutOfBounds, 4, ("to join twice", "두 번씩")),
    ];
    for (cause, problem, (english, korean)) in cases {
        let texts = cause.texts(PROBLEMS[problem].question);
        assert!(texts.checks.contains(english), "{cause:?}: {english}");
        assert!(texts.korean.contains(korean), "{cause:?}: {korean}");
    }
}

#[test]
fn each_cause_has_its_name_and_its_own_check_in_both_languages() {
    use Cause::*;
    let cases = [
        (IgnoresInput, "ignores-input", "input.txt", "파일을 읽거나"),
        (InputFormat, "input-format", "from one line", "한 줄에서"),
        (MarkedOnPush, "marked-on-push", "gets the new time", "시간을 고쳐"),
        (StopsOnPush, "stops-on-push", "K leaves the queue", "꺼낼 때"),
        (NoParity, "no-parity", "visited[second % 2]", "짝수 초와 홀수 초에 한 번씩"),
        (NoWaiting, "no-waiting", "step off and back", "먼저 온 경우"),
        (NoCellZero, "no-cell-zero", "0 <= next", "가장 먼저 방문 표시"),
        (SameCell, "same-cell", "the start is compared", "시작 칸"),
        (TeleportCost, "teleport-cost", "adds a second", "1초인지"),
        (NoOvershoot, "no-overshoot", "above both N and K", "N과 K보다 큰"),
        (OneToTwo, "one-to-two", "these two moves", "set, or, 범위 검사"),
        (TiesDropped, "ties-dropped", "adds the count of the cell before", "모두 더하는지"),
        (Swapped, "swapped", "not sorted or swapped", "정렬"),
        (ReversedRoute, "reversed-route", "reversed exactly once", "한 번만 뒤집는지"),
        (NoVisited, "no-visited", "marked as visited", "표시하고"),
        (NoBound, "no-bound", "below 0", "0보다 작은 칸"),
        (Quadratic, "quadratic", "at its front", "맨 앞"),
        (ExpandsAgain, "expands-again", "only once for even seconds", "한 번씩만"),
        (MissingReturn, "missing-return", "returns a value", "반환하는지"),
        (OutOfBounds, "out-of-bounds", "If the array is the queue", "배열이 큐라면"),
        (RecursionDepth, "recursion-depth", "the recursion", "종료 조건"),
        (BoardEdge, "board-edge", "exactly at the top cell", "맨 끝 칸인 100000까지"),
        (ExtraOutput, "extra-output", "brackets", "대괄호"),
    ];
    for (cause, name, english, korean) in cases {
        let texts = cause.texts(PROBLEMS[0].question);
        let (_, check) = texts.korean.split_once("다. ").unwrap();
        assert_eq!(texts.name, name);
        assert!(texts.checks.contains(english), "{name}");
        assert!(check.contains(korean) && check.ends_with(" 확인하세요."), "{name}");
    }
}
