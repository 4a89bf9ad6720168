//! The bot as it is shipped, but with its date and its waits from the test that starts it.
//!
//! The file `now` in its folder holds the time, in seconds since 1970. `WAITS` names the waits that
//! differ from the usual ones, in milliseconds: `gateway=1000 retry=20`. With `TRUSTS_DATE`, the
//! stand-in's date goes before that of the file, as Discord's does before the machine's.

use std::process::ExitCode;
use std::time::Duration;

use kinaschack::internals::cli::run_with;
use kinaschack::internals::settings::Timing;
use kinaschack_core::game::WallTime;

fn now() -> WallTime {
    WallTime(std::fs::read_to_string("now").unwrap().parse().unwrap())
}

fn main() -> ExitCode {
    let mut timing = Timing {
        now,
        trusts_any_date: std::env::var_os("TRUSTS_DATE").is_some(),
        ..Timing::default()
    };
    for wait in std::env::var("WAITS").unwrap_or_default().split_whitespace() {
        let (name, milliseconds) = wait.split_once('=').unwrap();
        *match name {
            "ticks" => &mut timing.between_ticks,
            "copies" => &mut timing.between_copies,
            "quick-reply" => &mut timing.quick_reply,
            "progress" => &mut timing.progress,
            "rush" => &mut timing.rush,
            "request" => &mut timing.request,
            "retry" => &mut timing.retry,
            "gateway" => &mut timing.gateway,
            "reconnect" => &mut timing.reconnect,
            "identifies" => &mut timing.between_identifies,
            _ => panic!("there is no wait called {name}"),
        } = Duration::from_millis(milliseconds.parse().unwrap());
    }
    run_with(timing)
}
