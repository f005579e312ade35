//! `where:` is the line that the failing run was on, late in that run. Each program has the line
//! that is at fault marked `HERE`, and fails on `9 2` of 1697.

use crate::harness::{BINARY, Finished, Scratch, finish, needs};
use crate::judge::{assert_clean, assert_report, judge_command, judge_text};
use std::process::Command;

/// The first look comes at 1.24 s, or at 620 MB. A runtime's own share differs much between
/// machines: PyPy takes more memory where the processor has a larger cache.
const TIME: [&str; 2] = ["--time-limit", "2"];
const MEMORY: [&str; 4] = ["--time-limit", "60", "--memory-limit", "1000"];

/// In a temporary folder with a space in its name.
fn judged(name: &str, source: &str, options: &[&str]) -> Finished {
    let scratch = Scratch::new();
    let file = scratch.file(&format!("my folder/{name}"), source);
    let mut command = judge_command("1697", &file, &[&["--case", "9 2"], options].concat());
    finish(command.env("TMPDIR", file.parent().unwrap()), "")
}

/// Whether the report has `where:`. It may show no other line than `HERE`.
#[track_caller]
fn is_shown(name: &str, source: &str, verdict: &str, options: &[&str]) -> bool {
    let (at, text) = source.lines().enumerate().find(|(_, line)| line.contains("HERE")).unwrap();
    let run = judged(name, source, options);
    assert_report(&run, verdict, &["\ngot:\n  (nothing)\n"]);
    assert!(!run.stdout.contains("\nstderr:"), "a look shows:\n{}", run.stdout);
    let is_shown = run.stdout.contains("\nwhere: ");
    if is_shown {
        let place = format!("\nwhere: {name}:{}, in ", at + 1);
        assert_report(&run, verdict, &[&place, &format!(" looks\n  {}\n", text.trim())]);
    }
    is_shown
}

/// Enough empty lines that no span of `where:` reaches across them.
fn far_away() -> String {
    "\n".repeat(12)
}

/// `frame` has a `FIRST` phase and a `LATER` one. Of the first phases, one takes 30% of the time
/// limit and one 20% of the memory limit. Of the later ones, one hangs and one swells.
#[track_caller]
fn check_phases(name: &str, frame: &str, first: [&str; 2], later: [&str; 2], options: &[&str]) {
    let source = |first: &str, later: &str| frame.replace("FIRST", first).replace("LATER", later);
    let memory = [options, &MEMORY].concat();
    let both = [options, &TIME, &MEMORY[2..]].concat();
    assert!(is_shown(name, &source(first[0], later[0]), "TLE", &both));
    assert!(is_shown(name, &source(first[1], later[1]), "MLE", &memory));
}

/// `source` says "start" on stderr, "next" at 70% of its time, and then hangs.
#[track_caller]
fn check_late_words(name: &str, source: &str) {
    assert_report(&judged(name, source, &TIME), "TLE", &["\nstderr:\n  start\n  next\nreplay: "]);
}

pub fn check_cpp() {
    let frame = "#include <bits/stdc++.h>\nusing namespace std;\nvolatile int x = 1;
        vector<int> seen(100000); list<array<int, 16>> kept;
        static int bfs() {
            FIRST
            LATER // HERE
            return 7;
        }
        int main() { cout << bfs(); }";
    let first = [
        "while (clock() < 0.6 * CLOCKS_PER_SEC) x = 1;",
        "while (kept.size() < 2200000) kept.emplace_back();",
    ];
    let hangs = "while (find(seen.begin(), seen.end(), +x) == seen.end()) {}";
    check_phases("a.cpp", frame, first, [hangs, "while (x) kept.emplace_back();"], &[]);

    // Its own words on stderr come between the looks, and they are all shown.
    let loud = r#"for (;;) { for (int i = 0; i < 1000000; i++) x = 1; fputs("0x}a\n", stderr); }"#;
    let run = judged("a.cpp", &frame.replace("FIRST", "").replace("LATER", loud), &TIME);
    assert_report(&run, "TLE", &["\nwhere: a.cpp:7, in ", "\n  0x}a\nreplay: "]);
    let speaks_late = r#"fputs("start\n", stderr);
        while (clock() < 1.4 * CLOCKS_PER_SEC) x = 1; fputs("next\n", stderr);"#;
    check_late_words("a.cpp", &frame.replace("FIRST", speaks_late).replace("LATER", hangs));

    let own_names = "volatile int x = 1, signal; void write(void) { x = 1; }
        int main() { write();
            while (x) x = x % 9 + 1; // HERE
        }";
    assert!(is_shown("a.c", own_names, "TLE", &TIME));

    let worker = frame.replace("FIRST", "").replace("LATER", hangs);
    let worker = worker.replace("cout << bfs();", "\nthread worker(bfs);\nworker.join();");
    let run = judged("a.cpp", &worker, &TIME);
    // Before glibc 2.34 a thread needs a flag that BOJ does not give.
    if needs("threads that link with no flag", !run.stdout.contains("pthread_create")) {
        assert!(is_shown("a.cpp", &worker, "TLE", &TIME));
    }
}

