//! Who may do what.

use super::*;

const LATER: i64 = 8 * Time::DAY;
const START: Action = Action::Start(Vec::new());

fn denial(club: &Club, actor: &Actor, action: Action, seconds: i64) -> Option<Denial> {
    club.cup.act(actor, action, Time(seconds)).err()
}

#[test]
fn two_to_sixty_four_enter_once_each_and_before_the_start() {
    let (one, full) = (Club::entered(Format::Cup, 1, 2), Club::entered(Format::Cup, 64, 2));
    assert_eq!(denial(&one, &by(ORGANISER), START, 0), Some(Denial::TooFew));
    assert_eq!(denial(&one, &by(1), Action::Leave, 0), Some(Denial::NotEntered));
    assert_eq!(denial(&full, &by(0), Action::Enter, 0), Some(Denial::AlreadyEntered));
    assert_eq!(denial(&full, &by(64), Action::Enter, 0), Some(Denial::Full));
    let club = Club::started(Format::Cup, 2, 2);
    assert_eq!(denial(&club, &by(5), Action::Enter, 0), Some(Denial::AlreadyStarted));
    assert_eq!(denial(&club.played_out(), &by(0), Action::Leave, 0), Some(Denial::Over));
}

#[test]
fn an_entrant_may_start_when_the_organiser_does_not() {
    let mut club = Club::entered(Format::Cup, 2, 2);
    assert_eq!(denial(&club, &by(0), START, 0), Some(Denial::OrganiserOnly));
    assert_eq!(denial(&club, &by(5), START, LATER), Some(Denial::OrganiserOnly));
    assert_eq!(denial(&club, &by(0), START, LATER), None);
    assert_eq!(club.act(&by(ORGANISER), Action::Forget), [Notice::EntryChanged]);
    assert_eq!(club.act(&by(0), START), [Notice::EntryChanged, Notice::Round(0)]);
}

#[test]
fn a_moderator_can_always_cancel_and_remove_and_an_organiser_unless_playing() {
    let mut club = Club::entered(rounds(6), 4, 2);
    club.act(&by(ORGANISER), Action::Enter);
    let denials = |club: &Club, actor: &Actor| {
        let [cancel, remove] =
            [Action::Cancel, Action::Remove(UserId(3))].map(|it| club.denial(actor, it));
        assert_eq!(cancel, remove);
        cancel
    };
    let actors =
        [by(0), by(ORGANISER), Actor::Moderator(person(0)), Actor::Moderator(person(ORGANISER))];
    let no_power = Some(Denial::OrganiserOrModeratorOnly);
    assert_eq!(actors.each_ref().map(|it| denials(&club, it)), [no_power, None, None, None]);
    club.act(&by(ORGANISER), START);
    club.act(&by(1), Action::Forget);
    assert_eq!(
        actors.each_ref().map(|it| denials(&club, it)),
        [no_power, Some(Denial::OrganiserPlays), None, None]
    );

    let mut club = Club::started(Format::Cup, 4, 2);
    let game = club.seat(0);
    assert_eq!(club.act(&by(ORGANISER), Action::Cancel), [Notice::Cancelled]);
    assert_eq!((club.cup.tables_to_start(), club.cup.running_games()), (vec![], vec![game]));
}

#[test]
fn only_an_abandoned_entry_gives_way() {
    let (mut club, taken) = (Club::entered(Format::Cup, 2, 2), Some(Denial::ChannelTaken));
    assert_eq!(denial(&club, &by(0), Action::GiveWay, LATER), Some(Denial::NotForYou));
    assert_eq!(denial(&club, &Actor::Bot, Action::GiveWay, LATER), None);
    club.cup = club.cup.act(&by(2), Action::Enter, Time(2 * Time::DAY)).unwrap().tournament;
    assert_eq!(denial(&club, &Actor::Bot, Action::GiveWay, LATER), taken);
    club.act(&by(ORGANISER), START);
    assert_eq!(denial(&club, &Actor::Bot, Action::GiveWay, 9 * LATER), taken);
}

#[test]
fn a_set_start_happens_once_or_calls_it_off() {
    let set = || Terms { starts_at: Some(WallTime(30 * Time::DAY)), ..terms(USUAL_SERIES, 2) };
    let start = || Action::CheckStart(WallTime(30 * Time::DAY), Vec::new());
    let mut club = Club::entered_for(set(), 2);
    let late = |actor, action| club.cup.act(&actor, action, Time(20 * Time::DAY)).err();
    assert_eq!(
        [late(by(0), START), late(Actor::Bot, Action::GiveWay)],
        [Some(Denial::OrganiserOnly), Some(Denial::ChannelTaken)]
    );
    assert_eq!(club.act(&Actor::Bot, start()), [Notice::EntryChanged, Notice::Round(0)]);
    assert_eq!(club.act(&Actor::Bot, start()), []);
    let mut alone = Club::entered_for(set(), 1);
    assert_eq!(alone.act(&Actor::Bot, start()), [Notice::EntryChanged, Notice::CalledOff]);
    assert_eq!((alone.act(&Actor::Bot, start()), alone.cup.is_live()), (vec![], false));
}

#[test]
fn whoever_is_removed_cannot_enter_again() {
    let remove = |id| Action::Remove(person(id).id);
    let mut club = Club::entered(rounds(6), 4, 2);
    club.act(&by(ORGANISER), remove(3));
    assert_eq!(club.denial(&by(ORGANISER), remove(3)), Some(Denial::TargetNotEntered));
    club.act(&by(ORGANISER), Action::Start(Vec::new()));
    assert_eq!(club.denial(&by(3), Action::Enter), Some(Denial::Barred));

    assert_eq!(club.act(&by(ORGANISER), remove(0))[0], Notice::Removed(0));
    assert_eq!(club.denial(&by(0), Action::Enter), Some(Denial::Barred));
    assert!(club.cup.users_named().contains(&UserId(3)));
    club.act(&by(3), Action::Forget);
    assert!(!club.cup.users_named().contains(&UserId(3)));
}
