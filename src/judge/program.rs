//! The table of languages, and building a source file into a program that can be started.

use super::java;
use super::run::{self, End, Limits};
use crate::text::{self, fail, named};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

const LONGEST_SOURCE: usize = 1 << 20;
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30 };

/// In `build` and `run`, a word in braces stands for: the `{original}` source, its `{copy}` under
/// the name that the judge gives it, the `{binary}`, the `{dialect}`, Java's main `{class}`, and
/// what the build `{printed}`.
struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    build: &'static [&'static str],
    /// Tried in turn, since a submitter picks one and a file does not say which.
    dialects: &'static [&'static str],
    run: &'static [&'static str],
    environment: &'static [(&'static str, &'static str)],
    /// The time limit is multiplied by the first, and the second is added in seconds.
    extra_time: (u32, u64),
}

#[rustfmt::skip]
static LANGUAGES: [Language; 5] = [
    Language {
        name: "C",
        extensions: &["c"],
        build: &["gcc", "-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "-o", "{binary}",
                 "-xc", "{original}", "-lm"],
        dialects: &["-std=gnu11", "-std=gnu2x"],
        run: &["{binary}"],
        environment: &[],
        extra_time: (1, 0),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: &["g++", "-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "-o", "{binary}",
                 "-xc++", "{original}"],
        dialects: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"],
        run: &["{binary}"],
        environment: &[],
        extra_time: (1, 0),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: &["rustc", "--edition", "{dialect}", "-O", "--crate-name", "main", "-o", "{binary}",
                 "{original}"],
        dialects: &["2021", "2024", "2018", "2015"],
        run: &["{binary}"],
        // A backtrace would push the panic's message out of the report.
        environment: &[("RUST_BACKTRACE", "0")],
        extra_time: (1, 0),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: &["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", "{copy}"],
        dialects: &[""],
        // A heap that starts small is collected before mere garbage reaches the memory limit.
        run: &["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms32m", "-DONLINE_JUDGE=1",
               "-DBOJ=1", "-cp", ".", "{class}"],
        // Class files may have Korean names.
        environment: &[("LC_ALL", "C.UTF-8")],
        extra_time: (2, 1),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // Asking for the real interpreter spares each case a version manager's slow shim.
        build: &[if cfg!(windows) { "python" } else { "python3" }, "-X", "utf8", "-c",
                 "import py_compile as c, sys; c.compile(sys.argv[1]) or sys.exit(1); \
                  print(sys.executable)", "{copy}"],
        dialects: &[""],
        run: &["{printed}", "{copy}"],
        environment: &[],
        extra_time: (3, 2),
    },
];

/// How to start the program under test.
pub struct Program {
    words: Vec<OsString>,
    /// For a program that was built here: its language, and the folder that it runs in.
    built: Option<(&'static Language, PathBuf)>,
}

/// What a compiler said when it refused the source.
pub struct CompileError(pub String);

impl Program {
    /// A command that runs as given. `words` must not be empty.
    pub fn given(words: Vec<OsString>) -> Self {
        Self { words, built: None }
    }

    /// Builds `file`, writing only to `folder`.
    pub fn build(file: &Path, folder: &Path) -> io::Result<Result<Self, CompileError>> {
        let language = language_of(file)?;
        let Some(text) = text::read_file(file, LONGEST_SOURCE)? else {
            fail!("{} is over {} MiB", named(file), LONGEST_SOURCE >> 20);
        };
        let names = java::names(if language.name == "Java" { &text } else { "" });
        let copy = format!("{}.{}", names.file, language.extensions[0]);
        fs::write(folder.join(&copy), &text)?;
        // Pasting into the judge turns any encoding into UTF-8; the copy does that here.
        let is_utf8 = file.is_file() && fs::read(file)?.ends_with(text.as_bytes());
        let original = if is_utf8 { std::path::absolute(file)? } else { copy.clone().into() };
        let binary = folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX));
        let fill = |words: &[&str], dialect: &str, printed: &str| {
            let fill_word = |&word: &&str| match word {
                "{original}" => OsString::from(&original),
                "{copy}" => copy.clone().into(),
                "{binary}" => binary.clone().into(),
                "{dialect}" => dialect.into(),
                "{class}" => names.class.clone().into(),
                "{printed}" => printed.lines().last().unwrap_or_default().into(),
                _ => word.into(),
            };
            let words = words.iter().map(fill_word).collect();
            Self { words, built: Some((language, folder.into())) }
        };

        let mut first_complaint = None;
        for dialect in language.dialects {
            let mut compiler = fill(language.build, dialect, "").command();
            let build = match run::run(compiler.stdin(Stdio::null()), BUILD_LIMITS, || false) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    let (name, compiler) = (language.name, language.build[0]);
                    fail!("{name} needs {compiler}, which is not on the PATH");
                }
                build => build?.expect("a build is never unwanted"),
            };
            let End::Exited(status) = build.end else {
                let (seconds, gb) = (BUILD_LIMITS.time.as_secs(), BUILD_LIMITS.memory >> 30);
                let complaint = format!("the build was stopped at {seconds} s or {gb} GB");
                return Ok(Err(CompileError(complaint)));
            };
            if status.success() {
                let printed = String::from_utf8_lossy(&build.stdout);
                return Ok(Ok(fill(language.run, dialect, &printed)));
            }
            first_complaint.get_or_insert(build.stderr);
        }
        let complaint = first_complaint.unwrap_or_default();
        Ok(Err(CompileError(String::from_utf8_lossy(&complaint).into())))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some((language, folder)) = &self.built {
            // With TMPDIR, even a compiler that is killed leaves nothing outside the folder.
            command.current_dir(folder).env("TMPDIR", folder);
            command.envs(language.environment.iter().copied());
        }
        command
    }

    /// A problem's time limit, with this program's language's extra time.
    pub fn time_limit(&self, plain: Duration) -> Duration {
        let (times, plus) = self.built.as_ref().map_or((1, 0), |built| built.0.extra_time);
        plain * times + Duration::from_secs(plus)
    }
}

fn language_of(file: &Path) -> io::Result<&'static Language> {
    let extension = file.extension().unwrap_or_default();
    let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
    let Some(language) = LANGUAGES.iter().find(|row| row.extensions.iter().any(is_it)) else {
        let known = LANGUAGES.each_ref().map(|row| row.extensions).concat().join(", .");
        fail!(
            "cannot tell the language of {}; expected .{known}, or a command after --",
            named(file)
        );
    };
    Ok(language)
}
