//! The one way to change a game. Who may do what is decided here and below, never by a caller.

use super::{
    CareerId, Denial, Game, Joining, MovePlan, Name, Notice, Person, Phase, PlaceEvent, Planning,
    Question, SeatChange, Setting, StopReason, Time, UserId, Verdict, Version,
};
use crate::rules::{HeadStart, Hole, Move, Point};

/// Who acts.
#[derive(Clone, Debug, PartialEq)]
pub enum Actor {
    Person(Person),
    /// Somebody who may manage the channel's messages.
    Moderator(Person),
    /// The bot itself: its clock and its computer players.
    Bot,
}

impl Actor {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) | Self::Moderator(person) => Some(person),
            Self::Bot => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Takes a seat, or changes colour.
    Join(Option<Point>),
    /// The same, with a head start or for a guest.
    JoinWith(Joining),
    RemoveGuest,
    /// For oneself, which is 0, or for one's guest with this number.
    HeadStart(usize, Option<HeadStart>),
    SwitchTeam,
    /// Leaves the lobby, or as host removes somebody else.
    Leave(UserId),
    AddComputer,
    RemoveComputer,
    Configure(Setting),
    Start,
    /// Starts against computers, for somebody who is alone in a lobby.
    PlayComputer,
    /// Makes the board itself the picker, if everybody is there.
    UsePicker,
    /// A move as it was typed.
    Type(String),
    /// A move by its two ends.
    Move(Hole, Hole),
    Plan(Planning),
    Resign,
    /// Gives up for the participant with this colour: oneself or a guest.
    ResignFor(Point),
    /// Leaves one's pieces to a computer.
    HandOver,
    /// Takes them back.
    Reclaim,
    /// Notes that the player is shown the computer's move.
    TakeHint,
    AskTakeBack,
    /// Yes or no to the take-back that a seat has asked for.
    AnswerTakeBack(Point, bool),
    /// Votes to end the game, or closes the lobby.
    VoteToEnd,
    /// Withdraws a vote to end the game.
    PlayOn,
    /// Gives the player whose time is up one more period.
    Wait,
    Judge(Verdict),
    /// Gives up and removes the id and the name. The result will go to this career, which is nameless by then.
    Forget(Option<CareerId>),
    /// The bot's: the moves of the computers that are on turn.
    ComputerMoves(Vec<Move>),
    /// The bot's: whatever the clock says is due.
    CheckClock,
    /// The bot's: makes room for a new game, if this one is abandoned.
    GiveWay,
    /// The bot's: something has happened to the game's place.
    Place(PlaceEvent),
    /// The bot's: the person has been removed from the game's tournament, or barred from its server.
    Expel(UserId),
    /// The bot's: the restore with this id has put the game back to an earlier state.
    GoBack(u32),
}

/// What an action led to.
#[derive(Clone, Debug)]
pub struct Change {
    pub game: Game,
    /// What the channel must hear, in order.
    pub notices: Vec<Notice>,
    /// Whether the game ended by it, which happens once to each game.
    pub has_ended: bool,
}

impl Change {
    /// Whether there is anything to store.
    pub fn differs_from(&self, before: &Game) -> bool {
        !self.notices.is_empty() || self.game != *before
    }
}

