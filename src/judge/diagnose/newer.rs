//! Whether an error is about a name or a syntax that a newer Python or Java really has.

/// Each module or type, with the names that it has gained since Python 3.7.
const NAMES: [(&str, &str); 11] = [
    ("functools", "cache cached_property"),
    ("itertools", "batched pairwise"),
    ("math", "cbrt comb dist exp2 isqrt lcm perm prod sumprod"),
    ("heapq", "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max"),
    ("typing", "Annotated Final Literal Never Protocol Self TypeAlias TypedDict"),
    ("sys", "get_int_max_str_digits set_int_max_str_digits"),
    ("statistics", "fmean multimode"),
    ("int", "bit_count is_integer"),
    ("str", "removeprefix removesuffix"),
    ("bytes", "removeprefix removesuffix"),
    ("Counter", "total"),
];

/// A new keyword, and how the names of the functions that take it start.
const KEYWORDS: [(&str, &str); 3] =
    [("key", "bisect"), ("key", "insort"), ("initial", "accumulate")];

/// Types that take a type in brackets, as in `list[int]`.
const GENERIC: [&str; 9] =
    ["list", "tuple", "dict", "set", "frozenset", "deque", "defaultdict", "Queue", "PriorityQueue"];

/// How an error names each side of a union, as in `int | None`.
const IN_A_UNION: [&str; 3] = ["'type'", "GenericAlias'", "'NoneType'"];

const JAVA: [&str; 2] = ["preview feature", "not supported in -source"];

/// `said` is the error, and `code` is the line of the source that it is about.
pub fn accepts(said: &str, code: &str) -> bool {
    JAVA.iter().any(|words| said.contains(words))
        || misses_a_name(said)
        || misses_a_keyword(said, code)
        || is_a_union(said)
        || said.contains("'type' object is not subscriptable") && has_a_generic(code)
}

fn misses_a_name(said: &str) -> bool {
    let is_missing = |owner: &str, name: &str| {
        said.contains(&format!("cannot import name '{name}' from '{owner}'"))
            || said.contains(&format!("module '{owner}' has no attribute '{name}'"))
            || said.contains(&format!("'{owner}' object has no attribute '{name}'"))
    };
    NAMES.iter().any(|(owner, names)| names.split(' ').any(|name| is_missing(owner, name)))
}

fn misses_a_keyword(said: &str, code: &str) -> bool {
    let is_named = |(keyword, function): &(&str, &str)| {
        said.contains("keyword argument")
            && said.contains(&format!("'{keyword}'"))
            && said.contains(&format!(" {function}"))
    };
    // This one does not say which keyword it got.
    let is_strict_zip = said.contains("zip() takes no keyword") && code.contains("strict=");
    is_strict_zip || KEYWORDS.iter().any(is_named)
}

fn is_a_union(said: &str) -> bool {
    let Some((_, sides)) = said.split_once(" for |: ") else { return false };
    let is_a_type = |side: &str| IN_A_UNION.iter().any(|name| side.ends_with(name));
    sides.split(" and ").all(is_a_type) && sides != "'NoneType' and 'NoneType'"
}

fn has_a_generic(code: &str) -> bool {
    let is_apart = |c: char| !c.is_alphanumeric() && c != '_';
    let mut before_brackets =
        code.split_inclusive(is_apart).filter_map(|word| word.strip_suffix('['));
    before_brackets.any(|word| GENERIC.contains(&word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_a_newer_version_has_counts() {
        let newer = [
            ("ImportError: cannot import name 'pairwise' from 'itertools' (unknown location)", ""),
            ("AttributeError: module 'functools' has no attribute 'cache'", ""),
            ("AttributeError: 'int' object has no attribute 'bit_count'", ""),
            ("TypeError: bisect_left() got an unexpected keyword argument 'key'", ""),
            ("TypeError: 'key' is an invalid keyword argument for insort_right()", ""),
            ("TypeError: zip() takes no keyword arguments", "zip(a, b, strict=True)"),
            ("TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'", ""),
            ("TypeError: unsupported operand type(s) for |: 'types.GenericAlias' and 'type'", ""),
            ("TypeError: 'type' object is not subscriptable", "def f(a: list[int]):"),
            ("a.java:3: error: text blocks are a preview feature", ""),
        ];
        let never = [
            ("ImportError: cannot import name 'dequeue' from 'collections' (/lib/a.py)", ""),
            ("ImportError: cannot import name 'cache' from 'itertools'", ""),
            ("AttributeError: module 'heapq' has no attribute 'heapush'", ""),
            ("AttributeError: module 'functools' has no attribute 'cached'", ""),
            ("AttributeError: 'str' object has no attribute 'bit_count'", ""),
            ("TypeError: print() got an unexpected keyword argument 'ends'", ""),
            ("TypeError: 'key' is an invalid keyword argument for print()", ""),
            ("TypeError: bisect_left() got an unexpected keyword argument 'keys'", ""),
            ("TypeError: zip() takes no keyword arguments", "zip(a, b, longest=True)"),
            ("TypeError: unsupported operand type(s) for |: 'type' and 'int'", ""),
            ("TypeError: unsupported operand type(s) for |: 'NoneType' and 'NoneType'", ""),
            ("TypeError: unsupported operand type(s) for -: 'type' and 'type'", ""),
            ("TypeError: 'type' object is not subscriptable", "my_list[i] = range[5]"),
            ("TypeError: 'int' object is not subscriptable", "a: list[int] = n[0]"),
        ];
        for (cases, wanted) in [(&newer[..], true), (&never[..], false)] {
            for (said, code) in cases {
                assert_eq!(super::accepts(said, code), wanted, "{said}");
            }
        }
    }
}
