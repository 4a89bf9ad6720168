//! What PGN lets stand around the moves. Each function looks at the start of its text.

use crate::rules::fold_look_alikes;

/// Judgements, check and mate, which may be glued to a move.
const JUDGEMENTS: &str = "!?+#‼⁇⁈⁉±∓⩲⩱∞□";
/// These only count as part of a judgement, as in `+/-`, since they also separate holes.
const BESIDE_JUDGEMENTS: &str = "=/-−–.…,";
const SCORES: [&str; 6] = ["1/2", "0.5", "0,5", "½", "1", "0"];

/// The length of a result such as `1-0`, `½ - ½` or `*`.
pub(super) fn result(text: &str) -> Option<usize> {
    if text.starts_with('*') {
        return Some(1);
    }
    let mut rest = after_score(text)?;
    let after_first = rest.len();
    // One score for each of up to six players.
    for _ in 1..6 {
        let next = rest.trim_start_matches(' ').strip_prefix(['-', '‐', '‑', '–', '—', '−']);
        let Some(after) = next.and_then(|it| after_score(it.trim_start_matches(' '))) else {
            break;
        };
        rest = after;
    }
    let is_whole = rest.len() < after_first && !rest.starts_with(char::is_alphanumeric);
    is_whole.then_some(text.len() - rest.len())
}

fn after_score(text: &str) -> Option<&str> {
    SCORES.iter().find_map(|score| text.strip_prefix(score))
}

/// The length of a numbered judgement such as `$14`, or of something reserved in `<` and `>`.
pub(super) fn token(text: &str) -> Option<usize> {
    let rest = if let Some(number) = text.strip_prefix('$') {
        let digit = |c: char| c.is_ascii_digit();
        number.strip_prefix(digit)?.trim_start_matches(digit)
    } else {
        let inner = text.strip_prefix('<')?;
        let rest = inner[inner.find(['<', '>', '\n'])?..].strip_prefix('>')?;
        // In `<a3>c5>e5` the bracket is a slip, and skipping `a3` would give another move.
        Some(rest).filter(|rest| !rest.starts_with(char::is_alphanumeric))?
    };
    Some(text.len() - rest.len())
}

/// The number and the rest of `12.d4>d5` or `12...`.
pub(super) fn split_number(word: &str) -> (&str, &str) {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with(['.', '…']) {
        (&word[..word.len() - rest.len()], rest.trim_start_matches(['.', '…']))
    } else {
        ("", word)
    }
}

/// `d4>d5` for `d4>d5!?`, and nothing for `+-`.
pub(super) fn without_judgement(word: &str) -> &str {
    let bare = word.trim_end_matches(|c| JUDGEMENTS.contains(c) || BESIDE_JUDGEMENTS.contains(c));
    if word[bare.len()..].contains(|c| JUDGEMENTS.contains(c)) { bare } else { word }
}

/// Whether a word between two moves says nothing: a number without its dot, dots without their
/// number, the judgement `=`, or only invisible characters.
pub(super) fn is_filler(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
        || fold_look_alikes(word).chars().all(|c| " .=".contains(c))
}
