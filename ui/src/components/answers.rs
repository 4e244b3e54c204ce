//! The form for an agent's questions.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use runvitals_status::action::{Question, QuestionOption};
use runvitals_view::answers::Answers;

use super::controls::Name;
use crate::state::text::t;

#[component]
pub fn Questions(
    questions: Vec<Question>,
    answers: RwSignal<Answers>,
    #[prop(into)] on_submit: Callback<()>,
) -> impl IntoView {
    let fields = questions
        .into_iter()
        .enumerate()
        .map(|(nth, question)| view! { <QuestionField question nth answers on_submit /> });
    // The form keeps its radio buttons apart from those of the same request elsewhere on the page.
    view! { <form on:submit=|event| event.prevent_default()>{fields.collect_view()}</form> }.into_any()
}

#[component]
fn QuestionField(
    question: Question,
    nth: usize,
    answers: RwSignal<Answers>,
    on_submit: Callback<()>,
) -> impl IntoView {
    let kind = if question.multi_select == Some(true) { "checkbox" } else { "radio" };
    let option = |QuestionOption { label, description }: &QuestionOption| {
        let (label, description) = (StoredValue::new(label.clone()), description.clone().unwrap_or_default());
        view! {
            <label class="choice">
                <input
                    type=kind name=nth.to_string() prop:checked=move || answers.read().is_chosen(nth, &label.read_value())
                    on:change=move |event| answers.write().choose(nth, label.get_value(), event_target_checked(&event))
                />
                <span><Name text=label.get_value() />" "<span class="muted"><Name text=description /></span></span>
            </label>
        }
    };
    let submit = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            on_submit.run(());
        }
    };
    let own = question.takes_own_answer().then(|| {
        let label = t("request-own-answer");
        view! {
            <input
                type="text" dir="auto" aria-label=label placeholder=label prop:value=move || answers.read().own(nth).to_owned()
                on:input=move |event| answers.write().write_own(nth, event_target_value(&event)) on:keydown=submit
            />
        }
    });
    let (asked, options) =
        (question.question.clone().unwrap_or_default(), question.options.iter().map(option).collect_view());
    view! { <fieldset><legend><Name text=asked /></legend>{options}{own}</fieldset> }.into_any()
}
