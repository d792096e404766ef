//! A puzzle with nothing plugged in: no judge, listings, mistakes, tasks or diagnosis, and no place in the registry.
//! It is the least that a new puzzle needs in order to be drawn, stepped, linked and exported.

use serde::Serialize;

use super::board::paper::{PaperSize, Press};
use super::board::{Board, Edit, Facts, Look, Occupant, Overlay, Picture, Place, Shown, Sign, Size, SpotInfo};
use super::error::{InputError, bad_option};
use super::figure::{Column, Figure, Plan};
use super::link::{Link, Setting};
use super::puzzle::{Options, Puzzle};
use super::run::{Happening, Moment, RunChoice, Stepped, Variant};
use super::scene::{Align, Layout, Margins, Point, Scene, Shape, Viewport};
use super::spot::Spot;
use super::text::Language;
use super::trace::{Event, KeptTrace, Meaning, Step, Totals, Trace};

/// In how many ways can these stairs be climbed, one or two at a time?
#[derive(Clone, Debug, PartialEq)]
struct Stairs(usize);

const MOST_STAIRS: usize = 30;

impl Stairs {
    fn new(count: usize) -> Result<Self, InputError> {
        let refusal = || bad_option("number of stairs", &count.to_string(), "1 to 30");
        (1..=MOST_STAIRS).contains(&count).then_some(Self(count)).ok_or_else(refusal)
    }

    /// The ways to reach each stair, from the lowest.
    fn ways(&self) -> Vec<u32> {
        std::iter::successors(Some((1, 2)), |&(this, next)| Some((next, this + next)))
            .map(|(this, _)| this)
            .take(self.0)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Climb {
    stair: usize,
    answer: Option<u32>,
}

impl Event for Climb {
    type State = Vec<u32>;

    fn tag(&self) -> &'static str {
        if self.answer.is_some() { "done" } else { "climb" }
    }

    fn stops_at(&self, spot: Spot) -> bool {
        spot.column == self.stair
    }

    fn answer(&self) -> Option<i64> {
        self.answer.map(i64::from)
    }

    fn meaning(&self) -> Meaning {
        Meaning::default()
    }
}

impl Puzzle for Stairs {
    const KIND: &'static str = "stairs";
    type Settings = ();
    type Solution = u32;
    type Event = Climb;

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::new(text.trim().parse().unwrap_or(0))
    }

    fn to_text(&self) -> String {
        format!("{}\n", self.0)
    }

    fn to_literal(&self, _: Language) -> String {
        self.0.to_string()
    }

    fn pack(&self) -> Vec<u8> {
        vec![self.0 as u8]
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let &[count] = bytes else { return None };
        Self::new(count.into()).ok()
    }

    fn settings(_: &Options) -> Result<(), InputError> {
        Ok(())
    }

    fn options((): ()) -> Options {
        Options { algorithm: Some("table".into()), ..Options::default() }
    }

    fn solution(&self, (): ()) -> Result<u32, InputError> {
        Ok(self.ways()[self.0 - 1])
    }

    fn trace_with(&self, &answer: &u32, (): ()) -> Result<Trace<Climb>, InputError> {
        let ways = self.ways();
        let moment = |stair: usize| {
            let event = Climb { stair, answer: (stair + 1 == self.0).then_some(answer) };
            (Step { event, totals: Totals::default() }, ways[..=stair].to_vec())
        };
        Ok(Trace::new(KeptTrace::new((0..self.0).map(moment).collect())))
    }
}

impl Stepped for Stairs {
    type Contents = Vec<u32>;
    type Detail = ();
    type Flaw = ();
    type Recorded = ();

    fn contents(&self, _: Variant<Self>, moment: &Moment<Climb>) -> Vec<u32> {
        moment.state.clone()
    }

    fn detail(&self, _: Variant<Self>, _: &Moment<Climb>) {}

    fn focus(&self, _: Variant<Self>, moment: &Moment<Climb>) -> Option<Spot> {
        Some(Spot::new(0, moment.step.event.stair))
    }
}

impl Shown for Stairs {
    const SIGNS: &'static [Sign] = &[];
    type Progress = ();

    fn facts(&self) -> Facts {
        let [size, least, most] = [self.0, 1, MOST_STAIRS].map(|columns| Size { rows: 1, columns });
        Facts { size, least, most, contest: most, first_spot: Spot::new(0, 0), last_spot: Spot::new(0, self.0 - 1) }
    }

