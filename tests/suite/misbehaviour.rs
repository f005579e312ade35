//! `hideseek judge` on commands that misbehave. Each is a line of `sh`, with the binary as `$0`.

use crate::diagnosis::cause_in;
use crate::harness::{BINARY, Finished, Scratch, finish, has_tools, needs};
use crate::judge::{assert_clean, assert_report, assert_says, judge_command, without_commands};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const ONE_CASE: &str = "1697 --case=5\t17";

fn command(arguments: &str, script: &str, folder: &Scratch) -> Command {
    let mut command = Command::new(BINARY);
    command.arg("judge").args(arguments.split(' '));
    if !arguments.contains("--time-limit") {
        command.args(["--time-limit", "60"]);
    }
    command.args(["--", "sh", "-c", script, BINARY]);
    command.current_dir(&folder.0).env("TMPDIR", &folder.0);
    command
}

/// For a test that must see the judge's folder. The checkout's path may not be ASCII, and the judge
/// would then work elsewhere.
fn ascii_folder() -> Scratch {
    Scratch::inside("/tmp")
}

fn judge(arguments: &str, script: &str) -> Finished {
    finish(&mut command(arguments, script, &Scratch::new()), "")
}

/// Asserts that the processes listed in `pids` are gone, and the judge's folder too.
fn assert_nothing_left(folder: &Scratch) {
    let pids = fs::read_to_string(folder.0.join("pids")).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        assert!(!Path::new("/proc").join(pid).exists(), "{pid} outlived the judge");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn each_way_to_fail_gets_its_verdict_and_reason() {
    if !has_tools(&["seq", "yes"]) {
        return;
    }
    let cases: &[(&str, &str, &[&str])] = &[
        ("echo 4; exit 3", "RE", &["런타임 에러", "exit status 3"]),
        ("kill -SEGV $$", "RE", &["SIGSEGV", "bad memory access"]),
        ("yes", "OLE", &["출력 초과", "8 MiB", " more lines]"]),
        (r"printf '\377\033[2J'; printf '\033[2J' >&2", "WA", &["\u{fffd}\\u{1b}[2J"]),
        ("seq 200000 >&2", "WA", &["(nothing)", "stderr:\n  ...\n", "  199999\n  200000\nreplay"]),
        ("exec yes > output.txt", "OLE", &["64 MiB to a file"]),
        ("exec yes >&2", "OLE", &["64 MiB to a file or stderr"]),
        ("echo java.lang.OutOfMemoryError >&2; exit 1", "MLE", &["ran out of memory"]),
        ("echo 4", "AC", &["1 local case passed"]),
        ("echo; echo 4", "AC", &["warning: on 5 17"]),
    ];
    for (script, verdict, fragments) in cases {
        assert_report(&judge(ONE_CASE, script), verdict, fragments);
    }
}

#[test]
fn sleeping_times_out() {
    thread::scope(|scope| {
        for script in ["sleep 600", "exec >&- 2>&-; sleep 600"] {
            scope.spawn(move || {
                let run = judge(&format!("{ONE_CASE} --time-limit 0.1"), script);
                assert_report(
                    &run,
                    "TLE",
                    &["시간 초과", "--time-limit 0.1", "N, K and the answer are tiny.\n"],
                );
            });
        }
    });
}

/// A script that does `first` on its first run, and `later` from then on.
fn once(first: &str, later: &str) -> String {
    format!("if [ -e ran ]; then {later}; else touch ran; {first}; fi")
}

const EAT_MEMORY: &str = "head -c 1000000000 /dev/zero | tail -n 1 >/dev/null; sleep 600";

#[test]
fn a_hang_or_a_wrong_answer_stands_even_if_it_does_not_repeat() {
    if !has_tools(&["head", "tail"]) {
        return;
    }
    let limited = format!("{ONE_CASE} --time-limit 0.5");
    assert_report(
        &judge(&limited, &once("sleep 600", "echo 4")),
        "TLE",
        &["a second run ended differently"],
    );
    let searching = judge("1697 --time-limit 0.5", "mkdir hung 2>&- && sleep 600; \"$0\" 1697");
    assert_report(&searching, "TLE", &["a second run ended differently", "\npattern: varies "]);
    assert!(!searching.stdout.contains("tiny"), "{}", searching.stdout);
    assert_report(
        &judge(ONE_CASE, &once("echo 5", "echo 4")),
        "WA",
        &["a second run ended differently"],
    );
    let racing = judge(&format!("{limited} --memory-limit 20"), &once("sleep 600", EAT_MEMORY));
    assert_report(&racing, "TLE", &["\n  as given\n"]);
}

#[test]
fn a_run_may_go_on_past_a_short_limit() {
    let (folder, arguments) = (Scratch::new(), format!("{ONE_CASE} --time-limit 0.05"));
    let run = finish(&mut command(&arguments, "sleep 0.2; touch ended; echo 4", &folder), "");
    assert_report(&run, "TLE", &["\ngot:\n  4\n"]);
    assert!(folder.0.join("ended").exists(), "{run:?}");
}

#[test]
#[ignore = "sleeps for many seconds"]
fn ci_the_budget_ends_a_run_on_a_smaller_input() {
    let script = format!(
        r#"read n k; case "$n $k" in
        "5 17") {EAT_MEMORY};;
        "0 1") touch started; sleep 40; touch ended;;
        esac; "$0" 1697 $n $k"#
    );
    let folder = Scratch::new();
    let run = finish(&mut command("1697 --memory-limit 20 --budget 3", &script, &folder), "");
    assert_report(&run, "MLE", &["\ninput: 5 17\n"]);
    assert_eq!(["started", "ended"].map(|mark| folder.0.join(mark).exists()), [true, false]);
}

