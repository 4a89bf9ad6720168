//! Refusals are private, and change nothing.

use serde_json::json;

use crate::stand_in::{Bot, Discord};
use crate::{assert_refused, assert_says, begin, people, stored_moves};

#[tokio::test]
async fn outsiders_players_out_of_turn_and_illegal_moves_are_refused() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, cilla] = people(&discord, 10);
    assert_refused(&anna.play("d4>d5").await, "/kinaschack ny");
    begin(&[&anna, &bjorn], json!({"pjäser": 10, "hopptvång": true})).await;
    let public = discord.world().public(10).len();

    assert_refused(&cilla.play("b3>b5").await, "inte med");
    assert_refused(&cilla.run("kinaschack ny").await, "pågår redan");
    assert_refused(&bjorn.play("g15>g13").await, "inte din tur");
    let illegal = [
        ("hej", "Ett drag ser ut så här"),
        ("e1>e2", "Det finns inget hål e1. Rad 1 har bara a1."),
        ("c9>c10", "c9 är tomt"),
        ("i17>i16", "Pjäsen på i17 tillhör Blå"),
        ("a3>c5>a3", "någon annanstans än på a3"),
        ("a3>a4", "a4 är upptaget"),
        ("a4>a6", "a5 är tomt, så a4 har inget att hoppa över"),
        ("a3>c5>c6", "steg kan inte ingå"),
        ("a3>e9", "e9 går inte att nå från a3. Från a3 når du: a5, c5."),
        ("d4>d5", "hopptvång"),
    ];
    for (text, words) in illegal {
        assert_refused(&anna.play(text).await, words);
    }
    assert_eq!(discord.world().public(10).len(), public);
    assert_eq!(stored_moves(&anna).await, [""; 0]);

    crate::resign(&bjorn).await;
    assert_refused(&anna.play("b3>b5").await, "Partiet är slut");
}

#[tokio::test]
async fn a_piece_may_not_leave_its_goal_or_crowd_another() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, cilla] = people(&discord, 10);
    // Red's goal is free, and Black's own pieces stand in the goal of Green.
    anna.run_with("kinaschack ny", json!({"färg": "röd", "pjäser": 10, "max-främmande": 1})).await;
    bjorn.run_with("kinaschack gå-med", json!({"färg": "svart"})).await;
    cilla.run_with("kinaschack gå-med", json!({"färg": "grön"})).await;
    anna.run("kinaschack starta").await;
    let route = ["d4", "d5", "d6", "d7", "d8", "d9", "d10", "d11", "d12", "e13", "f14"];
    for (round, hop) in route.windows(2).enumerate() {
        if hop[0] == "d12" {
            assert_refused(&anna.play("d12>c12").await, "högst en främmande pjäs");
        }
        assert_says(&anna.play(&hop.join(">")).await, "Din tur");
        for (user, [home, out, beside]) in
            [(&bjorn, ["c12", "c11", "b10"]), (&cilla, ["i8", "i9", "h9"])]
        {
            let hop =
                if round == 0 { [home, out] } else { [[beside, out], [out, beside]][round % 2] };
            assert_says(&user.play(&hop.join(">")).await, "Din tur");
        }
    }
    assert_refused(&anna.play("f14>f13").await, "står i mål och får inte lämna det");
}
