//! From a request to its handler.

use std::sync::Arc;

use kinaschack_core::game::{Place, UserId};
use tokio::sync::mpsc;

use super::kit::{
    Answer, Arguments, Chat, Context, Handled, Input, Kind, MOST_SUGGESTIONS, Message, Parameter,
    Request, Suggestion, Typing, refusals,
};
use super::{features, play, refusal};
use crate::service::{Failure, Threads};
use crate::text::{Language, say};

impl Chat {
    /// Always gives an answer, also if the handler panics. Slow work sends its `progress` meanwhile.
    pub async fn answer(
        self: &Arc<Self>,
        request: Request,
        progress: mpsc::Sender<Message>,
    ) -> Answer {
        let chat = Arc::clone(self);
        let language = self.private_language(request.place, request.person.id);
        guarded(language, async move { answer(&chat, &request, &progress).await }).await
    }

    /// The refusal of a request that there is no room for.
    pub fn busy(&self, request: &Request) -> Message {
        Message::private(say!(self.private_language(request.place, request.person.id), "busy"))
    }

    /// Suggestions for the option that is being typed.
    pub async fn complete(&self, request: &Request, option: &str, typed: &str) -> Vec<Suggestion> {
        let Input::Command { name, .. } = &request.input else { return Vec::new() };
        let Some(command) = features::command_named(name) else { return Vec::new() };
        let Some(option) = command.options().find(|it| it.names.swedish == option) else {
            return Vec::new();
        };
        self.suggest(option, request.place, request.person.id, typed).await
    }

    /// A failure goes to the log, since the asker cannot be told of it.
    pub async fn suggest(
        &self,
        option: &Parameter,
        place: Place,
        user: UserId,
        typed: &str,
    ) -> Vec<Suggestion> {
        let Kind::Suggested(suggester) = option.kind else { return Vec::new() };
        let found = (suggester.suggest)(Typing { chat: self, place, user, typed }).await;
        let found = found.inspect_err(|failure| tracing::error!(%failure, "no suggestions"));
        found.unwrap_or_default().into_iter().take(MOST_SUGGESTIONS).collect()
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

async fn answer(chat: &Chat, request: &Request, progress: &mpsc::Sender<Message>) -> Answer {
    if let Err(error) = note_asker(chat, request).await {
        tracing::error!(%error, "the database failed");
    }
    let button = match &request.input {
        Input::Button { id, .. } | Input::Form { id, .. } => features::read_button(id),
        Input::Command { .. } => None,
    };
    let cx = Context::new(chat, request, button.as_ref(), progress);
    let mut answer = handle(&cx).await.unwrap_or_else(|failure| refusal::of(&cx, &failure));
    // The request may have changed a language.
    let cx = Context::new(chat, request, button.as_ref(), progress);
    for reply in &mut answer.replies {
        reply.language = cx.language(reply.private);
    }
    answer
}

/// Keeps up with people's names and the bot's permissions.
async fn note_asker(chat: &Chat, request: &Request) -> Result<(), Failure> {
    // A form does not say how the app is installed, and the press that opened it has just been noted.
    if matches!(request.input, Input::Form { .. }) {
        return Ok(());
    }
    chat.service.set_access(request.place, &request.access).await?;
    if let Threads::AlreadyIn { is_locked } = request.threads {
        Box::pin(chat.service.set_locked(request.place, is_locked)).await?;
    }
    Ok(chat.service.note_name(request.place, &request.person).await?)
}

async fn handle(cx: &Context<'_>) -> Handled {
    if cx.service.store.is_barred(cx.request.place, cx.user())
        && !features::is_open_to_the_barred(&cx.request.input)
    {
        return cx.whisper(say!(cx.private, "barred-oneself"));
    }
    match &cx.request.input {
        Input::Command { name, options } => {
            let Some(command) = features::command_named(name) else {
                return cx.whisper(say!(cx.private, "denied-unknown"));
            };
            match Arguments::check(command.options(), options) {
                Ok(arguments) => (command.handler)(cx, arguments).await,
                Err(bad) => cx.whisper(refusals::bad_option(cx.private, &bad)),
            }
        }
        Input::Button { id, .. } | Input::Form { id, .. } => {
            if let Some(switch) = cx.button.and_then(|button| button.switch) {
                cx.service.change_personal(cx.user(), |personal| switch.set(personal)).await?;
            }
            // The switch may have changed a language.
            let cx = Context::new(cx.chat, cx.request, cx.button, cx.progress);
            let handling = features::button_handlers().find_map(|handler| handler.handle(&cx, id));
            match handling {
                Some(handling) => handling.await,
                None => play::present_board(&cx).await,
            }
        }
    }
}
