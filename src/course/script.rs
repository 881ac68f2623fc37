//! A lesson's words. They are looked up by the names of its steps, and a test checks that none is missing.

use nimlab_core::lessons::{Activity, Lesson, OPTIONS, Step};

use crate::text::{Lookup, Text};

#[derive(Clone, Copy)]
pub struct Script {
    messages: Lookup,
    t: &'static Text,
}

pub fn letter(option: usize) -> char {
    char::from(b'A' + option as u8)
}

impl Script {
    pub fn of(lesson: Lesson, t: &'static Text) -> Self {
        Self { messages: t.lessons[lesson as usize], t }
    }

    /// The few words that say what to do, or the question.
    pub fn task(self, step: &Step) -> String {
        match step.activity {
            Activity::Sentence => self.t.lesson.sentence_task().to_owned(),
            Activity::Pool | Activity::HandIn => self.t.lesson.hand_in_task().to_owned(),
            _ => self.part(step, "task"),
        }
    }

    /// What the work has shown.
    pub fn done(self, step: &Step) -> String {
        self.part(step, "done")
    }

    pub fn option(self, step: &Step, option: usize) -> String {
        self.part(step, &letter(option).to_ascii_lowercase().to_string())
    }

    /// A line for each, to be read aloud after the question. Other steps have none.
    pub fn spoken_options(self, step: &Step) -> String {
        let count = if matches!(step.activity, Activity::Guess | Activity::Question { .. }) { OPTIONS } else { 0 };
        (0..count).map(|option| format!("\n{}: {}.", letter(option), self.option(step, option))).collect()
    }

    /// What to say to someone who picked it.
    pub fn why(self, step: &Step, option: usize) -> String {
        self.part(step, &format!("{}-why", letter(option).to_ascii_lowercase()))
    }

    pub fn demo(self, step: &Step, index: usize) -> String {
        self.part(step, &format!("demo-{}", index + 1))
    }

    pub fn discussion(self, step: &Step) -> String {
        self.part(step, "discuss")
    }

    pub fn answer(self, step: &Step) -> String {
        self.part(step, "answer")
    }

    /// For the teacher.
    pub fn note(self, step: &Step) -> Option<String> {
        match step.activity {
            Activity::Work(_) | Activity::Pool => Some(self.part(step, "note")),
            Activity::HandIn => Some(self.t.teachers.hand_in_note().to_owned()),
            Activity::Challenge(_) => Some(self.t.teachers.challenge_note().to_owned()),
            Activity::Guess | Activity::Question { .. } | Activity::Sentence => None,
        }
    }

    /// The beginning of the pupils' sentence.
    pub fn stem(self) -> String {
        self.messages.get("stem")
    }

    pub fn goal(self) -> String {
        self.messages.get("goal")
    }

    pub fn support(self) -> String {
        self.messages.get("support")
    }

    pub fn extension(self) -> String {
        self.messages.get("extension")
    }

    pub fn curriculum(self) -> String {
        self.messages.get("curriculum")
    }

    fn part(self, step: &Step, part: &str) -> String {
        self.messages.get(&format!("{}-{part}", step.name))
    }
}

#[cfg(test)]
mod tests {
    use nimlab_core::lessons::OPTIONS;
    use nimlab_core::links::Named;

    use super::*;
    use crate::export::markup::plain;

    fn everything(script: Script, lesson: Lesson) -> Vec<String> {
        let mut all = vec![script.stem(), script.goal(), script.support(), script.extension(), script.curriculum()];
        for step in lesson.steps() {
            all.extend(
                [Some(script.task(step)), script.note(step), step.work().map(|_| script.done(step))]
                    .into_iter()
                    .flatten(),
            );
            all.extend((0..step.demos.len()).map(|index| script.demo(step, index)));
            all.extend(step.is_discussed.then(|| [script.discussion(step), script.answer(step)]).into_iter().flatten());
            for option in 0..OPTIONS {
                let is_question = matches!(step.activity, Activity::Question { .. });
                all.extend((is_question || step.activity == Activity::Guess).then(|| script.option(step, option)));
                all.extend(is_question.then(|| script.why(step, option)));
            }
        }
        all
    }

    #[test]
    fn each_lesson_uses_exactly_the_messages_of_its_file() {
        for (t, lesson) in Text::all().into_iter().flat_map(|t| Lesson::ALL.map(|lesson| (t, lesson))) {
            let used = everything(Script::of(lesson, t), lesson);
            // A missing message comes back as its key.
            let is_key = |text: &&String| text.bytes().all(|byte| byte.is_ascii_lowercase() || b"-123".contains(&byte));
            assert_eq!(used.iter().filter(is_key).find(|text| text.len() > 2), None);
            let file = std::fs::read_to_string(format!("locales/{}/lessons/{}.ftl", t.language.code, lesson.name()));
            for (key, text) in file.unwrap().lines().filter_map(|line| line.split_once(" = ")) {
                assert!(used.iter().any(|used| used == text), "{key}");
            }
        }
    }

    #[test]
    fn an_english_task_has_at_most_fifteen_words() {
        for lesson in Lesson::ALL {
            for task in lesson.steps().iter().map(|step| plain(&Script::of(lesson, Text::english()).task(step))) {
                assert!(task.split(' ').count() <= 15, "{task}");
            }
        }
    }
}
