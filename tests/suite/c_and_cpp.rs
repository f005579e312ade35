//! C and C++, whichever compiler is called gcc. The programs answer `9 2` of 1697.

use crate::diagnosis::{assert_replay_agrees, cause_in};
use crate::harness::{Scratch, finish};
use crate::judge::{assert_clean, assert_report, judge, judge_text};
use std::process::Command;

#[test]
#[ignore = "needs C and C++"]
fn ci_c_deep_stacks_and_common_idioms_pass() {
    let programs = [
        ("arrays.cpp", "#include <cstdio>
            int main() { volatile int a[3000000]; for (auto &x : a) x = 7; printf(\"%d\", a[9]); }"),
        ("deep.cpp", "#include <cstdio>
            int f(int n) { volatile int a[50] = {n}; return n ? f(n - 1) + a[1] : 7; }
            int main() { printf(\"%d\", f(100000)); }"),
        ("fill.cpp", "#include <bits/stdc++.h>\nusing namespace std; int a[2][9], b[2][9];
            int main() { fill(&a[0][0], &a[2][0], 3); fill(&b[0][0], &b[2][0], 4); cout << a[1][8] + b[1][8]; }"),
        ("implicit.c", "#include <stdio.h>
            main() { for (int i = 0; i < 1; i++) printf(\"%d\", seven()); } int seven() { return 7; }"),
    ];
    for (name, source) in programs {
        assert_clean(&judge_text(name, source, &[]), &[]);
    }
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_what_boj_would_refuse_gains_a_warning() {
    let programs: [(&str, &str, &[&str]); 5] = [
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
            "#include <bits/stdc++.h>\nint main() { std::cout << std::ranges::max(1, 7); }",
            &["warning: it builds with -std=gnu++20"],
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
            "#include <cstdio>\n#include <vector>\nvolatile int i = 5;
            int main() { std::vector<int> a(i); printf(\"%d\", a[i] == 12345 ? 0 : 7); }",
            &["a.cpp:4: an access outside an array"],
        ),
    ];
    for (name, source, warnings) in programs {
        assert_report(&judge_text(name, source, &[]), "AC", warnings);
    }
    for (outside, inside) in [("int a[6];", ""), ("", "int a[6] = {0};")] {
        let source = format!(
            "#include <stdio.h>\n{outside} int at(int *volatile p) {{ return p[6] == 12345 ? 0 : 7; }}
            int main() {{ {inside} printf(\"%d\", at(a)); }}"
        );
        let run = judge_text("a.c", &source, &[]);
        assert_report(&run, "AC", &["a.c:2: an access outside an array"]);
    }
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_bad_index_has_its_own_line_in_a_table_of_bits_too() {
    for table in ["std::vector<bool> seen(100001)", "auto &seen = *new std::bitset<100001>"] {
        let source = format!(
            "#include <bits/stdc++.h>\nvolatile int i = 100060; {table};
            static bool is_seen(int cell) {{
                return seen[cell]; }}
            int main() {{ i = is_seen(i); std::cout << 7; }}"
        );
        let run = judge_text("a.cpp", &source, &[]);
        assert_report(&run, "AC", &["\nwarning: on 9 2, at a.cpp:4: an access outside an array;"]);
    }
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_header_beside_the_source_is_found_in_any_encoding() {
    let scratch = Scratch::new();
    scratch.file("seven.h", "#define SEVEN 7");
    let code =
        b"\n#include \"stdio.h\"\n#include \"seven.h\"\nint main() { printf(\"%d\", SEVEN); }";
    for comment in ["// 답".as_bytes(), b"// \xb4\xe4"] {
        let run =
            judge("1697", &scratch.file("my a.c", [comment, code].concat()), &["--case", "9 2"]);
        assert_report(&run, "AC", &["warning: it includes \"seven.h\""]);
    }
    // BOJ has this one.
    scratch.file("bits/stdc++.h", "#include <iostream>");
    let file = scratch.file("a.cpp", "#include \"bits/stdc++.h\"\nint main() { std::cout << 7; }");
    assert_clean(&judge("1697", &file, &["--case", "9 2"]), &[]);
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_compile_error_says_so_if_the_compiler_is_clang() {
    let is_clang = finish(Command::new("g++").arg("--version"), "").stdout.contains("clang");
    let run = judge_text("a.cpp", "int main() { return 0 }", &[]);
    assert_report(&run, "CE", &["a.cpp:1:"]);
    assert_eq!(run.stdout.contains("\nnote: your compiler is clang"), is_clang);
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_bad_index_is_the_cause_only_if_it_does_harm() {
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
    let at = "#include <cstdio>\n#include <vector>
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", std::vector<int>(4).at(n)); }";
    assert_report(&judge_text("a.cpp", at, &[]), "RE", &["cause: out-of-bounds"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs C and C++"]
fn ci_c_a_read_only_folder_does_not_reach_the_next_run() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::{env, fs};
    let source = r#"#include <stdio.h>
        #include <sys/stat.h>
        int main() {
            if (mkdir("d", 0700) || !fopen("d/f", "w")) return 1;
            chmod("d", 0500), chmod(".", 0500);
            int n, k;
            scanf("%d %d", &n, &k);
            puts("-1");
        }"#;
    // Root may write anywhere, so root runs this as another user, in a folder open to all.
    let scratch = Scratch(env::temp_dir().join(format!("read-only-{}", std::process::id())));
    let (file, binary) = (scratch.file("a.c", source), scratch.0.join("hideseek"));
    finish(Command::new("cp").arg(crate::harness::BINARY).arg(&binary), "").quiet_success();
    fs::set_permissions(&scratch.0, fs::Permissions::from_mode(0o777)).unwrap();
    let mut command = Command::new(binary);
    if fs::metadata(&file).unwrap().uid() == 0 {
        command.uid(65_534).gid(65_534).env("PATH", "/usr/bin:/bin");
    }
    let run = finish(command.args(["judge", "1697"]).arg(file).env("TMPDIR", &scratch.0), "");
    assert_report(&run, "WA", &["Each wrong answer to a quick input is \"-1\""]);
    assert_eq!(fs::read_dir(&scratch.0).unwrap().count(), 2);
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_a_replay_of_a_missed_target_does_not_blame_the_return() {
    // It leaves out the top cell, and so falls off the end of `bfs`.
    let source = "#include <cstdio>\n#include <cstdlib>\nint d[100001], q[100001];
        int bfs(int n, int k) {
            d[n] = 1, q[0] = n;
            for (int head = 0, tail = 1; head < tail; head++) {
                int x = q[head], next[] = {x - 1, x + 1, 2 * x};
                if (x == k) return d[x] - 1;
                for (int y : next) if (0 <= y && y < 100000 && !d[y]) d[y] = d[x] + 1, q[tail++] = y;
            }
        }
        int main() { int n, k; scanf(\"%d %d\", &n, &k); printf(\"%d\", bfs(n, k)); }";
    let scratch = Scratch::new();
    let file = scratch.file("a.cpp", source);
    let run = judge("1697", &file, &["--budget", "1"]);
    assert_eq!((run.code, cause_in(&run) == Some("missing-return")), (Some(1), false));
    assert_replay_agrees("1697", &file, &run, "2");
}

#[test]
#[cfg(unix)]
#[ignore = "needs C and C++"]
fn ci_c_other_systems_compilers_get_no_false_word() {
    use crate::harness::BINARY;
    // Like Apple's clang, it lists a file of its own as read.
    let gcc = r#"#!/bin/sh
        for word; do [ "$last" = -o ] && output=$word; last=$word; done
        PATH=${PATH#*:} gcc "$@" && sed -i '1a /sdk/SDKSettings.json:' "$output.d""#;
    let scratch = Scratch::new();
    scratch.file("bin/gcc.txt", gcc);
    scratch.file("seven.h", "#define SEVEN 7");
    let judged = |source: &str| {
        scratch.file(
            "a.c",
            format!("#include <stdio.h>\n{source}\nint main() {{ printf(\"%d\", SEVEN); }}"),
        );
        let script = r#"cp bin/gcc.txt bin/gcc; chmod +x bin/gcc
            PATH=$(pwd)/bin:$PATH exec "$0" judge 1697 a.c --case 9 2"#;
        finish(Command::new("sh").args(["-c", script, BINARY]).current_dir(&scratch.0), "")
    };
    assert_clean(&judged("#define SEVEN 7"), &[]);
    assert_report(&judged("#include \"seven.h\""), "AC", &["warning: it includes \"seven.h\""]);
}
