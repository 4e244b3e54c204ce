//! What the operator has chosen and typed in answer to an agent's questions.

use runvitals_status::action::Question;

/// One for each question, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers(Vec<Draft>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Draft {
    question_id: String,
    takes_several: bool,
    chosen: Vec<String>,
    own: String,
}

impl Answers {
    pub fn to(questions: &[Question]) -> Self {
        let blank = |question: &Question| Draft {
            question_id: question.question_id.clone(),
            takes_several: question.multi_select == Some(true),
            ..Draft::default()
        };
        Self(questions.iter().map(blank).collect())
    }

    pub fn is_chosen(&self, nth: usize, label: &str) -> bool {
        self.0[nth].chosen.iter().any(|chosen| chosen == label)
    }

    pub fn own(&self, nth: usize) -> &str {
        &self.0[nth].own
    }

    pub fn choose(&mut self, nth: usize, label: String, is_on: bool) {
        let Draft { takes_several, chosen, own, .. } = &mut self.0[nth];
        chosen.retain(|other| *takes_several && *other != label);
        chosen.extend(is_on.then_some(label));
        own.retain(|_| *takes_several);
    }

    pub fn write_own(&mut self, nth: usize, text: String) {
        let Draft { takes_several, chosen, own, .. } = &mut self.0[nth];
        *own = text;
        chosen.retain(|_| *takes_several);
    }

    /// By the id of each question. `None` while any has no answer.
    pub fn given(&self) -> Option<Vec<(String, Vec<String>)>> {
        let given = |Draft { question_id, mut chosen, own, .. }| {
            chosen.extend(Some(own.trim().to_owned()).filter(|own| !own.is_empty()));
            (!chosen.is_empty()).then_some((question_id, chosen))
        };
        self.0.iter().cloned().map(given).collect()
    }
}
