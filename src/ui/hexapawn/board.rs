use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;

use crate::machine::ShownBox;
use crate::machine::Theory;
use crate::ui::element;
use crate::ui::machine::Controls;
use crate::ui::view::{View, classes, html, live, memo};
use crate::ui::widgets::picture;
use nimlab_core::games::hexapawn::{Move, Square};
use nimlab_core::games::{Hexapawn, NodeId, Side};
use nimlab_core::training::{Action, Phase, Scene};

/// The moves that the person may make now, by choice.
fn open_moves(scene: Scene) -> Vec<Move> {
    Hexapawn::moves_at(scene.graph(), scene.line.end()).filter(|_| scene.awaits_human()).collect()
}

fn last_move(scene: Scene) -> Option<Move> {
    let ply = scene.line.plies().last()?;
    Hexapawn::moves_at(scene.graph(), ply.node).nth(ply.choice)
}

/// The pawn that is picked up, and the one that the pointer or the focus is on.
#[derive(Clone, Copy, Default)]
struct Hand {
    /// With the position in which it was picked up. In any other, the hand is empty.
    holding: Option<(NodeId, Square)>,
    pointing: Option<Square>,
}

pub fn board_view(controls: Controls, game: Hexapawn, theory: Memo<Option<Theory>>) -> View {
    let words = controls.words;
    let hand = RwSignal::new(Hand::default());
    let moves = memo(move || controls.with_scene(open_moves));
    let arrows = move || {
        controls.with_scene(|scene| {
            let (graph, end) = (scene.graph(), scene.line.end());
            let box_is_open = matches!(scene.phase, Phase::Found | Phase::Drawn(_))
                || scene.outcome().is_some() && graph[end].outcome.is_none();
            if !box_is_open {
                return String::new();
            }
            let view = ShownBox::in_scene(words, scene, graph[end].box_owner, theory.read().as_ref());
            crate::boards::hexapawn::figure::arrows(game, graph, end, &view.beads, 0.62).to_svg()
        })
    };
    let squares = game.squares().map(|square| square_view(controls, game, square, hand, moves));
    let board = html::div()
        .class("board")
        .role("group", words.t.machine.board())
        .attr("style", format!("--files:{};--ranks:{}", game.files, game.ranks))
        .children(squares)
        .child(picture(arrows).class("arrows"));
    html::div().class("board-room").child(board)
}

fn square_view(
    controls: Controls,
    game: Hexapawn,
    square: Square,
    hand: RwSignal<Hand>,
    moves: Memo<Vec<Move>>,
) -> View {
    let t = controls.words.t.machine;
    let name = String::from_iter(square.letters());
    // The pawn here, and where it has just come from.
    let pawn = memo(move || {
        controls.with_scene(|scene| {
            let side = game.board_at(scene.graph(), scene.line.end()).pawn(square)?;
            Some((side, last_move(scene).filter(|last| last.to == square).map_or(square, |last| last.from)))
        })
    });
    let hinted = move || moves.read().get(controls.display.read().hinted?).copied();
    let can_move = move || moves.read().iter().any(|open| open.from == square);
    let choice_from =
        move |from: Option<Square>| moves.read().iter().position(|open| Some(open.from) == from && open.to == square);
    let position = move || controls.with_scene(|scene| scene.line.end());
    let held = move || {
        let picked_up = hand.get().holding.filter(|(then, _)| *then == position()).map(|(_, held)| held);
        picked_up.or(hinted().map(|hinted| hinted.from))
    };
    let is_target = move || choice_from(held()).is_some();

    let class = move || {
        classes(&[
            ("square", true),
            ("movable", can_move()),
            ("held", can_move() && held() == Some(square)),
            ("target", is_target()),
            ("previewed", choice_from(held().or(hand.get().pointing)).is_some()),
            ("hinted", hinted().is_some_and(|hinted| hinted.to == square)),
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
                element::focus_soon(".square.target");
            }
        } else {
            hand.write().holding = None;
            controls.say(t.how_pawns_move().to_owned(), None);
        }
    };
    let point = move |is_here: bool| _ = hand.try_update(|hand| hand.pointing = is_here.then_some(square));
    let figure = move || {
        let (side, from) = pawn.get()?;
        let (across, down) =
            (i16::from(from.file) - i16::from(square.file), i16::from(square.rank) - i16::from(from.rank));
        let drawing = crate::components::pawn::pawn(crate::boards::hexapawn::figure::pawn_style(side, 2.5));
        let class = if from == square { "pawn" } else { "pawn arriving" };
        Some(
            html::span()
                .class(class)
                .attr("style", format!("--across:{across};--down:{down}"))
                .child(picture(drawing.to_svg())),
        )
    };
    html::button()
        .class(class)
        .attr("type", "button")
        .attr("style", format!("background:var(--{})", crate::boards::hexapawn::figure::square_ink(square).css_name()))
        .attr("data-name", name)
        .attr("aria-label", spoken)
        .attr("aria-pressed", move || can_move().then(|| (held() == Some(square)).to_string()))
        .tab_stop(move || can_move() || is_target())
        .on(ev::click, press)
        .on_point(point)
        .child(live(figure))
}
