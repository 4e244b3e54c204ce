//! Which gateway gets a host's secret.

use runvitals_status::source::Problem;
use runvitals_view::secret::SecretRouting;

fn after(tasks: &[(&str, Option<&str>)]) -> SecretRouting {
    let mut routing = SecretRouting::default();
    tasks.iter().for_each(|(gateway, secret)| routing.settle(gateway, *secret));
    routing
}

#[test]
fn a_secret_goes_to_the_gateway_that_is_set_with_it_or_next() {
    assert_eq!(after(&[("a", Some("1"))]).secret, "1");
    assert_eq!(after(&[("", Some("1")), ("a", None)]).secret, "1");
    assert_eq!(after(&[("a", Some("1")), ("b", Some("2"))]).secret, "2");
}

#[test]
fn another_gateway_alone_gets_no_secret() {
    assert_eq!(after(&[("a", Some("1")), ("b", None)]).secret, "");
    assert_eq!(after(&[("a", Some("1")), ("", None), ("b", None)]).secret, "");
    let mut routing = after(&[("a", Some("1")), ("a", Some("2")), ("b", None)]);
    routing.note(&Problem::TokenMissing);
    assert_eq!(routing.secret, "");
}

#[test]
fn a_secret_alone_waits_for_a_refusal_unless_it_is_empty() {
    let mut routing = after(&[("a", Some("1")), ("a", Some("2"))]);
    routing.note(&Problem::ConnectionLost);
    assert_eq!(routing.secret, "1");
    routing.note(&Problem::TokenRejected);
    assert_eq!(routing.secret, "2");
    routing.settle("a", Some("3"));
    assert_eq!(routing.secret, "2");

    let mut refused = after(&[("a", Some("1"))]);
    refused.note(&Problem::PasswordRejected);
    refused.settle("a", Some("2"));
    assert_eq!(refused.secret, "2");
    assert_eq!(after(&[("a", Some("1")), ("a", Some(""))]).secret, "");
}
