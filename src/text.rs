//! Users' text: decoding what they saved, and echoing it safely.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Returns early with an error that carries this message.
macro_rules! fail {
    ($($message:tt)*) => {
        return Err(std::io::Error::other(format!($($message)*)))
    };
}
pub(crate) use fail;

/// Prefixes an error's message with what was being done, keeping its kind.
pub fn context(doing: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{doing}: {error}"))
}

/// Any Unicode space, and the invisible ones that come along from web pages.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether printing `c` could move the cursor, hide itself or reorder its neighbours.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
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

/// How a user's file spells its text: in UTF-8, unless it opens with a UTF-16 byte order mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    pub fn unit_width(self) -> usize {
        if self == Self::Utf8 { 1 } else { 2 }
    }

    /// The code unit that ends `bytes`, unless that is cut short.
    pub fn last_unit(self, bytes: &[u8]) -> Option<u16> {
        match self {
            Self::Utf8 => bytes.last().map(|&byte| byte.into()),
            _ if bytes.len() % 2 == 1 => None,
            Self::Utf16Little => bytes.last_chunk().copied().map(u16::from_le_bytes),
            Self::Utf16Big => bytes.last_chunk().copied().map(u16::from_be_bytes),
        }
    }

    /// What is broken becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        if self == Self::Utf8 {
            return String::from_utf8_lossy(bytes);
        }
        let units = bytes.chunks(2).map(|unit| self.last_unit(unit).unwrap_or(0xfffd));
        String::from_utf16_lossy(&Vec::from_iter(units)).into()
    }
}

/// A file's text with no byte order mark, or `None` if that is over `most` bytes.
pub fn read_file(path: &Path, most: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    // UTF-16 takes at most twice the bytes, so a file cut off here is over the limit.
    File::open(path)
        .and_then(|file| file.take(2 * most as u64 + 4).read_to_end(&mut bytes))
        .map_err(|error| context(&format!("cannot read {}", named(path)), error))?;
    let text = Encoding::of(&bytes).decode(&bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    Ok((text.len() <= most).then(|| text.trim_start_matches('\u{feff}').to_owned()))
}
