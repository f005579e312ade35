//! Each language's row: right programs that BOJ accepts pass here too. They answer `9 2` of 1697.

use crate::diagnosis::cause_in;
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
        assert_report(&run, "AC", &[&format!("(limit {time})")]);
        assert!(
            run.stdout.contains(&format!("(limit {memory})")) || run.stdout.contains("too brief")
        );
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
        ("arrays.cpp", "#include <cstdio>
            int main() { volatile int a[3000000]; for (auto &x : a) x = 7; printf(\"%d\", a[9]); }"),
        ("deep.cpp", "#include <cstdio>
            int f(int n) { volatile int a[50] = {n}; return n ? f(n - 1) + a[1] : 7; }
            int main() { printf(\"%d\", f(100000)); }"),
        ("deep.js", "const f = (n) => (n ? f(n - 1) + 0 : 7); console.log(f(100000));"),
        ("Deep.java", "public class Main { static int f(int n) { return n > 0 ? f(n - 1) : 7; }
            public static void main(String[] a) { System.out.println(f(1000000)); } }"),
        ("fill.cpp", "#include <algorithm>\n#include <cstdio>\nint a[50][2];
            int main() { std::fill(&a[0][0], &a[50][0], 7); printf(\"%d\", a[49][1]); }"),
        ("large.py", "table = b'x' * (130 << 20); print(7)"),
        ("large.js", "console.log(new Uint8Array(110 << 20).fill(7)[9]);"),
        ("Large.java", "public class Main { public static void main(String[] a) {
            byte[] b = new byte[120 << 20]; java.util.Arrays.fill(b, (byte) 7); System.out.println(b[9]); } }"),
    ];
    for (name, source) in programs {
        assert_clean(&judge_text(name, source, &[]), &[]);
    }
    assert_report(
        &judge_text(programs[5].0, programs[5].1, &["--memory-limit", "100"]),
        "MLE",
        &["100 MB"],
    );
}

#[test]
#[ignore = "needs every language"]
fn ci_what_boj_would_refuse_gains_a_warning() {
    let programs: [(&str, &str, &[&str]); 5] = [
        (
            "a.java",
            "package p; public class A { public static void main(String[] a) { System.out.println(7); } }",
            &[
                "warning: BOJ builds and runs only a class Main; rename \"A\"",
                "warning: a package line",
            ],
        ),
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nusing namespace std; int visit[1]; int main() { cout << visit[0] + 7; }",
            &[
                "warning: it builds with -std=gnu++14, but not with -std=gnu++17",
                "a.cpp:2:",
                "ambiguous",
            ],
        ),
        (
            "a.cpp",
            "#include <iostream>\n#include <string>\nint main() { std::cout << std::string(\"a\").contains('a') * 7; }",
            &["warning: it builds with -std=gnu++2b"],
        ),
        (
            "a.c",
            "#include <stdio.h>\nint a[4], i = 4;\nint main() { printf(\"%d\", a[i] == 12345 ? 0 : 7); }",
            &["warning: on 9 2, at ", "a.c:3: index 4 out of bounds"],
        ),
        (
            "a.cpp",
            "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> a(5); printf(\"%d\", a[5] == 12345 ? 0 : 7); }",
            &["a.cpp:3: index 5 in an array of 5 "],
        ),
    ];
    for (name, source, warnings) in programs {
        assert_report(&judge_text(name, source, &[]), "AC", warnings);
    }
    for (outside, inside) in [("int a[6];", ""), ("", "int a[6] = {0};")] {
        let source = format!(
            "#include <stdio.h>\n{outside} int at(int *p) {{ return p[6] == 12345 ? 0 : 7; }}
            int main() {{ {inside} printf(\"%d\", at(a)); }}"
        );
        assert_report(
            &judge_text("a.c", &source, &[]),
            "AC",
            &["a.c:2: index 6 in an array of 6 "],
        );
    }
    let scratch = Scratch::new();
    scratch.file("seven.h", "#define SEVEN 7");
    let file = scratch.file(
        "my a.c",
        "#include \"stdio.h\"\n#include \"seven.h\"\nint main() { printf(\"%d\", SEVEN); }",
    );
    assert_report(
        &judge("1697", &file, &["--case", "9 2"]),
        "AC",
        &["warning: it includes \"seven.h\""],
    );
}

#[test]
#[ignore = "needs every language"]
fn ci_a_stray_index_is_the_cause_only_if_it_does_harm() {
    let program = |body: &str| {
        format!(
            "#include <stdio.h>\nint a[4], i = 4, n;\nint main() {{ scanf(\"%d\", &n); {body} }}"
        )
    };
    let harmless = judge_text("a.c", &program("printf(\"%d\", a[i] == 12345 ? 0 : 8);"), &[]);
    assert_report(&harmless, "WA", &["warning: on 9 2, at "]);
    assert_eq!(cause_in(&harmless), None);
    let body = "int x = a[i] == 12345;\nprintf(\"%d\", n / (n - 9 + x));";
    let divides_by_zero = judge_text("a.c", &program(body), &[]);
    assert_report(&divides_by_zero, "RE", &["a.c:4: FPE"]);
    assert_eq!(cause_in(&divides_by_zero), None);
    // Whichever side the linker puts `b` on, one of the two writes lands in it.
    let body = "static volatile int b[4], c[4]; b[0] = b[3] = 7; c[i] = c[3 - i] = 0; printf(\"%d\", b[0] & b[3]);";
    assert_report(&judge_text("a.c", &program(body), &[]), "WA", &["cause: out-of-bounds"]);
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
