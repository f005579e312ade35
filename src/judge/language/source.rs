//! The user's source file, read once.

use super::{Given, Language, Names, java, support};
use crate::error::{context, fail};
use crate::input::encoding::{Encoding, read_text};
use crate::judge::workspace::write_file;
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
    pub names: Names,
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
        let has_classes = language.given == Given::ClassCopy;
        Ok(Self {
            language,
            names: if has_classes { java::names(&text) } else { Names::usual() },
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
        let (names, path) = (Names::usual(), self.path.clone());
        Self { text, shown, names, path, can_be_reread: false, ..*self }
    }

    /// Writes its copy, and the files that a build needs beside that.
    pub fn write_in(&self, folder: &Path) -> io::Result<()> {
        for (name, text) in support::files() {
            write_file(&folder.join(name), text.as_bytes())?;
        }
        write_file(&self.copy_in(folder), self.text.as_bytes())
    }

    pub fn copy_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.{}", self.names.file, self.language.extensions[0]))
    }
}
