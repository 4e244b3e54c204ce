//! Keeps one device key for each gateway, so that it is paired once and one gateway never learns another's token.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};
use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;
use sha2::{Digest, Sha256};

use crate::{own_paths, terminal};

pub struct DeviceFile {
    dir: PathBuf,
    path: PathBuf,
}

impl DeviceFile {
    /// Acting has a key of its own, so that the one for watching stays read-only.
    pub fn of(endpoint: &Endpoint, may_act: bool) -> Result<Self> {
        let dir = own_paths::data_dir()?.join("devices");
        let name = hex::encode(&Sha256::digest(endpoint.to_string())[..8]);
        let suffix = if may_act { "-actions" } else { "" };
        Ok(Self { path: dir.join(format!("{name}{suffix}.json")), dir })
    }

    /// A file that cannot be understood is left as it is: it may hold a key that the operator has approved.
    pub fn load_or_create(&self) -> Result<Device> {
        let context = || terminal::text("error-device-key", &[("path", &self.path.to_string_lossy())]);
        match fs::read_to_string(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                let mut seed = [0; 32];
                getrandom::fill(&mut seed)?;
                let device = Device::from_seed(seed);
                self.save_or_warn(&device);
                Ok(device)
            }
            text => Device::decode(&text.with_context(context)?).with_context(context),
        }
    }

    pub fn save_or_warn(&self, device: &Device) {
        if let Err(error) = self.save(device) {
            let unsaved =
                terminal::text("note-device-key-unsaved", &[("path", &self.path.to_string_lossy())]);
            terminal::say_note(&format!("{unsaved}: {error}"));
        }
    }

    /// A temporary file is readable by its owner alone, and replaces the old one in one step.
    fn save(&self, device: &Device) -> io::Result<()> {
        fs::create_dir_all(&self.dir)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.dir)?;
        file.write_all(device.encode().as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        Ok(())
    }
}
