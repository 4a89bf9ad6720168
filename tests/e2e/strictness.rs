//! The stand-in refuses what Discord refuses. Otherwise the other tests would prove little.

use std::time::Duration;

use serde_json::{Value, json};

use crate::stand_in::{APPLICATION, Discord, TOKEN};

/// The status, and Discord's error code.
async fn call(discord: &Discord, method: &str, path: &str, body: Value) -> (u16, Value) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request =
        client.request(method.parse().unwrap(), format!("{}/api/v10/{path}", discord.url));
    let response = request
        .header("authorization", format!("Bot {TOKEN}"))
        .body(body.to_string())
        .send()
        .await
        .unwrap();
    let status = response.status().as_u16();
    (status, serde_json::from_slice::<Value>(&response.bytes().await.unwrap()).unwrap_or_default()["code"].take())
}

fn said(content: &str) -> Value {
    json!({"content": content, "allowed_mentions": {}})
}

#[tokio::test]
async fn an_interaction_is_answered_once_and_in_time() {
    let discord = Discord::start().await;
    discord.world().commands = json!([{"name": "bräde"}]);
    let ask = || discord.user(1, "Anna", 10).send("bräde", &json!({})).id;
    let answer = async |id, body| {
        call(&discord, "POST", &format!("interactions/{id}/token-{id}/callback"), body).await
    };
    let follow = async |id| {
        call(&discord, "POST", &format!("webhooks/{APPLICATION}/token-{id}"), said("sen")).await
    };
    let age = |id, seconds| {
        discord.world().interactions.get_mut(&id).unwrap().created -= Duration::from_secs(seconds)
    };

    let (prompt, late) = (ask(), ask());
    assert_eq!(answer(prompt, json!({"type": 5, "data": {"flags": 64}})).await.0, 204);
    assert_eq!(answer(prompt, json!({"type": 4, "data": said("hej")})).await, (400, json!(40060)));
    assert_eq!(follow(prompt).await.0, 200);
    assert!(
        discord.world().public(10).is_empty(),
        "a follow-up straight after a deferral stays private"
    );
    age(late, 4);
    assert_eq!(answer(late, json!({"type": 4, "data": said("hej")})).await, (404, json!(10062)));
    age(prompt, 901);
    assert_eq!(follow(prompt).await, (401, json!(50027)));
}

#[tokio::test]
async fn messages_and_commands_past_the_limits_are_refused() {
    let discord = Discord::start().await;
    let button =
        |id: String, label: &str| json!({"type": 2, "style": 1, "custom_id": id, "label": label});
    let row = |buttons: Vec<Value>| json!({"type": 1, "components": buttons});
    let numbered =
        |count| (0..count).map(|id: u32| button(id.to_string(), "x")).collect::<Vec<_>>();
    let messages = [
        said(&"x".repeat(2001)),
        json!({"content": "no allowed_mentions"}),
        json!({"components": [row(numbered(6))]}),
        json!({"components": numbered(6).into_iter().map(|one| row(vec![one])).collect::<Value>()}),
        json!({"components": [row(numbered(1)), row(numbered(1))]}),
        json!({"components": [row(vec![button("x".repeat(101), "x")])]}),
        json!({"components": [row(vec![button("x".into(), &"x".repeat(81))])]}),
        json!({"attachments": [{"id": 0, "description": "x".repeat(1025)}]}),
    ];
    let option = |name: String, required| json!({"name": name, "description": "x".repeat(100), "required": required});
    let options =
        |count| (0..count).map(|id: u32| option(id.to_string(), false)).collect::<Value>();
    let group = |id: u32| json!({"name": id.to_string(), "description": "x", "type": 1, "options": options(25)});
    let commands = [
        json!({"name": "Stor", "description": "x"}),
        json!({"name": "a", "description": "x".repeat(101)}),
        json!({"name": "a", "description": "x", "options": options(26)}),
        json!({"name": "a", "description": "x", "options": [option("a".into(), false), option("b".into(), true)]}),
        json!({"name": "a", "description": "x", "options": (0..4).map(group).collect::<Value>()}),
    ];
    let register = format!("applications/{APPLICATION}/commands");
    let messages = messages.map(|body| ("POST", "channels/10/messages", body));
    for (method, path, body) in
        messages.into_iter().chain(commands.map(|body| ("PUT", &*register, json!([body]))))
    {
        assert_eq!(call(&discord, method, path, body.clone()).await, (400, json!(50035)), "{body}");
        assert!(discord.world().violations.pop().is_some());
    }
    assert_eq!(
        call(&discord, "POST", "channels/10/messages", said(&"å".repeat(2000))).await.0,
        200
    );
}

#[tokio::test]
async fn a_guest_has_five_follow_ups_and_no_messages_of_its_own() {
    let discord = Discord::start().await;
    discord.world().commands = json!([{"name": "bräde"}]);
    let mut anna = discord.user(1, "Anna", 10);
    (anna.guest, anna.permissions) = (true, 0);
    let id = anna.send("bräde", &json!({})).id;
    let post = async |path: &str, body| call(&discord, "POST", path, body).await;
    post(
        &format!("interactions/{id}/token-{id}/callback"),
        json!({"type": 4, "data": said("hej")}),
    )
    .await;
    let webhook = format!("webhooks/{APPLICATION}/token-{id}");
    for _ in 0..5 {
        assert_eq!(post(&webhook, said("mer")).await.0, 200);
    }
    assert_eq!(post(&webhook, said("mer")).await, (400, json!(40094)));
    assert!(discord.world().violations.pop().is_some());
    assert_eq!(post("channels/10/messages", said("själv")).await, (403, json!(50001)));
    assert!(discord.world().public(10).is_empty(), "Anna lacks Use External Apps");
}