fn has_two_cores() -> bool {
    needs("two cores", thread::available_parallelism().is_ok_and(|cores| cores.get() > 1))
}

#[test]
fn a_command_is_not_failed_for_sharing_its_folder_with_itself() {
    // The sample fails once, when another run has written to the folder.
    let script = "read n k
        if [ $n = 5 ] && [ ! -e met ]; then
            until [ -e other ]; do sleep 0.01; done; touch met; exit 1
        fi
        touch other; \"$0\" 1697 $n $k";
    if has_two_cores() {
        let note = "got RE (런타임 에러) beside other runs, but the next run passed alone";
        assert_report(&judge("1697 --budget 0.001", script), "AC", &["\nnote: one run on ", note]);
    }
}

fn first_core() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    cores.chars().take_while(char::is_ascii_digit).collect()
}

#[test]
fn waiting_for_a_core_does_not_count() {
    if !has_tools(&["taskset", "timeout", "nice"]) {
        return;
    }
    // The program's work takes some milliseconds. At the lowest priority, on a core that it shares
    // with two busy loops, it takes over a hundred times as long by the clock.
    let core = &first_core();
    let pinned = ["-c", core, "timeout", "60", "sh", "-c", "while :; do :; done"];
    let busy = [(); 2].map(|()| Command::new("taskset").args(pinned).spawn().unwrap());
    let work = "i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done; echo 4";
    let script = format!("exec taskset -c {core} nice -n 19 sh -c '{work}'");
    let start = Instant::now();
    let run = judge(&format!("{ONE_CASE} --time-limit 0.25"), &script);
    let clock = start.elapsed();
    for mut busy in busy {
        signal("TERM", busy.id());
        busy.wait().unwrap();
    }
    assert_clean(&run, &[]);
    assert!(clock > Duration::from_millis(250), "the busy loops did not delay it: {clock:?}");
}

#[test]
#[ignore = "sleeps for many seconds"]
fn ci_a_time_that_boj_may_judge_otherwise_gets_a_note() {
    let cases = [
        ("0.3", "AC", None),
        ("2.5", "AC", Some("two or three times slower")),
        ("4.5", "TLE", Some("faster or slower")),
        ("9", "TLE", None),
    ];
    thread::scope(|scope| {
        for (seconds, verdict, ending) in cases {
            scope.spawn(move || {
                let run = judge(
                    &format!("{ONE_CASE} --time-limit 4"),
                    &format!("sleep {seconds}; echo 4"),
                );
                assert_report(&run, verdict, &[]);
                let note = run.stdout.lines().find(|line| line.starts_with("note: "));
                let said = note.and_then(|note| note.split(" may be ").last());
                assert_eq!(said, ending, "{run:?}");
            });
        }
    });
}

#[test]
fn an_empty_tmpdir_is_no_tmpdir() {
    let run = finish(command(ONE_CASE, "echo 4", &Scratch::new()).env("TMPDIR", ""), "");
    assert_report(&run, "AC", &[]);
}

