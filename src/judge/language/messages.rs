//! Reading what gcc and clang print: each error or warning, with the messages around it.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A chain of includes, or a line that only leads to the next ones.
    Context,
    /// gcc starts the messages of each function or template with one.
    Heading,
    /// Where a template or a macro is used. gcc lists them above the error, and clang below it.
    CallerAbove,
    CallerBelow,
    Error,
    Warning,
    /// A function that a call could mean, or a thing that a name could mean.
    Candidate,
    /// More about the message before it, such as why a candidate does not fit.
    Detail,
    Note,
    /// Such as a linker's message, a fatal error or clang's count of errors.
    Other,
}

/// One line of a compiler's, and the quoted lines below it.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub whole: &'a str,
    pub kind: Kind,
    /// Empty where it names none.
    pub file: &'a str,
    pub line: Option<usize>,
    /// Its first line, without the place and a word such as `error:`.
    pub sentence: &'a str,
}

/// An error, a warning or an [`Kind::Other`] message, with all that belongs to it.
pub struct Diagnostic<'a> {
    pub above: Vec<Message<'a>>,
    pub main: Message<'a>,
    pub below: Vec<Message<'a>>,
    /// The innermost first.
    pub callers: Vec<Message<'a>>,
}

/// `is_own` tells whether a message is about the user's code.
pub fn diagnostics<'a>(said: &'a str, is_own: impl Fn(&Message) -> bool) -> Vec<Diagnostic<'a>> {
    let mut all: Vec<Diagnostic> = Vec::new();
    // gcc does not repeat the callers for a second error under one heading.
    let (mut above, mut callers) = (Vec::new(), Vec::new());
    for mut message in messages(said) {
        // gcc prints an error too where a note has announced it as its reason.
        let last_note = all.last().and_then(|last| last.below.last());
        let is_announced = last_note.is_some_and(|note| note.sentence.ends_with(':'));
        if message.kind == Kind::Error && is_announced && !is_own(&message) {
            message.kind = Kind::Detail;
        }
        match message.kind {
            Kind::Context => above.push(message),
            Kind::Heading => {
                above.push(message);
                callers.clear();
            }
            Kind::CallerAbove => {
                above.push(message);
                callers.push(message);
            }
            Kind::Error | Kind::Warning | Kind::Other => {
                let (above, callers) = (std::mem::take(&mut above), callers.clone());
                all.push(Diagnostic { above, main: message, below: Vec::new(), callers });
            }
            Kind::CallerBelow | Kind::Candidate | Kind::Detail | Kind::Note => {
                above.clear();
                let Some(last) = all.last_mut() else { continue };
                last.below.push(message);
                last.callers.extend((message.kind == Kind::CallerBelow).then_some(message));
            }
        }
    }
    all
}

fn messages(said: &str) -> Vec<Message<'_>> {
    let mut edges = vec![0];
    let line_starts = said.match_indices('\n').map(|(at, _)| at + 1);
    edges.extend(line_starts.filter(|&at| starts_a_message(first_line(&said[at..]))));
    edges.push(said.len());

    let mut all: Vec<Message> = Vec::new();
    for whole in edges.windows(2).map(|two| &said[two[0]..two[1]]) {
        let file_before = all.last().map_or("", |before| before.file);
        all.push(match after_bullet(first_line(whole)) {
            Some(text) => nested(whole, text, file_before),
            None => flat(whole),
        });
    }
    all
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// Before version 17, clang does not indent a quoted line.
fn starts_a_message(line: &str) -> bool {
    let is_known =
        line.starts_with("In ") || line.starts_with("At ") || line.ends_with(" generated.");
    is_known || after_bullet(line).is_some() || line.contains(": ") && !line.starts_with(' ')
}

fn after_bullet(line: &str) -> Option<&str> {
    let bullet = line.strip_prefix("  ")?.trim_start();
    bullet.strip_prefix("• ").or(bullet.strip_prefix("* "))
}

/// As in `a.cpp:3:5: error: ...`.
fn flat(whole: &str) -> Message<'_> {
    let head = first_line(whole);
    if let Some(place) = head.strip_prefix("In file included from ") {
        let (file, line) = file_and_line(place.trim_end_matches([',', ':']));
        return Message { whole, kind: Kind::Context, file, line, sentence: "" };
    }
    let (place, text) = head.split_once(": ").unwrap_or(("", head));
    let (file, line) = file_and_line(place);
    let (word, sentence) = text.split_once(": ").unwrap_or(("", text));
    let starts = |start: &str| sentence.starts_with(start);
    let kind = match word {
        _ if text.starts_with("In ") || text.starts_with("At ") => Kind::Heading,
        _ if line.is_none() => Kind::Other,
        _ if text.starts_with("  ") => Kind::CallerAbove,
        "error" => Kind::Error,
        "warning" => Kind::Warning,
        // For an ambiguous name, gcc writes "candidates are:" once, and then as many spaces.
        "note" if starts("candidate") || starts("    ") => Kind::Candidate,
        "note" if starts("  ") => Kind::Detail,
        "note" if starts("in ") || starts("while ") => Kind::CallerBelow,
        "note" => Kind::Note,
        _ => Kind::Other,
    };
    Message { whole, kind, file, line, sentence: sentence.trim_start() }
}

/// From gcc 16 on, a note may be a bullet with this `text`. Its place, if new, is on the next line.
fn nested<'a>(whole: &'a str, text: &'a str, file_before: &'a str) -> Message<'a> {
    let next_line = whole.lines().nth(1).unwrap_or_default().trim();
    let (file, line) = match next_line.strip_suffix(':').map(file_and_line) {
        Some((file, line @ Some(_))) => (file, line),
        _ => (file_before, None),
    };
    let leads_on =
        text.starts_with("there ") || text.starts_with("required ") || text.contains(": In ");
    let kind = if leads_on {
        Kind::Context
    } else if text.starts_with("candidate") {
        Kind::Candidate
    } else {
        Kind::Detail
    };
    Message { whole, kind, file, line, sentence: text.trim_start() }
}

/// Of `FILE`, `FILE:LINE` or `FILE:LINE:COLUMN`.
fn file_and_line(place: &str) -> (&str, Option<usize>) {
    fn last_number(text: &str) -> Option<(&str, usize)> {
        let (start, number) = text.rsplit_once(':')?;
        Some((start, number.parse().ok()?))
    }
    match last_number(place) {
        Some((start, number)) => {
            let (file, line) = last_number(start).unwrap_or((start, number));
            (file, Some(line))
        }
        None => (place, None),
    }
}
