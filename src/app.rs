//! The whole bot but for its front end: it takes requests in, and has a ticker and an outbox.

use std::sync::Arc;

use kinaschack_core::game::{Game, Place};
use tokio::sync::mpsc;

use crate::chat::{Answer, Chat, Message, Request};
use crate::outbox::{OpenRequest, Outbox, Responder, Sink, Undelivered, failed};
use crate::service::{Committed, Failure};
use crate::store::{Destination, Row};
use crate::ticker::{Job, Ticker, Work};

pub struct App<S: Sink> {
    pub chat: Arc<Chat>,
    pub sink: Arc<S>,
    pub ticker: Arc<Ticker<S>>,
    outbox: Arc<Outbox<S>>,
}

impl<S: Sink> App<S> {
    pub fn new(chat: Arc<Chat>, sink: S) -> Self {
        let sink = Arc::new(sink);
        let outbox = Outbox::new(Arc::clone(&chat), Arc::clone(&sink));
        let ticker = Ticker::new(Arc::clone(&chat), Arc::clone(&outbox), Arc::clone(&sink));
        Self { chat, sink, ticker, outbox }
    }

    /// Carries out a request, and answers with what came of it. Gives the request back untouched
    /// if the channel has too many under way.
    pub async fn answer(
        &self,
        request: Request,
        responder: Arc<dyn Responder>,
    ) -> Result<(), Box<Request>> {
        let place = request.place;
        let Some(_running) = self.ticker.schedule.begin(Work::Request(place.channel)) else {
            return Err(request.into());
        };
        let open = self.outbox.open(&request, responder);
        let answer = self.answer_with_progress(request, &open).await;
        let leaves_work = answer.leaves_work();
        open.asker.expect(&answer.rows);
        // What is left is still in the outbox.
        let _ = self.send(&open, place, answer).await;
        open.asker.conclude().await;
        drop(open);
        if leaves_work {
            self.outbox.more_work.notify_one();
        }
        Ok(())
    }

    /// Shows a slow request's progress in one message, whose place the first reply then takes.
    async fn answer_with_progress(&self, request: Request, open: &OpenRequest<'_, S>) -> Answer {
        let (progress, mut reports) = mpsc::channel::<Message>(1);
        let show = async {
            let mut is_private = None;
            while let Some(mut report) = reports.recv().await {
                if is_private.is_some() {
                    report.destination = Destination::FirstAnswer;
                }
                let audience = report.private;
                if open.reply(report).await.is_ok() && !open.asker.is_unanswered() {
                    is_private = Some(audience);
                }
            }
            is_private
        };
        let (mut answer, is_private) = tokio::join!(self.chat.answer(request, progress), show);
        if let Some(reply) = answer.replies.first_mut().filter(|it| Some(it.private) == is_private)
        {
            reply.destination = Destination::FirstAnswer;
        }
        answer
    }

    async fn send(
        &self,
        open: &OpenRequest<'_, S>,
        place: Place,
        answer: Answer,
    ) -> Result<(), Undelivered> {
        let Answer { replies, rows, game } = answer;
        for reply in replies {
            open.reply(reply).await?;
        }
        match game {
            Some(game)
                if !rows.is_empty() && game.has_place() && game.computer_on_turn().is_some() =>
            {
                self.let_computers_reply(open, place, rows, game).await
            }
            game => open.offer(rows, game).await,
        }
    }

    /// The computers move within the request, since its answer may be the only way into the channel.
    async fn let_computers_reply(
        &self,
        open: &OpenRequest<'_, S>,
        place: Place,
        rows: Vec<Row>,
        game: Arc<Game>,
    ) -> Result<(), Undelivered> {
        // So that the ticker leaves the moves to this request.
        let _thinking = self.ticker.schedule.begin(Work::Job(Job::ComputerMoves(game.id)));
        let mut thinking = std::pin::pin!(self.chat.service.play_computers(place));
        if !game.has_picker() {
            open.offer(rows, Some(game)).await?;
            return offer_moves(open, place, thinking.await).await;
        }
        // In one message, a quick reply shares the picture of the move that it answers.
        match tokio::time::timeout(self.chat.timing.quick_reply, &mut thinking).await {
            Ok(Ok(Some(reply))) => open.offer([rows, reply.rows].concat(), Some(reply.game)).await,
            Ok(none) => {
                open.offer(rows, Some(game)).await.and(offer_moves(open, place, none).await)
            }
            Err(_) => {
                let (offered, moves) = tokio::join!(open.offer(rows, Some(game)), thinking);
                offered.and(offer_moves(open, place, moves).await)
            }
        }
    }

    /// Waits for all that is under way.
    pub async fn settled(&self) {
        self.ticker.schedule.until_idle().await;
    }
}

async fn offer_moves<S: Sink>(
    open: &OpenRequest<'_, S>,
    place: Place,
    moves: Result<Option<Committed>, Failure>,
) -> Result<(), Undelivered> {
    match moves.map_err(|failure| failed(place, failure))? {
        Some(Committed { rows, game }) => open.offer(rows, Some(game)).await,
        None => Ok(()),
    }
}
