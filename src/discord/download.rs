//! Fetching a file that somebody has attached to a command.

use kinaschack_core::game::record::MAX_BYTES;
use reqwest::Url;

use super::api::Api;
use crate::chat::Upload;

const DISCORDS_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// What Discord says about a file.
pub struct Attached {
    pub url: String,
    pub size: u32,
}

/// Not serenity's `download`, which has neither a timeout nor a size limit.
pub async fn fetch(api: &Api, file: &Attached) -> Upload {
    if file.size as usize > MAX_BYTES {
        return Upload::TooLarge;
    }
    let Some(url) = address(&file.url, api.proxy.as_deref()) else { return Upload::Unreachable };
    let read = async {
        let mut response = api.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            bytes.extend(chunk);
            if bytes.len() > MAX_BYTES {
                return Ok(Upload::TooLarge);
            }
        }
        Ok(Upload::Bytes(bytes))
    };
    read.await.unwrap_or_else(|error: reqwest::Error| {
        tracing::warn!(error = %error.without_url(), "an attachment could not be fetched");
        Upload::Unreachable
    })
}

/// Files come from Discord's own hosts, or with `DISCORD_API_URL` only from that address's host.
fn address(url: &str, proxy: Option<&str>) -> Option<Url> {
    let url = Url::parse(url).ok()?;
    let is_discords = url.scheme() == "https" && DISCORDS_HOSTS.contains(&url.host_str()?);
    let Some(proxy) = proxy else { return is_discords.then_some(url) };
    let mut detour = Url::parse(&format!("{proxy}{}", url.path())).ok()?;
    detour.set_query(url.query());
    Some(if url.host() == detour.host() { url } else { detour })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_comes_only_from_discord_or_from_the_proxy() {
        let from = |url, proxy| address(url, proxy).map(String::from);
        let file = "https://cdn.discordapp.com/a/b.kina?ex=1";
        let proxy = Some("http://127.0.0.1:3000");
        assert_eq!(from(file, None).as_deref(), Some(file));
        assert_eq!(from("https://example.org/b.kina", None), None);
        assert_eq!(from(file, proxy).as_deref(), Some("http://127.0.0.1:3000/a/b.kina?ex=1"));
    }
}
