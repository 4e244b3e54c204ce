//! Ages and sizes, in a config and as typed.

use runvitals_retention::api::ThresholdError::{AmbiguousUnit, NoSizeUnit, NotASize, NotAnAge, ZeroSize};
use runvitals_retention::prune::units::{
    config_age_as_typed, config_size_as_typed, parse_config_age, parse_config_size, parse_typed_age,
    parse_typed_size,
};
use runvitals_status::time::{DAY, HOUR, MINUTE};

#[test]
fn a_person_may_write_what_the_config_does() {
    for parse in [parse_config_age, parse_typed_age] {
        for (text, age) in [
            ("30", 30 * DAY),
            (" 7D ", 7 * DAY),
            ("1.5h", 90 * MINUTE),
            ("1h30m", HOUR + 30 * MINUTE),
            ("5ms", 5),
            ("0", 0),
        ] {
            assert_eq!(parse(text), Ok(age), "{text}");
        }
        for text in [
            "",
            "d",
            "-1d",
            "+1d",
            "1 d",
            "2w",
            "6mo",
            "1h30",
            "1e3",
            ".5d",
            "1.d",
            "1.2.3",
            "1,5d",
            "NaN",
            "999999999d",
        ] {
            assert_eq!(parse(text), Err(NotAnAge), "{text}");
        }
    }
    for parse in [parse_config_size, parse_typed_size] {
        for (text, size) in [
            ("10b", 10),
            ("1048576", 1 << 20),
            ("1k", 1024),
            ("1.5MB", 3 << 19),
            ("2g", 2 << 30),
            ("1.125gb", 9 << 27),
            ("1tb", 1 << 40),
        ] {
            assert_eq!(parse(text), Ok(size), "{text}");
        }
        for text in ["", "gb", "-1", "1g500m", "1pb", "1bb", "1,000", "1 000mb", "1.500 MB", "99999tb"] {
            assert_eq!(parse(text), Err(NotASize), "{text}");
        }
    }
}

#[test]
fn but_not_what_is_most_likely_a_slip() {
    for text in ["6m", "6M", " 1.5m ", "6m6m", "1d6M"] {
        assert_eq!(parse_typed_age(text), Err(AmbiguousUnit), "{text}");
    }
    for (text, error) in
        [("500", NoSizeUnit), ("1048575", NoSizeUnit), ("0", ZeroSize), ("0gb", ZeroSize), ("0.1", ZeroSize)]
    {
        assert_eq!(parse_typed_size(text), Err(error), "{text}");
    }
    assert_eq!(
        [parse_typed_age("6min"), parse_config_age("6m"), parse_config_age("6M")],
        [Ok(6 * MINUTE); 3]
    );
    assert_eq!(parse_config_size("500"), Ok(500));
}

#[test]
fn only_a_person_may_write_as_we_print() {
    for (text, size) in
        [("2 GB", 2 << 30), ("1.5\u{a0}kB", 1536), ("1.50 GiB", 3 << 29), ("819 B", 819), ("200 bytes", 200)]
    {
        assert_eq!((parse_typed_size(text), parse_config_size(text)), (Ok(size), Err(NotASize)), "{text}");
    }
    assert_eq!(parse_config_age("6min"), Err(NotAnAge));
}

#[test]
fn a_value_from_the_config_means_the_same_in_a_field() {
    for text in ["30m", "6M", "1h30m", "30", "0", "10ms"] {
        assert_eq!(parse_typed_age(&config_age_as_typed(text)), parse_config_age(text), "{text}");
    }
    for text in ["350", "0", "0mb", "2GB", "5000000"] {
        let bytes = parse_config_size(text).unwrap();
        assert_eq!(parse_typed_size(&config_size_as_typed(text, bytes)), Ok(bytes), "{text}");
    }
}
