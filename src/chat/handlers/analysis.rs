//! `analys`, stepping through it, and trying one's mistakes again.

use std::time::Instant;

use kinaschack_core::engine::analysis::{Analysis, Analyst};
use kinaschack_core::engine::judge::Verdict;
use kinaschack_core::game::record::{self, Record};
use kinaschack_core::game::{Difficulty, Game, Opening, Options, Player};
use kinaschack_core::rules::Point;

use super::records::{self, Chosen};
use super::{Handled, opening};
use crate::chat::context::Context;
use crate::chat::views::AnalysisView;
use crate::chat::{AnalysisTap, Answer, File, Message, Owner, PickerChoice, Step, Tap};
use crate::service::Failure;
use crate::store::Destination;
use crate::store::{Analysed, Which};
use crate::text::say;

/// A game that is over, as one person looks back on it.
struct Past {
    of: Analysed,
    record: Record,
    /// `None` for an import.
    game: Option<Game>,
    is_private: bool,
}

/// The command tells the channel.
pub async fn analyse(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    let chosen = match typed {
        Some(typed) => records::choose(cx, typed).await?,
        None => match cx.find(Which::LatestOver).await {
            Err(Failure::NoGame) => return cx.whisper(say!(cx.private, "analysis-none")),
            found => Chosen { game: found?, is_private: false },
        },
    };
    if chosen.game.is_live() {
        return cx.whisper(say!(cx.private, "analysis-not-over"));
    }
    let past = Past::of_game(cx, chosen)?;
    Ok(Answer::new(past.overview(cx, &past.analysis(cx).await?).await?))
}

/// A button tells only the presser.
pub async fn press(cx: &Context<'_>, tap: AnalysisTap) -> Handled {
    let past = Past::of_button(cx).await?;
    if let AnalysisTap::PlayFrom(index) | AnalysisTap::PlayFromInThread(index) = tap {
        return past.play_from(cx, index).await;
    }
    let analysis = past.analysis(cx).await?;
    let (view, names_holes) = (past.view(cx, &analysis), cx.service.personal(cx.user()).hole_names);
    let message = match tap {
        AnalysisTap::Move(index) | AnalysisTap::TurningPoint(index) => {
            view.one_move(index.into(), false)
        }
        AnalysisTap::Solution(index) => view.one_move(index.into(), true),
        AnalysisTap::OwnMistakes => match view.mistakes(&past.own_colours(cx)).next() {
            Some(index) => view.retry_picker(index, Step::Pieces, names_holes),
            None => return cx.whisper(say!(cx.private, "retry-none")),
        },
        AnalysisTap::Retry(index, PickerChoice::Show(step)) => {
            view.retry_picker(index.into(), step, names_holes)
        }
        AnalysisTap::Retry(index, PickerChoice::Go(from, to)) => {
            let index = index.into();
            let (Some(before), Verdict::Mistake { better, loss }) =
                (view.before(index), analysis.verdict(index))
            else {
                return Err(Failure::NoGame);
            };
            let _claim = cx.claim_heavy_work()?;
            view.retried(
                index,
                (from, to),
                cx.service.judge_retry(before, (from, to), better, loss).await?,
            )
        }
        _ => Some(past.overview(cx, &analysis).await?),
    };
    Ok(Answer::replacing(message.ok_or(Failure::NoGame)?.privately()))
}

impl Past {
    /// A game that is still on has no analysis, which would be a hint.
    fn of_game(cx: &Context<'_>, Chosen { game, is_private }: Chosen) -> Result<Self, Failure> {
        let view = if is_private { cx.private_view(&game) } else { cx.public_view(&game) };
        let record = view.named_record().filter(|_| !game.is_live()).ok_or(Failure::NoGame)?;
        Ok(Self { of: Analysed::Game(game.id), record, game: Some(game), is_private })
    }

