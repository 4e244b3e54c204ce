//! What the OpenClaw plugin in `ui/plugin` makes of the watcher's projection: the part that one viewer may see, and
//! the answer in words.

mod text;
mod visible;

use js_sys::{Date, Function};
use runvitals_formats::input;
use runvitals_formats::projection::Projection;
use runvitals_i18n::{Language, Messages};
use runvitals_status::report::{Outlook, Report};
use runvitals_status::session::Limits;
use runvitals_status::source::Link;
use runvitals_status::time::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct CheckResult {
    pub text: String,
    /// That of `runvitals check`.
    #[wasm_bindgen(js_name = exitCode)]
    pub exit_code: u8,
}

/// The projection without the sessions that `may_see` refuses. Nothing if that leaves all of it.
#[wasm_bindgen]
pub fn narrow(
    projection: &str,
    #[wasm_bindgen(unchecked_param_type = "(key: string, agentId?: string, spawnedBy?: string) => boolean")]
    may_see: &Function,
) -> Result<Option<String>, JsError> {
    let mut report = read(projection)?;
    let is_narrowed = visible::narrow(&mut report, &|key, agent, parent| {
        may_see.call3(&JsValue::NULL, &key.into(), &agent.into(), &parent.into()) == Ok(JsValue::TRUE)
    });
    Ok(is_narrowed.then(|| serde_json::to_string(&Projection::of(&report))).transpose()?)
}

/// The tag of the best language that there is. `complete` adds a tag's likely script and region.
#[wasm_bindgen]
pub fn language(
    wanted: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "(tag: string) => string")] complete: &Function,
) -> String {
    let complete = |tag: &str| complete.call1(&JsValue::NULL, &tag.into()).ok()?.as_string();
    Language::negotiate(&wanted, &complete).tag().to_owned()
}

/// `messages` is the Fluent text of the language `tag`, with that for terminals.
#[wasm_bindgen]
pub fn check(
    projection: &str,
    tag: &str,
    messages: &str,
    is_for_agent: bool,
) -> Result<CheckResult, JsError> {
    let language = Language::all().find(|it| it.tag() == tag).unwrap_or(Language::ENGLISH);
    let messages = Messages::translated(language, messages).for_terminal();
    let (report, now) = (read(projection)?, Date::now() as Millis);
    let outlook = report.outlook(now);
    let exit_code = match outlook {
        Outlook::AllClear => 0,
        Outlook::Attention(_) => 1,
        _ => 2,
    };
    Ok(CheckResult { text: text::of(&report, outlook, now, is_for_agent, &messages), exit_code })
}

/// As a report of a live gateway, whose verdicts count as frozen once they are old.
fn read(projection: &str) -> Result<Report, JsError> {
    let mut report =
        input::decode(projection, "OpenClaw")?.judge(Limits::default(), None, Date::now() as Millis);
    for source in report.sources_mut() {
        source.link = Link::Live;
        // Those of a file, which do not hold for what the watcher has read.
        source.origin.blind_spots.clear();
        if let Some(problem) = source.problem().cloned() {
            *source = source.down(problem, None);
        }
    }
    Ok(report)
}
