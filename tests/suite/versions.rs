//! What must not depend on a tool's version. The programs answer `9 2` of 1697.

use crate::diagnosis::cause_in;
use crate::harness::{Finished, Scratch, finish};
use crate::judge::{assert_clean, assert_report, judge, judge_command, judge_text};
use std::process::Command;

/// Each is put into a frame that has read N into `n`.
struct Bodies<'a> {
    right: &'a str,
    /// With words of its error.
    broken: (&'a str, &'a str),
    bad_index: &'a str,
    endless_recursion: &'a str,
}

/// With time enough for a busy machine.
fn judged(name: &str, frame: &str, body: &str) -> Finished {
    judge_text(name, &frame.replace("BODY", body), &["--time-limit", "60"])
}

fn check(name: &str, frame: &str, bodies: Bodies) {
    let is_node = name.ends_with(".js");
    assert_clean(&judged(name, frame, bodies.right), &[]);
    let broken = judged(name, frame, bodies.broken.0);
    assert_report(&broken, if is_node { "RE" } else { "CE" }, &[name, bodies.broken.1]);
    assert!(!broken.stdout.contains("newer"), "{}", broken.stdout);
    assert!(!broken.stdout.contains("release") && !broken.stdout.contains("-Wno"), "{broken:?}");
    // In Node a bad index is no error.
    let run = judged(name, frame, bodies.bad_index);
    assert_eq!(
        (run.code, cause_in(&run)),
        (Some(1), (!is_node).then_some("out-of-bounds")),
        "{}",
        run.stdout
    );
    let run = judged(name, frame, bodies.endless_recursion);
    assert_eq!(cause_in(&run), Some("recursion-depth"), "{}", run.stdout);
}

fn version(tool: &str, flag: &str) -> String {
    let run = finish(Command::new(tool).arg(flag), "");
    run.stdout + &run.stderr
}

/// An error in a library's template is shown with the line of the source that led to it.
fn check_errors_in_templates() {
    // Each stands on line 5, in a template of the source's own, and after a warning.
    let frame = "#include <bits/stdc++.h>\nusing namespace std; struct P { int a, b; };
        int warns() {}
        template <class T> void use(T p) {\nBODY
        }
        int main() { use(P{}); }";
    let uses = [
        "priority_queue<T> heap; heap.push(p);",
        "vector<T> all(3); sort(all.begin(), all.end());",
        "set<T> seen; seen.insert(p);",
        // For a queue's `emplace`, clang names no line of the source's.
        match version("g++", "--version").contains("clang") {
            true => "deque<T> todo; todo.emplace_back(1, 2, 3);",
            false => "queue<T> todo; todo.emplace(1, 2, 3);",
        },
    ];
    let scratch = Scratch::new();
    for (i, body) in uses.iter().enumerate() {
        let file = scratch.file(&format!("{i}.cpp"), frame.replace("BODY", body));
        let run = judge("1697", &file, &[]);
        assert_report(&run, "CE", &[&format!("\n  {i}.cpp:5:"), body, " error: "]);
    }
    let list = judge("1697", &scratch.0.join("0.cpp"), &["1.cpp"]).stdout;
    assert!(list.contains(" 0.cpp:5: error: ") && list.contains(" 1.cpp:5: error: "), "{list}");
}

