//! One request on its way to an answer.

use super::commands::{Arguments, Command, Verb, option};
use super::handlers::{self, Outcome};
use super::quota::Excess;
use super::views::{Voice, failures};
use super::{Action, Answer, ButtonId, Chat, Input, Message, Request};
use crate::game::{Denial, Game, Time, UserId, Version};
use crate::service::{Changed, Failure, Occasion, Service, Which};
use crate::text::{Language, say};

pub(super) struct Context<'a> {
    pub chat: &'a Chat,
    pub service: &'a Service,
    pub request: &'a Request,
    /// The button that was pressed, if it is one of ours.
    pub button: Option<ButtonId>,
    /// The language of what the channel sees.
    pub public: Language,
    /// The language of what only the person sees.
    pub private: Language,
}

impl<'a> Context<'a> {
    pub fn new(chat: &'a Chat, request: &'a Request) -> Self {
        let button = match &request.input {
            Input::Button { id, .. } => ButtonId::parse(id),
            Input::Command { .. } => None,
        };
        Self {
            chat,
            service: &chat.service,
            request,
            button,
            public: chat.public_language(request.place),
            private: chat.private_language(request.place, request.person.id),
        }
    }

    pub async fn answer(&self) -> Answer {
        let outcome = self.dispatch().await;
        let mut answer = outcome.unwrap_or_else(|failure| failures::answer(self, &failure));
        // A message keeps its audience, so only one for the same audience can take its place.
        let private = answer.message.private;
        answer.replaces &=
            matches!(self.request.input, Input::Button { on_private, .. } if on_private == private);
        // The command may have changed a language. The channel's queue is free again by now.
        let now = Self::new(self.chat, self.request);
        for message in answer.messages_mut() {
            let language = if message.private { now.private } else { now.public };
            self.chat.finish(message, language, &self.request.lacks).await;
        }
        answer
    }

    async fn dispatch(&self) -> Outcome {
        if let Some(button) = self.button {
            return self.press(button.action).await;
        }
        if let Input::Command { name, options } = &self.request.input
            && let Some(command) = Command::named(name)
        {
            return match Arguments::check(command, options) {
                Ok(arguments) => self.run(command.verb, &arguments).await,
                Err(bad) => self.whisper(failures::bad_option(self.private, &bad)),
            };
        }
        self.whisper(say!(self.private, "denied-unknown"))
    }

    async fn run(&self, verb: Verb, arguments: &Arguments<'_>) -> Outcome {
        use handlers::*;
        let is_heavy = matches!(verb, Verb::Replay | Verb::Import | Verb::Hint | Verb::Analyse);
        let _claim = match is_heavy.then(|| self.chat.quota.claim(self.user(), self.request.at)) {
            Some(Err(Excess::Impatient)) => {
                return self.whisper(say!(self.private, "busy-with-you"));
            }
            Some(Err(Excess::TooOften)) => {
                return self.whisper(say!(self.private, "busy-too-often"));
            }
            Some(Err(Excess::Crowded)) => return self.whisper(say!(self.private, "busy")),
            claim => claim,
        };
        match verb {
            Verb::New => lobby::open(self, arguments).await,
            Verb::Join => lobby::join(self, lobby::colour(arguments)).await,
            Verb::Leave => lobby::leave(self, arguments.person(option::PLAYER)).await,
            Verb::Start => lobby::start(self).await,
            Verb::Resign => ending::ask_to_resign(self).await,
            Verb::End => ending::vote(self).await,
            Verb::Rules => show::rules(self).await,
            Verb::Export => records::export(self).await,
            Verb::TakeBack => take_back::ask(self).await,
            Verb::Import => records::import(self, arguments.file(option::FILE)).await,
            Verb::Replay => records::replay(self).await,
            Verb::Settings => settings::server(self, arguments).await,
            Verb::Language => settings::language(self, arguments).await,
            Verb::Forget => settings::ask_to_forget(self),
            Verb::Leaderboard => results::leaderboard(self, arguments.person(option::PLAYER)).await,
            Verb::Move => play::typed(self, arguments.text(option::MOVE).unwrap_or_default()).await,
            Verb::Hint => advice::hint(self).await,
            Verb::Analyse => advice::analyse(self).await,
            Verb::Board => show::board(self).await,
            Verb::Standings => show::standings(self).await,
        }
    }

    async fn press(&self, action: Action) -> Outcome {
        use handlers::*;
        match action {
            Action::Join => lobby::join(self, None).await,
            Action::Sit(colour) => lobby::join(self, Some(colour)).await,
            Action::Leave => lobby::leave(self, None).await,
            Action::Start => lobby::start(self).await,
            Action::AddComputer => lobby::add_computer(self).await,
            Action::RemoveComputer => lobby::remove_computer(self).await,
            Action::HandOver => ending::hand_over(self).await,
            Action::Pick(step) => play::pick(self, step).await,
            Action::Turn(turned, step) => play::turn_board(self, turned, step).await,
            Action::Go(from, to) => play::tapped(self, from, to).await,
            Action::Answer(asker, yes) => take_back::answer(self, asker, yes).await,
            Action::Wait => overdue::wait(self).await,
            Action::Judge(verdict) => overdue::judge(self, verdict).await,
            Action::Rematch => lobby::rematch(self).await,
            Action::Forget => settings::forget(self).await,
            Action::Resign => ending::resign(self).await,
            Action::End => ending::vote(self).await,
            Action::PlayOn => ending::play_on(self).await,
        }
    }

    pub fn user(&self) -> UserId {
        self.request.person.id
    }

    pub fn occasion(&self) -> Occasion {
        let game = self.button.map(|button| button.game);
        Occasion { place: self.request.place, at: self.request.at, game }
    }

    /// The version that the pressed button was shown with.
    pub fn seen(&self) -> Option<Version> {
        self.button.map(|button| button.version)
    }

    pub async fn present(&self) -> Result<Game, Failure> {
        self.service.present(self.occasion()).await
    }

    pub async fn find(&self, which: Which) -> Result<Game, Failure> {
        self.service.find(self.request.place.channel, which).await
    }

    pub async fn change<T>(
        &self,
        act: impl FnOnce(&mut Game, Time) -> Result<T, Denial>,
    ) -> Result<(Changed, T), Failure> {
        let act = |game: &mut Game, now| {
            game.note_files_barred(!self.request.lacks.is_empty());
            act(game, now)
        };
        self.service.change(self.occasion(), act).await
    }

    pub fn aloud<'g>(&self, game: &'g Game) -> Voice<'g> {
        self.chat.voice(self.public, game)
    }

    pub fn aside<'g>(&self, game: &'g Game) -> Voice<'g> {
        self.chat.voice(self.private, game)
    }

    /// The public message about a stored change.
    pub fn news(&self, changed: &Changed) -> Message {
        self.aloud(&changed.game).news(changed.since)
    }

    pub fn whisper(&self, text: String) -> Outcome {
        Ok(Answer::new(Message::private(text)))
    }
}
