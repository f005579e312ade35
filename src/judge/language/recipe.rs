//! One way to build one source, and the commands that follow from it.

use super::program::{Program, SourceName};
use super::table::{JVM, JVM_TOOL};
use super::{Given, Source, Words};
use crate::judge::process::LOOKS_FILE;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub source: &'a Source,
    /// A build writes only here.
    pub folder: &'a Path,
    /// The size of the program's stack, in bytes.
    pub stack: u64,
    pub compiler: &'static str,
    pub dialect: &'static str,
}

impl Recipe<'_> {
    /// The file that the compiler is given.
    pub fn name(self) -> SourceName {
        let is_original =
            self.source.language.given == Given::Original && self.source.can_be_reread;
        let built =
            if is_original { self.source.path.clone() } else { self.source.copy_in(self.folder) };
        SourceName { built, shown: self.source.shown.clone() }
    }

    /// The tool that `words` start. They are the judge's own, and never a user's text.
    /// `flags` make a checked or a watched program.
    pub fn tool(self, words: &[&'static str], flags: Words) -> Program {
        let lists = words.iter().flat_map(|word| match *word {
            "{jvm}" => JVM,
            "{jvm tool}" => JVM_TOOL,
            "{flags}" => flags,
            _ => std::slice::from_ref(word),
        });
        let filled = lists.map(|word| self.filled(word, flags));
        let words = filled.filter(|word| !word.is_empty()).collect();
        Program { words, source: Some(self.name()), has_looks: false }
    }

    /// The user's program, where `executable` is its binary or its runtime.
    pub fn program(self, executable: &Path, flags: Words) -> Program {
        let mut program = self.tool(self.source.language.run, flags);
        program.words.insert(0, executable.into());
        program
    }

    fn filled(self, word: &'static str, flags: Words) -> OsString {
        let mut filled = OsString::new();
        // Every second part stands between braces.
        for (i, part) in word.split(['{', '}']).enumerate() {
            filled.push(if i % 2 == 0 { part.into() } else { self.value(part, flags) });
        }
        filled
    }

    fn value(self, name: &str, flags: Words) -> OsString {
        match name {
            "compiler" => self.compiler.into(),
            "source" => self.name().built.into(),
            "home" => self.source.path.parent().unwrap_or(self.folder).into(),
            "folder" => self.folder.into(),
            "output" => self.binary(flags).into(),
            "output folder" => self.output_folder(flags).into(),
            "looks" => LOOKS_FILE.into(),
            "dialect" => self.dialect.into(),
            "class" => self.source.names.class.clone().into(),
            "stack" => self.stack.to_string().into(),
            // node.exe has its own stack, of 8 MB.
            "node stack" if cfg!(windows) => "7168".into(),
            // BOJ's 65,536 KB, unless the real stack would overflow first, as on a Mac.
            "node stack" => (self.stack / 1024 * 7 / 8).min(65_536).to_string().into(),
            _ => unreachable!("the table has no other name in braces"),
        }
    }

    /// Different for each build, so that a later one does not replace the binary that is kept.
    pub fn output_folder(self, flags: Words) -> PathBuf {
        let dialect = self.dialect.replace(|c: char| !c.is_alphanumeric(), "");
        self.folder.join(format!("{}{dialect}", if flags.is_empty() { "plain" } else { "checked" }))
    }

    pub fn binary(self, flags: Words) -> PathBuf {
        self.output_folder(flags).join(format!("main{}", env::consts::EXE_SUFFIX))
    }
}
