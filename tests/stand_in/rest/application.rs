//! The application, as the developer portal shows it.

use serde_json::{Value, json};

use super::super::APPLICATION;
use super::super::limits;
use super::super::world::World;
use super::{Answer, Call};

/// As the portal makes a new one.
pub fn new_application() -> Value {
    let link = json!({"scopes": ["applications.commands"], "permissions": "0"});
    json!({
        "id": APPLICATION.to_string(), "name": "Kinaschack", "icon": null, "description": "",
        "bot_public": true, "bot_require_code_grant": false, "interactions_endpoint_url": null,
        "install_params": link,
        "integration_types_config": {
            "0": {"oauth2_install_params": link}, "1": {"oauth2_install_params": link},
        },
    })
}

impl World {
    /// Each field that is sent is replaced as a whole.
    pub(super) fn edit_application(&mut self, call: &Call) -> Answer {
        self.check(limits::application(&call.body))?;
        for (field, value) in call.body.as_object().unwrap() {
            self.application[field] = if field == "icon" { json!("a-hash") } else { value.clone() };
        }
        Ok(Some(self.application.clone()))
    }

    /// The install types that are on: 0 for servers, 1 for users.
    pub fn installs(&self) -> Vec<u8> {
        let config = self.application["integration_types_config"].as_object().unwrap();
        config.keys().map(|install| install.parse().unwrap()).collect()
    }

    /// Turns on just these, each with the scopes that it should have.
    pub fn set_installs(&mut self, installs: &[u8]) {
        let link = |install: &u8| {
            let scopes = &["applications.commands", "bot"][..if *install == 0 { 2 } else { 1 }];
            let link = json!({"scopes": scopes, "permissions": "0"});
            (install.to_string(), json!({"oauth2_install_params": link}))
        };
        self.application["integration_types_config"] = installs.iter().map(link).collect();
    }
}
