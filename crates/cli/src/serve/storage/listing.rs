//! One listing of every directory, and the plans that have been shown from it.

use std::collections::{BTreeSet, VecDeque};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use runvitals_retention::api::{
    FilesRequest, MaintenanceConfig, PlannedFile, PrunePreview, PruneSummary, StorageError, StorageErrorCode,
    StorageReport,
};
use runvitals_retention::prune::directory::MeasuredDir;
use runvitals_retention::prune::disk::RealDisk;
use runvitals_retention::prune::plan::{PrunePlan, Removal};
use runvitals_retention::prune::rules::RetentionRules;
use runvitals_retention::prune::sessions_dir::SessionsDir;
use runvitals_status::time::Millis;

use crate::clock;
use crate::openclaw::{self, Env};

/// Each keystroke makes one, and another tab may be waiting on its confirmation.
const PLANS_KEPT: usize = 1000;

pub struct StorageListing {
    listed_at: Millis,
    /// Each with the `root` of the config that governs it.
    dirs: Vec<(String, MeasuredDir)>,
    configs: Vec<MaintenanceConfig>,
    shown: VecDeque<ShownPlan>,
}

/// A plan is a pure function of this and the listing, so it brings back exactly the files that were shown.
struct ShownPlan {
    id: String,
    root: String,
    rules: RetentionRules,
    now: Millis,
}

impl StorageListing {
    pub fn take(directories: &[PathBuf]) -> Self {
        let (listed_at, env) = (clock::wall(), Env::of_process());
        let (mut places, mut configs) = (vec![], Vec::<MaintenanceConfig>::new());
        for (found, config) in directories.iter().filter_map(|path| locate(path, &env)) {
            places.extend(found.into_iter().map(|place| (config.root.clone(), place)));
            if configs.iter().all(|known| known.root != config.root) {
                configs.push(config);
            }
        }
        // Sources can overlap.
        places.sort_by_key(|(_, place)| place.hold.is_some());
        let mut seen = BTreeSet::new();
        places.retain(|(_, place)| seen.insert(openclaw::real(&place.path)));
        configs.retain(|config| places.iter().any(|(root, _)| *root == config.root));
        let measure = |(root, place)| (root, MeasuredDir::take(&RealDisk, &place, &|| {}));
        Self { listed_at, dirs: places.into_iter().map(measure).collect(), configs, shown: VecDeque::new() }
    }

    pub fn report(&self, allows_actions: bool) -> StorageReport {
        let directories = self.dirs.iter().map(|(_, dir)| dir.directory()).collect();
        StorageReport {
            listed_at: self.listed_at,
            allows_actions,
            directories,
            configs: self.configs.clone(),
        }
    }

    pub fn preview(&mut self, id: String, root: String, rules: RetentionRules) -> PrunePreview {
        self.shown.truncate(PLANS_KEPT - 1);
        self.shown.push_front(ShownPlan { id: id.clone(), root, rules, now: clock::wall() });
        let plans = self.plans(&id).unwrap_or_default();
        let directories: Vec<_> = plans.iter().map(|(dir, plan)| dir.summary(plan)).collect();
        PrunePreview {
            plan_id: id,
            total: directories.iter().flat_map(|it| it.planned.values()).sum(),
            in_database: removals(&plans).filter(|(_, it)| it.is_in_database()).count(),
            files: files(&plans, 0, PrunePreview::FIRST_FILES),
            directories,
        }
    }

    pub fn files(&self, request: &FilesRequest) -> Option<Vec<PlannedFile>> {
        Some(files(&self.plans(&request.plan_id)?, request.skip, request.count))
    }

    /// With the plan's `root`.
    pub fn apply(&self, plan_id: &str) -> Option<(&str, PruneSummary)> {
        let mut summary = PruneSummary::default();
        for (dir, plan) in self.plans(plan_id)? {
            summary.add(&dir.apply(&RealDisk, &plan, &|| {}));
        }
        Some((&self.shown(plan_id)?.root, summary))
    }

    fn shown(&self, plan_id: &str) -> Option<&ShownPlan> {
        self.shown.iter().find(|shown| shown.id == plan_id)
    }

    /// `None` if no such plan was made from this listing.
    fn plans(&self, plan_id: &str) -> Option<Vec<(&MeasuredDir, PrunePlan)>> {
        let shown = self.shown(plan_id)?;
        let governed = self.dirs.iter().filter(|(root, _)| *root == shown.root);
        Some(governed.map(|(_, dir)| (dir, dir.plan(&shown.rules, shown.now))).collect())
    }
}

/// `None` for a path that is missing, or is not OpenClaw's.
fn locate(path: &Path, env: &Env) -> Option<(Vec<SessionsDir>, MaintenanceConfig)> {
    let root = openclaw::real(path).display().to_string();
    let no_config = MaintenanceConfig { root, ..MaintenanceConfig::default() };
    match openclaw::locate(path, env) {
        Ok(located) if located.is_openclaws() => Some((located.places, located.config.unwrap_or(no_config))),
        Err(cause) if cause.kind() != ErrorKind::NotFound || path.is_symlink() => {
            let error = Some(StorageError::new(StorageErrorCode::Listing, path, cause));
            Some((vec![SessionsDir { path: path.into(), error, ..SessionsDir::default() }], no_config))
        }
        _ => None,
    }
}

fn removals<'a>(
    plans: &'a [(&MeasuredDir, PrunePlan)],
) -> impl Iterator<Item = (&'a MeasuredDir, &'a Removal)> {
    plans.iter().flat_map(|(dir, plan)| plan.removals.iter().map(move |removal| (*dir, removal)))
}

fn files(plans: &[(&MeasuredDir, PrunePlan)], skip: usize, count: usize) -> Vec<PlannedFile> {
    removals(plans).skip(skip).take(count).map(|(dir, removal)| dir.file(removal)).collect()
}
