//! The club opens on 2027-01-15.

use kinaschack::internals::chat::{Message, Value};
use kinaschack_core::game::{GuildId, Time};

use crate::club::{Club, GUILD, HALL, assert_says, text};

impl Club {
    /// The game lasts long enough to be rated, and the person with the lowest id wins it.
    pub async fn win_rated(&mut self, id: i64) {
        for _ in 0..22 {
            self.play(id).await;
        }
        self.win(id, self.game(id).await.table().users().min().unwrap().0).await;
    }

    pub async fn period(&mut self, period: &str) -> Message {
        self.run_with(9, HALL, "topplista", &[("period", text(period))]).await
    }

    async fn show(&mut self, channel: u64, tournament: &str) -> Message {
        self.run_with(9, channel, "turnering visa", &[("turnering", text(tournament))]).await
    }
}

#[tokio::test]
async fn a_tournament_stays_in_the_list_and_the_profiles_until_its_people_or_server_are_gone() {
    let mut club = Club::open().await;
    club.start_tournament(4, "cup").await;
    for id in 1..=3 {
        club.win_rated(id).await;
    }
    let finalist = club.game(3).await.table().users().max().unwrap().0;
    club.run_with(1, HALL, "turnering ny", &[("namn", text("Nästa"))]).await;
    let listed = club.suggestions("turnering visa", "").await;
    assert_eq!(listed, ["#1 · 2027-01-15 · Cupen"]);
    for typed in ["1", " #1", "CUPEN", &listed[0]] {
        assert_says(&club.show(11, typed).await, "**P1** vinner **Cupen**");
    }
    assert_says(
        &club.profile(9, 1).await,
        "1 titel: **Cupen**\n🏅 1 pallplats i turneringar: 🥇\u{a0}1",
    );
    for user in 2..=4 {
        let profile = club.profile(9, user).await.text;
        assert_eq!(
            (profile.contains("🥈"), profile.contains('🏅')),
            (user == finalist, user == finalist)
        );
    }
    club.guild = Some(GuildId(9 << 22));
    assert_says(&club.show(12, "1").await, "ingen sådan turnering");
    assert!(!club.profile(9, 1).await.text.contains("titel"));

    club.guild = Some(GUILD);
    club.run(1, HALL, "kinaschack glöm-mig").await;
    club.press(1, HALL, "Glöm mig").await;
    assert!(!club.profile(9, 1).await.text.contains("titel"));
    assert_says(&club.show(HALL, "1").await, "**Någon** vinner");
    club.set_removed(true).await;
    club.pass(31 * Time::DAY).await;
    assert!(club.suggestions("turnering visa", "").await.is_empty());
    assert!(!club.profile(9, finalist).await.text.contains('🏅'));
}

#[tokio::test]
async fn a_month_is_crowned_once_and_remembered() {
    let mut club = Club::open().await;
    club.stock_puzzles().await;
    club.run_with(1, HALL, "kinaschack inställningar", &[("pusselkanal", Value::Flag(true))]).await;
    for (id, players) in [(1, [1, 2]), (2, [1, 3]), (3, [2, 3])] {
        club.play_rated(id, players).await;
    }
    assert!(!club.profile(9, 1).await.text.contains('👑'));
    assert_says(&club.period("förra-månaden").await, "Inget parti räknades under december 2026");
    club.be_down_for(18 * Time::DAY).await;
    club.run_with(1, 11, "kinaschack inställningar", &[("pusselkanal", Value::Flag(true))]).await;
    club.pass(Time::DAY).await;
    let crowned =
        |channel| club.saying(channel, "👑").into_iter().map(|it| it.now.text).collect::<Vec<_>>();
    assert!(
        crowned(HALL).len() == 1
            && crowned(HALL)[0].contains("**P1** vann januari 2027 med 2 p")
            && crowned(11).is_empty()
    );
    assert_says(&club.period("förra-månaden").await, "1\\. **P1** – 2 p");
    assert_says(&club.profile(9, 1).await, "Månadens vinnare en gång: januari 2027");
    assert!(!club.profile(9, 2).await.text.contains('👑'));
    club.run_with(1, HALL, "kinaschack inställningar", &[("pusselkanal", Value::Flag(false))])
        .await;
    club.pass(365 * Time::DAY).await;
    assert_says(&club.period("förra-året").await, "Topplistan för 2027**");
}

#[tokio::test]
async fn a_rating_is_provisional_for_ten_games_and_listed_after_the_others_meanwhile() {
    let mut club = Club::open().await;
    for id in 1..=10 {
        assert!(id == 1 || club.profile(9, 1).await.text.contains("preliminär"));
        club.play_rated(id, if id % 2 == 0 { [1, 2] } else { [2, 1] }).await;
    }
    assert!(!club.profile(9, 1).await.text.contains("preliminär"));
    club.play_rated(11, [3, 4]).await;
    let top = club.run(9, HALL, "topplista").await;
    assert_says(&top, "färre än 10 partier:\n3\\. **P3** – rating 1027");
}

#[tokio::test]
async fn a_title_takes_four_who_each_played_a_rated_game() {
    let mut club = Club::open().await;
    club.start_tournament(4, "cup").await;
    club.win_rated(1).await;
    club.win(2, club.game(2).await.table().users().min().unwrap().0).await;
    club.win_rated(3).await;
    let result = club.saying(HALL, "**P1** vinner **Cupen**");
    let players =
        [club.game(1).await, club.game(3).await].map(|it| Vec::from_iter(it.table().users()));
    assert_eq!(std::collections::BTreeSet::from_iter(players.concat()).len(), 3);
    assert_says(&result[0].now, "ingen titel");
    assert!(!club.profile(9, 1).await.text.contains("titel"));
}

#[tokio::test]
async fn a_forgotten_persons_results_stay_as_a_nameless_players() {
    let mut club = Club::open().await;
    club.play_rated(1, [1, 2]).await;
    club.begin(HALL, [1, 2]).await;
    for _ in 0..22 {
        club.play(2).await;
    }
    club.run(1, HALL, "kinaschack glöm-mig").await;
    club.press(1, HALL, "Glöm mig").await;
    // Against 1027 a win is worth 30, and against a newcomer 28.
    assert_says(&club.profile(9, 2).await, "(+30)");
    assert_says(&club.period("månad").await, "**Någon** – 1 p · 2 partier");
    assert!(!club.run(9, HALL, "topplista").await.text.contains("Någon"));
    assert_says(&club.profile(9, 1).await, "inga räknade partier");
}
