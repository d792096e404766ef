use itertools::iproduct;

use super::film::Patch;
use super::syntax::{Tone, coloured_lines};
use super::*;
use crate::city::City;
use crate::engine::board::tests::{board, city, ladder, texts};
use crate::engine::board::{Board, Edit, Overlay, Shown};
use crate::engine::scene::Face;

const LONG: &str =
    "Label the 12 free slots with the two wires that pass (10, 11): only the first slot of each label matters.";

impl<P: Shown> Subject for Board<P> {
    fn layout(&self) -> Layout {
        self.puzzle.layout()
    }

    fn signs(&self) -> &'static [Sign] {
        P::SIGNS
    }

    fn board(&self, view: Viewport, look: &Look, _: bool) -> Scene {
        self.scene(view, &Overlay::default(), look)
    }

    fn sight(&self, reveal: Reveal) -> Option<Sight<'_>> {
        self.sight(reveal)
    }

    fn program(&self, language: Language) -> Option<(Listing, Option<usize>)> {
        Some((self.listing(language)?, self.code(language, None).map(|code| code.line)))
    }
}

/// At every step and width: the figure keeps its size, its words stay on it, and the lit line is in sight.
fn assert_steady<P: Shown>(mut board: Board<P>) {
    let length = usize::try_from(board.run.as_ref().unwrap().length()).unwrap();
    let languages = [Language::Python, Language::Cpp, Language::Java];
    for (width, runs, language) in iproduct!([None, Some(320.0), Some(720.0), Some(1280.0)], 1..=2, languages) {
        let mut sizes = Vec::new();
        for step in (0..length).step_by(length.div_ceil(12)) {
            board.seek(step.to_string().parse().unwrap());
            let column = |at: usize| Column {
                title: (runs > 1).then(|| "Carries the starting gap into later rows".into()),
                tree: board.sight(Reveal::Ahead).is_some(),
                code: (at == 0).then_some(language),
                sentence: Some(LONG[..LONG.len() - step * 7 % 90].into()),
                room_for: Some(LONG.into()),
                ..Column::default()
            };
            let legend = P::SIGNS.iter().map(|sign| (sign.id.into(), "실행 중인 호출".into())).collect();
            let signs = [TreeSign::Running, TreeSign::Failed, TreeSign::Repaired, TreeSign::Returned, TreeSign::Hit];
            let tree_legend = signs.map(|sign| (sign, "value returned".into())).into();
            let plan = Plan {
                width,
                boards: true,
                animated: true,
                tree_legend,
                columns: (0..runs).map(column).collect(),
                legend,
                ..Plan::default()
            };
            let figure = Figure::compose(&plan, &[&board, &board]);
            let (sheet, case) = (figure.scene.view.size, format!("{width:?} {runs} {language:?} step {step}"));
            let lit = board.program(language).unwrap().1.unwrap().to_string();
            let texts = texts(&figure.scene);
            assert!(texts.iter().any(|text| text.face == Face::BoldCode && text.words == lit), "{case}");
            for text in texts {
                let end = if text.face == Face::Code { text.bounds().max } else { text.at };
                assert!(text.at.x > 0.0 && end.x <= sheet.x && end.y < sheet.y, "{case}: {text:?}");
            }
            sizes.push(figure.size());
        }
        sizes.dedup();
        assert_eq!(sizes.len(), 1, "{width:?} {runs} {language:?}");
        assert!(width.is_none_or(|width| (sizes[0].x - width).abs() < 0.01));
    }
}

#[test]
fn a_figure_keeps_its_size_and_shows_the_lit_line() {
    for algorithm in ["backtracking", "cycles"] {
        assert_steady(board(ladder(), algorithm));
    }
    for algorithm in ["table", "memo"] {
        assert_steady(board(city(), algorithm));
    }
}

