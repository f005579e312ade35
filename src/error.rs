//! Errors with a message for the user.

use crate::text::named;
use std::io;
use std::path::Path;

/// Returns early with an error that carries this message.
macro_rules! fail {
    ($($message:tt)*) => {
        return Err(std::io::Error::other(format!($($message)*)))
    };
}
pub(crate) use fail;

/// Puts what was being done before an error's message, and keeps its kind.
pub fn context(doing: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{doing}: {error}"))
}

pub fn cannot_create(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| context(&format!("cannot create {}", named(path)), error)
}
