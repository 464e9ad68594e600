"""Through the real adb command and its server."""

import hashlib
import random
import shlex
import socket
import struct

import cv2
import numpy as np
import pytest

from knowu_env.devices.hosted import APK, PACKAGE
from knowu_env.errors import InvalidInput
from knowu_env.serve.adb import AdbPhone
from tests.serve.adb.terminal import AWKWARD


def packet(command, first=0, second=0, payload=b"", size=None):
    magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
    size = len(payload) if size is None else size
    return struct.pack("<4s5I", command, first, second, size, sum(payload), magic) + payload


HELLO = packet(b"CNXN", 0x01000001, 4096, b"host::")


def test_the_shell_keeps_output_errors_and_status_apart(bare, connect):
    run = connect(bare)
    ran = run("shell", f"echo {shlex.quote(AWKWARD)}; nothing")
    assert (ran.returncode, ran.stdout.decode()) == (127, f"{AWKWARD}\n")
    assert ran.stderr == b"/system/bin/sh: nothing: inaccessible or not found\n"
    assert run("shell", "wc -c", input=bytes(100_000)).stdout == b"100000\n"
    session = run("shell", input=b"x=5\necho $x\nexit $x\n")
    assert (session.returncode, session.stdout) == (5, b"5\n")
    on_terminal = run("shell", "-tt", input=b"echo ab\x7fc\rexit\r").stdout
    assert on_terminal.startswith(b"knowu:/ $ echo ab\b \bc\r\nac\r\n")


def test_screenshots_are_exact(bare, connect, tmp_path):
    run, pixels = connect(bare), bare.handset.display.screenshot()
    png = run("exec-out", "screencap", "-p").stdout
    assert (cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR)[..., ::-1] == pixels).all()
    run("shell", "screencap /sdcard/a.png")
    run("pull", "/sdcard/a.png", tmp_path)
    assert (tmp_path / "a.png").read_bytes() == png
    raw = run("exec-out", "screencap").stdout
    assert struct.unpack_from("<3I", raw) == (1080, 2400, 1)
    assert (np.frombuffer(raw[16:], np.uint8).reshape(2400, 1080, 4)[..., :3] == pixels).all()


def test_folders_are_pushed_and_pulled(bare, connect, tmp_path):
    run, content = connect(bare), random.Random(0).randbytes(1_500_000)
    (tmp_path / "out/inner").mkdir(parents=True)
    (tmp_path / "out/inner/你好, b").write_bytes(content)
    run("push", tmp_path / "out", "/sdcard/").check_returncode()
    run("pull", "/sdcard/out", tmp_path / "back").check_returncode()
    assert (tmp_path / "back/inner/你好, b").read_bytes() == content
    refused = run("push", tmp_path / "out", "/system/")
    assert refused.returncode and b"Read-only file system" in refused.stdout + refused.stderr
    assert run("pull", "/sdcard/none", tmp_path).returncode


def test_an_apk_installs_and_uninstalls(bare, connect):
    run = connect(bare)
    assert b"Success" in run("install", "-r", APK).stdout
    path = run("shell", "pm path", PACKAGE).stdout.decode().strip().removeprefix("package:")
    assert run("shell", "sha256sum", path).stdout.decode().split() == [
        hashlib.sha256(APK.read_bytes()).hexdigest(),
        path,
    ]
    assert b"Success" in run("uninstall", PACKAGE).stdout
    assert run("shell", "pm list packages -3").stdout == b""


def test_a_reverse_rule_reaches_the_host(bare, connect):
    run = connect(bare)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        rule = f"tcp:80 tcp:{listener.getsockname()[1]}"
        run("reverse", *rule.split()).check_returncode()
        assert rule.encode() in run("reverse", "--list").stdout
        assert run("reverse", "--no-rebind", *rule.split()).returncode
        with bare.handset.connect(80) as inside:
            with listener.accept()[0] as outside:
                inside.sendall(b"ping")
                assert outside.recv(4) == b"ping"
                outside.sendall(b"pong")
            assert inside.makefile("rb").read() == b"pong"
        run("reverse", "--remove", "tcp:80").check_returncode()
        with pytest.raises(ConnectionRefusedError, match="No reverse rule"):
            bare.handset.connect(80)


def test_a_broken_packet_closes_only_its_connection(bare, connect):
    run = connect(bare)
    unread = packet(b"OPEN", 1, 0, b"shell:app_process / com.wetest.uia2.Main\0")
    for broken in [
        b"GET / HTTP/1.1\r\nHost: phone\r\n\r\n",
        packet(b"OPEN", 1, 0, b"shell:svc wifi disable\0"),
        packet(b"CNXN", 0x01000001, 0),
        HELLO + packet(b"WHAT"),
        HELLO + packet(b"WRTE", 1, 1, size=0xFFFFFFFF),
        HELLO + HELLO[:20] + bytes(4),
        HELLO + unread + packet(b"WRTE", 1, 1, b"x") * 5,
    ]:
        with socket.create_connection(("127.0.0.1", bare.port), timeout=20) as link:
            link.sendall(broken)
            assert link.makefile("rb").read()[:4] == (b"CNXN" if HELLO in broken else b"")
    assert run("shell", "settings get global wifi_on").stdout == b"1\n"


@pytest.mark.parametrize("request_", [b"WHAT\0\0\0\0", b"STAT\xff\xff\xff\xff", b"SEND\1\0\0\0a"])
def test_a_broken_sync_request_is_refused(bare, request_):
    with bare, socket.create_connection(("127.0.0.1", bare.port), timeout=20) as link:
        link.sendall(HELLO + packet(b"OPEN", 1, 0, b"sync:\0") + packet(b"WRTE", 1, 1, request_))
        source, command = link.makefile("rb"), None
        while command != b"WRTE":
            command, size = struct.unpack("<4s8xI8x", source.read(24))
            payload = source.read(size)
        assert payload.startswith(b"FAIL")


def test_stopping_drops_connections_and_frees_the_port(bare):
    with bare, socket.create_connection(("127.0.0.1", bare.port), timeout=20) as link:
        with pytest.raises(InvalidInput, match=f"port {bare.port}"):
            AdbPhone.bare(bare.port).start()
        link.sendall(HELLO)
        source = link.makefile("rb")
        assert source.read(4) == b"CNXN"
        bare.stop()
        assert source.read().endswith(b"features=shell_v2,cmd")
        bare.start()
