//! A grid is refused or judged, and one that is called valid covers its board.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tromino_fuzz::try_drawing(bytes, [("partial", "on"), ("from", "a.txt")]);
    let Ok(check) = tromino::Check::read(bytes, None) else { return };
    assert!(!check.report(1).is_empty());
    assert_eq!(check.faults().is_empty(), check.board().is_some());
    if let Some(board) = check.board() {
        let covered = 3 * board.tile_count() + u128::from(board.hole().is_some());
        assert_eq!(covered, u128::from(board.rows() * board.cols()));
    }
});
