//! The options of the commands that read sources.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use runvitals_status::finding::FindingKind;
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;

use crate::clock::parse_time;
use crate::gateway::Fingerprint;
use crate::limits::LimitArgs;

#[derive(Args)]
pub struct ListArgs {
    /// Print the projection as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub read: ReadArgs,
    #[command(flatten)]
    pub filters: FilterArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Fail on these kinds of finding, statuses or flags, and no others [default: every finding]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = kind_or_facet_parser())]
    pub fail_on: Vec<String>,
    #[command(flatten)]
    pub read: ReadArgs,
    #[command(flatten)]
    pub filters: FilterArgs,
}

#[derive(Args)]
pub struct ExportArgs {
    /// Also hide labels, peer ids, errors and notes, for a bug report
    #[arg(long)]
    pub redact: bool,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// What a command that reads once needs.
#[derive(Args)]
pub struct ReadArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    /// Judge as of this time, in epoch milliseconds or RFC 3339 [default: the source's own time, else now]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub now: Option<Millis>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
pub struct SourceArgs {
    /// Any number of gateways, files and directories [default: the local OpenClaw]
    #[arg(value_name = "SOURCE", value_hint = clap::ValueHint::AnyPath)]
    pub sources: Vec<String>,
    /// A JSON5 file of named sources and their secrets, limits, muted findings, and the token for /metrics
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Use made-up sessions in every status, with every kind of finding
    #[arg(long, conflicts_with = "sources")]
    pub demo: bool,
    /// Trust the gateway's certificate if this is its SHA-256, as for a self-signed one
    #[arg(long, value_name = "SHA256")]
    pub tls_fingerprint: Option<Fingerprint>,
}

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub struct FilterArgs {
    /// Only sessions with any of these statuses or flags
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = facet_parser())]
    pub status: Vec<Facet>,
    /// Only sessions whose key, label, agent, model or status has all of these words
    #[arg(long, value_name = "WORDS")]
    pub search: Option<String>,
    /// Leave out these kinds of finding
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = kind_parser())]
    pub ignore: Vec<FindingKind>,
}

fn facet_parser() -> impl TypedValueParser<Value = Facet> {
    let ids = PossibleValuesParser::new(Facet::all().into_iter().map(Facet::id));
    ids.try_map(|id| Facet::from_id(&id.to_lowercase()).ok_or("not a status or flag"))
}

fn kind_parser() -> impl TypedValueParser<Value = FindingKind> {
    let ids = PossibleValuesParser::new(FindingKind::ALL.iter().map(|kind| kind.id()));
    ids.try_map(|id| FindingKind::from_id(&id.to_lowercase()).ok_or("not a kind of finding"))
}

/// A word such as `failed` is both.
fn kind_or_facet_parser() -> impl TypedValueParser<Value = String> {
    let facets = Facet::all().into_iter().map(Facet::id).filter(|id| FindingKind::from_id(id).is_none());
    PossibleValuesParser::new(FindingKind::ALL.iter().map(|kind| kind.id()).chain(facets))
        .map(|id| id.to_lowercase())
}
