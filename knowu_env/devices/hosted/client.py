"""The page's half of the conversation, as ``page/hosted.js`` holds it, for where no browser is."""

import json
import socket
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from secrets import token_hex
from threading import Condition, Thread
from typing import Any

import cv2
import numpy as np

from knowu_env.devices.hosted.frames import Frame
from knowu_env.devices.hosted.package import DEVICE_PORT
from knowu_env.devices.hosted.wire import Event, Report, Size, Watch
from knowu_env.ui.sprites import Pixels

_TIMEOUT = 30  # Seconds.
_RETRY = 0.1
_UNREACHABLE = (OSError, HTTPException)


class Client:
    """Keeps ``frame`` and ``picture`` up to date from a thread of its own, until it is closed.

    ``size_for`` gives the viewport that goes with a frame, since a frame may raise the keyboard.
    """

    def __init__(
        self, app: str, connect: Callable[[], socket.socket], size_for: Callable[[Frame], Size]
    ) -> None:
        self.frame: Frame = {}
        self.picture: Pixels | None = None
        self.leaving = False
        """Whether the host says that the app is to be left."""
        self._connect, self._size_for = connect, size_for
        self._report = Report(page=token_hex(8), app=app, visible=True, viewport=size_for({}))
        self._changed = Condition()
        self._closed = False
        self._watching: socket.socket | None = None
        Thread(target=self._follow, name="knowu-viewer", daemon=True).start()

    def send(self, *events: Event) -> bool:
        """False if the app is to be left, or the host is out of reach."""
        with self._changed:
            if self.frame:
                self._update(events=[*self._report.events, *events])
            return self._sync()

    def show(self, visible: bool) -> None:
        with self._changed:
            self._update(visible=visible)
            if not visible:
                self._sync()
                self._hang_up()
            self._changed.notify_all()

    def close(self) -> None:
        """Without a word to the host, like an app that is killed."""
        with self._changed:
            self._closed = True
            self._hang_up()
            self._changed.notify_all()

    def _hang_up(self) -> None:
        if self._watching:
            with suppress(OSError):
                self._watching.shutdown(socket.SHUT_RDWR)

    def _follow(self) -> None:
        while not self._closed:
            with suppress(*_UNREACHABLE):
                self._watch()
            with self._changed:
                self._changed.wait(_RETRY)
                self._changed.wait_for(lambda: self._closed or self._report.visible)

    def _watch(self) -> None:
        with self._connect() as link, link.dup() as self._watching:
            if self._closed or not self._report.visible:
                return
            with _post(link, "/watch", Watch(page=self._report.page), None) as turns:
                for _ in turns:
                    with self._changed:
                        if not self._sync() and not self.leaving:
                            return

    def _sync(self) -> bool:
        """Reports until the host has nothing new."""
        with suppress(*_UNREACHABLE):
            while not self._closed:
                self._update(viewport=self._size_for(self.frame))
                report = self._report
                with _post(self._connect(), "/sync", report, _TIMEOUT) as response:
                    answer = json.load(response)
                self._update(events=[], sent=report.sent + len(report.events))
                self.leaving = answer["leave"]
                if self.leaving:
                    return False
                self._update(episode=answer["episode"], turn=answer["turn"])
                if not answer["frame"]:
                    return True
                self._draw(answer["frame"])
                if self._report == report:
                    return True
        return False

    def _draw(self, frame: Frame) -> None:
        if png := frame.pop("png"):
            picture = cv2.imdecode(np.frombuffer(b64decode(png), np.uint8), cv2.IMREAD_COLOR)
            assert picture is not None
            self.picture = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB), np.uint8)
        self._update(picture=frame["picture"], viewport=self._size_for(frame))
        self.frame = frame

    def _update(self, **fields: Any) -> None:
        self._report = self._report.model_copy(update=fields)


@contextmanager
def _post(
    link: socket.socket, path: str, message: Report | Watch, timeout: float | None
) -> Iterator[HTTPResponse]:
    link.settimeout(timeout)
    with closing(HTTPConnection("127.0.0.1", DEVICE_PORT)) as connection:
        connection.sock = link
        body = message.model_dump_json().encode()
        connection.request("POST", path, body, {"Content-Type": "application/json"})
        with connection.getresponse() as response:
            if response.status != HTTPStatus.OK:
                raise HTTPException(response.read())
            yield response
