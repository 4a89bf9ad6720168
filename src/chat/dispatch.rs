//! From a command or a button to its handler, and from a failure to its refusal.

use std::collections::BTreeMap;

use kinaschack_core::exercise::{self, Help};
use kinaschack_core::game::Action;
use tokio::sync::mpsc;

use super::commands::{Arguments, Command, Packed, Verb, option};
use super::context::Context;
use super::handlers::{self, Handled};
use super::views::refusals;
use super::{Answer, Chat, Input, Message, PickerChoice, Request, Tap, Value};
use crate::service::{Failure, Threads};
use crate::text::say;

pub(super) async fn answer(
    chat: &Chat,
    request: &Request,
    progress: &mpsc::Sender<Message>,
) -> Answer {
    note_asker(chat, request).await;
    let cx = Context::new(chat, request, progress);
    let outcome = dispatch(&cx).await;
    let mut answer = outcome.unwrap_or_else(|failure| handlers::refusal::of(&cx, &failure));
    // The request may have changed a language.
    let now = Context::new(chat, request, progress);
    for reply in &mut answer.replies {
        reply.language = if reply.private { now.private } else { now.public };
    }
    answer
}

/// Keeps up with people's names and the bot's permissions. A failure here costs no answer.
async fn note_asker(chat: &Chat, Request { place, person, access, threads, input, .. }: &Request) {
    // A form does not say how the app is installed, and the press that opened it has just been noted.
    if matches!(input, Input::Form { .. }) {
        return;
    }
    let noted = async {
        chat.service.set_access(*place, access).await?;
        if let Threads::AlreadyIn { is_locked } = *threads {
            Box::pin(chat.service.set_locked(*place, is_locked)).await?;
        }
        Ok::<_, Failure>(chat.service.note_name(*place, person).await?)
    };
    if let Err(error) = noted.await {
        tracing::error!(%error, "the database failed");
    }
}

async fn dispatch(cx: &Context<'_>) -> Handled {
    if let Some(button) = cx.button {
        let Some(switch) = button.switch else { return press(cx, button.tap).await };
        handlers::settings::switch(cx, switch).await?;
        return Box::pin(press(&Context::new(cx.chat, cx.request, cx.progress), button.tap)).await;
    }
    let Input::Command { name, options } = &cx.request.input else { return unknown(cx) };
    let Some(command) = Command::named(name) else { return unknown(cx) };
    check_and_run(cx, command, options).await
}

async fn check_and_run(
    cx: &Context<'_>,
    command: &Command,
    options: &BTreeMap<String, Value>,
) -> Handled {
    match Arguments::check(command, options) {
        Ok(arguments) => run(cx, command, &arguments).await,
        Err(bad) => cx.whisper(refusals::bad_option(cx.private, &bad)),
    }
}

/// The command that a button stands for.
async fn run_again(cx: &Context<'_>, verb: Verb, options: Packed) -> Handled {
    let Some(command) = Command::of(verb) else { return unknown(cx) };
    let options = options.unpack(command, |id| cx.service.person(cx.request.place, id));
    check_and_run(cx, command, &options).await
}

fn unknown(cx: &Context<'_>) -> Handled {
    cx.whisper(say!(cx.private, "denied-unknown"))
}

async fn run(cx: &Context<'_>, command: &Command, arguments: &Arguments<'_>) -> Handled {
    use handlers::*;
    match command.verb {
        Verb::New => opening::new(cx, arguments, Packed::of(command, arguments)).await,
        Verb::Challenge => opening::challenge(cx, arguments, Packed::of(command, arguments)).await,
        Verb::Join => lobby::join_as_asked(cx, arguments).await,
        Verb::Leave => lobby::leave(cx, arguments.person(option::PLAYER)).await,
        Verb::Start => cx.act_in_public(Action::Start).await,
        Verb::Resign => leaving::ask_to_resign(cx).await,
        Verb::End => cx.act_in_public(Action::VoteToEnd).await,
        Verb::Rules => show::rules(cx).await,
        Verb::Export => records::export(cx, arguments.text(option::GAME)).await,
        Verb::TakeBack => cx.act_in_public(Action::AskTakeBack).await,
        Verb::Import => records::import(cx, arguments.file(option::FILE)).await,
        Verb::Replay => records::replay(cx, arguments.text(option::GAME)).await,
        Verb::Settings => settings::server(cx, arguments).await,
        Verb::Language => settings::language(cx, arguments).await,
        Verb::Forget => settings::ask_to_forget(cx),
        Verb::Leaderboard => results::leaderboard(cx, arguments).await,
        Verb::Move => play::typed(cx, arguments.text(option::MOVE).unwrap_or_default()).await,
        Verb::Hint => play::offer_hint(cx).await,
        Verb::Analyse => analysis::analyse(cx, arguments.text(option::GAME)).await,
        Verb::Help => Ok(Answer::new(show::help(cx.private, cx.public))),
        Verb::Plan => plans::typed(cx, arguments.text(option::PLANNED_MOVES)).await,
        Verb::Pause => pauses::pause(cx, arguments.number(option::DAYS)).await,
        Verb::Board => show::board(cx).await,
        Verb::MyGames => records::my_games(cx).await,
        Verb::NewTournament => new_tournament::open(cx, arguments).await,
        Verb::ShowTournament => tournaments::show(cx, arguments.text(option::TOURNAMENT)).await,
        Verb::RemoveEntrant => tournaments::remove(cx, arguments.person(option::ENTRANT)).await,
        Verb::LeaveTournament => tournaments::leave(cx).await,
        Verb::CancelTournament => tournaments::cancel(cx).await,
        Verb::Daily => exercises::daily(cx, arguments.text(option::DATE)).await,
        Verb::Learn => exercises::begin_lessons(cx),
        Verb::Standings => show::standings(cx).await,
    }
}

