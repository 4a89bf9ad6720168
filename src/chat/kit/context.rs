//! One request on its way to an answer.

use super::button::Button;
use super::button_id::{ButtonId, ButtonKind};
use super::chat::Chat;
use super::game::GameView;
use super::reply::{Answer, Message};
use super::request::Request;
use super::shared_buttons::MENU;
use crate::service::{Committed, Failure, QuotaPermit, Service, Target};
use crate::store::Which;
use crate::text::{Language, say};
use kinaschack_core::game::{Action, Actor, Denial, Game, UserId, Version};
use std::pin::Pin;
use tokio::sync::mpsc;

/// A failure becomes a private refusal.
pub type Handled = Result<Answer, Failure>;
pub type Handling<'a> = Pin<Box<dyn Future<Output = Handled> + Send + 'a>>;

pub struct Context<'a> {
    pub chat: &'a Chat,
    pub service: &'a Service,
    pub request: &'a Request,
    pub progress: &'a mpsc::Sender<Message>,
    /// The button that was pressed, if it is one of ours.
    pub button: Option<&'a ButtonId>,
    /// The language of what the channel sees.
    pub public: Language,
    /// The language of what only the person sees.
    pub private: Language,
}

impl<'a> Context<'a> {
    pub fn new(
        chat: &'a Chat,
        request: &'a Request,
        button: Option<&'a ButtonId>,
        progress: &'a mpsc::Sender<Message>,
    ) -> Self {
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
        let target = self.target();
        if self.button.is_some() && target.game.is_none() {
            return Err(Failure::NoGame);
        }
        Ok(target)
    }

    pub fn was_pressed<A>(&self, kind: ButtonKind<A>) -> bool {
        self.button.is_some_and(|button| button.is(kind))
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

    pub fn may(&self, game: &Game, action: Action) -> bool {
        game.allows(&self.actor(), action, self.service.time.now()).is_ok()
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

    /// A game that has begun. If the channel has only a lobby, the refusal says so.
    pub async fn find_started(&self, which: Which) -> Result<Game, Failure> {
        match self.find(which).await {
            Err(Failure::NoGame) => match self.present().await? {
                lobby if lobby.is_live() => Err(Failure::denied(Denial::NotStarted, &lobby)),
                _ => Err(Failure::NoGame),
            },
            found => found,
        }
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
    pub async fn act_in_public(&self, action: Action) -> Handled {
        Ok(self.act(action).await?.into())
    }

    pub fn actor(&self) -> Actor {
        let person = self.request.person.clone();
        if self.request.powers.moderator { Actor::Moderator(person) } else { Actor::Person(person) }
    }

    /// Carries out what may be a move. One in a game where the asker's pause holds ends the pause, and
    /// then gives the message that says so.
    pub async fn act_or_move(
        &self,
        action: Action,
    ) -> Result<(Committed, Option<Message>), Failure> {
        let user = self.user();
        let before = match self.service.pause_of(user) {
            Some(_) => Some(self.present().await?),
            None => None,
        };
        let committed = self.act(action).await?;
        let ends_pause = before.is_some_and(|before| {
            before.away_until(user, self.service.time.now()).is_some()
                && committed.game.begins_with_move_by(user, before.version())
        });
        if !ends_pause {
            return Ok((committed, None));
        }
        // The move stands whatever happens here.
        if let Err(error) = self.service.come_back(user).await {
            tracing::error!(%error, "a pause was not ended");
            return Ok((committed, None));
        }
        Ok((committed, Some(Message::private(say!(self.private, "pause-ended-by-move")))))
    }

    pub fn public_view<'g>(&'g self, game: &'g Game) -> GameView<'g> {
        self.chat.public_view(game)
    }

    pub fn private_view<'g>(&'g self, game: &'g Game) -> GameView<'g> {
        self.chat.view(self.private, game, Some(self.user()))
    }

    pub fn whisper(&self, text: String) -> Handled {
        Ok(Answer::new(Message::private(text)))
    }

    /// Text in the place of a game's menu, and the way back.
    pub fn menu_page(&self, text: String) -> Handled {
        let back = self.button.map(|pressed| {
            let id = ButtonId { action: MENU.into(), ..pressed.clone() };
            Button::labelled(id, say!(self.private, "button-back"))
        });
        Ok(Answer::replacing(Message::private(text).with_buttons(back.as_slice())))
    }
}
