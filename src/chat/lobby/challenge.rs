//! `/utmana`.

use kinaschack_core::game::{Game, Opening, Options, Person, UserId};

use crate::chat::kit::game_options;
use crate::chat::kit::{
    Arguments, ButtonKind, Command, Context, Handled, Kind, Parameter, Value, WordReader, Words,
    opening, optional, required,
};
use crate::text::say;

const OPPONENTS: [Parameter; 5] = [
    required("spelare", "player", Kind::User),
    optional("spelare-2", "player-2", Kind::User),
    optional("spelare-3", "player-3", Kind::User),
    optional("spelare-4", "player-4", Kind::User),
    optional("spelare-5", "player-5", Kind::User),
];

/// With five people, no longer name fits in Discord's 100 characters.
pub const CHALLENGE_IN_THREAD: ButtonKind<Challenge> = ButtonKind::named("vs").opening_a_thread();

pub struct Challenge {
    options: Options,
    computers: u8,
    people: Vec<UserId>,
}

pub const CHALLENGE_COMMAND: Command =
    Command::alone("utmana", "challenge", |cx, given| Box::pin(challenge(cx, given)))
        .with(&OPPONENTS)
        .with_game_options(game_options::IN_CHALLENGE);

async fn challenge(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    let options = game_options::given(given);
    let mut challenge = Challenge { options, computers: 0, people: Vec::new() };
    let mut people = Vec::new();
    for opponent in OPPONENTS.into_iter().filter_map(|option| given.get(option)) {
        match opponent {
            Value::User(person) => {
                // The button that offers a thread has room only for the id.
                cx.service.note_name(cx.request.place, person).await?;
                challenge.people.push(person.id);
                people.push(person.clone());
            }
            Value::Bot { is_own: true, .. } => challenge.computers += 1,
            _ => return cx.whisper(say!(cx.private, "denied-other-bot")),
        }
    }
    invite(cx, challenge, &people).await
}

pub async fn open(cx: &Context<'_>, challenge: Challenge) -> Handled {
    let named = |&id: &UserId| cx.service.person(cx.request.place, id);
    let people: Vec<Person> = challenge.people.iter().map(named).collect();
    invite(cx, challenge, &people).await
}

async fn invite(cx: &Context<'_>, challenge: Challenge, people: &[Person]) -> Handled {
    let is_alone_with_bot = cx.request.place.guild.is_none() && !cx.request.access.is_without_bot;
    if is_alone_with_bot && !people.is_empty() {
        return cx.whisper(say!(cx.private, "denied-nobody-here"));
    }
    let usual = opening::usual(cx);
    let options = challenge.options.or(usual.options);
    let opening = Opening { options, computers: challenge.computers.into(), ..usual };
    let opened = opening::open(cx, |now| Game::challenge(opening, people, now)).await;
    opening::or_offer(cx, opened, CHALLENGE_IN_THREAD.with(challenge))
}

/// A person's id is written in base 36, which takes at most 13 characters.
impl Words for Challenge {
    fn write(&self, words: &mut Vec<String>) {
        (self.options, self.computers).write(words);
        words.extend(self.people.iter().map(|person| in_base_36(person.0)));
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        let (options, computers) = Words::read(words)?;
        let mut people = Vec::new();
        for word in words.take(OPPONENTS.len()) {
            people.push(UserId(u64::from_str_radix(word, 36).ok()?));
        }
        Some(Self { options, computers, people })
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let five = |options| Self { options, computers: 0, people: vec![UserId(u64::MAX); 5] };
        let mixed = Self { options: Options::default(), computers: 4, people: vec![UserId(0)] };
        Options::examples().into_iter().map(five).chain([mixed]).collect()
    }
}

fn in_base_36(number: u64) -> String {
    let mut word = if number >= 36 { in_base_36(number / 36) } else { String::new() };
    word.extend(char::from_digit((number % 36) as u32, 36));
    word
}