async fn press(cx: &Context<'_>, tap: Tap) -> Handled {
    use handlers::*;
    match tap {
        Tap::Join => lobby::join(cx, None.into()).await,
        Tap::Sit(colour) => lobby::join(cx, Some(colour).into()).await,
        Tap::Leave => lobby::leave(cx, None).await,
        Tap::Start => cx.act_in_public(Action::Start).await,
        Tap::AddComputer => lobby::change(cx, Action::AddComputer).await,
        Tap::RemoveComputer => lobby::change(cx, Action::RemoveComputer).await,
        Tap::AddGuest => lobby::add_guest(cx).await,
        Tap::RemoveGuest => lobby::change(cx, Action::RemoveGuest).await,
        Tap::SwitchTeam => lobby::change(cx, Action::SwitchTeam).await,
        Tap::HeadStarts(who) => lobby::head_starts(cx, who).await,
        Tap::HeadStart(who, size) => lobby::set_head_start(cx, who, size).await,
        Tap::HandOver => cx.act_in_public(Action::HandOver).await,
        Tap::Reclaim => cx.act_in_public(Action::Reclaim).await,
        Tap::Pick(step) => play::pick(cx, step).await,
        Tap::Plan(tap) => plans::press(cx, tap).await,
        Tap::Go(from, to) => play::tapped(cx, from, to).await,
        Tap::Hint => play::take_hint(cx).await,
        Tap::Answer(asker, yes) => cx.act_in_public(Action::AnswerTakeBack(asker, yes)).await,
        Tap::Wait => cx.act_in_public(Action::Wait).await,
        Tap::Judge(verdict) => cx.act_in_public(Action::Judge(verdict)).await,
        Tap::Rematch => opening::rematch(cx, false).await,
        Tap::NextLevel => opening::rematch(cx, true).await,
        Tap::RematchInThread(at_next_level) => opening::rematch(cx, at_next_level).await,
        Tap::NewInThread(options) => run_again(cx, Verb::New, options).await,
        Tap::ChallengeInThread(options) => run_again(cx, Verb::Challenge, options).await,
        Tap::Resume | Tap::ResumeInThread => opening::resume(cx).await,
        Tap::Entrants(page) => tournaments::entrants(cx, page).await,
        Tap::Enter => tournaments::enter(cx).await,
        Tap::Withdraw => tournaments::withdraw(cx).await,
        Tap::StartTournament => tournaments::start(cx).await,
        Tap::CancelTournament => tournaments::answer_cancel(cx, true).await,
        Tap::KeepTournament => tournaments::answer_cancel(cx, false).await,
        Tap::PlayComputer => cx.act_in_public(Action::PlayComputer).await,
        Tap::Daily => exercises::daily(cx, None).await,
        Tap::PuzzleHint => exercises::act(cx, exercise::Action::Ask(Help::Hint)).await,
        Tap::PuzzleSolution => exercises::act(cx, exercise::Action::Ask(Help::Solution)).await,
        Tap::Practice => exercises::practice(cx).await,
        Tap::Solvers => cx.whisper(results::solvers(cx, cx.private).await?),
        Tap::Puzzle(PickerChoice::Show(step)) => exercises::pick(cx, step).await,
        Tap::Puzzle(PickerChoice::Go(from, to)) => {
            exercises::act(cx, exercise::Action::Move(from, to)).await
        }
        Tap::PuzzleUndo => exercises::act(cx, exercise::Action::Undo).await,
        Tap::PuzzleRestart => exercises::act(cx, exercise::Action::Restart).await,
        Tap::Share => exercises::act(cx, exercise::Action::Share).await,
        Tap::Learn => exercises::begin_lessons(cx),
        Tap::Lesson(stage, choice) => exercises::choose_in_lesson(cx, stage, choice),
        Tap::FirstGame => opening::against_computer(cx).await,
        Tap::Colours => lobby::colours(cx).await,
        Tap::Settings => lobby::settings(cx).await,
        Tap::Page(page) => lobby::page(cx, page).await,
        Tap::Set(setting) => lobby::configure(cx, setting).await,
        Tap::Menu => show::menu(cx).await,
        Tap::Close => Ok(Answer::default()),
        Tap::Undo => cx.act_in_public(Action::AskTakeBack).await,
        Tap::OfferHint => play::offer_hint(cx).await,
        Tap::OfferResign => leaving::ask_to_resign(cx).await,
        Tap::OfferEnd => leaving::ask_to_end(cx).await,
        Tap::Standings => {
            show::page(cx, cx.private_view(&cx.game_of_button().await?).standings_page())
        }
        Tap::Rules => show::page(cx, show::rules_of(cx, Some(&cx.game_of_button().await?))),
        Tap::Leaderboard => show::page(cx, results::in_words(cx).await?),
        Tap::Analysis(tap) => analysis::press(cx, tap).await,
        Tap::Replay => records::replay(cx, None).await,
        Tap::Export => records::export(cx, None).await,
        Tap::Language(language) => settings::switch_language(cx, language).await,
        Tap::Privacy => settings::privacy(cx),
        Tap::Forget => settings::forget(cx).await,
        Tap::Resign => cx.act_in_public(Action::Resign).await,
        Tap::ResignFor(whom) => cx.act_in_public(Action::ResignFor(whom)).await,
        Tap::End => cx.act_in_public(Action::VoteToEnd).await,
        Tap::PlayOn => leaving::play_on(cx).await,
    }
}
