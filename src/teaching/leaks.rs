//! Where one page of a homework could answer another's task.

use serde::Serialize;
use tsify::Tsify;

use crate::teaching::question::Ask;
use crate::teaching::task::{Quantity, Task, Tasked};

/// Tells one puzzle from another, whatever their kinds.
#[derive(PartialEq, Eq)]
struct Identity {
    kind: &'static str,
    packed: Vec<u8>,
}

/// A page as one student gets it.
pub(crate) struct Dealt {
    /// The teacher's puzzle.
    set: Identity,
    own: Identity,
    task: Option<Task>,
    /// Every variant of the task has the same answer.
    has_common_answer: bool,
}

impl Dealt {
    pub fn new<P: Tasked>(set: &P, own: &P, task: Option<Task>) -> Self {
        let has_common_answer = match task {
            Some(Task::Predict { ask, .. }) => matches!(ask, Ask::Bound | Ask::Cycles),
            Some(Task::Answer { of: None | Some(Quantity::Answer | Quantity::Bound | Quantity::Routes) }) => {
                own.shares_answer()
            }
            _ => false,
        };
        let [set, own] = [set, own].map(|puzzle| Identity { kind: P::KIND, packed: puzzle.pack() });
        Self { set, own, task, has_common_answer }
    }

    fn has(&self, test: fn(&Task) -> bool) -> bool {
        self.task.as_ref().is_some_and(test)
    }

    /// Whether a run on that puzzle would answer this page's task.
    fn is_answered_by(&self, puzzle: &Identity) -> bool {
        self.has(|task| task.is_about_puzzle() && !task.asks_to_step())
            && (*puzzle == self.own || (self.has_common_answer && *puzzle == self.set))
    }
}

/// What a page must keep back, or cannot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not, whatever the others do")]
pub(crate) struct Leaks {
    /// It has no task, and its run would answer one.
    pub held: bool,
    /// It has no task, and the code beside its run is a program that the student is asked to write.
    pub no_code: bool,
    /// Its task is about a step, so the board cannot be bare.
    pub shows_step: bool,
    /// What its task has to show answers another.
    pub telling: bool,
    /// The student has the teacher's puzzle.
    pub same_puzzle: bool,
    /// Any other student's task has the same answer.
    pub same_answer: bool,
}

/// One for each page.
pub(crate) fn leaks(pages: &[Dealt]) -> Vec<Leaks> {
    let leaks_of = |(at, page): (usize, &Dealt)| {
        let others = || pages[..at].iter().chain(&pages[at + 1..]);
        // Two variants of one ladder may tell the same number, so the teacher's puzzle counts too.
        let answers = others().any(|other| other.is_answered_by(&page.own) || other.is_answered_by(&page.set));
        let lists =
            others().any(|other| other.task.as_ref().is_some_and(Task::takes_code) && other.own.kind == page.own.kind);
        let Some(task) = &page.task else { return Leaks { held: answers, no_code: lists, ..Leaks::default() } };
        Leaks {
            shows_step: task.shows_step(),
            telling: (task.shows_step() && answers) || (task.asks_to_step() && lists),
            same_puzzle: task.is_about_puzzle() && page.own == page.set,
            same_answer: page.has_common_answer,
            ..Leaks::default()
        }
    };
    pages.iter().enumerate().map(leaks_of).collect()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::city::City;
    use crate::engine::board::tests::{city, ladder, random};

    const ANSWER: Task = Task::Answer { of: None };
    const PREDICT: Task = Task::Predict { ask: Ask::NextSlot, token: None, only: None };

    fn plain<P: Tasked>(puzzle: &P, task: Option<Task>) -> Dealt {
        Dealt::new(puzzle, puzzle, task)
    }

    fn varied<P: Tasked>(puzzle: &P, task: Task, seed: u32) -> Dealt {
        Dealt::new(puzzle, &random(puzzle, 5, 5, 30, seed), Some(task))
    }

    #[test]
    fn a_run_is_held_just_where_it_answers_a_task() {
        let holds = |shown, asked| leaks(&[shown, asked])[0].held;
        assert!(holds(plain(&city(), None), plain(&city(), Some(ANSWER))));
        assert!(!holds(plain(&ladder(), None), plain(&city(), Some(ANSWER))));
        for task in [Task::Program, Task::Break { mistake: String::new() }, Task::Reach { tag: String::new() }] {
            assert!(!holds(plain(&city(), None), plain(&city(), Some(task))));
        }
        // The teacher's puzzle tells only what it has in common with its variants.
        assert!(holds(plain(&ladder(), None), varied(&ladder(), ANSWER, 1)));
        assert!(!holds(plain(&ladder(), None), varied(&ladder(), Task::Repair, 1)));
        let [open, other, cut, other_cut] = ["00 00", "02 00", "01 10", "010 110"]
            .map(|rows| City::parse(&format!("2 {}\n{}", rows.len() / 2, rows.replace(' ', "\n"))).unwrap());
        assert!(!holds(plain(&open, None), Dealt::new(&open, &other, Some(ANSWER))));
        assert!(holds(plain(&cut, None), Dealt::new(&cut, &other_cut, Some(ANSWER))));
    }

    #[test]
    fn a_task_tells_if_its_step_answers_another() {
        let tells = |pages: &[Dealt]| leaks(pages).iter().map(|leaks| leaks.telling).collect::<Vec<_>>();
        assert_eq!(tells(&[plain(&ladder(), Some(PREDICT))]), [false]);
        assert_eq!(tells(&[varied(&ladder(), PREDICT, 1), varied(&ladder(), ANSWER, 2)]), [true, false]);
        assert_eq!(tells(&[varied(&ladder(), PREDICT, 1), varied(&ladder(), Task::Table, 2)]), [false, false]);
    }

    #[test]
    fn a_program_that_is_asked_for_is_not_listed() {
        let reach = Some(Task::Reach { tag: String::new() });
        let pages =
            [plain(&city(), None), plain(&ladder(), None), plain(&city(), reach), varied(&city(), Task::Program, 1)];
        let found = leaks(&pages).into_iter().map(|leaks| (leaks.no_code, leaks.telling));
        assert!(found.eq([(true, false), (false, false), (false, true), (false, false)]));
    }
}
