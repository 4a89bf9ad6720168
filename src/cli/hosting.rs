//! `kinaschack status` and `kinaschack health`.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use kinaschack_core::game::{Time, WallTime};

use super::copies::date_of;
use super::database::Database;
use super::{CliResult, records};
use crate::settings::Settings;
use crate::store::{Inspection, current_format};

/// It changes nothing, so it also runs beside the bot, and on an older format.
pub async fn status(now: WallTime) -> CliResult {
    let settings = Settings::of_bot()?;
    let database = Database::of(&settings);
    let found = database.look().await?;
    let Some(format) = found.format else {
        return records::print(&format!("{found}\nIt is created at the first start.\n"));
    };
    let figures = async { Inspection::of(&database.path).await?.figures(now).await };
    let figures = figures.await.map_err(|why| database.unusable(why))?;
    let upgrade = if format < current_format() {
        format!(", which the next start upgrades to {}", current_format())
    } else {
        String::new()
    };
    let folder = database.copies.folder.display();
    let copies = database
        .copies
        .list()
        .map_err(|why| format!("cannot read {folder} (BACKUP_DIR): {why}"))?;
    let latest =
        match copies.iter().rfind(|copy| copy.made_at <= now + Time::HOUR).or(copies.last()) {
            Some(copy) => format!("{}, {}", copy.path.display(), date_of(copy, now)),
            None => format!("none in {folder}"),
        };
    let off = if settings.backup_days == 0 { " (BACKUP_DAYS=0 has turned them off)" } else { "" };
    let lines = [
        found.to_string(),
        format!("Format: {format}{upgrade}"),
        format!("Size: {:.1} MB", figures.bytes as f64 / 1e6),
        format!("Servers: {}", figures.servers),
        format!("People: {}", figures.people),
        format!("Games under way: {}", figures.live_games),
        format!("Games played in the last week: {}", figures.games_this_week),
        format!("Latest copy: {latest}{off}"),
    ];
    records::print(&(lines.join("\n") + "\n"))
}

/// The image has no other program that could ask.
pub async fn health() -> CliResult {
    let mut address = Settings::of_bot()?.health.ok_or("HEALTH_ADDR is not set")?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(5)).build()?;
    let answer = client.get(format!("http://{address}/healthz")).send().await;
    let answer = answer.map_err(|_| format!("no bot answers at {address} (HEALTH_ADDR)"))?;
    let is_well = answer.status().is_success();
    let report = answer.text().await?;
    if is_well { records::print(&report) } else { Err(report.trim_end().into()) }
}
