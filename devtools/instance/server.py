"""Start, onboard, restart and stop Home Assistant."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
import os
from pathlib import Path
import socket
import subprocess
import sys
import time

from .client import HOST, ApiError, Client
from .folder import lay_out
from .scenario import Scenario

USERNAME = PASSWORD = "demo"
_LAUNCHER = Path(__file__).with_name("launcher.py")
_PATIENCE_SECONDS = 120


class Instance(Client):
    """A Home Assistant process on its own folder and its own clock."""

    _process: subprocess.Popen[bytes]

    def __init__(self, folder: Path, port: int, start: float) -> None:
        """Take a folder that has been laid out, and the timestamp at which the clock starts."""
        super().__init__(port)
        self.folder = folder
        self.log_file = folder / "console.log"
        self._clock_ahead = start - time.time()

    @property
    def now(self) -> float:
        """Return the timestamp that Home Assistant's clock shows."""
        return time.time() + self._clock_ahead

    def start(self) -> None:
        """Boot, and return when Home Assistant has started."""
        # `-P` keeps the checkout off the path, so that only the copied folder can be imported.
        command = [sys.executable, "-P", str(_LAUNCHER), str(self._clock_ahead)]
        options = ["--config", str(self.folder), "--skip-pip", "--log-no-color"]
        with self.log_file.open("ab") as log:
            self._process = subprocess.Popen(
                command + options,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            )
        if not self.token:
            self.wait_until(lambda: self.rest("/api/onboarding"))
            self._onboard()
        self.wait_until(lambda: self.rest("/api/config")["state"] == "RUNNING")
        if self.rest("/api/config")["recovery_mode"]:
            raise self._failure("started in recovery mode")

    def stop(self) -> None:
        """Shut down cleanly."""
        self._process.terminate()
        try:
            self._process.wait(_PATIENCE_SECONDS)
        finally:
            self._process.kill()

    def restart(self) -> None:
        """Shut down, and boot from the same folder."""
        self.stop()
        self.start()

    def wait(self) -> int:
        """Return Home Assistant's exit code when it ends."""
        return self._process.wait()

    def wait_until[T](self, probe: Callable[[], T]) -> T:
        """Return the probe's first true result. A request that fails counts as false."""
        deadline, last = time.monotonic() + _PATIENCE_SECONDS, None
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                if result := probe():
                    return result
            except (ApiError, ConnectionError) as error:
                last = error
            time.sleep(0.1)
        raise self._failure("ended or kept us waiting") from last

    def skip(self, *, minutes: int = 0, hours: int = 0) -> None:
        """Let time pass quickly, five minutes at a time, and return when all is quiet."""
        steps = (60 * hours + minutes) // 5
        self.call("simulated_home.skip", steps=steps)
        self._clock_ahead += 300 * steps

    def record_past(self, days: int, *, states: bool = True, only: Sequence[str] = ()) -> None:
        """Fill the recorder as if the simulated devices had been there for so many days.

        The scenario must reach that far back. Without `states`, there are only hourly statistics.
        `only` names the entities to record, if not all.
        """
        self.call("simulated_home.record_past", days=days, states=states, only=only)

    def disturb(self, entity_id: str, *, available: bool = True, offset: float = 0) -> None:
        """Take a simulated device away, or shift its readings. The defaults undo both."""
        self.call("simulated_home.disturb", entity_id=entity_id, available=available, offset=offset)

    def _onboard(self) -> None:
        client = {"client_id": f"{self.url}/"}
        owner = {"name": "Demo", "username": USERNAME, "password": PASSWORD, "language": "en"}
        code = self.rest("/api/onboarding/users", owner | client)["auth_code"]
        exchange = client | {"grant_type": "authorization_code", "code": code}
        self.token = self.rest("/auth/token", exchange, as_form=True)["access_token"]
        self.rest("/api/onboarding/analytics", {})
        self.rest("/api/onboarding/integration", client | {"redirect_uri": f"{self.url}/"})
        # This one outlasts restarts and skipped hours.
        self.token = self.websocket(
            "auth/long_lived_access_token", client_name="devtools", lifespan=3650
        )

    def _failure(self, what: str) -> RuntimeError:
        return RuntimeError(f"Home Assistant {what}:\n{self.log_file.read_text()[-4000:]}")


@contextmanager
def running(
    folder: Path, scenario: Scenario, *, port: int = 0, unit_system: str = "metric"
) -> Iterator[Instance]:
    """Run Home Assistant in a new or empty folder, on the given port or a free one."""
    with socket.create_server((HOST, port)) as probe:
        port = probe.getsockname()[1]
    lay_out(folder.resolve(), port, scenario, unit_system=unit_system)
    instance = Instance(folder.resolve(), port, scenario.start)
    try:
        instance.start()
        yield instance
    finally:
        instance.stop()
