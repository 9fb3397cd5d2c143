"""A tool for Assist's language models.

Releases before 2026.10 either never import it, or pass over the `ImportError` of `ToolResult`.
"""

from collections.abc import Sequence
from typing import Any, override

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.llm import (
    LLM_API_ASSIST,
    LLMContext,
    Tool,
    ToolAnnotations,
    ToolInput,
    ToolResult,
)

from .const import DOMAIN
from .coordinator import WeatherglassConfigEntry
from .present.phrases import async_phrases
from .schemas import vol
from .services.assist import QUESTIONS, async_answer, async_exposed_places


@callback
def async_get_tools(hass: HomeAssistant, llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Offer the tool while a place is exposed."""
    if api_id != LLM_API_ASSIST:
        return None
    places = async_exposed_places(hass, llm_context.assistant)
    return LLMTools(tools=[ForecastTool(places)]) if places else None


class ForecastTool(Tool):
    """Gives the answers that the built-in agent gives."""

    name = f"{DOMAIN}__get_forecast"
    title = "Get a place's temperature forecast"
    description = (
        "Get the chance of frost tonight, and the lowest and highest temperature of the next 24"
        " hours, at a place in or around the home. It is forecast from the home's own sensors."
        " Use it for questions like 'Will there be frost tonight?' or 'How cold will the garden"
        " get?'. Times are local."
    )
    annotations = ToolAnnotations(
        read_only=True, destructive=False, idempotent=True, open_world=False
    )
    integration = DOMAIN

    def __init__(self, places: Sequence[WeatherglassConfigEntry]) -> None:
        """Let the model choose among these places."""
        titles = sorted({place.title for place in places})
        self.parameters = vol.Schema({vol.Required("place"): vol.In(titles)})

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: ToolInput, llm_context: LLMContext
    ) -> ToolResult:
        """Answer for the place, if it is still exposed."""
        title = self.parameters(tool_input.tool_args)["place"]
        phrases = await async_phrases(hass, llm_context.language or "")
        answers: list[Any] = [
            {question: await async_answer(hass, place, question, phrases) for question in QUESTIONS}
            for place in async_exposed_places(hass, llm_context.assistant)
            if place.title == title
        ]
        if not answers:
            return ToolResult(data={"error": phrases["answer_unknown_place"]}, error=True)
        return ToolResult(data={"places": answers})
