//! Times as services and feeds write them.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::tz::TimeZone;

use crate::value::Time;

/// A Unix time past this is in milliseconds: as seconds it would lie beyond the year 5000.
const SECONDS_MAX: f64 = 1e11;
/// Where an abbreviation has several meanings, RFC 2822's comes first, and then the most widely used.
#[rustfmt::skip]
const ZONES: &[(&str, &str)] = &[
    ("-1000", "HST"), ("-0900", "AKST"), ("-0800", "PST AKDT"), ("-0700", "MST PDT"), ("-0600", "CST MDT"),
    ("-0500", "EST CDT COT PET"), ("-0400", "EDT AST CLT"), ("-0330", "NST"), ("-0300", "ADT ART BRT CLST UYT"),
    ("-0230", "NDT"), ("-0200", "BRST"), ("+0000", "Z UT UTC GMT WET"), ("+0100", "BST CET MET MEZ WAT WEST"),
    ("+0200", "CAT CEST EET MEST MESZ SAST"), ("+0300", "EAT EEST IDT MSK TRT"), ("+0330", "IRST"),
    ("+0400", "GST MSD"), ("+0500", "PKT"), ("+0530", "IST"), ("+0545", "NPT"), ("+0700", "ICT WIB"),
    ("+0800", "AWST HKT MYT PHT SGT WITA"), ("+0900", "JST KST WIT"), ("+0930", "ACST"), ("+1000", "AEST"),
    ("+1030", "ACDT"), ("+1100", "AEDT"), ("+1200", "NZST"), ("+1300", "NZDT"),
];
const LAYOUTS: &[&str] = &[
    "%d %B %Y %H:%M:%S %z",
    "%b %d %Y %H:%M:%S %z",
    "%Y-%m-%d %H:%M:%S %z",
    "%Y-%m-%dT%H:%M:%S %z",
    "%Y/%m/%d %H:%M:%S %z",
];

/// Reads RFC 3339, RFC 2822 or a Unix time. A time without an offset is in UTC.
pub fn read_time(text: &str) -> Option<Time> {
    let text = text.trim();
    let timestamp = match text.parse::<f64>().ok().filter(|number| number.is_finite()) {
        Some(seconds) if seconds < SECONDS_MAX => Timestamp::from_millisecond((seconds * 1e3) as i64).ok(),
        Some(millis) => Timestamp::from_millisecond(millis as i64).ok(),
        None => (text.parse().ok())
            .or_else(|| TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok())
            .or_else(|| read_in_words(text)),
    };
    timestamp.map(Time::from)
}

fn read_in_words(text: &str) -> Option<Timestamp> {
    // The weekday and a comment add nothing, and are often wrong.
    let text = text.split_once(',').map_or(text, |(_, date)| date).split('(').next()?.trim();
    let (local, zone) = text.rsplit_once(' ')?;
    let text = match zone.trim_start_matches("GMT").trim_start_matches("UTC") {
        offset if offset.starts_with(['+', '-']) => format!("{local} {}", offset.replace(':', "")),
        _ if zone.contains(':') => format!("{text} +0000"),
        // The parser would take a zone that it does not know for UTC.
        _ => {
            let is_named = |names: &str| names.split(' ').any(|name| name.eq_ignore_ascii_case(zone));
            format!("{local} {}", ZONES.iter().find(|(_, names)| is_named(names))?.0)
        }
    };
    (DateTimeParser::new().parse_timestamp(&text).ok())
        .or_else(|| LAYOUTS.iter().find_map(|layout| Timestamp::strptime(layout, &text).ok()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_in_the_forms_that_services_use() {
        let forms = "2027-01-15T08:00:00Z|2027-01-15T09:00:00+01:00|2027-01-15 08:00:00|1800000000|\
            1800000000.0|1800000000000|Fri, 15 Jan 2027 08:00:00 GMT|Fri, 15 Jan 2027 10:00:00 CEST|\
            Mon, 15 Jan 2027 17:00 JST|Friday, 15 January 2027 13:30:00 IST|15 Jan 2027 03:00:00 EST|\
            Fri, 15 Jan 2027 09:00:00 +0100 (CET)|15 Jan 2027 10:00:00 GMT+02:00|2027/1/15 08:00:00|\
            2027-01-15 19:00:00 AEDT";
        for text in forms.split('|') {
            assert_eq!(read_time(text), Some(Time(1_800_000_000_000)), "{text}");
        }
        assert_eq!(["", "soon", "NaN", "1e300", "15 Jan 2027 08:00:00 XYZT"].map(read_time), [None; 5]);
    }
}
