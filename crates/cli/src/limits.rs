//! The limits, as options and as the config gives them.

use std::str::FromStr;

use clap::Args;
use runvitals_status::session::Limits;
use runvitals_status::time::{Millis, duration};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::terminal;

#[derive(Args, Clone, Copy, Default, Deserialize)]
#[command(next_help_heading = "Limits")]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
pub struct LimitArgs {
    /// How long a running session may lack a live run, and a reply or a job be late [default: 5m]
    #[arg(long, value_name = "DURATION")]
    grace: Option<Length>,
    /// How long an ACP session may be quiet before it is Unverified [default: 1h]
    #[arg(long, value_name = "DURATION")]
    external: Option<Length>,
    /// How long a live run may wait on its model before it is Silent [default: 5m]
    #[arg(long, value_name = "DURATION")]
    silence: Option<Length>,
    /// The same, inside a tool [default: 30m]
    #[arg(long, value_name = "DURATION")]
    tool_silence: Option<Length>,
    /// How long one run may be live [default: 6h]
    #[arg(long, value_name = "DURATION")]
    overrun: Option<Length>,
    /// How long a failed run or a lost reply stays a finding [default: 24h]
    #[arg(long, value_name = "DURATION")]
    recent: Option<Length>,
    /// How long a channel may try to reconnect [default: 1m]
    #[arg(long, value_name = "DURATION")]
    channel_down: Option<Length>,
    /// How long a job with no timeout of its own may be marked running [default: 1h]
    #[arg(long, value_name = "DURATION")]
    job_timeout: Option<Length>,
    /// How many identical tool calls in a row are a loop [default: 20]
    #[arg(long, value_name = "COUNT")]
    loop_calls: Option<LoopCalls>,
}

#[derive(Clone, Copy)]
pub struct Length(pub Millis);

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u32")]
struct LoopCalls(u32);

impl LimitArgs {
    /// These, and for the rest those of the config.
    pub fn over(self, config: Self) -> Limits {
        let length = |pick: fn(&Self) -> Option<Length>| pick(&self).or(pick(&config)).map(|it| it.0);
        Limits {
            grace: length(|it| it.grace),
            external: length(|it| it.external),
            silence: length(|it| it.silence),
            tool_silence: length(|it| it.tool_silence),
            overrun: length(|it| it.overrun),
            recent: length(|it| it.recent),
            channel_down: length(|it| it.channel_down),
            job_timeout: length(|it| it.job_timeout),
            loop_calls: self.loop_calls.or(config.loop_calls).map(|it| it.0),
        }
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // humantime's own errors repeat the text.
        let length = humantime::parse_duration(text).ok().and_then(|it| duration(it.as_millis() as f64));
        length.map(Self).ok_or_else(|| terminal::text("error-not-a-duration", &[]))
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

impl TryFrom<u32> for LoopCalls {
    type Error = String;

    fn try_from(count: u32) -> Result<Self, Self::Error> {
        (count >= 2).then_some(Self(count)).ok_or_else(|| terminal::text("error-loop-calls", &[]))
    }
}

impl FromStr for LoopCalls {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(0).try_into()
    }
}
