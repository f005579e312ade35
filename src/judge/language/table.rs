//! The table of languages. Flags and allowances are BOJ's, except where a comment says why not.

use super::{Checks, Dialects, Extra, Given, Language, Looks, LowestVersion, Runtime, Words};
use super::{Syntax, java, support};

const ONE_DIALECT: Dialects = Dialects { usual: "", newer: &[], older: &[], too_old: &[] };

/// What a row has unless it says otherwise.
const PLAIN: Language = Language {
    name: "",
    key: "",
    aliases: &[],
    foreign_version: None,
    extensions: &[],
    compilers: &[],
    given: Given::Copy,
    build: &[],
    check_main: &[],
    runtime: Runtime::None,
    run: &[],
    dialects: ONE_DIALECT,
    lowest_version: None,
    crashes_when_old: false,
    checks: Checks::None,
    looks: Looks::None,
    syntax: None,
    extra_seconds: Extra { times: 1, plus: 0 },
    extra_mb: Extra { times: 1, plus: 0 },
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
    // warnings at the end.
    // The `-g` flags add line numbers that any `addr2line` can read, and change no code.
    build: &["-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "{flags}", GCC_STACK, "-MMD", "-MP",
             "-gdwarf-4", "-g1", "-iquote", "{home}", "-o", "{output}", "{source}", "-lm",
             "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
             "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
             "-Wno-return-mismatch", "-Wno-return-type"],
    // With `-fsyntax-only`, gcc would not see a `long main` that ends with no `return`.
    check_main: &["{compiler}", "-S", "-o", "{folder}/main.s", "-Wreturn-type", "-Wmain", "{dialect}",
                  "-DONLINE_JUDGE", "-DBOJ", "-iquote", "{home}", "{source}"],
    dialects: Dialects { usual: "-std=gnu11", newer: &["-std=gnu2x"], older: &["-std=gnu90"], too_old: &[] },
    // clang's `bounds` stops at the first bad index, and gcc has no `array-bounds`. A Mac's symbolizer
    // may not show an inlined call, and would then give its caller's line.
    checks: Checks::Sanitizers(&[
        &[FRAMES, "-fsanitize=address,array-bounds,return", "-fsanitize-recover=address", "-fno-inline"],
        &[FRAMES, "-fsanitize=address,bounds,return", "-fsanitize-recover=address"],
    ]),
    looks: Looks::Library,
    syntax: Some(Syntax::C),
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    ..PLAIN
};

#[rustfmt::skip]
pub const JVM: Words = &[
    "-Xms1024m", "-Xmx1920m", "-Xss512m", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC",
    "-DONLINE_JUDGE=1", "-DBOJ=1",
    // A killed JVM leaves no file behind, and its own words stay out of the answer.
    "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
    // From JDK 18 on, `file.encoding` no longer decides what it prints.
    "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
];

/// For the JVM that runs a compiler.
#[rustfmt::skip]
pub const JVM_TOOL: Words = &[
    // If it dies, it would leave its log in the folder where it started, which is the user's.
    "-J-XX:ErrorFile={folder}/crash.log",
    // On Korean Windows it would print MS949. The first is for JDK 17 and older, the last two for 18.
    "-J-Dfile.encoding=UTF-8", "-J-Dstdout.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
    "-J-Dsun.stdout.encoding=UTF-8", "-J-Dsun.stderr.encoding=UTF-8",
];

/// Prints `java.home`. As with the other tools, nothing is left in the user's folder.
#[rustfmt::skip]
pub const JAVA_SETTINGS: Words = &["{compiler}", "-J-XX:-UsePerfData", "{jvm tool}",
    "-J-XshowSettings:properties", "-J-version"];

#[rustfmt::skip]
const JVM_LOOKS: Words = &[
    // A look goes to the file of looks, and not to standard error.
    "-XX:+UnlockDiagnosticVMOptions", "-XX:-DisplayVMOutput", "-XX:+LogVMOutput", "-XX:LogFile={looks}",
    // It may come inside a counted loop, and not only after it. JDK 8 lacks the last of these.
    "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000",
    // Loops are compiled early. JDK 8 stops code that is not yet compiled a little sooner, so such a
    // loop would get the looks that belong to a short function that it calls.
    "-XX:Tier3BackEdgeThreshold=1000",
];

