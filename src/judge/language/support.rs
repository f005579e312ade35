//! Files that make another machine's tools behave like BOJ's.

/// What gcc's `bits/stdc++.h` includes. A Mac's compiler has no such header.
const HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat \
    charconv chrono cinttypes climits clocale cmath compare complex concepts condition_variable \
    csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque \
    exception format forward_list fstream functional future initializer_list iomanip ios iostream \
    istream iterator limits list locale map memory mutex new numbers numeric optional ostream \
    queue random ranges ratio regex set span sstream stack stdexcept string string_view thread \
    tuple type_traits typeinfo unordered_map unordered_set utility valarray variant vector";

/// Node programs often read `/dev/stdin` only on Linux, and Windows has no such file.
const NODE_AS_ON_LINUX: &str = r#"
const fs = require("fs");
if (process.platform === "win32") {
  for (const name of ["readFileSync", "createReadStream", "openSync"]) {
    const real = fs[name];
    fs[name] = (file, ...rest) => real(file === "/dev/stdin" ? "dev/stdin" : file, ...rest);
  }
}
Object.defineProperty(process, "platform", { value: "linux" });
"#;

/// Each file's name in the build's folder, and its text.
pub fn files() -> [(&'static str, String); 3] {
    let include = |name: &str| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    [
        ("include/bits/stdc++.h", HEADERS.split(' ').map(include).collect()),
        ("boj.js", NODE_AS_ON_LINUX.into()),
        // Otherwise one in a folder above could forbid `require`.
        ("package.json", "{}".into()),
    ]
}
