use crate::puzzles::link::decode;
use crate::teaching::formats::{Claim, OneStudents, PagePuzzle, altered_pages, count_one_each};

const CITY: &str = "v1/city/table/0/eJxjZmBmYGBiAAAALwAJ";

#[test]
fn a_page_is_altered_if_it_is_missing_added_repeated_or_about_something_else() {
    let pages = |all: &[(u32, &str)]| -> Vec<_> {
        all.iter().map(|&(page, puzzle)| PagePuzzle { page, puzzle: puzzle.into() }).collect()
    };
    let altered = |handed: &[(u32, &str)]| altered_pages(&pages(&[(1, CITY), (4, CITY)]), &pages(handed), decode);
    assert!(altered(&[(4, CITY), (1, "v2/city/table/0/tab=data/eJxjZmBmYGBiAAAALwAJ")]).is_empty());
    assert_eq!(altered(&[(1, CITY), (2, CITY)]), [2, 4]);
    assert_eq!(altered(&[(1, CITY), (1, CITY), (4, CITY)]), [1]);
    let (other_step, other_algorithm) = (CITY.replace("/0/", "/3/"), CITY.replace("table", "dfs"));
    for other in [&other_step, &other_algorithm, "v1/city/table/0/eJxjYmBmYGAAAAAeAAY", "v1/city", ""] {
        assert_eq!(altered(&[(1, CITY), (4, other)]), [4], "{other}");
    }
}

#[test]
fn the_teachers_choice_counts_and_else_the_latest() {
    let claim = |key: &str, student: &str, made_at, chosen_at| Claim {
        key: key.into(),
        student: student.into(),
        made_at,
        chosen_at,
    };
    let counted = count_one_each(&[
        claim("a", "Kim Minsu", 1.0, None),
        claim("c", "kim minsu", 2.0, None),
        claim("b", "KIMMINSU", 2.0, None),
        claim("d", "Lee", 9.0, None),
        claim("e", "Lee", 1.0, Some(20.0)),
        claim("f", "Lee", 2.0, Some(10.0)),
    ]);
    assert_eq!(counted, [OneStudents { counts: 2, others: vec![1, 0] }, OneStudents { counts: 4, others: vec![5, 3] }]);
}