    fn edited(&self, edit: &Edit) -> Result<Self, InputError> {
        Self::new(if let Edit::Resize { columns, .. } = edit { *columns } else { self.0 })
    }

    fn traces_quickly(&self, (): ()) -> bool {
        true
    }

    fn layout(&self) -> Layout {
        let margins = Margins { before: Point::new(8.0, 8.0), after: Point::new(8.0, 8.0) };
        let (extent, unit) = (Point::new(self.0 as f64, 1.0), Point::new(60.0, 60.0));
        Layout { extent, roomy: margins, tight: margins, unit, stretch: 1.0, least_width: 0.0 }
    }

    fn centre(spot: Spot) -> Point {
        Point::new(spot.column as f64 + 0.5, 0.5)
    }

    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene) {
        for stair in 0..self.0 {
            let words = picture.contents.and_then(|ways| ways.get(stair)).map_or("?".into(), u32::to_string);
            let at = scene.view.to_screen(Self::centre(Spot::new(0, stair)));
            scene.text(at, words, 14.0, scene.theme.ink, Align::Middle);
        }
    }

    fn describe(&self, _: Spot, _: Option<&Vec<u32>>) -> SpotInfo {
        SpotInfo { content: Occupant::Free, counts: [None; 2], total: None }
    }

    fn csv(&self, _: usize, ways: Option<&Vec<u32>>) -> String {
        itertools::join(ways.into_iter().flatten(), ",")
    }
}

fn words(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None });
    texts.map(|text| text.words.as_str()).collect()
}

fn drawn(board: &Board<Stairs>) -> Scene {
    board.scene(Viewport::figure(board.puzzle.layout()), &Overlay::default(), &Look::default())
}

#[test]
fn it_is_drawn_stepped_and_edited() {
    let mut board = Board::running(Stairs::parse("5\n").unwrap(), (), "2".parse().unwrap());
    assert_eq!(words(&drawn(&board)), ["1", "2", "3", "?", "?"]);
    board.seek(Place::End);
    assert_eq!(board.frame.as_ref().unwrap().step.event, Happening::Algorithm(Climb { stair: 4, answer: Some(8) }));
    board.edit(&Edit::Resize { rows: 1, columns: 6 }).unwrap();
    assert_eq!(words(&drawn(&board)), ["1", "2", "3", "5", "8", "13"]);

    let view = Viewport::figure(board.puzzle.layout());
    assert_eq!(board.hit(view, view.to_screen(Point::new(3.2, 0.5)), false), Some(Spot::new(0, 3)));
}

#[test]
fn its_link_opens_on_the_same_picture() {
    let (kind, position) = (Stairs::KIND.into(), "1".parse().unwrap());
    let link =
        Link { kind, puzzle: Stairs(4).pack(), options: Options::default(), position, setting: Setting::default() };
    let fragment = link.encode::<Stairs>().unwrap();
    assert!(fragment.starts_with("v1/stairs/table/1/"), "{fragment}");

    let opened = Link::decode(&fragment).and_then(Link::checked::<Stairs>).unwrap();
    let board = Board::running(Stairs::unpack(&opened.puzzle).unwrap(), (), Place::At(opened.position));
    assert_eq!(words(&drawn(&board)), ["1", "2", "?", "?"]);
}

#[test]
fn it_is_exported_as_a_figure_on_paper_and_as_a_table() {
    let board = Board::running(Stairs(5), (), Place::End);
    // Code is asked for, and left out.
    let column = Column { code: Some(Language::Python), sentence: Some("Done.".into()), ..Column::default() };
    let figure = Figure::compose(&Plan { boards: true, columns: vec![column], ..Plan::default() }, &[&board]);
    assert_eq!(words(&figure.scene), ["1", "2", "3", "5", "8", "Done."]);
    assert!(figure.to_svg().contains(">8</text>"));

    let draw = |view| board.scene(view, &Overlay::default(), &Look::default());
    let printed = Press::of(&board).figure(None, PaperSize { width: 600.0, height: 200.0 }, draw);
    assert!(printed.svg.contains(">8</text>"));
    assert_eq!(board.puzzle.csv(0, board.contents()), "1,2,3,5,8");
}

#[test]
fn what_it_lacks_is_absent_or_refused() {
    let mut board = Board::running(Stairs(3), (), Place::End);
    assert!(board.listing(Language::Python).is_none() && board.code(Language::Python, None).is_none());
    board.load(Stairs(3), (), RunChoice::Mistake("any".into()), Place::End);
    assert_eq!(board.refusal.map(|refusal| refusal.code()), Some("bad-option"));
}
