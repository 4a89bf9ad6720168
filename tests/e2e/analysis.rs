//! The analysis: its progress, that it is kept, its menu, and playing on from a move.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command_line::run;
use crate::stand_in::{Bot, Discord};
use crate::{assert_refused, assert_says, people, resign, stored_moves, thread, two_playing};

pub const TWO_SLIPS: &str = include_str!("../data/two-slips.kina");

#[tokio::test]
async fn a_slow_analysis_shows_its_progress_in_the_message_that_it_ends_in_and_is_kept() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, "progress=0").await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    for (user, played) in [(&anna, "c5>c6"), (&bjorn, "g13>g12"), (&anna, "c6>c5")] {
        user.play(played).await;
    }
    resign(&bjorn).await;
    let before = discord.world().public(10).len();
    let exchange = anna.send("kinaschack analys", &json!({}));
    let progress = exchange.message(0).await;
    assert_says(&progress, "Analyserar partiet");
    let analysis = exchange.reply().await;
    assert_says(&analysis, "Ett misstag: drag 2, c6 → c5");
    assert_eq!((analysis.id, analysis.files.len()), (progress.id, 1));
    assert_eq!(discord.world().public(10).len(), before + 1);

    bot.restart().await;
    assert_eq!(anna.send("kinaschack analys", &json!({})).message(0).await.text, analysis.text);
    assert_refused(&bjorn.press(&analysis, "Försök igen").await, "inget tydligt misstag");
    assert_refused(&anna.press(&analysis, "Försök igen").await, "Misstag 1 av 1");
}

#[tokio::test]
async fn an_import_is_analysed_and_played_on_from_a_move_that_the_menu_leads_to() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let ([anna, _], [elsewhere]) = (two_playing(&discord, 10).await, people(&discord, 11));
    let imported = anna.run_with("kinaschack importera", json!({"fil": TWO_SLIPS})).await;
    bot.restart().await;
    assert_refused(&elsewhere.press(&imported, "Analys").await, "finns inte kvar");
    let first = anna.press(&anna.press(&imported, "Analys").await, "Drag för drag").await;
    assert!(!first.text.contains("f12"), "{}", first.text);
    let fourth = anna.select(&first, "Röd, drag 4").await;
    assert_says(&fourth, "**Drag 4 av 5**");
    assert_says(&anna.press(&fourth, "Visa svaret").await, "Bättre var f13 → f14");

    anna.tap(&anna.press(&fourth, "Spela härifrån").await, "Öppna i en tråd");
    let (id, board) = thread(&discord, 0).await;
    assert_says(&board, "orankat");
    assert_eq!(stored_moves(&anna.in_thread(id)).await.len(), 6);
    assert_says(&anna.in_thread(id).play("f13>f14").await, "Partiet är slut");
}

#[test]
fn the_command_line_gives_an_entry_for_each_move() {
    let folder = TempDir::new().unwrap();
    let listed: Value =
        serde_json::from_str(&run(&folder, &["analyse", "-", "--json"], TWO_SLIPS).1).unwrap();
    assert_eq!(listed.as_array().unwrap().len(), 9);
    assert_eq!(
        listed[5],
        json!({"number": 3, "seat": "N", "played": "g7>f6", "better": null, "loss": 0.0})
    );
    assert_eq!(
        listed[6],
        json!({"number": 4, "seat": "S", "played": "f13>e13", "better": "f13>f14", "loss": 1.0})
    );
    assert!(run(&folder, &["analyse", "-"], TWO_SLIPS).1.contains("Bättre var f13 → f14"));
    assert_eq!(run(&folder, &["analyse", "-", "--json"], "").1, "[]\n");
}

#[tokio::test]
async fn three_mistakes_are_shown_for_each_person_ones_own_first_and_the_rest_on_request() {
    // Both are three steps from home, and step back and forth.
    let tags = "[Pieces 10] [Position \"S:i17,h16,i16,g15,h15,i15,g14,h14,i14,f11 N:a1,a2,b2,a3,b3,c3,a4,b4,c4,d7\"]";
    let record = format!("{tags} {} stop", "f11>f10 d7>d8 f10>f11 d8>d7 ".repeat(4));
    let folder = TempDir::new().unwrap();
    let told = |flags: &[&str]| run(&folder, &[&["analyse", "-"], flags].concat(), &record).1;
    assert_eq!(
        [told(&[]), told(&["--all"])].map(|text| text.matches("Bättre var").count()),
        [6, 8]
    );
    assert_eq!(told(&["--json"]).matches("\"better\":\"").count(), 8);

    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    anna.run_with("kinaschack importera", json!({"fil": record.replace(" stop", "")})).await;
    bjorn.run("kinaschack gå-med").await;
    discord.posted(10, "Partiet börjar").await;
    resign(&anna).await;
    let overview = anna.run("kinaschack analys").await;
    assert_eq!(overview.text.matches("3 vändpunkter").count(), 2, "{}", overview.text);
    let mut shown = bjorn.press(&overview, "Vändpunkter").await;
    for _ in 0..2 {
        assert!(
            shown.text.contains("Björn") && !shown.labels().contains(&"Fler misstag"),
            "{}",
            shown.text
        );
        shown = bjorn.press(&shown, "Nästa vändpunkt ⏩").await;
    }
    let lesser = bjorn.press(&shown, "Fler misstag").await;
    assert!(lesser.text.contains("Björn") && !lesser.labels().contains(&"Fler misstag"));
    assert_says(&bjorn.press(&lesser, "Försök igen").await, "Misstag 4 av 4");
    assert_says(&anna.press(&overview, "Försök igen").await, "Misstag 1 av 3");
}
