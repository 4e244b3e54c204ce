//! What the server and the page say to each other about storage. It is ids and numbers; the page has the words.

use std::collections::BTreeMap;
use std::error::Error;
use std::iter::{self, Sum};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// `GET` gives [`StorageReport`], and lists only if there is no listing yet. `POST` lists again.
pub const STORAGE_PATH: &str = "api/storage";
/// `POST` [`PreviewRequest`] for a [`PrunePreview`].
pub const PREVIEW_PATH: &str = "api/storage/preview";
/// `POST` [`FilesRequest`] for more [`PlannedFile`]s.
pub const FILES_PATH: &str = "api/storage/files";
/// `POST` [`ApplyRequest`] for [`PruneSummary`].
pub const APPLY_PATH: &str = "api/storage/apply";

/// What takes up room. Only the first five can be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Deleted,
    Reset,
    Bak,
    /// What a transcript held before OpenClaw repaired it.
    RepairCopy,
    /// From a write that is in progress, or was cut short.
    Temporary,
    /// Archives that OpenClaw has not finished writing.
    Unpublished,
    Transcripts,
    /// No session in the store has their id.
    UnusedTranscripts,
    Checkpoints,
    Store,
    Database,
    /// The part of a database and its log that holds no data.
    FreePages,
    Cold,
    Prompts,
    /// Scripts know them by this key, though `--leftovers` never removes them.
    #[serde(rename = "leftovers")]
    MigrationBackups,
    Other,
}

