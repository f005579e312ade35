//! Reading what a runtime prints when a program dies, and for a look at its stack.

use super::program::{Program, whole_names};

/// The line of a trace that says what went wrong.
pub fn exception(stderr: &str) -> Option<&str> {
    let after_panic = stderr.lines().skip_while(|line| !line.contains("panicked at")).nth(1);
    // Frames and quoted source lines are indented.
    let says_it = |line: &&str| {
        let words = ["Error", "Exception", "overflowed its", "uncaught exception"];
        let is_named = words.iter().any(|word| line.contains(word));
        is_named && !line.starts_with([' ', '\t']) || line.starts_with("  what():")
    };
    let said = after_panic.or_else(|| stderr.lines().rfind(says_it))?.trim();
    let thread =
        said.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
    Some(thread.map_or(said, |(_, exception)| exception))
}

/// The type of that exception. A panic has none, so its first words stand in, without any number.
pub fn exception_type(stderr: &str) -> Option<String> {
    // C++ names the type apart from the message.
    let after = |words: &str| stderr.rsplit_once(words)?.1.lines().next();
    let in_cpp = ["throwing an instance of ", "exception of type "].into_iter().find_map(after);
    let said = in_cpp.or(exception(stderr))?;
    let mut words = said.split(|c: char| !c.is_alphanumeric());
    let name = words.find(|word| word.ends_with("Error") || word.ends_with("Exception"));
    Some(name.or(said.split(": ").next())?.replace(char::is_numeric, ""))
}

/// The numbers of the lines of `file` that a trace names, in its order.
pub fn own_lines(file: &str, trace: &str) -> impl Iterator<Item = usize> {
    // Java's library frames have no folder, and the user's file may be called Scanner.java too.
    let frames = trace.lines().filter(|frame| !frame.trim_start().starts_with("at java."));
    frames.filter_map(move |frame| {
        whole_names(frame, file).find_map(|at| {
            let rest = &frame[at + file.len()..];
            let digits = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
            digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        })
    })
}

/// The innermost `FILE:LINE` of the program's own source: the last in Python's trace, and the
/// first in any other.
pub fn line(program: &Program, trace: &str) -> Option<String> {
    let file = &program.source.as_ref()?.shown;
    let mut lines = own_lines(file, trace);
    let line =
        if trace.contains(&format!("{file}\", line ")) { lines.last() } else { lines.next() };
    Some(format!("{file}:{}", line?))
}

/// ` at FILE:LINE`, or nothing.
pub fn at(program: &Program, trace: &str) -> String {
    line(program, trace).map_or(String::new(), |line| format!(" at {line}"))
}

pub fn death(program: &Program, stderr: &str) -> Option<String> {
    Some(format!("at {}: {}", line(program, stderr)?, exception(stderr)?))
}

/// The program's own line in each answer to a look.
pub fn lines_in(program: &Program, look: &str) -> impl Iterator<Item = usize> {
    // While Java collects garbage it answers no look, and then it answers several together.
    look.split("Full thread dump").filter_map(|answer| working_line(program, answer))
}

/// The innermost line of the program's own, if just one thread that does not wait has any.
fn working_line(program: &Program, answer: &str) -> Option<usize> {
    let name = program.source.as_ref()?;
    let answer = name.in_users_terms(answer);
    let waits = |thread: &str| thread.contains("WAITING") || thread.contains(" in join\n");
    let threads = answer.split_inclusive("\n\n").filter(|thread| !waits(thread));
    let mut lines = threads.filter_map(|thread| own_lines(&name.shown, thread).next());
    lines.next().filter(|_| lines.next().is_none())
}

/// The sorts of exception that point to a cause or a note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Raised {
    MissingFile,
    BadIndex,
    TooDeep,
    /// A module lacks a name, or a type is misused. That may be a typo, or too old a Python.
    MaybeTooNew,
}

#[rustfmt::skip]
const SPELLINGS: [(Raised, &[&str]); 4] = [
    (Raised::MissingFile, &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException",
        "ENOENT", "kind: NotFound"]),
    (Raised::BadIndex, &["IndexError: list", "IndexError: bytearray", "IndexError: array",
        "IndexError: index", ".ArrayIndexOutOfBounds", ".IndexOutOfBounds", "index out of bounds",
        "_M_range_check", "out_of_range: vector", "out_of_range: array"]),
    (Raised::TooDeep, &["RecursionError", "StackOverflowError", "Maximum call stack size"]),
    (Raised::MaybeTooNew, &["cannot import name", "AttributeError: module", "type object", "'type' object",
        "'type' and", "and 'type'", "GenericAlias' and"]),
];

