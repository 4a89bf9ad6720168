//! `ny`, the rematch, and taking up a game that had to give way.

use kinaschack_core::game::{
    Action, Denial, Difficulty, Game, Opening, Options, Phase, SeatChange, Setting,
};
use kinaschack_core::rules::{Pieces, Point};

use super::seats::COLOUR;
use crate::chat::kit::game_options::{self, COMPUTERS, PLAYERS};
use crate::chat::kit::opening::{open, or_offer, usual};
use crate::chat::kit::{
    Answer, Arguments, ButtonKind, Command, Context, Handled, Message, WordReader, Words,
};
use crate::service::{Failure, Target};

pub const NEW_IN_THREAD: ButtonKind<NewGame> = ButtonKind::named("thread-new").opening_a_thread();
pub const REMATCH_IN_THREAD: ButtonKind = ButtonKind::named("thread-rematch").opening_a_thread();
pub const NEXT_LEVEL_IN_THREAD: ButtonKind =
    ButtonKind::named("thread-next-level").opening_a_thread();
pub const RESUME_IN_THREAD: ButtonKind = ButtonKind::named("thread-resume").opening_a_thread();

/// What the host asks for. The server's defaults fill in the rest.
#[derive(Clone, Copy)]
pub struct NewGame {
    options: Options,
    computers: u8,
    colour: Option<Point>,
}

pub const NEW_COMMAND: Command =
    Command::grouped("ny", "new", |cx, given| Box::pin(new(cx, given)))
        .with(&[PLAYERS, COLOUR.parameter])
        .with_game_options(game_options::IN_NEW);

async fn new(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    let game = NewGame {
        options: game_options::given(given),
        computers: given.number(COMPUTERS).unwrap_or(0) as u8,
        colour: given.choice(COLOUR),
    };
    open_new(cx, game).await
}

pub async fn open_new(cx: &Context<'_>, game: NewGame) -> Handled {
    let usual = usual(cx);
    let opening = Opening {
        options: game.options.or(usual.options),
        colour: game.colour,
        computers: game.computers.into(),
        ..usual
    };
    let opened = open(cx, |now| Game::open(opening, now)).await;
    or_offer(cx, opened, NEW_IN_THREAD.with(game))
}

/// Starts the asker's lobby if they are alone in one, and otherwise a new game for two. It has the lessons' ten pieces.
pub async fn against_computer(cx: &Context<'_>) -> Handled {
    let here = Target { game: None, ..cx.target() };
    let ten_pieces = Action::Configure(Setting::Pieces(Pieces::Ten));
    if let Ok(lobby) = cx.service.present(here).await
        && lobby.is_solo()
        && cx.may(&lobby, ten_pieces.clone())
    {
        // The answer is kept for the start, which overtakes this change.
        cx.service.act(Target::at(here.place), &cx.actor(), ten_pieces, None).await?;
    }
    match cx.service.act(here, &cx.actor(), Action::PlayComputer, None).await {
        Err(Failure::NoGame | Failure::Denied(..)) => {}
        started => return Ok(started?.into()),
    }
    let options = Options {
        seats: Some(2),
        pieces: Some(Pieces::Ten),
        level: Some(Difficulty::Adaptive),
        ..Options::default()
    };
    open_new(cx, NewGame { options, computers: 1, colour: None }).await
}

pub async fn rematch(cx: &Context<'_>) -> Handled {
    let last = cx.game_of_button().await?;
    or_offer(cx, open_or_join(cx, &last, None).await, REMATCH_IN_THREAD)
}

pub async fn next_level(cx: &Context<'_>) -> Handled {
    let last = cx.game_of_button().await?;
    or_offer(cx, open_or_join(cx, &last, last.level().next()).await, NEXT_LEVEL_IN_THREAD)
}

/// The first press opens the rematch, and each later one takes a seat there.
async fn open_or_join(cx: &Context<'_>, last: &Game, level: Option<Difficulty>) -> Handled {
    let lobby = match open(cx, |now| last.rematch(usual(cx), level, now)).await {
        Err(Failure::Denied(Denial::ChannelTaken, Some(lobby)))
            if lobby.table().rematch_of == Some(last.id) =>
        {
            lobby
        }
        opened => return opened,
    };
    let target = Target { game: Some(lobby.id), ..cx.target() };
    let committed = cx.service.act(target, &cx.actor(), Action::Join(None), None).await?;
    if committed.game.phase() != Phase::Lobby {
        return Ok(committed.into());
    }
    // The result that a rematch is pressed on must stay as it is.
    let joined = cx.public_view(&committed.game).headline(&SeatChange::Joined(cx.user()));
    Ok(Answer::new(Message::private(joined)).then(committed))
}

/// Takes up a solo game that had to give way, wherever it was played.
pub async fn resume(cx: &Context<'_>) -> Handled {
    let last = cx.service.find_by_id(cx.target().game.ok_or(Failure::NoGame)?).await?;
    if !cx.service.store.is_resumable(last.id).await? {
        return Err(Failure::Denied(Denial::NotResumable, None));
    }
    let opened = open(cx, |now| last.resume(usual(cx), now)).await;
    or_offer(cx, opened, RESUME_IN_THREAD)
}

impl Words for NewGame {
    fn write(&self, words: &mut Vec<String>) {
        (self.options, self.computers).write(words);
        if let Some(colour) = self.colour {
            colour.write(words);
        }
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        let (options, computers) = Words::read(words)?;
        let colour = match words.peek() {
            Some(_) => Some(Point::read(words)?),
            None => None,
        };
        Some(Self { options, computers, colour })
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let both =
            |options| [None, Some(Point::SW)].map(|colour| Self { options, computers: 5, colour });
        Options::examples().into_iter().flat_map(both).collect()
    }
}
