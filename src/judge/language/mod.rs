//! The table of languages. Flags and allowances are BOJ's, except where a comment says why not.

mod build;
mod complaints;
mod java;
mod program;

pub use build::Source;
pub use complaints::CompileError;
pub use program::Program;

use super::process::Limits;
use crate::error::fail;
use crate::text::{named, quoted};
use std::io;
use std::path::Path;
use std::time::Duration;

/// In a list of words, one in braces stands for: the `{source}`, the `{folder}` of the build, its
/// `{binary}` or `{jar}`, the `{dialect}`, the main `{class}`, and what the build `{printed}`.
pub struct Language {
    name: &'static str,
    /// For `--language`, which also takes the extensions.
    pub key: &'static str,
    extensions: &'static [&'static str],
    /// Tried in turn until one is there and works.
    compilers: &'static [&'static str],
    build: &'static [&'static str],
    /// Tried in turn, since a submitter picks one and a file does not say which.
    dialects: &'static [&'static str],
    /// Whether the user's own file is built, so that what it includes is found. The build then
    /// lists those files in `includes`.
    builds_in_place: bool,
    /// On Windows, the flag that the stack's size in bytes is appended to.
    stack_flag: Option<&'static str>,
    /// What turns the build into a checked one; nothing if there is none.
    checks: &'static [&'static str],
    names: fn(&str) -> java::Names,
    run: &'static [&'static str],
    environment: &'static [(&'static str, &'static str)],
    /// A limit is multiplied by the first number, and the second is added in seconds or MB.
    extra_time: (u32, u64),
    extra_memory: (u64, u64),
    /// What standard error says when the runtime's own heap is full.
    out_of_memory: Option<&'static str>,
    /// A program that any working toolchain builds and runs.
    trivial: &'static str,
}

#[rustfmt::skip]
const C: Language = Language {
    name: "C",
    key: "c",
    extensions: &["c"],
    compilers: &["gcc"],
    // Not `-static`, which many systems cannot link.
    build: &["-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "-MMD", "-MP", "-MF", "includes",
             "-o", "{binary}", "-xc", "{source}", "-lm"],
    dialects: &["-std=gnu11", "-std=gnu2x", "-std=gnu90"],
    builds_in_place: true,
    stack_flag: Some("-Wl,--stack,"),
    checks: &["-O0", "-g", "-fsanitize=address,bounds,return", "-fsanitize-recover=address"],
    names: java::Names::plain,
    run: &["{binary}"],
    environment: &[],
    extra_time: (1, 0),
    extra_memory: (1, 0),
    out_of_memory: None,
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
};

const SCRIPT: Language = Language {
    dialects: &[""],
    builds_in_place: false,
    stack_flag: None,
    checks: &[],
    trivial: "",
    ..C
};

#[rustfmt::skip]
const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    compilers: &["javac"],
    build: &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", "{source}"],
    names: java::names,
    run: &["java", "{jvm}", "-cp", "{folder}", "{class}"],
    // Class files may have Korean names.
    environment: &[("LC_ALL", "C.UTF-8")],
    extra_time: (2, 1),
    extra_memory: (2, 16),
    out_of_memory: Some("java.lang.OutOfMemoryError"),
    trivial: "class Main { public static void main(String[] words) {} }",
    ..SCRIPT
};

/// What `{jvm}` stands for. The last flag only keeps a killed JVM from leaving a file behind.
#[rustfmt::skip]
const JVM: [&str; 8] = ["-Xms1024m", "-Xmx1920m", "-Xss512m", "-Dfile.encoding=UTF-8",
    "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-UsePerfData"];

#[rustfmt::skip]
const PYTHON: Language = Language {
    name: "Python",
    key: "python",
    extensions: &["py"],
    compilers: if cfg!(windows) { &["python", "py"] } else { &["python3"] },
    // Asking for the real interpreter spares each case a launcher or a version manager's shim.
    build: &["-W", "ignore", "-c", "import py_compile as c, sys; \
              c.compile(sys.argv[1]) or sys.exit(1); print(sys.executable)", "{source}"],
    run: &["{printed}", "-W", "ignore", "{source}"],
    // Otherwise Windows writes Korean in its own code page.
    environment: &[("PYTHONUTF8", "1")],
    extra_time: (3, 2),
    extra_memory: (2, 32),
    ..SCRIPT
};

