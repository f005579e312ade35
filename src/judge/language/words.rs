//! Filling in the names in braces of a language's commands.

use super::table::JVM;
use super::{Builder, Program, Words};
use std::env;
use std::ffi::OsString;

impl Builder<'_> {
    /// The program that `words` start. They are the judge's own, and never a user's text.
    pub(super) fn program(&self, words: &[&'static str], checks: Words) -> Program {
        let lists = words.iter().flat_map(|word| match *word {
            "{jvm}" => JVM,
            "{checks}" => checks,
            _ => std::slice::from_ref(word),
        });
        let filled = lists.map(|word| self.filled(word, checks));
        let words = filled.filter(|word| !word.is_empty()).collect();
        Program { words, source: Some(self.name.clone()), has_looks: false }
    }

    fn filled(&self, word: &'static str, checks: Words) -> OsString {
        let mut filled = OsString::new();
        // Every second part stands between braces.
        for (i, part) in word.split(['{', '}']).enumerate() {
            filled.push(if i % 2 == 0 { part.into() } else { self.value(part, checks) });
        }
        filled
    }

    fn value(&self, name: &str, checks: Words) -> OsString {
        let output = self.binary_name(checks) + env::consts::EXE_SUFFIX;
        match name {
            "source" => self.name.built.clone().into(),
            "home" => self.source.path.parent().unwrap_or(self.folder).into(),
            "folder" => self.folder.into(),
            "binary" => self.folder.join(output).into(),
            "output" => output.into(),
            "name" => self.binary_name(checks).into(),
            "dialect" => self.dialect.into(),
            "class" => self.class.clone().into(),
            "printed" => self.printed.clone().into(),
            "stack" => self.stack.to_string().into(),
            // node.exe has its own stack, of 8 MB.
            "node stack" if cfg!(windows) => "7168".into(),
            // BOJ's 65,536 KB, unless the real stack would overflow first, as on a Mac.
            "node stack" => (self.stack / 1024 * 7 / 8).min(65_536).to_string().into(),
            _ => unreachable!("the table has no other name in braces"),
        }
    }

    /// Different for each build, since builds may run side by side.
    pub(super) fn binary_name(&self, checks: Words) -> String {
        let dialect = self.dialect.replace(|c: char| !c.is_alphanumeric(), "");
        format!("{}{dialect}", if checks.is_empty() { "main" } else { "checked" })
    }
}
