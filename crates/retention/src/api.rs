//! What the server and the page say to each other about storage. It is ids and numbers; the page has the words.

use std::collections::BTreeMap;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// `GET` gives [`Storage`], and lists only if there is no listing yet. `POST` lists again.
pub const STORAGE_PATH: &str = "api/storage";
/// `POST` [`Thresholds`] for a [`Preview`].
pub const PREVIEW_PATH: &str = "api/storage/preview";
/// `POST` [`Confirmation`] for [`Applied`].
pub const APPLY_PATH: &str = "api/storage/apply";

/// Why OpenClaw archived a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Deleted,
    Reset,
    Bak,
}

/// What takes up room. Only the first three can be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Deleted,
    Reset,
    Bak,
    /// Archives that OpenClaw has not finished writing.
    Unpublished,
    Transcripts,
    Store,
    Database,
    Cold,
    Prompts,
    /// A migration's rollback copies, which no budget counts.
    Leftovers,
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub files: usize,
    pub bytes: u64,
}

/// A kind with no file is absent.
pub type Usage = BTreeMap<Kind, Tally>;

pub fn total_bytes(usage: &Usage) -> u64 {
    usage.values().sum::<Tally>().bytes
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Storage {
    pub listed_at: i64,
    pub allows_actions: bool,
    /// Empty when the source has no OpenClaw directory on this machine.
    pub directories: Vec<Directory>,
    /// One for each OpenClaw among the directories.
    pub configs: Vec<Configured>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Directory {
    pub path: String,
    /// Usually one. Agents can share a directory, and one copied out of its place has none.
    pub agents: Vec<String>,
    pub usage: Usage,
    pub hold: Option<Hold>,
    /// With an error there is no usage and no plan.
    pub error: Option<Failure>,
}

/// Why a directory is measured, but nothing in it is planned. Naming the directory itself lifts this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hold {
    /// The way to it is through a link.
    Linked,
    /// `session.store` leads into another OpenClaw's state, as it does in a copy of a state directory.
    OtherState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub code: FailureCode,
    pub path: String,
    /// The cause in English, to be quoted.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureCode {
    Config,
    Listing,
    /// A database or a JSON store cannot be read.
    Store,
    /// The path no longer leads to the directory that was listed.
    Replaced,
    Removal,
}

/// What `session.maintenance` sets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Configured {
    pub path: String,
    /// Blank if there is an error, or if the config only warns.
    pub thresholds: Thresholds,
    pub only_warns: bool,
    pub error: Option<Failure>,
}

/// As typed, such as `30d` and `2gb`. A blank one sets no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Thresholds {
    pub deleted: String,
    pub reset: String,
    pub max_bytes: String,
    /// Where eviction stops. Blank is 80% of `max_bytes`.
    pub high_water: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    pub plan_id: String,
    pub total: Tally,
    /// How many of those conversations OpenClaw's database will still hold.
    pub in_database: usize,
    pub directories: Vec<DirectoryPlan>,
    /// The first [`Preview::MOST_FILES`]: directory by directory, oldest first.
    pub files: Vec<File>,
}

impl Preview {
    pub const MOST_FILES: usize = 300;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DirectoryPlan {
    #[serde(flatten)]
    pub directory: Directory,
    pub planned: BTreeMap<Reason, Tally>,
    pub shortfall: Option<Shortfall>,
}

/// With every archive gone, the directory would still be above its high-water mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shortfall {
    pub high_water: u64,
    pub remaining: u64,
    pub held_by: Usage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    pub directory: String,
    pub name: String,
    pub reason: Reason,
    pub cause: Cause,
    pub archived_at: i64,
    pub bytes: u64,
    pub in_database: bool,
}

/// Which threshold a file falls to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Age,
    Budget,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Confirmation {
    pub plan_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Applied {
    pub removed: Tally,
    pub in_database: usize,
    /// Already gone.
    pub vanished: usize,
    /// Kept, because they are no longer what the plan showed.
    pub changed: usize,
    pub failures: Vec<Failure>,
}

/// The body of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "code")]
pub enum Refusal {
    /// 400.
    BadValue(BadValue),
    /// 403: the server lacks `--allow-actions`.
    NotAllowed,
    /// 409: the plan was applied, or its listing has been replaced. Preview again.
    PlanGone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BadValue {
    pub field: Field,
    pub flaw: Flaw,
}

/// A field of [`Thresholds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Deleted,
    Reset,
    MaxBytes,
    HighWater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    NotAnAge,
    /// `6M` could be months or minutes.
    AmbiguousUnit,
    NotASize,
    ZeroSize,
}

impl Tally {
    pub fn add(&mut self, bytes: u64) {
        *self = [*self, Self { files: 1, bytes }].iter().sum();
    }
}

impl<'a> Sum<&'a Self> for Tally {
    fn sum<I: Iterator<Item = &'a Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, it| Self {
            files: sum.files + it.files,
            bytes: sum.bytes.saturating_add(it.bytes),
        })
    }
}