#[test]
fn a_crash_starts_no_dump_helper() {
    if !has_tools(&["grep"]) {
        return;
    }
    // Where the hard limit is 0, the soft one cannot be raised to 1.
    let script = "grep -Eq 'core file size +(1 |0 +0 )' /proc/self/limits && echo 4";
    assert_report(&judge(ONE_CASE, script), "AC", &[]);
}

#[test]
fn a_thread_that_cannot_start_is_an_error() {
    if has_two_cores() {
        let folder = Scratch::new();
        let mut command = command("1697", "echo 4", &folder);
        command.env("RUST_MIN_STACK", (1u64 << 60).to_string());
        finish(&mut command, "").complains(2, &["cannot start a thread"]);
    }
}

#[test]
fn a_source_may_be_standard_input_or_a_fifo() {
    if !has_tools(&["mkfifo"]) {
        return;
    }
    let folder = Scratch::new();
    folder.file("a.rs", "fn main() { print!(\"7\") }");
    let judge = "\"$0\" judge 1697 --case 9 2 --language rust";
    let sh = |script: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", script, BINARY]).current_dir(&folder.0);
        command
    };
    for script in [
        format!("{judge} /dev/stdin < a.rs"),
        format!("cat a.rs | {judge} /dev/stdin"),
        format!("mkfifo fifo; cat a.rs > fifo & {judge} fifo"),
    ] {
        assert_clean(&finish(&mut sh(&script), ""), &[]);
    }
    // Opening the other end shows that the judge has opened the FIFO, and now waits for its text.
    let mut waiting = sh(&format!("exec {judge} fifo")).spawn().unwrap();
    let _writer = fs::File::create(folder.0.join("fifo")).unwrap();
    signal("TERM", waiting.id());
    assert_eq!(waiting.wait().unwrap().signal(), Some(15));
}

#[test]
fn a_long_route_is_read_beside_noise_and_folded_at_its_fault() {
    if !has_tools(&["sed", "yes"]) {
        return;
    }
    let longest = "13913 --case=100000\t0";
    assert_report(&judge(longest, "yes >&2 & \"$0\" 13913"), "AC", &[]);
    let run = judge(longest, "\"$0\" 13913 | sed 's/ 50000 / 7 /'");
    assert_report(
        &run,
        "WA",
        &["move 50000, from 50001 to 7", "50002 50001 7 49999", "50001 50000"],
    );
    assert!(without_commands(&run).len() < 2000, "{}", run.stdout);
}

#[test]
fn shrinking_keeps_the_verdict_and_claims_no_more_than_it_ran() {
    let script = "read n k; [ $k = 2 ] && exit 1; [ $k -lt 4 ] && \"$0\" 1697 $n $k";
    let wrong_from_4 = format!("{script}; exit 0");
    let run = judge("1697 --budget 60", &wrong_from_4);
    assert_report(&run, "WA", &["\ninput: 0 4\n  the smallest with this verdict"]);

    let run = judge("1697 --budget 0.01", "read n k; [ $n -lt 50000 ] && \"$0\" 1697 $n $k");
    assert_report(&run, "RE", &["  the smallest found within the --budget\n"]);
}

#[test]
fn the_replay_command_replays() {
    if !has_tools(&["bash"]) {
        return;
    }
    let run = judge(ONE_CASE, "echo \"it's\" '$HOME'\n\t# \x1b");
    let replay = run.stdout.lines().find_map(|line| line.strip_prefix("replay: ")).unwrap();
    assert_eq!(finish(Command::new("bash").args(["-c", replay]), "").stdout, run.stdout);
    assert_report(&run, "WA", &["got:\n  it's $HOME\n"]);
}

const WITH_CHILDREN: &str =
    "sleep 600 & a=$!; setsid sh -c 'sleep 600 & wait' & echo $$ $a $! >> pids";

#[test]
fn children_neither_hold_up_nor_outlive_the_judge() {
    if !has_tools(&["setsid"]) {
        return;
    }
    for (ending, limit, verdict) in [("echo 4", 60.0, "AC"), ("wait", 0.5, "TLE")] {
        let (folder, arguments) = (Scratch::new(), format!("{ONE_CASE} --time-limit {limit}"));
        let mut command = command(&arguments, &format!("{WITH_CHILDREN}; {ending}"), &folder);
        assert_report(&finish(&mut command, ""), verdict, &[]);
        assert_nothing_left(&folder);
    }
}

