//! An error inside a C++ library's template, told at the source's own line that led to it.

use super::Source;
use super::trace::own_lines;

/// A compiler's message: one line, and the indented ones below it.
#[derive(Clone, Copy)]
struct Message<'a>(&'a str);

impl<'a> Message<'a> {
    fn head(self) -> &'a str {
        self.0.lines().next().unwrap_or_default()
    }

    /// An error's place and its text.
    fn error(self) -> Option<(&'a str, &'a str)> {
        self.head().split_once(": error: ")
    }

    /// The number of its line, if it is about `file`.
    fn line_in(self, file: &str) -> Option<usize> {
        own_lines(file, self.head()).next().filter(|_| self.0.starts_with(file))
    }

    /// gcc starts the messages of each function or template with one, such as `In instantiation`.
    fn is_heading(self) -> bool {
        self.head().contains(": In ") || self.head().contains(": At ")
    }

    /// Whether it tells where a template is used. gcc puts spaces in place of a word like `note:`.
    fn is_caller(self) -> bool {
        let (_, text) = self.head().split_once(": ").unwrap_or_default();
        ["  ", "note: in ", "note: while "].iter().any(|start| text.starts_with(start))
    }

    /// Whether it is still about the mistake at `place`, like the `last` message. One mistake may
    /// give several errors there: in a row, or after a note that announces one.
    fn goes_on_from(self, last: Self, place: &str) -> bool {
        match self.error() {
            Some((at, _)) => at == place && (last.error().is_some() || last.head().ends_with(':')),
            None => self.head().contains(": note: ") || self.0.starts_with("In file included"),
        }
    }
}

fn messages(said: &str) -> Vec<Message<'_>> {
    let starts = said.match_indices('\n').map(|(at, _)| at + 1);
    let starts = starts.filter(|&at| at < said.len() && !said[at..].starts_with(' '));
    let edges = Vec::from_iter([0].into_iter().chain(starts).chain([said.len()]));
    edges.windows(2).map(|two| Message(&said[two[0]..two[1]])).collect()
}

/// What a compiler has `said`, from its first error on and without the library's notes. `None`
/// unless that error is in another file, and the compiler names the source's line behind it.
pub fn at_own_line(said: &str, source: &Source) -> Option<String> {
    let (file, all) = (&source.shown, messages(said));
    let (before, rest) = all.split_at(all.iter().position(|it| it.error().is_some())?);
    let (place, first_error) = rest[0].error()?;
    // A linker's error has no line.
    let has_line = place.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(':');
    if !has_line || rest[0].line_in(file).is_some() {
        return None;
    }
    let count = rest.windows(2).take_while(|two| two[1].goes_on_from(two[0], place)).count();
    let (details, later) = rest[1..].split_at(count);

    // gcc lists the callers above the error, and clang in notes below it. The innermost is first.
    let above = before.rsplit(|it| it.is_heading()).next()?;
    let mut callers = above.iter().chain(details).filter(|it| it.is_caller());
    let number = callers.find_map(|it| it.line_in(file))?;
    let line = source.text.lines().nth(number.checked_sub(1)?)?;

    let (start, place) = (format!("{file}:{number}: error:"), place.rsplit(['/', '\\']).next()?);
    let mut text = format!("{start} {first_error}\n{number:5} | {line}\n");
    text += &format!("      | the error itself is at {place}\n");
    for detail in details {
        if let Some((_, error)) = detail.error() {
            text += &format!("{start} {error}\n");
        } else if detail.line_in(file).is_some() && !detail.is_caller() {
            text += detail.0;
        }
    }
    let own_errors = later.iter().filter(|it| it.line_in(file).is_some() && it.error().is_some());
    let clangs_count = later.last().filter(|it| it.head().ends_with(" generated."));
    text.extend(own_errors.chain(clangs_count).map(|it| it.0));
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up;

    fn told(said: &str) -> Option<String> {
        let source = made_up::source("c++", "struct P {};\nf();\nuse(p);\nmain();\n");
        at_own_line(said, &Source { shown: "a.cpp".into(), ..source })
    }

    const TOLD: &str = "a.cpp:3: error: no match
    3 | use(p);
      | the error itself is at less.h:8:2
";
    const WARNING: &str = "/usr/old.h: In instantiation of 'void old()':
a.cpp:2:1:   required from here
/usr/old.h:1:1: warning: unused
";

    #[test]
    fn gcc_names_the_innermost_own_line_above_the_error() {
        let said = "In file included from /usr/all.h:1,
                 from a.cpp:1:
/usr/less.h: In instantiation of 'bool less(P, P)':
/usr/heap.h:5:1:   required from 'void push(P)'
a.cpp:3:1:   required from 'void f()'
a.cpp:4:1:   required from here
/usr/less.h:8:2: error: no match
    8 | a < b
In file included from /usr/all.h:2:
/usr/pair.h:1:1: note: candidate: 'bool operator<(pair, pair)'
a.cpp:1:8: note: candidate would be ill-formed:
    1 | struct P {};
/usr/less.h:8:2: error: discards qualifiers
/usr/less.h: In instantiation of 'bool less(Q, Q)':
a.cpp:2:1:   required from here
/usr/less.h:8:2: error: another
a.cpp:4:1: error: expected ';'
";
        let own = "a.cpp:1:8: note: candidate would be ill-formed:
    1 | struct P {};
a.cpp:3: error: discards qualifiers
a.cpp:4:1: error: expected ';'
";
        assert_eq!(told(&format!("{WARNING}{said}")), Some(format!("{TOLD}{own}")));
    }

    #[test]
    fn clang_names_it_below_the_error() {
        let said = r"a.cpp:2:1: warning: unused
In file included from a.cpp:1:
C:\sdk\less.h:8:2: error: no match
C:\sdk\heap.h:5:1: note: in instantiation of 'less' requested here
a.cpp:3:1: note: in instantiation of 'push' requested here
    3 | use(p);
C:\sdk\less.h:8:2: error: another
a.cpp:4:1: note: in instantiation of 'push' requested here
2 errors generated.
";
        assert_eq!(told(said), Some(format!("{TOLD}2 errors generated.\n")));
    }

    #[test]
    fn no_line_is_taken_from_another_message() {
        let errors = [
            "a.cpp:4:1: error: expected ';'\na.cpp:1:1: note: here\n",
            "/usr/less.h: At global scope:\n/usr/less.h:8:2: error: no\na.cpp:4:1: error: no\n",
            "a.cpp:4: undefined reference to `f'\ncollect2: error: ld returned 1 exit status\n",
            "/usr/new.h: At global scope:\n/usr/new.h:8:2: error: no\na.cpp:1:8: note: candidate\n",
            "",
        ];
        for error in errors {
            assert_eq!(told(&format!("{WARNING}{error}")), None, "{error}");
        }
    }
}
