//! `kinaschack backup` and `kinaschack health`.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::path::Path;
use std::time::Duration;

use super::{CliResult, records};
use crate::settings::Settings;
use crate::store;

pub async fn back_up(out: &Path) -> CliResult {
    let database = Settings::load_without_token_file()?.database;
    let (from, to) = (database.display(), out.display());
    if !database.exists() {
        return Err(format!("there is no database {from} (DATABASE_URL)").into());
    }
    if out.exists() {
        return Err(format!("{to} already exists; choose another name, or remove it first").into());
    }
    let copied = store::back_up(&database, out).await;
    copied.map_err(|why| format!("cannot copy {from} to {to}: {why}"))?;
    records::print(&format!("Copied {from} to {to}.\n"))
}

/// The image has no other program that could ask.
pub async fn health() -> CliResult {
    let mut address =
        Settings::load_without_token_file()?.health.ok_or("HEALTH_ADDR is not set")?;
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
    let (is_well, report) = (answer.status().is_success(), answer.text().await?);
    if is_well { records::print(&report) } else { Err(report.trim_end().into()) }
}
