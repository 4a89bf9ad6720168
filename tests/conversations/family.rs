use crate::snapshot;

#[tokio::test]
async fn a_couple_plays_several_colours_each() {
    let script = "
        Anna: /kinaschack ny färger:3 antal-spelare:3
        Anna: /kinaschack ny färger:2 lag:2
        Anna: /kinaschack ny färger:2 pjäser:15
        Anna: /utmana Björn färger:3
        Björn: /kinaschack gå-med färg:svart
        y5>a5
        Björn: {move}
        /ställning
        Anna: /kinaschack ångra
        Björn: /kinaschack ge-upp
        {resign}";
    snapshot("colours", script).await;
}

#[tokio::test]
async fn teams_are_made_up_and_a_partner_takes_over() {
    let script = "
        Anna: /kinaschack ny lag:2
        Björn: {join}
        Cilla: {join}
        Anna: {start}
        Björn: {switch-team}
        Anna: {settings}
        {way-to-play}
        {back}
        {time-and-level}
        {back}
        {house-rules}
        {back}
        {add-computer}
        {time-and-level}
        Anna: /kinaschack starta
        Anna: d4>d5
        Anna: /kinaschack ge-upp
        {resign}
        /ställning
        /bräde
        Anna: d5>d6
        Björn: /kinaschack regler";
    snapshot("teams", script).await;
}

#[tokio::test]
async fn a_guest_with_a_head_start_plays_on_a_parents_phone() {
    let script = "
        Anna: /kinaschack ny antal-spelare:3 pjäser:10
        Anna: {settings}
        {add-guest}
        Anna: /kinaschack gå-med gäst:*Lisa* @everyone
        Anna: {settings}
        {head-start}
        Anna: /kinaschack gå-med gäst:*Lisa* @everyone försprång:stort
        Björn: /kinaschack gå-med försprång:litet
        Anna: {start}
        Anna: {move}
        [d4]
        [d5]
        [a10]
        [a9]
        Anna: /kinaschack ge-upp
        Anna: /kinaschack glöm-mig
        {forget}";
    snapshot("guest", script).await;
}
