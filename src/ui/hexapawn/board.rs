use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::activity::training::{Action, Phase, Scene};
use crate::browser::element;
use crate::games::hexapawn::{Move, Square};
use crate::games::{Hexapawn, NodeId, Side};
use crate::report::drawing::Drawing;
use crate::report::figures;
use crate::report::training::BoxView;
use crate::ui::machine::Controls;
use crate::ui::widgets::{Picture, classes};

/// The moves that the person may make now, by choice.
fn open_moves(scene: Scene) -> Vec<Move> {
    let names = scene.graph().move_names(scene.line.end()).iter().filter(|_| scene.awaits_human());
    names.filter_map(|name| Move::from_name(name)).collect()
}

fn last_move(scene: Scene) -> Option<Move> {
    let ply = scene.line.plies().last()?;
    Move::from_name(&scene.graph().move_names(ply.node)[ply.choice])
}

/// The pawn that is picked up, and the one that the pointer or the focus is on.
#[derive(Clone, Copy, Default)]
struct Hand {
    /// With the position in which it was picked up. In any other, the hand is empty.
    holding: Option<(NodeId, Square)>,
    pointing: Option<Square>,
}

#[component]
pub fn BoardView(controls: Controls, game: Hexapawn) -> impl IntoView {
    let words = controls.words;
    let hand = RwSignal::new(Hand::default());
    let moves = Memo::new(move |_| controls.with_scene(open_moves));
    let hinted = Signal::derive(move || moves.read().get(controls.display.read().hinted?).copied());

    let theory = controls.theory();
    let arrows = Signal::derive(move || {
        controls.with_scene(|scene| {
            let (graph, end) = (scene.graph(), scene.line.end());
            let box_is_open = matches!(scene.phase, Phase::Found | Phase::Drawn(_))
                || scene.outcome().is_some() && graph[end].outcome.is_none();
            if !box_is_open {
                return Drawing::new(1.0, 1.0);
            }
            let view = BoxView::in_scene(words, scene, graph[end].box_owner, theory.read().as_ref());
            figures::arrows(game, &view.arrows(graph, end), 0.62)
        })
    });
    let squares =
        game.squares().map(|square| view! { <SquareView controls game square hand moves hinted /> }).collect_view();
    view! {
        <div class="board-room">
            <div class="board" role="group" aria-label=words.t.machine.board() style=format!("--files:{};--ranks:{}", game.files, game.ranks)>
                {squares}
                <Picture class="arrows" drawing=arrows />
            </div>
        </div>
    }
}

#[component]
fn SquareView(
    controls: Controls,
    game: Hexapawn,
    square: Square,
    hand: RwSignal<Hand>,
    moves: Memo<Vec<Move>>,
    hinted: Signal<Option<Move>>,
) -> impl IntoView {
    let t = controls.words.t.machine;
    let name = String::from_iter(square.letters());
    // The pawn here, and where it has just come from.
    let pawn = Memo::new(move |_| {
        controls.with_scene(|scene| {
            let side = game.board(scene.graph().position(scene.line.end())).pawn(square)?;
            Some((side, last_move(scene).filter(|last| last.to == square).map_or(square, |last| last.from)))
        })
    });
    let can_move = move || moves.read().iter().any(|open| open.from == square);
    let choice_from =
        move |from: Option<Square>| moves.read().iter().position(|open| Some(open.from) == from && open.to == square);
    let position = move || controls.with_scene(|scene| scene.line.end());
    let held = move || {
        let picked_up = hand.get().holding.filter(|(then, _)| *then == position()).map(|(_, held)| held);
        picked_up.or(hinted.get().map(|hinted| hinted.from))
    };
    let is_target = move || choice_from(held()).is_some();

    let class = move || {
        classes(&[
            ("square", true),
            ("movable", can_move()),
            ("held", can_move() && held() == Some(square)),
            ("target", is_target()),
            ("previewed", choice_from(held().or(hand.get().pointing)).is_some()),
            ("hinted", hinted.get().is_some_and(|hinted| hinted.to == square)),
        ])
    };
    let spoken = {
        let name = name.clone();
        move || {
            let content = match pawn.get() {
                Some((Side::Human, _)) => t.square_yours(&name),
                Some((Side::Machine, _)) => t.square_machines(&name),
                None => t.square_empty(&name),
            };
            if is_target() { format!("{content}, {}", t.move_here()) } else { content }
        }
    };
    let press = move |click: MouseEvent| {
        let by_keyboard = click.detail() == 0;
        if !controls.press_table(by_keyboard) {
            return;
        }
        if let Some(choice) = choice_from(held()) {
            hand.write().holding = None;
            controls.act(Action::Move(choice));
        } else if can_move() {
            hand.write().holding = Some((position(), square));
            if by_keyboard {
                request_animation_frame(|| element::focus(".square.target"));
            }
        } else {
            hand.write().holding = None;
            controls.say(t.how_pawns_move().to_owned(), None);
        }
    };
    let point = move |pointing| _ = hand.try_update(|hand| hand.pointing = pointing);
    let figure = move || {
        let (side, from) = pawn.get()?;
        let (across, down) =
            (i16::from(from.file) - i16::from(square.file), i16::from(square.rank) - i16::from(from.rank));
        let drawing = figures::pawn(figures::pawn_style(side, 2.5));
        let class = if from == square { "pawn" } else { "pawn arriving" };
        Some(view! { <span class=class style=format!("--across:{across};--down:{down}")><Picture drawing /></span> })
    };
    view! {
        <button
            type="button"
            class=class
            style=format!("background:var(--{})", figures::square_ink(square).css_name())
            data-name=name
            aria-label=spoken
            aria-pressed=move || can_move().then(|| (held() == Some(square)).to_string())
            tabindex=move || if can_move() || is_target() { 0 } else { -1 }
            on:click=press
            on:mouseenter=move |_| point(Some(square))
            on:mouseleave=move |_| point(None)
            on:focus=move |_| point(Some(square))
            on:blur=move |_| point(None)
        >
            {figure}
        </button>
    }
}
