//! From a command or a button to its handler, and from a failure to its refusal.

use super::commands::{Arguments, Command, Verb, option};
use super::context::Context;
use super::handlers::{self, Outcome};
use super::quota::{Claim, Excess};
use super::views::refusals;
use super::{Answer, Chat, Input, Request, Tap};
use crate::game::Action;
use crate::text::say;

pub(super) async fn answer(chat: &Chat, request: &Request) -> Answer {
    note_asker(chat, request).await;
    let cx = Context::new(chat, request);
    let outcome = dispatch(&cx).await;
    let mut answer = outcome.unwrap_or_else(|failure| handlers::refusal::of(&cx, &failure));
    if let Some(reply) = &mut answer.reply {
        // A message keeps its audience, so only one for the same audience can take its place.
        let private = reply.message.private;
        reply.replaces &=
            matches!(request.input, Input::Button { on_private, .. } if on_private == private);
        // The command may have changed a language.
        let now = Context::new(chat, request);
        reply.message.language = if private { now.private } else { now.public };
    }
    answer
}

/// Keeps up with people's names and the bot's permissions. A failure here costs no answer.
async fn note_asker(chat: &Chat, Request { place, person, access, .. }: &Request) {
    let noted = async {
        chat.service.set_access(*place, access).await?;
        chat.service.note_name(*place, person).await
    };
    if let Err(error) = noted.await {
        tracing::error!(%error, "the database failed");
    }
}

async fn dispatch(cx: &Context<'_>) -> Outcome {
    if let Some(button) = cx.button {
        return match claim_quota(cx, button.tap == Tap::Hint) {
            Ok(_claim) => press(cx, button.tap).await,
            Err(refusal) => cx.whisper(refusal),
        };
    }
    let Input::Command { name, options } = &cx.request.input else { return unknown(cx) };
    let Some(command) = Command::named(name) else { return unknown(cx) };
    let arguments = match Arguments::check(command, options) {
        Ok(arguments) => arguments,
        Err(bad) => return cx.whisper(refusals::bad_option(cx.private, &bad)),
    };
    let is_heavy = matches!(command.verb, Verb::Replay | Verb::Import | Verb::Hint | Verb::Analyse);
    match claim_quota(cx, is_heavy) {
        Ok(_claim) => run(cx, command.verb, &arguments).await,
        Err(refusal) => cx.whisper(refusal),
    }
}

fn unknown(cx: &Context<'_>) -> Outcome {
    cx.whisper(say!(cx.private, "denied-unknown"))
}

fn claim_quota<'a>(cx: &Context<'a>, is_heavy: bool) -> Result<Option<Claim<'a>>, String> {
    let claim = is_heavy.then(|| cx.chat.quota.claim(cx.user(), cx.service.clock.now()));
    claim.transpose().map_err(|excess| match excess {
        Excess::Impatient => say!(cx.private, "busy-with-you"),
        Excess::TooOften => say!(cx.private, "busy-too-often"),
        Excess::Crowded => say!(cx.private, "busy"),
    })
}

async fn run(cx: &Context<'_>, verb: Verb, arguments: &Arguments<'_>) -> Outcome {
    use handlers::*;
    match verb {
        Verb::New => lobby::open(cx, arguments).await,
        Verb::Join => lobby::join(cx, arguments.choice(option::COLOUR)).await,
        Verb::Leave => lobby::leave(cx, arguments.person(option::PLAYER)).await,
        Verb::Start => cx.act_in_public(Action::Start).await,
        Verb::Resign => ending::ask_to_resign(cx).await,
        Verb::End => ending::vote(cx).await,
        Verb::Rules => show::rules(cx).await,
        Verb::Export => records::export(cx).await,
        Verb::TakeBack => cx.act_in_public(Action::AskTakeBack).await,
        Verb::Import => records::import(cx, arguments.file(option::FILE)).await,
        Verb::Replay => records::replay(cx).await,
        Verb::Settings => settings::server(cx, arguments).await,
        Verb::Language => settings::language(cx, arguments).await,
        Verb::Forget => settings::ask_to_forget(cx),
        Verb::Leaderboard => results::leaderboard(cx, arguments.person(option::PLAYER)).await,
        Verb::Move => play::typed(cx, arguments.text(option::MOVE).unwrap_or_default()).await,
        Verb::Hint => advice::offer_hint(cx).await,
        Verb::Analyse => advice::analyse(cx).await,
        Verb::Board => show::board(cx).await,
        Verb::Standings => show::standings(cx).await,
    }
}

async fn press(cx: &Context<'_>, tap: Tap) -> Outcome {
    use handlers::*;
    match tap {
        Tap::Join => lobby::join(cx, None).await,
        Tap::Sit(colour) => lobby::join(cx, Some(colour)).await,
        Tap::Leave => lobby::leave(cx, None).await,
        Tap::Start => cx.act_in_public(Action::Start).await,
        Tap::AddComputer => lobby::add_computer(cx).await,
        Tap::RemoveComputer => lobby::remove_computer(cx).await,
        Tap::HandOver => ending::hand_over(cx).await,
        Tap::Reclaim => cx.act_in_public(Action::Reclaim).await,
        Tap::Pick(step) => play::pick(cx, step).await,
        Tap::Turn(turned, step) => play::turn_board(cx, turned, step).await,
        Tap::Go(from, to) => play::tapped(cx, from, to).await,
        Tap::Hint => advice::hint(cx).await,
        Tap::Answer(asker, yes) => take_back::answer(cx, asker, yes).await,
        Tap::Wait => cx.act_in_public(Action::Wait).await,
        Tap::Judge(verdict) => cx.act_in_public(Action::Judge(verdict)).await,
        Tap::Rematch => lobby::rematch(cx).await,
        Tap::Forget => settings::forget(cx).await,
        Tap::Resign => ending::resign(cx).await,
        Tap::End => ending::vote(cx).await,
        Tap::PlayOn => ending::play_on(cx).await,
    }
}