/// A compile error keeps all that is about the user's code, and names no file of the library's.
fn check_own_code_in_errors() {
    let frame = "#include <bits/stdc++.h>\n#include \"my header.h\"\nusing namespace std;\n";
    let heap = "struct P { int a;\nbool operator<(const P &other) { return a < other.a; } };\n";
    let has_operator = !version("g++", "--version").contains("clang");
    // The code, from line 4 on, and parts of its report.
    let mistakes: [(String, &[&str]); 7] = [
        ("int start, end;\nint main() { cin >> end; }".into(), &["a.cpp:5:", "4 | int start, end;"]),
        (format!("{heap}int main() {{ priority_queue<P>().push({{}}); }}"), &["a.cpp:6: error: ", "5 | bool operator<"]),
        (
            format!("{heap}int main() {{ priority_queue<P, vector<P>, greater<>>().push({{}}); }}"),
            &["a.cpp:6: error: ", if has_operator { "operator>" } else { "invalid operands" }],
        ),
        (
            "struct A {}; struct B {}; int main() {\npriority_queue<A>().push({});\npriority_queue<B>().push({}); }".into(),
            &["a.cpp:5: error: ", "const A", "a.cpp:6: error: ", "const B", "6 | priority_queue<B>"],
        ),
        ("int main() { cout << vector<int>();\nreturn 0 }".into(), &["a.cpp:4:", "a.cpp:5:"]),
        ("int main() { return length(7); }".into(), &["my header.h:1:", "return it.size();", "a.cpp:4:"]),
        ("struct P {}; int main() { keep(P()); }".into(), &["my header.h:2: error: ", "all.insert(it);"]),
    ];
    let header = "template <class T> int length(T it) { return it.size(); }
template <class T> void keep(T it) { std::set<T> all; all.insert(it); }";
    let scratch = Scratch::new();
    scratch.file("my header.h", header);
    for (code, parts) in mistakes {
        let run = judge("1697", &scratch.file("a.cpp", format!("{frame}{code}")), &[]);
        assert_report(&run, "CE", parts);
        let said = run.stdout.replace("my header.h", "");
        let noise = [".h:", "/include/", "enable_if", "\n  ...\n"];
        assert!(!noise.iter().any(|text| said.contains(text)), "{}", run.stdout);
        assert_eq!(said.contains("lines are left out]"), !code.contains("length"), "{said}");
    }
}

#[test]
#[ignore = "needs C and C++"]
fn ci_c_gcc() {
    let frame = "#include <bits/stdc++.h>\nint a[4], n;
        int deep(volatile int x) { return x < 0 ? 0 : deep(x + 1) ^ x; }
        int main() { std::cin >> n; BODY }";
    let bodies = Bodies {
        right: "assert(n == 9); std::cout << 7;",
        broken: ("std::cout << 7", "expected"),
        bad_index: "std::cout << a[n * 100000000];",
        endless_recursion: "std::cout << deep(n);",
    };
    check("a.cpp", frame, bodies);
    check_errors_in_templates();
    check_own_code_in_errors();

    let frame = "#include <stdio.h>\n#include <stdlib.h>\nint n; int main() { BODY }";
    let unused = judged("a.c", frame, "\nif (n) return; puts(\"7\"); exit(0);");
    assert_report(&unused, "AC", &["\nwarning: at a.c:4: main returns no value"]);
    // Its exit code depends on the compiler.
    let used = judged("a.c", frame, "puts(\"7\");\n\nreturn;");
    assert!(used.stdout.contains("\nwarning: at a.c:5: main returns no value"), "{used:?}");
    let in_another_function = "puts(\"7\"); return 0; }\nint domain() { return;";
    assert_clean(&judged("a.c", frame, in_another_function), &[]);
    let broken = judged("a.c", frame, "puts(\"7\")");
    assert!(broken.stdout.starts_with("CE") && !broken.stdout.contains("-Wno"), "{broken:?}");
    assert!(!broken.stdout.contains("At top level"), "{broken:?}");
    for end in ["exit(0);", "return;", ""] {
        let void = frame.replace("int main", "void main");
        let run = judged("it’s.c", &void, &format!("puts(\"7\"); {end}"));
        assert!(run.stdout.contains("\nwarning: at it’s.c:3: main returns no value"), "{run:?}");
    }
    for start in ["#define int long long\nint", "long", "unsigned", "/* void main() */ char"] {
        let source = format!("#include <stdio.h>\n{start} main() {{ puts(\"7\"); return 0; }}");
        assert_clean(&judge_text("a.c", &source, &[]), &[]);
    }
    // Only an int main returns 0 by itself. clang does not say which function ends so.
    if !version("gcc", "--version").contains("clang") {
        let run = judge_text("a.c", "#include <stdio.h>\nlong main() { puts(\"7\");\n}", &[]);
        assert!(run.stdout.contains("\nwarning: at a.c:3: main returns no value"), "{run:?}");
    }
    let visual_studio = "scanf_s(\"%d\", &n);\nn = min(n, 7);\nn = max(n, 7);\nreturn n;";
    assert_report(
        &judged("a.c", frame, visual_studio),
        "CE",
        &["undefined reference to `scanf_s'"],
    );
    #[cfg(unix)]
    crate::setups::check_the_folders_version("gcc", "c", "", &["stdio.h", "look.c", "Main.c"]);
    #[cfg(unix)]
    crate::setups::check_the_folders_version(
        "g++",
        "cpp",
        "",
        &["include/bits/stdc++.h", "iostream"],
    );
    #[cfg(target_os = "linux")]
    crate::looks::check_cpp();
}

