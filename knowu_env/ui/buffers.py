"""Memory for large images, used again once nothing refers to it.

Taken from ``malloc`` each time, it either breaks up the heap, so that the process grows, or goes
back to the system, from which getting it again costs as much as filling it several times.
"""

import weakref
from collections import deque

import numpy as np

from knowu_env.ui.sprites import Pixels


class ImagePool:
    def __init__(self, spares: int) -> None:
        self._spare: deque[Pixels] = deque(maxlen=spares)

    def blank(self, width: int, height: int) -> Pixels:
        """With any content. It is the caller's for as long as it, or a view of it, is held."""
        memory = self._memory(width * height * 3)
        # Numpy makes an array over a foreign buffer the base of all its views, so it dies last.
        lease = np.frombuffer(memory.data, np.uint8)
        weakref.finalize(lease, self._spare.append, memory).atexit = False
        return lease.reshape(height, width, 3)

    def _memory(self, size: int) -> Pixels:
        """A lock could deadlock a finalizer or a forked child, and a deque needs none."""
        for _ in range(len(self._spare)):
            try:
                memory = self._spare.popleft()
            except IndexError:
                break
            if memory.size == size:
                return memory
            self._spare.append(memory)
        return np.empty(size, np.uint8)


blank_image = ImagePool(spares=2).blank
"""For screenshots."""
