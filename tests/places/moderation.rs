//! A moderator can void a result and keep somebody out, and nothing else.

use kinaschack::internals::chat::{Message, Value};
use kinaschack::internals::store::{Contest, Origin, RequestId};
use kinaschack_core::game::rating::{Placing, Rating, rate};
use kinaschack_core::game::{Action, Actor, GameId, GuildId, Time};

use crate::club::{Club, GUILD, HALL, WARDEN, assert_says, person, text};

impl Club {
    pub async fn moderate(&mut self, command: &str, option: &str, value: &str) -> Message {
        self.run_with(WARDEN, HALL, &format!("moderera {command}"), &[(option, text(value))]).await
    }

    pub async fn moderate_person(&mut self, command: &str, user: u64) -> Message {
        let options = [("spelare", Value::User(person(user)))];
        let answer = self.run_with(WARDEN, HALL, &format!("moderera {command}"), &options).await;
        if answer.buttons.is_empty() { answer } else { self.press(WARDEN, HALL, "Stäng av").await }
    }

    async fn forget(&mut self, user: u64) {
        self.run(user, HALL, "kinaschack glöm-mig").await;
        self.press(user, HALL, "Glöm mig").await;
    }

    /// All that the lists and the profiles say, but for the games' numbers.
    async fn figures(&mut self) -> Vec<String> {
        let mut texts = vec![self.run(9, HALL, "topplista").await.text];
        for period in ["månad", "år", "förra-månaden"] {
            texts.push(self.period(period).await.text);
        }
        for user in 1..=4 {
            texts.push(self.profile(1, user).await.text);
        }
        let without_number = |line: &str| line.rsplit_once(": ").map_or(line, |it| it.1).to_owned();
        texts.iter().flat_map(|text| text.lines()).map(without_number).collect()
    }
}

#[tokio::test]
async fn a_struck_game_leaves_every_figure_as_if_it_had_never_been_played() {
    let games = [[1, 2], [3, 1], [3, 2], [4, 3], [2, 1], [1, 4]];
    let club_with = async |left_out: &[usize]| {
        let (mut club, mut id) = (Club::open().await, 0);
        for (index, players) in games.into_iter().enumerate() {
            if index == 4 {
                club.pass(20 * Time::DAY).await;
            }
            if !left_out.contains(&index) {
                id += 1;
                club.play_rated(id, players).await;
            }
        }
        club
    };
    let (mut club, mut without) = tokio::join!(club_with(&[]), club_with(&[1, 2]));
    let whole = club.figures().await;
    assert_says(
        &club.moderate("stryk", "parti", "3").await,
        "Parti 3 (🔴\u{a0}**P2** och 🔵\u{a0}**P3**) stryks ur resultaten. Beslut av **P99**.",
    );
    club.moderate("stryk", "parti", "#2").await;
    assert_eq!(club.figures().await, without.figures().await);
    assert_eq!(club.game(6).await.results, without.game(4).await.results);
    for id in ["2", "3"] {
        assert_says(&club.moderate("återställ", "parti", id).await, "räknas igen");
    }
    assert_eq!(club.figures().await, whole);
}

#[tokio::test]
async fn a_long_recount_takes_in_what_is_played_and_struck_meanwhile() {
    let mut club = Club::open().await;
    club.play_rated(1, [1, 2]).await;
    club.sql(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 180)
         INSERT INTO ledger (id, game_id, league, at, month, kind) SELECT i, 1000 + i, league, at, month, kind FROM n, ledger;
         INSERT INTO results (entry_id, career_id, side, place)
         SELECT id, career_id, side, iif(id % 3 = 0, 3 - place, place) FROM ledger, results WHERE id > 1",
    )
    .await;
    club.begin(HALL, [1, 2]).await;
    for _ in 0..22 {
        club.play(2).await;
    }
    // No tick comes between these, so the recount takes only the steps that it is given.
    let (service, place, warden) = (club.service(), club.place(HALL), person(WARDEN));
    for game in [1, 1010] {
        let origin = Origin { request: RequestId(0), person: &warden, answer_key: None };
        service.set_struck(Contest::Game(GameId(game)), true, place, origin).await.unwrap();
        assert!(service.store.recount(GUILD).await.unwrap());
    }
    service.act_by_id(GameId(2), &Actor::Person(person(1)), Action::Resign).await.unwrap();
    club.pass(0).await;

    let first_wins = (2..=180).filter(|&id| id != 10).map(|id| id % 3 != 0).chain([false]);
    let expected = first_wins.fold(vec![Rating::default(); 2], |ratings, wins| {
        let places = if wins { [1, 2] } else { [2, 1] };
        rate(
            &[0, 1].map(|side| Placing { side, place: places[side as usize], was_helped: false }),
            &ratings,
        )
    });
    for (user, rating) in (1..).zip(expected) {
        assert_says(
            &club.profile(9, user).await,
            &format!("rating {} · 179 partier", rating.number),
        );
    }
}

#[tokio::test]
async fn a_struck_game_against_the_computer_gives_back_its_rung() {
    let mut club = Club::open().await;
    let position =
        async |club: &Club| club.service().store.ladder_position(person(1).id).await.unwrap();
    let mut positions = vec![position(&club).await];
    for id in [1, 2] {
        club.run(1, HALL, "kinaschack ny").await;
        club.press(1, HALL, "Spela mot datorn").await;
        club.resign(id).await;
        positions.push(position(&club).await);
    }
    for (game, left) in [("2", 1), ("1", 0)] {
        club.moderate("stryk", "parti", game).await;
        assert_eq!(position(&club).await, positions[left]);
    }
    assert!(positions[0] != positions[1] && positions[1] != positions[2]);
}

