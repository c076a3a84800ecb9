//! Times as a timeline writes them: `09:00`, `09:00:59.999`, `+3d 09:00`.

use jiff::civil;
use semel_core::value::Time;

const DAY_MS: i64 = 86_400_000;

pub struct Calendar {
    /// Midnight of the first day.
    pub start: Time,
}

impl Calendar {
    pub fn parse(&self, text: &str) -> Time {
        let (days, time) = text.split_once("d ").unwrap_or(("0", text));
        let since_midnight = time.parse::<civil::Time>().unwrap().duration_since(civil::Time::midnight());
        Time(self.start.0 + days.parse::<i64>().unwrap() * DAY_MS + since_midnight.as_millis() as i64)
    }

    pub fn format(&self, time: Time) -> String {
        let of_day = time.timestamp().strftime("%H:%M:%S%.f").to_string();
        let of_day = of_day.strip_suffix(":00").unwrap_or(&of_day);
        match (time.0 - self.start.0) / DAY_MS {
            0 => of_day.to_owned(),
            days => format!("+{days}d {of_day}"),
        }
    }
}
