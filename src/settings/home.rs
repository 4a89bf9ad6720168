//! Where a bot has its settings, and the folder that its paths begin in.

use std::path::{Path, PathBuf};

/// As in `deploy/kinaschack.service`.
const UNITS_PROGRAM: &str = "usr/local/bin/kinaschack";
const UNIT: &str = "etc/systemd/system/kinaschack.service";

#[derive(Debug, PartialEq)]
pub struct Home {
    pub folder: PathBuf,
    pub settings_file: PathBuf,
    /// Only the systemd unit has one.
    pub token_file: Option<PathBuf>,
}

impl Home {
    pub fn working_folder() -> Self {
        Self { folder: PathBuf::new(), settings_file: ".env".into(), token_file: None }
    }

    /// For the commands that look after a bot. Run with the systemd unit's program, they mean the
    /// unit's bot, unless the working folder has settings of its own.
    pub fn of_bot() -> Self {
        Self::find("/".as_ref(), &std::env::current_exe().unwrap_or_default(), ".".as_ref())
    }

    fn find(root: &Path, program: &Path, working_folder: &Path) -> Self {
        let is_units_program =
            root.join(UNITS_PROGRAM).canonicalize().is_ok_and(|it| it == program);
        if !is_units_program || !root.join(UNIT).exists() || working_folder.join(".env").exists() {
            return Self::working_folder();
        }
        Self {
            folder: root.join("var/lib/kinaschack"),
            settings_file: root.join("etc/kinaschack/settings"),
            token_file: Some(root.join("etc/kinaschack/token")),
        }
    }

    pub fn is_units(&self) -> bool {
        self.token_file.is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_the_installed_units_own_program_means_its_bot() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let create = |path: &str| {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::write(root.join(path), "").unwrap();
        };
        let home = |program| Home::find(&root, &root.join(program), &root.join("home"));
        create(UNITS_PROGRAM);
        assert_eq!(home(UNITS_PROGRAM), Home::working_folder());
        create(UNIT);
        assert_eq!(home("target/debug/kinaschack"), Home::working_folder());
        let units = home(UNITS_PROGRAM);
        create("home/.env");
        assert_eq!(home(UNITS_PROGRAM), Home::working_folder());

        let unit = include_str!("../../deploy/kinaschack.service");
        for (key, path) in [
            ("WorkingDirectory=/", units.folder),
            ("EnvironmentFile=-/", units.settings_file),
            ("LoadCredential=token:/", units.token_file.unwrap()),
            ("/token /", root.join(UNITS_PROGRAM)),
        ] {
            let line = format!("{key}{}", path.strip_prefix(&root).unwrap().display());
            assert!(unit.contains(&line), "{line}");
        }
    }
}