#[tokio::test]
async fn a_struck_tournament_takes_its_title_and_its_games_and_is_told_where_it_was_played() {
    let mut club = Club::open().await;
    club.start_tournament(4, "cup").await;
    let before = club.figures().await;
    for id in 1..=3 {
        club.win_rated(id).await;
    }
    let after = club.figures().await;
    club.run_with(WARDEN, 11, "moderera stryk", &[("turnering", text("cupen"))]).await;
    for channel in [11, HALL] {
        assert_eq!(club.saying(channel, "Turnering 1 (**Cupen**) stryks").len(), 1);
    }
    assert_eq!(club.figures().await, before);
    assert_says(&club.moderate("återställ", "parti", "1").await, "turnering är struken");
    club.moderate("återställ", "turnering", "1").await;
    assert!(club.figures().await == after && after.concat().contains("**Cupen**"));
}

#[tokio::test]
async fn only_a_moderator_of_that_server_can_and_a_refusal_names_its_cause() {
    let mut club = Club::open().await;
    club.play_rated(1, [1, 3]).await;
    let game = [("parti", text("1"))];
    assert_says(&club.run_with(3, HALL, "moderera stryk", &game).await, "Moderera medlemmar");
    assert_says(&club.run(WARDEN, HALL, "moderera stryk").await, "antingen");
    assert_says(&club.moderate("återställ", "parti", "1").await, "inte struket");
    assert_says(&club.moderate_person("släpp-in", 3).await, "inte avstängd");
    for unknown in ["2", "hej", "99999999999999999999"] {
        assert_says(&club.moderate("stryk", "parti", unknown).await, "inget räknat parti");
    }
    club.guild = Some(GuildId(9 << 22));
    assert_says(&club.run_with(WARDEN, 12, "moderera stryk", &game).await, "inget räknat parti");
    club.guild = None;
    assert_says(&club.run_with(WARDEN, 13, "moderera stryk", &game).await, "i en server");
    club.guild = Some(GUILD);
    assert!(club.saying(HALL, "🛡️").is_empty());
}

#[tokio::test]
async fn a_bar_keeps_somebody_out_and_nameless_and_awards_nothing() {
    let mut club = Club::open().await;
    club.play_rated(1, [3, 1]).await;
    club.start_tournament(3, "serie").await;
    club.begin(11, [3, 4]).await;
    for _ in 0..22 {
        club.play(3).await;
    }
    club.run(3, 12, "kinaschack ny").await;

    club.moderate_person("stäng-av", 3).await;
    let [told] = &club.saying(HALL, "<@3> stängs av")[..] else { panic!("it is told once") };
    assert!(told.first.pings.is_empty() && told.now.text.ends_with("Beslut av **P99**."));
    assert!(!club.game(3).await.is_live() && !club.tournament().await.is_still_in(person(3).id));
    assert_says(&club.profile(9, 4).await, "inga räknade partier");
    assert_says(&club.period("månad").await, "slår.\n2\\. **P1**");
    for command in ["topplista", "turnering visa", "kinaschack exportera"] {
        assert!(!club.run(9, HALL, command).await.text.contains("P3"), "{command}");
    }
    assert!(!club.run(9, 11, "ställning").await.text.contains("P3"));
    assert!(!club.suggestions("kinaschack repris", "").await.concat().contains("P3"));

    club.forget(3).await;
    assert_says(&club.run(3, 12, "kinaschack ny").await, "Du är avstängd");
    let challenge = [("spelare", Value::User(person(3)))];
    assert_says(&club.run_with(1, 12, "utmana", &challenge).await, "någon som är avstängd");
    club.guild = Some(GuildId(9 << 22));
    assert_says(&club.run(3, 20, "kinaschack ny").await, "bjuder in");
    club.guild = Some(GUILD);
    assert_says(&club.moderate_person("släpp-in", 3).await, "får vara med igen");
    assert_says(&club.run(3, 12, "kinaschack ny").await, "bjuder in");
}

#[tokio::test]
async fn being_forgotten_lifts_no_removal_and_frees_no_limit() {
    let mut club = Club::open().await;
    club.open_tournament(4, &[("ronder", Value::Integer(6))]).await;
    club.run_with(1, HALL, "turnering ta-bort", &[("spelare", Value::User(person(4)))]).await;
    club.press(1, HALL, "Starta").await;
    club.press(5, HALL, "Anmäl mig").await;
    club.run_with(5, HALL, "kinaschack paus", &[("dagar", Value::Integer(25))]).await;
    club.pass(10 * Time::MINUTE).await;
    for user in [4, 5] {
        club.forget(user).await;
        assert_says(&club.press(user, HALL, "Anmäl mig").await, "kan inte anmäla dig igen");
    }
    let month = [("dagar", Value::Integer(30))];
    assert_says(&club.run_with(5, HALL, "kinaschack paus", &month).await, "högst 29 dagars");
}

#[tokio::test]
async fn a_moderator_frees_the_channel_by_name_also_of_a_game_with_a_forgotten_seat() {
    let mut club = Club::open().await;
    club.run_with(3, HALL, "kinaschack ny", &[("antal-spelare", Value::Integer(3))]).await;
    for user in [4, 5] {
        club.run(user, HALL, "kinaschack gå-med").await;
    }
    club.forget(5).await;
    assert_says(
        &club.run(WARDEN, HALL, "kinaschack avsluta").await,
        "avbryter partiet. Beslut av **P99**.",
    );
    assert!(!club.game(1).await.is_live());
}
