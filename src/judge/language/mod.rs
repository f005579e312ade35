//! The table of languages. Flags and allowances are BOJ's, except where a comment says why not.

mod build;
mod complaints;
mod java;
mod program;
mod source;
mod support;
pub mod trace;

pub use build::Builder;
pub use complaints::CompileError;
pub use program::Program;
#[cfg(test)]
pub use program::SourceName;
pub use source::Source;

use super::process::Limits;
use crate::error::fail;
use crate::text::{named, quoted};
use std::io;
use std::path::Path;
use std::time::Duration;

type Words = &'static [&'static str];

/// In `build` and `run`, a name in braces is filled in by the [`Builder`].
pub struct Language {
    name: &'static str,
    /// For `--language`, which also takes the name, the extensions and the compilers.
    pub key: &'static str,
    extensions: Words,
    /// Tried in turn until one is there and works.
    compilers: Words,
    build: Words,
    run: Words,
    /// A submitter picks a dialect, and a file does not say which. The usual one is tried first,
    /// then the newer and the older ones. Each of those lists starts with the furthest.
    dialect: &'static str,
    other_dialects: [Words; 2],
    /// The flag that prints the compiler's version, and the lowest that takes all that BOJ's does.
    lowest_version: Option<(&'static str, [u32; 2])>,
    /// The flags that make a checked program: the first list that the compiler takes.
    checks: &'static [Words],
    /// A limit is multiplied by the first number, and the second is added in seconds or MB.
    extra_time: (u32, u64),
    extra_memory: (u64, u64),
    /// What standard error says when the runtime's own heap is full.
    out_of_memory: Option<&'static str>,
    /// A program that any working toolchain builds and runs.
    trivial: &'static str,
}

/// What a row has unless it says otherwise.
const PLAIN: Language = Language {
    name: "",
    key: "",
    extensions: &[],
    compilers: &[],
    build: &[],
    run: &["{binary}"],
    dialect: "",
    other_dialects: [&[], &[]],
    lowest_version: None,
    checks: &[],
    extra_time: (1, 0),
    extra_memory: (1, 0),
    out_of_memory: None,
    trivial: "",
};

/// On Windows a stack's size is set by the linker.
const GCC_STACK: &str = if cfg!(windows) { "-Wl,--stack,{stack}" } else { "" };
const RUSTC_STACK: &str = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (true, true) => "-Clink-arg=/STACK:{stack}",
    (true, false) => "-Clink-arg=-Wl,--stack,{stack}",
    (false, _) => "",
};

/// Without it, clang's sanitizer may print no stack.
const FRAMES: &str = "-fno-omit-frame-pointer";

#[rustfmt::skip]
const C: Language = Language {
    name: "C",
    key: "c",
    extensions: &["c"],
    compilers: &["gcc"],
    // Not `-static`, which many systems cannot link. Newer compilers than BOJ's make errors of the
    // warnings at the end. The output's path is relative, since MinGW cannot write to a Korean one.
    // The `-g` flags add line numbers that any `addr2line` can read, and change no code.
    build: &["-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "{checks}", GCC_STACK, "-MMD", "-MP",
             "-gdwarf-4", "-g1", "-iquote", "{home}", "-o", "{output}", "{source}", "-lm",
             "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
             "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
             "-Wno-return-mismatch", "-Wno-return-type"],
    dialect: "-std=gnu11",
    other_dialects: [&["-std=gnu2x"], &["-std=gnu90"]],
    // clang's `bounds` stops at the first bad index, and gcc has no `array-bounds`.
    checks: &[&[FRAMES, "-fsanitize=address,array-bounds,return", "-fsanitize-recover=address"],
              &[FRAMES, "-fsanitize=address,bounds,return", "-fsanitize-recover=address"]],
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    ..PLAIN
};

/// The last two keep a killed JVM from leaving a file behind, and a look out of the answer.
#[rustfmt::skip]
const JVM: Words = &["-Xms1024m", "-Xmx1920m", "-Xss512m", "-Dfile.encoding=UTF-8",
    "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr"];

#[rustfmt::skip]
const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    compilers: &["javac"],
    build: &["-J-XX:-UsePerfData", "{dialect}", "-encoding", "UTF-8", "-d", ".", "{source}"],
    run: &["java", "{jvm}", "{checks}", "-cp", "{folder}", "{class}"],
    dialect: "--release=15",
    other_dialects: [&[""], &[]],
    lowest_version: Some(("-version", [15, 0])),
    // Enough for the longest route, and small enough to overflow before the memory limit.
    checks: &[&["-Xss64m"]],
    extra_time: (2, 1),
    extra_memory: (2, 16),
    out_of_memory: Some("java.lang.OutOfMemoryError"),
    trivial: java::TRIVIAL,
};

