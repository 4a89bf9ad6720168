//! Earlier games, and results over time.

use serde_json::json;

use crate::games::{seat_like, vector_game};
use crate::stand_in::{Bot, Discord, GUILD};
use crate::{BRISK, assert_refused, assert_says, people, resign, two_playing};

const EXPORT: &str = "kinaschack exportera";

#[tokio::test]
async fn a_game_is_found_by_its_channel_and_its_players_and_by_nobody_else() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    resign(&bjorn).await;
    two_playing(&discord, 10).await;
    let (onlooker, [away, _, stranger]) = (discord.user(3, "Cilla", 10), people(&discord, 11));

    let values =
        |found: Vec<(String, String)>| found.into_iter().map(|it| it.1).collect::<Vec<_>>();
    assert_eq!(values(onlooker.completions(EXPORT, "parti", "").await), ["2", "1"]);
    assert_eq!(values(away.completions(EXPORT, "parti", "BJÖRN pågår").await), ["2"]);
    assert_eq!(values(stranger.completions(EXPORT, "parti", "").await), [""; 0]);
    let [(shown, _)] = &away.completions("kinaschack analys", "parti", "").await[..] else {
        panic!()
    };

    for typed in ["1", " #1", shown] {
        let file = onlooker.run_with(EXPORT, json!({"parti": typed})).await;
        assert!(!file.private && file.files[0].bytes.ends_with(b"N\n"), "{file:?}");
    }
    for name in [EXPORT, "kinaschack repris", "kinaschack analys"] {
        let own = away.run_with(name, json!({"parti": "1"})).await;
        assert!(own.private && own.files.len() == 1, "{name}");
        for typed in ["1", "3", "99999999999999999999", "hej"] {
            assert_refused(
                &stranger.run_with(name, json!({"parti": typed})).await,
                "inget sådant parti",
            );
        }
    }
    let analysis = away.run_with("kinaschack analys", json!({"parti": "1"})).await;
    assert_says(&away.press(&analysis, "Drag för drag").await, "c5 → c6");
    assert_refused(&stranger.press(&analysis, "Drag för drag").await, "inget sådant parti");
    assert_refused(
        &anna.run_with("kinaschack analys", json!({"parti": "2"})).await,
        "när partiet är slut",
    );
}

#[tokio::test]
async fn a_result_counts_in_its_periods_and_its_profile_until_its_server_is_gone() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    let (users, (game, _)) = (people::<2>(&discord, 10), vector_game(2));
    seat_like(&game, &users).await;
    for played in game.moves() {
        users[usize::from(played.seat() != game.setup().seats[0])].play(&played.to_string()).await;
    }
    let winner = usize::from(game.race().finishers()[0] != game.setup().seats[0]);
    let (winner, loser) = (&users[winner], &users[1 - winner]);
    let top = async |period| loser.run_with("topplista", json!({"period": period})).await;
    let first =
        format!("1\\. **{}** – 1 p · 1 parti, 1 vinst\n2\\. **{}** – 0 p", winner.name, loser.name);
    assert_says(&top("månad").await, &first);
    bot.sql("UPDATE scores SET period = '1999-12' WHERE period LIKE '%-%'").await;
    assert_says(&top("månad").await, "Inget parti har räknats");
    assert_says(&top("år").await, &first);
    assert_eq!(top("alltid").await.text, loser.run("topplista").await.text);

    let profile = loser.run_with("topplista", json!({"spelare": winner.id})).await;
    assert_says(&profile, "parti 1: 1:a av 2 (+27)");
    assert_says(&profile, "1 vinst, 0 oavgjorda och 0 förluster");
    assert_eq!(profile.files[0].alt, "Ratingen gick från 1000 till 1027 på 1 parti.");

    let kept = "SELECT count(*) FROM scores UNION ALL SELECT count(*) FROM results";
    assert_eq!(bot.sql(kept).await, [4, 2]);
    discord.world().dispatch(Some(GUILD), "GUILD_DELETE", &json!({"id": GUILD.to_string()}));
    bot.until_stored("SELECT count(left_at) FROM servers", &[1]).await;
    bot.sql("UPDATE servers SET left_at = left_at - 31 * 86400").await;
    bot.until_stored(kept, &[0, 0]).await;
}
