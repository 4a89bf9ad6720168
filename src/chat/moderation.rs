//! `/moderera`. It can only void a result or keep somebody out, and always tells the channel.

use kinaschack_core::game::{GuildId, Person, Phase, Place, UserId};

use super::kit::shared_buttons::CLOSE;
use super::kit::wording::bold;
use super::kit::{
    Answer, Arguments, ButtonKind, Chat, Command, Context, Feature, Handled, Kind,
    MODERATION_GROUP, MakesButtons, Message, Parameter, Style, required,
};
use super::records::archive::{self, FINISHED_GAME};
use super::tournaments::{self, TOURNAMENT};
use crate::service::{Failure, Unchanged};
use crate::store::{Contest, Deed, Row};
use crate::text::{Language, say};

pub const FEATURE: Feature = Feature {
    commands: &[STRIKE_COMMAND, RESTORE_COMMAND, BAR_COMMAND, ADMIT_COMMAND],
    buttons: &[&BAR.on_press(|cx, user| Box::pin(bar(cx, user)))],
};

/// The server, if the asker may moderate it. Somebody whose answers nobody else sees may not.
fn moderated(cx: &Context<'_>) -> Option<(GuildId, Place)> {
    let powers = cx.request.powers;
    let guild = cx.request.place.guild?;
    if powers.moderates_members && !powers.barred_from_apps {
        Some((guild, cx.request.place))
    } else {
        None
    }
}

fn refuse(cx: &Context<'_>) -> Handled {
    cx.whisper(say!(cx.private, "denied-moderator"))
}

fn told(rows: Vec<Row>) -> Handled {
    Ok(Answer { rows, ..Answer::default() })
}

const STRIKE_COMMAND: Command =
    Command::alone("stryk", "strike", |cx, given| Box::pin(set_struck(cx, given, true)))
        .in_group(MODERATION_GROUP)
        .with(&[FINISHED_GAME, TOURNAMENT]);

const RESTORE_COMMAND: Command =
    Command::alone("återställ", "restore", |cx, given| Box::pin(set_struck(cx, given, false)))
        .in_group(MODERATION_GROUP)
        .with(&[FINISHED_GAME, TOURNAMENT]);

async fn set_struck(cx: &Context<'_>, given: Arguments<'_>, is_struck: bool) -> Handled {
    let Some((_, place)) = moderated(cx) else { return refuse(cx) };
    let contest = match (given.text(FINISHED_GAME), given.text(TOURNAMENT)) {
        (Some(typed), None) => {
            Contest::Game(archive::typed_id(typed).ok_or(Unchanged::NotInLedger)?)
        }
        (None, Some(typed)) => match tournaments::choose(cx, typed).await {
            Err(Failure::NoTournament) => {
                return cx.whisper(say!(cx.private, "tournament-unknown"));
            }
            chosen => Contest::Tournament(chosen?.id),
        },
        _ => return cx.whisper(say!(cx.private, "strike-which")),
    };
    told(cx.service.set_struck(contest, is_struck, place, cx.request.origin()).await?)
}

const PLAYER: Parameter = required("spelare", "player", Kind::User);
const BAR: ButtonKind<UserId> = ButtonKind::named("bar").styled(Style::Danger);

const BAR_COMMAND: Command =
    Command::alone("stäng-av", "bar", |cx, given| Box::pin(ask_to_bar(cx, given.person(PLAYER))))
        .in_group(MODERATION_GROUP)
        .with(&[PLAYER]);

/// Letting somebody in again does not give them back their games, so those are asked about first.
async fn ask_to_bar(cx: &Context<'_>, person: Option<&Person>) -> Handled {
    let (Some((_, place)), Some(person)) = (moderated(cx), person) else { return refuse(cx) };
    let games = cx.service.live_games_of(person.id, place, 1).await?;
    let tournaments = cx.service.store.live_tournaments_of(person.id, place).await?;
    let is_playing = games.iter().any(|game| game.phase == Phase::Playing)
        || tournaments.iter().any(|it| it.state.is_still_in(person.id));
    if !is_playing || cx.service.store.is_barred(place, person.id) {
        return bar(cx, person.id).await;
    }
    let question = say!(cx.private, "bar-confirm", who = bold(cx.private, person.name.as_ref()));
    let buttons = [cx.private.button(BAR.with(person.id)), cx.private.button(CLOSE)];
    Ok(Answer::new(Message::private(question).with_buttons(&buttons)))
}

async fn bar(cx: &Context<'_>, user: UserId) -> Handled {
    let Some(server) = moderated(cx) else { return refuse(cx) };
    told(cx.service.bar(user, server, cx.request.origin()).await?)
}

const ADMIT_COMMAND: Command =
    Command::alone("släpp-in", "admit", |cx, given| Box::pin(admit(cx, given.person(PLAYER))))
        .in_group(MODERATION_GROUP)
        .with(&[PLAYER]);

async fn admit(cx: &Context<'_>, person: Option<&Person>) -> Handled {
    let (Some(server), Some(person)) = (moderated(cx), person) else { return refuse(cx) };
    told(cx.service.admit(person.id, server, cx.request.origin()).await?)
}

impl Chat {
    pub async fn deed(&self, place: Place, deed: Deed) -> Result<Message, Failure> {
        let language = self.public_language(place);
        let message = match deed {
            Deed::Struck(contest) => Message::public(say!(
                language,
                "struck",
                what = self.contest(language, contest).await?
            )),
            Deed::Restored(contest) => Message::public(say!(
                language,
                "restored",
                what = self.contest(language, contest).await?
            )),
            Deed::Barred(user) => self.about(language, "barred", place, user),
            Deed::Admitted(user) => self.about(language, "admitted", place, user),
        };
        Ok(Message { language, ..message })
    }

    /// By a mention that pings nobody, since the name may be what is wrong.
    fn about(&self, language: Language, id: &str, place: Place, user: Option<UserId>) -> Message {
        let who = user.map_or_else(|| say!(language, "somebody"), |user| format!("<@{user}>"));
        let person = user.map(|user| self.service.person(place, user));
        Message::public(say!(language, id, who = who)).naming(&person)
    }

    /// By its number, and by its names unless it cannot be read.
    async fn contest(&self, language: Language, contest: Contest) -> Result<String, Failure> {
        let store = &self.service.store;
        let (id, number, names) = match contest {
            Contest::Game(id) => {
                let games = store.summaries(&[id]).await?;
                let names = games.first().map(|game| self.summary_view(language, game).players());
                ("contest-game", id.0, names)
            }
            Contest::Tournament(id) => {
                let stored =
                    self.service.set_aside_if_unreadable(store.tournament(id).await).await?;
                let name = stored.map(|it| bold(language, Some(&it.state.terms().name)));
                ("contest-tournament", id.0, name)
            }
        };
        let numbered = say!(language, id, number = number.to_string());
        Ok(names.map_or(numbered.clone(), |names| format!("{numbered} ({names})")))
    }
}

pub fn refusal(language: Language, why: Unchanged) -> String {
    let id = match why {
        Unchanged::NotInLedger => "strike-unknown",
        Unchanged::AlreadyStruck => "strike-already",
        Unchanged::NotStruck => "strike-not",
        Unchanged::StruckWithTournament => "strike-with-tournament",
        Unchanged::AlreadyBarred => "bar-already",
        Unchanged::NotBarred => "bar-not",
    };
    say!(language, id)
}
