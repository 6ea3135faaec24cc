from freecell_engine.wording import duration, spreadsheet_safe


def test_a_long_time_has_hours():
    assert [duration(ms) for ms in (59_999, 247_000, 3_847_000)] == ["0:59", "4:07", "1:04:07"]
    assert duration(247_399, tenths=True) == "4:07.3"


def test_a_name_stays_text_in_a_spreadsheet():
    names = ["Åsa", "=1+1", "007", "true"]
    assert list(map(spreadsheet_safe, names)) == ["Åsa", "'=1+1", "'007", "'true"]