#[test]
#[ignore = "needs every language"]
fn ci_java() {
    let frame = "public class Main { static int deep(int x) { return deep(x + 1) ^ x; }
        public static void main(String[] words) { int n = new java.util.Scanner(System.in).nextInt();
        BODY } }";
    let bodies = Bodies {
        right: "System.out.println(7);",
        broken: ("System.out.println(7)", "';' expected"),
        bad_index: "new java.util.ArrayList<Integer>().get(n);",
        endless_recursion: "deep(n);",
    };
    let outside = judged("t.java", frame, bodies.bad_index);
    assert_report(&outside, "RE", &["at t.java:3: "]);
    check("t.java", frame, bodies);

    let text_block = judged("t.java", frame, "System.out.print(\"\"\"\n7\"\"\");");
    if ["javac 1.", "javac 11"].iter().any(|old| version("javac", "-version").contains(old)) {
        assert_report(&text_block, "CE", &["\nnote: your Java is version 1"]);
    } else {
        assert_clean(&text_block, &[]);
    }
    // Java 25 starts the first, and no Java starts the second.
    for class in ["class Main { static void main() { System.out.println(7); } }", "class A {}"] {
        let run = judge_text("t.java", class, &[]);
        assert!(run.stdout.contains("\nwarning: it has no public static void main"), "{run:?}");
    }
    #[cfg(unix)]
    crate::setups::check_the_folders_version(
        "javac java",
        "java",
        "",
        &["Scanner.java", "Main.class"],
    );
    #[cfg(unix)]
    crate::setups::check_a_korean_jvm("javac", "java", "class Main { int 답 = 7 }");
    #[cfg(target_os = "linux")]
    crate::looks::check_java();
}

