//! Every folder of `locales/` is held to English, and English to the code.

mod catalogue;

use std::collections::BTreeSet;

use catalogue::{faults, in_repo, parse, source, texts_under};
use regex::Regex;
use runvitals_i18n::{Language, Messages};
use runvitals_status::action::{Action, Ending, SideEffect};
use runvitals_status::session::{Facet, Presence};
use runvitals_view::batch::Total;
use runvitals_view::checklist::Clue;
use runvitals_view::filter::Dimension;

fn code() -> String {
    let crates = std::fs::read_dir(in_repo("crates")).expect("the crates").flatten().map(|it| it.path());
    let shipped = crates.filter(|dir| !["page", "translations", "xtask"].iter().any(|it| dir.ends_with(it)));
    shipped.chain([in_repo("ui")]).map(|dir| texts_under(&dir.join("src"), "rs")).collect()
}

#[test]
fn every_language_has_every_message_with_its_variables_and_plural_forms() {
    let mut found = vec![];
    for entry in
        std::fs::read_dir(in_repo("locales")).unwrap().map(Result::unwrap).filter(|it| it.path().is_dir())
    {
        let tag = entry.file_name().into_string().unwrap();
        let source = source(&tag);
        found.extend(
            faults(&catalogue::source("en"), &tag, &source)
                .into_iter()
                .map(|fault| format!("{tag}: {fault}")),
        );
        let messages = Messages::english().overridden(&source);
        let names: BTreeSet<_> = Facet::all().into_iter().map(|facet| messages.facet(facet)).collect();
        found.extend((names.len() < Facet::all().len()).then(|| format!("{tag}: two badges have one name")));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = "a = { $count ->\n [one] { $n } row\n *[other] { $n } rows\n}\nb = Use --now, { $name }";
    let russian = |forms: &str, rest: &str| {
        faults(english, "ru", &format!("a = {{ $count ->\n{forms} *[other] {{ $n }}\n}}\n{rest}"))
    };
    let forms = " [one] x\n [few] y\n [many] z\n";
    assert_eq!(russian(forms, "b = --now { $name }"), [""; 0]);
    let cases = [
        (" [one] x\n [many] z\n", "b = --now { $name }", "a: chooses by $count"),
        (forms, "", "b: missing"),
        (forms, "b = --now { $name", "malformed"),
        (forms, "b = --now { $nom }", "b: prints"),
        (forms, "b = --сейчас { $name }", "b: lacks --now"),
        (forms, "b = --now { $name } { c }", "b: does not format"),
        (forms, "b = --now { $name }\nc = x", "c: not in English"),
    ];
    for (forms, rest, fault) in cases {
        let found = russian(forms, rest);
        assert!(found.first().is_some_and(|first| first.starts_with(fault)), "{fault}: {found:?}");
    }
}

/// An id is used if the code has it as a literal, or builds it with `format!` from parts that it has.
#[test]
fn every_message_is_used() {
    let code = code();
    let literals: BTreeSet<_> = Regex::new(r#""([a-z0-9{}_-]+)""#)
        .unwrap()
        .captures_iter(&code)
        .map(|it| it.extract::<1>().1[0])
        .collect();
    fn is_built(id: &str, literals: &BTreeSet<&str>) -> bool {
        let around = |literal: &&str| {
            let (start, end) = (literal.split_once('{')?.0, literal.rsplit_once('}')?.1);
            id.strip_prefix(start)?.strip_suffix(end).filter(|part| part.len() < id.len())
        };
        literals.contains(id) || literals.iter().filter_map(around).any(|part| is_built(part, literals))
    }
    let unused: Vec<_> = parse(&source("en")).0.into_keys().filter(|id| !is_built(id, &literals)).collect();
    assert_eq!(unused, [""; 0]);
    assert!(is_built("facet-stale", &literals) && !is_built("facet-made-up", &literals));
}

#[test]
fn english_has_every_message_that_the_code_asks_for() {
    // The program's `terminal::text` is often imported, and is told from any other `text` by its list of values.
    let patterns = [
        r#"(?:\bt|\bpart|\.of|\.text|\.with|\.counted|\.counted_with)\(\s*"([a-z][a-z0-9-]*)""#,
        r#"\b(?:text|counted|errors::error)\(\s*"([a-z][a-z0-9-]*)","#,
    ];
    let (code, asking) = (code(), patterns.map(|pattern| Regex::new(pattern).unwrap()));
    let mut asked: Vec<_> =
        asking.iter().flat_map(|it| it.captures_iter(&code)).map(|it| it[1].to_owned()).collect();
    assert!(asked.iter().any(|id| id == "error-no-openclaw"));
    assert!(asked.len() > 100);
    let has_button = |action: &&Action| action.changes_something() || **action == Action::Messages;
    asked.extend(Action::ALL.iter().filter(has_button).map(|it| format!("action-{}", it.id())));
    for action in Action::ALL.iter().filter(|it| it.is_destructive() || **it == Action::Send) {
        asked.extend([format!("confirm-{}-title", action.id()), format!("total-{}", action.id())]);
    }
    asked.extend(Total::ALL.iter().filter(|it| **it != Total::Done).map(|it| format!("total-{}", it.id())));
    asked.extend(SideEffect::ALL.iter().map(|it| format!("loss-{}", it.id())));
    asked.extend(Ending::ALL.iter().map(|it| format!("ending-{}", it.id())));
    asked.extend(Clue::ALL.iter().map(|it| format!("clue-{}", it.id())));
    asked.extend(Presence::ALL.iter().map(|it| format!("presence-{}", it.id())));
    asked.extend(Dimension::ALL.iter().map(|it| format!("dimension-{}", it.id())));
    let english = parse(&source("en")).0;
    asked.retain(|id| !english.contains_key(id));
    assert_eq!(asked, [""; 0]);
}

#[test]
fn a_reader_gets_the_nearest_language_by_script_and_region_in_any_case() {
    let chosen =
        |wanted: &str| Language::for_program(&wanted.split(',').map(str::to_owned).collect::<Vec<_>>()).tag();
    let cases = [
        ("zh-HK", "zh-TW"),
        ("ZH-hant", "zh-TW"),
        ("zh-Hans-HK", "zh-CN"),
        ("zh", "zh-CN"),
        ("zh_SG.UTF-8", "zh-CN"),
        ("pt-PT", "pt-BR"),
        ("ja", "ja-JP"),
        ("de_AT@euro", "de"),
        ("sv,!!,fr-CA,de", "fr"),
        ("en-GB,de", "en"),
        ("C", "en"),
        ("", "en"),
    ];
    assert_eq!(cases.map(|(wanted, _)| (wanted, chosen(wanted))), cases);
    let right_to_left: Vec<_> =
        Language::all().filter(|it| it.is_right_to_left()).map(Language::tag).collect();
    assert_eq!((Language::all().count() >= 21, right_to_left), (true, vec!["ar", "fa"]));
}

#[test]
fn a_message_that_is_missing_or_broken_falls_back_to_english() {
    let messages = Messages::translated(
        Language::for_program(&["de".into()]),
        "copy = Kopieren\ncopied = { $x }\nclose = {",
    );
    assert_eq!(
        ["copy", "copied", "close", "cancel"].map(|id| messages.text(id)),
        ["Kopieren", "Copied", "Close", "Cancel"]
    );
}
