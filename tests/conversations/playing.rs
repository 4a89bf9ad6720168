use kinaschack::internals::text::Language;
use kinaschack_core::game::{History, record};

use crate::{Table, snapshot};

pub const TWO: &str = "Anna: /kinaschack ny antal-spelare:2 pjäser:10\nBjörn: {join}";
pub const THREE: &str =
    "Anna: /kinaschack ny antal-spelare:3 pjäser:10\nBjörn: {join}\nCilla: {join}";

/// The moves by which the seats of `THREE` or `TWO` race until one has finished.
pub fn until_a_finish(seats: &str) -> Vec<String> {
    let start: History =
        record::read(format!("[Seats \"{seats}\"][Pieces 10]").as_bytes()).unwrap().history;
    let attempt = |seed| {
        let (mut race, mut rng, mut moves) =
            (*start.race(), fastrand::Rng::with_seed(seed), Vec::new());
        while race.finishers().is_empty() {
            let worth = |it: &_| {
                let it: &kinaschack_core::rules::Move = it;
                (it.gain(), it.seat().steps_left(it.from()), rng.u32(..))
            };
            let played = race.legal_moves().into_iter().max_by_key(worth)?;
            race.play(&played);
            moves.push(played.to_string());
        }
        Some(moves)
    };
    (0..).find_map(attempt).unwrap()
}

#[tokio::test]
async fn moves_and_refusals() {
    let script = "
        d4 till d5
        Anna: D4-D5
        Anna: a4>a5
        Cilla: f14>f13
        /flytta drag:14f 13f
        hej
        a3>q7
        a3>a18
        e9>e10
        i17>i16
        a1>a2
        a1>e9
        a4>a6
        a3 e5
        /bräde
        /ställning
        /kinaschack exportera
        Björn: /kinaschack lämna
        g14>g13
        Björn: {resign}
        Björn: {resign}
        /ställning
        Anna: e5>e6";
    snapshot("moves", &format!("{TWO}{script}")).await;
}

#[tokio::test]
async fn before_a_finisher_it_takes_everybody_to_call_off() {
    let script = "
        Cilla: /kinaschack avsluta
        Anna: /kinaschack avsluta
        Anna: {play-on}
        Björn: /kinaschack avsluta
        play d4>d5 f14>f13
        Anna: /kinaschack avsluta
        Anna: {end}
        Björn: {end}
        /ställning
        /bräde";
    snapshot("called-off", &format!("{TWO}{script}")).await;
}

#[tokio::test]
async fn after_a_finisher_half_suffice_to_stop() {
    let mut moves = until_a_finish("S NW NE");
    let last = moves.pop().unwrap();
    let script = format!(
        "{THREE}\nplay {}\n{last}\n/ställning\nCilla: {{end}}\nAnna: {{end}}",
        moves.join(" ")
    );
    snapshot("finisher", &script).await;
}

#[tokio::test]
async fn a_standstill_is_announced_and_ends_the_game() {
    let shuffle = "d5>e6 e13>f14 e6>d5 f14>e13 ";
    let script = format!(
        "{TWO}\nplay d4>d5 f14>e13 d5>d6 e13>f14 d6>d5 f14>e13 {}\nd5>e6\ne13>f14\n",
        shuffle.repeat(6),
    );
    snapshot(
        "standstill",
        &format!("{script}play e6>d5 f14>e13 {shuffle} d5>e6 e13>f14 e6>d5\nf14>e13\nd5>e6"),
    )
    .await;
}

#[tokio::test]
async fn a_standstill_after_the_win_is_about_the_next_place() {
    let record = format!(
        "[Seats \"S NW N\"] [Pieces 10] [Position \"S:i17,h16,i16,g15,h15,i15,g14,h14,i14,f13 \
         NW:i5,h5,i6,g5,h6,i7,f5,g6,h7,a9 N:a1,a2,b2,a3,b3,c3,a4,b4,c4,f7\"] f13>f14 {}",
        "a9>a10 f7>g7 a10>a9 g7>f7 ".repeat(8)
    );
    let mut table = Table::new(Language::Swedish).await;
    std::fs::write(table.folder.path().join("parti.kina"), record).unwrap();
    let script = "
        Anna: /kinaschack importera fil:parti.kina
        /kinaschack gå-med svart
        Björn: /kinaschack gå-med blå";
    let told = table.run(script).await;
    assert!(told.contains("och då tar 🔵 Björn plats 2."), "{told}");
}

#[tokio::test]
async fn a_game_is_there_after_a_restart() {
    let mut table = Table::new(Language::Swedish).await;
    table.run(&format!("{TWO}\nplay d4>d5")).await;
    let mut table = Table::open(table.folder, table.language, table.now).await;
    assert!(table.say("f14>f13").await.contains("Björn: f14 → f13. Din tur, 🔴 @Anna!"));
}

#[tokio::test]
async fn a_move_by_taps() {
    let script = "
        + 301
        {move}
        [a3]
        {back}
        [d4]
        [d5]
        + 301
        {move}
        {turn}
        [1]
        g15?
        Anna: {move}
        Anna: {menu}
        {standings}
        {back}
        {undo}";
    snapshot("picker", &format!("{TWO}{script}")).await;
}

#[tokio::test]
async fn people_who_are_all_there_tap_in_one_message_until_somebody_is_called() {
    let script = "
        {move}
        [d4]
        [d5]
        Anna: [f14]
        Anna: {undo}
        [d4]
        [e5]
        + 44
        + 1
        Björn: {move}";
    snapshot("evening", &format!("{TWO}{script}")).await;
}

#[tokio::test]
async fn a_move_is_taken_back_if_the_others_agree() {
    let script = "
        Anna: /kinaschack ångra
        play d4>d5
        + 20
        Anna: /kinaschack ångra
        play d4>d5 b11>c11
        Anna: /kinaschack ångra
        Anna: {yes}
        Cilla: {yes}
        Björn: {yes}
        play a4>a5
        + 21
        Anna: /kinaschack ångra
        Björn: {no}
        Anna: /kinaschack ångra
        play b11>c11
        Björn: /kinaschack ångra
        play b11>c11
        + 21
        Björn: /kinaschack ångra
        Cilla: /kinaschack ge-upp
        {resign}
        Björn: /kinaschack ångra";
    snapshot("take-back", &format!("{THREE}{script}")).await;
}

#[tokio::test]
async fn long_jumps_are_chosen_explained_and_kept_for_a_rematch() {
    let script = "
        Anna: /kinaschack ny antal-spelare:2 pjäser:10
        Björn: {join}
        play d4>d5 f14>f13 d5>d6 f13>f12
        b4>f8
        Anna: /kinaschack avsluta
        Björn: {end}
        Anna: /kinaschack ny antal-spelare:2 pjäser:10 långhopp:ja
        Björn: {join}
        /kinaschack regler
        play d4>d5 f14>f13 d5>d6 f13>f12
        a3>g9
        c4>c8
        Anna: {move}
        [b4]
        [f8]
        /kinaschack ge-upp
        {resign}
        {rematch}
        {settings}
        /kinaschack inställningar långhopp:ja";
    snapshot("long-jumps", script).await;
}
