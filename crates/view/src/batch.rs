//! One action on the sessions that the operator chose: which of them it goes to, and how it went.

use runvitals_status::action::{Action, Command, Dependent, Ending, Loss, Outcome};
use runvitals_status::finding::Confidence;
use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Flag, Status};

const LARGEST: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub action: Action,
    pub targets: Vec<BatchTarget>,
    /// How many of the chosen sessions the action does not suit, or did not fit.
    pub left_out: usize,
    /// Of the first so many targets.
    outcomes: Vec<Outcome>,
    is_stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatchTarget {
    /// As it was when the operator chose, which is what it is checked against later.
    pub session: Session,
    pub losses: Vec<Loss>,
    /// Whether the operator has ticked it in spite of its losses.
    pub is_ticked: bool,
}

ids! {
    /// What endings are counted under.
    Total {
        Done = "done",
        Refused = "refused",
        Unanswered = "unanswered",
        Skipped = "skipped",
        NotSent = "not-sent",
    }
}

impl Total {
    fn of(ending: Ending) -> Self {
        match ending {
            Ending::Done | Ending::NotResumed => Self::Done,
            Ending::Refused | Ending::NotAllowed | Ending::Unavailable | Ending::DidNotStart => Self::Refused,
            Ending::Unanswered => Self::Unanswered,
            Ending::NotSent => Self::NotSent,
            Ending::CameAlive
            | Ending::Replaced
            | Ending::Gone
            | Ending::RunEnded
            | Ending::AlreadyRunning
            | Ending::NotNeeded
            | Ending::Unsuitable
            | Ending::WouldDisableJobs
            | Ending::WouldRemoveWorktree => Self::Skipped,
        }
    }
}

impl Batch {
    pub fn new(action: Action, chosen: &[Session], report: &Report) -> Self {
        let target = |session: &Session| BatchTarget {
            session: session.clone(),
            losses: action.losses(&session.row, &[]),
            is_ticked: false,
        };
        let targets: Vec<_> =
            chosen.iter().filter(|it| report.offers(action, it)).take(LARGEST).map(target).collect();
        Self { action, left_out: chosen.len() - targets.len(), targets, outcomes: vec![], is_stopped: false }
    }

    /// For a single session, confirming accepts its losses. In bulk, each such session needs a tick of its own.
    pub fn is_bulk(&self) -> bool {
        self.targets.len() + self.left_out > 1
    }

    /// Whether it destroys something in a session that is not proven to have stopped.
    pub fn may_hit_live_work(&self) -> bool {
        let is_unproven = |BatchTarget { session: Session { verdict, .. }, .. }: &BatchTarget| {
            (verdict.status == Status::Stale && verdict.confidence == Confidence::Probable)
                || verdict.flags.contains(&Flag::Unverified)
        };
        self.action.is_destructive() && self.targets.iter().any(is_unproven)
    }

    /// What to ask each source first, for [`Self::learn`].
    pub fn lookups(&self, report: &Report) -> Vec<Command> {
        let Some(list) = self.action.lookup() else { return vec![] };
        let mut lookups: Vec<Command> = vec![];
        for row in self.targets.iter().map(|target| &target.session.row) {
            if report.allows(row.source.as_deref(), list) && lookups.iter().all(|it| it.source != row.source)
            {
                lookups.push(Command::on_session(list, row));
            }
        }
        lookups
    }

    pub fn learn(&mut self, source: Option<&str>, dependents: &[Dependent]) {
        for target in self.targets.iter_mut().filter(|it| it.session.row.source.as_deref() == source) {
            let losses = self.action.losses(&target.session.row, dependents);
            // A tick stands only for what was shown beside it.
            target.is_ticked &= losses == target.losses;
            target.losses = losses;
        }
    }

    /// How many sessions the action would go to.
    pub fn included(&self) -> usize {
        self.targets.iter().filter(|target| self.unaccepted(target).is_none()).count()
    }

    /// `None` once every target has its outcome. Give each command's outcome to [`Self::record`].
    pub fn next_command(&mut self) -> Option<Command> {
        loop {
            let target = self.targets.get(self.outcomes.len())?;
            let ending = match self.unaccepted(target) {
                Some(loss) => loss.effect.ending(),
                None if self.is_stopped => Ending::NotSent,
                None => {
                    let accept = target.losses.iter().map(|loss| loss.effect).collect();
                    return Some(Command { accept, ..Command::on_session(self.action, &target.session.row) });
                }
            };
            self.outcomes.push(ending.into());
        }
    }

    pub fn record(&mut self, outcome: Outcome) {
        // The connection is in doubt, and the rest must not go out over the next one.
        self.is_stopped |= matches!(outcome.ending, Ending::NotSent | Ending::Unanswered);
        self.outcomes.push(outcome);
    }

    /// Only a message that went to nobody can be sent again with no risk of doing it twice.
    pub fn can_retry(&self) -> bool {
        let is_unsent =
            |outcome: &Outcome| matches!(Total::of(outcome.ending), Total::NotSent | Total::Refused);
        self.action == Action::Send && self.is_over() && self.outcomes.iter().all(is_unsent)
    }

    /// Starts over, if it can.
    pub fn retry(&mut self) -> bool {
        let can_retry = self.can_retry();
        if can_retry {
            (self.outcomes, self.is_stopped) = (vec![], false);
        }
        can_retry
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// In the order of the targets.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn is_over(&self) -> bool {
        self.outcomes.len() == self.targets.len()
    }

    /// Those that are not zero.
    pub fn totals(&self) -> Vec<(Total, usize)> {
        let count = |total| self.outcomes.iter().filter(|it| Total::of(it.ending) == total).count();
        Total::ALL.iter().map(|&total| (total, count(total))).filter(|(_, count)| *count > 0).collect()
    }

    /// The targets' indices, with what must be read first: those that have losses and, at the end, the failures.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.targets.len()).collect();
        order.sort_by_key(|&nth| {
            let total = self.is_over().then(|| Total::of(self.outcomes[nth].ending));
            (total == Some(Total::Done), total, self.targets[nth].losses.is_empty())
        });
        order
    }

    fn unaccepted<'a>(&self, target: &'a BatchTarget) -> Option<&'a Loss> {
        target.losses.first().filter(|_| self.is_bulk() && !target.is_ticked)
    }
}
