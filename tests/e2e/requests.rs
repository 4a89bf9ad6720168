//! Requests to Discord: rates, slow lines and deferring.
