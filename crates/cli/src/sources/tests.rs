use std::fs;

use runvitals_status::finding::FindingKind;
use runvitals_status::session::{Facet, Limits};
use tempfile::TempDir;

use super::resolve::ALLOW_PLAINTEXT;
use super::*;
use crate::args::SourceArgs;
use crate::config::Config;
use crate::gateway::Target;
use crate::openclaw::Env;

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

fn resolve_in(
    home: &TempDir,
    source: Option<&str>,
    variables: &[(&str, &str)],
) -> Result<Option<Box<dyn Source>>> {
    let home = [("HOME", home.path().to_str().unwrap())];
    let env =
        Env::default().or(home.iter().chain(variables).map(|&(name, value)| (name.into(), value.into())));
    let sources = source.into_iter().flat_map(str::split_whitespace).map(str::to_owned).collect();
    resolve(
        &SourceArgs { sources, config: None, demo: false, tls_fingerprint: None },
        Config::default(),
        &env,
    )
}

fn target(home: &TempDir, source: Option<&str>, variables: &[(&str, &str)]) -> Target {
    let source: Box<dyn Any> = resolve_in(home, source, variables).unwrap().unwrap();
    *source.downcast().expect("a gateway")
}

/// The address, token and password that would be used now.
fn login(target: &Target) -> String {
    let credentials = (target.secrets)().credentials;
    let shown = |secret: Option<String>| secret.unwrap_or_else(|| "-".to_owned());
    format!("{} {} {}", target.endpoint, shown(credentials.token), shown(credentials.password))
}

fn gateway(home: &TempDir, source: Option<&str>, variables: &[(&str, &str)]) -> String {
    login(&target(home, source, variables))
}

fn notes(home: &TempDir, variables: &[(&str, &str)]) -> String {
    (target(home, None, variables).secrets)().notes.join("\n")
}

/// A home whose gateway is on port 1, with this as `gateway.auth.token`.
fn home_with_token(token: &str, files: &[(&str, &str)]) -> TempDir {
    let providers = "{one: {source: 'file', path: '~/one.txt', mode: 'singleValue'}, \
                     many: {source: 'file', path: '~/many.json'}}";
    let secrets = format!("{{providers: {providers}, defaults: {{file: 'many'}}}}");
    let config = format!("{{secrets: {secrets}, gateway: {{port: 1, auth: {{token: {token}}}}}}}");
    home(&[&[(CONFIG, config.as_str())], files].concat())
}

fn error(home: &TempDir, source: Option<&str>, variables: &[(&str, &str)]) -> String {
    format!("{:#}", resolve_in(home, source, variables).err().unwrap())
}

