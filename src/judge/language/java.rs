//! The names that a Java source must be built and run under.

use super::tokens::{Syntax, is_in_name, tokens};
use crate::text::quoted;

pub const TRIVIAL: &str = "class Main { public static void main(String[] words) {} }";

pub struct Names {
    /// The public class, after which `javac` wants the file named.
    pub file: String,
    /// The class to run, with its package.
    pub class: String,
    /// What BOJ would refuse in these names.
    pub warnings: Vec<String>,
}

impl Names {
    /// Those that BOJ gives every source.
    pub fn usual() -> Self {
        Self { file: "Main".into(), class: "Main".into(), warnings: Vec::new() }
    }
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source, Syntax::Java);
    let (mut package, mut public, mut main) = (String::new(), None, None);
    // The classes open at this point, each with the depth of braces around it.
    let mut open: Vec<(&str, usize)> = Vec::new();
    let (mut depth, mut is_public, mut can_start) = (0, false, false);
    for (i, &token) in tokens.iter().enumerate() {
        match (token, &tokens[i + 1..]) {
            ("package", rest) => {
                package = rest.iter().copied().take_while(|&token| token != ";").collect();
                package.push('.');
            }
            ("public", _) if depth == 0 => is_public = true,
            ("class" | "interface" | "enum" | "record", &[name, after, ..])
                if name.starts_with(is_in_name) && after != "=" && after != ":" =>
            {
                if std::mem::take(&mut is_public) {
                    public = Some(name);
                }
                open.push((name, depth));
            }
            ("void", ["main", "(", ..]) => {
                can_start |= is_entry(&tokens[..i], &tokens[i..]);
                // Of several, the one in the public class or in `Main` is the one meant.
                let path: Vec<&str> = open.iter().map(|class| class.0).collect();
                if !path.is_empty() && (main.is_none() || path == [public.unwrap_or("Main")]) {
                    main = Some(path.join("$"));
                }
            }
            ("{", _) => depth += 1,
            ("}", _) => {
                depth = depth.saturating_sub(1);
                open.retain(|class| class.1 < depth);
            }
            _ => {}
        }
    }
    let file = public.unwrap_or("Main").to_owned();
    // A class that inherits its `main` can be run too.
    let parent = |class: &&str| {
        tokens.windows(3).find(|three| three[..2] == [*class, "extends"]).map(|three| three[2])
    };
    let mut ancestors = std::iter::successors(Some(&*file), parent).take(20);
    let main = main.filter(|main| !ancestors.any(|class| class == main)).unwrap_or(file.clone());
    let mut warnings = Vec::new();
    if !can_start {
        let main = "public static void main(String[] args)";
        warnings.push(format!("it has no {main}, so BOJ cannot start it"));
    }
    if let Some(name) = [&file, &main].into_iter().find(|name| *name != "Main") {
        let name = quoted(name);
        warnings.push(format!(
            "BOJ builds and runs only a class Main; rename {name}, or move its main"
        ));
    }
    if !package.is_empty() {
        warnings.push("a package line is RE on BOJ; remove it".into());
    }
    Names { file, class: package + &main, warnings }
}

/// Whether BOJ's Java can start the `main` between these tokens. Java 25 starts others too.
fn is_entry(before: &[&str], after: &[&str]) -> bool {
    let modifiers =
        before.rsplit(|token| [";", "{", "}"].contains(token)).next().unwrap_or_default();
    let is_public = modifiers.contains(&"public") || before.contains(&"interface");
    let mut parameters = after.iter().take_while(|&&token| token != ")");
    is_public && modifiers.contains(&"static") && parameters.any(|&token| token == "String")
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_public_class_and_the_class_with_main() {
        let main = "public static void main(String[] a) {}";
        let cases = [
            ("public class 숨바꼭질5 { MAIN }", "숨바꼭질5", "숨바꼭질5"),
            ("class A {} class B { MAIN }", "Main", "B"),
            ("package a.b; public final class C { MAIN }", "C", "a.b.C"),
            ("class A { MAIN } public class B { MAIN }", "B", "B"),
            ("public class A { static class B {} MAIN }", "A", "A"),
            ("public class A { static class B { MAIN } }", "A", "A$B"),
            ("/* public class X { */ // public class Y \\\nclass A { MAIN }", "Main", "A"),
            (r#"class A { char c = '}'; String s = "\"} class X {"; MAIN }"#, "Main", "A"),
            ("class A { int record = 1; Object o = A.class; MAIN }", "Main", "A"),
            ("class A { MAIN } class B extends A {} class Main extends B {}", "Main", "Main"),
            ("class A { MAIN } class Main extends Main {}", "Main", "A"),
            ("} /* never closed", "Main", "Main"),
        ];
        for (source, file, class) in cases {
            let names = super::names(&source.replace("MAIN", main));
            assert_eq!((&*names.file, &*names.class), (file, class), "{source}");
            let faults = [class != "Main", class.contains('.'), !source.contains("MAIN")];
            assert_eq!(names.warnings.len(), faults.iter().filter(|&&is| is).count(), "{source}");
        }
    }

    #[test]
    fn a_main_that_java_15_cannot_start_gets_a_warning() {
        let cases = [
            ("class Main { static public void main(final String... a) {} }", false),
            ("class Main { void main() {} public static void main(String a[]) {} }", false),
            ("interface Main { static void main(java.lang.String[] a) {} }", false),
            ("public class Main { static void main(String[] a) {} }", true),
            ("class Main { static int x; public void main(String[] a) {} }", true),
            ("class Main { public static void main() { String a; } }", true),
            ("class Main { public static void Main(String[] a) {} }", true),
            ("public class A {}", true),
        ];
        for (source, warns) in cases {
            let said = super::names(source).warnings.concat();
            assert_eq!(said.starts_with("it has no public static void main"), warns, "{source}");
        }
    }
}
