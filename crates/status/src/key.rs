//! Session keys.

use std::borrow::Cow;
use std::collections::BinaryHeap;

/// What tells one session from another. Most keys name their agent; `global` and the like can exist once per agent.
pub fn identity<'a>(key: &'a str, agent_id: Option<&str>) -> Cow<'a, str> {
    match agent_id {
        Some(agent) if split_agent_key(key).is_none() => format!("{agent}\n{key}").into(),
        _ => key.into(),
    }
}

/// Splits `agent:<id>:<rest>`, trimmed and in any case.
pub(crate) fn split_agent_key(key: &str) -> Option<(&str, &str)> {
    let (prefix, tail) = key.trim().split_once(':')?;
    let (agent, rest) = tail.split_once(':')?;
    (prefix.eq_ignore_ascii_case("agent") && !agent.is_empty()).then_some((agent, rest))
}

/// A scheduled run reports under `agent:<id>:cron:<job>:run:<session>`, but only its job's key is listed.
pub fn listed_key(key: &str) -> &str {
    // Not `split_once(":run:")`: searching text for text takes 4 kB of the wasm module.
    match key.splitn(6, ':').collect::<Vec<_>>()[..] {
        ["agent", _, "cron", _, "run", session] => key.get(..key.len() - ":run:".len() - session.len()),
        _ => None,
    }
    .unwrap_or(key)
}

/// A key of an agent's store as the gateway lists it, or `None` if the gateway hides it.
pub(crate) fn as_listed(key: &str, agent: Option<&str>) -> Option<String> {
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

/// Sorts by a hash first. Keys share long beginnings, so comparing their text is most of the time of a sort.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hashed<'a>(u32, Cow<'a, str>);

impl<'a> Hashed<'a> {
    pub fn new(key: Cow<'a, str>) -> Self {
        Self(key.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())), key)
    }
}

/// The keys in the order of [`Hashed`], each with its position. A heap takes far less of the wasm module than a map or `sort`.
pub(crate) fn equals_together<'a>(keys: &mut dyn Iterator<Item = Cow<'a, str>>) -> Vec<(Hashed<'a>, usize)> {
    let mut heap = BinaryHeap::new();
    keys.map(Hashed::new).zip(0..).for_each(|placed| heap.push(placed));
    heap.into_sorted_vec()
}
