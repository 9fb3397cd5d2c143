"""Errors that users see in their own language."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN


def refusal(key: str, **details: object) -> HomeAssistantError:
    """Return the error for a request that makes no sense as it is."""
    return _translated(ServiceValidationError, key, details)


def failure(key: str, **details: object) -> HomeAssistantError:
    """Return the error for a sound request that cannot be met now."""
    return _translated(HomeAssistantError, key, details)


def _translated(
    kind: type[HomeAssistantError], key: str, details: dict[str, object]
) -> HomeAssistantError:
    placeholders = {name: str(value) for name, value in details.items()}
    return kind(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )
