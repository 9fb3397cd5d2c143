"""Keep the languages, `services.yaml`, `icons.json` and the code in step with English."""

import ast
import json
from pathlib import Path
import re
from string import Formatter

from homeassistant.helpers import config_validation as cv
from homeassistant.util.yaml import load_yaml_dict
import pytest

from custom_components.weatherglass.engine import Cause, News
from custom_components.weatherglass.files import KINDS
from custom_components.weatherglass.present.quantities import Quantities
from custom_components.weatherglass.runtime import health
from custom_components.weatherglass.sensor import describe_sensors
from custom_components.weatherglass.sensor.watch import WATCH_SENSORS
from custom_components.weatherglass.services import assist, blueprints, heating, history, questions

FOLDER = Path(health.__file__).parents[1]
LANGUAGES = {
    path.stem: json.loads(path.read_text()) for path in sorted(FOLDER.glob("translations/*.json"))
}
ENGLISH = LANGUAGES["en"]
MACHINE_TRANSLATED = {
    "de": "maschinell übersetzt",
    "es": "traducido automáticamente",
    "fr": "traduits automatiquement",
    "nl": "automatisch vertaald",
}
HOME_ASSISTANT_SIDE = ("flows", "ingest", "present", "runtime", "sensor", "services")
SERVICES = load_yaml_dict(FOLDER / "services.yaml")
ICONS = json.loads((FOLDER / "icons.json").read_text())


def texts(tree, *path):
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from texts(value, *path, key)
        else:
            yield (*path, key), value


def placeholders(*messages):
    return {name for text in messages for _, name, _, _ in Formatter().parse(text) if name}


def nodes(*patterns):
    for pattern in patterns:
        for path in FOLDER.glob(pattern):
            yield from ast.walk(ast.parse(path.read_text()))


def calls():
    """Yield each call on Home Assistant's side as its name, its arguments and its keywords."""
    for node in nodes("*.py", *(f"{folder}/**/*.py" for folder in HOME_ASSISTANT_SIDE)):
        if isinstance(node, ast.Call):
            yield ast.unparse(node.func), node.args, {k.arg: k.value for k in node.keywords}


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_a_language_has_the_keys_and_placeholders_of_english(language):
    ours, english = (
        {path: placeholders(text) for path, text in texts(tree)}
        for tree in (LANGUAGES[language], ENGLISH)
    )
    assert ours == english


