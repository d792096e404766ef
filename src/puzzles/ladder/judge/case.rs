//! A ladder with its rungs in a given order, and the ways to make it smaller.

use std::ops::Range;
use std::rc::Rc;

use super::odd_gaps;
use crate::engine::run::Mistaken;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::ladder::{Algorithm, Budget, Ladder, work};
use crate::programs::judge::{Case, Effort, Fit, Judged, stretches};

/// With no more rungs than this, every pair is worth a try.
const FEW_RUNGS: usize = 12;
/// Lines plus rows.
const MOST_QUICK_SPAN: usize = 7;

pub(super) struct LadderCase {
    pub ladder: Ladder,
    /// In the order of the text, on which a fault may depend.
    pub rungs: Vec<Spot>,
}

/// Rows, gaps and rungs are counted from 0 here.
enum Reduction {
    Sort,
    DropRows(Range<usize>),
    DropGaps(Range<usize>),
    /// Takes out one token and the rungs that it crosses. The others still end in the same order.
    DropToken(usize),
    /// Moves the rungs of the next row up into this one.
    MergeRows(usize),
    DropRungs(Range<usize>),
    /// One rung fewer changes the parity of the answer, and two do not.
    DropPair(usize, usize),
}

/// Where a row or gap, counted from 1, lands once `cut` is taken out.
fn without(cut: &Range<usize>, place: usize) -> Option<usize> {
    (!cut.contains(&(place - 1))).then(|| if place > cut.end { place - cut.len() } else { place })
}

impl LadderCase {
    pub fn sorted(ladder: Ladder) -> Self {
        Self { rungs: ladder.rungs().collect(), ladder }
    }

    /// Keeps the order of the rungs, if `text` is this ladder in the plain form.
    pub fn as_written(ladder: Ladder, text: &str) -> Self {
        let numbers: Vec<usize> = text.split_whitespace().skip(3).map_while(|word| word.parse().ok()).collect();
        let rungs: Vec<Spot> = numbers.chunks_exact(2).map(|pair| Spot::new(pair[0], pair[1])).collect();
        let is_plain = rungs.len() == ladder.rungs().count() && ladder.rungs().all(|rung| rungs.contains(&rung));
        if is_plain { Self { ladder, rungs } } else { Self::sorted(ladder) }
    }

    fn all_reductions(&self) -> Vec<Reduction> {
        let (ladder, rungs) = (&self.ladder, &self.rungs);
        let mut all = vec![Reduction::Sort];
        all.extend(stretches(ladder.rows()).into_iter().map(Reduction::DropRows));
        all.extend(stretches(ladder.gaps()).into_iter().map(Reduction::DropGaps));
        all.extend((1..=ladder.lines()).map(Reduction::DropToken));
        all.extend(stretches(rungs.len()).into_iter().map(Reduction::DropRungs));
        for (first, one) in rungs.iter().enumerate() {
            for (second, other) in rungs.iter().enumerate().skip(first + 1) {
                if rungs.len() <= FEW_RUNGS || (one.column == other.column && one.row.abs_diff(other.row) <= 3) {
                    all.push(Reduction::DropPair(first, second));
                }
            }
        }
        all.extend((0..ladder.rows() - 1).map(Reduction::MergeRows));
        all
    }

    /// Where the rung at `index` in the text lands, if it stays.
    fn moved(&self, reduction: &Reduction, index: usize) -> Option<Spot> {
        let rung @ Spot { row, column } = self.rungs[index];
        match reduction {
            Reduction::Sort => Some(rung),
            Reduction::DropRows(cut) => Some(Spot::new(without(cut, row)?, column)),
            Reduction::DropGaps(cut) => Some(Spot::new(row, without(cut, column)?)),
            Reduction::DropToken(token) => {
                let line = (1..row).fold(*token, |line, above| self.ladder.cross(above, line));
                (line != column && line != column + 1).then(|| Spot::new(row, column - usize::from(line < column)))
            }
            Reduction::MergeRows(upper) => Some(Spot::new(row - usize::from(row > upper + 1), column)),
            Reduction::DropRungs(cut) => (!cut.contains(&index)).then_some(rung),
            Reduction::DropPair(first, second) => (index != *first && index != *second).then_some(rung),
        }
    }
}

impl Case for LadderCase {
    fn text(&self) -> String {
        let rungs: Vec<String> = self.rungs.iter().map(|rung| format!("{} {}\n", rung.row, rung.column)).collect();
        format!("{} {} {}\n{}", self.ladder.lines(), rungs.len(), self.ladder.rows(), rungs.concat())
    }

    fn expected(&self) -> i64 {
        // Three rungs deep, the solver is nowhere near its memory limit.
        self.ladder.solve(Algorithm::Cycles, Budget::default()).map_or(-1, |solution| solution.answer.into())
    }

    /// Lines plus rows, then rungs, then whether they are out of order.
    fn size(&self) -> u64 {
        let span = self.ladder.lines() + self.ladder.rows();
        (span as u64) << 32 | (self.rungs.len() as u64) << 1 | u64::from(!self.rungs.is_sorted())
    }

    /// Rows that a token crosses. A search that takes the slots in another order may have to try every set of rungs.
    fn effort(&self, _: Language) -> Effort {
        let (slots, rungs) = (self.ladder.free_slots().count(), Budget::default().rungs());
        let sets: f64 = (0..rungs).map(|nth| slots.saturating_sub(nth) as f64 / (nth + 1) as f64).product();
        Effort { ours: work::of_backtracking(&self.ladder), sound: sets * self.ladder.rows() as f64 }
    }

    fn reductions(&self) -> usize {
        self.all_reductions().len()
    }

    fn reduced(&self, nth: usize) -> Option<Rc<dyn Case>> {
        let all = self.all_reductions();
        let reduction = all.get(nth)?;
        let (fewer_lines, fewer_rows) = match reduction {
            Reduction::Sort => return Some(self.ladder.clone().into_case()),
            Reduction::DropRows(cut) => (0, cut.len()),
            Reduction::DropGaps(cut) => (cut.len(), 0),
            Reduction::DropToken(_) => (1, 0),
            Reduction::MergeRows(_) => (0, 1),
            Reduction::DropRungs(_) | Reduction::DropPair(..) => (0, 0),
        };
        let empty = Ladder::new(self.ladder.lines() - fewer_lines, self.ladder.rows() - fewer_rows).ok()?;
        let rungs: Vec<Spot> = (0..self.rungs.len()).filter_map(|index| self.moved(reduction, index)).collect();
        Some(Rc::new(Self { ladder: empty.try_with(&rungs)?, rungs }))
    }

    fn is_quick(&self) -> bool {
        self.ladder.lines() + self.ladder.rows() <= MOST_QUICK_SPAN
    }

    fn variant_fit(&self, mistake: &str, answer: i64) -> Fit {
        Ladder::flaw(mistake).map_or(Fit::Impossible, |flaw| odd_gaps::fit(&self.ladder, flaw, answer))
    }

    fn answer_by(&self, mistake: &str) -> Option<i64> {
        self.ladder.mistake_answer(mistake)
    }
}