#[test]
fn a_run_meets_no_child_of_the_run_before() {
    if has_tools(&["setsid"]) {
        let leaves = "setsid sh -c 'echo $$ > pid; exec sleep 600' & until [ -s pid ]; do :; done";
        let script =
            once(&format!("{leaves}; echo 5"), "kill -0 $(cat pid) 2>&- && echo 4 || echo 5");
        let run = judge(ONE_CASE, &script);
        assert_report(&run, "WA", &["\n  as given\n"]);
    }
}

#[test]
fn a_report_that_cannot_be_written_is_an_error() {
    let folder = Scratch::new();
    let mut judge = command(ONE_CASE, "echo 4", &folder);
    let output = judge.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"hideseek: cannot write the output"));
}

/// A negative `pid` is a process group.
fn signal(name: &str, pid: impl std::fmt::Display) {
    finish(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]), "").quiet_success();
}

/// The limit is only there to turn a hang into a failure.
fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let waits =
        (0..9000).take_while(|_| !holds()).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.count() < 9000, "waited in vain until {what}");
}

/// Starts the judge on a script that lists processes in `pids`, and gives those once it has.
fn start(arguments: &str, script: &str, folder: &Scratch) -> (Child, String) {
    // In a group of its own, as a shell starts it.
    let judge =
        command(arguments, script, folder).process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    let pids = || fs::read_to_string(folder.0.join("pids")).unwrap_or_default();
    wait_until("the program starts", || !pids().is_empty());
    (judge, pids())
}

/// Whether each process is in one of `states`, where X is gone.
fn are_all(pids: &str, states: &str) -> bool {
    pids.split_whitespace().all(|pid| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or(") X".into());
        states.contains(&stat.rsplit_once(") ").unwrap().1[..1])
    })
}

#[test]
fn a_signal_ends_everything() {
    if !has_tools(&["setsid"]) {
        return;
    }
    let folder = Scratch::new();
    let (mut judge, _) = start("1697", &format!("{WITH_CHILDREN}; wait"), &folder);
    // Handled as Ctrl-C is, which a test run in the background would have inherited as ignored.
    signal("TERM", judge.id());
    assert_eq!(judge.wait().unwrap().signal(), Some(15));
    assert_nothing_left(&folder);
}

#[test]
fn a_signal_loses_no_failure_that_is_known() {
    // It is wrong on 3 43, and on 0 5, which is smaller. It sends the signal from an input of the
    // shrinking, or from one that only the survey has.
    let cases = [
        ("0 4", "3 43\n  the smallest found so far\nexpected:\n  6"),
        ("1500 1500", "0 5\n  the smallest with this verdict\nexpected:\n  4"),
    ];
    for (last, input) in cases {
        let script = format!(
            r#"read pair; case $pair in
                "{last}") echo $$ > pids; kill -TERM $PPID; sleep 600;;
                "3 43" | "0 5") echo 9;;
                *) "$0" 1697 $pair;;
            esac"#
        );
        let folder = Scratch::new();
        let output = command("1697 --budget 600", &script, &folder).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!((output.status.signal(), &output.stderr[..]), (Some(15), &b""[..]));
        assert!(
            report.starts_with(&format!("WA (틀렸습니다)\ninput: {input}\ngot:\n  9\n")),
            "{report}"
        );
        assert!(report.contains("\nreplay: ") && !report.contains("\npattern:"), "{report}");
        let note = "\nnote: the judge was interrupted, so it gives no pattern and no cause\n";
        assert!(report.ends_with(note), "{report}");
        assert_nothing_left(&folder);
    }
}

#[test]
fn programs_die_with_a_judge_that_is_killed() {
    let folder = Scratch::new();
    let (mut judge, pids) = start(ONE_CASE, "sleep 600 & echo $$ $! > pids; wait", &folder);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    wait_until("the programs are dead", || are_all(&pids, "ZX"));
    wait_until("the folder is gone", || fs::read_dir(&folder.0).unwrap().count() == 1);
}

