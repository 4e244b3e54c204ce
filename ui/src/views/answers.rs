//! The form for an agent's questions.

use runvitals_status::action::{Question, QuestionOption};

use super::controls::name;
use crate::reactive::*;
use crate::text::t;

#[derive(Clone, Default)]
struct Answer {
    question_id: String,
    chosen: Vec<String>,
    own: String,
}

#[derive(Clone, Copy)]
pub struct Answers(RwSignal<Vec<Answer>>);

impl Answers {
    pub fn to(questions: &[Question]) -> Self {
        let blank =
            |question: &Question| Answer { question_id: question.question_id.clone(), ..Answer::default() };
        Self(RwSignal::new(questions.iter().map(blank).collect()))
    }

    /// `None` while any question has no answer.
    pub fn given(self) -> Option<Vec<(String, Vec<String>)>> {
        let given = |Answer { question_id, mut chosen, own }| {
            chosen.extend(Some(own.trim().to_owned()).filter(|own| !own.is_empty()));
            (!chosen.is_empty()).then_some((question_id, chosen))
        };
        self.0.get_untracked().into_iter().map(given).collect()
    }
}

pub fn questions(questions: &[Question], answers: Answers) -> AnyView {
    let fields = questions.iter().enumerate().map(|(nth, it)| question(it, nth, answers)).collect_view();
    // The form keeps its radio buttons apart from those of the same request elsewhere on the page.
    view! { <form on:submit=|event| event.prevent_default()>{fields}</form> }.into_any()
}

fn question(question: &Question, nth: usize, Answers(answers): Answers) -> AnyView {
    let takes_several = question.multi_select == Some(true);
    let option = |QuestionOption { label, description }: &QuestionOption| {
        let label = StoredValue::new(label.clone());
        let choose = move |event| {
            let answer = &mut answers.write()[nth];
            answer.chosen.retain(|other| takes_several && *other != *label.read_value());
            answer.chosen.extend(event_target_checked(&event).then(|| label.get_value()));
            answer.own.retain(|_| takes_several);
        };
        view! {
            <label class="choice">
                <input
                    type=if takes_several { "checkbox" } else { "radio" } name=nth.to_string() on:change=choose
                    prop:checked=move || answers.read()[nth].chosen.contains(&label.read_value())
                />
                <span>{name(label.get_value())}" "<span class="muted">{description.clone().map(name)}</span></span>
            </label>
        }
    };
    let write = move |event| {
        let answer = &mut answers.write()[nth];
        answer.own = event_target_value(&event);
        answer.chosen.retain(|_| takes_several);
    };
    let own = question.takes_own_answer().then(|| {
        let label = t("request-own-answer");
        view! {
            <input type="text" dir="auto" aria-label=label placeholder=label on:input=write prop:value=move || answers.read()[nth].own.clone() />
        }
    });
    let asked = name(question.question.clone().unwrap_or_default());
    view! { <fieldset><legend>{asked}</legend>{question.options.iter().map(option).collect_view()}{own}</fieldset> }.into_any()
}
