//! Autocomplete for a move, a game in the archive and a time zone.

use super::commands::{Command, Verb};
use super::views::lists;
use super::{Chat, Input, Request};
use crate::calendar::Zone;
use crate::game::{Place, UserId};
use crate::rules::{Completion, Hole};

/// Discord's limits.
const MOST_SUGGESTIONS: usize = 25;
const LONGEST: usize = 100;
/// How far back a name is searched for. An older game is reached by its number.
const SEARCHED: u32 = 200;

/// Both texts read as the same thing, since Discord sends the shown one if it is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub shown: String,
    pub value: String,
}

impl Chat {
    /// Suggestions for the option that is being typed.
    pub async fn complete(&self, request: &Request, typed: &str) -> Vec<Suggestion> {
        let Input::Command { name, .. } = &request.input else { return Vec::new() };
        match Command::named(name).map(|command| command.verb) {
            Some(Verb::Move) => self.suggest(request.place, request.person.id, typed).await,
            Some(Verb::Plan) => self.suggest_planned(request.place, request.person.id, typed).await,
            Some(Verb::Settings) => Suggestion::zones(typed),
            verb => {
                self.suggest_games(
                    request.place,
                    request.person.id,
                    typed,
                    verb == Some(Verb::Analyse),
                )
                .await
            }
        }
    }

    /// The user's own and this channel's, the latest first, that have every typed word in their label.
    pub async fn suggest_games(
        &self,
        place: Place,
        user: UserId,
        typed: &str,
        only_over: bool,
    ) -> Vec<Suggestion> {
        let (language, typed) = (self.private_language(place, user), typed.to_lowercase());
        let zone = self.service.zone(place);
        let most = if typed.trim().is_empty() { MOST_SUGGESTIONS as u32 } else { SEARCHED };
        let games = self.service.store.archive(user, place, most).await;
        let games = games
            .inspect_err(|error| tracing::error!(%error, "the database failed"))
            .unwrap_or_default();
        let suggestions =
            games.iter().filter(|game| game.is_over || !only_over).map(|game| Suggestion {
                shown: lists::archive_label(language, game, &zone, LONGEST),
                value: game.id.to_string(),
            });
        let fits = |it: &Suggestion| {
            typed.split_whitespace().all(|word| it.shown.to_lowercase().contains(word))
        };
        suggestions.filter(fits).take(MOST_SUGGESTIONS).collect()
    }

    /// Nothing unless it is the user's turn.
    pub async fn suggest(&self, place: Place, user: UserId, typed: &str) -> Vec<Suggestion> {
        let game = self.latest(place).await;
        let race = game
            .as_ref()
            .filter(|game| game.seat_on_turn(user).is_ok())
            .and_then(|game| game.race());
        race.map_or(Vec::new(), |race| Suggestion::list(&race.completions(typed)))
    }
}

impl Chat {
    /// For the next move of the user's plan, on the board as that leaves it.
    pub async fn suggest_planned(
        &self,
        place: Place,
        user: UserId,
        typed: &str,
    ) -> Vec<Suggestion> {
        let outlook = self.latest(place).await.and_then(|game| game.outlook(user).ok());
        outlook
            .filter(|it| it.next.is_ok())
            .map_or(Vec::new(), |it| Suggestion::list(&it.race.completions(typed)))
    }
}

impl Suggestion {
    /// Before anything is typed, those of most who play by the Swedish rules.
    pub fn zones(typed: &str) -> Vec<Self> {
        let nearest = [
            "Europe/Stockholm",
            "Europe/Helsinki",
            "Europe/Oslo",
            "Europe/Copenhagen",
            "Europe/London",
            "UTC",
        ];
        let names = if typed.trim().is_empty() {
            nearest.map(str::to_owned).into()
        } else {
            Zone::names_with(typed)
        };
        names
            .into_iter()
            .take(MOST_SUGGESTIONS)
            .map(|name| Self { shown: name.clone(), value: name })
            .collect()
    }

    pub fn list(completions: &[Completion]) -> Vec<Self> {
        let suggestion = |completion: &Completion| match completion {
            Completion::Piece(hole) => Self::of(&[*hole]),
            Completion::Move(played) => Self::of(played.path()),
        };
        completions.iter().take(MOST_SUGGESTIONS).map(suggestion).collect()
    }

    /// A path that is too long loses holes before its end. The rules fill them in again.
    fn of(path: &[Hole]) -> Self {
        let mut names: Vec<String> = path.iter().map(Hole::to_string).collect();
        while names.join(" → ").chars().count() > LONGEST {
            names.remove(names.len() - 2);
        }
        Self { shown: names.join(" → "), value: names.join(">") }
    }
}
