"""Tables in a terminal."""

from knowu_env.cli.printing import print_table


def test_a_wide_table_gives_up_its_padding_before_it_breaks_a_number(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    headings = [
        "Agent",
        "general",
        "personal",
        "unaided",
        "reward",
        "set success",
        "Act",
        "Stop",
        "Silent",
    ]
    print_table(headings, [["interviewer", *["100.0%"] * 8]], justify="right")
    printed = capsys.readouterr().out
    assert printed.count("100.0%") == 8 and all(each in printed for each in headings)


def test_a_table_that_fits_is_padded(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    print_table(["Agent", "success"], [["oracle", "100.0%"]], justify="right")
    assert "│ oracle │  100.0% │" in capsys.readouterr().out
