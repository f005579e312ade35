//! The README's `console` examples, run as written.

use crate::harness::{BINARY, ROOT, finish};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[test]
#[cfg_attr(not(unix), ignore = "the examples are written for sh")]
fn every_example_prints_what_it_shows() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", env::var("PATH").unwrap());
    let blocks = readme.split("```").filter_map(|block| block.strip_prefix("console\n$ "));
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ")).collect();
    assert!(examples.len() >= 3, "the examples were not found");

    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(ROOT).env("PATH", &path);
        let printed = finish(&mut shell, "").stdout;
        // A last line of dots stands for the rest.
        match shown.trim_end().strip_suffix("...") {
            Some(start) => assert!(printed.starts_with(start), "$ {line}\n{printed}"),
            None => assert_eq!(printed.trim_end(), shown.trim_end(), "$ {line}"),
        }
    }
}

#[test]
fn a_problems_test_prints_its_count_of_files() {
    let mut tests = Command::new(env::current_exe().unwrap());
    let run = finish(tests.args(["--exact", "samples::boj1697"]), "");
    let files = crate::harness::testdata("1697");
    let count = files.iter().filter(|file| file.to_string_lossy().ends_with(".in")).count();
    assert_eq!(run.stderr, format!("testdata/1697: {count} sample files passed\n"));
}