pub fn raised(stderr: &str) -> Option<Raised> {
    let said = exception(stderr)?;
    let found = SPELLINGS.iter().find(|(_, words)| words.iter().any(|word| said.contains(word)));
    found.map(|&(kind, _)| kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::program;

    const JAVA: &str = "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: Index 9
\tat java.base/java.util.ArrayList.get(ArrayList.java:427)
\tat Helper.get(NotMain.java:3)
\tat Main.bfs(Main.java:12)
\tat Main.main(Main.java:5)";
    const PYTHON: &str = "Traceback (most recent call last):
  File \"/work-folder/Main.py\", line 5, in <module>
  File \"/work-folder/Main.py\", line 12, in bfs
    raise ValueError
  File \"/usr/lib/python3/queue.py\", line 168, in get
IndexError: list index out of range";
    const RUST: &str = "thread 'main' panicked at /rustc/1/library/alloc/src/vec/mod.rs:2000:13:
insertion index is too large";

    fn own_line(built: &str, shown: &str, trace: &str) -> Option<String> {
        let program = program(built, shown);
        line(&program, &program.source.as_ref().unwrap().in_users_terms(trace))
    }

    #[test]
    fn the_line_is_the_innermost_of_the_users_own_file() {
        for shown in ["t.java", "Main.java", "ArrayList.java", "주 1/my t.java"] {
            assert_eq!(own_line("Main.java", shown, JAVA), Some(format!("{shown}:12")));
        }
        for shown in ["e.py", "queue.py", "python3/queue.py"] {
            assert_eq!(own_line("Main.py", shown, PYTHON), Some(format!("{shown}:12")));
        }
        for name in ["d.rs", "mod.rs"] {
            assert_eq!(own_line(name, name, RUST), None);
            let own = format!("thread 'main' panicked at /work-folder/{name}:7:9:\nno");
            assert_eq!(own_line(name, name, &own), Some(format!("{name}:7")));
        }
    }

    #[test]
    fn only_whole_names_are_replaced() {
        let source = program("Main.c", "a.c").source.unwrap();
        let text = "Main.c:1 /work-folder/Main.c:2 MyMain.c /usr/Main.c Main.cpp (Main.c)";
        assert_eq!(source.in_users_terms(text), "a.c:1 a.c:2 MyMain.c /usr/Main.c Main.cpp (a.c)");
    }

    #[test]
    fn the_exception_is_found_in_each_runtimes_trace() {
        let cases = [
            (JAVA, Some("java.lang.IndexOutOfBoundsException: Index 9"), Some(Raised::BadIndex)),
            (PYTHON, Some("IndexError: list index out of range"), Some(Raised::BadIndex)),
            (RUST, Some("insertion index is too large"), None),
            (
                "IndexError: pop from an empty deque",
                Some("IndexError: pop from an empty deque"),
                None,
            ),
            ("ValueError\nRecursionError: x", Some("RecursionError: x"), Some(Raised::TooDeep)),
            ("Error: ENOENT\n    at f", Some("Error: ENOENT"), Some(Raised::MissingFile)),
            (
                "a\n  what():  _M_range_check",
                Some("what():  _M_range_check"),
                Some(Raised::BadIndex),
            ),
            ("debug 5\n    except IndexError: list", None, None),
        ];
        for (trace, said, kind) in cases {
            assert_eq!((exception(trace), raised(trace)), (said, kind));
        }
    }

    #[test]
    fn an_exceptions_type_has_none_of_its_details() {
        let gcc = "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  x";
        let cases = [
            (JAVA, "IndexOutOfBoundsException"),
            (PYTHON, "IndexError"),
            ("RecursionError: maximum recursion depth exceeded in comparison", "RecursionError"),
            ("a.rb:3:in `f': undefined method for nil (NoMethodError)", "NoMethodError"),
            ("panicked at a.rs:1:1:\nindex out of bounds: the len is 3", "index out of bounds"),
            ("panicked at a.rs:1:1:\nno route to 17", "no route to "),
            (gcc, "'std::bad_alloc'"),
            ("due to uncaught exception of type std::out_of_range: vector", "std::out_of_range"),
        ];
        for (trace, name) in cases {
            assert_eq!(exception_type(trace).as_deref(), Some(name));
        }
        assert_eq!(exception_type("debug 5"), None);
    }

    #[test]
    fn only_a_thread_that_works_has_the_line() {
        let own = |line: u32| format!("  File \"/work-folder/Main.py\", line {line} in f\n");
        let joins = format!("  File \"/lib/threading.py\", line 1 in join\n{}", own(18));
        let line =
            |threads: &[&str]| working_line(&program("Main.py", "a.py"), &threads.join("\n"));
        assert_eq!(line(&[&(own(11) + &own(3)), &joins]), Some(11));
        assert_eq!(line(&[&joins, &own(11)]), Some(11));
        assert_eq!(line(&[&joins]), None);
        // One of the two may only sleep.
        assert_eq!(line(&[&own(11), &own(18)]), None);
    }
}
