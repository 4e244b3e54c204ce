//! Session keys.

use std::borrow::Cow;

/// What tells one session from another. Most keys name their agent; `global` and the like can exist once per agent.
pub fn identity<'a>(key: &'a str, agent_id: Option<&str>) -> Cow<'a, str> {
    match agent_id {
        Some(agent) if split_agent_key(key).is_none() => format!("{agent}\n{key}").into(),
        _ => key.into(),
    }
}

/// The same, among the sessions of several sources. `source` is the name of one, if sources have names.
pub fn identity_in<'a>(source: Option<&str>, key: &'a str, agent_id: Option<&str>) -> Cow<'a, str> {
    let within_source = identity(key, agent_id);
    source.map_or(within_source.clone(), |source| format!("{source}\n\n{within_source}").into())
}

/// Splits `agent:<id>:<rest>`, trimmed and in any case.
pub fn split_agent_key(key: &str) -> Option<(&str, &str)> {
    let (prefix, tail) = key.trim().split_once(':')?;
    let (agent, rest) = tail.split_once(':')?;
    (prefix.eq_ignore_ascii_case("agent") && !agent.is_empty()).then_some((agent, rest))
}

/// A scheduled run reports under `agent:<id>:cron:<job>:run:<session>`, but only its job's key is listed.
pub fn listed_key(key: &str) -> &str {
    let is_job = |job: &&str| matches!(job.split(':').collect::<Vec<_>>()[..], ["agent", _, "cron", _]);
    key.match_indices(":run:").map(|(end, _)| &key[..end]).find(is_job).unwrap_or(key)
}

/// The id of the job whose own session this is.
pub fn job_of_key(key: &str) -> Option<&str> {
    split_agent_key(listed_key(key))?.1.strip_prefix("cron:")
}

/// A key of an agent's store as the gateway lists it, or `None` if the gateway hides it.
pub fn as_listed(key: &str, agent: Option<&str>) -> Option<String> {
    let key = match agent {
        Some(agent) if split_agent_key(key).is_none() && !matches!(key, "global" | "unknown") => {
            format!("agent:{agent}:{key}")
        }
        _ => key.to_owned(),
    };
    let is_internal =
        split_agent_key(&key).is_some_and(|(_, rest)| rest.starts_with("internal-session-effects:"));
    (!is_internal && listed_key(&key) == key).then_some(key)
}
