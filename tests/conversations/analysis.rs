use kinaschack::internals::text::Language;
use kinaschack_core::game::{ImportId, Place};

use crate::{Table, assert_has};

const TWO_SLIPS: &str = include_str!("../data/two-slips.kina");

async fn with_file(language: Language, record: &str) -> Table {
    let table = Table::new(language).await;
    std::fs::write(table.folder.path().join("parti.kina"), record).unwrap();
    table
}

#[tokio::test]
async fn an_imported_game_is_analysed_tried_again_and_played_on() {
    let script = "
        Anna: /kinaschack importera fil:parti.kina
        {analysis}
        {retry}
        [f11]
        [e11]
        {retry}
        [f11]
        [f12]
        {next-mistake}
        {solution}
        {previous-point}
        {next-move}
        {play-from}
        /kinaschack exportera";
    for language in Language::ALL {
        with_file(language, TWO_SLIPS).await.snapshot("analysis", script).await;
    }
}

#[tokio::test]
async fn only_the_moves_that_people_made_are_judged() {
    let mut table = Table::new(Language::Swedish).await;
    let script = "
        Anna: /kinaschack ny antal-spelare:2 pjäser:10 nivå:lätt
        Björn: {join}
        play d4>d5 f14>f13 d5>d4
        Björn: /kinaschack lämna
        {hand-over}
        Anna: d4>d5
        /kinaschack ångra
        /kinaschack ge-upp
        {resign}
        /kinaschack analys";
    table.run(script).await;
    assert_has(&table.run("{review}\n[Röd, drag 2]").await, "❌");
    let by_the_computer = table.say("{next-move}").await;
    assert_has(&by_the_computer, "Drag 2 av 2");
    assert!(!by_the_computer.contains(['❌', '👌', '⭐']), "{by_the_computer}");
}

#[tokio::test]
async fn only_a_persons_latest_imports_are_kept() {
    let mut table = with_file(Language::Swedish, "[Pieces 10] resign:N").await;
    for _ in 0..21 {
        table.run("Anna: /kinaschack importera fil:parti.kina\n+ 60").await;
    }
    let kept = async |id| {
        table
            .chat
            .service
            .store
            .import(ImportId(id), Place::TERMINAL.channel)
            .await
            .unwrap()
            .is_some()
    };
    assert_eq!([kept(1).await, kept(2).await, kept(21).await], [false, true, true]);
}

#[tokio::test]
async fn the_first_hint_against_the_adaptive_level_asks_and_the_win_gives_its_moves() {
    let mut table = Table::new(Language::Swedish).await;
    table.run("Anna: /kinaschack ny datorspelare:1 antal-spelare:2 pjäser:10 nivå:anpassad").await;
    assert_has(&table.say("/tips").await, "går du inte upp en nivå");
    assert_has(&table.say("{take-hint}").await, "Datorn skulle flytta");
    assert_has(&table.say("/tips").await, "Datorn skulle flytta");
    table.play_well(99).await;
    table.say("/kinaschack exportera").await;
    let export = std::fs::read_to_string(table.folder.path().join("kinaschack-1.kina")).unwrap();
    let (moves, _) = export.lines().last().unwrap().split_once(". ").unwrap();
    assert_has(&table.say("/bräde").await, &format!("i mål på {moves} drag, med lite hjälp"));
    assert_has(&table.say("/kinaschack repris").await, &format!("repris, {moves} drag"));
    assert!(export.starts_with("[Date \"2027.01.15\"]\n[Result \"1-0\"]\n"), "{export}");
}
