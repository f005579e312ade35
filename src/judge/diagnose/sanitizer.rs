//! Reading the messages of gcc's and clang's sanitizers.

use crate::judge::language::{Program, trace};
use crate::text::escaped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    BadIndex,
    /// A bad index that was written through.
    Overwrite,
    MissingReturn,
    /// A stack overflow with many frames.
    Recursion,
    /// An address that no array is near.
    BadAddress,
    Other,
}

pub struct Message {
    pub kind: Kind,
    /// `FILE:LINE`.
    pub line: String,
    pub what: String,
}

impl Message {
    pub fn is_index(&self) -> bool {
        matches!(self.kind, Kind::BadIndex | Kind::Overwrite)
    }
}

/// The messages that lead to a line of the user's file, in order.
pub fn messages(program: &Program, stderr: &str) -> Vec<Message> {
    let (mut rest, mut messages) = (stderr, Vec::new());
    while let Some((first, after)) = rest.split_once('\n') {
        rest = after;
        let (kind, what, frames) = if let Some((at, what)) = first.split_once(": runtime error: ") {
            if !what.contains("out of bounds") {
                (Kind::MissingReturn, "the function ends without returning its value".into(), at)
            } else if is_one_row_past_the_end(what) {
                continue;
            } else {
                (Kind::BadIndex, what.into(), at)
            }
        } else if let Some((_, what)) = first.split_once("ERROR: AddressSanitizer: ") {
            let text = after.split("SUMMARY").next().unwrap_or_default();
            let frames = text.split("\n\n").next().unwrap_or_default();
            let (kind, what) = match what.split(' ').next().unwrap_or_default() {
                "stack-overflow" if frames.contains(" #50 ") => {
                    (Kind::Recursion, "a stack overflow".into())
                }
                name if name.contains("-buffer-") => (
                    if frames.starts_with("WRITE") { Kind::Overwrite } else { Kind::BadIndex },
                    "an access outside an array".into(),
                ),
                "SEGV" | "BUS" => (Kind::BadAddress, "a bad address, in a checked build".into()),
                name => (Kind::Other, format!("{name}, in a checked build")),
            };
            (kind, what, frames)
        } else {
            continue;
        };
        let what = escaped(&what, 150);
        messages.extend(trace::line(program, frames).map(|line| Message { kind, line, what }));
    }
    messages
}

/// `fill(&a[0][0], &a[2][0], x)` only points there. A real access gets a message of its own.
fn is_one_row_past_the_end(what: &str) -> bool {
    let index = what.split(' ').nth(1).unwrap_or_default();
    what.split_once('[').is_some_and(|(_, sizes)| sizes.starts_with(&format!("{index}][")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::made_up::{INDEX, RETURN, asan, program};

    #[test]
    fn each_message_has_its_kind_its_line_and_its_words() {
        let heap = |access: &str| asan("heap-buffer-overflow", access, 5, "16-byte region");
        let cases = [
            (INDEX.into(), Kind::BadIndex, "a.c:3", "index 4 out of bounds"),
            (RETURN.into(), Kind::MissingReturn, "a.c:8", "without returning"),
            (heap("READ of size 4"), Kind::BadIndex, "a.c:5", "outside an array"),
            (heap("WRITE of size 4"), Kind::Overwrite, "a.c:5", "outside an array"),
            (asan("stack-overflow", " #50 0x5", 6, ""), Kind::Recursion, "a.c:6", "stack overflow"),
            (asan("stack-overflow", "", 6, ""), Kind::Other, "a.c:6", "stack-overflow"),
            (asan("SEGV", "", 7, ""), Kind::BadAddress, "a.c:7", "a bad address"),
            (asan("FPE", "", 7, ""), Kind::Other, "a.c:7", "FPE"),
        ];
        for (text, kind, line, words) in cases {
            let [message] = &messages(&program("Main.c", "a.c"), &text)[..] else {
                panic!("{text}")
            };
            assert_eq!((message.kind, &*message.line), (kind, line), "{text}");
            assert!(message.what.contains(words), "{}", message.what);
        }
    }

    #[test]
    fn a_pointer_past_a_table_or_a_fault_in_another_file_is_no_message() {
        let row = "a.c:3:9: runtime error: index 2 out of bounds for type 'int [2][9]'\n";
        for text in [row, &INDEX.replace("a.c", "data.c"), "debug\n"] {
            assert!(messages(&program("Main.c", "a.c"), text).is_empty(), "{text}");
        }
    }
}
