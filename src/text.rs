//! Pieces of messages: users' text made safe to print, and counts.

use std::ffi::OsStr;

/// Whether printing `c` could move the cursor, hide itself, pass for a space or reorder its
/// neighbours.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || c.is_whitespace() && c != ' '
        || matches!(c, '\u{ad}' | '\u{3164}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// `text` made safe to print, in at most `most` characters.
pub fn escaped(text: &str, most: usize) -> String {
    let mut shown = String::new();
    let (mut length, mut cut) = (0, 0);
    for c in text.chars() {
        if is_unprintable(c) {
            shown.extend(c.escape_default());
            length += c.escape_default().len();
        } else {
            shown.push(c);
            length += 1;
        }
        if length > most {
            return format!("{}...", &shown[..cut]);
        } else if length + 3 <= most {
            cut = shown.len();
        }
    }
    shown
}

/// A word or line of the user's, for a message.
pub fn excerpt(text: &str) -> String {
    escaped(text, 40)
}

/// An [`excerpt`] in quotes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// A file or program name, for a message.
pub fn named(name: impl AsRef<OsStr>) -> String {
    format!("\"{}\"", escaped(&name.as_ref().to_string_lossy(), 300))
}

/// "1 second", "2 seconds".
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
