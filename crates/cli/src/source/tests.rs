use std::fs;

use runvitals_status::{Facet, Limits, facet_counts};
use tempfile::TempDir;

use super::*;

const CONFIG: &str = ".openclaw/openclaw.json";

/// A home directory with these files.
fn home(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

fn resolve_in(home: &TempDir, source: Option<&str>, variables: &[(&str, &str)]) -> Result<Option<Source>> {
    let home = [("HOME", home.path().to_str().unwrap())];
    let env =
        Env::default().or(home.iter().chain(variables).map(|&(name, value)| (name.into(), value.into())));
    let sources = source.into_iter().map(str::to_owned).collect();
    resolve(
        &SourceArgs { sources, config: None, demo: false, tls_fingerprint: None },
        Config::default(),
        &env,
    )
}

/// The address, token and password that would be used.
fn gateway(home: &TempDir, source: Option<&str>, variables: &[(&str, &str)]) -> String {
    let Some(Source::Gateway(Target { endpoint, credentials, .. })) =
        resolve_in(home, source, variables).unwrap()
    else {
        panic!("not a gateway");
    };
    let shown = |secret: Option<String>| secret.unwrap_or_else(|| "-".to_owned());
    format!("{endpoint} {} {}", shown(credentials.token), shown(credentials.password))
}

fn error(home: &TempDir, source: Option<&str>, variables: &[(&str, &str)]) -> String {
    format!("{:#}", resolve_in(home, source, variables).err().unwrap())
}

#[test]
fn the_demo_shows_every_status_and_flag() {
    let report = demo(1_790_000_000_000).judge(Limits::default(), None, 0);
    let absent = facet_counts(&report.projection.sessions).into_iter().filter(|(_, count)| *count == 0);
    assert_eq!(absent.collect::<Vec<(Facet, _)>>(), []);
}

#[test]
fn any_trace_of_openclaw_rules_out_the_demo() {
    assert!(resolve_in(&home(&[]), None, &[]).unwrap().is_none());
    assert_eq!(gateway(&home(&[(".openclaw/x", "")]), None, &[]), "ws://127.0.0.1:18789 - -");
    assert_eq!(gateway(&home(&[]), None, &[("OPENCLAW_GATEWAY_TOKEN", "t")]), "ws://127.0.0.1:18789 t -");
    assert_eq!(gateway(&home(&[]), None, &[("OPENCLAW_STATE_DIR", "~/gone")]), "ws://127.0.0.1:18789 - -");
    assert!(error(&home(&[]), None, &[("OPENCLAW_CONFIG_PATH", "~/gone.json")]).contains("gone.json"));
    assert!(error(&home(&[]), Some("gone.json"), &[]).contains("cannot read gone.json"));
}

#[cfg(unix)]
#[test]
fn a_state_directory_on_a_disk_that_is_not_mounted_rules_out_the_demo() {
    let home = home(&[]);
    std::os::unix::fs::symlink(home.path().join("not-mounted"), home.path().join(".openclaw")).unwrap();
    assert_eq!(gateway(&home, None, &[]), "ws://127.0.0.1:18789 - -");
}

#[test]
fn a_broken_config_is_an_error_that_gives_the_place_and_no_secret() {
    let message = error(&home(&[(CONFIG, "{gateway: {auth: {\ntoken: hunter2}}}")]), None, &[]);
    assert!(message.contains("openclaw.json") && message.contains("line 2"), "{message}");
    assert!(!message.contains("hunter2"), "{message}");
}

#[test]
fn the_config_is_json5_as_an_editor_saves_it() {
    let text = "\u{feff}// mine\r\n{gateway: {port: 19000.0, auth: {token: 'abc',},},}\r\n";
    assert_eq!(gateway(&home(&[(CONFIG, text)]), None, &[]), "ws://127.0.0.1:19000 abc -");
}

#[test]
fn variables_choose_the_config_and_override_it() {
    let home = home(&[
        (CONFIG, "{gateway: {port: 1, auth: {token: 'default'}}}"),
        (".openclaw-work/openclaw.json", "{gateway: {port: 2, tls: {enabled: true}, auth: {password: 'p'}}}"),
    ]);
    assert_eq!(gateway(&home, None, &[("OPENCLAW_PROFILE", "work")]), "wss://127.0.0.1:2 - p");
    assert_eq!(gateway(&home, None, &[("OPENCLAW_STATE_DIR", "~/.openclaw-work")]), "wss://127.0.0.1:2 - p");
    let overrides = [("OPENCLAW_GATEWAY_PORT", "127.0.0.1:3"), ("OPENCLAW_GATEWAY_TOKEN", "given")];
    assert_eq!(gateway(&home, None, &overrides), "ws://127.0.0.1:3 given -");
}

#[test]
fn a_secret_is_followed_through_includes_variables_and_references() {
    let home = home(&[
        (CONFIG, "{env: {vars: {INLINE: 'i'}}, gateway: {$include: ['a.json5', 'more/b.json5'], port: 5}}"),
        (".openclaw/a.json5", "{port: 4, auth: {token: '${FROM_FILE}-$${KEPT}-${lower}'}}"),
        (".openclaw/more/b.json5", "{auth: {password: {source: 'env', provider: 'default', id: 'INLINE'}}}"),
        (".openclaw/.env", "# secrets\r\nexport FROM_FILE=\"f\"\r\n"),
    ]);
    assert_eq!(gateway(&home, None, &[]), "ws://127.0.0.1:5 f-${KEPT}-${lower} i");
}

#[test]
fn a_circle_of_includes_is_an_error() {
    assert!(error(&home(&[(CONFIG, "{$include: 'openclaw.json'}")]), None, &[]).contains("circle"));
}

#[test]
fn a_secret_from_the_config_goes_only_to_its_own_gateway() {
    let local = home(&[
        (CONFIG, "{gateway: {port: 19000, auth: {token: 'local'}}}"),
        (".openclaw/.env", "OPENCLAW_GATEWAY_PASSWORD=dotenv"),
    ]);
    assert_eq!(gateway(&local, Some("http://localhost:19000/"), &[]), "ws://localhost:19000 local dotenv");
    assert_eq!(gateway(&local, Some("127.0.0.1:19001"), &[]), "ws://127.0.0.1:19001 - -");
    assert_eq!(gateway(&local, Some("wss://other.test:19000"), &[]), "wss://other.test:19000 - -");
    assert_eq!(
        gateway(&local, None, &[("OPENCLAW_GATEWAY_URL", "wss://other.test")]),
        "wss://other.test - -"
    );

    let text = "{gateway: {mode: 'remote', auth: {password: 'local'}, remote: {url: 'wss://far.test', token: 'far'}}}";
    assert_eq!(gateway(&home(&[(CONFIG, text)]), None, &[]), "wss://far.test far -");
}

#[test]
fn plaintext_to_a_public_host_is_refused() {
    let url = Some("ws://gateway.example.com/?token=hunter2");
    let message = error(&home(&[]), url, &[]);
    assert!(message.contains("unencrypted") && !message.contains("hunter2"), "{message}");
    assert_eq!(gateway(&home(&[]), url, &[(ALLOW_PLAINTEXT, "1")]), "ws://gateway.example.com - -");
}
