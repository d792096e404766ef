//! The drawn tree is held to plain recursions that share no code with the traces.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigUint;
use proptest::prelude::*;

use super::measures::{Form, TEXT};
use super::sight::{NodeKind, NodeState};
use super::{Camera, Reveal, Tree, TreeLook, TreeNode, TreeSign};
use crate::city::City;
use crate::engine::board::{Board, Place, Shown};
use crate::engine::puzzle::Options;
use crate::engine::scene::{Point, Rect};
use crate::engine::trace::Outcome;
use crate::engine::trace::plain_run::seeded;
use crate::ladder::Ladder;

const WALL: Point = Point::new(30_000.0, 900.0);
const PANELS: [Point; 3] = [Point::new(620.0, 400.0), Point::new(370.0, 170.0), Point::new(150.0, 330.0)];

#[derive(Debug, Default)]
struct Call {
    parent: Option<usize>,
    choice: String,
    steps: Range<usize>,
    outcome: Option<(Outcome, usize)>,
    solved_at: Option<usize>,
}

/// The calls in the order in which they are made.
#[derive(Default)]
struct Plain {
    calls: Vec<Call>,
    step: usize,
    memo: HashMap<String, (u32, usize)>,
}

impl Plain {
    fn open(&mut self, parent: Option<usize>, choice: String) -> usize {
        self.calls.push(Call { parent, choice, steps: self.step..0, ..Call::default() });
        self.step += 1;
        self.calls.len() - 1
    }

    fn close(&mut self, call: usize, outcome: Option<Outcome>) {
        let call = &mut self.calls[call];
        call.steps.end = self.step;
        call.outcome = call.outcome.take().or(outcome.map(|outcome| (outcome, self.step - 1)));
    }

    fn routes(&mut self, map: &[Vec<u8>], parent: Option<usize>, at: (usize, usize, char), remembers: bool) -> u32 {
        let ((row, column, way), key) = (at, format!("{},{}{}", at.0, at.1, at.2));
        let call = self.open(parent, key.clone());
        if let Some(&(value, solved_at)) = self.memo.get(&key) {
            self.calls[call].solved_at = Some(solved_at);
            self.close(call, Some(Outcome::Hit(value.to_string())));
            return value;
        }
        let (sign, mut value) = (map[row][column], u32::from(row + column == 0));
        if row > 0 && (sign == 0 || (sign == 2 && way == '↓')) {
            value += self.routes(map, Some(call), (row - 1, column, '↓'), remembers);
        }
        if column > 0 && (sign == 0 || (sign == 2 && way == '→')) {
            value += self.routes(map, Some(call), (row, column - 1, '→'), remembers);
        }
        if remembers && sign != 1 && row + column > 0 {
            self.memo.insert(key, (value, self.calls[call].steps.start));
        }
        self.step += 1;
        self.close(call, Some(Outcome::Returned(value.to_string())));
        value
    }

    fn walk(&mut self, map: &[Vec<u8>], parent: Option<usize>, (row, column, way): (usize, usize, char)) -> bool {
        let call = self.open(parent, format!("{row},{column}{way}"));
        let mut found = (row + 1, column + 1) == (map.len(), map[0].len());
        if found {
            self.calls[call].outcome = Some((Outcome::Route, self.step));
            self.step += 1;
        }
        for next in [(row + 1, column, '↓'), (row, column + 1, '→')] {
            let is_open = map.get(next.0).and_then(|cells| cells.get(next.1)).is_some_and(|&cell| cell != 1);
            if is_open && (map[row][column] == 0 || next.2 == way) {
                found |= self.walk(map, Some(call), next);
            }
        }
        self.step += 1;
        self.close(call, (!found).then_some(Outcome::Failed));
        found
    }

    /// The body of a call of backtracking on four lines. `rungs` has three slots to a row.
    fn search(&mut self, rungs: &mut [bool], call: usize, from: usize, remaining: usize) -> bool {
        if remaining == 0 {
            let mut tokens = [0, 1, 2, 3];
            rungs.iter().positions(|&rung| rung).for_each(|slot| tokens.swap(slot % 3, slot % 3 + 1));
            let passed = tokens.is_sorted();
            self.calls[call].outcome = Some((if passed { Outcome::Repaired } else { Outcome::Failed }, self.step));
            self.step += 1;
            return passed;
        }
        for slot in from..rungs.len() {
            let choice = format!("{},{}", slot / 3 + 1, slot % 3 + 1);
            if slot == from && slot % 3 > 0 {
                let pruned = self.open(Some(call), choice);
                self.close(pruned, Some(Outcome::Pruned));
            } else if rungs[slot] || (slot % 3 > 0 && rungs[slot - 1]) || (slot % 3 < 2 && rungs[slot + 1]) {
                self.step += 1;
            } else {
                let below = self.open(Some(call), choice);
                rungs[slot] = true;
                let found = self.search(rungs, below, slot + 1, remaining - 1);
                rungs[slot] = false;
                self.step += usize::from(!found);
                self.close(below, Some(if found { Outcome::Repaired } else { Outcome::Failed }));
                if found {
                    return true;
                }
            }
        }
        false
    }
}

