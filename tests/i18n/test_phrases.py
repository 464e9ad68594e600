import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from knowu_env.errors import InvalidInput
from knowu_env.i18n import (
    joined,
    per_language,
    phrase,
    say,
    say_in,
    speaking,
    verbatim,
    without_phrases,
)
from knowu_env.world.formats import count, long_date, money


@per_language
def initial(name):
    return say(name)[0]


@pytest.mark.parametrize(
    ("text", "english", "chinese"),
    [
        ("Clara Dang", "Clara Dang", "邓雨桐"),
        ("111 Harbour Way", "111 Harbour Way", "海港路111号"),
        (long_date(date(2026, 3, 2)), "Monday, March 2", "3月2日周一"),
        (money(123456), "$1,234.56", "¥1,234.56"),
        (count(1, "minute"), "1 minute", "1分钟"),
        (joined(", ", ["Mild", "Large"]), "Mild, Large", "微辣、大杯"),
        (joined(" and ", ["Mon", "Tue", "Wed"]), "Mon and Tue and Wed", "周一、周二和周三"),
        (phrase("{a} ({b})", a="Mail", b=money(5)), "Mail ($0.05)", "邮件（¥0.05）"),
        (phrase("the contact {name}", name="Clara").upper(), "THE CONTACT CLARA", "联系人雨桐"),
        ("• " + phrase("Mild"), "• Mild", "• 微辣"),
        (initial("Clara Dang"), "C", "邓"),
        (verbatim("Mild"), "Mild", "Mild"),
        (
            phrase("the contact {name}", name=verbatim("{0} Mild")),
            "the contact {0} Mild",
            "联系人{0} Mild",
        ),
        ("A user's own words", "A user's own words", "A user's own words"),
    ],
)
def test_a_text_is_its_source_until_it_is_said(text, english, chinese):
    for same in (text, copy.deepcopy(text), pickle.loads(pickle.dumps(text)), str(text)):
        assert (same, hash(same), json.loads(json.dumps(same))) == (english, hash(english), english)
        assert (say_in("en", same), say_in("zh", same)) == (english, chinese)
        assert type(say_in("en", same)) is type(say_in("zh", same)) is str


def test_one_phrase_is_said_in_each_apps_own_way():
    history = phrase("{label}", label="History")
    for app, said in (("browser", "历史记录"), ("food", "历史订单"), ("browser", "历史记录")):
        with speaking("zh", app):
            assert say(history) == said


def test_a_phrase_made_in_one_language_is_said_in_another():
    with speaking("zh"):
        made = initial("Clara Dang")
    assert (made, say(made), say_in("zh", made)) == ("C", "C", "邓")


def test_a_language_is_spoken_only_in_its_own_thread():
    with speaking("zh"), ThreadPoolExecutor(1) as pool:
        assert (say("Mild"), pool.submit(say, "Mild").result()) == ("微辣", "Mild")
    assert say("Mild") == "Mild"


def test_stored_data_has_plain_strings():
    stored = without_phrases({phrase("a"): [money(1), 2]})
    assert stored == {"a": ["$0.01", 2]}
    assert {type(each) for each in (*stored, stored["a"][0])} == {str}


def test_an_unknown_language_is_refused_by_name():
    with pytest.raises(InvalidInput, match="'fr'"):
        speaking("fr")
