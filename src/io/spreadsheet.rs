//! Tables that are safe to open in a spreadsheet.

/// The rows as CSV. A field that a spreadsheet would run as a formula gets an apostrophe before it. Unless the
/// table is ASCII it starts with a byte order mark, without which Excel does not read it as UTF-8.
pub fn spreadsheet<R: IntoIterator<Item = String>>(rows: impl IntoIterator<Item = R>) -> String {
    let is_formula = |text: &str| text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // With some settings a spreadsheet splits at semicolons, or at tabs, even inside quotes.
    let harmless = |field: String| {
        let field = field.replace(char::is_control, " ");
        let pieces =
            field.split(';').map(|piece| if is_formula(piece) { format!("'{piece}") } else { piece.into() });
        Vec::from_iter(pieces).join(";")
    };
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(harmless)).expect("memory takes any record");
    }
    let table = writer.into_inner().expect("memory takes any record");
    format!("{}{}", if table.is_ascii() { "" } else { "\u{feff}" }, String::from_utf8_lossy(&table))
}
