//! Autocomplete.

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::game::{Name, Place, Time, TournamentId, UserId};
use kinaschack_core::rules::{Completion, Hole};

use super::commands::{Command, Suggested, Verb};
use super::views::lists;
use super::{Chat, Input, Request};
use crate::service::Failure;

/// Discord's limits.
const MOST_SUGGESTIONS: usize = 25;
const LONGEST: usize = 100;
/// How far back a name is searched for. An older game or tournament is reached by its number.
const SEARCHED: u32 = 200;
/// Offered before anything is typed: those of most who play by the Swedish rules.
const NEAR_ZONES: [&str; 6] = [
    "Europe/Stockholm",
    "Europe/Helsinki",
    "Europe/Oslo",
    "Europe/Copenhagen",
    "Europe/London",
    "UTC",
];

/// Both texts read as the same thing, since Discord sends the shown one if it is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub shown: String,
    pub value: String,
}

fn has_words(label: &str, typed: &str) -> bool {
    let label = label.to_lowercase();
    typed.to_lowercase().split_whitespace().all(|word| label.contains(word))
}

fn how_far_back(typed: &str) -> u32 {
    if typed.trim().is_empty() { MOST_SUGGESTIONS as u32 } else { SEARCHED }
}

impl Chat {
    /// Suggestions for the option that is being typed.
    pub async fn complete(&self, request: &Request, typed: &str) -> Vec<Suggestion> {
        let Input::Command { name, .. } = &request.input else { return Vec::new() };
        let Some(command) = Command::named(name) else { return Vec::new() };
        self.suggest(command, request.place, request.person.id, typed).await
    }

    /// A failure goes to the log, since the asker cannot be told of it.
    pub async fn suggest(
        &self,
        command: &Command,
        place: Place,
        user: UserId,
        typed: &str,
    ) -> Vec<Suggestion> {
        let Some((_, kind)) = command.suggested() else { return Vec::new() };
        let found = match kind {
            Suggested::Move => Ok(self.moves(place, user, typed, command.verb == Verb::Plan).await),
            Suggested::Game => self.games(place, user, typed, command.verb == Verb::Analyse).await,
            Suggested::Tournament => self.tournaments_called(place, typed).await.map(|found| {
                found
                    .into_iter()
                    .map(|(id, shown)| Suggestion { shown, value: id.to_string() })
                    .collect()
            }),
            Suggested::Zone if typed.trim().is_empty() => Ok(Suggestion::plain(NEAR_ZONES)),
            Suggested::Zone => Ok(Suggestion::plain(Zone::names_with(typed))),
            Suggested::Day => Ok(Suggestion::days(self.service.today(place), typed)),
            Suggested::Time => {
                let (zone, now) = (self.service.zone(place), self.service.time.wall());
                Ok(Suggestion::plain(
                    zone.typed_time(typed, now).filter(|&it| it > now).map(|it| zone.written(it)),
                ))
            }
        };
        let found = found.inspect_err(|failure| tracing::error!(%failure, "no suggestions"));
        found.unwrap_or_default().into_iter().take(MOST_SUGGESTIONS).collect()
    }

    /// The user's own and this channel's, the latest first, that have every typed word in their label.
    async fn games(
        &self,
        place: Place,
        user: UserId,
        typed: &str,
        only_over: bool,
    ) -> Result<Vec<Suggestion>, Failure> {
        let (language, zone) = (self.private_language(place, user), self.service.zone(place));
        let games = self.service.store.archive(user, place, how_far_back(typed)).await?;
        let suggestions =
            games.iter().filter(|game| game.is_over || !only_over).map(|game| Suggestion {
                shown: lists::archive_label(language, game, &zone, LONGEST),
                value: game.id.to_string(),
            });
        Ok(suggestions.filter(|it| has_words(&it.shown, typed)).take(MOST_SUGGESTIONS).collect())
    }

    /// The same for the server's tournaments, each with its label: `#17 · 2027-01-31 · Höstcupen`.
    pub(super) async fn tournaments_called(
        &self,
        place: Place,
        typed: &str,
    ) -> Result<Vec<(TournamentId, String)>, Failure> {
        let (zone, all) = (
            self.service.zone(place),
            self.service.store.past_tournaments(place, how_far_back(typed)).await?,
        );
        let labelled = all.iter().map(|it| {
            (
                TournamentId(it.id),
                format!(
                    "#{} · {} · {}",
                    it.id,
                    zone.day(Time(it.opened_at)),
                    Name::isolate(&it.title)
                ),
            )
        });
        Ok(labelled.filter(|it| has_words(&it.1, typed)).take(MOST_SUGGESTIONS).collect())
    }

    /// On the user's turn, or for a plan on the board as that leaves it.
    async fn moves(
        &self,
        place: Place,
        user: UserId,
        typed: &str,
        is_planned: bool,
    ) -> Vec<Suggestion> {
        let race = self.latest(place).await.and_then(|game| match is_planned {
            true => game.outlook(user).ok().filter(|it| it.next.is_ok()).map(|it| it.race),
            false => game.race().filter(|_| game.seat_on_turn(user).is_ok()).copied(),
        });
        race.map_or(Vec::new(), |race| Suggestion::list(&race.completions(typed)))
    }
}

impl Suggestion {
    fn plain<T: ToString>(texts: impl IntoIterator<Item = T>) -> Vec<Self> {
        texts
            .into_iter()
            .map(|text| Self { shown: text.to_string(), value: text.to_string() })
            .collect()
    }

    /// The day that was typed, or else those of the past year that begin so. Never one that is to come.
    fn days(today: Day, typed: &str) -> Vec<Self> {
        let recent = (1..=366)
            .map(|ago| Day(today.0 - ago))
            .filter(|day| has_words(&day.to_string(), typed));
        match Day::typed(typed, today) {
            Some(day) => Self::plain((day <= today).then_some(day)),
            None => Self::plain(recent.take(MOST_SUGGESTIONS)),
        }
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
