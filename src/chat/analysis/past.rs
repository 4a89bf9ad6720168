//! The game that an analysis is of, and the work of making it.

use std::time::Instant;

use kinaschack_core::engine::analysis::{Analysis, Analyst};
use kinaschack_core::game::record::{self, Record};
use kinaschack_core::game::{Game, Player};
use kinaschack_core::rules::Point;

use super::view::AnalysisView;
use crate::chat::kit::{Context, File, Message, Owner};
use crate::chat::records::archive::{self, Chosen};
use crate::service::Failure;
use crate::store::{Analysed, Destination};
use crate::text::say;

/// A game that is over, as one person looks back on it.
pub struct Past {
    of: Analysed,
    pub record: Record,
    /// `None` for an import.
    pub game: Option<Game>,
    is_private: bool,
}

impl Past {
    /// A game that is still on, or can be resumed, has no analysis, which would be a hint.
    pub fn of_game(cx: &Context<'_>, Chosen { game, is_private }: Chosen) -> Result<Self, Failure> {
        if game.is_live() {
            return Err(Failure::NoGame);
        }
        if game.table().is_resumable {
            return Err(Failure::Resumable);
        }
        let view = if is_private { cx.private_view(&game) } else { cx.public_view(&game) };
        let record = view.named_record().ok_or(Failure::NoGame)?;
        Ok(Self { of: Analysed::Game(game.id), record, game: Some(game), is_private })
    }

    /// An analysis may have been asked for in another channel than its game's.
    pub async fn of_button(cx: &Context<'_>) -> Result<Self, Failure> {
        match cx.button.map(|button| button.owner) {
            Some(Owner::Game(id)) => {
                Self::of_game(cx, Chosen { is_private: true, ..archive::by_id(cx, id).await? })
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
    pub fn own_colours(&self, cx: &Context<'_>) -> Vec<Point> {
        self.game
            .iter()
            .flat_map(|game| game.table().party(cx.user()))
            .flat_map(Player::colours)
            .collect()
    }

    /// The computer's moves are not judged.
    pub async fn analysis(&self, cx: &Context<'_>) -> Result<Analysis, Failure> {
        if let Some(analysis) = cx.service.kept_analysis(self.of).await? {
            return Ok(analysis);
        }
        let _claim = cx.claim_heavy_work()?;
        let by_people = self.game.as_ref().map(Game::moves_by_people).unwrap_or_default();
        let analyst =
            Analyst::new(&self.record.history, |index| by_people.get(index) != Some(&false));
        let language = cx.language(self.is_private);
        let mut reported = Instant::now();
        let report = |per_cent| {
            if reported.elapsed() >= cx.chat.timing.progress {
                let report = Message::public(say!(language, "analysis-progress", done = per_cent));
                let private = self.is_private;
                let destination = Destination::Pressed;
                _ = cx.progress.try_send(Message { private, destination, language, ..report });
                reported = Instant::now();
            }
        };
        let place = self.game.as_ref().map_or(cx.request.place, |game| game.place);
        cx.service.analyse(self.of, place.channel, analyst, report).await
    }

    pub fn view<'a>(&'a self, cx: &Context<'_>, analysis: &'a Analysis) -> AnalysisView<'a> {
        let owner = match self.of {
            Analysed::Game(id) => Owner::Game(id),
            Analysed::Import(id) => Owner::Import(id),
        };
        AnalysisView::new(cx.language(self.is_private), owner, &self.record, analysis)
    }

    pub async fn overview(
        &self,
        cx: &Context<'_>,
        analysis: &Analysis,
    ) -> Result<Message, Failure> {
        let view = self.view(cx, analysis);
        let (chart, alt) = view.chart();
        let bytes = cx.service.workers.short.run(move || chart.draw().to_png()).await??;
        let file = File { name: "kinaschack-analys.png".into(), bytes, alt: Some(alt) };
        Ok(Message { private: self.is_private, ..view.overview().with_file(file) })
    }
}
