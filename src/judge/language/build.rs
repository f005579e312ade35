//! A source that has been built, and the programs that it gives.

use super::tools::{self, Compiled};
use super::{Checks, Looks, Program, Recipe, complaints};
use crate::judge::process::CAN_LOOK;
use std::io;
use std::path::PathBuf;

pub struct Build<'a> {
    pub recipe: Recipe<'a>,
    /// The binary, or the runtime that runs what was built.
    executable: PathBuf,
    pub program: Program,
    /// What BOJ might refuse.
    pub warnings: Vec<String>,
}

impl<'a> Build<'a> {
    /// For a `recipe` that has been compiled.
    pub(super) fn new(recipe: Recipe<'a>, executable: PathBuf) -> io::Result<Self> {
        let files = tools::local_files(recipe, &[]).unwrap_or_default();
        let mut warnings = Vec::from_iter(complaints::local_include(&files));
        warnings.extend(missing_exit_codes(recipe)?);
        let program =
            Program { has_looks: prepare_looks(recipe)?, ..recipe.program(&executable, &[]) };
        Ok(Self { recipe, executable, program, warnings })
    }

    /// The program with its language's checks, if this compiler has them.
    pub fn checked(&self) -> io::Result<Option<Program>> {
        match self.recipe.source.language.checks {
            Checks::None => Ok(None),
            Checks::RecursionLimit(flags) => Ok(Some(self.recipe.program(&self.executable, flags))),
            Checks::Sanitizers(choices) => {
                for flags in choices {
                    if let Compiled::Done(binary) = tools::compile(self.recipe, flags)? {
                        return Ok(Some(self.recipe.program(&binary, flags)));
                    }
                }
                Ok(None)
            }
        }
    }

    /// The program to look at, where the plain one cannot show its stack.
    pub fn watched(&self) -> Option<Program> {
        match self.recipe.source.language.looks {
            Looks::RuntimeWith(flags) if CAN_LOOK => {
                Some(Program { has_looks: true, ..self.recipe.program(&self.executable, flags) })
            }
            _ => None,
        }
    }

    /// The stack that a look shows, with a `FILE:LINE` for each call, inlined ones too.
    pub fn stack_in(&self, look: &str) -> io::Result<String> {
        if self.recipe.source.language.looks != Looks::Library {
            return Ok(look.into());
        }
        // With no address at all, it would read them from standard input.
        let mut tool = self.recipe.tool(&["addr2line", "-i", "-e", "{output}", "0"], &[]);
        tool.words.extend(look.lines().filter(|line| line.starts_with("0x")).map(Into::into));
        // Where a function's line is not known, its caller's must not stand in.
        Ok(tools::says(self.recipe, &tool)?.unwrap_or_default().replace(":?", ":0"))
    }
}

fn missing_exit_codes(recipe: Recipe) -> io::Result<Vec<String>> {
    let words = recipe.source.language.check_main;
    if words.is_empty() {
        return Ok(Vec::new());
    }
    // Newer compilers make an error of it, so the exit code does not matter.
    let (ran, _) = tools::run(recipe, &recipe.tool(words, &[]))?;
    let name = recipe.name();
    let said = name.in_users_terms(&ran.stderr);
    Ok(complaints::missing_exit_codes(&said, &name.shown, &recipe.source.text))
}

/// Whether the plain program can be made to print its stack.
fn prepare_looks(recipe: Recipe) -> io::Result<bool> {
    let (output, source) = ("{folder}/look.so", "{folder}/look.c");
    let library = ["{compiler}", "-shared", "-fPIC", "-o", output, "-x", "c", source];
    match recipe.source.language.looks {
        _ if !CAN_LOOK => Ok(false),
        Looks::None | Looks::RuntimeWith(_) => Ok(false),
        Looks::Runtime => Ok(true),
        Looks::Library => Ok(tools::says(recipe, &recipe.tool(&library, &[]))?.is_some()),
    }
}
