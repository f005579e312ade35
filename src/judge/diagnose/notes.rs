//! Notes for a failure that may come from the user's tools or editor, and not from the program.

use crate::judge::language::trace::{Raised, exception, raised};
use crate::judge::language::{CompileError, Source};
use crate::judge::process::Crash;
use crate::judge::verdict::Trial;
use std::io;

const GARBLED: &str = "the file is not UTF-8, so its Korean text was lost; save it as UTF-8";
const NEWER: &str = "; if this code has no typo, it may need a newer one";
const SMALL_STACK: &str = "; before 3.11, deep recursion can fill Python's stack (16 MB on a Mac)";
const CLANG: &str =
    "your compiler is clang; BOJ's is gcc, which accepts some code that clang does not";

/// `version` names the user's compiler, if it is older than BOJ's.
pub fn on_refusal(error: &CompileError, source: &Source, version: Option<String>) -> Vec<String> {
    let said = error.first_error();
    let mut notes = Vec::from_iter(version);
    notes.extend(error.is_from_clang().then(|| CLANG.into()));
    let is_lost = error.rest().take(2).any(has_lost_code) || has_lost_text(said);
    notes.extend((source.is_garbled && is_lost).then(|| GARBLED.into()));
    notes
}

/// `old` gives that version, which takes a run of the compiler.
pub fn on_failure(
    trial: &Trial,
    source: &Source,
    old: impl Fn() -> io::Result<Option<String>>,
) -> io::Result<Vec<String>> {
    if trial.verdict().is_limit() {
        return Ok(Vec::new());
    }
    let said = exception(&trial.run.stderr).unwrap_or_default();
    let mut notes = Vec::new();
    if trial.crash() == Some(Crash::BadAccess) && source.language.crashes_when_old {
        notes.extend(old()?.map(|version| version + SMALL_STACK));
    } else if raised(&trial.run.stderr) == Some(Raised::MaybeTooNew) {
        notes.extend(old()?.map(|version| version + NEWER));
    }
    // Node has no build, so it finds a lost name only now.
    let is_lost = said.starts_with("SyntaxError") && trial.run.stderr.lines().any(has_lost_code);
    let is_shown = trial.output.contains('\u{fffd}');
    notes.extend((source.is_garbled && (is_lost || is_shown)).then(|| GARBLED.into()));
    Ok(notes)
}

/// Whether a message is about lost bytes, in any compiler's spelling. A few turn into other signs.
fn has_lost_text(message: &str) -> bool {
    let spellings = ["\u{fffd}", "fffd", "FFFD", "\\357", "invalid character"];
    spellings.iter().any(|spelling| message.contains(spelling))
}

