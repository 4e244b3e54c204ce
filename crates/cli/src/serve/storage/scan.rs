//! One listing of every directory, and the plans that have been shown from it.

use std::collections::{BTreeSet, VecDeque};
use std::io::ErrorKind;
use std::path::PathBuf;

use runvitals_retention::api::{Applied, Configured, Failure, FailureCode, Preview, Storage};
use runvitals_retention::{Place, Policy, RealDisk, Survey};
use runvitals_status::Millis;

use crate::clock;
use crate::openclaw::{self, Env};

/// Each keystroke makes one, and another tab may be waiting on its confirmation.
const PLANS_KEPT: usize = 1000;

pub struct Scan {
    listed_at: Millis,
    surveys: Vec<Survey>,
    configs: Vec<Configured>,
    /// A plan is a pure function of these and the listing, so they bring back exactly the files that were shown.
    shown: VecDeque<(String, Policy, Millis)>,
}

impl Scan {
    pub fn take(directories: &[PathBuf]) -> Self {
        let (listed_at, env) = (clock::wall(), Env::of_process());
        let (mut places, mut configs) = (vec![], vec![]);
        for path in directories {
            match openclaw::locate(path, &env) {
                Ok(located) if located.is_openclaws() => {
                    places.extend(located.places);
                    configs.extend(located.config.filter(|config| !configs.contains(config)));
                }
                Err(cause) if cause.kind() != ErrorKind::NotFound || path.is_symlink() => {
                    let error = Some(Failure::new(FailureCode::Listing, path, cause));
                    places.push(Place { path: path.clone(), error, ..Place::default() });
                }
                _ => {}
            }
        }
        // Sources can overlap.
        places.sort_by_key(|place| place.hold.is_some());
        let mut seen = BTreeSet::new();
        places.retain(|place| seen.insert(openclaw::real(&place.path)));
        let surveys = places.iter().map(|place| Survey::take(&RealDisk, place, &|| {})).collect();
        Self { listed_at, surveys, configs, shown: VecDeque::new() }
    }

    pub fn storage(&self, allows_actions: bool) -> Storage {
        let directories = self.surveys.iter().map(Survey::directory).collect();
        Storage { listed_at: self.listed_at, allows_actions, directories, configs: self.configs.clone() }
    }

    pub fn preview(&mut self, plan_id: String, policy: Policy) -> Preview {
        let now = clock::wall();
        let plans: Vec<_> = self.surveys.iter().map(|survey| (survey, survey.plan(&policy, now))).collect();
        self.shown.push_front((plan_id.clone(), policy, now));
        self.shown.truncate(PLANS_KEPT);

        let removals =
            || plans.iter().flat_map(|(survey, plan)| plan.removals.iter().map(move |it| (survey, it)));
        let directories: Vec<_> = plans.iter().map(|(survey, plan)| survey.summary(plan)).collect();
        Preview {
            plan_id,
            total: directories.iter().flat_map(|it| it.planned.values()).sum(),
            in_database: removals().filter(|(_, it)| it.is_in_database()).count(),
            files: removals().take(Preview::MOST_FILES).map(|(survey, it)| survey.file(it)).collect(),
            directories,
        }
    }

    /// `None` if no such plan was made from this listing.
    pub fn apply(&self, plan_id: &str) -> Option<Applied> {
        let (_, policy, now) = self.shown.iter().find(|(id, ..)| id == plan_id)?;
        let mut applied = Applied::default();
        for survey in &self.surveys {
            applied.add(&survey.apply(&RealDisk, &survey.plan(policy, *now), &|| {}));
        }
        Some(applied)
    }
}
