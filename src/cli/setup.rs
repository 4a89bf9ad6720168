//! `kinaschack setup`: from a token to an invite link. Run again, it is a check.

use std::path::{Path, PathBuf};

use super::questions::Questions;
use super::{CliResult, records};
use crate::discord::{DiscordError, Portal};
use crate::settings::{self, Home, NotAToken, Settings, Timing, Token, env_file};
use crate::store::{close_to_others, full_path, write_private};

const WHERE_THE_TOKEN_IS: &str = "\
To get a token, open https://discord.com/developers/applications and choose New Application.
Then choose Bot, Reset Token and Copy.";

#[derive(clap::Args, Default)]
pub struct Setup {
    /// Do not offer to start the bot afterwards
    #[arg(long)]
    no_start: bool,
}

struct Dialogue<'a> {
    questions: Questions,
    home: &'a Home,
    settings: &'a Settings,
    token_file: Option<PathBuf>,
    /// What the host must do before the bot can work.
    obstacles: Vec<String>,
}

impl Setup {
    /// Returns whether the host wants the bot started.
    pub async fn run(self, timing: Timing) -> CliResult<bool> {
        let home = &Home::of_bot();
        let (settings, token_file) = Settings::for_setup(home)?;
        let questions = Questions::new();
        let mut dialogue =
            Dialogue { questions, home, settings: &settings, token_file, obstacles: Vec::new() };

        tell(WHERE_THE_TOKEN_IS)?;
        let (token, mut portal) = dialogue.ask_for_token(timing).await?;
        tell(&format!("The token works. It belongs to the application {}.", portal.name()))?;
        dialogue.keep_token(&token)?;
        dialogue.ask_for_contact(&token)?;
        dialogue.close_settings()?;
        dialogue.edit_application(&mut portal).await?;

        if let Some(page) = portal.page_for_policy() {
            tell(&format!(
                "\nDiscord requires a privacy policy, and only the portal can take its link. docs/privacy.md will do as it is.\n\
                 Fill in Privacy Policy URL at {page}"
            ))?;
        }
        tell(&format!("\n{}\n", portal.invite_links().join("\n")))?;
        dialogue.obstacles.extend(portal.obstacles());
        if !dialogue.obstacles.is_empty() {
            return Err(
                format!("The bot cannot work yet. {}", dialogue.obstacles.join("\n")).into()
            );
        }
        if dialogue.questions.is_at_terminal && !self.no_start && !home.is_units() {
            return dialogue.questions.confirm("Start the bot now?", true);
        }
        tell("Start the bot, open the invite link, and type /kinaschack ny in a channel.")?;
        Ok(false)
    }
}

impl<'a> Dialogue<'a> {
    /// Always the first question, so that a pipe's token can never become the answer to another.
    async fn ask_for_token(&mut self, timing: Timing) -> CliResult<(Token, Portal<'a>)> {
        let mut known = self.settings.token.as_ref();
        loop {
            let question = match known {
                Some(_) => {
                    "Paste a new token, or press Enter to check the one that is set. It is not shown:"
                }
                None => "Paste the token, and press Enter. It is not shown:",
            };
            let answer = self.questions.ask_for_secret(question)?;
            let pasted = match known.take_if(|_| answer.is_empty()) {
                Some(known) => Token::pasted(known.reveal()),
                None if answer.is_empty() => {
                    return Err("No token was given, so nothing has been changed.".into());
                }
                None => Token::pasted(&answer),
            };
            let why = match pasted {
                Ok(token) => match Portal::open(self.settings, &token, timing).await {
                    Err(DiscordError::WrongToken) => "Discord rejected that token.".to_owned(),
                    opened => return Ok((token, opened?)),
                },
                Err(mistake) => mistake.to_string(),
            };
            self.questions
                .object(format!("{why} The token is on the page Bot, under Reset Token."))?;
        }
    }

    fn keep_token(&mut self, token: &Token) -> CliResult {
        if self.settings.token.as_ref() == Some(token) {
            return Ok(());
        }
        let Some(file) = &self.token_file else {
            return self.keep("DISCORD_TOKEN", token.reveal());
        };
        write_private(file, &format!("{}\n", token.reveal()))
            .map_err(|why| unwritable(file, &why))?;
        tell(&format!("Saved the token in {}.", file.display()))
    }

    fn ask_for_contact(&mut self, token: &Token) -> CliResult {
        let known = self.settings.host.contact.as_deref();
        let enter = known.map_or_else(|| "skips".to_owned(), |known| format!("keeps {known}"));
        let question = format!(
            "How do players reach you? An address, a link or a name, which /hjälp shows. Enter {enter}:"
        );
        loop {
            let answer = self.questions.ask(&question)?.unwrap_or_default();
            let is_secret = answer.contains(token.reveal())
                || Token::pasted(&answer) == Err(NotAToken::ClientSecret);
            match settings::shown(env_file::unquoted(&answer)) {
                _ if is_secret => {
                    self.questions.object("That is a secret, and players would see it.")?
                }
                None => self.questions.object("A contact has at most 200 characters.")?,
                Some(contact) if contact.is_empty() || Some(&*contact) == known => return Ok(()),
                Some(contact) => return self.keep("CONTACT", &contact),
            }
        }
    }

    fn keep(&mut self, name: &str, value: &str) -> CliResult {
        let file = &self.home.settings_file;
        env_file::write(file, name, value).map_err(|why| unwritable(file, &why))?;
        if settings::in_environment(name).is_some() {
            self.obstacles
                .push(format!("Remove {name} from the environment, which wins over the file."));
        }
        tell(&format!("Saved {name} in {}.", full_path(file).display()))
    }

    /// For a settings file that the host has made by hand.
    fn close_settings(&self) -> CliResult {
        let file = &self.home.settings_file;
        if close_to_others(file).map_err(|why| unwritable(file, &why))? {
            tell(&format!("Made {} readable by its owner alone.", file.display()))?;
        }
        Ok(())
    }

    async fn edit_application(&mut self, portal: &mut Portal<'_>) -> CliResult {
        let mut edits = Vec::new();
        for edit in portal.edits() {
            if edit.question.map_or(Ok(true), |question| self.questions.confirm(question, false))? {
                edits.push(edit);
            }
        }
        portal.apply(&edits).await?;
        if edits.is_empty() {
            tell("The application is left as it is.")?;
        }
        edits.iter().try_for_each(|edit| tell(edit.done()))
    }
}

fn tell(text: &str) -> CliResult {
    records::print(&format!("{text}\n"))
}

fn unwritable(file: &Path, why: &std::io::Error) -> String {
    format!("cannot write {}: {why}", file.display())
}
