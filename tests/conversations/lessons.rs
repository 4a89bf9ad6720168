use crate::snapshot;

#[tokio::test]
async fn every_kind_of_wrong_move_gets_its_reason_and_another_try() {
    let moves = "a3 a5, a4 a5, next, d7 d8, d7 f9, next, c6 e10, b4 b5, c6 e12, next, \
        b5 d7, e7 e8, b5 h13, next, f13 f14, f12 f14, f13 e13, f13 g14";
    let lines = moves.split(", ").map(|it| match it.split_once(' ') {
        Some((from, to)) => format!("[{from}]\n[{to}]\n"),
        None => "{next-lesson}\n".to_owned(),
    });
    snapshot("lessons", &format!("Anna: /kinaschack lär-dig\n{}", lines.collect::<String>())).await;
}
