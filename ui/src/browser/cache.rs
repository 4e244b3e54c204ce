//! Texts that are kept in the browser's Cache API, which only a secure page has.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Cache, CacheStorage, Response};

pub struct TextCache(Cache);

impl TextCache {
    pub async fn open(name: &str) -> Option<Self> {
        Some(Self(caches()?.open(name).await.ok()?.unchecked_into()))
    }

    pub async fn delete_whole(name: &str) {
        if let Some(caches) = caches() {
            _ = caches.delete(name).await;
        }
    }

    pub async fn read(&self, key: &str) -> Option<String> {
        let response: Response = self.0.match_with_str(key).await.ok()?.dyn_into().ok()?;
        gloo_net::http::Response::from(response).text().await.ok()
    }

    /// Storage can be full or denied, which costs only the convenience.
    pub async fn write(&self, key: &str, text: &str) {
        if let Ok(response) = Response::new_with_opt_str(Some(text)) {
            _ = self.0.put_with_str(key, &response).await;
        }
    }

    pub async fn delete(&self, key: &str) {
        _ = self.0.delete_with_str(key).await;
    }
}

fn caches() -> Option<CacheStorage> {
    window().is_secure_context().then(|| window().caches().ok())?
}
