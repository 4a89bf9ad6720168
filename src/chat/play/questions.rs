//! Questions to the table. A question is one message, which is edited and in the end loses its buttons.

use super::buttons::{
    AGREE, DROP, END, HAND_OVER, OFFER_DROP, PICK, PLAY_ON, REFUSE, REPLACE, RESIGN, RESIGN_FOR,
    WAIT,
};
use crate::chat::kit::shared_buttons::CLOSE;
use crate::chat::kit::wording::{dotted, shortened};
use crate::chat::kit::{
    Button, ButtonAction, ButtonKind, Closing, GameView, MakesButtons, Message, Step,
};
use crate::store::Destination;
use crate::text::{Language, say};
use kinaschack_core::game::{Player, Question, Settlement, Tally, UserId};
use kinaschack_core::rules::Point;

const VERDICTS: [ButtonKind; 3] = [WAIT, REPLACE, OFFER_DROP];

impl GameView<'_> {
    /// As it stands now. `None` if it is not open.
    pub fn question(self, question: Question) -> Option<Message> {
        let about = self.game.open_question(question)?;
        let message = match question {
            Question::End => self.end_vote(),
            Question::Verdict => self.time_is_up(about),
            Question::TakeBack => self.take_back_request(about)?,
        };
        Some(message.to(Destination::Question(self.game.id, question)))
    }

    pub fn settled(self, question: Question, about: Point, outcome: Settlement) -> Message {
        let id = match (question, outcome) {
            (Question::End, Settlement::Carried) => "end-vote-carried",
            (Question::End, Settlement::RefusedBy(_)) => "end-vote-refused",
            (Question::End, Settlement::Lapsed) => "end-vote-lapsed",
            (Question::Verdict, _) => "time-was-up",
            (Question::TakeBack, Settlement::Carried) => "take-back-agreed",
            (Question::TakeBack, Settlement::RefusedBy(own))
                if Some(own) == self.game.table().voter_at(about) =>
            {
                "take-back-withdrawn"
            }
            (Question::TakeBack, Settlement::RefusedBy(_)) => "take-back-refused",
            (Question::TakeBack, Settlement::Lapsed) => "take-back-lapsed",
        };
        let who = match outcome {
            Settlement::RefusedBy(seat) if question != Question::Verdict => seat,
            _ => about,
        };
        // Otherwise the next message says what came of it.
        let is_news = match question {
            Question::End => matches!(outcome, Settlement::RefusedBy(_)),
            Question::Verdict => false,
            Question::TakeBack => outcome != Settlement::Carried,
        };
        let closing = if is_news { Closing::AsNews } else { Closing::Quietly };
        let line =
            |language: Language| say!(language, id, who = Self { language, ..self }.owner(who));
        // A take-back is between people who were spoken to in their own languages, and so is its answer.
        let text = if question == Question::TakeBack {
            let answerers = match outcome {
                Settlement::RefusedBy(own) => vec![own],
                _ => self.game.people_playing(),
            };
            let unmentioned =
                |seat| (self.game.table().person_at(seat).map(|it| it.id), String::new());
            let people = [about].into_iter().chain(answerers).map(unmentioned);
            self.readers.address(people, |language, _, _| line(language))
        } else {
            line(self.language)
        };
        Message::public(text).closing(Destination::Question(self.game.id, question), closing)
    }

    /// People, by their own colours.
    fn list_of(self, people: impl IntoIterator<Item = Point>) -> String {
        self.language.list(people.into_iter().map(|own| self.owner(own)))
    }

    /// A question that pings these people. `text` is given the mentions of those who read a language, and their number.
    fn asking(
        self,
        people: &[Point],
        answers: impl IntoIterator<Item = impl Into<ButtonAction>>,
        text: impl Fn(Language, String, usize) -> String,
    ) -> Message {
        let people =
            || people.iter().filter_map(|&own| Some((own, self.game.table().at(own)?.owner()?)));
        let mentions = people()
            .map(|(own, person)| (Some(person.id), dotted(own, &format!("<@{}>", person.id))));
        let language = self.readers.shared_by(people().map(|it| it.1.id));
        let message =
            Message::public(self.readers.address(mentions, text)).pinging(people().map(|it| it.1));
        message.with_buttons(&Self { language, ..self }.buttons(answers))
    }

    /// With a button for each of the reader's guests, and a word on what becomes of the pieces.
    pub(super) fn resign_question(self, reader: UserId) -> Message {
        let language = self.language;
        let game = self.game;
        let party = game.party_in_play(reader);
        let has_company = game.people_playing().len() > 1 && !game.is_in_tournament();
        let may_hand_over = has_company && game.seat_of(reader).is_ok();
        let company = if may_hand_over { "yes" } else { "no" };
        let is_for_guests =
            party.iter().any(|&own| game.table().at(own).is_some_and(Player::is_guest));
        let for_one = |&own: &Point| {
            let name = game
                .table()
                .at(own)
                .and_then(|it| self.called(it))
                .unwrap_or_else(|| language.colour(own));
            self.labelled(
                RESIGN_FOR.with(own),
                say!(language, "button-resign-for", name = shortened(&name, 40)),
            )
        };
        let (question, resign) = match party.first().and_then(|&own| game.heir_of(own)) {
            _ if is_for_guests => {
                (say!(language, "resign-whom"), party.iter().map(for_one).collect())
            }
            Some(heir) => (
                say!(language, "resign-to-partner", heir = self.owner(heir)),
                self.buttons([RESIGN]),
            ),
            None => (say!(language, "resign-confirm", company = company), self.buttons([RESIGN])),
        };
        let others = self.buttons(may_hand_over.then_some(HAND_OVER).into_iter().chain([CLOSE]));
        Message::private(question).with_buttons(&[resign, others].concat())
    }

    /// Asked of somebody who has pressed `Ta bort`.
    pub(super) fn drop_question(self) -> Message {
        let late = self.game.turn().map(|seat| self.seat(seat)).unwrap_or_default();
        Message::private(say!(self.language, "drop-confirm", late = late))
            .with_buttons(&self.buttons([DROP, REPLACE, CLOSE]))
    }

    fn end_vote(self) -> Message {
        let Tally { votes, needed } = self.game.end_tally();
        let text = say!(
            self.language,
            "end-vote",
            who = self.list_of(self.game.end_voters()),
            result = if self.game.has_finisher() { "yes" } else { "no" },
            votes = votes,
            needed = needed,
        );
        Message::public(text).with_buttons(&self.buttons([PLAY_ON, END]))
    }

    fn time_is_up(self, late: Point) -> Message {
        if self.game.is_in_tournament() {
            let when = self.when(self.game.last_call());
            return self.asking(&[late], [PICK.with(Step::Pieces)], |language, late, _| {
                say!(language, "time-is-up-in-tournament", late = late, when = when.as_str())
            });
        }
        let mut message = self.asking(&self.game.waiting(), VERDICTS, |language, others, count| {
            say!(language, "time-is-up-question", others = others, count = count)
        });
        let reader = self.for_mover_of(late);
        message = message
            .headed(&say!(reader.language, "time-is-up", late = self.mention(late)))
            .pinging(self.game.table().person_at(late))
            .with_buttons(&reader.buttons_of_the_late());
        if let Tally { votes: votes @ 1.., needed } = self.game.verdict_tally() {
            let who = self.list_of(self.game.verdict_voters());
            let when = self.when(self.game.last_call());
            let tally = say!(
                self.language,
                "overdue-vote",
                who = who,
                votes = votes,
                needed = needed,
                when = when
            );
            message.text = format!("{}\n{tally}", message.text);
        }
        message
    }

    fn take_back_request(self, by: Point) -> Option<Message> {
        let history = self.game.history()?;
        let path = history.last_move_of(by)?.joined(" → ");
        let later = history.moves().rev().take_while(|played| played.seat() != by).count();
        let answers = [AGREE.with(by), REFUSE.with(by)];
        Some(self.asking(&self.game.yet_to_agree(), answers, |language, asked, _| {
            say!(
                language,
                "take-back-request",
                who = self.seat(by),
                path = path.as_str(),
                later = later,
                asked = asked
            )
        }))
    }

    /// None unless time is up and somebody is kept waiting. A tournament needs no vote.
    pub(super) fn overdue_buttons(self) -> Vec<Button> {
        if self.game.overdue().is_none()
            || self.game.waiting().is_empty()
            || self.game.is_in_tournament()
        {
            return Vec::new();
        }
        self.buttons(VERDICTS)
    }
}
