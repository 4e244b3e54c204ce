//! A model of the gateway's methods: its sort, filters and paging, and its refusal of unknown parameters.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use runvitals_status::time::{MINUTE, Millis};
use serde_json::{Value, json};

/// Those that both releases accept.
const LIST_PARAMS: &[&str] =
    &["limit", "offset", "activeMinutes", "includeGlobal", "includeUnknown", "search", "agentId"];

#[derive(Default)]
pub struct Gateway {
    pub rows: BTreeMap<String, Value>,
    /// `None` for a gateway with no audit log.
    pub audit: Option<Vec<Value>>,
    /// `None` for a gateway that does not give its uptime.
    pub booted_at: Option<Millis>,
    /// Each agent's `global`, which is listed when that agent is asked for.
    pub globals: BTreeMap<&'static str, Value>,
    /// Errors to answer with, by method.
    pub refusals: BTreeMap<&'static str, Value>,
    pub ignores_offset: bool,
    /// The most rows that it puts in a page, whatever is asked.
    pub page_cap: Option<usize>,
    /// More methods to offer, each with its answer.
    pub answers: BTreeMap<&'static str, Value>,
    /// Granted in place of the scopes that are asked for.
    pub scopes: Option<Value>,
}

impl Gateway {
    pub fn put(&mut self, row: Value) {
        self.rows.insert(row["key"].as_str().unwrap().to_owned(), row);
    }

    pub fn answer(&self, method: &str, params: &Value, ts: Millis) -> Result<Value, Value> {
        if let Some(error) = self.refusals.get(method) {
            return Err(error.clone());
        }
        assert!(method == "connect" || self.methods().contains(&method), "{method} was not offered");
        Ok(match method {
            "connect" => json!({
                "server": {"version": "test"}, "features": {"methods": self.methods()},
                "auth": {"deviceToken": "issued", "scopes": self.scopes.as_ref().unwrap_or(&params["scopes"])},
                "snapshot": {"uptimeMs": self.booted_at.map(|boot| ts - boot)},
            }),
            "sessions.list" => self.list(params, ts),
            "audit.list" => self.audit_page(params),
            "cron.list" => self.page_of(method, "jobs", params, |_| true),
            "cron.runs" => self.page_of(method, "entries", params, |run| run["jobId"] == params["id"]),
            _ => self.answers.get(method).cloned().unwrap_or(json!({"subscribed": true})),
        })
    }

    fn methods(&self) -> Vec<&'static str> {
        let always = [
            "sessions.list",
            "sessions.subscribe",
            "sessions.messages.subscribe",
            "sessions.messages.unsubscribe",
        ];
        always
            .into_iter()
            .chain(self.audit.as_ref().map(|_| "audit.list"))
            .chain(self.answers.keys().copied())
            .collect()
    }

    fn list(&self, params: &Value, ts: Millis) -> Value {
        assert!(params.as_object().unwrap().keys().all(|name| LIST_PARAMS.contains(&&**name)), "{params}");
        let updated_at = |row: &Value| row["updatedAt"].as_i64().unwrap_or(0);
        let cutoff = params["activeMinutes"].as_i64().map_or(0, |minutes| ts - minutes * MINUTE);
        let search = params["search"].as_str().unwrap_or_default();
        let matching =
            self.rows.iter().filter(|(key, row)| key.contains(search) && updated_at(row) >= cutoff);
        let mut rows: Vec<_> = matching.map(|(_, row)| row).collect();
        if let Some(agent) = params["agentId"].as_str() {
            rows = self.globals.get(agent).into_iter().collect();
        }
        rows.sort_by_key(|row| Reverse(updated_at(row)));

        let offset = if self.ignores_offset { 0 } else { params["offset"].as_u64().unwrap_or(0) as usize };
        let limit = (params["limit"].as_u64().unwrap() as usize).min(self.page_cap.unwrap_or(usize::MAX));
        let page: Vec<_> = rows.iter().skip(offset).take(limit).collect();
        let has_more = offset + page.len() < rows.len();
        json!({"ts": ts, "totalCount": rows.len(), "offset": offset, "hasMore": has_more, "sessions": page})
    }

    /// An answer that is an array is served in pages, and any other as it is.
    fn page_of(
        &self,
        method: &str,
        field: &str,
        params: &Value,
        is_wanted: impl Fn(&&Value) -> bool,
    ) -> Value {
        let Some(all) = self.answers[method].as_array() else { return self.answers[method].clone() };
        let [offset, limit] = ["offset", "limit"].map(|name| params[name].as_u64().unwrap() as usize);
        assert!(limit <= 200, "{params}");
        let rest: Vec<_> = all.iter().filter(is_wanted).skip(offset).collect();
        json!({field: rest[..limit.min(rest.len())], "hasMore": rest.len() > limit})
    }

    fn audit_page(&self, params: &Value) -> Value {
        let is_wanted = |it: &&Value| {
            ["status", "sessionKey", "runId"]
                .iter()
                .all(|name| params[name].is_null() || it[name] == params[name])
                && (params["kind"] == "tool_action") == it["toolName"].is_string()
                && it["occurredAt"].as_i64() >= params["after"].as_i64()
        };
        let records: Vec<_> = self.audit.iter().flatten().rev().filter(is_wanted).collect();
        let start = params["cursor"].as_str().map_or(0, |cursor| cursor.parse().unwrap());
        let end = records.len().min(start + params["limit"].as_u64().unwrap() as usize);
        json!({"events": records[start..end], "nextCursor": (end < records.len()).then(|| end.to_string())})
    }
}
