//! Trusts one certificate by its hash. OpenClaw generates a self-signed one that no host name check would pass.

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, SignatureScheme};
use sha2::{Digest, Sha256};
use tokio_tungstenite::Connector;

use crate::terminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    pub fn of_pem_file(path: &Path) -> Option<Self> {
        CertificateDer::from_pem_file(path).ok().as_ref().map(Self::of)
    }

    pub fn connector(self) -> Connector {
        let versions =
            ClientConfig::builder_with_provider(Arc::new(provider())).with_safe_default_protocol_versions();
        let builder = versions.expect("ring supports the default TLS versions").dangerous();
        Connector::Rustls(Arc::new(
            builder.with_custom_certificate_verifier(Arc::new(self)).with_no_client_auth(),
        ))
    }

    fn of(certificate: &CertificateDer) -> Self {
        Self(Sha256::digest(certificate).into())
    }
}

/// Takes it as OpenClaw's config or `openssl x509 -fingerprint` writes it.
impl FromStr for Fingerprint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.rsplit('=').next().unwrap_or(text).trim().to_ascii_lowercase();
        let bytes = hex::FromHex::from_hex(text.trim_start_matches("sha256").replace(':', ""));
        bytes.map(Self).map_err(|_| terminal::text("error-not-a-fingerprint", &[]))
    }
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere in seconds")]
fn provider() -> CryptoProvider {
    crypto::ring::default_provider()
}

fn algorithms() -> WebPkiSupportedAlgorithms {
    provider().signature_verification_algorithms
}

impl ServerCertVerifier for Fingerprint {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if Self::of(certificate) == *self {
            Ok(ServerCertVerified::assertion())
        } else {
            Err(CertificateError::ApplicationVerificationFailure.into())
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &algorithms())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &algorithms())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        algorithms().supported_schemes()
    }
}