#[rustfmt::skip]
const PYTHON: Language = Language {
    name: "Python",
    key: "python",
    extensions: &["py"],
    compilers: if cfg!(windows) { &["python", "py"] } else { &["python3"] },
    // With the real interpreter's path, no case pays for a launcher or a version manager.
    build: &["-W", "ignore", "-c", "import py_compile as c, sys; \
              c.compile('hook.py', 'site/sitecustomize.pyc'); \
              c.compile(sys.argv[1], 'main.pyc') or sys.exit(1); print(sys.executable)", "{source}"],
    run: &["{printed}", "-W", "ignore", "{checks}", "{source}"],
    lowest_version: Some(("--version", [3, 11])),
    checks: &[&["-c", support::PYTHON_CHECKS]],
    extra_time: (3, 2),
    extra_memory: (2, 32),
    ..PLAIN
};

#[rustfmt::skip]
static LANGUAGES: [Language; 8] = [
    C,
    Language {
        name: "C++",
        key: "c++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compilers: &["g++"],
        build: &["-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "{checks}", GCC_STACK, "-MMD", "-MP",
                 "-gdwarf-4", "-g1", "-iquote", "{home}", "-isystem", "include",
                 "-o", "{output}", "{source}"],
        dialect: "-std=gnu++17",
        // 2b and 2c are the names for 23 and 26 that older compilers know too.
        other_dialects: [&["-std=gnu++2c", "-std=gnu++2b", "-std=gnu++20"],
                         &["-std=gnu++11", "-std=gnu++14"]],
        trivial: "#include <iostream>\nint main() { std::cout.flush(); }",
        ..C
    },
    Language {
        name: "Rust",
        key: "rust",
        extensions: &["rs"],
        compilers: &["rustc"],
        build: &["{dialect}", "-O", "--crate-name=main", "--emit=link,dep-info={name}.d",
                 RUSTC_STACK, "-o", "{output}", "{original}"],
        dialect: "--edition=2021",
        other_dialects: [&["--edition=2024"], &["--edition=2015", "--edition=2018"]],
        extra_memory: (1, 16),
        trivial: "fn main() {}",
        ..PLAIN
    },
    JAVA,
    Language {
        name: "Kotlin",
        key: "kotlin",
        extensions: &["kt"],
        compilers: if cfg!(windows) { &["kotlinc.bat", "kotlinc.cmd"] } else { &["kotlinc"] },
        build: &["-include-runtime", "-d", "Main.jar", "{source}"],
        run: &["java", "{jvm}", "{checks}", "-jar", "{folder}/Main.jar"],
        dialect: "",
        other_dialects: [&[], &[]],
        lowest_version: None,
        trivial: "fun main() {}",
        ..JAVA
    },
    PYTHON,
    Language { name: "PyPy", key: "pypy", compilers: &["pypy3"], extra_memory: (2, 128), ..PYTHON },
    Language {
        name: "Node.js",
        key: "node",
        extensions: &["js"],
        compilers: &["node"],
        // BOJ has no build for it, so a syntax error is RE.
        build: &["-p", "process.execPath"],
        run: &["{printed}", "--stack-size={node stack}", "-r", "{folder}/boj.js", "{source}"],
        extra_time: (3, 2),
        extra_memory: (2, 0),
        out_of_memory: Some("JavaScript heap out of memory"),
        ..PLAIN
    },
];

impl Language {
    /// A version after the name is ignored, as in `python3` and `C++17`.
    pub fn named(name: &str) -> io::Result<&'static Self> {
        let lower = name.to_lowercase();
        let bare = match lower.trim_end_matches(|c: char| c.is_ascii_digit() || " .".contains(c)) {
            // Python 2 is another language.
            bare if bare.starts_with("py") && lower[bare.len()..].trim().starts_with('2') => "",
            "javascript" | "nodejs" => "node",
            bare => bare,
        };
        let is_it = |row: &&Self| {
            let mut names = [&row.key, &row.name].into_iter().chain(row.extensions);
            row.compilers.contains(&bare) || names.any(|known| bare.eq_ignore_ascii_case(known))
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

    /// Whether its checked program is built with sanitizers, or else has a limit on recursion.
    pub fn has_sanitizers(&self) -> bool {
        self.build.contains(&"{checks}")
    }

    /// A problem's limits, with this language's extra time and memory.
    pub fn allow(&self, plain: Limits) -> Limits {
        Limits {
            time: plain.time * self.extra_time.0 + Duration::from_secs(self.extra_time.1),
            memory: plain.memory * self.extra_memory.0 + (self.extra_memory.1 << 20),
            ..plain
        }
    }
}

/// Whether any language's runtime says so here; a COMMAND may start any of them.
pub fn ran_out_of_memory(stderr: &str) -> bool {
    LANGUAGES.iter().flat_map(|row| row.out_of_memory).any(|words| stderr.contains(words))
}
