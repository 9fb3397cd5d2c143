import json
import logging
from pathlib import Path

from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service


class Automation:
    """One automation, made from an installed blueprint through `configuration.yaml`."""

    def __init__(self, home):
        self.home, self.hass = home, home.hass
        self._notices = async_mock_service(self.hass, "persistent_notification", "create")
        self._config = []

    async def install(self):
        return await self.hass.services.async_call(
            "weatherglass", "install_blueprints", blocking=True, return_response=True
        )

    async def create(self, blueprint, **inputs):
        await self.install()
        use = {"path": f"weatherglass/{blueprint}.yaml", "input": inputs}
        self._config = [{"id": "it", "alias": "It", "use_blueprint": use}]
        await self.configure(self._config)
        assert self.hass.states.get("automation.it").state == "on"

    async def configure(self, automations):
        path = Path(self.hass.config.path("configuration.yaml"))
        text = json.dumps({"automation": automations})
        await self.hass.async_add_executor_job(path.write_text, text)
        await self.hass.services.async_call("automation", "reload", blocking=True)
        await self.home.settle()

    async def restart(self, **downtime):
        """Stop the place and the automation, and start the automation ahead of the place."""
        await self.home.unload()
        await self.configure([])
        await self.home.wait(**downtime)
        self.hass.set_state(CoreState.not_running)
        await self.configure(self._config)
        await self.hass.async_start()
        await self.hass.async_block_till_done()

    async def trigger(self):
        data = {"entity_id": "automation.it"}
        await self.hass.services.async_call("automation", "trigger", data, blocking=True)

    def told(self):
        """Return the notifications since the last look, as titles and messages."""
        told = [(call.data["title"], call.data["message"]) for call in self._notices]
        self._notices.clear()
        return told


@pytest.fixture
async def automation(hass, home, caplog):
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "automation", {})
    automation = Automation(home)
    await automation.configure([])
    yield automation
    await automation.configure([])
    complaints = [r.message for r in caplog.get_records("call") if r.levelno >= logging.WARNING]
    assert not [complaint for complaint in complaints if "template" in complaint.lower()]
