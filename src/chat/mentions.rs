//! Commands in a text as mentions, which can be tapped and show in the reader's own language.

use std::collections::HashMap;

use super::commands::COMMANDS;

/// `ids` are by each top command's name. A user's text is never touched, since its backticks are escaped.
pub(super) fn link(text: &str, ids: &HashMap<String, u64>) -> String {
    let mut linked = text.to_owned();
    for name in COMMANDS.iter().filter(|_| text.contains("`/")).map(|command| command.full_name()) {
        if let Some(id) = name.split(' ').next().and_then(|top| ids.get(top)) {
            linked = linked.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"));
        }
    }
    linked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_that_a_message_names_becomes_a_mention() {
        let top = |name: String| (name.split(' ').next().unwrap().to_owned(), 7);
        let ids = COMMANDS.iter().map(|command| top(command.full_name())).collect();
        for file in [
            include_str!("../../assets/locales/sv.ftl"),
            include_str!("../../assets/locales/en.ftl"),
        ] {
            let linked = link(file, &ids);
            assert!(linked.contains("</kinaschack ny:7>"));
            assert_eq!(linked.lines().find(|line| line.contains("`/")), None);
        }
        let name = crate::text::markdown::escape("`/bräde`");
        assert_eq!(link(&name, &ids), name);
    }
}
