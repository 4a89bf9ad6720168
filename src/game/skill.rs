//! An estimate of how well somebody plays.

use serde::{Deserialize, Serialize};
use skillratings::weng_lin::WengLinRating;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub mean: f64,
    pub uncertainty: f64,
}

impl Default for Skill {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

impl From<WengLinRating> for Skill {
    fn from(WengLinRating { rating, uncertainty }: WengLinRating) -> Self {
        Self { mean: rating, uncertainty }
    }
}
