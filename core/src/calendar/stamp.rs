//! A time as part of a file's name: `2027-01-31-120000`, in UTC.

use jiff::civil::DateTime;

use super::Zone;
use crate::game::WallTime;

const FORM: &str = "%F-%H%M%S";

pub fn file_stamp(time: WallTime) -> String {
    Zone::default().clock(time).strftime(FORM).to_string()
}

pub fn read_file_stamp(text: &str) -> Option<WallTime> {
    Some(Zone::default().time(DateTime::strptime(FORM, text).ok()?))
}
