//! Bytes to text: UTF-8, or UTF-16 after a byte order mark, as PowerShell saves it.

use std::borrow::Cow;
use std::io::{self, Read};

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

    /// The first code unit that `is_wanted`, after its position in `bytes`.
    pub fn find(self, bytes: &[u8], is_wanted: impl Fn(u16) -> bool) -> Option<(usize, u16)> {
        let is_it = |&(_, unit): &(usize, u16)| is_wanted(unit);
        match self {
            Self::Utf8 => bytes.iter().map(|&byte| byte.into()).enumerate().find(is_it),
            _ => (0..).step_by(2).zip(self.utf16_units(bytes)).find(is_it),
        }
    }

    /// Half a unit becomes U+FFFD.
    fn utf16_units(self, bytes: &[u8]) -> impl Iterator<Item = u16> {
        let unit = if self == Self::Utf16Big { u16::from_be_bytes } else { u16::from_le_bytes };
        bytes.chunks(2).map(move |two| two.try_into().map_or(0xfffd, unit))
    }

    /// What is broken becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        if self == Self::Utf8 {
            return String::from_utf8_lossy(bytes);
        }
        String::from_utf16_lossy(&Vec::from_iter(self.utf16_units(bytes))).into()
    }
}

/// A whole file's text with no byte order mark, or `None` if that is over `most` bytes.
pub fn read_text(file: impl Read, most: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    // UTF-16 takes at most twice the bytes, so a file cut off here is over the limit.
    file.take(2 * most as u64 + 4).read_to_end(&mut bytes)?;
    let text = Encoding::of(&bytes).decode(&bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    Ok((text.len() <= most).then(|| text.trim_start_matches('\u{feff}').to_owned()))
}