/// The same for a quoted source line. A lost comment or string does no harm.
fn has_lost_code(line: &str) -> bool {
    line.split(['/', '#', '"']).next().is_some_and(|code| code.contains('\u{fffd}'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up;
    use crate::judge::verdict::Verdict;
    use crate::problem::Pair;

    const NOT_UTF8: &str = "the file is not UTF-8, so its Korean text was lost; save it as UTF-8";
    const OLD: &str = "it is old";
    const MAY_NEED: &str = "it is old; if this code has no typo, it may need a newer one";

    fn source(language: &str, is_garbled: bool) -> Source {
        Source { is_garbled, ..made_up::source(language, "") }
    }

    fn ended(verdict: Verdict, output: &str, stderr: &str) -> Trial {
        let mut trial = made_up::trial(Pair { n: 9, k: 2 }, verdict, 1);
        (trial.output, trial.run.stderr) = (output.into(), stderr.into());
        trial
    }

    #[test]
    fn an_old_version_is_named_only_for_a_sort_of_error_that_it_can_explain() {
        let refused = |said: &str, version: Option<&str>| {
            on_refusal(&CompileError(said.into()), &source("java", false), version.map(Into::into))
        };
        assert_eq!(refused("a.java:3: error: ';' expected", Some(OLD)), [OLD]);
        let preview = "a.java:3: error: text blocks are a preview feature";
        assert_eq!(refused(preview, Some(OLD)), [OLD]);
        assert_eq!(refused(preview, None), [""; 0]);
        assert_eq!(
            refused("a.c:1:1: error: no\n1 error generated.\n", None),
            ["your compiler is clang; BOJ's is gcc, which accepts some code that clang does not"]
        );

        let cases = [
            ("TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'", true),
            ("TypeError: unsupported operand type(s) for |: 'NoneType' and 'type'", true),
            (
                "TypeError: unsupported operand type(s) for |: 'types.GenericAlias' and 'NoneType'",
                true,
            ),
            ("TypeError: 'type' object is not subscriptable", true),
            ("AttributeError: type object 'int' has no attribute 'bit_count'", true),
            ("AttributeError: module 'heapq' has no attribute 'heapush'", true),
            ("ImportError: cannot import name 'pairwise' from 'itertools'", true),
            ("AttributeError: module 'math' has no attribute 'lcm'", true),
            ("KeyError: 'type'", false),
            ("TypeError: unsupported operand type(s) for -: 'str' and 'str'", false),
            ("TypeError: 'int' object is not subscriptable", false),
            ("AttributeError: 'list' object has no attribute 'popleft'", false),
        ];
        for (said, is_too_new) in cases {
            let trial = ended(Verdict::WrongAnswer, "", said);
            let notes =
                on_failure(&trial, &source("pypy", false), || Ok(Some(OLD.into()))).unwrap();
            assert_eq!(notes, Vec::from_iter(is_too_new.then_some(MAY_NEED)), "{said}");
        }
    }

    #[test]
    fn only_an_old_python_crashes_of_its_small_stack() {
        let notes = |verdict: Verdict, language: &str| {
            on_failure(&ended(verdict, "", ""), &source(language, false), || Ok(Some(OLD.into())))
                .unwrap()
        };
        assert_eq!(
            notes(Verdict::RuntimeError, "python"),
            ["it is old; before 3.11, deep recursion can fill Python's stack (16 MB on a Mac)"]
        );
        assert_eq!(notes(Verdict::RuntimeError, "pypy"), [""; 0]);
        assert_eq!(notes(Verdict::WrongAnswer, "python"), [""; 0]);
    }

    #[test]
    fn the_encoding_is_named_only_where_lost_text_shows() {
        let errors = [
            ("    \u{fffd} = 7\nSyntaxError: invalid character '\u{fffd}' (U+FFFD)", true),
            // These two bytes of CP949 are also a sign in UTF-8.
            ("    ¦ = 7\nSyntaxError: invalid character '¦' (U+00A6)", true),
            (r"a.c:1:5: error: stray '\357' in program", true),
            ("a.c:1:5: error: expected a name\n int \u{fffd};", true),
            ("a.c:1:5: error: expected ';'\n puts(\"\u{fffd}\")", false),
            ("a.c:1:5: error: expected ';'\n f() // \u{fffd}", false),
        ];
        let runs = [
            ("\u{fffd}: 7", "", true),
            ("", "let \u{fffd} = 7;\nSyntaxError: Invalid or unexpected token", true),
            ("", "f(7; // \u{fffd}\nSyntaxError: missing )", false),
            ("", "f(\u{fffd})\nTypeError: f is not a function", false),
            ("8", "", false),
        ];
        for is_garbled in [true, false] {
            let source = source("python", is_garbled);
            let wanted = |shows: bool| Vec::from_iter((shows && is_garbled).then_some(NOT_UTF8));
            for (said, shows) in errors {
                assert_eq!(
                    on_refusal(&CompileError(said.into()), &source, None),
                    wanted(shows),
                    "{said}"
                );
            }
            for (output, stderr, shows) in runs {
                let trial = ended(Verdict::WrongAnswer, output, stderr);
                assert_eq!(
                    on_failure(&trial, &source, || Ok(None)).unwrap(),
                    wanted(shows),
                    "{stderr}"
                );
            }
        }
    }
}
