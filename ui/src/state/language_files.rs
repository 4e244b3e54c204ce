//! Fetches a language once for every console and badge on the page, and keeps it for offline use.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use gloo_net::http::Request;
use runvitals_i18n::{Language, Messages};
use runvitals_screen::text::Wording;

use super::host::Host;
use crate::browser::cache::TextCache;
use crate::browser::intl::Intl;

const CACHE: &str = "runvitals-languages";
/// Every language has it, and a host's "not found" page does not.
const PROOF_OF_A_LANGUAGE: &str = "facet-stale";

type Download = Shared<LocalBoxFuture<'static, Option<Rc<str>>>>;

thread_local! {
    static DOWNLOADS: RefCell<Vec<(String, Download)>> = const { RefCell::new(Vec::new()) };
    /// Each with the host's messages that it holds.
    static IN_USE: RefCell<Vec<(Weak<Wording>, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn english(overrides: &str) -> Rc<Wording> {
    shared(Language::ENGLISH, overrides, &Messages::english)
}

pub async fn language(language: Language, overrides: &str, host: Host) -> Option<Rc<Wording>> {
    if language == Language::ENGLISH {
        return Some(english(overrides));
    }
    let url = host.locale_url(language.tag());
    let download = DOWNLOADS.with_borrow_mut(|downloads| {
        // One that failed is tried again.
        downloads.retain(|(_, download)| download.peek() != Some(&None));
        let known = downloads.iter().find(|(other, _)| *other == url).map(|(_, download)| download.clone());
        let start = || (url.clone(), fresh_or_kept(language, url.clone()).boxed_local().shared());
        known.unwrap_or_else(|| downloads.push_mut(start()).1.clone())
    });
    let source = download.await?;
    Some(shared(language, overrides, &|| Messages::translated(language, &source)))
}

fn shared(language: Language, overrides: &str, parse: &dyn Fn() -> Messages) -> Rc<Wording> {
    IN_USE.with_borrow_mut(|in_use| {
        in_use.retain(|(loaded, _)| loaded.strong_count() > 0);
        let mut alike = in_use.iter().filter(|(_, own)| own == overrides).filter_map(|(it, _)| it.upgrade());
        alike.find(|it| it.messages.language() == language).unwrap_or_else(|| {
            let formats = Box::new(Intl::new(language.tag()));
            let loaded = Rc::new(Wording { messages: parse().overridden(overrides), formats });
            in_use.push((Rc::downgrade(&loaded), overrides.to_owned()));
            loaded
        })
    })
}

async fn fresh_or_kept(language: Language, url: String) -> Option<Rc<str>> {
    let is_language = |text: &str| Messages::translated(language, text).is_translated(PROOF_OF_A_LANGUAGE);
    let fresh = async { Request::get(&url).send().await.ok()?.text().await.ok() }.await;
    let cache = TextCache::open(CACHE).await;
    let Some(text) = fresh.filter(|text| is_language(text)) else {
        return Some(cache?.read(&url).await?.into());
    };
    if let Some(cache) = cache {
        cache.write(&url, &text).await;
    }
    Some(text.into())
}
