"""Stands in for Android's ``emulator``: it takes its options, and greets adb as it does."""

import os
import socket
import sys
import threading
from pathlib import Path

from knowu_env.serve.adb import AdbPhone

options = sys.argv[1:]
with Path(os.environ["LAUNCHES"]).open("a") as launches:
    print(os.getpid(), *options, file=launches)
port = int(options[options.index("-ports") + 1].split(",")[1])
with AdbPhone.bare(port, (360, 800)) as phone:
    getprop, booting = phone.commands["getprop"], [1, 2]
    phone.commands["getprop"] = lambda call: (
        booting.pop() and "" if booting and call.args == ["sys.boot_completed"] else getprop(call)
    )
    greeting = f"host:emulator:{port}".encode()
    with socket.create_connection(("127.0.0.1", os.environ["ANDROID_ADB_SERVER_PORT"])) as server:
        server.sendall(b"%04x%s" % (len(greeting), greeting))
    threading.Event().wait()
