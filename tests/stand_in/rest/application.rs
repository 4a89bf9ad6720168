//! The application, as the developer portal shows it.

use serde_json::{Value, json};

use super::super::APPLICATION;
use super::super::world::World;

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
