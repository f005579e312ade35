//! Each language's row: right programs that BOJ accepts pass here too. They answer `9 2` of 1697.

use crate::harness::{BINARY, ROOT, Scratch, finish};
use crate::judge::{assert_clean, assert_report, judge, judge_text};
use std::path::Path;
use std::process::Command;

#[test]
#[ignore = "needs every language"]
fn ci_every_language_is_built_run_and_given_its_limits() {
    let rows = [
        ("c", "c", "2 s", "128 MB"),
        ("c++", "cpp", "2 s", "128 MB"),
        ("rust", "rs", "2 s", "144 MB"),
        ("java", "java", "5 s", "272 MB"),
        ("kotlin", "kt", "5 s", "272 MB"),
        ("python", "py", "8 s", "288 MB"),
        ("pypy", "py", "8 s", "384 MB"),
        ("node", "js", "8 s", "256 MB"),
    ];
    for (language, ending, time, memory) in rows {
        println!("{language}");
        let file = Path::new(ROOT).join(format!("testdata/languages/walk.{ending}"));
        let options = if language == "pypy" { &["--language", "pypy"][..] } else { &[] };
        // 0 1 2 4 is the first route that beats walking.
        let run = judge("1697", &file, &[options, &["--budget", "60"]].concat());
        assert_report(&run, "WA", &["\ninput: 0 4\n"]);
        let run = judge("1697", &file, &[options, &["--case", "9 2"]].concat());
        assert_report(&run, "AC", &[&format!("(limit {time})"), &format!("(limit {memory})")]);
        let broken = judge_text("broken.txt", "int ) (", &["--language", language]);
        assert_report(
            &broken,
            if language == "node" { "RE" } else { "CE" },
            &["int ) (", "broken.txt"],
        );
    }
}

#[test]
#[ignore = "needs every language"]
fn ci_deep_stacks_extra_memory_and_common_idioms_pass() {
    let programs = [
        ("deep.js", "const f = (n) => (n ? f(n - 1) + 0 : 7); console.log(f(100000));"),
        ("Deep.java", "public class Main { static int f(int n) { return n > 0 ? f(n - 1) : 7; }
            public static void main(String[] a) { System.out.println(f(1000000)); } }"),
        ("Heir.java", "class Base { public static void main(String[] a) { System.out.println(7); } }
            public class Main extends Base {}"),
        ("large.py", "table = b'x' * (130 << 20); print(7)"),
        ("large.js", "console.log(new Uint8Array(110 << 20).fill(7)[9]);"),
        ("Large.java", "public class Main { public static void main(String[] a) {
            byte[] b = new byte[120 << 20]; java.util.Arrays.fill(b, (byte) 7); System.out.println(b[9]); } }"),
    ];
    for (name, source) in programs {
        assert_clean(&judge_text(name, source, &[]), &[]);
    }
    assert_report(
        &judge_text(programs[3].0, programs[3].1, &["--memory-limit", "100"]),
        "MLE",
        &["100 MB"],
    );
}

#[test]
#[ignore = "needs every language"]
fn ci_java_that_boj_would_refuse_gains_a_warning() {
    let main = "public static void main(String[] a) { System.out.println(7); }";
    let run = judge_text("a.java", &format!("package p; public class A {{ {main} }}"), &[]);
    let rename = "warning: BOJ builds and runs only a class Main; rename \"A\"";
    assert_report(&run, "AC", &[rename, "warning: a package line"]);
    let run = judge_text("a.java", &format!("record R() {{}} class Main {{ {main} }}"), &[]);
    assert_report(&run, "AC", &["warning: it builds with", "but not with --release=15"]);
}

#[test]
#[ignore = "needs every language"]
fn ci_node_runs_as_it_does_on_boj() {
    let source = r#"
        const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
        const n = parseInt(require("fs").readFileSync(file, "utf8"));
        console.log(`${n}\n${Array.from({ length: n + 1 }, (_, i) => n - i).join(" ")}`);
        process.exit();"#;
    let scratch = Scratch::new();
    scratch.file("package.json", r#"{ "type": "module" }"#);
    // A `node` that says it is on a Mac.
    scratch.file("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin' });");
    let make = r#"mkdir bin; printf '#!/bin/sh\n[ "$1" = -p ] && echo "$0" || exec "%s" -r "%s" "$@"' \
        "$(command -v node)" "$PWD/mac.cjs" > bin/node; chmod +x bin/node
        PATH=$PWD/bin:$PATH TMPDIR=$PWD exec "$0" judge 13913 "$1" --case 100000 0"#;
    let mut command = Command::new("sh");
    command.args(["-c", make, BINARY]).arg(scratch.file("a.js", source));
    assert_clean(&finish(command.current_dir(&scratch.0), ""), &[]);
}

#[test]
#[ignore = "needs every language"]
fn ci_node_reports_a_deep_recursion_on_a_macs_small_stack() {
    let scratch = Scratch::new();
    let script = "ulimit -Ss 8192; ulimit -Hs 65520; exec \"$0\" judge 13913 \"$1\" --case 9 2";
    let mut command = Command::new("sh");
    command.args(["-c", script, BINARY]).arg(scratch.file("a.js", "const f = () => f() + 1; f();"));
    assert_report(&finish(&mut command, ""), "RE", &["RangeError", "cause: recursion-depth"]);
}

#[test]
#[ignore = "needs every language"]
fn ci_a_full_heap_is_mle_and_a_jvm_that_cannot_start_is_an_error() {
    let source = "class Main { public static void main(String[] a) { System.out.println(new long[1 << 30].length); } }";
    assert_report(&judge_text("a.java", source, &[]), "MLE", &["OutOfMemoryError"]);

    let scratch = Scratch::new();
    let script = "ulimit -v 500000; exec \"$0\" judge 1697 \"$1\"";
    let mut command = Command::new("sh");
    command.args(["-c", script, BINARY]).arg(scratch.file("a.java", source));
    finish(&mut command, "").complains(2, &["Java is not set up"]);
}