#[test]
fn a_concealed_step_is_not_in_the_tree() {
    let mut board = board(City::parse("2 2\n0 0\n0 0\n").unwrap(), "dfs");
    let mut words = |step: &str, conceal| {
        board.seek(step.parse().unwrap());
        let column = Column { tree: true, no_tree: "none".into(), ..Column::default() };
        let figure = Figure::compose(&Plan { conceal, columns: vec![column], ..Plan::default() }, &[&board]);
        texts(&figure.scene).iter().map(|text| text.words.clone()).collect::<Vec<_>>()
    };
    assert_eq!(words("1", false), ["0,0↓", "1,0↓"]);
    assert_eq!(words("1", true), ["0,0↓"]);
    assert_eq!(words("0", true), ["none"]);
}

#[test]
fn a_board_alone_is_the_board_at_its_own_size() {
    let random = Edit::Random { rows: 30, columns: 10, density: 40, answer: Some(1), seed: 1 };
    let board = board(ladder().edited(&random).unwrap(), "cycles");
    let plan = Plan { boards: true, columns: vec![Column::default()], ..Plan::default() };
    let own = board.scene(Viewport::figure(board.puzzle.layout()), &Overlay::default(), &Look::default());
    assert_eq!(Figure::compose(&plan, &[&board]).to_svg(), own.to_svg());
}

#[test]
fn words_are_wrapped_and_none_is_lost() {
    for (text, width) in iproduct!([LONG, &"가".repeat(70), "a <b> & \u{1}c"], [130.0, 300.0, 700.0]) {
        let mut scene = Scene::new(Viewport::plain(Point::new(width, 400.0)), &Theme::LIGHT);
        Style::SENTENCE.write(text, Rect { min: Point::default(), max: scene.view.size }, &mut scene);
        let lines: Vec<&str> = texts(&scene).iter().map(|line| line.words.as_str()).collect();
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| Style::SENTENCE.width_of(line) <= width + 0.1 && !line.ends_with("(10,")));
        assert!(!scene.to_svg().contains("<b>") && !scene.to_svg().contains('\u{1}'));
    }
}

#[test]
fn code_is_coloured_whatever_it_holds() {
    let tones = |source: &str, language| -> Vec<String> {
        let letter = |&(_, tone): &(char, Tone)| b".klc"[tone as usize] as char;
        coloured_lines(source, language).iter().map(|line| line.iter().map(letter).collect()).collect()
    };
    assert_eq!(tones("if x1: '#' # 가\r\n\t4 // 2", Language::Python), ["kk.....lll.ccc", "....l....l"]);
    assert_eq!(tones("int /* a\n*/ \"\\가\n\"\\", Language::Cpp), ["kkk.cccc", "cc.lll", "ll"]);
}

#[test]
fn a_patch_holds_only_what_changed() {
    let (paper, ink) = ([255, 254, 251, 255], [31, 36, 48, 255]);
    let before = [paper; 20];
    let mut after = before;
    (after[6], after[13]) = (ink, ink);
    let patch = Patch::between(&before, &after, 5);
    assert_eq!((patch.left, patch.top, patch.width, &patch.indices[..]), (1, 1, 3, &[1, 0, 0, 0, 0, 1][..]));
    assert_eq!(patch.palette[1], [31, 36, 48]);
    assert_eq!(Patch::between(&after, &after, 5).indices, [Patch::UNCHANGED]);
}

#[test]
fn a_patch_of_many_colours_keeps_the_ground_exact_and_the_rest_near() {
    let ground = [255, 254, 251, 255];
    let shades = iproduct!(0..=255, 0..8).map(|(shade, hue): (u8, u8)| [shade, shade / 2 + hue * 16, 255 - shade, 255]);
    let pixels: Vec<[u8; 4]> = shades.chain([ground; 64]).collect();
    let patch = Patch::between(&[], &pixels, 64);
    assert!(patch.palette.len() <= 256 && !patch.indices.contains(&Patch::UNCHANGED));
    for (pixel, &index) in pixels.iter().zip(&patch.indices) {
        let error = pixel.iter().zip(patch.palette[usize::from(index)]).map(|(a, b)| a.abs_diff(b)).max().unwrap();
        assert!(error <= if *pixel == ground { 0 } else { 12 }, "{pixel:?} is off by {error}");
    }
}