#[rustfmt::skip]
const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    compilers: &["javac"],
    given: Given::ClassCopy,
    // With no class path of its own, it would read the classes in the user's folder.
    build: &["-J-XX:-UsePerfData", "{jvm tool}", "{dialect}", "-encoding", "UTF-8",
             "-cp", "{folder}", "-d", "{folder}", "{source}"],
    runtime: Runtime::JavaHome,
    run: &["{jvm}", "{flags}", "-cp", "{folder}", "{class}"],
    dialects: Dialects {
        usual: "--release=15",
        newer: &[""],
        older: &[],
        too_old: &["invalid flag: --release", "error: release version "],
    },
    lowest_version: Some(LowestVersion { flag: "-version", major: 15, minor: 0 }),
    // Enough for the longest route, and small enough to overflow before the memory limit.
    checks: Checks::RecursionLimit(&["-Xss64m"]),
    looks: Looks::RuntimeWith(JVM_LOOKS),
    syntax: Some(Syntax::Java),
    extra_seconds: Extra { times: 2, plus: 1 },
    extra_mb: Extra { times: 2, plus: 16 },
    out_of_memory: Some("java.lang.OutOfMemoryError"),
    trivial: java::TRIVIAL,
    ..PLAIN
};

#[rustfmt::skip]
const PYTHON: Language = Language {
    name: "Python",
    key: "python",
    foreign_version: Some('2'),
    extensions: &["py"],
    // pyenv-win's shim is a batch file, which is found only by its whole name.
    compilers: if cfg!(windows) { &["python", "python.bat", "py"] } else { &["python3"] },
    // Not `-c`, which would import from the user's folder.
    build: &["-W", "ignore", "{folder}/build.py", "{source}"],
    runtime: Runtime::Printed,
    run: &["-W", "ignore", "{flags}", "{source}"],
    lowest_version: Some(LowestVersion { flag: "--version", major: 3, minor: 11 }),
    crashes_when_old: true,
    checks: Checks::RecursionLimit(&["-c", support::PYTHON_CHECKS]),
    looks: Looks::Runtime,
    extra_seconds: Extra { times: 3, plus: 2 },
    extra_mb: Extra { times: 2, plus: 32 },
    ..PLAIN
};

#[rustfmt::skip]
pub static LANGUAGES: [Language; 8] = [
    C,
    Language {
        name: "C++",
        key: "c++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compilers: &["g++"],
        build: &["-O2", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "{flags}", GCC_STACK, "-MMD", "-MP",
                 "-gdwarf-4", "-g1", "-iquote", "{home}", "-isystem", "{folder}/include",
                 "-o", "{output}", "{source}"],
        check_main: &[],
        dialects: Dialects {
            usual: "-std=gnu++17",
            // 2b and 2c are the names for 23 and 26 that older compilers know too.
            newer: &["-std=gnu++2c", "-std=gnu++2b", "-std=gnu++20"],
            older: &["-std=gnu++11", "-std=gnu++14"],
            too_old: &[],
        },
        trivial: "#include <iostream>\nint main() { std::cout.flush(); }",
        ..C
    },
    Language {
        name: "Rust",
        key: "rust",
        extensions: &["rs"],
        compilers: &["rustc"],
        given: Given::Original,
        build: &["{dialect}", "-O", "--crate-name=main", "--emit=link,dep-info",
                 RUSTC_STACK, "--out-dir", "{output folder}", "{source}"],
        dialects: Dialects {
            usual: "--edition=2021",
            newer: &["--edition=2024"],
            older: &["--edition=2015", "--edition=2018"],
            too_old: &[],
        },
        extra_mb: Extra { times: 1, plus: 16 },
        trivial: "fn main() {}",
        ..PLAIN
    },
    JAVA,
    Language {
        name: "Kotlin",
        key: "kotlin",
        extensions: &["kt"],
        compilers: if cfg!(windows) { &["kotlinc.bat", "kotlinc.cmd"] } else { &["kotlinc"] },
        given: Given::Copy,
        build: &["{jvm tool}", "-include-runtime", "-d", "{folder}/Main.jar", "{source}"],
        run: &["{jvm}", "{flags}", "-jar", "{folder}/Main.jar"],
        dialects: ONE_DIALECT,
        lowest_version: None,
        syntax: Some(Syntax::Kotlin),
        trivial: "fun main() {}",
        ..JAVA
    },
    PYTHON,
    Language {
        name: "PyPy",
        key: "pypy",
        compilers: &["pypy3"],
        crashes_when_old: false,
        extra_mb: Extra { times: 2, plus: 128 },
        ..PYTHON
    },
    Language {
        name: "Node.js",
        key: "node",
        aliases: &["javascript", "nodejs"],
        extensions: &["js"],
        compilers: &["node"],
        // BOJ has no build for it, so a syntax error is RE.
        build: &["-p", "process.execPath"],
        runtime: Runtime::Printed,
        run: &["--stack-size={node stack}", "-r", "{folder}/boj.js", "{source}"],
        extra_seconds: Extra { times: 3, plus: 2 },
        extra_mb: Extra { times: 2, plus: 0 },
        out_of_memory: Some("JavaScript heap out of memory"),
        ..PLAIN
    },
];
