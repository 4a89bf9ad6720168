use crate::playing::{TWO, until_a_finish};
use crate::snapshot;

#[tokio::test]
async fn a_result_is_rated_and_leads_to_a_rematch() {
    let mut moves = until_a_finish("S N");
    let last = moves.pop().unwrap();
    let script = "
        /topplista
        /topplista spelare:björn
        /topplista spelare:Cilla
        /kinaschack repris
        Anna: {rematch}
        Björn: {rematch}
        play f14>f13
        Björn: /kinaschack glöm-mig
        {forget}
        /topplista";
    snapshot("result", &format!("/topplista\n{TWO}\nplay {}\n{last}{script}", moves.join(" ")))
        .await;
}

#[tokio::test]
async fn settings_and_an_import() {
    let script = "
        Anna: /kinaschack inställningar
        /kinaschack inställningar pjäser:10 betänketid:1d städa:nej
        /kinaschack språk en
        /kinaschack språk standard
        /kinaschack ny antal-spelare:2
        Björn: {join}
        play d4>d5
        /kinaschack exportera
        Anna: /kinaschack avsluta
        Björn: {end}
        Cilla: /kinaschack importera fil:borta.kina
        /kinaschack importera fil:kinaschack-1.kina
        /kinaschack starta
        David: /kinaschack gå-med röd";
    snapshot("import", script).await;
}
