//! A `.env` file that was saved under another name, as Notepad and browsers do unasked.

use std::path::Path;

use kinaschack_core::game::printable;

const ADDED_ENDINGS: [&str; 5] = [".txt", ".text", ".rtf", ".docx", ".doc"];

/// The name of a file in `folder` that was probably meant to be `.env`.
pub fn find(folder: &Path) -> Option<String> {
    let files = folder.read_dir().ok()?.flatten().filter(|entry| entry.path().is_file());
    let names = files.filter_map(|entry| entry.file_name().into_string().ok());
    let likeliest =
        names.filter(|name| is_slip(name)).min_by_key(|it| (it != ".env.txt", it.clone()));
    likeliest.map(|name| printable(&name, 60))
}

fn is_slip(name: &str) -> bool {
    let lower = name.to_lowercase();
    let mut stem = lower.trim().trim_end_matches('.');
    while let Some(shorter) = ADDED_ENDINGS.iter().find_map(|ending| stem.strip_suffix(ending)) {
        stem = shorter;
    }
    // A copy is called `.env (1)`, `.env copy` or `.env - kopia`.
    let stem = stem.split([' ', '(']).next().unwrap_or_default();
    name != ".env" && (matches!(stem, "env" | "_env") || stem.ends_with(".env"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_told_from_other_files() {
        for name in [".env.txt", ".ENV.TXT", ".env.txt.txt", "env", "env.txt", ".env ", ".env (1)"]
        {
            assert!(is_slip(name), "{name}");
        }
        assert!(is_slip("kinaschack.env") && is_slip(".env.rtf"));
        for name in [".env", ".env.example", ".env.example.txt", ".envrc", "environment.txt"] {
            assert!(!is_slip(name), "{name}");
        }
    }

    #[test]
    fn only_a_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("env")).unwrap();
        assert_eq!(find(folder.path()), None);
        std::fs::write(folder.path().join(".env.txt"), "").unwrap();
        assert_eq!(find(folder.path()).as_deref(), Some(".env.txt"));
    }
}