impl Game {
    /// `seen` is the version that the actor had before them, if they pressed a button.
    ///
    /// ```
    /// use kinaschack_core::game::*;
    ///
    /// let [anna, bjorn] = [1, 2].map(|id| Person { id: UserId(id), name: None });
    /// let options = Options { seats: Some(2), ..Options::default() };
    /// let (opening, now) = (Opening::new(Place::TERMINAL, anna.clone(), options), Time(0));
    /// let lobby = Game::open(opening, now)?.game;
    /// let game = lobby.act(&Actor::Person(bjorn.clone()), Action::Join(None), None, now)?.game;
    ///
    /// let step = Action::Type("c5>c6".into());
    /// assert!(game.act(&Actor::Person(bjorn), step.clone(), None, now).is_err());
    /// let change = game.act(&Actor::Person(anna), step, None, now)?;
    /// assert_eq!(change.notices, [Notice::news(game.version())]);
    /// # Ok::<(), Denial>(())
    /// ```
    pub fn act(
        &self,
        actor: &Actor,
        action: Action,
        seen: Option<Version>,
        now: Time,
    ) -> Result<Change, Denial> {
        let (mut game, asked) = (self.clone(), action.clone());
        let mut notices = match actor {
            Actor::Person(person) => {
                Vec::from_iter(game.by_person(person, false, action, seen, now)?)
            }
            Actor::Moderator(person) => {
                Vec::from_iter(game.by_person(person, true, action, seen, now)?)
            }
            Actor::Bot => game.by_bot(action, seen, now)?,
        };
        if let Some(person) = actor.person() {
            game.go_on_after_restore(person.id, now)?;
        }
        game.start_if_full()?;
        game.follow_plans()?;
        if let Some(stop) = game.stop_if_too_long(self.version())? {
            // It tells the same events as a verdict's notice would.
            notices.retain(|notice| !notice.is_news());
            notices.push(stop);
        }
        if game.version() != self.version() && !notices.iter().any(Notice::is_news) {
            notices.push(Notice::news(self.version()));
        }
        game.note_activity(self, now);
        game.leave_picker_for_news(self.version());
        game.clear_idle_plans();
        if let Some(person) = actor.person() {
            game.note_move_by(person.id, self.version(), now);
        }
        notices.extend(game.tell_of_pauses(now));
        let seat = actor.person().and_then(|person| self.table.player(person.id)?.point);
        notices.splice(..0, game.settled_since(self, &asked, seat));
        let is_in_lobby = matches!(game.phase, Phase::Lobby | Phase::Closed);
        if let Some(person) = actor.person()
            && is_in_lobby
            && game != *self
        {
            notices.push(Notice::Lobby { change: self.seat_change(person.id, &asked) });
        }
        if let Some(person) = actor.person()
            && self.is_live()
        {
            game.note_presence(person.id, now);
        }
        let has_ended = self.is_live() && matches!(game.phase, Phase::Finished | Phase::CalledOff);
        // An undo has brought back a deadline that had passed, and with it the question.
        let is_late_again = self.overdue().is_none() && game.version() != self.version();
        notices.extend(
            game.open_question(Question::Verdict).filter(|_| is_late_again).map(|_| Notice::TimeUp),
        );
        // Whoever is on turn must hear that the clock runs, also if somebody else has started it.
        let has_gone_on =
            self.stop_reason() == Some(StopReason::Restored) && game.stop_reason().is_none();
        if has_gone_on && game.is_live() && !notices.iter().any(Notice::is_news) {
            notices.push(Notice::ClockStarted(StopReason::Restored));
        }
        let is_seen_from_parent = game.location.anchor.is_some() || !game.has_place();
        if is_seen_from_parent
            && game.phase != self.phase
            && !notices.iter().any(Notice::is_for_parent)
        {
            notices.push(Notice::Anchor);
        }
        Ok(Change { game, notices, has_ended })
    }

    /// What `act` would refuse, without acting.
    pub fn allows(&self, actor: &Actor, action: Action, now: Time) -> Result<(), Denial> {
        self.act(actor, action, None, now).map(drop)
    }

    /// What the action, which `by` is allowed, does to this lobby's seats.
    fn seat_change(&self, by: UserId, action: &Action) -> Option<SeatChange> {
        let is_seated = |guest: Option<&Name>| {
            let mut party = self.table.party(by).filter(|it| !it.is_invited());
            party.any(|it| if it.is_guest() { it.name() == guest } else { guest.is_none() })
        };
        Some(match action {
            Action::Join(Some(colour)) if is_seated(None) => SeatChange::ColourChosen(*colour),
            Action::JoinWith(joining) if is_seated(joining.guest.as_ref()) => {
                SeatChange::ColourChosen(joining.colour?)
            }
            Action::JoinWith(Joining { guest: Some(guest), .. }) => {
                SeatChange::GuestAdded(by, guest.clone())
            }
            Action::Join(_) | Action::JoinWith(_) => SeatChange::Joined(by),
            Action::RemoveGuest => SeatChange::GuestRemoved(by),
            Action::AddComputer => SeatChange::ComputerAdded(by),
            Action::RemoveComputer => SeatChange::ComputerRemoved(by),
            Action::SwitchTeam => SeatChange::SwitchedTeam(by),
            Action::Leave(leaver) => {
                let player = self.table.player(*leaver)?;
                SeatChange::Left {
                    name: player.name().cloned(),
                    colour: player.point,
                    was_invited: player.is_invited(),
                    was_host: self.table.is_host(*leaver),
                }
            }
            _ => return None,
        })
    }

    /// Whoever has no move left to make has no plan.
    fn clear_idle_plans(&mut self) {
        for index in 0..self.table.players.len() {
            let player = &self.table.players[index];
            if player.plan != MovePlan::default()
                && player.user().is_none_or(|user| self.seat_of(user).is_err())
            {
                self.table.players[index].plan = MovePlan::default();
            }
        }
    }