pub fn check_java() {
    let frame = "import java.util.*;\npublic class Main { static volatile int x = 1;
        public static void main(String[] words) { List<Object> kept = new LinkedList<>();
        long start = java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime();
        FIRST
        LATER // HERE
        } }";
    let first = [
        "while (System.currentTimeMillis() < start + 600) x = 1;",
        "while (kept.size() < 2500) kept.add(new byte[80000]);",
    ];
    let later = [
        "while (x > 0) x = x % 9 + 1;",
        "while (x > 0) { kept.add(new byte[80000]); for (int i = 0; i < 20000; i++) x = 1; }",
    ];
    check_phases("t.java", frame, first, later, &[]);
    // The JVM's usual flags allow no look inside such a loop, and JDK 8 favours its caller. A few
    // looks do belong to the caller, so it stands too far away to join the span.
    let scans = "public class Main { static int[] cells = new int[100000];
        static int count(int cell) { int found = 0;
            for (int i = 0; i < cells.length; i++) if (cells[i] == cell) found += i; // HERE
            return found; }GAP
        public static void main(String[] words) {
            for (long i = 1; count((int) i) >= 0; i++) {} } }";
    for _ in 0..4 {
        assert!(is_shown("t.java", &scans.replace("GAP", &far_away()), "TLE", &TIME));
    }
    let several_lines = "public class Main { public static void main(String[] words) {
        int x = 0;
        while (x < 9) {
            int y = x * 2;
            x = y % 7;
        }
    } }";
    let run = judged("t.java", several_lines, &TIME);
    assert_report(&run, "TLE", &["\nwhere: t.java:3", "while (x < 9) {\n"]);
    // Most of its looks come while the JVM collects garbage.
    let swells = "public class Main { public static void main(String[] words) {
        java.util.Queue<int[]> queue = new java.util.LinkedList<>();
        while (true) queue.add(new int[2]); // HERE
    } }";
    assert!(is_shown("t.java", swells, "MLE", &["--time-limit", "60", "--memory-limit", "600"]));
    let speaks_late = r#"System.err.println("start");
        while (System.currentTimeMillis() < start + 1400) x = 1; System.err.println("next");"#;
    check_late_words("t.java", &frame.replace("FIRST", speaks_late).replace("LATER", later[0]));
}

const PYTHON: &str = "import threading, time
def bfs():
    kept = []
    FIRST
    LATER  # HERE
";

/// Gives whether a second thread's line is shown.
pub fn check_python(options: &[&str]) -> bool {
    let first = [
        "while time.process_time() < 0.6: pass",
        "while len(kept) < 2500: kept.append(b'x' * (80000 + len(kept)))",
    ];
    let later =
        ["while True: -1 in kept", "while True: kept.append(b'x' * (8000 + len(kept) % 9))"];
    check_phases("e.py", &format!("{PYTHON}bfs()"), first, later, options);

    let worker = PYTHON.replace("FIRST", "").replace("LATER", later[0])
        + "worker = threading.Thread(target=bfs)\nworker.start()\nworker.join()";
    is_shown("e.py", &worker, "TLE", &[options, &TIME].concat())
}

