"""Caps the share of the event loop that ticking rooms take, by slowing all of them alike."""

from time import perf_counter

SHARE = 0.45
"""Sending their frames takes a little more."""
_WINDOW = 0.5


class Pacer:
    def __init__(self) -> None:
        self._since = perf_counter()
        self._spent = 0.0
        self._demand = 0.0
        """The share that they would take at full speed."""

    @property
    def stretch(self) -> float:
        """How many times longer than it should a tick has to last."""
        return max(1.0, self._demand / SHARE)

    @property
    def busy(self) -> bool:
        """Whether to turn new rooms away."""
        return self._demand > 0.9 * SHARE and perf_counter() < self._since + 4 * _WINDOW

    def spend(self, seconds: float) -> None:
        self._spent += seconds
        if (elapsed := (now := perf_counter()) - self._since) >= _WINDOW:
            measured = self._spent / elapsed * self.stretch
            # Half of it, so that one slow moment does not jolt every game.
            self._demand += (measured - self._demand) * (0.5 if elapsed < 4 * _WINDOW else 1)
            self._since, self._spent = now, 0.0


pacer = Pacer()
