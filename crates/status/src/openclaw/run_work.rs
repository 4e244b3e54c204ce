//! How far a live run has come: its start, the tools that it is in, and whether it repeats itself.

use crate::openclaw::{LoggedRun, ToolRecord};
use crate::session::{RepeatedCall, ToolInUse};
use crate::time::Millis;

/// More than a model makes at once. It bounds what lost results can leave behind.
const OPEN_CALLS_KEPT: usize = 32;
/// The audit log has only the names of calls. This many that we hear to be the same vouch for those before them.
const CALLS_THAT_CONFIRM: u32 = 3;

/// The start or the result of a tool call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// A hash of the arguments, or of the result.
    pub digest: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct RunWork {
    pub run_id: String,
    pub started_at: Option<Millis>,
    /// When it last began or was about to begin again.
    pub attempt_at: Option<Millis>,
    /// Any progress after this would have reached us.
    pub watched_since: Option<Millis>,
    /// Whether it is in no tool but those below.
    knows_tools: bool,
    open_calls: Vec<(ToolCall, Millis)>,
    /// The tools that the audit log showed it to be in.
    logged_open: Vec<String>,
    last_result_id: Option<String>,
    repeat: Option<Repeat>,
    /// Whether we have heard two calls that differ.
    has_varied: bool,
    /// The calls of one tool that came before the first that we heard.
    logged_calls: Option<RepeatedCall>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Repeat {
    digests: (u64, u64),
    calls: RepeatedCall,
}

impl RunWork {
    pub fn new(run_id: String) -> Self {
        Self { run_id, ..Self::default() }
    }

    pub fn begin_attempt(&mut self, at: Millis) {
        self.attempt_at = Some(at);
        self.open_calls.clear();
        self.logged_open.clear();
    }

    /// The model is at work, so no call from before we listened is still open.
    pub fn record_model_turn(&mut self) {
        self.knows_tools = true;
        self.logged_open.clear();
    }

    pub fn record_interruption(&mut self) {
        (self.watched_since, self.knows_tools) = (None, false);
        self.open_calls.clear();
        self.logged_open.clear();
    }

    /// A gateway can send each tool event twice, under two names.
    pub fn start_call(&mut self, call: ToolCall, at: Millis) {
        self.open_calls.retain(|(open, _)| open.id != call.id);
        if self.open_calls.len() == OPEN_CALLS_KEPT {
            self.open_calls.remove(0);
        }
        self.open_calls.push((call, at));
    }

    pub fn end_call(&mut self, result: ToolCall) {
        let is_repeated_event = self.last_result_id.as_ref() == Some(&result.id);
        let started = self.open_calls.extract_if(.., |(open, _)| open.id == result.id).next();
        if let Some((call, at)) = started {
            self.count(call.name, (call.digest, result.digest), at);
        } else if let Some(nth) = self.logged_open.iter().position(|name| *name == result.name)
            && !is_repeated_event
        {
            self.logged_open.remove(nth);
        }
        self.last_result_id = Some(result.id);
    }

    /// `is_current` says that the run has done nothing since the log was asked. A call that began just before we
    /// listened may be missing from the first reading, so the second `corrects` it.
    pub fn record_log(&mut self, run: &LoggedRun, is_current: bool, corrects: bool) {
        self.started_at = Some(run.started_at);
        if is_current && (corrects || !self.knows_tools) {
            let is_heard = |name: &String| self.open_calls.iter().any(|(call, _)| call.name == *name);
            self.logged_open =
                ToolRecord::open_in(&run.tools).into_iter().filter(|it| !is_heard(it)).collect();
            self.knows_tools = true;
        }
        let heard = self.repeat.as_ref().map_or(0, |repeat| repeat.calls.count);
        self.logged_calls = ToolRecord::last_of_one_tool(&run.tools)
            .map(|calls| RepeatedCall { count: calls.count.saturating_sub(heard), ..calls });
    }

    pub fn tool(&self) -> Option<ToolInUse> {
        let name = self.open_calls.first().map(|(call, _)| &call.name).or(self.logged_open.first());
        (name.is_some() || !self.knows_tools).then(|| ToolInUse { name: name.cloned() })
    }

    pub fn repeated_call(&self) -> Option<RepeatedCall> {
        let heard = &self.repeat.as_ref()?.calls;
        match self.logged_alike().filter(|_| heard.count >= CALLS_THAT_CONFIRM) {
            Some(logged) => Some(RepeatedCall { count: logged.count + heard.count, ..logged.clone() }),
            None => (heard.count > 1).then(|| heard.clone()),
        }
    }

    /// How many calls would be known to be the same, if the next few are.
    pub fn unconfirmed_calls(&self) -> u32 {
        let heard = self.repeat.as_ref().map_or(0, |repeat| repeat.calls.count);
        self.logged_alike().filter(|_| heard < CALLS_THAT_CONFIRM).map_or(0, |logged| logged.count + heard)
    }

    fn logged_alike(&self) -> Option<&RepeatedCall> {
        let is_same_tool = |logged: &&RepeatedCall| self.repeat.iter().all(|it| it.calls.tool == logged.tool);
        self.logged_calls.as_ref().filter(|logged| !self.has_varied && logged.count > 0).filter(is_same_tool)
    }

    fn count(&mut self, tool: String, digests: (u64, u64), at: Millis) {
        match &mut self.repeat {
            Some(repeat) if repeat.digests == digests && repeat.calls.tool == tool => repeat.calls.count += 1,
            last => {
                self.has_varied |= last.is_some();
                *last = Some(Repeat { digests, calls: RepeatedCall { tool, count: 1, since: Some(at) } });
            }
        }
    }
}