#[rustfmt::skip]
static LANGUAGES: [Language; 8] = [
    C,
    Language {
        name: "C++",
        key: "c++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compilers: &["g++"],
        build: &["-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "-MMD", "-MP", "-MF", "includes",
                 "-o", "{binary}", "-xc++", "{source}"],
        // 2b and 2c are the names for 23 and 26 that older compilers know too.
        dialects: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b", "-std=gnu++14",
                    "-std=gnu++11", "-std=gnu++2c"],
        trivial: "#include <iostream>\nint main() { std::cout.flush(); }",
        ..C
    },
    Language {
        name: "Rust",
        key: "rust",
        extensions: &["rs"],
        compilers: &["rustc"],
        build: &["{dialect}", "-O", "--crate-name=main", "--emit=link,dep-info=includes",
                 "-o", "{binary}", "{source}"],
        dialects: &["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"],
        stack_flag: Some(if cfg!(target_env = "msvc") { "-Clink-arg=/STACK:" }
                         else { "-Clink-arg=-Wl,--stack," }),
        checks: &[],
        // A backtrace would push the panic's message out of the report.
        environment: &[("RUST_BACKTRACE", "0")],
        extra_memory: (1, 16),
        trivial: "fn main() {}",
        ..C
    },
    JAVA,
    Language {
        name: "Kotlin",
        key: "kotlin",
        extensions: &["kt"],
        compilers: if cfg!(windows) { &["kotlinc.bat", "kotlinc.cmd"] } else { &["kotlinc"] },
        build: &["-include-runtime", "-d", "Main.jar", "{source}"],
        names: java::Names::plain,
        run: &["java", "{jvm}", "-jar", "{jar}"],
        trivial: "fun main() {}",
        ..JAVA
    },
    PYTHON,
    Language {
        name: "PyPy",
        key: "pypy",
        compilers: &["pypy3"],
        extra_memory: (2, 128),
        ..PYTHON
    },
    Language {
        name: "Node.js",
        key: "node",
        extensions: &["js"],
        compilers: &["node"],
        // BOJ has no build for it, so a syntax error is RE.
        build: &["-p", "process.execPath"],
        run: &["{printed}", "--stack-size=65536", "{source}"],
        extra_time: (3, 2),
        extra_memory: (2, 0),
        out_of_memory: Some("JavaScript heap out of memory"),
        ..SCRIPT
    },
];

impl Language {
    pub fn named(name: &str) -> io::Result<&'static Self> {
        let is_it = |row: &&Self| {
            let mut names = [&row.key, &row.name].into_iter().chain(row.extensions);
            names.any(|known| name.eq_ignore_ascii_case(known))
        };
        let Some(language) = LANGUAGES.iter().find(is_it) else {
            let keys = LANGUAGES.each_ref().map(|row| row.key).join(", ");
            fail!("unknown language {}; expected one of {keys}", quoted(name));
        };
        Ok(language)
    }

    /// The first row with the file's extension.
    pub fn of(file: &Path) -> io::Result<&'static Self> {
        let extension = file.extension().unwrap_or_default();
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        let Some(language) = LANGUAGES.iter().find(|row| row.extensions.iter().any(is_it)) else {
            let mut known = LANGUAGES.each_ref().map(|row| row.extensions).concat();
            known.dedup();
            let (file, known) = (named(file), known.join(", ."));
            fail!(
                "cannot tell the language of {file}; expected .{known}, --language NAME, or a command after --"
            );
        };
        Ok(language)
    }

    /// A problem's limits, with this language's extra time and memory.
    pub fn allow(&self, plain: Limits) -> Limits {
        Limits {
            time: plain.time * self.extra_time.0 + Duration::from_secs(self.extra_time.1),
            memory: plain.memory * self.extra_memory.0 + (self.extra_memory.1 << 20),
        }
    }
}

/// Whether any language's runtime says so here; a COMMAND may start any of them.
pub fn ran_out_of_memory(stderr: &str) -> bool {
    LANGUAGES.iter().flat_map(|row| row.out_of_memory).any(|words| stderr.contains(words))
}
