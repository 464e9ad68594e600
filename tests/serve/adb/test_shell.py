import re
import shlex
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowu_env.serve.adb import AdbPhone, files
from knowu_env.serve.adb.commands import COMMANDS
from tests.serve.adb.terminal import AWKWARD, focus_a_field, playing, sh

PORTABLE = [
    f"echo {shlex.quote(AWKWARD)}",
    r"""echo a\ b "c  \"d\" \$e" '' f""g # a remark""",
    "false; echo $?; true && echo yes || echo no; false && echo yes || echo no",
    'x="a   b"; echo $x "$x" ${x}c $nothing. "$" end',
    'x=1; (x=2; echo $x; exit 3); echo $? $x "$(echo $x; echo 2)" `echo 4`',
    "x=1 true; echo [$x]; y=2 sh -c 'echo $y; exit 7'; echo $?",
    "(echo one; echo two; echo three) | grep -E 'one|three' | tail -n 1",
    r"(echo one; echo Two; echo 'a|b') | grep -i 'two\|a|b' | wc -l",
    "(echo a; echo b; echo c) | grep -A1 -m1 a; echo a | grep -c b; echo $?",
    "echo 'a 12' | grep -o '[[:space:]][[:digit:]]'",
    "echo 你好 | base64 | base64 -d | md5sum",
    "nothing_here 2>/dev/null; echo $?; (echo a >&2) 2>&1 | grep -o a",
    "exit 3 | cat; echo $?; echo a | exit 5; echo $?; x=1 | y=2; echo [$x$y]",
    "[ a = a ] && test ! -n '' && echo same\necho next; exit 4; echo never",
]


@pytest.mark.parametrize("script", PORTABLE)
def test_the_language_agrees_with_a_real_shell(bare, script):
    real = subprocess.run(["sh", "-c", script], capture_output=True, encoding="utf-8")
    assert sh(bare, script)[:2] == (real.returncode, real.stdout)


@pytest.mark.parametrize("script", ["echo 'a", 'echo "a', "echo $(a", "a &&", "| a", "a; ;", ")"])
def test_bad_syntax_runs_nothing(bare, script):
    status, out, errors = sh(bare, f"echo first; {script}")
    assert (status, out) == (1, "")
    assert errors.startswith("/system/bin/sh: syntax error: ")


def test_files_are_the_phones_own(bare, tmp_path):
    on_host = tmp_path / "note"
    on_host.write_text("of the host")
    assert sh(bare, f"cat {on_host}") == (1, "", f"cat: {on_host}: No such file or directory\n")
    assert "Read-only file system" in sh(bare, f"echo changed > /sdcard/..{on_host}").errors
    assert on_host.read_text() == "of the host"
    assert sh(bare, "python3") == (127, "", "/system/bin/sh: python3: inaccessible or not found\n")

    script = """mkdir -p /sdcard/a/b; echo 1 > /sdcard/a/x.png; echo 2 >> /sdcard/a/x.png
        cp /storage/emulated/0/a/x.png /sdcard/a/y.png; mv /sdcard/a/y.png /sdcard/a/b
        rm /sdcard/a/*.png; ls /sdcard/a; cat < /sdcard/a/b/y.png; rm -rf /sdcard/a; ls /sdcard/a"""
    assert sh(bare, script) == (1, "b\n1\n2\n", "ls: /sdcard/a: No such file or directory\n")


@pytest.mark.parametrize("limit", ["MAX_FILE", "MAX_TOTAL", "MAX_ENTRIES"])
def test_the_file_system_fills_up(bare, monkeypatch, limit):
    monkeypatch.setattr(files, limit, 10)
    assert "No space left on device" in sh(bare, "echo eleven bytes > /sdcard/a").errors


def test_scripts_that_would_never_end_are_stopped(bare):
    looping = "echo 'sh /sdcard/a; sh /sdcard/a' > /sdcard/a; sh /sdcard/a"
    assert "can't fork" in sh(bare, looping).errors
    assert "too long" in sh(bare, "a=a;" + "a=$a$a;" * 40).errors
    assert "too deeply" in sh(bare, "(" * 5000).errors


_WORDS = """tap swipe text keyevent keycombination get put delete list set unplug reset level enable
    system secure global font_scale low_power zen_mode screen_brightness screen_off_timeout yes true
    0 1 3 67 -1 540 1e400 1e17 nan ٣ ² 99999999999999999999 '' -- - -a -c -d -e -n -p -S -W -m -A -t
    --es --set --get --stream --user --brief msg ADB_INPUT_B64 ADB_INPUT_CODE +%s +%Q '[' '(?' ]
    / /sdcard /sdcard/a /sdcard/* /dev/tty ../x com.android.settings com.android.settings/.Settings
    android.intent.category.HOME KEYCODE_APP_SWITCH Asia/Tokyo | ; && > < 2>&1 $? $(date) x=1"""
_word = st.sampled_from(_WORDS.split()) | st.text(max_size=5).map(shlex.quote)
_name = st.sampled_from([*sorted(COMMANDS), "input", "settings", "sh", "exit", "export", "cmd"])
_line = st.builds(lambda name, words: " ".join([name, *words]), _name, st.lists(_word, max_size=5))
_noise = st.text("ab1 \n\\'\"`$(){}|&;<>*?#=[", max_size=20) | st.text(max_size=20)


@pytest.mark.parametrize("in_episode", [False, True])
def test_the_shell_never_raises(in_episode):
    phone = AdbPhone.bare(screen_size=(180, 400))
    if in_episode:
        phone, _ = playing(task="low_battery", max_steps=10_000)
    focus_a_field(phone)

    @settings(derandomize=True, database=None, deadline=None, max_examples=400)
    @given(_line | _noise)
    def check(script):
        if not re.match("knowu finish", script):
            assert 0 <= sh(phone, script).status <= 255

    check()
