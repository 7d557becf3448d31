use super::Spreadsheet;

/// The table after a visit of ten seconds on 1 June 2026.
fn after_a_visit(text: &str) -> String {
    let headings = [["Datum", "Besuche", "Sekunden"], ["Date", "Visits", "Seconds"]];
    let (mut sheet, mut out) =
        (Spreadsheet::read(text, &headings.map(|row| row.map(String::from).into()), 0), Vec::new());
    sheet.change("2026-06-01".parse().unwrap(), |[visits, seconds]| [visits + 1, seconds + 10]);
    sheet.write(&mut out).unwrap();
    String::from_utf8(out).unwrap().trim_start_matches('\u{feff}').trim_end().replace("\r\n", "\n")
}

#[test]
fn the_day_is_found_in_every_form_and_the_delimiter_stays() {
    let dates = "01.06.2026|1.6.26|2026-06-01|2026/6/1|6/1/2026|01/06/26|01-Jun-26|Mo 1. Juni 2026|46174|20260601\
        |2026-06-01T00:00:00|6/1/2026 12:00 AM|01.06.2026 00:00";
    for (date, gap) in dates.split('|').flat_map(|date| [';', ',', '\t'].map(|gap| (date, gap))) {
        let table =
            |visits, seconds| format!("Date{gap}Visits{gap}Seconds\n{date}{gap}{visits}{gap}{seconds}");
        assert_eq!(after_a_visit(&table(2, 14)), table(3, 24));
    }
}

#[test]
fn what_a_person_has_added_or_moved_stays() {
    for (before, after) in [
        ("", "Datum;Besuche;Sekunden\n01.06.2026;1;10"),
        (
            "Date,Visits,Seconds\n\"June 1, 2026\",\"2\",\"1,204\",\"rain; \"\"3b\"\",\nloud\"",
            "Date,Visits,Seconds\n\"June 1, 2026\",3,1214,\"rain; \"\"3b\"\",\nloud\"",
        ),
        (
            "Saal 2;;;\nWetter;Datum;Sekunden;Besuche\nRegen;1.6.26;1.204,00;2,0\n;Summe;=C3;2",
            "Saal 2;;;\nWetter;Datum;Sekunden;Besuche\nRegen;1.6.26;1214;3\n;Summe;=C3;2",
        ),
        ("Tag;Gäste;Zeit\n1.6.26;2", "Tag;Gäste;Zeit\n1.6.26;3;10"),
        ("Datum;Sekunden\n1.6.26;5", "Datum;Sekunden\n1.6.26;15"),
        ("Datum;Besuche;Sekunden\n1.6.26;viele;5", "Datum;Besuche;Sekunden\n1.6.26;viele;5\n01.06.2026;1;10"),
    ] {
        assert_eq!(after_a_visit(before), after);
    }
}

#[test]
fn the_sixth_of_january_is_not_taken_for_the_first_of_june() {
    for rows in [
        "1/5/2026,1,1\n1/13/2026,1,1\n1/6/2026,1,1",
        "1/6/2026,1,1\n1/7/2026,1,1",
        "06.01.2026,1,1\n2026-01-07,1,1",
    ] {
        let before = format!("Date,Visits,Seconds\n{rows}");
        assert_eq!(after_a_visit(&before), format!("{before}\n2026-06-01,1,10"));
    }
}