#[test]
fn a_program_that_has_only_just_started_dies_with_the_judge_too() {
    if !has_tools(&["setsid"]) {
        return;
    }
    // The kill may come before the judge has noted the program's group. It never notes the second.
    for start in ["", "setsid"].repeat(15) {
        let folder = Scratch::new();
        let script = format!("{start} sleep 60 & echo $$ $! > pids; kill -KILL $PPID; wait");
        assert_eq!(command(ONE_CASE, &script, &folder).status().unwrap().signal(), Some(9));
        let pids = fs::read_to_string(folder.0.join("pids")).unwrap();
        wait_until("the programs are dead", || are_all(&pids, "ZX"));
    }
}

#[test]
fn the_guard_spares_the_group_of_a_judge_that_is_reaped_late() {
    let folder = ascii_folder();
    let (mut judge, pids) = start(ONE_CASE, "echo $$ > pids; exec sleep 600", &folder);
    // As the `tee` of a pipeline is.
    let mut neighbour =
        Command::new("sleep").arg("600").process_group(judge.id() as i32).spawn().unwrap();
    judge.kill().unwrap();
    // The guard removes the folder last.
    wait_until("the folder is gone", || fs::read_dir(&folder.0).unwrap().count() == 1);
    wait_until("the program is dead", || are_all(&pids, "ZX"));
    signal("TERM", neighbour.id());
    assert_eq!(
        [&mut judge, &mut neighbour].map(|it| it.wait().unwrap().signal()),
        [Some(9), Some(15)]
    );
}

#[test]
fn the_guard_has_left_the_judges_group_before_there_is_a_folder() {
    if !has_tools(&["taskset"]) {
        return;
    }
    // On one core the guard has seldom run by then. A shell's own `kill` loses no time.
    let kills = r#"until set -- hideseek-*; [ -e "$1" ]; do kill -0 $0 || exit; done
        kill -KILL -$0"#;
    for _ in 0..30 {
        let folder = ascii_folder();
        let line = r#"read go; exec taskset -c $1 "$0" judge 1697 --time-limit 60 -- sleep 600"#;
        let mut judge = Command::new("sh");
        judge.args(["-c", line, BINARY, &first_core()]).env("TMPDIR", &folder.0);
        let mut judge = judge.process_group(0).stdin(Stdio::piped()).spawn().unwrap();
        let mut killer = Command::new("sh");
        killer.args(["-c", kills, &judge.id().to_string()]).current_dir(&folder.0);
        let mut killer = killer.spawn().unwrap();
        // Waiting closes its input, and so lets the judge start.
        assert_eq!(judge.wait().unwrap().signal(), Some(9));
        killer.wait().unwrap();
        wait_until("the folder is gone", || fs::read_dir(&folder.0).unwrap().count() == 0);
    }
}

#[test]
#[ignore = "spins for many seconds"]
fn ci_a_loop_ends_even_if_the_judge_and_its_guard_are_both_killed() {
    // It stops the judge, which would end it first on a busy machine. It also ends with its folder,
    // so that a failure of this test leaves no loop behind.
    let script = "until [ $(ulimit -t) -le 9 ] 2>&-; do :; done; kill -STOP $PPID
        echo $$ > pids; while [ -e pids ]; do :; done";
    let folder = ascii_folder();
    let (mut judge, pids) = start(&format!("{ONE_CASE} --time-limit 0.8"), script, &folder);
    let threads = fs::read_dir(format!("/proc/{}/task", judge.id())).unwrap();
    let children = threads.map(|it| fs::read_to_string(it.unwrap().path().join("children")));
    let children = String::from_iter(children.flatten());
    let is_guard = |pid: &&str| {
        fs::read_to_string(format!("/proc/{pid}/comm")).is_ok_and(|name| name == "judge-guard\n")
    };
    signal("KILL", children.split_whitespace().find(is_guard).unwrap());
    judge.kill().and_then(|()| judge.wait()).unwrap();
    wait_until("the loop is dead", || are_all(&pids, "ZX"));
}

#[test]
fn every_run_gets_its_limit_on_processor_time_from_the_full_time_limit() {
    // The judge sets it just after the start. A wrong answer brings the short runs of the survey.
    let script = "until [ $(ulimit -t) -le 601 ] 2>&-; do :; done; ulimit -t >> limits; echo 4";
    for (arguments, seconds) in [("1697 --time-limit 60", "601"), ("17071 --time-limit 0.5", "9")] {
        let folder = Scratch::new();
        finish(&mut command(arguments, script, &folder), "");
        let limits = fs::read_to_string(folder.0.join("limits")).unwrap();
        assert!(!limits.is_empty() && limits.lines().all(|limit| limit == seconds), "{limits}");
    }
}

