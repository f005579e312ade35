//! Tools as students have them set up, played by shell scripts. The programs answer `9 2` of 1697.

use crate::harness::{BINARY, Finished, ROOT, Scratch, finish, listing};
use crate::judge::assert_report;
use std::fs;
use std::process::Command;

/// Makes each of `tools` in the scratch folder's `bin`. It is `script`, in which `real` runs the
/// machine's own.
fn make_tools(scratch: &Scratch, tools: &str, script: &str) {
    let real = r#"real() { PATH=${PATH#*:} "${0##*/}" "$@"; }"#;
    scratch.file("tool.txt", format!("#!/bin/sh\n{real}\n{script}"));
    // A shell makes them, since a file that this process has just written may not start.
    let line = "mkdir -p bin; for tool in $0; do cp tool.txt bin/$tool; chmod +x bin/$tool; done";
    let made = Command::new("sh").args(["-ec", line, tools]).current_dir(&scratch.0).status();
    assert!(made.unwrap().success());
}

/// Judges `file` in the scratch folder's `work`, with the tools of [`make_tools`].
fn judge_with(scratch: &Scratch, tools: &str, script: &str, file: &str, tmp: &str) -> Finished {
    make_tools(scratch, tools, script);
    let line = r#"mkdir -p "$2"; export PATH="$PWD/bin:$PATH" TMPDIR="$PWD/$2"
        cd work && exec "$0" judge 1697 $1 --case 9 2 --time-limit 60"#;
    let mut command = Command::new("sh");
    finish(command.args(["-c", line, BINARY, file, tmp]).current_dir(&scratch.0), "")
}

/// A version manager with a version for one folder, and no global one.
const MANAGER: &str = r#"[ -e .version ] || { echo "no version is set" >&2; exit 1; }; real "$@""#;

/// The folder also holds `decoys`, which are no valid source, and must gain no file.
#[track_caller]
pub fn check_the_folders_version(tools: &str, ending: &str, options: &str, decoys: &[&str]) {
    let scratch = Scratch::new();
    let name = format!("walk.{ending}");
    let source = match ending {
        // The file of the other tests needs C++20, which gcc 9 lacks.
        "cpp" => b"#include <bits/stdc++.h>\nint main() { std::cout << 7; }".into(),
        _ => fs::read(format!("{ROOT}/testdata/languages/{name}")).unwrap(),
    };
    let work = scratch.file(&format!("work/{name}"), source).with_file_name("");
    for decoy in [&[".version"], decoys].concat() {
        scratch.file(&format!("work/{decoy}"), "int ) (");
    }
    let before = listing(&work);
    assert_report(
        &judge_with(&scratch, tools, MANAGER, &format!("{name} {options}"), "tmp"),
        "AC",
        &[],
    );
    assert_eq!(listing(&work), before);
}

#[test]
fn rustc_is_the_one_of_the_users_folder() {
    check_the_folders_version("rustc", "rs", "", &["main.rs", "Cargo.toml"]);
}

#[test]
fn a_signal_during_the_check_of_the_tools_loses_no_failure() {
    let scratch = Scratch::new();
    scratch.file("work/a.rs", "fn main() { std::process::exit(3) }");
    let rustc = r#"case "$*" in */trivial/*) kill -TERM $PPID; sleep 600;; esac; real "$@""#;
    let run = judge_with(&scratch, "rustc", rustc, "a.rs", "tmp");
    assert_eq!((run.code, &*run.stderr), (None, ""));
    assert!(run.stdout.starts_with("RE ") && run.stdout.contains("exit status 3"), "{run:?}");
}

