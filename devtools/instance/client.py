"""Talk to Home Assistant as its frontend does."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
import json
import sys
from typing import Any
from urllib.parse import urlencode

import aiohttp

HOST = "127.0.0.1"
_TIMEOUT_SECONDS = 600

type Json = Mapping[str, Any]


class ApiError(Exception):
    """Home Assistant refused a request."""


class Client:
    """Blocking calls to the REST and websocket APIs."""

    def __init__(self, port: int) -> None:
        """Start logged out."""
        self.port = port
        self.url = f"http://{HOST}:{port}"
        self.token = ""

    def rest(
        self, path: str, body: Json | None = None, *, method: str = "", as_form: bool = False
    ) -> Any:
        """GET a path, or POST a body to it, unless another method is named."""
        method = method or ("GET" if body is None else "POST")
        headers = {"Content-Type": f"application/{'x-www-form-urlencoded' if as_form else 'json'}"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        payload = None if body is None else urlencode(body) if as_form else json.dumps(body)
        with closing(HTTPConnection(HOST, self.port, timeout=_TIMEOUT_SECONDS)) as connection:
            connection.request(method, path, payload, headers)
            response = connection.getresponse()
            text = response.read().decode()
        if response.status >= HTTPStatus.BAD_REQUEST:
            raise ApiError(f"{path}: {response.status} {text}")
        return json.loads(text)

    def websocket(self, command: str, /, **fields: Any) -> Any:
        """Send a websocket command, and return its result."""
        # Playwright keeps an event loop running in the caller's thread.
        with ThreadPoolExecutor(1) as thread:
            reply = thread.submit(asyncio.run, self._ask({"type": command, **fields})).result()
        if not reply["success"]:
            raise ApiError(f"{command}: {reply['error']}")
        return reply["result"]

    def call(self, action: str, /, **data: Any) -> None:
        """Perform an action, such as `light.turn_on`."""
        self.rest(f"/api/services/{action.replace('.', '/')}", data)

    def ask(self, action: str, /, **data: Any) -> Any:
        """Perform an action, and return its response."""
        domain, service = action.split(".")
        return self.websocket(
            "call_service", domain=domain, service=service, service_data=data, return_response=True
        )["response"]

    def state(self, entity_id: str) -> Any:
        """Return an entity's state object."""
        return self.rest(f"/api/states/{entity_id}")

    def add_entry(self, domain: str, *answers: Json) -> str:
        """Answer a config flow's forms in turn, and return the new entry's ID."""
        return self._run_flow("flow", domain, answers)["result"]["entry_id"]

    def remove_entry(self, entry_id: str) -> None:
        """Delete a config entry."""
        self.rest(f"/api/config/config_entries/entry/{entry_id}", method="DELETE")

    def add_subentry(self, entry_id: str, kind: str, *answers: Json) -> None:
        """Answer a subentry flow's forms in turn."""
        self._run_flow("subentries/flow", [entry_id, kind], answers)

    def login_script(self) -> str:
        """Return JavaScript that logs a page in, for Playwright's `add_init_script`."""
        session = {"hassUrl": self.url, "access_token": self.token, "expires": sys.maxsize}
        return f"localStorage.hassTokens = JSON.stringify({json.dumps(session)})"

    def _run_flow(self, kind: str, handler: object, answers: tuple[Json, ...]) -> Any:
        path = f"/api/config/config_entries/{kind}"
        step = self.rest(path, {"handler": handler})
        for answer in answers:
            if step["type"] == "form" and not step["errors"]:
                step = self.rest(f"{path}/{step['flow_id']}", answer)
        if step["type"] != "create_entry":
            raise ApiError(f"The flow stopped at {step}")
        return step

    async def _ask(self, message: Json) -> Any:
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket,
        ):
            for request in ({"type": "auth", "access_token": self.token}, {"id": 1, **message}):
                await socket.receive_json(timeout=_TIMEOUT_SECONDS)
                await socket.send_json(request)
            return await socket.receive_json(timeout=_TIMEOUT_SECONDS)
