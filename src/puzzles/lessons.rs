//! What reading a lesson asks of the puzzles on its pages.

use super::link::decode;
use super::registry::{Kind, for_kind};
use crate::engine::board::{Shown, Size};
use crate::engine::error::{Fault, InputError};
use crate::engine::link::Link;
use crate::engine::puzzle::Puzzle;
use crate::engine::trace::Position;
use crate::teaching::formats::{LessonFault, LessonPage};
use crate::teaching::task::{Stage, Tasked};

fn puzzle_of<P: Puzzle>(link: &Link) -> Result<P, InputError> {
    Ok(P::unpack(&link.puzzle).ok_or(Fault::LinkDamaged {})?)
}

pub(crate) fn stage_of<P: Tasked>(link: Link) -> Result<Stage<P>, InputError> {
    Ok(Stage { puzzle: puzzle_of(&link)?, settings: P::settings(&link.options)?, step: link.position.step })
}

/// The position of a view, and the size of its puzzle.
pub(crate) fn survey(view: &str) -> Result<(Position, Size), InputError> {
    let link = decode(view)?;
    let size = for_kind!(Kind::named(&link.kind)?, P => puzzle_of::<P>(&link)?.facts().size);
    Ok((link.position, size))
}

/// Refuses a page whose task cannot be done.
pub(crate) fn try_task(page: &LessonPage) -> Result<(), LessonFault> {
    let Some(task) = &page.task else { return Ok(()) };
    let link = decode(&page.view)?;
    let posed = for_kind!(Kind::named(&link.kind)?, P: Tasked => stage_of::<P>(link)?.pose(task));
    posed.map(drop).map_err(|unfit| LessonFault::Unfit { unfit })
}
