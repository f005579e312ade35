//! Bytes to lines: line ends and the length limit.

use super::encoding::Encoding;
use super::is_blank;
use crate::error::{context, fail};
use crate::text::quoted;
use std::io::{self, BufRead, BufReader, Read};

const LONGEST_LINE: usize = 4096;
const CTRL_Z: char = '\u{1a}';
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

/// Called whenever the reader may have to wait for more input.
pub type BeforeWaiting<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// The lines that are not blank, in constant memory. A line ends at an LF, a CR or both.
pub struct Lines<R> {
    source: BufReader<R>,
    encoding: Encoding,
    /// What has been read; from `start` on it has not been used yet.
    bytes: Vec<u8>,
    start: usize,
    /// The latest line, its number, and the unit that ended it. The end of the input is `None`.
    text: String,
    number: u64,
    line_end: Option<u16>,
    after_ctrl_z: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::new(source),
            encoding: Encoding::Utf8,
            bytes: Vec::new(),
            start: 0,
            text: String::new(),
            number: 0,
            line_end: Some(LF),
            after_ctrl_z: false,
        }
    }

    pub fn next(&mut self, before_waiting: BeforeWaiting) -> io::Result<Option<&str>> {
        while self.line_end.is_some() {
            self.read_line(before_waiting)?;
            let was_closed = self.after_ctrl_z;
            if let Some(rest) = self.text.trim_end().strip_suffix(CTRL_Z) {
                self.text.truncate(rest.trim_end_matches(CTRL_Z).len());
                self.after_ctrl_z = true;
            }
            if is_blank(&self.text) {
                continue;
            }
            if was_closed {
                fail!("{}: more input after a closing Ctrl-Z", self.shown());
            }
            return Ok(Some(&self.text));
        }
        Ok(None)
    }

    /// The latest line, for a message.
    pub fn shown(&self) -> String {
        format!("line {}: {}", self.number, quoted(self.text.trim()))
    }

    /// It never waits to see whether an LF follows a CR: that LF later ends an empty line.
    fn read_line(&mut self, before_waiting: BeforeWaiting) -> io::Result<()> {
        let (length, end) = loop {
            let (rest, width) = (&self.bytes[self.start..], self.encoding.unit_width());
            if let Some((at, end)) = self.encoding.find(rest, |unit| unit == LF || unit == CR) {
                break (at, Some(end));
            }
            let length = rest.len();
            if length >= (LONGEST_LINE + 1) * width || !self.read_more(before_waiting)? {
                break (length, None);
            }
        };
        let width = self.encoding.unit_width();
        self.text.clear();
        self.text.push_str(&self.encoding.decode(&self.bytes[self.start..][..length]));
        self.start += length + width;
        let is_rest_of_crlf = length == 0 && self.line_end == Some(CR) && end == Some(LF);
        self.number += u64::from(!is_rest_of_crlf);
        self.line_end = end;
        if length > LONGEST_LINE * width {
            let note = if self.text.contains('\0') { ", of binary data" } else { "" };
            fail!("{}: a line over 4 KiB{note}", self.shown());
        }
        Ok(())
    }

    /// False at the end of the input.
    fn read_more(&mut self, before_waiting: BeforeWaiting) -> io::Result<bool> {
        before_waiting()?;
        let more =
            self.source.fill_buf().map_err(|error| context("cannot read the input", error))?;
        let length = more.len();
        self.bytes.drain(..std::mem::take(&mut self.start));
        self.bytes.extend(more);
        self.source.consume(length);
        if self.number == 0 && self.encoding == Encoding::Utf8 {
            self.encoding = Encoding::of(&self.bytes);
            // Skip UTF-16's byte order mark.
            self.start = if self.encoding == Encoding::Utf8 { 0 } else { 2 };
        }
        Ok(length > 0)
    }
}
