//! Standard output, buffered and quick with numbers, and notes on standard error.

use crate::answer::Answer;
use crate::text::context;
use std::io::{self, Write};

/// Large enough to make writes rare, small enough that its pages cost little to fault in.
const CAPACITY: usize = 32 << 10;

/// The three decimal digits of 0..1000, one a byte, the first digit lowest.
static TRIPLES: [u32; 1000] = {
    let mut triples = [0; 1000];
    let mut i = 0;
    while i < 1000 {
        triples[i as usize] = (i / 100) | ((i / 10 % 10) << 8) | ((i % 10) << 16);
        i += 1;
    }
    triples
};

/// Writes answers as the judge expects them.
pub struct Output<W> {
    sink: W,
    buffer: Vec<u8>,
    filled: usize,
}

impl<W: Write> Output<W> {
    pub fn new(sink: W) -> Self {
        Self { sink, buffer: Vec::new(), filled: 0 }
    }

    pub fn answer(&mut self, answer: &Answer) -> io::Result<()> {
        match answer.seconds() {
            Some(seconds) => self.line(&[seconds])?,
            None => {
                self.room(3)?.copy_from_slice(b"-1\n");
                self.filled += 3;
            }
        }
        self.line(answer.second_line())
    }

    /// Numbers below a million, each built in one machine word; nothing for no numbers.
    fn line(&mut self, numbers: &[u32]) -> io::Result<()> {
        let triple = |value: u32| u64::from(TRIPLES[value as usize]);
        for chunk in numbers.chunks(512) {
            let room = self.room(8 * chunk.len())?;
            let (mut used, mut thousands, mut high, mut zeros) = (0, 0, 0, 0);
            for &number in chunk {
                // Along a walk the thousands, and so the length, seldom change.
                if thousands == 0 || number.wrapping_sub(thousands) >= 1000 {
                    thousands = number / 1000 * 1000;
                    high = triple(number / 1000) | u64::from_le_bytes(*b"000000 \0");
                    zeros = 5 - number.max(1).ilog10() as usize;
                }
                let word = (high | (triple(number - thousands) << 24)) >> (8 * zeros);
                room[used..used + 8].copy_from_slice(&word.to_le_bytes());
                used += 7 - zeros;
            }
            self.filled += used;
        }
        if !numbers.is_empty() {
            self.buffer[self.filled - 1] = b'\n';
        }
        Ok(())
    }

    /// The next `bytes` of the buffer, which grows only as far as it is used.
    fn room(&mut self, bytes: usize) -> io::Result<&mut [u8]> {
        if self.filled + bytes > CAPACITY {
            self.flush()?;
        }
        if self.filled + bytes > self.buffer.len() {
            self.buffer.resize(self.filled + bytes, 0);
        }
        Ok(&mut self.buffer[self.filled..][..bytes])
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        write(&mut self.sink, &self.buffer[..filled])
    }
}

fn write(sink: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    let written = sink.write_all(bytes).and_then(|()| sink.flush());
    written.map_err(|error| context("cannot write the output", error))
}

/// Standard output. `io::Stdout` would split writes at line ends, and would hide the error from a
/// descriptor that is not open for writing.
#[cfg(unix)]
pub fn stdout() -> io::Result<impl Write> {
    let descriptor = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    Ok(std::fs::File::from(descriptor))
}

/// Standard output. Only `io::Stdout` gets Korean onto a Windows console.
#[cfg(not(unix))]
pub fn stdout() -> io::Result<impl Write> {
    Ok(io::stdout())
}

pub fn print(text: &str) -> io::Result<()> {
    write(&mut stdout()?, text.as_bytes())
}

/// Writes to standard error, whose own failure there is nowhere to report.
pub fn note(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
