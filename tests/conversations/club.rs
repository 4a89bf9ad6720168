use kinaschack::internals::text::Language;

use crate::playing::TWO;
use crate::{Table, snapshot};

#[tokio::test]
async fn a_challenge_moves_to_a_thread() {
    let script = "
        Cilla: /utmana Cilla
        Cilla: /utmana Anna spelare-2:David betänketid:1h
        Cilla: {thread}
        tråd
        tråd 2
        David: {decline}
        Anna: {accept}
        c5>c6
        Anna: /mina-partier
        Anna: /kinaschack ge-upp
        Anna: {resign}
        tråd 0
        Björn: /kinaschack exportera parti:cilla?
        Björn: /kinaschack exportera parti:2
        Björn: /kinaschack analys parti:7
        /topplista period:månad
        Björn: /utmana David
        Björn: {thread}
        David: /mina-partier
        + 86400
        David: /mina-partier";
    snapshot("challenge", &format!("{TWO}{script}")).await;
}

#[tokio::test]
async fn a_tournament_is_entered_left_and_cancelled() {
    let script = "
        Anna: /turnering visa
        Anna: /turnering ny namn:Vårcupen form:cup ronder:3
        Anna: /turnering ny namn:*Vår*serien 2027 bord:3 ronder:2
        Björn: {enter}
        Björn: {enter}
        Anna: {start}
        Björn: /turnering lämna
        Cilla: /turnering visa
        Cilla: /turnering avbryt
        Anna: /turnering avbryt
        Anna: /turnering lämna";
    snapshot("tournament", script).await;
}

#[tokio::test]
async fn a_tournament_where_nobody_moves_ends_by_itself() {
    for form in ["form:cup bord:3", "form:serie", "form:serie bord:6"] {
        let mut table = Table::new(Language::Swedish).await;
        table.say(&format!("Anna: /turnering ny namn:Tystnad betänketid:1h {form}")).await;
        for name in ["Anna", "Björn", "Cilla", "David", "Ebba"] {
            table.say(&format!("{name}: {{enter}}")).await;
        }
        let mut heard = table.say("Anna: {start}").await;
        for _ in 0..400 {
            if !heard.contains("Tystnad slutar utan vinnare") {
                heard += &table.wait(1800).await;
            }
        }
        assert!(heard.contains("togs bort") && heard.contains("utan vinnare"), "{heard}");
        assert!(table.say("/turnering lämna").await.contains("Turneringen är slut"), "{heard}");
    }
}