impl FileKind {
    pub fn message_id(self) -> &'static str {
        match self {
            Self::Deleted => "kind-deleted",
            Self::Reset => "kind-reset",
            Self::Bak => "kind-bak",
            Self::RepairCopy => "kind-repair-copy",
            Self::Temporary => "kind-temporary",
            Self::Unpublished => "kind-unpublished",
            Self::Transcripts => "kind-transcripts",
            Self::UnusedTranscripts => "kind-unused-transcripts",
            Self::Checkpoints => "kind-checkpoints",
            Self::Store => "kind-store",
            Self::Database => "kind-database",
            Self::FreePages => "kind-free-pages",
            Self::Cold => "kind-cold",
            Self::Prompts => "kind-prompts",
            Self::MigrationBackups => "kind-migration-backups",
            Self::Other => "kind-other",
        }
    }

    pub fn is_archive(self) -> bool {
        matches!(self, Self::Deleted | Self::Reset | Self::Bak)
    }

    pub fn is_leftover(self) -> bool {
        matches!(self, Self::RepairCopy | Self::Temporary)
    }

    /// OpenClaw gives free pages back before it evicts an archive, and never counts a migration's backups.
    pub fn counts_towards_budget(self) -> bool {
        !matches!(self, Self::FreePages | Self::MigrationBackups)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileTotal {
    pub files: usize,
    pub bytes: u64,
}

/// A kind with no file is absent.
pub type DiskUsage = BTreeMap<FileKind, FileTotal>;

pub fn total_bytes(usage: &DiskUsage) -> u64 {
    usage.values().sum::<FileTotal>().bytes
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StorageReport {
    pub listed_at: i64,
    pub allows_actions: bool,
    /// Empty when the source has no OpenClaw directory on this machine.
    pub directories: Vec<DirectoryUsage>,
    /// One for each set of directories that share their thresholds.
    pub configs: Vec<MaintenanceConfig>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DirectoryUsage {
    pub path: String,
    /// Usually one. Agents can share a directory, and one copied out of its place has none.
    pub agents: Vec<String>,
    pub usage: DiskUsage,
    /// Largest first.
    pub largest: Vec<LargeFile>,
    pub hold: Option<SkipReason>,
    /// With an error there is no usage and no plan.
    pub error: Option<StorageError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LargeFile {
    /// Relative to the directory, or absolute for a database outside it.
    pub name: String,
    pub kind: FileKind,
    pub bytes: u64,
}

/// Why a directory is measured, but nothing in it is planned. Naming the directory itself lifts this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    /// The way to it is through a link.
    Linked,
    /// `session.store` leads into another OpenClaw's state, as it does in a copy of a state directory.
    OtherState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StorageError {
    pub code: StorageErrorCode,
    pub path: String,
    /// The cause in English, to be quoted.
    pub detail: String,
    /// The same as data, so that the program can translate it.
    #[serde(skip)]
    pub cause: Option<Arc<dyn Error + Send + Sync>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StorageErrorCode {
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
pub struct MaintenanceConfig {
    /// The state directory that it governs, or a sessions directory that no OpenClaw claims.
    pub root: String,
    /// The config file. Empty if there is no OpenClaw.
    pub path: String,
    /// Blank if there is an error, or if the config only warns.
    pub thresholds: Thresholds,
    /// The keys that `thresholds` came from, each with its value, such as `pruneAfter 14d`.
    pub settings: Vec<String>,
    /// It was read as the releases that keep sessions in `sessions.json` read it.
    pub is_for_json_store: bool,
    pub only_warns: bool,
    pub error: Option<StorageError>,
}

/// As typed, such as `30d` and `2gb`. A blank one sets no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Thresholds {
    pub deleted: String,
    pub reset: String,
    pub leftovers: String,
    pub max_bytes: String,
    /// Where eviction stops. Blank is 80% of `max_bytes`.
    pub high_water: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PreviewRequest {
    /// A [`MaintenanceConfig::root`]. The plan covers only its directories.
    pub root: String,
    pub thresholds: Thresholds,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PrunePreview {
    pub plan_id: String,
    pub total: FileTotal,
    /// How many of those conversations OpenClaw's database will still hold.
    pub in_database: usize,
    pub directories: Vec<DirectoryPlan>,
    /// The first [`PrunePreview::FIRST_FILES`]: directory by directory, oldest first.
    pub files: Vec<PlannedFile>,
}

impl PrunePreview {
    pub const FIRST_FILES: usize = 300;
}

/// Asks for `count` files of a plan, after the first `skip`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FilesRequest {
    pub plan_id: String,
    pub skip: usize,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DirectoryPlan {
    #[serde(flatten)]
    pub directory: DirectoryUsage,
    pub planned: DiskUsage,
    pub shortfall: Option<BudgetShortfall>,
}

/// With every archive gone, the directory would still be above its high-water mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BudgetShortfall {
    pub max_bytes: u64,
    pub high_water: u64,
    pub remaining: u64,
    pub held_by: DiskUsage,
}

impl BudgetShortfall {
    /// If so, eviction stops at the budget. If not, nothing is evicted.
    pub fn can_meet_budget(&self) -> bool {
        self.remaining <= self.max_bytes
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlannedFile {
    pub directory: String,
    pub agents: Vec<String>,
    pub name: String,
    pub reason: FileKind,
    pub cause: RemovalCause,
    /// For a leftover, when it was last written.
    pub archived_at: i64,
    pub bytes: u64,
    pub in_database: bool,
}

/// Which threshold a file falls to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemovalCause {
    Age,
    Budget,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ApplyRequest {
    pub plan_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PruneSummary {
    pub removed: FileTotal,
    pub in_database: usize,
    /// Already gone.
    pub vanished: usize,
    /// Kept, because they are no longer what the plan showed, or the budget no longer needs them gone.
    pub changed: usize,
    pub failures: Vec<StorageError>,
}

/// The body of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "code")]
pub enum StorageRefusal {
    /// 400.
    BadValue(BadThreshold),
    /// 403: the server lacks `--allow-actions`.
    NotAllowed,
    /// 409: the plan was applied, or its listing has been replaced. Preview again.
    PlanGone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BadThreshold {
    pub field: ThresholdField,
    pub flaw: ThresholdError,
}

/// A field of [`Thresholds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ThresholdField {
    Deleted,
    Reset,
    Leftovers,
    MaxBytes,
    HighWater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThresholdError {
    NotAnAge,
    /// `6m` could be months or minutes.
    AmbiguousUnit,
    NotASize,
    /// `500` is bytes, but was hardly meant so.
    NoSizeUnit,
    ZeroSize,
}

impl ThresholdError {
    pub fn message_id(self) -> &'static str {
        match self {
            Self::NotAnAge => "prune-not-an-age",
            Self::AmbiguousUnit => "prune-months-or-minutes",
            Self::NotASize => "prune-not-a-size",
            Self::NoSizeUnit => "prune-no-size-unit",
            Self::ZeroSize => "prune-zero-size",
        }
    }
}

impl StorageError {
    pub fn new(code: StorageErrorCode, path: &Path, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        let cause = cause.into();
        let chain = iter::successors(Some(&*cause as &dyn Error), |&error| error.source());
        let detail = chain.map(ToString::to_string).collect::<Vec<_>>().join(": ");
        Self { code, path: path.display().to_string(), detail, cause: Some(cause.into()) }
    }
}

impl PartialEq for StorageError {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.path, &self.detail) == (other.code, &other.path, &other.detail)
    }
}

impl Eq for StorageError {}

impl FileTotal {
    pub fn add(&mut self, bytes: u64) {
        *self = [*self, Self { files: 1, bytes }].iter().sum();
    }

    pub fn subtract(&mut self, bytes: u64) {
        *self = Self { files: self.files.saturating_sub(1), bytes: self.bytes.saturating_sub(bytes) };
    }
}

impl<'a> Sum<&'a Self> for FileTotal {
    fn sum<I: Iterator<Item = &'a Self>>(totals: I) -> Self {
        totals.fold(Self::default(), |sum, it| Self {
            files: sum.files + it.files,
            bytes: sum.bytes.saturating_add(it.bytes),
        })
    }
}