    /// An analysis may have been asked for in another channel than its game's.
    async fn of_button(cx: &Context<'_>) -> Result<Self, Failure> {
        match cx.button.map(|button| button.owner) {
            Some(Owner::Game(id)) => {
                Self::of_game(cx, Chosen { is_private: true, ..records::by_id(cx, id).await? })
            }
            Some(Owner::Import(id)) => {
                let text = cx.service.store.import(id, cx.request.place.channel).await?;
                let record = text.and_then(|text| record::read(text.as_bytes()).ok());
                Ok(Self {
                    of: Analysed::Import(id),
                    record: record.ok_or(Failure::NoImport)?,
                    game: None,
                    is_private: true,
                })
            }
            _ => Err(Failure::NoGame),
        }
    }

    /// Those of the asker and their guests. None for somebody who did not play.
    fn own_colours(&self, cx: &Context<'_>) -> Vec<Point> {
        self.game
            .iter()
            .flat_map(|game| game.table().party(cx.user()))
            .flat_map(Player::colours)
            .collect()
    }

    /// The computer's moves are not judged.
    async fn analysis(&self, cx: &Context<'_>) -> Result<Analysis, Failure> {
        if let Some(analysis) = cx.service.kept_analysis(self.of).await? {
            return Ok(analysis);
        }
        let _claim = cx.claim_heavy_work()?;
        let by_people = self.game.as_ref().map(Game::moves_by_people).unwrap_or_default();
        let analyst =
            Analyst::new(&self.record.history, |index| by_people.get(index) != Some(&false));
        let (language, mut reported) = (cx.language(self.is_private), Instant::now());
        let report = |per_cent| {
            if reported.elapsed() >= cx.chat.timing.progress {
                let report = Message::public(say!(language, "analysis-progress", done = per_cent));
                let (private, destination) = (self.is_private, Destination::Pressed);
                _ = cx.progress.try_send(Message { private, destination, language, ..report });
                reported = Instant::now();
            }
        };
        let place = self.game.as_ref().map_or(cx.request.place, |game| game.place);
        cx.service.analyse(self.of, place.channel, analyst, report).await
    }

    fn view<'a>(&'a self, cx: &Context<'_>, analysis: &'a Analysis) -> AnalysisView<'a> {
        let owner = match self.of {
            Analysed::Game(id) => Owner::Game(id),
            Analysed::Import(id) => Owner::Import(id),
        };
        AnalysisView::new(cx.language(self.is_private), owner, &self.record, analysis)
    }

    async fn overview(&self, cx: &Context<'_>, analysis: &Analysis) -> Result<Message, Failure> {
        let view = self.view(cx, analysis);
        let (chart, alt) = view.chart();
        let bytes = cx.service.workers.short.run(move || chart.draw().to_png()).await??;
        let file = File { name: "kinaschack-analys.png".into(), bytes, alt: Some(alt) };
        Ok(Message { private: self.is_private, ..view.overview().with_file(file) })
    }

    /// The presser keeps their own colour, or else takes the one on turn. The computers keep their level.
    async fn play_from(&self, cx: &Context<'_>, index: u16) -> Handled {
        let history = &self.record.history;
        let before = history
            .until(history.numbered_moves().get(usize::from(index)).ok_or(Failure::NoGame)?.entry);
        let own = self
            .own_colours(cx)
            .into_iter()
            .find(|&seat| before.race().position().is_playing(seat));
        let with_computers =
            self.game.as_ref().filter(|it| it.table().computers().next().is_some());
        let level = Some(with_computers.map_or(Difficulty::Adaptive, Game::level));
        let usual = opening::usual(cx);
        let colours = self.game.as_ref().and_then(|game| game.table().options.colours);
        let options = Options { level, colours, ..usual.options };
        let opening = Opening { colour: own.or(before.race().turn()), options, ..usual };
        let opened = opening::open(cx, |now| Game::go_on_from(opening, before, now)).await;
        opening::or_offer(cx, opened, Tap::Analysis(AnalysisTap::PlayFromInThread(index)))
    }
}