#[test]
#[ignore = "needs every language"]
fn ci_pypy_and_kotlin_are_shown_their_line() {
    check_python(&["--language", "pypy"]);
    let source = "fun main() { val seen = List(1000000) { 0 }
        while (!seen.contains(1)) {} // HERE
    }";
    assert!(is_shown("a.kt", source, "TLE", &TIME));
    let scans = "val cells = IntArray(100000)
    fun count(cell: Int): Int { var found = 0
        for (i in cells.indices) if (cells[i] == cell) found += i // HERE
        return found }GAP
    fun main() { var i = 1L
        while (count(i.toInt()) >= 0) i++ }";
    assert!(is_shown("a.kt", &scans.replace("GAP", &far_away()), "TLE", &TIME));
}

#[test]
#[ignore = "needs every language"]
fn ci_stderr_after_a_look_is_kept() {
    let source = "import sys, time\nprint('start', file=sys.stderr, flush=True)
while time.process_time() < 1.4: pass\nprint('next', file=sys.stderr, flush=True)\nwhile True: pass";
    check_late_words("e.py", source);
    // Its memory brings a look, and its first run is cut short.
    let right = "import sys, time\ntable = b'x' * (700 << 20)
while time.process_time() < 1.2: pass\nprint('done', file=sys.stderr)\nprint(7)";
    assert_report(
        &judge_text("e.py", right, &MEMORY),
        "AC",
        &["\nwarning: on 9 2, it wrote to stderr"],
    );
}

#[test]
#[ignore = "needs every language"]
fn ci_a_parent_that_blocks_or_ignores_the_signal_hides_no_line() {
    let programs = [
        ("e.py", "while True: pass"),
        ("a.c", "volatile int x = 1; int main() { while (x) x = x % 9 + 1; }"),
        ("t.java", "class Main { public static void main(String[] a) { for (int x = 1;;) x++; } }"),
    ];
    let parent = "import os, signal as s, sys
s.pthread_sigmask(s.SIG_BLOCK, [s.SIGQUIT])\ns.signal(s.SIGQUIT, s.SIG_IGN)
os.execv(sys.argv[1], sys.argv[1:])";
    for (name, source) in programs {
        let scratch = Scratch::new();
        scratch.file(name, source);
        let mut command = Command::new("python3");
        command.args(["-c", parent, BINARY, "judge", "1697", name, "--case", "9 2"]).args(TIME);
        let run = finish(command.current_dir(&scratch.0), "");
        assert_report(&run, "TLE", &[&format!("\nwhere: {name}:1, in ")]);
    }
}

#[test]
#[ignore = "needs every language"]
fn ci_a_look_changes_no_verdict() {
    // Its first run is cut short, so the second one decides. A look would kill that one.
    let source = "import signal, time\nsignal.signal(signal.SIGQUIT, signal.SIG_DFL)
while time.process_time() < 4.2: pass\nprint(7)";
    assert_clean(&judge_text("e.py", source, &["--time-limit", "6"]), &[]);
    let source = "public class Main { public static void main(String[] words) {
        for (long end = System.nanoTime() + 4000000000L; System.nanoTime() < end;) {}
        System.out.println(7); } }";
    assert_clean(&judge_text("t.java", source, &["--time-limit", "6"]), &[]);
    // A look would end this sleep.
    let source =
        "#include <stdio.h>\n#include <unistd.h>\nint main() { sleep(9); puts(\"7\"); } // HERE";
    assert!(!is_shown("a.c", source, "TLE", &["--time-limit", "2.1"]));
}

#[test]
#[ignore = "needs every language"]
fn ci_a_first_phase_near_one_limit_is_not_shown_for_the_other() {
    let fills = "while len(kept) < 9500: kept.append(b'x' * (80000 + len(kept) % 9))";
    let source = PYTHON.replace("FIRST", fills).replace("LATER", "while True: pass") + "bfs()";
    assert!(is_shown("e.py", &source, "TLE", &["--time-limit", "6", "--memory-limit", "1000"]));
}