fn board<P: Shown>(text: &str, algorithm: &str, budget: Option<&str>) -> Board<P> {
    let options = Options { algorithm: Some(algorithm.into()), budget: budget.map(Into::into), ..Options::default() };
    Board::running(P::parse(text).unwrap(), P::settings(&options).unwrap(), Place::default())
}

fn tree_at<P: Shown>(board: &mut Board<P>, step: impl Into<BigUint>, size: Point, look: &TreeLook) -> Tree {
    board.seek(Place::At(step.into().into()));
    Tree::new(&mut board.sight(look.reveal).unwrap(), size, look)
}

fn span(node: &TreeNode) -> Range<usize> {
    usize::try_from(&node.first).unwrap()..usize::try_from(&node.first + &node.steps).unwrap()
}

/// Nothing overlaps or leaves the screen, children hang in order below their parent, and a press finds each node.
fn assert_tidy(tree: &Tree) {
    let screen = Rect { min: Point::default(), max: tree.size };
    for (nth, placed) in tree.nodes.iter().enumerate() {
        let (rect, centre) = (placed.rect.grown(-0.01), placed.rect.centre());
        assert!(screen.contains(rect.min) && screen.contains(rect.max), "{placed:?}");
        assert!(tree.nodes[..nth].iter().all(|other| !other.rect.overlaps(rect)), "{placed:?}");
        assert_eq!(tree.pointed(&TreeLook { pointer: Some((centre.x, centre.y)), ..TreeLook::default() }), Some(nth));
        let children = tree.nodes.iter().filter(|child| child.parent == Some(nth)).map(|child| child.rect.centre());
        let children = children.collect_vec();
        assert!(children.is_sorted_by_key(|at| at.x) && children.iter().all(|at| at.y > centre.y));
        assert!(children.first().zip(children.last()).is_none_or(|(a, b)| (a.x + b.x - 2.0 * centre.x).abs() < 0.01));
    }
}

/// Each node is a plain call or a run of siblings, and each plain call is drawn or folded exactly once.
fn assert_true_to(plain: &Plain, tree: &Tree, at: usize) {
    let mut seen = vec![0; plain.calls.len()];
    let mut own: Vec<Option<usize>> = Vec::new();
    for placed in &tree.nodes {
        let (node, steps) = (&placed.node, span(&placed.node));
        let parent = placed.parent.and_then(|parent| own[parent]);
        let is_inside = |call: &Call| steps.start <= call.steps.start && call.steps.end <= steps.end;
        let inside = plain.calls.iter().positions(is_inside).collect_vec();
        let state = if at < steps.start {
            NodeState::Ahead
        } else if at < steps.end {
            NodeState::Running
        } else {
            NodeState::Done
        };
        assert_eq!(node.state, state);
        own.push(Some(inside[0]).filter(|_| node.kind != NodeKind::Wedge));
        match node.kind {
            NodeKind::Call => {
                let call = &plain.calls[inside[0]];
                let known = call.outcome.clone().filter(|&(_, step)| step <= at).map(|(outcome, _)| outcome);
                let solved_at = call.solved_at.filter(|_| known.is_some()).map(|step| step.to_string());
                assert_eq!((&node.choice, &steps, call.parent), (&call.choice, &call.steps, parent));
                assert_eq!((&node.outcome, &node.solved_at), (&known, &solved_at), "{call:?} at {at}");
                seen[inside[0]] += 1;
            }
            NodeKind::Wedge => {
                let siblings = inside.iter().map(|&call| &plain.calls[call]).filter(|call| call.parent == parent);
                let siblings = siblings.collect_vec();
                if node.calls > 0 {
                    assert_eq!(siblings.len(), node.calls);
                    assert_eq!(siblings[0].steps.start..siblings[node.calls - 1].steps.end, steps);
                }
                for call in inside.iter().copied() {
                    seen[call] += 1;
                }
            }
            NodeKind::Gap => {
                let running = inside.into_iter().filter(|&call| plain.calls[call].steps.contains(&at));
                let left_out = running.take(node.calls).collect_vec();
                for call in left_out.iter().copied() {
                    seen[call] += 1;
                }
                own.pop();
                own.push(left_out.last().copied());
            }
        }
    }
    assert!(seen.iter().all(|&times| times == 1), "{seen:?} at {at}");
}

