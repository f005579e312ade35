//! The command line that runs one failure again.

use crate::judge::language::Language;
use crate::judge::request::{Entry, Options, Request};
use crate::problem::Pair;
use crate::text::{escaped, is_unprintable};
use std::ffi::OsStr;

/// What to type to give hideseek these arguments. It starts as this process was started, which
/// works even if hideseek is not on the PATH.
pub fn command_line(arguments: &[impl AsRef<OsStr>]) -> String {
    let own_name = std::env::args_os().next().unwrap_or("hideseek".into());
    let words = [&*own_name].into_iter().chain(arguments.iter().map(AsRef::as_ref));
    Vec::from_iter(words.map(quote)).join(" ")
}

pub fn command(request: &Request, pair: Pair) -> String {
    let Options { problem, time_limit, memory_limit_mb, .. } = request.options;
    let mut options = format!("--case \"{pair}\"");
    options.extend(time_limit.map(|time| format!(" --time-limit {}", time.as_secs_f64())));
    options.extend(memory_limit_mb.map(|mb| format!(" --memory-limit {mb}")));
    let rest = match &request.entry {
        Entry::File(file, language) => {
            if Language::of(file).map(|usual| usual.key).ok() != Some(language.key) {
                options += &format!(" --language {}", language.key);
            }
            format!("{} {options}", quote(file.as_os_str()))
        }
        Entry::Command(words) => {
            format!("{options} -- {}", Vec::from_iter(words.iter().map(|w| quote(w))).join(" "))
        }
    };
    format!("{} {rest}", command_line(&["judge", problem.id]))
}

/// `word`, quoted so that the system's shell reads it back unchanged and a terminal only shows it.
pub fn quote(word: &OsStr) -> String {
    let marks = if cfg!(windows) { r"_-+./:\" } else { "_-+./:," };
    let is_plain = |c: char| c.is_alphanumeric() || marks.contains(c);
    match word.to_str() {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        _ if cfg!(windows) => for_cmd(&escaped(&word.to_string_lossy(), 10_000)),
        Some(text) if !text.contains(is_unprintable) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

fn for_cmd(text: &str) -> String {
    let (mut quoted, mut backslashes) = (String::from('"'), 0);
    // Backslashes escape only a quote, so those before one are doubled.
    for c in text.chars() {
        match c {
            '"' => quoted += &format!("{}\"\"", "\\".repeat(backslashes)),
            // cmd.exe expands %NAME% even between quotes.
            '%' => quoted += &format!("{}\"^%\"", "\\".repeat(backslashes)),
            _ => quoted.push(c),
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
    }
    format!("{quoted}{}\"", "\\".repeat(backslashes))
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_are_quoted_for_cmd() {
        assert_eq!(super::for_cmd(r"C:\my (1)\it's.py"), r#""C:\my (1)\it's.py""#);
        assert_eq!(super::for_cmd(r#"say "a b\"#), r#""say ""a b\\""#);
        assert_eq!(super::for_cmd("5%x"), r#""5"^%"x""#);
    }
}