#[test]
fn newer_and_older_dialects_are_built_side_by_side() {
    // The build with the newest waits until the oldest and the empty program have been started.
    let rustc = r#"case "$*" in
        *2015*) touch older;;
        */trivial/*) touch empty;;
        *2024*) for _ in $(seq 600); do
            [ -e older -a -e empty ] && { touch met; break; }; sleep 0.1; done;;
        esac; real "$@""#;
    let scratch = Scratch::new();
    let source = scratch.file("work/a.rs", "fn main() { 7 7 }");
    assert_report(&judge_with(&scratch, "rustc", rustc, "a.rs", "tmp"), "CE", &[]);
    assert!(source.with_file_name("met").exists());
}

#[test]
fn a_runtime_that_lacks_memory_for_an_empty_program_gives_no_verdict() {
    // Whatever the source, it builds a program that dies as a JVM does under `ulimit -v`.
    let rustc = r#"for word; do [ "$last" = --out-dir ] && folder=$word; last=$word; done
        printf '#!/bin/sh\necho java.lang.OutOfMemoryError >&2; exit 1' > "$folder/main"
        chmod +x "$folder/main""#;
    let scratch = Scratch::new();
    scratch.file("work/a.rs", "");
    judge_with(&scratch, "rustc", rustc, "a.rs", "tmp")
        .complains(2, &["even an empty program does not run", "OutOfMemoryError"]);
}

#[test]
fn only_a_version_below_the_lowest_is_named() {
    for (version, is_old) in [("3.10.9", true), ("3.11.0", false), ("3.12.0", false)] {
        // It refuses any source that is not empty, and names `true` as its runtime.
        let python = format!(
            r#"[ "$1" = --version ] && {{ echo Python {version}; exit; }}
            [ -s "$4" ] && {{ echo SyntaxError: no; exit 1; }}; echo true"#
        );
        let scratch = Scratch::new();
        scratch.file("work/a.py", "(");
        let run = judge_with(&scratch, "python3", &python, "a.py", "tmp");
        assert_report(&run, "CE", &[]);
        assert_eq!(run.stdout.contains("\nnote: your Python is version 3.1"), is_old, "{run:?}");
    }
}

#[test]
#[ignore = "needs every language"]
fn ci_python_is_found_by_a_relative_entry_of_the_path() {
    let scratch = Scratch::new();
    scratch.file("a.py", "print(7)");
    let line = r#"python3 -m venv --without-pip venv
        PATH=./venv/bin:$PATH exec "$0" judge 1697 a.py --case 9 2"#;
    let run = finish(Command::new("sh").args(["-ec", line, BINARY]).current_dir(&scratch.0), "");
    assert_report(&run, "AC", &[]);
}

#[test]
#[ignore = "needs every language"]
fn ci_a_program_runs_on_the_jvm_of_its_compiler() {
    // The PATH's `java` does not work, and each compiler brings its own.
    let tools = r#"[ "${0##*/}" != java ] && real "$@""#;
    let crash = "class Main { public static void main(String[] words) { words[0] = null; } }";
    for (name, source) in [("a.java", crash), ("a.kt", "fun main() { IntArray(0)[0] = 1 }")] {
        let scratch = Scratch::new();
        scratch.file(&format!("work/{name}"), source);
        let run = judge_with(&scratch, "java javac kotlinc", tools, name, "tmp");
        assert_report(&run, "RE", &["ArrayIndexOutOfBounds"]);
    }
}

/// Much as on Korean Windows, the JVM of `compiler` prints EUC-KR unless it is told otherwise.
/// `broken` is a source with an error in a line that has 답 in it.
#[track_caller]
pub fn check_a_korean_jvm(compiler: &str, ending: &str, broken: &str) {
    // Its home seems to be in a Korean folder, and the PATH's `java` does not work.
    let script = r#"[ "${0##*/}" = java ] && exit 1
        case "$*" in *showSettings*)
            ln -sfn "$(real "$@" 2>&1 | sed -n 's/ *java.home = //p')" ../자바
            set -- "$@" "-J-Djava.home=$PWD/../자바";;
        esac
        for name in file stdout stderr sun.stdout sun.stderr; do
            set -- -J-D$name.encoding=EUC-KR "$@"
        done; real "$@""#;
    let (scratch, name) = (Scratch::new(), format!("walk.{ending}"));
    let judged = |source: &[u8]| {
        scratch.file(&format!("work/{name}"), source);
        judge_with(&scratch, &format!("java {compiler}"), script, &name, "tmp")
    };
    assert_report(&judged(broken.as_bytes()), "CE", &["답"]);
    let right = fs::read(format!("{ROOT}/testdata/languages/{name}")).unwrap();
    assert_report(&judged(&right), "AC", &[]);
}

