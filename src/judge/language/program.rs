//! How to start a program.

use crate::judge::process::LOOKS_FILE;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// How the names start of variables that change how a language runs. BOJ sets none of them.
#[rustfmt::skip]
const SETTINGS: [&str; 13] = ["PYTHON", "PYPY", "JAVA_TOOL", "JDK_JAVA", "_JAVA", "CLASSPATH",
    "NODE_", "RUST_", "MALLOC", "GLIBC", "LD_PRELOAD", "DYLD_INSERT", "FORCE_COLOR"];

/// Those among them that choose which Python starts, or that it cannot start without.
const KEPT: [&str; 2] = ["PYTHONHOME", "PYTHON_MANAGER_"];

/// A checked program goes on after a bad index, which shows whether the fault changed the answer. The
/// last two options keep its memory and its time near the plain program's.
const ASAN_OPTIONS: &str = "halt_on_error=0:detect_leaks=0:handle_abort=1:print_legend=0:\
                            quarantine_size_mb=4:detect_stack_use_after_return=0";

const SET: [(&str, &str); 4] = [
    // Java's class files may have Korean names, and Python on Windows may print Korean.
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("ASAN_OPTIONS", ASAN_OPTIONS),
    ("UBSAN_OPTIONS", "print_stacktrace=0"),
];

#[derive(Clone)]
pub struct Program {
    pub words: Vec<OsString>,
    /// A COMMAND has none.
    pub source: Option<SourceName>,
    /// Whether it prints its stack when it is asked to.
    pub has_looks: bool,
}

/// The file that a program was built from.
#[derive(Clone)]
pub struct SourceName {
    pub built: PathBuf,
    pub shown: String,
}

impl SourceName {
    /// `text`, with the user's name for the file where it has the built file's path or name.
    pub fn in_users_terms(&self, text: &str) -> String {
        let name = self.built.file_name().unwrap_or_default().to_string_lossy();
        let path = self.built.to_string_lossy();
        let mut parts = Vec::new();
        for part in text.split(&*path) {
            let mut start = 0;
            for at in whole_names(part, &name) {
                parts.push(&part[start..at]);
                start = at + name.len();
            }
            parts.push(&part[start..]);
        }
        parts.join(&self.shown)
    }
}

/// Where `text` has `name`, but not as a part of a longer name or of another folder's path.
pub fn whole_names(text: &str, name: &str) -> impl Iterator<Item = usize> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_-./\\".contains(c);
    text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        let after = &text[at + name.len()..];
        !text[..at].ends_with(is_in_path) && !after.starts_with(char::is_alphanumeric)
    })
}

impl Program {
    /// A command that runs as given, in the user's own folder. `words` must not be empty.
    pub fn given(mut words: Vec<OsString>) -> Self {
        // cmd.exe looks in the current folder first, and `Command` never does.
        let here = Path::new(".").join(&words[0]);
        if cfg!(windows) && (here.is_file() || here.with_extension("exe").is_file()) {
            words[0] = here.into();
        }
        Self { words, source: None, has_looks: false }
    }

    /// A program that was built here runs in `folder`.
    pub fn command(&self, folder: &Path, is_watched: bool) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(source) = &self.source {
            for (name, _) in std::env::vars_os().filter(|(name, _)| is_a_setting(name)) {
                command.env_remove(name);
            }
            command.current_dir(folder).envs(SET);
            // So even a compiler that is killed leaves nothing outside the folder.
            command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, folder);
            command.env("PYTHONPATH", source.built.with_file_name("site"));
            if is_watched {
                command.env("HIDESEEK_LOOKS", LOOKS_FILE);
            }
            // From a worker's folder, since this variable cannot hold a path with a space.
            if is_watched && folder.join("../look.so").exists() {
                command.env("LD_PRELOAD", "../look.so");
            }
        }
        command
    }
}

fn is_a_setting(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_uppercase();
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    starts_with_any(&SETTINGS) && !starts_with_any(&KEPT)
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_start_of_a_name_holds_back_a_real_variable() {
        let held_back = "PYTHONUNBUFFERED PYPY_GC_MAX JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS \
            _JAVA_OPTIONS CLASSPATH NODE_OPTIONS RUST_BACKTRACE MALLOC_PERTURB_ GLIBC_TUNABLES \
            LD_PRELOAD DYLD_INSERT_LIBRARIES FORCE_COLOR PythonPath";
        let passed_on =
            "PYTHONHOME PYTHON_MANAGER_DEFAULT PATH JAVA_HOME RUSTUP_HOME LD_LIBRARY_PATH";
        for (names, is_held_back) in [(held_back, true), (passed_on, false)] {
            for name in names.split(' ') {
                assert_eq!(super::is_a_setting(name.as_ref()), is_held_back, "{name}");
            }
        }
    }
}
