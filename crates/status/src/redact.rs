//! Takes names, peer ids and free text out of an export, and leaves every verdict as it was.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::key::split_agent_key;
use crate::rules::BLOCKED_ERROR_TEXT;
use crate::{Entry, Export, Problem, Warning};

/// The parts of a key that say what kind of session it is.
const KINDS: &[&str] = &[
    "acp", "binding", "channel", "cron", "direct", "discord", "dm", "global", "group", "imessage", "main",
    "matrix", "msteams", "run", "signal", "slack", "subagent", "telegram", "thread", "topic", "unknown",
    "webchat", "whatsapp",
];
const HIDDEN: &str = "redacted";

/// Numbers in order of appearance, and not hashes: a phone number's hash can be reversed by trying them all.
#[derive(Default)]
struct Aliases(BTreeMap<String, usize>);

impl Export {
    pub fn redacted(mut self) -> Self {
        let mut aliases = Aliases::default();
        self.source.name = HIDDEN.to_owned();
        self.entries.iter_mut().for_each(|entry| aliases.redact(entry));
        self.warnings.iter_mut().for_each(|warning| aliases.redact_warning(warning));
        for named in &mut self.sources {
            (named.name, named.source.name) = (aliases.alias(&named.name), HIDDEN.to_owned());
            named.warnings.iter_mut().for_each(|warning| aliases.redact_warning(warning));
        }
        self
    }
}

impl Aliases {
    fn redact_warning(&mut self, warning: &mut Warning) {
        match warning {
            Warning::UnreadableRow { key, detail, .. } => {
                key.iter_mut().for_each(|key| self.hide_key(key));
                *detail = HIDDEN.to_owned();
            }
            Warning::UnreadableSession { key, detail } => {
                self.hide_key(key);
                *detail = HIDDEN.to_owned();
            }
            Warning::UnreadableStore { path, detail } => (*path, *detail) = (HIDDEN.into(), HIDDEN.into()),
            Warning::SourceDown { problem } => *problem = Problem::Unreachable { detail: None },
            Warning::AgentDegraded { hint, .. } => *hint = None,
            Warning::UnimportedStore { path } | Warning::NewerSchema { path, .. } => *path = HIDDEN.into(),
            Warning::DuplicateKey { key } => self.hide_key(key),
            Warning::MissingRows { .. }
            | Warning::AgentsUnchecked
            | Warning::FilteredForUser
            | Warning::OnlyRecent { .. }
            | Warning::TimeMoved
            | Warning::NotYetHeard { .. }
            | Warning::Loading
            | Warning::NoStatuses
            | Warning::NoEvents
            | Warning::NoAudit
            | Warning::HostStopped => {}
        }
    }

    fn redact(&mut self, Entry { source, row, observed, .. }: &mut Entry) {
        let row = Arc::make_mut(row);
        (row.label, row.worktree) = (None, None);
        // NanoClaw names an agent's folder after its chat.
        let folder = row.agent_id.iter_mut().filter(|_| observed.nanoclaw.is_some());
        folder.chain(source).for_each(|name| *name = self.alias(name));
        row.last_run_error.take_if(|error| error.trim() != BLOCKED_ERROR_TEXT);
        row.goal.iter_mut().for_each(|goal| goal.last_status_note = None);
        row.agent_status.iter_mut().for_each(|status| status.note = None);

        let related = row.spawned_by.iter_mut().chain(row.child_sessions.iter_mut().flatten());
        related.chain([&mut row.key]).for_each(|key| self.hide_key(key));
        // Clients choose run ids, and some hold a session key.
        let digest_run = row.observer_digest.iter_mut().flat_map(|digest| &mut digest.run_id);
        let runs =
            row.active_run_ids.iter_mut().flatten().chain(&mut observed.open_run_ids).chain(digest_run);
        runs.chain(&mut row.last_run_id).chain(&mut row.session_id).for_each(|id| *id = self.alias(id));
    }

    fn hide_key(&mut self, key: &mut String) {
        let kept_parts = if split_agent_key(key).is_some() { 2 } else { 0 };
        let is_kind =
            |part: &str| part.is_empty() || KINDS.iter().any(|kind| part.trim().eq_ignore_ascii_case(kind));
        let hide = |(index, part): (usize, &str)| {
            if index < kept_parts || is_kind(part) { part.to_owned() } else { self.alias(part) }
        };
        *key = key.split(':').enumerate().map(hide).collect::<Vec<_>>().join(":");
    }

    fn alias(&mut self, text: &str) -> String {
        let next = self.0.len() + 1;
        format!("id{}", self.0.entry(text.to_owned()).or_insert(next))
    }
}