fn assert_run<P: Shown>(mut board: Board<P>, plain: &Plain) {
    assert_eq!(*board.run.as_ref().unwrap().length(), (plain.step + 1).into());
    let look = TreeLook::default();
    if plain.calls.len() <= 400 {
        let whole = tree_at(&mut board, plain.step - 1, WALL, &look);
        assert_eq!(whole.nodes.len(), plain.calls.len());
        assert_true_to(plain, &whole, plain.step - 1);
    }
    for (at, size) in (0..plain.step).step_by(plain.step / 24 + 1).zip(PANELS.into_iter().cycle()) {
        let tree = tree_at(&mut board, at, size, &look);
        assert_true_to(plain, &tree, at);
        assert_tidy(&tree);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_city_search_is_drawn_as_it_recurses(rows in 1..7usize, columns in 1..8usize, dice in prop::collection::vec(0..12u8, 42)) {
        let mut map = dice.chunks(columns).take(rows).map(|row| row.iter().map(|&die| if die < 3 { die } else { 0 }).collect_vec()).collect_vec();
        (map[0][0], map[rows - 1][columns - 1]) = (0, 0);
        let text = format!("{rows} {columns}\n{}\n", map.iter().map(|row| row.iter().join(" ")).join("\n"));
        for algorithm in ["dfs", "recursion", "memo"] {
            let mut plain = Plain::default();
            if algorithm == "dfs" {
                plain.walk(&map, None, (0, 0, '↓'));
            } else {
                plain.routes(&map, None, (rows - 1, columns - 1, '↓'), algorithm == "memo");
            }
            assert_run(board::<City>(&text, algorithm, None), &plain);
        }
    }

    #[test]
    fn backtracking_is_drawn_as_it_recurses(gaps in prop::collection::vec(0..4usize, 1..8)) {
        let mut rungs = gaps.iter().flat_map(|&gap| [1, 2, 3].map(|each| each == gap)).collect_vec();
        let lines = gaps.iter().zip(1..).filter(|(gap, _)| **gap > 0).map(|(gap, row)| format!("{row} {gap}\n")).collect_vec();
        let mut plain = Plain::default();
        for depth in 0..=3 {
            let round = plain.open(None, format!("+{depth}"));
            let found = plain.search(&mut rungs, round, 0, depth);
            plain.close(round, Some(if found { Outcome::Repaired } else { Outcome::Failed }));
            if found {
                break;
            }
        }
        assert_run(board::<Ladder>(&format!("4 {} {}\n{}", lines.len(), gaps.len(), lines.concat()), "backtracking", None), &plain);
    }
}

const EMPTY: &str = "4 4\n0000\n0000\n0000\n0000\n";
const TWO_RUNGS: &str = "4 4 5\n1 3\n2 2\n4 1\n5 3\n";

#[test]
fn every_search_ends_with_its_repair_lit() {
    for algorithm in ["backtracking", "combinations", "cycles"] {
        let mut board = board::<Ladder>(TWO_RUNGS, algorithm, None);
        let tree = tree_at(&mut board, u64::MAX, PANELS[0], &TreeLook::default());
        let lit = tree.nodes.iter().map(|placed| &placed.node).filter(|node| node.state == NodeState::Running);
        assert!(lit.clone().all(|node| node.outcome == Some(Outcome::Repaired)));
        assert_eq!(lit.filter_map(|node| node.spot).collect_vec(), board.solution.unwrap().added, "{algorithm}");
        assert_tidy(&tree);
    }
}

#[test]
fn a_hidden_answer_leaves_no_trace_in_the_picture() {
    // The two runs are the same until the first gives up.
    let [mut fails, mut succeeds] = ["1", "3"].map(|budget| board::<Ladder>(TWO_RUNGS, "backtracking", Some(budget)));
    let shared = usize::try_from(fails.run.as_ref().unwrap().length()).unwrap() - 1;
    let scene = |board: &mut Board<Ladder>, at: usize, reveal| {
        board.seek(Place::At(BigUint::from(at).into()));
        let look = TreeLook { reveal, ..TreeLook::default() };
        Tree::new(&mut board.sight(reveal).unwrap(), PANELS[0], &look).scene(&look)
    };
    for at in 0..shared {
        let so_far = scene(&mut fails, at, Reveal::SoFar);
        assert_eq!(scene(&mut succeeds, at, Reveal::SoFar), so_far);
        assert_eq!(scene(&mut succeeds, at + 1, Reveal::Before), so_far);
        assert_ne!(scene(&mut succeeds, at, Reveal::Ahead), scene(&mut fails, at, Reveal::Ahead));
    }
}

#[test]
fn a_huge_tree_has_few_nodes_and_exact_counts() {
    let choose =
        |all: usize, some: usize| (1..=some).fold(BigUint::from(1u8), |ways, nth| ways * (all - some + nth) / nth);
    // On an empty map, each call takes two steps and each route one more.
    let steps_from = |row: usize, column: usize| {
        let (down, across) = (499 - row, 499 - column);
        (choose(down + across + 2, down + 1) - 1u8) * 2u8 + choose(down + across, down)
    };
    let mut board = board::<City>(&format!("500 500\n{}", format!("{}\n", "0 ".repeat(500)).repeat(500)), "dfs", None);
    let at = BigUint::from(10u8).pow(200);
    let tree = tree_at(&mut board, at.clone(), PANELS[0], &TreeLook::default());
    assert_tidy(&tree);
    assert!(tree.nodes.len() < 80);
    let running = tree.nodes.iter().map(|placed| &placed.node).filter(|node| node.state == NodeState::Running);
    let current = running.clone().next_back().unwrap().spot.unwrap();
    assert_eq!(running.map(|node| node.calls).sum::<usize>(), current.row + current.column + 1);
    for node in tree.nodes.iter().map(|placed| &placed.node) {
        assert!(node.spot.is_none_or(|spot| node.steps == steps_from(spot.row, spot.column)));
    }
    let beside_the_top = tree.nodes.iter().rfind(|placed| placed.parent == Some(0)).unwrap();
    assert_eq!((beside_the_top.node.kind, &beside_the_top.node.steps), (NodeKind::Wedge, &steps_from(0, 1)));
}

#[test]
fn zooming_holds_the_node_under_the_pointer_and_panning_stops_at_the_edge() {
    let (mut board, size) = (board::<City>(EMPTY, "recursion", None), PANELS[0]);
    let fitted = tree_at(&mut board, 130u32, size, &TreeLook::default());
    let nth = fitted.nearest(Point::new(size.x / 2.0, size.y)).unwrap().0;
    let at = fitted.nodes[nth].rect.centre();
    let look = TreeLook { pointer: Some((at.x, at.y)), ..TreeLook::default() };
    let camera = Camera::zoomed(&mut board.sight(look.reveal).unwrap(), size, &look, 3.0);
    let near = tree_at(&mut board, 130u32, size, &TreeLook { camera, ..look });
    assert!((near.nodes[nth].rect.centre().x - at.x).abs() < 0.01 && near.extent.x > 2.0 * size.x);

    let far_off = TreeLook { camera: Camera { x: 1e9, ..camera }, ..look };
    assert!(tree_at(&mut board, 130u32, size, &far_off).camera.x.abs() < 0.01);
    let followed = tree_at(&mut board, 130u32, size, &TreeLook { follow: true, ..far_off });
    assert!((0.0..size.x).contains(&followed.nodes[followed.current().unwrap()].rect.centre().x));
}

#[test]
fn a_legend_names_the_current_path_only_while_one_is_lit() {
    let mut board = board::<Ladder>("3 2 4\n1 1\n2 2\n", "cycles", None);
    let mut signs = |step: u64| tree_at(&mut board, step, PANELS[0], &TreeLook::default()).signs();
    assert_eq!(signs(0), [TreeSign::Ahead]);
    assert_eq!(signs(7), [TreeSign::Running, TreeSign::Ahead, TreeSign::Failed]);
    assert_eq!(signs(u64::MAX), [TreeSign::Failed, TreeSign::Repaired]);
}

#[test]
fn a_crowded_tree_narrows_its_labels_and_then_folds_before_a_node_is_a_speck() {
    let is_bare = |placed: &super::layout::Placed| matches!(placed.form, Form::Mark(_));
    let whole = tree_at(&mut board::<City>(EMPTY, "recursion", None), u64::MAX, PANELS[0], &TreeLook::default());
    assert!(whole.nodes.len() == 69 && !whole.nodes.iter().any(is_bare));
    let mut board = board::<Ladder>("5 5 6\n1 1\n2 3\n3 2\n5 1\n5 4\n", "backtracking", None);
    for width in (300..1800).step_by(100) {
        let tree = tree_at(&mut board, 200u32, Point::new(width.into(), 400.0), &TreeLook::default());
        assert!(tree.nodes.iter().all(|placed| placed.rect.size().x > 12.0), "{width}");
        assert!(width > 900 || (tree.is_folded && !tree.nodes.iter().any(is_bare)), "{width}");
    }
}

#[test]
fn on_a_low_screen_labels_keep_their_size_and_the_current_call_stays_in_sight() {
    let (mut board, size) =
        (board::<City>(&format!("6 6\n{}", "0 0 0 0 0 0\n".repeat(6)), "memo", None), Point::new(360.0, 100.0));
    for step in 0..160u32 {
        let tree = tree_at(&mut board, step, size, &TreeLook { follow: true, ..TreeLook::default() });
        assert!(tree.scale * TEXT >= 10.0, "{} px at step {step}", tree.scale * TEXT);
        let screen = Rect { min: Point::default(), max: size };
        assert!(tree.current().is_none_or(|current| screen.contains(tree.nodes[current].rect.centre())), "{step}");
    }
}
