//! Starting the binary and the compiler, and folders to do it in.

use proptest::prelude::Strategy;
use proptest::test_runner::TestRunner;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, io, process, thread};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hideseek");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROBLEMS: [&str; 5] = ["1697", "12851", "13549", "13913", "17071"];

#[derive(Debug)]
pub struct Finished {
    /// `None` after a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    /// The output of a run that must have succeeded with no complaint.
    #[track_caller]
    pub fn quiet_success(self) -> String {
        assert_eq!((self.code, &*self.stderr), (Some(0), ""), "{self:?}");
        self.stdout
    }

    /// Asserts the exit code, and that one line on stderr holds every fragment.
    #[track_caller]
    pub fn complains(&self, code: i32, fragments: &[&str]) {
        assert_eq!((self.code, self.stderr.lines().count()), (Some(code), 1), "{self:?}");
        assert!(!self.stderr.trim_end().contains(char::is_control), "{self:?}");
        for fragment in fragments {
            assert!(self.stderr.contains(fragment), "no {fragment:?} in {self:?}");
        }
    }
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A program is free to stop reading.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    Finished { code: output.status.code(), stdout, stderr }
}

pub fn hideseek(args: &[&str], input: impl AsRef<[u8]>) -> Finished {
    finish(Command::new(BINARY).args(args), input)
}

/// `.ci/run` knows its compilers and tools, so there a warning or a missing tool is a failure.
fn is_strict() -> bool {
    env::var_os("HIDESEEK_STRICT").is_some()
}

/// Unlike `eprintln!`, this gets past the test runner's capture.
pub fn say(line: &str) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

/// Gives `has` back. If it is false, says that the calling test cannot run without `what`.
pub fn needs(what: &str, has: bool) -> bool {
    if !has {
        say(&format!("skipped: {} needs {what}", thread::current().name().unwrap()));
    }
    has
}

/// Whether all of `tools` are on the PATH.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub fn has_tools(tools: &[&str]) -> bool {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    tools.iter().all(|tool| {
        let has = folders.iter().any(|folder| folder.join(tool).is_file());
        assert!(has || !is_strict(), "{tool} is not on the PATH");
        needs(&format!("{tool} on the PATH"), has)
    })
}

/// Builds `source` as BOJ does, and gives the program.
pub fn compile(rustc: &str, edition: &str, source: &Path) -> PathBuf {
    let program = source.with_extension("exe");
    let mut command = Command::new(rustc);
    command.args(["--edition", edition, "-O", "-o"]).arg(&program).arg(source);
    let run = finish(&mut command, "");
    assert!(run.code == Some(0) && (run.stderr.is_empty() || !is_strict()), "{}", run.stderr);
    program
}

/// A folder that is removed on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Self {
        Self::inside(env!("CARGO_TARGET_TMPDIR"))
    }

    pub fn inside(parent: &str) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("scratch-{}-{}", process::id(), COUNT.fetch_add(1, Relaxed));
        let folder = Path::new(parent).join(name);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// What a folder holds, sorted, without dotfiles and what Windows leaves there.
pub fn listing(folder: &Path) -> Vec<PathBuf> {
    let is_litter = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
        name.starts_with('.')
            || name.ends_with(":zone.identifier")
            || ["desktop.ini", "thumbs.db", "ehthumbs.db"].contains(&&*name)
    };
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = entries.filter(|path| !is_litter(path)).collect();
    paths.sort();
    paths
}

pub fn testdata(folder: &str) -> Vec<PathBuf> {
    listing(&Path::new(ROOT).join("testdata").join(folder))
}

/// `text` as PowerShell saves it.
pub fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// The same random numbers on every run.
pub struct Random(TestRunner);

impl Random {
    pub fn seeded() -> Self {
        Self(TestRunner::deterministic())
    }

    pub fn uniform(&mut self, most: u32) -> u32 {
        proptest::strategy::ValueTree::current(&(0..=most).new_tree(&mut self.0).unwrap())
    }

    /// Each order of magnitude about as likely as the next.
    pub fn log_scaled(&mut self, most: u32) -> u32 {
        let halvings = self.uniform(most.ilog2());
        self.uniform(most >> halvings)
    }
}
