//! The embedded page.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

/// Each file lies beside its `.br` and `.gz`.
#[derive(Embed)]
#[folder = "$RUNVITALS_PAGE_DIR"]
struct PageFiles;

pub fn are_embedded() -> bool {
    PageFiles::get("index.html").is_some()
}

pub async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        // The one file in which the served page differs from the static site.
        "start.js" => "start-served.js",
        name => name,
    };
    let [Some(plain), Some(brotli), Some(gzip)] =
        ["", ".br", ".gz"].map(|end| PageFiles::get(&format!("{name}{end}")))
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // Weak, since it stands for all three encodings.
    let etag = format!("W/\"{}\"", hex::encode(plain.metadata.sha256_hash()));
    let media_type = plain.metadata.mimetype();
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    let content_type = format!("{media_type}{charset}");
    let common = [
        (header::CONTENT_TYPE, content_type.as_str()),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::ETAG, &etag),
    ];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == etag) {
        return (StatusCode::NOT_MODIFIED, common).into_response();
    }
    match [("br", brotli), ("gzip", gzip)].into_iter().find(|(encoding, _)| accepts(&headers, encoding)) {
        Some((encoding, file)) => (common, [(header::CONTENT_ENCODING, encoding)], file.data).into_response(),
        None => (common, plain.data).into_response(),
    }
}

fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let offers =
        headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    offers.split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
