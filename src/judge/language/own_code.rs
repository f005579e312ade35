//! A C or C++ compile error without the library's text. Each error that tells something new keeps
//! its sentence, and each message about a file of the user's stays whole.

use super::messages::{Diagnostic, Kind, Message, diagnostics};
use std::collections::HashSet;
use std::path::Path;

const CUT: &str = "[here and below, the library's own lines are left out]\n";

/// An error such as "no match for call" does not say what is wrong, but a candidate of the
/// library's that fails with these words does. The most telling words are first.
const REASONS: [&str; 4] =
    ["no match for ", "invalid operands ", "deduced conflicting types ", "not viable: "];

/// The source, or a header of the user's.
#[derive(PartialEq)]
pub struct OwnFile {
    /// As the compiler prints it.
    pub path: String,
    pub text: String,
}

/// What a compiler has `said`, with the first error at the top. `None` if it has no error, or none
/// of the library's text. The first of `files` is the source.
pub fn without_the_library(said: &str, files: &[OwnFile]) -> Option<String> {
    let mut all = diagnostics(said, |message| is_own(message, files));
    let is_error = |it: &Diagnostic| it.main.kind == Kind::Error;
    let (first, last) = (all.iter().position(is_error)?, all.iter().rposition(is_error)?);
    all[..=last].rotate_left(first);

    let mut parts = Vec::new();
    for (i, diagnostic @ Diagnostic { above, main, below, .. }) in all.iter().enumerate() {
        if is_own(main, files) {
            parts.extend(own_messages(above, files));
            parts.push(main.whole.into());
            parts.extend(notes(diagnostic, files));
        } else if is_error(diagnostic) {
            if !only_follows(diagnostic, &all[..i], files) {
                parts.extend(at_its_caller(diagnostic, files));
            }
            parts.extend(notes(diagnostic, files));
        }
        if above.iter().chain([main]).chain(below).any(|it| !is_own(it, files)) {
            parts.push(CUT.into());
        }
    }
    // One mistake often gives the same error and notes at many places in the library.
    let mut shown = HashSet::new();
    let text = String::from_iter(parts.iter().map(String::as_str).filter(|&it| shown.insert(it)));
    shown.contains(CUT).then_some(text)
}

/// Whether it is about anything but a file of the library's. Those have whole paths, unlike a name
/// that `#line` gives to the user's code.
fn is_own(message: &Message, files: &[OwnFile]) -> bool {
    let has_whole_path = message.file.starts_with('/') || message.file.get(1..2) == Some(":");
    message.kind == Kind::Other || !has_whole_path || file_of(message, files).is_some()
}

fn file_of<'a>(message: &Message, files: &'a [OwnFile]) -> Option<&'a OwnFile> {
    files.iter().find(|file| Path::new(&file.path) == Path::new(message.file))
}

fn own_messages(messages: &[Message], files: &[OwnFile]) -> Vec<String> {
    messages.iter().filter(|it| is_own(it, files)).map(|it| it.whole.into()).collect()
}

/// The innermost line of the user's that the compiler names for an error in the library.
fn caller<'a>(error: &Diagnostic, files: &'a [OwnFile]) -> Option<(&'a OwnFile, usize)> {
    error.callers.iter().find_map(|it| Some((file_of(it, files)?, it.line?)))
}

/// Whether an error in the library names no new line, and either repeats an `earlier` one or is
/// about the library's inner parts, whose names start with `__`.
fn only_follows(error: &Diagnostic, earlier: &[Diagnostic], files: &[OwnFile]) -> bool {
    let (line, sentence) = (caller(error, files), error.main.sentence);
    earlier.iter().filter(|other| other.main.kind == Kind::Error).any(|other| {
        let adds_no_line = line.is_none() || line == caller(other, files);
        adds_no_line && (sentence == other.main.sentence || sentence.contains("__"))
    })
}

/// An error in the library, told at the user's line if there is one.
fn at_its_caller(error: &Diagnostic, files: &[OwnFile]) -> Vec<String> {
    let sentence = error.main.sentence;
    let mut callers = error.callers.clone();
    let mut parts = Vec::new();
    if let Some((file, number)) = caller(error, files) {
        parts.push(format!("{}:{number}: error: {sentence}\n", file.path));
        let line = file.text.lines().nth(number.saturating_sub(1));
        parts.extend(line.map(|line| format!("{number:5} | {line}\n")));
        callers.retain(|it| (file_of(it, files), it.line) != (Some(file), Some(number)));
    } else {
        parts.push(format!("{}: error: {sentence}\n", files[0].path));
    }
    parts.extend(own_messages(&callers, files));
    parts
}