@pytest.mark.parametrize(("language", "notice"), MACHINE_TRANSLATED.items())
def test_a_machine_translation_says_so(language, notice):
    assert notice in LANGUAGES[language]["config"]["step"]["user"]["description"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_texts_follow_hassfests_rules(language):
    for path, text in texts(LANGUAGES[language]):
        assert all(re.fullmatch(r"[a-z0-9]+([_-][a-z0-9]+)*", key) for key in path), path
        assert text == cv.string_with_no_html(text).strip() != "", path
        # An apostrophe ahead of a brace would quote the placeholder.
        assert not re.search(r"'\{|://|www\.|\[%", text), path
        assert all(name.isidentifier() for name in placeholders(text)), path
        if {"state", "state_attributes"} & set(path):
            assert not placeholders(text), path


@pytest.mark.parametrize("language", LANGUAGES)
def test_sensors_have_different_names(language):
    names = [sensor["name"] for sensor in LANGUAGES[language]["entity"]["sensor"].values()]
    assert len(set(names)) == len(names)


def test_actions_agree_with_their_schemas_texts_and_icons():
    actions = {**questions.ACTIONS, **assist.ACTIONS, **history.ACTIONS, **blueprints.ACTIONS}
    actions |= heating.ACTIONS
    assert actions.keys() == SERVICES.keys() == ENGLISH["services"].keys()
    assert actions.keys() == ICONS["services"].keys()
    for name, (_, schema) in actions.items():
        fields = (SERVICES[name] or {}).get("fields", {})
        described = ENGLISH["services"][name].get("fields", {})
        assert set(map(str, schema.schema)) == fields.keys() == described.keys(), name


def test_the_choices_of_actions_have_texts():
    selects = [
        field["selector"].get("select") or {}
        for service in SERVICES.values()
        for field in (service or {}).get("fields", {}).values()
    ]
    translated = [select for select in selects if "translation_key" in select]
    assert translated
    for select in translated:
        known = ENGLISH["selector"][select["translation_key"]]["options"]
        assert set(select["options"]) <= known.keys()


def test_icons_belong_to_entities_and_states_that_have_texts():
    for platform, icons in ICONS["entity"].items():
        for key, icon in icons.items():
            states = ENGLISH["entity"][platform][key].get("state", {})
            assert icon.get("state", {}).keys() <= states.keys(), key


def test_every_sensor_has_a_name_and_every_name_a_sensor():
    data = dict.fromkeys(("temperature", "humidity", "pressure"), "sensor.air")
    data["sensors"] = ["sensor.energy", "sensor.moisture"]
    data["series"] = {
        kind: {"kind": kind, "entity_id": f"sensor.{kind}", "name": "A", "unit_of_measurement": ""}
        for kind in ("energy", "moisture")
    }
    descriptions = [*WATCH_SENSORS, *describe_sensors(Quantities(None, data), 0.9, indoor=False)]
    given = {d.translation_key: set(d.translation_placeholders or ()) for d in descriptions}
    sensors = ENGLISH["entity"]["sensor"]
    assert given | {"status": set()} == {k: placeholders(s["name"]) for k, s in sensors.items()}


def test_every_exception_has_a_message_with_its_placeholders():
    raised = set()
    for name, arguments, keywords in calls():
        if name in ("refusal", "failure"):
            raised.add((arguments[0].value, frozenset(keywords)))
        elif "translation_domain" in keywords and isinstance(
            key := keywords["translation_key"], ast.Constant
        ):
            given = keywords.get("translation_placeholders", ast.Dict()).keys
            raised.add((key.value, frozenset(name.value for name in given)))
    assert raised == {
        (key, frozenset(placeholders(exception["message"])))
        for key, exception in ENGLISH["exceptions"].items()
    }


def test_every_repair_has_a_text_with_its_placeholders():
    given = dict.fromkeys(health.KINDS, frozenset({"entity_id", "unit", "reading"}))
    for name, arguments, keywords in calls():
        if re.search(r"_repairs\.(show|ask|keep)$", name):
            kind = getattr(health, ast.unparse(arguments[0]), None) or arguments[0].value
            given[kind] = frozenset(keywords)
    assert given.keys() == ENGLISH["issues"].keys()
    assert {f"source_{cause}" for cause in Cause} <= given.keys()
    for kind, issue in ENGLISH["issues"].items():
        assert placeholders(*dict(texts(issue)).values()) <= given[kind] | {"place"}, kind
    for kind, fault in health.KINDS.items():
        assert ("fix_flow" in ENGLISH["issues"][kind]) == fault.can_be_confirmed, kind


def test_all_news_and_all_kinds_of_column_have_texts():
    event_type = ENGLISH["entity"]["event"]["news"]["state_attributes"]["event_type"]
    assert (
        set(News) == set(event_type["state"]) == set(ENGLISH["device_automation"]["trigger_type"])
    )
    assert set(KINDS) == set(ENGLISH["selector"]["column"]["options"])


def test_every_error_of_a_form_has_a_text():
    def outcomes(node):
        if isinstance(node, ast.IfExp):
            return outcomes(node.body) | outcomes(node.orelse)
        return {node.value} - {None} if isinstance(node, ast.Constant) else set()

    errors = set()
    for node in nodes("flows/validation.py", "config_flow.py", "flows/watch.py"):
        if isinstance(node, ast.Return | ast.NamedExpr) or (
            isinstance(node, ast.Assign) and ast.unparse(node).startswith("errors[")
        ):
            errors |= outcomes(node.value)
    errors = {error for error in errors if isinstance(error, str)}
    listed = {arguments[2].value for name, arguments, _ in calls() if name == "UnfitSensorError"}
    assert listed | errors - {"longer_than_window"} == ENGLISH["config"]["error"].keys()
    # A watch has one source at most, and no provider.
    of_places = {"same_entity", "in_use", "no_forecast", "no_sensor", "too_many"}
    assert errors - of_places == set(ENGLISH["config_subentries"]["watch"]["error"])
