//! Plans a pruning on a disk that is slow as NFS is. `tests/bench/prune.mjs` runs it, and gives it a directory.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use runvitals_retention::prune::directory::MeasuredDir;
use runvitals_retention::prune::disk::{Dir, Disk, FileStat, IN_FLIGHT, RealDisk};
use runvitals_retention::prune::rules::RetentionRules;
use runvitals_retention::prune::sessions_dir::SessionsDir;
use runvitals_status::time::Millis;

const LISTING: Duration = Duration::from_millis(3500);
const STAT: Duration = Duration::from_millis(20);

struct SlowDisk {
    listings: AtomicUsize,
    /// Lets only one stat through at a time.
    serial: Option<Mutex<()>>,
}

impl Disk for SlowDisk {
    fn list(&self, dir: &Dir, folder: &Path) -> io::Result<Vec<OsString>> {
        self.listings.fetch_add(1, Ordering::Relaxed);
        thread::sleep(LISTING);
        RealDisk.list(dir, folder)
    }

    fn stat(&self, dir: &Dir, path: &Path) -> io::Result<FileStat> {
        let _turn = self.serial.as_ref().map(Mutex::lock);
        thread::sleep(STAT);
        RealDisk.stat(dir, path)
    }

    fn remove(&self, _: &Dir, _: &Path) -> io::Result<()> {
        unreachable!("it only plans")
    }
}

fn main() {
    let place =
        SessionsDir { path: env::args_os().nth(1).expect("a directory").into(), ..SessionsDir::default() };
    let together = [RetentionRules::of(Some(0), Some(0), None)];
    let apart = [RetentionRules::of(Some(0), None, None), RetentionRules::of(None, Some(0), None)];
    let cases: [(&str, &[RetentionRules], bool); 3] = [
        ("Both rules in one pass, as `prune` does", &together, false),
        ("A pass for each rule", &apart, false),
        ("One pass, one stat at a time", &together, true),
    ];
    println!(
        "| With {LISTING:?} a listing and {STAT:?} a stat | Listings | Stats in flight | Planned | Time |"
    );
    println!("|---|---|---|---|---|");
    for (name, passes, is_serial) in cases {
        let disk = SlowDisk { listings: AtomicUsize::new(0), serial: is_serial.then(Mutex::default) };
        let began = Instant::now();
        let plan = |rules| MeasuredDir::take(&disk, &place, &|| {}).plan(rules, Millis::MAX / 2);
        let planned: usize = passes.iter().map(|rules| plan(rules).removals.len()).sum();
        let (seconds, listings) = (began.elapsed().as_secs_f64(), disk.listings.into_inner());
        let in_flight = if is_serial { 1 } else { IN_FLIGHT };
        println!("| {name} | {listings} | {in_flight} | {planned} | {seconds:.2} s |");
    }
}
