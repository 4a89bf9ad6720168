use crate::snapshot;

#[tokio::test]
async fn a_lobby_fills_and_starts() {
    let script = "
        anna: /bräde
        Anna: /kinaschack ny färg:gul hopptvång:ja max-främmande:1 antal-hål:127 ordning:motsols
        Anna: /kinaschack starta
        Anna: {settings}
        {done}
        Björn: /kinaschack ny
        Björn: /kinaschack gå-med färg:gul
        Björn: {join}
        Björn: {join}
        Björn: /kinaschack gå-med svart
        Cilla: {join}
        David: {join}
        Björn: /kinaschack lämna spelare:David
        Anna: /kinaschack lämna spelare:David
        Anna: /ställning
        Anna: c5>c6
        Cilla: {start}
        + 600
        Cilla: {start}
        David: {join}
        David: /kinaschack regler";
    snapshot("lobby", script).await;
}

#[tokio::test]
async fn fifteen_pieces_need_room_and_a_lobby_can_close() {
    let script = "
        Anna: /kinaschack ny antal-spelare:4 pjäser:15
        Anna: /kinaschack ny antal-spelare:9
        Anna: /kinaschack ny spelare:2
        Anna: /kinaschack ny antal-spelare:3 pjäser:15 färg:röd
        Björn: /kinaschack gå-med färg:blå
        Björn: /kinaschack gå-med färg:vit
        Björn: /kinaschack avsluta
        Anna: {leave}
        Björn: {leave}
        Cilla: {join}
        Cilla: /kinaschack ny
        Cilla: /kinaschack avsluta
        /spela";
    snapshot("lobby-closes", script).await;
}