#[test]
#[ignore = "needs every language"]
fn ci_python() {
    let frame = "import sys\nsys.setrecursionlimit(10**9)\nn = int(input().split()[0])
def deep(x): return deep(x + 1) ^ x\nBODY\n";
    let bodies = Bodies {
        right: "print(7)",
        broken: ("if n print(7)", "SyntaxError"),
        bad_index: "print([7][n])",
        endless_recursion: "deep(n)",
    };
    check("e.py", frame, bodies);
    #[cfg(unix)]
    crate::setups::check_the_folders_version(
        "python3",
        "py",
        "",
        &["py_compile.py", "linecache.py", "sitecustomize.py"],
    );
    let limited = judged("e.py", frame, "sys.setrecursionlimit(150000); deep(n)");
    assert_report(&limited, "RE", &["at e.py:4: RecursionError"]);
    assert!(!limited.stdout.contains("repeated"), "{}", limited.stdout);
    let plain = judged("e.py", frame, "sys.setrecursionlimit(1000); deep(n)");
    assert_report(&plain, "RE", &["[Previous line repeated 996 more times]"]);
    let in_a_thread =
        "import threading; sys.setrecursionlimit(150000); threading.stack_size(200 << 20)
threading.Thread(target=deep, args=[n]).start()";
    let source = frame.replace("BODY", in_a_thread);
    assert_report(
        &judge_text("e.py", &source, &[]),
        "WA",
        &["at e.py:4: RecursionError", "cause: recursion-depth"],
    );
    for depth in [200, 3000] {
        let library = format!(
            "import copy; sys.setrecursionlimit({depth}); a = []
for _ in range({depth}): a = [a]
copy.deepcopy(a)"
        );
        assert_report(&judged("e.py", frame, &library), "RE", &["at e.py:7: RecursionError"]);
    }
    #[cfg(target_os = "linux")]
    assert!(crate::looks::check_python(&[]), "a worker's line is not shown");

    let newer = [("match n:\n  case _: print(7)", "CE"), ("x: int | None = print(7)", "RE")];
    let is_old = version("python3", "--version").contains(" 3.9.");
    for (body, verdict) in newer {
        match judged("e.py", frame, body) {
            run if is_old => assert_report(&run, verdict, &["\nnote: your Python is version 3.9"]),
            run => assert_clean(&run, &[]),
        }
    }

    // Whether it is right on a new Python, and whether its sort of error can come from an old one.
    let uses = [
        ("from collections import dequeue", false, true),
        ("import heapq; heapq.heapush", false, true),
        ("print(7, ends='')", false, false),
        ("'7' - 1", false, false),
        ("from itertools import pairwise", true, true),
        ("x: list[int] | None", true, true),
    ];
    for (body, is_newer, may_be_newer) in uses {
        let run = judged("e.py", frame, &format!("{body}; print(7)"));
        let (passes, has_note) = (run.code == Some(0), run.stdout.contains("may need a newer one"));
        assert_eq!((passes, has_note), (is_newer && !is_old, may_be_newer && is_old), "{run:?}");
    }

    if cfg!(unix) {
        let crash = judged("e.py", frame, "import os; os.kill(os.getpid(), 11)");
        assert_report(&crash, "RE", &[]);
        assert_eq!(crash.stdout.contains("version 3.9; before 3.11"), is_old, "{crash:?}");
    }

    // In CP949, this name's bytes are a sign in UTF-8.
    let scratch = Scratch::new();
    for source in [&b"\xc2\xa6 = 7 # \xb4\xe4"[..], b"print('\xb4\xe4', 7)"] {
        let run = judge("1697", &scratch.file("e.py", source), &["--case", "9 2"]);
        assert!(run.stdout.contains("\nnote: the file is not UTF-8"), "{}", run.stdout);
    }

    let unflushed = scratch.file("e.py", "import os; print(7); os._exit(0)");
    let mut command = judge_command("1697", &unflushed, &["--case", "9 2"]);
    assert_report(&finish(command.env("PYTHONUNBUFFERED", "1"), ""), "WA", &["(nothing)"]);

    // Apple's Python keeps its compiled files in such a folder.
    let mut command = judge_command("1697", &scratch.file("e.py", "print(7)"), &["--case", "9 2"]);
    command.env("PYTHONPYCACHEPREFIX", scratch.0.join("cache")).env("TMPDIR", &scratch.0);
    assert_clean(&finish(&mut command, ""), &[]);
    let real = scratch.0.canonicalize().unwrap();
    assert!(
        !scratch.0.join("cache").join(real.iter().skip(1).collect::<std::path::PathBuf>()).exists()
    );
}

#[test]
#[ignore = "needs every language"]
fn ci_node() {
    let frame = "const n = parseInt(require('fs').readFileSync(0, 'utf8'));
        const deep = (x) => deep(x + 1) ^ x;\nBODY";
    let bodies = Bodies {
        right: "console.log(7);",
        broken: ("console.log(7;", "SyntaxError"),
        bad_index: "console.log([7][n]);",
        endless_recursion: "deep(n);",
    };
    check("a.js", frame, bodies);
    #[cfg(unix)]
    crate::setups::check_the_folders_version("node", "js", "", &["package.json", "boj.js"]);
}
