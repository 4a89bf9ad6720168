//! One request on its way to an answer.

use kinaschack_core::game::{Action, Actor, Game, UserId, Version};
use tokio::sync::mpsc;

use super::views::GameView;
use super::{Answer, ButtonId, Chat, Input, Message, Request};
use crate::service::{Committed, Failure, QuotaPermit, Service, Target};
use crate::store::Which;
use crate::text::Language;

pub(super) struct Context<'a> {
    pub chat: &'a Chat,
    pub service: &'a Service,
    pub request: &'a Request,
    pub progress: &'a mpsc::Sender<Message>,
    /// The button that was pressed, if it is one of ours.
    pub button: Option<ButtonId>,
    /// The language of what the channel sees.
    pub public: Language,
    /// The language of what only the person sees.
    pub private: Language,
}

impl<'a> Context<'a> {
    pub fn new(chat: &'a Chat, request: &'a Request, progress: &'a mpsc::Sender<Message>) -> Self {
        let button = match &request.input {
            Input::Button { id, .. } | Input::Form { id, .. } => ButtonId::parse(id),
            Input::Command { .. } => None,
        };
        Self {
            chat,
            service: &chat.service,
            request,
            progress,
            button,
            public: chat.public_language(request.place),
            private: chat.private_language(request.place, request.person.id),
        }
    }

    pub fn user(&self) -> UserId {
        self.request.person.id
    }

    pub fn target(&self) -> Target<'a> {
        Target {
            place: self.request.place,
            game: self.button.and_then(ButtonId::game),
            origin: Some(self.request.origin()),
        }
    }

    /// The target of what needs a game. A button that belongs to none reaches none.
    fn game_target(&self) -> Result<Target<'a>, Failure> {
        Some(self.target())
            .filter(|it| it.game.is_some() == self.button.is_some())
            .ok_or(Failure::NoGame)
    }

    /// The version that the pressed button was shown with.
    pub fn seen(&self) -> Option<Version> {
        self.button.map(|button| button.version)
    }

    pub async fn present(&self) -> Result<Game, Failure> {
        self.service.present(self.game_target()?).await
    }

    /// Whether it is the asker's turn, in the position that they have seen.
    pub fn check_turn(&self, game: &Game) -> Result<(), Failure> {
        let seat = game.check_version(self.seen()).and_then(|()| game.seat_on_turn(self.user()));
        seat.map(drop).map_err(|denial| Failure::denied(denial, game))
    }

    pub fn language(&self, is_private: bool) -> Language {
        if is_private { self.private } else { self.public }
    }

    pub fn is_on_public_message(&self) -> bool {
        self.request.input.pressed().is_some_and(|pressed| !pressed.is_private)
    }

    pub fn is_on_private_message(&self) -> bool {
        self.request.input.pressed().is_some_and(|pressed| pressed.is_private)
    }

    /// Whether the game would let the asker do this. Nothing is stored.
    pub fn check(&self, game: &Game, action: Action) -> Result<(), Failure> {
        game.allows(&self.actor(), action, self.service.time.now())
            .map_err(|denial| Failure::denied(denial, game))
    }

    /// A permit to hold through a replay, an import, a hint or an analysis.
    pub fn claim_heavy_work(&self) -> Result<QuotaPermit<'a>, Failure> {
        self.service.limits.claim(self.user(), self.service.time.now()).map_err(Failure::Quota)
    }

    pub async fn find(&self, which: Which) -> Result<Game, Failure> {
        self.service.find(self.request.place.channel, which).await
    }

    /// The game that the pressed button belongs to, also if a newer one has begun.
    pub async fn game_of_button(&self) -> Result<Game, Failure> {
        let game = self.service.find_by_id(self.target().game.ok_or(Failure::NoGame)?).await?;
        Some(game)
            .filter(|game| game.has_place() && game.place.channel == self.request.place.channel)
            .ok_or(Failure::NoGame)
    }

    pub async fn act(&self, action: Action) -> Result<Committed, Failure> {
        self.service.act(self.game_target()?, &self.actor(), action, self.seen()).await
    }

    /// Carries out an action that has no other answer than what the channel hears of it.
    pub async fn act_in_public(&self, action: Action) -> Result<Answer, Failure> {
        Ok(self.act(action).await?.into())
    }

    pub fn actor(&self) -> Actor {
        let person = self.request.person.clone();
        if self.request.powers.moderator { Actor::Moderator(person) } else { Actor::Person(person) }
    }

    /// For somebody who has moved. The move stands whatever happens here, and their next one tries again.
    pub async fn end_pause(&self) {
        if let Err(failure) = self.service.come_back(self.user()).await {
            tracing::error!(%failure, "a pause was not ended");
        }
    }

    pub fn public_view<'g>(&'g self, game: &'g Game) -> GameView<'g> {
        self.chat.public_view(game)
    }

    pub fn private_view<'g>(&'g self, game: &'g Game) -> GameView<'g> {
        self.chat.view(self.private, game, Some(self.user()))
    }

    pub fn whisper(&self, text: String) -> Result<Answer, Failure> {
        Ok(Answer::new(Message::private(text)))
    }
}