#[test]
#[ignore = "spins for many seconds"]
fn ci_a_run_that_the_limit_on_processor_time_ends_is_no_failure() {
    // The first run spins while the judge is stopped: by itself, or in a child whose end it reports.
    for spin in ["while [ -e pids ]; do :; done", "sh -c 'while [ -e pids ]; do :; done'; exit $?"]
    {
        let first = format!(
            "until [ $(ulimit -t) -le 9 ] 2>&-; do :; done; kill -STOP $PPID; echo $$ > pids; {spin}"
        );
        let (folder, arguments) = (Scratch::new(), format!("{ONE_CASE} --time-limit 0.8"));
        let (judge, pids) = start(&arguments, &once(&first, "echo 4"), &folder);
        wait_until("the loop is dead", || are_all(&pids, "ZX"));
        signal("CONT", judge.id());
        let report = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
        assert!(report.starts_with("AC"), "{report}");
    }
}

#[test]
fn no_other_user_can_enter_the_judges_folder() {
    if !has_tools(&["stat"]) {
        return;
    }
    let line = r#"umask 0; exec "$0" judge 1697 --case 5 17 -- sh -c 'stat -c %a hideseek-*'"#;
    let (folder, mut command) = (ascii_folder(), Command::new("sh"));
    command.args(["-c", line, BINARY]).current_dir(&folder.0).env("TMPDIR", &folder.0);
    assert_report(&finish(&mut command, ""), "WA", &["\ngot:\n  700\n"]);
}

#[test]
fn programs_pause_with_a_judge_that_is_suspended() {
    let folder = Scratch::new();
    let script = "echo $$ > pids; until [ -e resumed ]; do :; done; echo 4";
    let (judge, pids) = start(ONE_CASE, script, &folder);
    signal("TSTP", judge.id());
    wait_until("both are paused", || are_all(&format!("{pids} {}", judge.id()), "T"));
    folder.file("resumed", "");
    signal("CONT", judge.id());
    assert!(judge.wait_with_output().unwrap().stdout.starts_with(b"AC"));
}

#[test]
fn a_hundred_suspensions_change_nothing() {
    // Runs are short, so many a Ctrl-Z meets a child that is just starting.
    let folder = Scratch::new();
    let script = "echo $$ >> pids; [ -e done ] && exit 7; exec \"$0\" 13913";
    let (judge, _) = start("13913 --budget 3600", script, &folder);
    let (pid, group) = (judge.id().to_string(), -i64::from(judge.id()));
    for name in ["TSTP", "STOP"].repeat(100) {
        signal(name, group);
        wait_until("the judge is paused", || are_all(&pid, "T"));
        signal("CONT", group);
    }
    folder.file("done", "");
    let report = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.starts_with("RE") && report.contains("exit status 7"), "{report}");
}

#[test]
fn runaway_memory_is_stopped_even_in_a_child() {
    if !has_tools(&["head", "tail"]) {
        return;
    }
    // `tail` keeps its last line whole, and this one never ends.
    assert_report(
        &judge(ONE_CASE, EAT_MEMORY),
        "MLE",
        &["메모리 초과", "128 MB", "see --memory-limit"],
    );
}

/// Without them the judge cannot tell that an input was never read, and must name no cause.
fn keeps_access_times() -> bool {
    let folder = Scratch::new();
    let (path, long_ago) = (folder.file("probe", "x"), std::time::UNIX_EPOCH);
    fs::File::open(&path).unwrap().set_times(fs::FileTimes::new().set_accessed(long_ago)).unwrap();
    fs::read(&path).unwrap();
    fs::metadata(&path).unwrap().accessed().unwrap() != long_ago
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    if needs("a disk that keeps access times", keeps_access_times()) {
        let run = judge("1697", "echo 4");
        assert_report(&run, "WA", &["\ncause: ignores-input\n"]);
        assert!(!run.stdout.contains("\nwhy:"));
    }
}

