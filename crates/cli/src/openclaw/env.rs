//! Environment variables, as a value that tests can supply.

use std::collections::BTreeMap;

/// Not `Debug`: it holds secrets.
#[derive(Clone, Default)]
pub struct Env(BTreeMap<String, String>);

impl Env {
    pub fn of_process() -> Self {
        let text = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
            name.into_string().ok().zip(value.into_string().ok())
        };
        Self::default().or(std::env::vars_os().filter_map(text))
    }

    /// Adds the variables that are not already set. OpenClaw reads a blank one as unset.
    pub fn or(mut self, variables: impl IntoIterator<Item = (String, String)>) -> Self {
        for (name, value) in variables.into_iter().filter(|(_, value)| !value.trim().is_empty()) {
            self.0.entry(name).or_insert(value);
        }
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim())
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|name, _| !names.contains(&name.as_str()));
        self
    }

    /// Replaces each `${NAME}`. The error is the name of a variable that is not set.
    pub fn substitute(&self, text: &str) -> Result<String, String> {
        let pieces: Vec<_> = text.split("${").collect();
        let mut result = pieces[0].to_owned();
        for (before, &piece) in pieces.iter().zip(&pieces[1..]) {
            match piece.split_once('}').filter(|(name, _)| is_variable_name(name)) {
                // `$${NAME}` is the escape for a literal `${NAME}`.
                Some(_) if before.ends_with('$') => result.extend(["{", piece]),
                Some((name, rest)) => result.extend([self.get(name).ok_or(name)?, rest]),
                None => result.extend(["${", piece]),
            }
        }
        Ok(result)
    }
}

pub fn is_variable_name(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
}
