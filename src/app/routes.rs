//! The list of screens.

use leptos::prelude::*;
use nimlab_core::lab::Lab;
use nimlab_core::links::Screen;
use nimlab_core::nimbers::Playground;
use nimlab_core::play::Series;
use nimlab_core::solver::SolverForm;
use nimlab_core::training::Setup;

use crate::context::{provide_model, use_visit};
use crate::machine::MachinesModel;
use crate::screens::class::{ClassModel, ClassScreen};
use crate::screens::compare::CompareScreen;
use crate::screens::home::HomeScreen;
use crate::screens::lab::LabScreen;
use crate::screens::learners::{ChosenCurves, LastStudy, LearnersScreen};
use crate::screens::lesson::LessonScreen;
use crate::screens::nimbers::NimbersScreen;
use crate::screens::play::{PlayModel, PlayScreen};
use crate::screens::print::PrintScreen;
use crate::screens::solver::{SolverScreen, StepsPosition};
use crate::screens::teachers::TeachersScreen;
use crate::screens::training::TrainingScreen;
use crate::screens::words::{WordsModel, WordsScreen};

/// What the screens keep between visits.
pub fn provide_models() {
    provide_model::<ClassModel>();
    provide_model::<MachinesModel>();
    provide_model::<PlayModel>();
    provide_model::<Series>();
    provide_model::<Lab>();
    provide_model::<LastStudy>();
    provide_model::<ChosenCurves>();
    provide_model::<Playground>();
    provide_model::<SolverForm>();
    provide_model::<StepsPosition>();
    provide_model::<WordsModel>();
}

/// That of the visit in context.
pub fn current_screen() -> AnyView {
    match use_visit().screen {
        Screen::Home => view! { <HomeScreen /> }.into_any(),
        Screen::Lesson => view! { <LessonScreen screens=current_screen /> }.into_any(),
        Screen::Play => view! { <PlayScreen /> }.into_any(),
        Screen::Cups => view! { <TrainingScreen default=Setup::cups() /> }.into_any(),
        Screen::Hexapawn => view! { <TrainingScreen default=Setup::hexapawn() /> }.into_any(),
        Screen::Noughts => view! { <TrainingScreen default=Setup::noughts() /> }.into_any(),
        Screen::Lab => view! { <LabScreen /> }.into_any(),
        Screen::Learners => view! { <LearnersScreen /> }.into_any(),
        Screen::Words => view! { <WordsScreen /> }.into_any(),
        Screen::Compare => view! { <CompareScreen /> }.into_any(),
        Screen::Solver => view! { <SolverScreen /> }.into_any(),
        Screen::Nimbers => view! { <NimbersScreen /> }.into_any(),
        Screen::Class => view! { <ClassScreen /> }.into_any(),
        Screen::Print => view! { <PrintScreen /> }.into_any(),
        Screen::Teachers => view! { <TeachersScreen /> }.into_any(),
    }
}