#[test]
fn the_search_goes_on_after_the_fixed_cases() {
    // No table has this input, and the cases in order of size soon come to it.
    let run = judge("1697 --budget 600", "read n k; [ $n$k = 21 ] || \"$0\" 1697 $n $k");
    assert_report(&run, "WA", &["\ninput: 2 1\n"]);
}

#[test]
fn the_seed_changes_the_cases_and_repeats_them() {
    if !has_tools(&["wc"]) {
        return;
    }
    // It fails from its 100th run on, so the search ends there on any machine.
    let script = "read n k; echo $n $k >> log; [ $(wc -l < log) -lt 100 ] && \"$0\" 1697 $n $k";
    let inputs = |option: &str| {
        let folder = Scratch::new();
        finish(&mut command(&format!("1697 --budget 600{option}"), script, &folder), "");
        let log = fs::read_to_string(folder.0.join("log")).unwrap();
        Vec::from_iter(log.lines().map(String::from))
    };
    let usual = inputs("");
    let is_repeated_by = |other: Vec<String>| usual[..70].iter().all(|pair| other.contains(pair));
    assert_eq!([" --seed 0", " --seed 7"].map(inputs).map(is_repeated_by), [true, false]);
}

#[test]
fn a_mistake_is_named_for_a_command_too_and_only_on_evidence() {
    if !has_tools(&["sed"]) {
        return;
    }
    let cases = [
        ("\"$0\" 13549", "teleport-cost"),
        ("printf 'N K: '; \"$0\" 1697", "extra-output"),
        ("\"$0\" 1697; echo None", "extra-output"),
        ("cat /dev/stdin > /dev/null; echo 4", ""),
        ("\"$0\" 1697 | sed 's/$/.0/'", ""),
        ("true", ""),
    ];
    for (script, cause) in cases {
        let run = judge("1697", script);
        assert_report(&run, "WA", &[]);
        assert_eq!(cause_in(&run).unwrap_or_default(), cause, "{}", run.stdout);
        assert!(run.stdout.contains("\nwhy:"));
    }
    let doubled_start = judge("13913", r#""$0" 13913 | sed '2s/^[0-9]* */& &/'"#);
    assert_eq!((doubled_start.code, cause_in(&doubled_start)), (Some(1), None));
}

#[test]
fn a_pattern_says_where_and_how_a_program_fails() {
    let script = "read n k; [ $n = 0 ] && [ $k != 0 ] && exit 1; \"$0\" 1697 $n $k";
    let run = judge("1697", script);
    assert_says(&run, "\npattern: fails on 6 of 50 quick inputs, only when N = 0\nreplay: ");
    assert_eq!(cause_in(&run), None, "{}", run.stdout);
}

#[test]
fn a_second_kind_of_crash_gets_its_example() {
    let script =
        "read n k; case $n in 0) kill -SEGV $$;; 9) kill -FPE $$;; esac; \"$0\" 1697 $n $k";
    let run = judge("1697", script);
    assert_report(&run, "RE", &["SIGSEGV", "\n  On 9 2 it ends with signal 8 (SIGFPE).\n"]);
}

#[test]
fn the_judges_own_peak_does_not_leak_into_the_figure() {
    if !has_tools(&["head", "yes"]) {
        return;
    }
    // Holding these spaces takes the judge past 7 MB from the first case on.
    let run = judge("1697 --budget 0.001", "\"$0\" 1697; yes '       ' | head -c 8000000");
    assert_report(&run, "AC", &[]);
    let figure = run.stdout.split_once("highest memory: ").unwrap().1.split(' ').next().unwrap();
    assert!((0.1..7.0).contains(&figure.parse::<f64>().unwrap()), "{}", run.stdout);
}

#[test]
fn the_judge_stays_small_beside_any_output() {
    if !has_tools(&["grep", "head", "tr", "yes"]) {
        return;
    }
    // Many numbers, many words on one line, and bytes that take three times the room as text.
    let script = "read n k; grep VmHWM /proc/$PPID/status >> peaks; case $n$k in
        517) yes 1;; 00) yes 1 | tr '\\n' ' ';; 10) tr '\\0' '\\377' < /dev/zero;;
        *) head -c 1500000 /dev/zero;; esac | head -c 8000000";
    let folder = Scratch::new();
    assert_report(&finish(&mut command("1697", script, &folder), ""), "WA", &["input: 0 0"]);
    let peaks = fs::read_to_string(folder.0.join("peaks")).unwrap();
    let kilobytes = peaks.split_whitespace().flat_map(str::parse::<u32>).max().unwrap();
    assert!(kilobytes < 64 << 10, "{kilobytes} kB");
}

