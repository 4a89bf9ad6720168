//! A `Request` in, an `Answer` out: the commands, and what a reply says and shows.

mod button_id;
mod buttons;
pub mod commands;
mod context;
mod dispatch;
mod finish;
mod handlers;
mod phone;
mod reply;
mod request;
mod suggestions;
mod tap;
pub mod views;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

pub use button_id::{ButtonId, Owner};
pub use buttons::{Button, Menu, Style};
pub use commands::game_options::SettingsPage;
use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::PuzzleId;
use kinaschack_core::game::{Game, Person, Place, Summary, UserId};
pub use reply::{Answer, Closing, Figure, File, Form, Message, Picture, Shown};
pub use request::{Input, Powers, Pressed, Request, Upload, Value};
pub use suggestions::Suggestion;
pub use tap::{AnalysisTap, PickerChoice, PlanTap, Step, Switch, Tap};
use tokio::sync::mpsc;
use views::{GameView, Readers, SummaryView, TournamentView};

use crate::service::{Failure, Personal, Service};
use crate::settings::{Host, Timing};
use crate::store::{Period, StoredTournament, Which};
use crate::text::{Language, say};

pub struct Chat {
    pub service: Service,
    pub timing: Timing,
    pub host: Host,
    /// Discord's id for each top command, by which a message mentions it.
    pub command_ids: Mutex<HashMap<String, u64>>,
}

impl Chat {
    pub fn new(mut service: Service, host: Host, timing: Timing) -> Arc<Self> {
        service.default_zone = host.zone.clone();
        Arc::new(Self { service, timing, host, command_ids: Mutex::default() })
    }

    /// Always gives an answer, also if the command panics. Slow work sends its `progress` meanwhile.
    pub async fn answer(
        self: &Arc<Self>,
        request: Request,
        progress: mpsc::Sender<Message>,
    ) -> Answer {
        let (chat, language) =
            (Arc::clone(self), self.private_language(request.place, request.person.id));
        guarded(language, async move { dispatch::answer(&chat, &request, &progress).await }).await
    }

    /// The refusal of a request that there is no room for.
    pub fn busy(&self, request: &Request) -> Message {
        Message::private(say!(self.private_language(request.place, request.person.id), "busy"))
    }

    /// The person whose turn it is in a channel.
    pub async fn on_turn(&self, place: Place) -> Option<Person> {
        let game = self.latest(place).await?;
        game.table().person_at(game.turn()?).cloned()
    }

    /// The channel's latest game. A failure goes to the log, since the asker cannot be told of it.
    async fn latest(&self, place: Place) -> Option<Game> {
        match self.service.find(place.channel, Which::Latest).await {
            Err(Failure::NoGame) => None,
            found => {
                found.inspect_err(|failure| tracing::error!(%failure, "no game to go by")).ok()
            }
        }
    }

    pub fn public_language(&self, place: Place) -> Language {
        self.service.language(place).unwrap_or(self.host.language)
    }

    pub fn private_language(&self, place: Place, user: UserId) -> Language {
        self.service.personal(user).language.unwrap_or_else(|| self.public_language(place))
    }

    pub fn public_view<'g>(&'g self, game: &'g Game) -> GameView<'g> {
        let reader = game.table().users().next().filter(|_| game.has_picker());
        self.view(self.public_language(game.place), game, reader)
    }

    pub fn summary_view<'g>(&self, language: Language, game: &'g Summary) -> SummaryView<'g> {
        let now = game.table.clock.read(self.service.time.now());
        SummaryView { language, game, now, lag: self.service.time.wall() - now }
    }

    pub fn tournament_view<'t>(&'t self, stored: &'t StoredTournament) -> TournamentView<'t> {
        let readers = self.readers(stored.place);
        TournamentView { language: readers.public, stored, readers }
    }

    fn readers(&self, place: Place) -> Readers<'_> {
        Readers { service: &self.service, public: self.public_language(place) }
    }

    /// `None` once its day is over.
    pub async fn daily_post(&self, place: Place, day: Day) -> Result<Option<Message>, Failure> {
        let puzzle = self
            .service
            .store
            .puzzle(PuzzleId::Daily(day))
            .await?
            .filter(|_| day == self.service.today(place));
        Ok(puzzle.map(|puzzle| views::puzzles::post(self.public_language(place), day, &puzzle)))
    }

    /// `None` if the month had none.
    pub async fn months_winner(
        &self,
        place: Place,
        month: Day,
    ) -> Result<Option<Message>, Failure> {
        let top =
            self.service.store.scores(place, Period::Month(month), views::careers::LISTED).await?;
        Ok(views::careers::months_winner(self.public_language(place), month, &top))
    }

    fn view<'g>(
        &'g self,
        language: Language,
        game: &'g Game,
        reader: Option<UserId>,
    ) -> GameView<'g> {
        let for_all = Personal { upright: true, ..Personal::default() };
        let (personal, time) =
            (reader.map_or(for_all, |user| self.service.personal(user)), &self.service.time);
        let now = game.table().clock.read(time.now());
        GameView {
            language,
            game,
            now,
            lag: time.wall() - now,
            personal,
            readers: self.readers(game.place),
        }
    }
}

/// Runs `work` as a task of its own, so that a panic ends nothing else.
pub async fn guarded(
    language: Language,
    work: impl Future<Output = Answer> + Send + 'static,
) -> Answer {
    tokio::spawn(work).await.unwrap_or_else(|error| {
        tracing::error!(%error, "a command failed");
        Answer::new(Message::private(say!(language, "failed-inside")))
    })
}
