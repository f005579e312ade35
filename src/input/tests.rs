//! The input reader, on bytes that no end-to-end test would think of.

use super::Reader;
use crate::problem::Pair;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use std::io::{self, Read};

const TOP: u32 = 100_000;

/// Bytes that arrive so many at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Read::take(&mut self.0, self.1 as u64).read(buffer)
    }
}

/// The pairs read, and the error that stopped them.
fn read(bytes: &[u8], chunk: usize) -> (Vec<Pair>, Option<String>) {
    let mut pairs = Vec::new();
    let mut read_all = || -> io::Result<()> {
        let mut reader = Reader::new(Trickle(bytes, chunk), TOP);
        pairs.push(reader.first(false)?);
        while let Some(pair) = reader.next(&mut || Ok(()))? {
            pairs.push(pair);
        }
        Ok(())
    };
    let error = read_all().err().map(|error| error.to_string());
    (pairs, error)
}

/// Any bytes, but mostly those that mean something to the reader.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "5|17|100000|0|5 17\n| | |\n|\r|,|+|-|.|\u{1a}|\u{feff}|\u{200b}|\u{1f600}";
    let piece = select(Vec::from_iter(pieces.split('|').map(Vec::from)));
    let piece = prop_oneof![9 => piece, 1 => vec(any::<u8>(), 1..4)];
    let mark = select(vec![&b""[..], b"", b"\xff\xfe", b"\xfe\xff"]);
    (mark, vec(piece, 0..12)).prop_map(|(mark, pieces)| [mark, &pieces.concat()].concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1697),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_bytes_give_pairs_in_range_or_a_printable_error(bytes in bytes(), chunk in 1..5usize) {
        let (pairs, error) = read(&bytes, 8192);
        prop_assert!(pairs.iter().all(|pair| pair.n <= TOP && pair.k <= TOP));
        prop_assert!(!error.iter().any(|error| error.contains(char::is_control)));
        prop_assert_eq!(read(&bytes, chunk), (pairs, error));
    }

    #[test]
    fn a_line_is_read_as_written_or_refused(
        n in "[+-]?[0-9]{1,6}",
        gap in " {0,2}[ ,.] {0,2}",
        k in "[0-9]{1,6}",
        end in "( |  |,| 3|\\.0)?",
    ) {
        let cell = |word: &str| u32::try_from(word.parse::<i64>().ok()?).ok().filter(|&c| c <= TOP);
        let is_clear = gap != "," && !gap.contains('.') && end.trim().is_empty();
        let wanted = cell(&n).zip(cell(&k)).filter(|_| is_clear).map(|(n, k)| Pair { n, k });
        let (pairs, error) = read(format!("{n}{gap}{k}{end}").as_bytes(), 8192);
        prop_assert_eq!((pairs, error.is_some()), (Vec::from_iter(wanted), wanted.is_none()));
    }

    #[test]
    fn written_pairs_are_read_back(
        pairs in vec((0..=TOP, 0..=TOP).prop_map(|(n, k)| Pair { n, k }), 1..5),
        gap in ",?[ \t\u{a0}\u{3000}\u{200b}]{1,3}(\\+|00)?",
        end in " ?(\n|\r\n|\r){1,2}",
    ) {
        let text: String = pairs.iter().map(|Pair { n, k }| format!("{n}{gap}{k}{end}")).collect();
        prop_assert_eq!(read(text.as_bytes(), 3), (pairs.clone(), None));
        let utf16 = format!("\u{feff}{text}");
        let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_be_bytes));
        prop_assert_eq!(read(&utf16, 3), (pairs, None));
    }
}

/// Input that has not been typed yet.
struct NotYet;

impl Read for NotYet {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("waited for more input"))
    }
}

#[test]
fn a_typed_pair_needs_no_end_of_input() {
    for typed in ["5 17\n", "\n5\n17\n"] {
        let mut reader = Reader::new(typed.as_bytes().chain(NotYet), TOP);
        assert_eq!(reader.only(true).unwrap(), Pair { n: 5, k: 17 });
    }
}

#[test]
fn a_line_is_a_pair_up_to_the_top_cell_and_no_further() {
    let cases = [
        ("0 100000", Some((0, TOP))),
        ("100000  0", Some((TOP, 0))),
        ("5 ,17", Some((5, 17))),
        ("5\u{2060}17", Some((5, 17))),
        ("100001 0", None),
        ("0  100001", None),
        ("5,17", None),
        (", 5 17", None),
        ("5, , 17", None),
    ];
    for (line, wanted) in cases {
        let wanted = Vec::from_iter(wanted.map(|(n, k)| Pair { n, k }));
        assert_eq!(read(line.as_bytes(), 8192).0, wanted, "{line}");
    }
}