#[test]
#[ignore = "needs every language"]
fn ci_kotlin_is_asked_for_utf8() {
    check_a_korean_jvm("kotlinc", "kt", "fun main() { println(답) }");
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_compile_error_is_the_same_in_any_temporary_folder() {
    let macro_error = "#define MAX 100001;\nint    a[MAX];\nint main() { return 0; }";
    let in_a_header = "#include <bits/stdc++.h>\nint main() { std::sort(1, 2); }";
    for (name, source) in [("a.c", macro_error), ("a.cpp", macro_error), ("a.cpp", in_a_header)] {
        let scratch = Scratch::new();
        scratch.file(&format!("work/{name}"), source);
        let [plain, korean] =
            ["tmp", "임시 폴더"].map(|tmp| judge_with(&scratch, "", "", name, tmp));
        assert_report(&plain, "CE", &[if source == macro_error { "macro" } else { "error" }]);
        assert_eq!(plain.stdout, korean.stdout);
    }
}

#[test]
#[ignore = "needs every language"]
fn ci_pypy_and_kotlin_are_those_of_the_users_folder() {
    check_the_folders_version("pypy3", "py", "--language pypy", &["py_compile.py", "os.py"]);
    check_the_folders_version(
        "kotlinc java",
        "kt",
        "",
        &["MainKt.class", "java/lang/String.class"],
    );
}

#[test]
#[ignore = "needs every language"]
fn ci_a_jvm_that_dies_leaves_no_log_in_the_users_folder() {
    let scratch = Scratch::new();
    let work = scratch.file("work/a.java", "class Main {}").with_file_name("");
    let starved = r#"ulimit -d 40000; real "$@""#;
    judge_with(&scratch, "java javac", starved, "a.java", "tmp")
        .complains(2, &["Java is not set up"]);
    assert_eq!(listing(&work).len(), 1);
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_korean_temporary_folder_is_in_no_path_that_the_linker_gets() {
    // Like some builds of MinGW. `-###` prints the commands that the compiler would run.
    let mingw = r#"real "-###" "$@" 2>&1 | grep -E 'collect2|[/-]ld"' | grep -q '임시' &&
            { echo "ld: cannot find a file" >&2; exit 1; }
        real "$@""#;
    for ending in ["c", "cpp"] {
        let (scratch, name) = (Scratch::new(), format!("walk.{ending}"));
        let source = fs::read(format!("{ROOT}/testdata/languages/{name}")).unwrap();
        scratch.file(&format!("work/{name}"), source);
        assert_report(&judge_with(&scratch, "gcc g++", mingw, &name, "임시 폴더"), "AC", &[]);
        scratch.file(&format!("work/{name}"), "\nint ) (");
        let broken = judge_with(&scratch, "gcc g++", mingw, &name, "임시 폴더");
        assert_report(&broken, "CE", &[&format!("\n  {name}:2:")]);
    }
}

/// Judges a source that builds but fails, with the scratch folder's `bin` first on the PATH. The
/// temporary folder is a file system of `size`, which only root can mount.
#[cfg(target_os = "linux")]
fn judge_on_a_disk(scratch: &Scratch, size: &str, name: &str) -> Option<Finished> {
    let line = r#"mount -t tmpfs -o size=$1 none /dev/shm || exit 9
        PATH=$PWD/bin:$PATH TMPDIR=/dev/shm exec "$0" judge 13913 "$2" --case 100000 0"#;
    let mut command = Command::new("sh");
    command.args(["-c", r#"unshare -m true || exit 9; exec unshare -m sh -c "$@""#, "sh"]);
    command.args([line, BINARY, size]).arg(format!("{ROOT}/testdata/languages/{name}"));
    let run = finish(command.current_dir(&scratch.0), "");
    crate::harness::needs("the right to mount", run.code != Some(9)).then_some(run)
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs every language"]
fn ci_a_nearly_full_disk_is_named() {
    let cases = [
        ("walk.cpp", "64k"),
        ("walk.c", "48k"),
        ("walk.rs", "2m"),
        ("walk.kt", "2m"),
        // Python builds there, but its failure could come from an output that does not fit.
        ("walk.py", "256k"),
    ];
    for (name, size) in cases {
        let Some(run) = judge_on_a_disk(&Scratch::new(), size, name) else { return };
        run.complains(2, &["the disk is full"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs every language"]
fn ci_a_build_that_may_have_lacked_room_is_no_compile_error() {
    // The source needs C++20. That build dies with its message cut short, but an empty one fits.
    let compiler = r#"case "$*" in
        *-std=*++2*) printf "main.cpp: fatal error: cl" >&2; exit 1;;
        *) real "$@";;
        esac"#;
    let judged = |size: &str| {
        let scratch = Scratch::new();
        make_tools(&scratch, "g++", compiler);
        judge_on_a_disk(&scratch, size, "walk.cpp")
    };
    let (Some(small), Some(large)) = (judged("2m"), judged("64m")) else { return };
    small.complains(2, &["the disk is full"]);
    assert_report(&large, "CE", &[]);
}
