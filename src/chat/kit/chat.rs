//! What all requests share, and the views that it makes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use kinaschack_core::game::{Game, Moment, Person, Place, Summary, Table, UserId};

use super::game::GameView;
use super::readers::Readers;
use super::summary::SummaryView;
use crate::service::{DefaultZones, Failure, Personal, Service};
use crate::settings::{Host, Timing};
use crate::store::Which;
use crate::text::Language;

pub struct Chat {
    pub service: Service,
    pub timing: Timing,
    pub host: Host,
    /// Discord's id for each top command, by which a message mentions it.
    pub command_ids: Mutex<HashMap<String, u64>>,
    /// The one in Discord's developer portal, which `PRIVACY_URL` goes before.
    pub portal_privacy_url: OnceLock<String>,
}

impl Chat {
    pub fn new(mut service: Service, host: Host, timing: Timing) -> Arc<Self> {
        service.default_zones = DefaultZones::new(host.zone.as_ref(), host.language);
        Arc::new(Self {
            service,
            timing,
            host,
            command_ids: Mutex::default(),
            portal_privacy_url: OnceLock::new(),
        })
    }

    /// The person whose turn it is in a channel.
    pub async fn on_turn(&self, place: Place) -> Option<Person> {
        let game = self.latest(place).await?;
        game.table().person_at(game.turn()?).cloned()
    }

    /// The channel's latest game. A failure goes to the log, since the asker cannot be told of it.
    pub async fn latest(&self, place: Place) -> Option<Game> {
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

    /// A board that is the picker follows the settings of whoever taps, but is not turned in company.
    pub fn public_view<'g>(&'g self, game: &'g Game) -> GameView<'g> {
        let language = self.public_language(game.place);
        if !game.has_picker() {
            return self.view(language, game, None);
        }
        let mut view =
            self.view(language, game, game.person_on_turn().or(game.table().users().next()));
        view.personal.upright |= game.has_company();
        view
    }

    /// `reader` is the person whose settings the view follows.
    pub fn view<'g>(
        &'g self,
        language: Language,
        game: &'g Game,
        reader: Option<UserId>,
    ) -> GameView<'g> {
        let personal = match reader {
            Some(user) => self.service.personal(user),
            None => Personal { upright: true, ..Personal::default() },
        };
        let now = self.now_at(game.table());
        GameView { language, game, now, personal, readers: self.readers(game.place) }
    }

    pub fn summary_view<'g>(&self, language: Language, game: &'g Summary) -> SummaryView<'g> {
        SummaryView { language, game, now: self.now_at(&game.table) }
    }

    fn now_at(&self, table: &Table) -> Moment {
        let now = self.service.time.moment();
        Moment { game: table.clock.read(now.game), ..now }
    }

    pub fn readers(&self, place: Place) -> Readers<'_> {
        Readers { service: &self.service, public: self.public_language(place) }
    }
}