#[test]
fn the_demo_shows_every_status_flag_and_kind_of_finding() {
    let running = Box::new(Demo).start(&SourceOptions::new(Limits::default())).unwrap();
    let counts = running.reports.borrow().counts();
    assert_eq!(Facet::all().into_iter().filter(|&facet| counts.of(facet) == 0).collect::<Vec<_>>(), []);
    let findings = running.reports.borrow().findings();
    let is_absent = |kind: &&FindingKind| findings.iter().all(|finding| finding.kind != **kind);
    assert_eq!(FindingKind::ALL.iter().filter(is_absent).count(), 0);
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
fn variables_choose_the_config_and_the_port() {
    let home = home(&[
        (CONFIG, "{gateway: {port: 1, auth: {token: 'default'}}}"),
        (".openclaw-work/openclaw.json", "{gateway: {port: 2, tls: {enabled: true}, auth: {password: 'p'}}}"),
    ]);
    assert_eq!(gateway(&home, None, &[("OPENCLAW_PROFILE", "work")]), "wss://127.0.0.1:2 - p");
    assert_eq!(gateway(&home, None, &[("OPENCLAW_STATE_DIR", "~/.openclaw-work")]), "wss://127.0.0.1:2 - p");
    for (written, port) in [("3", 3), ("127.0.0.1:3", 3), ("[::1]:3", 3), ("tcp://10.0.0.1:3", 1), ("0", 1)] {
        let expected = format!("ws://127.0.0.1:{port} default -");
        assert_eq!(gateway(&home, None, &[("OPENCLAW_GATEWAY_PORT", written)]), expected);
    }
}

/// The ports are those that OpenClaw 2026.9.6 calls.
#[test]
fn a_named_profile_has_a_port_of_its_own_and_its_token_goes_to_no_other() {
    let config = "{meta: {lastTouchedVersion: '2026.6.6'}, gateway: {auth: {token: 't'}}}";
    let home = home(&[(".openclaw-work/openclaw.json", config), (".openclaw-dev/openclaw.json", config)]);
    let work = [("OPENCLAW_PROFILE", "work")];
    assert_eq!(gateway(&home, None, &work), "ws://127.0.0.1:41984 t -");
    assert!(target(&home, None, &work).port_note.unwrap().contains("set gateway.port"));
    assert_eq!(gateway(&home, Some("127.0.0.1:18789"), &work), "ws://127.0.0.1:18789 - -");
    assert_eq!(gateway(&home, None, &[("OPENCLAW_PROFILE", "dev")]), "ws://127.0.0.1:19001 t -");
}

#[test]
fn secrets_rank_as_in_openclaw() {
    let old = [("OPENCLAW_GATEWAY_TOKEN", "old"), ("OPENCLAW_GATEWAY_PASSWORD", "old")];
    let of = |settings: &str| home(&[(CONFIG, &format!("{{gateway: {{port: 1, {settings}}}}}"))]);
    let local = of("auth: {token: 't', password: 'p'}");
    assert_eq!(gateway(&local, None, &old), "ws://127.0.0.1:1 t p");
    assert_eq!(gateway(&local, Some("localhost:1"), &old), "ws://localhost:1 t p");
    assert_eq!(gateway(&local, Some("localhost:2"), &old), "ws://localhost:2 old old");
    assert_eq!(
        gateway(&local, None, &[old[0], ("OPENCLAW_GATEWAY_URL", "localhost:1")]),
        "ws://localhost:1 old p"
    );

    let remote = of("mode: 'remote', remote: {url: 'wss://far.test', token: 't', password: 'p'}");
    assert_eq!(gateway(&remote, None, &old), "wss://far.test t old");
    assert_eq!(gateway(&of("remote: {token: 'r'}"), None, &[]), "ws://127.0.0.1:1 r -");
    assert_eq!(gateway(&of("remote: {token: 'r'}"), None, &old[..1]), "ws://127.0.0.1:1 old -");
    assert_eq!(
        gateway(&of("auth: {token: '$UNSET'}, remote: {token: 'r'}"), None, &[]),
        "ws://127.0.0.1:1 - -"
    );
}

#[test]
fn each_way_to_write_a_secret_is_followed() {
    let files = [
        ("one.txt", "\u{feff}single\r\n"),
        ("many.json", r#"{"a/b": {"c": "pointed"}}"#),
        (
            ".openclaw/.env",
            "BOTH=old\nRAW=a$HOME\\b${A} # note\nexport QUOTED=\"$A b\" \r\nit's no setting\nBOTH=state",
        ),
        (".config/openclaw/gateway.env", "BOTH=service\nSERVICE=service"),
    ];
    let cases = [
        ("'$A'", "a$"),
        ("'${A}${B}'", "a$b"),
        ("'$A-b'", "$A-b"),
        ("'$lower'", "$lower"),
        ("'$RAW'", "a$HOME\\b${A}"),
        ("'$QUOTED'", "$A b"),
        ("'${BOTH}/${SERVICE}'", "state/service"),
        ("{source: 'file', provider: 'one', id: 'value'}", "single"),
        ("{source: 'file', id: '/a~1b/c'}", "pointed"),
    ];
    for (written, token) in cases {
        let found = gateway(&home_with_token(written, &files), None, &[("A", "a$"), ("B", "b")]);
        assert_eq!(found, format!("ws://127.0.0.1:1 {token} -"));
    }
}

#[test]
fn the_default_profiles_variables_are_not_another_profiles() {
    let home = home(&[
        (".config/openclaw/gateway.env", "OPENCLAW_GATEWAY_TOKEN=default"),
        (".openclaw-work/.env", "OPENCLAW_GATEWAY_URL=wss://far.test"),
        (".openclaw-work/openclaw.json", "{gateway: {auth: {token: 'local'}}}"),
    ]);
    assert_eq!(gateway(&home, None, &[("OPENCLAW_PROFILE", "work")]), "wss://far.test - -");
}

#[test]
fn a_secret_that_cannot_be_had_is_noted_with_its_fix_and_nothing_of_it() {
    let cases = [
        ("'$HUNTER2'", "not set"),
        ("'a${HUNTER2}'", "not set"),
        ("{source: 'env', id: 'HUNTER2'}", "not set"),
        ("{source: 'file', provider: 'HUNTER2', id: 'value'}", "secrets.providers"),
        ("{source: 'file', provider: 'one', id: 'value'}", "not a file"),
        ("{source: 'file', id: '/HUNTER2'}", "no text at its `id`"),
        ("{source: 'exec', provider: 'vault', id: 'HUNTER2'}", "source \"exec\""),
        ("{source: 'store', id: 'HUNTER2'}", "source \"store\""),
    ];
    for (written, cause) in cases {
        let home = home_with_token(written, &[("many.json", "{}")]);
        let note = notes(&home, &[]);
        assert!(note.contains(cause) && note.contains("Set OPENCLAW_GATEWAY_TOKEN"), "{note}");
        assert!(!note.contains("HUNTER2"), "{note}");
        assert_eq!(gateway(&home, None, &[]), "ws://127.0.0.1:1 - -");
        let given = [("OPENCLAW_GATEWAY_TOKEN", "given")];
        assert_eq!(gateway(&home, None, &given), "ws://127.0.0.1:1 given -");
        assert_eq!(notes(&home, &given).is_empty(), cause.starts_with("source"));
    }
}

#[test]
fn a_secret_is_read_again_but_not_from_a_config_that_has_moved_to_another_gateway() {
    let home = home_with_token("'first'", &[]);
    let target = target(&home, None, &[]);
    for (port, expected) in [(1, "ws://127.0.0.1:1 next -"), (2, "ws://127.0.0.1:1 - -")] {
        let config = format!("{{gateway: {{port: {port}, auth: {{token: 'next'}}}}}}");
        fs::write(home.path().join(CONFIG), config).unwrap();
        assert_eq!(login(&target), expected);
    }
}

#[test]
fn edge_headers_go_only_to_their_own_gateway_and_only_encrypted() {
    let of = |url: &str, value: &str| {
        let remote = format!("{{url: '{url}', edgeAuth: {{'X-Edge': {value}}}}}");
        home(&[(CONFIG, &format!("{{gateway: {{mode: 'remote', remote: {remote}}}}}"))])
    };
    let headers = |home: &TempDir, source| (target(home, source, &[("EDGE", "e")]).secrets)().headers;
    let home = of("wss://far.test/a", "'$EDGE'");
    assert_eq!(headers(&home, None)["x-edge"], "e");
    assert_eq!(headers(&home, Some("https://far.test/a/"))["x-edge"], "e");
    for other in ["wss://far.test/b", "wss://far.test:8443/a", "ws://far.test/a", "wss://near.test/a"] {
        assert!(headers(&home, Some(other)).is_empty(), "{other}");
    }
    for (url, value, cause) in [
        ("ws://far.test", "'hunter2'", "only over wss://"),
        ("wss://far.test", "'hunter2\\nHost: x'", "one line of ASCII"),
        ("wss://far.test", "'hunter2é'", "one line of ASCII"),
        ("wss://far.test", "{source: 'exec', id: 'hunter2'}", "needs \"env\" or \"file\""),
    ] {
        let (home, note) = (of(url, value), notes(&of(url, value), &[]));
        assert!(
            headers(&home, None).is_empty() && note.contains(cause) && !note.contains("hunter2"),
            "{note}"
        );
    }
}

#[test]
fn the_local_gateway_has_storage_however_it_is_named_and_falls_back_only_when_it_is_not() {
    let home = home_with_token("'t'", &[]);
    let state = home.path().join(".openclaw");
    for source in [None, Some("localhost:1")] {
        assert_eq!(resolve_in(&home, source, &[]).unwrap().unwrap().directories(), [state.as_path()]);
        assert_eq!(target(&home, source, &[]).state_dir.is_some(), source.is_none());
    }
    assert_eq!(
        resolve_in(&home, Some("localhost:2 localhost:1"), &[]).unwrap().unwrap().directories(),
        [state]
    );
    assert!(resolve_in(&home, Some("localhost:2"), &[]).unwrap().unwrap().directories().is_empty());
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