    fn by_person(
        &mut self,
        person: &Person,
        is_moderator: bool,
        action: Action,
        seen: Option<Version>,
        now: Time,
    ) -> Result<Option<Notice>, Denial> {
        let user = person.id;
        self.check_repeat(user, &action)?;
        self.check_seen(&action, seen)?;
        self.check_tournament(&action)?;
        self.table.rename(person);
        match action {
            Action::Join(colour) => self.join(person, colour.into())?,
            Action::JoinWith(joining) => self.join(person, joining)?,
            Action::RemoveGuest => self.remove_guest(user)?,
            Action::HeadStart(who, size) => self.set_head_start(person, who, size)?,
            Action::SwitchTeam => self.switch_team(user)?,
            Action::Leave(leaver) => self.leave(user, leaver)?,
            Action::AddComputer => self.add_computer(user)?,
            Action::RemoveComputer => self.remove_computer(user)?,
            Action::Configure(setting) => self.configure(user, setting)?,
            Action::PlayComputer => self.play_computer(user)?,
            Action::UsePicker => self.use_picker(user, now)?,
            Action::Start => self.start(user, now)?,
            Action::Type(text) => self.play_typed(user, &text)?,
            Action::Plan(planning) => self.plan(user, planning)?,
            Action::Move(from, to) => self.play_between(user, from, to)?,
            Action::Resign => self.resign(user, None)?,
            Action::ResignFor(whom) => self.resign(user, Some(whom))?,
            Action::HandOver => self.hand_over(user)?,
            Action::Reclaim => self.reclaim(user)?,
            Action::Forget(career) => self.forget(user, career)?,
            Action::TakeHint => return self.take_hint(user),
            Action::AskTakeBack => return self.ask_to_take_back(user, now),
            Action::AnswerTakeBack(asker, yes) => return self.answer_take_back(user, asker, yes),
            Action::VoteToEnd => return self.vote_to_end(user, is_moderator, now),
            Action::PlayOn => return self.play_on(user),
            Action::Wait => return self.wait(user, now).map(Some),
            Action::Judge(verdict) => return self.judge(user, verdict, now).map(Some),
            Action::ComputerMoves(_)
            | Action::CheckClock
            | Action::GiveWay
            | Action::Expel(_)
            | Action::GoBack(_)
            | Action::Place(_) => {
                return Err(Denial::NotForYou);
            }
        }
        Ok(None)
    }

    fn by_bot(
        &mut self,
        action: Action,
        seen: Option<Version>,
        now: Time,
    ) -> Result<Vec<Notice>, Denial> {
        self.check_seen(&action, seen)?;
        let notice = match action {
            Action::ComputerMoves(moves) => self.play_for_computers(moves).map(|()| None),
            Action::CheckClock => return self.check_alarms(now),
            Action::GiveWay => self.give_way(now),
            Action::Expel(user) => self.expel(user),
            Action::GoBack(restore) => self.go_back(restore, now),
            Action::Place(event) => return self.follow_place(event, now),
            _ => Err(Denial::NotForYou),
        };
        notice.map(Vec::from_iter)
    }

    /// A tournament's game is played out by its own people, and only the clock drops anybody.
    fn check_tournament(&self, action: &Action) -> Result<(), Denial> {
        use Action::*;
        let is_barred = matches!(action, TakeHint | HandOver | Wait | Judge(_) | VoteToEnd);
        if is_barred && self.is_in_tournament() && self.is_live() {
            return Err(Denial::InTournament);
        }
        Ok(())
    }

    /// What depends on the position is done only in the one that was seen.
    fn check_seen(&self, action: &Action, seen: Option<Version>) -> Result<(), Denial> {
        use Action::*;
        match action {
            Join(_) | Leave(_) | AddComputer | RemoveComputer | Start => Ok(()),
            JoinWith(_) | RemoveGuest | HeadStart(..) | SwitchTeam => Ok(()),
            UsePicker if self.is_solo() => Ok(()),
            Configure(_) | PlayComputer | Reclaim | PlayOn | Forget(_) => Ok(()),
            Plan(Planning::Keep(0)) => Ok(()),
            AnswerTakeBack(..) => self.check_version(seen).map_err(|_| Denial::NoRequest),
            Resign | ResignFor(_) | HandOver => self.live_race().and(self.check_version(seen)),
            _ => self.check_version(seen),
        }
    }
}
