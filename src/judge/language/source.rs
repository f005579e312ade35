//! The user's source file, read once.

use super::Language;
use crate::error::{context, fail};
use crate::input::encoding::{Encoding, read_text};
use crate::text::{escaped, named};
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

const LONGEST: usize = 1 << 20;

pub struct Source {
    pub language: &'static Language,
    /// In UTF-8, as pasting it into BOJ would make it.
    pub text: String,
    /// Whether some bytes were neither UTF-8 nor UTF-16, and were lost.
    pub is_garbled: bool,
    /// The file's name as the user gave it.
    pub shown: String,
    pub path: PathBuf,
    /// Whether a compiler that opens `path` finds the same text.
    pub can_be_reread: bool,
}

impl Source {
    pub fn read(file: &Path, language: &'static Language) -> io::Result<Self> {
        let mut bytes = Vec::new();
        // In UTF-16 a file may have twice the bytes of its text.
        File::open(file)
            .and_then(|file| file.take(3 * LONGEST as u64).read_to_end(&mut bytes))
            .map_err(|error| context(&format!("cannot read {}", named(file)), error))?;
        let Some(text) = read_text(&bytes[..], LONGEST)? else {
            fail!("{} is over {} MiB", named(file), LONGEST >> 20);
        };
        let is_utf8 = std::str::from_utf8(&bytes).is_ok();
        Ok(Self {
            language,
            text,
            is_garbled: !is_utf8 && Encoding::of(&bytes) == Encoding::Utf8,
            shown: escaped(&file.to_string_lossy(), 300),
            path: path::absolute(file)?,
            can_be_reread: is_utf8 && file.is_file(),
        })
    }

    /// A program that any working toolchain of this source's language builds and runs.
    pub fn trivial(&self) -> Self {
        let (text, shown) = (self.language.trivial.into(), "trivial".into());
        Self { text, shown, path: self.path.clone(), can_be_reread: false, ..*self }
    }
}
