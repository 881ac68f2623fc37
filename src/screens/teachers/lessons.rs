//! The lesson plans: which words and links go with which minutes.

use crate::text::Text;

pub struct Lesson {
    pub title: &'static str,
    pub goals: &'static str,
    pub steps: Vec<Step>,
    pub questions: &'static str,
    pub misconceptions: &'static str,
}

pub struct Step {
    /// 0 for what is done before the lesson.
    pub minutes: u32,
    pub task: &'static str,
    pub links: &'static [(Audience, &'static str)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Teacher,
    Pupils,
}

pub fn all(t: &Text) -> [Lesson; 3] {
    use Audience::{Pupils, Teacher};
    let t = t.teachers;
    let step = |minutes, task, links| Step { minutes, task, links };
    let machine_learning = Lesson {
        title: t.cups_title(),
        goals: t.cups_goals(),
        steps: vec![
            step(0, t.cups_prepare(), &[(Teacher, "class?simulate=on"), (Teacher, "print?sheets=worksheet,answers")]),
            step(9, t.cups_play(), &[(Pupils, "play?heaps=10&takes=1,2,3&play=misere&opponent=human&answers=hidden")]),
            step(5, t.cups_show(), &[(Teacher, "cups?pace=step&answers=hidden")]),
            step(9, t.cups_train(), &[(Pupils, "cups?answers=hidden")]),
            step(5, t.cups_merge(), &[(Teacher, "class?answers=shown")]),
            step(4, t.cups_prove(), &[(Pupils, "cups?answers=shown")]),
            step(8, t.cups_transfer(), &[(Pupils, "hexapawn")]),
            step(5, t.cups_close(), &[]),
        ],
        questions: t.cups_questions(),
        misconceptions: t.cups_misconceptions(),
    };
    let hexapawn = Lesson {
        title: t.pawns_title(),
        goals: t.pawns_goals(),
        steps: vec![
            step(0, t.pawns_prepare(), &[(Teacher, "print?game=hexapawn")]),
            step(7, t.pawns_show(), &[(Teacher, "hexapawn?pace=step&answers=hidden")]),
            step(12, t.pawns_train(), &[(Pupils, "hexapawn?answers=hidden")]),
            step(7, t.pawns_merge(), &[(Teacher, "class?game=hexapawn&answers=shown")]),
            step(4, t.pawns_scale(), &[(Teacher, "hexapawn?board=4x4")]),
        ],
        questions: t.pawns_questions(),
        misconceptions: t.pawns_misconceptions(),
    };
    let nim_sum = Lesson {
        title: t.sum_title(),
        goals: t.sum_goals(),
        steps: vec![
            step(8, t.sum_two(), &[(Pupils, "play?heaps=4,7&opponent=human&answers=hidden")]),
            step(10, t.sum_three(), &[(Pupils, "play?heaps=3,4,5&answers=hidden")]),
            step(10, t.sum_binary(), &[(Teacher, "solver?heaps=3,4,5")]),
            step(12, t.sum_prove(), &[(Pupils, "play?heaps=3,5,7")]),
            step(5, t.sum_twist(), &[(Teacher, "solver?heaps=1,1,4&play=misere")]),
        ],
        questions: t.sum_questions(),
        misconceptions: t.sum_misconceptions(),
    };
    [machine_learning, hexapawn, nim_sum]
}
