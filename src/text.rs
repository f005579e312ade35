//! Users' text: decoding what they saved, and echoing it safely.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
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

/// `bytes` as UTF-8: unchanged, unless they open with a UTF-16 byte order mark.
pub fn decoded<'a>(mut bytes: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    if !matches!(bytes.fill_buf()?, [0xfe | 0xff, ..]) {
        return Ok(Box::new(bytes));
    }
    let mut mark = Vec::new();
    bytes.by_ref().take(2).read_to_end(&mut mark)?;
    let unit = match mark[..] {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        _ => return Ok(Box::new(io::Cursor::new(mark).chain(bytes))),
    };
    Ok(Box::new(BufReader::new(Utf16 { bytes, unit })))
}

/// Yields one character a read, so that it never waits for input that is not yet needed.
struct Utf16<R> {
    bytes: R,
    unit: fn([u8; 2]) -> u16,
}

impl<R: BufRead> Utf16<R> {
    fn next_unit(&mut self) -> io::Result<u16> {
        let mut unit = [0; 2];
        match self.bytes.read_exact(&mut unit) {
            // A lone surrogate, so that a cut-off file reads as broken text.
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(0xdc00),
            read => read.map(|()| (self.unit)(unit)),
        }
    }
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes.fill_buf()?.is_empty() {
            return Ok(0);
        }
        let mut units = [self.next_unit()?, 0];
        if (0xd800..0xdc00).contains(&units[0]) {
            units[1] = self.next_unit()?;
        }
        let decoded = char::decode_utf16(units).next().and_then(Result::ok);
        let c = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
        io::Write::write(&mut buffer, c.encode_utf8(&mut [0; 4]).as_bytes())
    }
}

/// A file's text with no byte order mark, or `None` if that is over `most` bytes.
pub fn read_file(path: &Path, most: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| decoded(BufReader::new(file)))
        .and_then(|text| text.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| context(&format!("cannot read {}", named(path)), error))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok((bytes.len() <= most).then(|| text.trim_start_matches('\u{feff}').to_owned()))
}
