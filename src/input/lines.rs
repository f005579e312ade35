//! Bytes to lines: line ends, the length limit and decoding.

use crate::text::{Encoding, context, fail, is_space, quoted};
use std::io::{self, BufRead, BufReader, Read};

const LONGEST_LINE: usize = 4096;
const CTRL_Z: char = '\u{1a}';

/// Called whenever the reader may have to wait for more input.
pub type BeforeWaiting<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// The lines that hold anything, in constant memory. A line ends at an LF, a CR or both.
pub struct Lines<R> {
    source: BufReader<R>,
    encoding: Encoding,
    bytes: Vec<u8>,
    text: String,
    number: u64,
    after_carriage_return: bool,
    after_ctrl_z: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let (source, encoding) = (BufReader::new(source), Encoding::Utf8);
        let (bytes, text, number) = (Vec::new(), String::new(), 0);
        let [after_carriage_return, after_ctrl_z, ended] = [false; 3];
        Self { source, encoding, bytes, text, number, after_carriage_return, after_ctrl_z, ended }
    }

    pub fn next(&mut self, before_waiting: BeforeWaiting) -> io::Result<Option<&str>> {
        while !self.ended {
            let fits = self.read_line(before_waiting)?;
            self.text.clear();
            self.text.push_str(&self.encoding.decode(&self.bytes));
            if !fits {
                let note = if self.text.contains('\0') { ", of binary data" } else { "" };
                fail!("{}: a line over 4 KiB{note}", self.place());
            }
            let closed = self.after_ctrl_z;
            if let Some(rest) = self.text.trim_end().strip_suffix(CTRL_Z) {
                self.text.truncate(rest.trim_end_matches(CTRL_Z).len());
                self.after_ctrl_z = true;
            }
            match self.text.chars().all(is_space) {
                true => {}
                false if closed => fail!("{}: more input after a closing Ctrl-Z", self.place()),
                false => return Ok(Some(&self.text)),
            }
        }
        Ok(None)
    }

    /// The latest line, for a message.
    pub fn place(&self) -> String {
        format!("line {}: {}", self.number, quoted(self.text.trim()))
    }

    /// False if the line is too long. It never waits to see whether an LF follows a CR.
    fn read_line(&mut self, before_waiting: BeforeWaiting) -> io::Result<bool> {
        self.bytes.clear();
        self.number += 1;
        // Past the byte order mark, a line of UTF-8 is taken up to its end in one go.
        if self.number > 1 && self.encoding == Encoding::Utf8 {
            let ready = self.source.buffer();
            let plain = ready.iter().take(LONGEST_LINE).take_while(|&&byte| byte > b'\r').count();
            self.bytes.extend(&ready[..plain]);
            self.source.consume(plain);
            self.after_carriage_return &= plain == 0;
        }
        while let Some(byte) = self.next_byte(before_waiting)? {
            self.bytes.push(byte);
            if self.number == 1 && self.bytes.len() == 2 && self.encoding == Encoding::Utf8 {
                self.encoding = Encoding::of(&self.bytes);
                self.bytes.retain(|_| self.encoding == Encoding::Utf8);
            }
            let Some(unit) = self.encoding.last_unit(&self.bytes) else { continue };
            let [is_lf, is_cr] = [b'\n', b'\r'].map(|end| unit == end.into());
            let width = self.encoding.unit_width();
            if std::mem::replace(&mut self.after_carriage_return, is_cr) && is_lf {
                self.bytes.clear();
            } else if is_lf || is_cr {
                self.bytes.truncate(self.bytes.len() - width);
                return Ok(true);
            } else if self.bytes.len() > LONGEST_LINE * width {
                return Ok(false);
            }
        }
        self.ended = true;
        Ok(true)
    }

    fn next_byte(&mut self, before_waiting: BeforeWaiting) -> io::Result<Option<u8>> {
        if self.source.buffer().is_empty() {
            before_waiting()?;
            self.source.fill_buf().map_err(|error| context("cannot read the input", error))?;
        }
        Ok(self.source.buffer().first().copied().inspect(|_| self.source.consume(1)))
    }
}
