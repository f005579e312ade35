//! `hideseek judge` on a system whose process calls the judge does not know.

use super::Subcommand;

pub static SUBCOMMAND: Subcommand = Subcommand {
    name: "judge",
    help: "hideseek judge\nRuns on Linux, macOS and Windows only.\n",
    run: |_| Err(std::io::Error::other("the judge runs on Linux, macOS and Windows only")),
    error_code: 2,
};
