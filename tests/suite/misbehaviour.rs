//! `hideseek judge` on commands that misbehave. Each is a line of `sh`, with the binary as `$0`.

use crate::harness::{BINARY, Finished, Scratch, finish};
use crate::judge::assert_report;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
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
    let cases: &[(&str, &str, &[&str])] = &[
        ("echo 4; exit 3", "RE", &["런타임 에러", "exit status 3"]),
        ("kill -SEGV $$", "RE", &["SIGSEGV", "bad memory access"]),
        ("yes", "OLE", &["출력 초과", "8 MiB", " more]"]),
        (r"printf '\377\033[2J'; printf '\033[2J' >&2", "WA", &["\u{fffd}\\u{1b}[2J"]),
        ("seq 200000 >&2", "WA", &["(nothing)", "  3\n  ...\n", "  199999\n  200000\nreplay"]),
        ("echo 4", "AC", &["1 local case passed"]),
        ("echo; echo 4", "AC", &["warning: on 5 17"]),
    ];
    for (script, verdict, fragments) in cases {
        assert_report(&judge(ONE_CASE, script), verdict, fragments);
    }
}

#[test]
fn sleeping_and_flooding_stderr_time_out() {
    for script in ["sleep 600", "exec >&- 2>&-; sleep 600", "yes >&2"] {
        let run = judge(&format!("{ONE_CASE} --time-limit 0.1"), script);
        assert_report(&run, "TLE", &["시간 초과", "--time-limit 0.1"]);
    }
}

#[test]
fn a_time_out_that_does_not_repeat_is_excused_but_a_wrong_answer_is_not() {
    let once = |fault: &str| format!("if [ -e ran ]; then echo 4; else touch ran; {fault}; fi");
    assert_report(&judge(&format!("{ONE_CASE} --time-limit 2"), &once("sleep 600")), "AC", &[]);
    assert_report(&judge(ONE_CASE, &once("echo 5")), "WA", &["not repeatable"]);
}

#[test]
fn a_long_route_is_read_beside_noise_and_folded_at_its_fault() {
    let longest = "13913 --case=100000\t0";
    assert_report(&judge(longest, "yes >&2 & \"$0\" 13913"), "AC", &[]);
    let run = judge(longest, "\"$0\" 13913 | sed 's/ 50000 / 7 /'");
    assert_report(
        &run,
        "WA",
        &["step 50000, from 50001 to 7", "50002 50001 7 49999", "50001 50000"],
    );
    assert!(run.stdout.len() < 2000, "{}", run.stdout);
}

#[test]
fn shrinking_keeps_the_verdict_and_claims_no_more_than_it_ran() {
    let script = "read n k; [ $k = 2 ] && exit 1; [ $k -lt 4 ] && \"$0\" 1697 $n $k";
    let wrong_from_4 = format!("{script}; exit 0");
    let run = judge("1697 --budget 60", &wrong_from_4);
    assert_report(&run, "WA", &["\ninput: 0 4\n  the smallest with this verdict"]);

    let run = judge("1697 --budget 1", "read n k; [ $n -lt 50000 ] && \"$0\" 1697 $n $k");
    assert_report(&run, "RE", &["  the smallest found;"]);
}

#[test]
fn the_replay_command_replays() {
    let run = judge(ONE_CASE, "echo \"it's\" '$HOME'\n\t# \x1b");
    let replay = run.stdout.lines().find_map(|line| line.strip_prefix("replay: ")).unwrap();
    assert_eq!(finish(Command::new("bash").args(["-c", replay]), "").stdout, run.stdout);
    assert_report(&run, "WA", &["got:\n  it's $HOME\n"]);
}

const WITH_CHILDREN: &str =
    "sleep 600 & a=$!; setsid sh -c 'sleep 600 & wait' & echo $$ $a $! >> pids";

#[test]
fn children_neither_hold_up_nor_outlive_the_judge() {
    for (ending, limit, verdict) in [("echo 4", 60.0, "AC"), ("wait", 0.5, "TLE")] {
        let (folder, arguments) = (Scratch::new(), format!("{ONE_CASE} --time-limit {limit}"));
        let mut command = command(&arguments, &format!("{WITH_CHILDREN}; {ending}"), &folder);
        assert_report(&finish(&mut command, ""), verdict, &[]);
        assert_nothing_left(&folder);
    }
}

#[test]
fn a_signal_ends_everything() {
    use std::os::unix::process::ExitStatusExt;
    let folder = Scratch::new();
    let mut command = command("1697", &format!("{WITH_CHILDREN}; wait"), &folder);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    while fs::read(folder.0.join("pids")).unwrap_or_default().is_empty() {
        assert!(judge.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    // Handled as Ctrl-C is, which a test run in the background would have inherited as ignored.
    let kill = format!("kill -TERM {}", judge.id());
    finish(Command::new("sh").args(["-c", &kill]), "").quiet_success();
    assert_eq!(judge.wait().unwrap().signal(), Some(15));
    assert_nothing_left(&folder);
}

#[test]
fn runaway_memory_is_stopped_even_in_a_child() {
    // `tail` keeps its last line whole, and this one never ends.
    let run = judge(ONE_CASE, "head -c 1000000000 /dev/zero | tail -n 1 >/dev/null; sleep 600");
    assert_report(&run, "MLE", &["메모리 초과", "128 MB"]);
}

#[test]
fn the_judges_own_peak_does_not_leak_into_the_figure() {
    // Holding these spaces takes the judge past 7 MB from the first case on.
    let run = judge("1697 --budget 1", "\"$0\" 1697; yes '       ' | head -c 8000000");
    assert_report(&run, "AC", &[]);
    let figure = run.stdout.split_once("highest memory: ").unwrap().1.split(' ').next().unwrap();
    assert!((0.1..7.0).contains(&figure.parse::<f64>().unwrap()), "{}", run.stdout);
}