#[test]
fn an_earlier_file_does_not_hide_a_later_ones_memory() {
    let folder = Scratch::new();
    let loud = folder.file("loud.rs", "fn main() { print!(\"{}\", \"1 \".repeat(4_000_000)) }");
    // It exits at its peak, so only the system's own figure shows that.
    let large = "fn main() { print!(\"{}\", std::hint::black_box(vec![7u8; 20 << 20])[9]) }";
    folder.file("large.rs", large);
    let options = ["large.rs", "large.rs", "--case", "9 2", "--memory-limit", "21"];
    let run = finish(&mut judge_command("1697", &loud, &options), "");
    assert_eq!(run.stderr, "2 MLE, 1 WA\n", "{}", run.stdout);
}

#[test]
fn a_limit_on_file_size_is_raised_or_named() {
    let limited = |limit: &str| {
        let script =
            format!("ulimit {limit}; exec \"$0\" judge 13913 --case 100000 0 -- \"$0\" 13913");
        finish(Command::new("sh").args(["-c", &script, BINARY]), "")
    };
    limited("-f 500").complains(2, &["ulimit -f"]);
    assert_clean(&limited("-Sf 500"), &[]);
}

#[test]
fn a_crash_under_a_capped_stack_names_the_cap() {
    for (ending, has_note) in [("kill -SEGV $$", true), ("exit 1", false)] {
        let script = "ulimit -s 8192; exec \"$0\" judge 1697 --case 5 17 -- sh -c \"$1\"";
        let run = finish(Command::new("sh").args(["-c", script, BINARY, ending]), "");
        assert_report(&run, "RE", &[]);
        assert_eq!(run.stdout.contains("\nnote: your system limits the stack to 8 MB"), has_note);
    }
}

/// Starts the judge on two right sources, and waits until the second runs. That one lists itself
/// in `pids`, and answers once there is a file `go`.
fn start_a_list(folder: &Scratch) -> Child {
    let (pids, go) = (folder.0.join("pids"), folder.0.join("go"));
    let first = folder.file("first.rs", "fn main() { print!(\"7\") }");
    let second = format!(
        "fn main() {{ std::fs::write({pids:?}, std::process::id().to_string()).unwrap();
        while std::fs::metadata({go:?}).is_err() {{ std::thread::yield_now() }}
        print!(\"7\") }}"
    );
    folder.file("second.rs", second);
    let options = ["second.rs", "--case", "9 2", "--time-limit", "60"];
    let mut command = judge_command("1697", &first, &options);
    let judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    wait_until("the second program starts", || pids.exists());
    judge
}

#[test]
fn a_list_makes_no_run_for_the_lines_that_only_a_report_has() {
    // It is wrong on 0 0. On an input that only the survey has, it notes each start and then hangs.
    let folder = Scratch::new();
    let starts = folder.0.join("starts");
    let source = format!(
        r#"use std::io::Write;
        fn main() {{
            if std::io::stdin().lines().next().unwrap().unwrap() == "1500 1500" {{
                let file = std::fs::File::options().create(true).append(true).open({starts:?});
                write!(file.unwrap(), "x").unwrap();
                std::thread::sleep(std::time::Duration::from_secs(20));
            }}
        }}"#
    );
    let file = folder.file("a.rs", source);
    let run = finish(&mut judge_command("1697", &file, &["a.rs", "--time-limit", "60"]), "");
    assert_eq!((&*run.stderr, &*fs::read_to_string(starts).unwrap()), ("2 WA\n", "xx"));
}

#[test]
fn a_signal_in_a_list_gives_no_line_to_the_file_that_it_stopped() {
    let folder = Scratch::new();
    let judge = start_a_list(&folder);
    signal("TERM", judge.id());
    let output = judge.wait_with_output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.signal(), Some(15));
    assert!(stdout.contains("first.rs") && !stdout.contains("second.rs"), "{stdout}");
}

#[test]
fn a_list_passes_if_only_its_last_line_is_not_read() {
    let folder = Scratch::new();
    let mut judge = start_a_list(&folder);
    drop(judge.stdout.take());
    folder.file("go", "");
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}