/// What is kept of the messages below an error or a warning.
fn notes(Diagnostic { main, below, .. }: &Diagnostic, files: &[OwnFile]) -> Vec<String> {
    let mut parts = Vec::new();
    let mut library_candidates = Vec::new();
    // A note counts as one with its details, whichever lines those name.
    for note in below.chunk_by(|_, next| next.kind == Kind::Detail) {
        match note[0].kind {
            Kind::Candidate if !is_own(&note[0], files) => library_candidates.extend(note),
            Kind::CallerBelow if !is_own(main, files) => {}
            _ => parts.push(own_messages(note, files).concat()),
        }
    }
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() && main.kind == Kind::Error {
        let reason = reason(main, &library_candidates).or(first_note(main, below, files));
        parts.extend(reason.map(|reason| format!("note from the library: {reason}\n")));
    }
    parts
}

/// Why none of the library's `candidates` fits the call of an `error`.
fn reason<'a>(error: &Message, candidates: &[&Message<'a>]) -> Option<&'a str> {
    let from = |words: &str| {
        candidates.iter().find_map(|it| Some(&it.sentence[it.sentence.find(words)?..]))
    };
    REASONS.into_iter().find_map(from).filter(|_| error.sentence.contains(" for call to "))
}

/// A note that ends the sentence of an `error` in the user's code, as "previous declaration" does.
fn first_note<'a>(error: &Message, below: &[Message<'a>], files: &[OwnFile]) -> Option<&'a str> {
    let note = below.first().filter(|note| note.kind == Kind::Note && is_own(error, files))?;
    Some(note.sentence)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(said: &str) -> Option<String> {
        let file = |path: &str, text: &str| OwnFile { path: path.into(), text: text.into() };
        let files =
            [file("a.cpp", "struct P {};\nf();\nuse(p);\nmain();\n"), file("C:/my.h", "g();")];
        without_the_library(said, &files).map(|text| text.replace(CUT, "CUT\n"))
    }

    /// Both start with a line break, so that they can stand here as they do on a screen.
    #[track_caller]
    fn assert_told(said: &str, wanted: &str) {
        let text = told(&said[1..]).unwrap();
        assert!(text == wanted[1..], "got\n{text}\nnot{wanted}");
    }

    #[test]
    fn gcc_names_each_errors_line_above_it() {
        let said = "
a.cpp:2:1: warning: unused
In file included from /usr/all.h:1,
                 from a.cpp:1:
/usr/less.h: In instantiation of 'bool less(P, P)':
/usr/heap.h:5:1:   required from 'void push(P)'
a.cpp:3:1:   required from 'void f()'
a.cpp:4:1:   required from here
/usr/less.h:8:2: error: no match for 'operator<'
    8 | a < b
/usr/pair.h:1:1: note: candidate: 'bool operator<(pair, pair)'
a.cpp:3:1: note:   'P' is not a pair
a.cpp:1:8: note: candidate: 'bool P::operator<(P)'
    1 | struct P {};
a.cpp:1:8: note:   discards qualifiers
/usr/less.h:9:2: error: a second in the same template
/usr/less.h: In instantiation of 'bool less(Q, Q)':
C:/my.h:1:1:   required from here
/usr/less.h:8:2: error: another
/usr/new.h: At global scope:
/usr/new.h:8:2: error: nobody calls this
a.cpp:4:1: error: expected ';'
";
        let wanted = "
a.cpp:3: error: no match for 'operator<'
    3 | use(p);
a.cpp:4:1:   required from here
a.cpp:1:8: note: candidate: 'bool P::operator<(P)'
    1 | struct P {};
a.cpp:1:8: note:   discards qualifiers
CUT
a.cpp:3: error: a second in the same template
C:/my.h:1: error: another
    1 | g();
a.cpp: error: nobody calls this
a.cpp:4:1: error: expected ';'
a.cpp:2:1: warning: unused
";
        assert_told(said, wanted);
    }

    #[test]
    fn clang_names_it_below_and_no_error_takes_anothers_line() {
        let said = r"
In file included from a.cpp:1:
C:\sdk\less.h:8:2: error: no match for P
operator<(a, b);
C:\sdk\heap.h:5:1: note: in instantiation of 'less' requested here
a.cpp:3:1: note: in instantiation of 'push' requested here
    3 | use(p);
C:\sdk\sort.h:1:1: error: no match for P
C:\sdk\sort.h:2:1: error: no function '__sort3'
a.cpp:3:1: note: in instantiation of 'push' requested here
C:\sdk\less.h:7:2: warning: unused
a.cpp:4:1: note: in instantiation of 'push' requested here
In file included from a.cpp:1:
C:\sdk\less.h:8:2: error: no match for __Q
a.cpp:4:1: note: in instantiation of 'push' requested here
C:\sdk\less.h:8:2: error: no match for R
5 errors generated.
";
        let wanted = "
a.cpp:3: error: no match for P
    3 | use(p);
CUT
a.cpp:4: error: no match for __Q
    4 | main();
a.cpp: error: no match for R
5 errors generated.
";
        assert_told(said, wanted);
    }

    #[test]
    fn a_bullet_belongs_to_the_file_on_its_next_line_or_else_to_the_last_one() {
        let said = "
a.cpp:3:1: error: 'end' is ambiguous
  • there are 2 candidates
In file included from /usr/all.h:1:
    • candidate 1: 'std::end'
      /usr/end.h:1:1:
          1 | end();
      • it does not fit
        a.cpp:3:1:
    • candidate 2: 'int end'
      a.cpp:1:8:
          1 | struct P {};
      • nor does this
";
        let wanted = "
a.cpp:3:1: error: 'end' is ambiguous
    • candidate 2: 'int end'
      a.cpp:1:8:
          1 | struct P {};
      • nor does this
CUT
";
        assert_told(said, wanted);
    }

    #[test]
    fn one_sentence_of_the_librarys_stays_where_the_error_alone_says_too_little() {
        let failed = |nested: &str| {
            format!(
                "/usr/f.h:1:1: note: candidate: 'f'
/usr/f.h:1:1: note:   substitution failed:
/usr/f.h: In substitution of 'f':
a.cpp:3:1:   required from here
/usr/f.h:2:1: error: {nested}\n"
            )
        };
        let (call, clang) = ("no match for call to 'f'", "/usr/f.h:1:1: note: candidate");
        let cases = [
            (call, failed("no match for 'operator>'"), Some("no match for 'operator>'")),
            (call, failed("no type in 'enable_if'"), None),
            ("no match for 'operator<<'", failed("no match for 'operator<<'"), None),
            (
                call,
                format!("{clang} not viable: 1\n{clang}: invalid operands 2\n"),
                Some("invalid operands 2"),
            ),
            (
                call,
                format!("{clang} not viable: 1\n{clang} not viable: 2\n"),
                Some("not viable: 1"),
            ),
            (
                "redeclared",
                "/usr/time.h:1:1: note: it was 'time_t'\n".into(),
                Some("it was 'time_t'"),
            ),
        ];
        for (error, below, sentence) in cases {
            let error = format!("a.cpp:3:1: error: {error}\n");
            let note =
                sentence.map_or(String::new(), |it| format!("note from the library: {it}\n"));
            assert_eq!(told(&format!("{error}{below}")), Some(format!("{error}{note}CUT\n")));
        }
    }

    #[test]
    fn a_text_with_no_error_or_no_library_stays_as_it_is() {
        let texts = [
            "a.cpp: In function 'main':\na.cpp:4:1: error: expected ';'\na.cpp:1:1: note: here\n",
            "In file included from a.cpp:1:\na.cpp:3:1:   required from here\nC:/my.h:1:1: error: no\n",
            "/usr/old.h:1:1: warning: old\na.cpp:4: undefined reference\ncollect2: error: ld failed\n",
            "lib/named-by-a-line-directive.h:4:1: error: expected ';'\n",
            "error[E0425]: cannot find function\n --> a.rs:1:1\n",
            "",
        ];
        for text in texts {
            assert_eq!(told(text), None, "{text}");
        }
    }
}
