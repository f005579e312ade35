//! An answer to text, and the standard streams.

mod digits;

use crate::answer::Answer;
use crate::error::context;
use std::io::{self, BufWriter, Write};

/// Writes an answer as BOJ expects it.
pub fn write_answer(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match answer.seconds() {
        Some(seconds) => write_line(out, &[seconds])?,
        None => out.write_all(b"-1\n")?,
    }
    write_line(out, answer.second_line())
}

pub fn answer_text(answer: &Answer) -> String {
    let mut bytes = Vec::new();
    write_answer(&mut bytes, answer).expect("a Vec takes every write");
    String::from_utf8_lossy(&bytes).into()
}

/// Writes nothing for no numbers.
fn write_line(out: &mut impl Write, numbers: &[u32]) -> io::Result<()> {
    const CHUNK: usize = 64;
    let mut chunks = numbers.chunks(CHUNK);
    while let Some(chunk) = chunks.next() {
        let mut text = [0; CHUNK * digits::ROOM];
        let length = digits::spell(chunk, &mut text);
        if chunks.len() == 0 {
            text[length - 1] = b'\n';
        }
        out.write_all(&text[..length])?;
    }
    Ok(())
}

/// Standard output, to be flushed by the caller.
pub fn stdout() -> io::Result<impl Write> {
    // `io::Stdout` splits writes at line ends, and hides the error from an unwritable descriptor.
    #[cfg(unix)]
    let sink = std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
    // But only it gets Korean onto a Windows console.
    #[cfg(not(unix))]
    let sink = io::stdout();
    // Large enough to make writes rare, small enough that its pages cost little to fault in.
    Ok(BufWriter::with_capacity(32 << 10, sink))
}

pub fn cannot_write(error: io::Error) -> io::Error {
    context("cannot write the output", error)
}

pub fn print(text: &str) -> io::Result<()> {
    let mut out = stdout()?;
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(cannot_write)
}

/// Writes to standard error, whose own failure there is nowhere to report.
pub fn note(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
