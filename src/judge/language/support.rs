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

/// Python 3.13 and later need half a minute to print a very deep trace, so this drops its outer part.
const PYTHON_HOOK: &str = "
import sys
def hook(kind, error, trace):
    frames = []
    while trace:
        frames.append(trace)
        trace = trace.tb_next
    trace = frames[-100:][0] if frames else None
    sys.__excepthook__(kind, error.with_traceback(trace), trace)
sys.excepthook = hook
";

/// Runs a program with a fixed recursion limit, and prints its stack on signal 3. PyPy's
/// `faulthandler` gives only a function's first line, and its optimised code only a loop's.
pub const PYTHON_CHECKS: &str = "
import faulthandler, runpy, signal, sys, traceback
def look(number, frame):
    sys.stderr.writelines(reversed(traceback.format_stack(frame, 20)))
if '__pypy__' in sys.builtin_module_names and sys.platform != 'win32':
    signal.signal(3, look)
elif sys.platform != 'win32':
    faulthandler.register(3)
sys.setrecursionlimit(250000)
sys.setrecursionlimit = abs
runpy.run_path(sys.argv[1], None, '__main__')
";

/// Each file's name in the build's folder, and its text.
pub fn files() -> [(&'static str, String); 4] {
    let include = |name: &str| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let others = String::from_iter(HEADERS.split(' ').map(include));
    // gcc 16 has left `cassert` out of its own.
    let own = "#if __has_include_next(<bits/stdc++.h>)\n#include_next <bits/stdc++.h>\n";
    [
        ("include/bits/stdc++.h", format!("{own}#include <cassert>\n#else\n{others}#endif\n")),
        ("hook.py", PYTHON_HOOK.into()),
        ("boj.js", NODE_AS_ON_LINUX.into()),
        // Otherwise one in a folder above could forbid `require`.
        ("package.json", "{}".into()),
    ]
}
