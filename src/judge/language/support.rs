//! Files that make another machine's tools behave like BOJ's, or let the judge look at a stack.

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

/// Finds a syntax error, and prints the path of the Python that found none.
const PYTHON_BUILD: &str = "
import os, py_compile, sys
here = os.path.dirname(__file__)
py_compile.compile(os.path.join(here, 'hook.py'), os.path.join(here, 'site', 'sitecustomize.pyc'))
if not py_compile.compile(sys.argv[1], os.path.join(here, 'main.pyc')):
    sys.exit(1)
print(os.path.abspath(sys.executable))
";

/// Writes each thread's stack on signal 3; PyPy's `faulthandler` gives only a function's first line.
/// Python 3.13 and later print a very deep trace too slowly, so there each call is shown only once.
const PYTHON_HOOK: &str = r#"
import _signal, _thread, faulthandler, os, sys
def look(number, own):
    for frame in {**sys._current_frames(), _thread.get_ident(): own}.values():
        text = ''
        while frame and len(text) < 4000:
            text += f'{frame.f_code.co_filename}:{frame.f_lineno} in {frame.f_code.co_name}\n'
            frame = frame.f_back
        os.write(looks, os.fsencode(text + '\n'))
if 'HIDESEEK_LOOKS' in os.environ:
    looks = os.open(os.environ['HIDESEEK_LOOKS'], os.O_WRONLY | os.O_APPEND)
    if sys.implementation.name == 'pypy':
        _signal.signal(3, look)
    else:
        faulthandler.register(3, looks)
def shorten(trace):
    calls, depth = {}, 0
    while trace:
        calls[id(trace.tb_frame.f_code), trace.tb_lasti] = depth, trace
        trace, depth = trace.tb_next, depth + 1
    for _, call in sorted(calls.values(), reverse=True) if depth > 2000 else []:
        call.tb_next, trace = trace, call
sys.excepthook = lambda *error: shorten(error[2]) or sys.__excepthook__(*error)
if hasattr(_thread, '_excepthook'):
    in_thread = _thread._excepthook
    _thread._excepthook = lambda error: shorten(error.exc_traceback) or in_thread(error)
"#;

/// Runs a program with a fixed recursion limit.
pub const PYTHON_CHECKS: &str = "
import runpy, sys
sys.setrecursionlimit(250000)
sys.setrecursionlimit = abs
runpy.run_path(sys.argv[1], None, '__main__')
";

/// Writes the addresses on a stack on signal 3. A return address is one past its call.
/// A program's own `write` or `signal` would replace the C library's, so it calls neither.
const LOOK_LIBRARY: &str = r#"
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>
static FILE *looks;
static _Unwind_Reason_Code print(struct _Unwind_Context *frame, void *left) {
    int is_exact;
    unsigned long at = _Unwind_GetIPInfo(frame, &is_exact) - _r_debug.r_map->l_addr;
    fprintf(looks, "0x%lx\n", at - !is_exact);
    return --*(int *)left ? _URC_NO_REASON : _URC_END_OF_STACK;
}
static void look(int number) { _Unwind_Backtrace(print, &(int){50}); }
__attribute__((constructor)) static void start(void) {
    const char *path = getenv("HIDESEEK_LOOKS");
    if (!path || !(looks = fopen(path, "a"))) return;
    setvbuf(looks, NULL, _IONBF, 0);
    sigaction(SIGQUIT, &(struct sigaction){.sa_handler = look, .sa_flags = SA_RESTART}, NULL);
}
"#;

/// Each file's name in the build's folder, and its text.
pub fn files() -> [(&'static str, String); 6] {
    let include = |name: &str| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let others = String::from_iter(HEADERS.split(' ').map(include));
    // gcc 16 has left `cassert` out of its own.
    let own = "#if __has_include_next(<bits/stdc++.h>)\n#include_next <bits/stdc++.h>\n";
    [
        ("include/bits/stdc++.h", format!("{own}#include <cassert>\n#else\n{others}#endif\n")),
        ("build.py", PYTHON_BUILD.into()),
        ("hook.py", PYTHON_HOOK.into()),
        ("look.c", LOOK_LIBRARY.into()),
        ("boj.js", NODE_AS_ON_LINUX.into()),
        // Otherwise one in a folder above could forbid `require`.
        ("package.json", "{}".into()),
    ]
}
