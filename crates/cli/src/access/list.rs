//! Who may open the console: the named links, and the browsers that have signed in.

use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};

use super::secret::TokenHash;

/// The name of whoever has the link that `serve` prints.
pub const OWNER: &str = "owner";
/// Beyond this, a name's oldest browser is signed out, so that one link cannot grow the file without end.
const BROWSERS_A_NAME: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum AccessRole {
    /// Sees no messages, and can change nothing
    Viewer,
    /// Sees messages, and can act if `serve` allows actions
    Operator,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AccessList {
    links: Vec<NamedLink>,
    /// Oldest first.
    browsers: Vec<Browser>,
    /// A running `serve` drops its printed token when this grows.
    owner_revocations: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NamedLink {
    pub name: String,
    pub role: AccessRole,
    pub created_at: Millis,
    pub hash: TokenHash,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Browser {
    /// That of the link which it signed in with.
    name: String,
    hash: TokenHash,
}

impl AccessList {
    pub fn links(&self) -> &[NamedLink] {
        &self.links
    }

    pub fn owner_revocations(&self) -> u64 {
        self.owner_revocations
    }

    pub fn browsers_of(&self, name: &str) -> usize {
        self.browsers.iter().filter(|it| it.name == name).count()
    }

    /// The name and role behind a link's token or a browser's.
    pub fn holder(&self, hash: &TokenHash) -> Option<(&str, AccessRole)> {
        let name = self.browser_name(hash);
        if name == Some(OWNER) {
            return Some((OWNER, AccessRole::Operator));
        }
        let link = self.links.iter().find(|link| link.hash == *hash || Some(&*link.name) == name)?;
        Some((&link.name, link.role))
    }

    pub fn browser_name(&self, hash: &TokenHash) -> Option<&str> {
        self.browsers.iter().find(|it| it.hash == *hash).map(|it| &*it.name)
    }

    /// False if the name is taken.
    pub fn add(&mut self, link: NamedLink) -> bool {
        let is_free = self.stored_name(&link.name).is_none();
        self.links.extend(is_free.then_some(link));
        is_free
    }

    /// Also signs out the link's browsers. Returns the name as it was stored.
    pub fn revoke(&mut self, name: &str) -> Option<String> {
        let name = self.stored_name(name)?.to_owned();
        self.links.retain(|it| it.name != name);
        self.browsers.retain(|it| it.name != name);
        self.owner_revocations = self.owner_revocations.saturating_add((name == OWNER).into());
        Some(name)
    }

    pub fn sign_in(&mut self, name: &str, hash: TokenHash) {
        if self.browsers_of(name) >= BROWSERS_A_NAME
            && let Some(oldest) = self.browsers.iter().position(|it| it.name == name)
        {
            self.browsers.remove(oldest);
        }
        self.browsers.push(Browser { name: name.to_owned(), hash });
    }

    pub fn sign_out(&mut self, hash: &TokenHash) {
        self.browsers.retain(|it| it.hash != *hash);
    }

    /// Case does not tell two people apart.
    fn stored_name(&self, name: &str) -> Option<&str> {
        let mut names = self.links.iter().map(|it| &*it.name).chain([OWNER]);
        names.find(|stored| stored.to_lowercase() == name.to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_too_many_browsers_loses_its_own_oldest() {
        let (mut list, hash) = (AccessList::default(), |nth: usize| TokenHash::of(&nth.to_string()));
        list.sign_in(OWNER, hash(0));
        (1..=BROWSERS_A_NAME + 1).for_each(|nth| list.sign_in("ann", hash(nth)));
        assert_eq!([0, 1, 2].map(|nth| list.browser_name(&hash(nth))), [Some(OWNER), None, Some("ann")]);
        assert_eq!(list.browsers_of("ann"), BROWSERS_A_NAME);
    }
}
