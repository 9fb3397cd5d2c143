blueprint:
  name: "Weatherglass: dehumidify before damp"
  description: >-
    Runs a dehumidifier or a fan while a damp watch is on. It turns it off when the watch ends, or
    has been blind for half an hour.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    watch:
      name: Damp watch
      description: Add one to a place with **Add watch**.
      selector:
        entity:
          filter:
            integration: weatherglass
            domain: binary_sensor
    dehumidifier:
      name: Dehumidifier
      description: Or its plug, or a fan. No other automation should switch it.
      selector:
        entity:
          filter:
            domain: [humidifier, switch, fan]
    earliest:
      name: May run from
      description: Leave both times equal to allow every hour.
      default: "00:00:00"
      selector:
        time:
    latest:
      name: May run until
      default: "00:00:00"
      selector:
        time:

mode: queued

variables:
  watch: !input watch
  earliest: !input earliest
  latest: !input latest
  # Until then, a watch that is unavailable may only be starting, and nothing is switched.
  blind_from: "{{ as_timestamp((states[watch] or this).last_changed) + 30 * 60 }}"
  blind: "{{ not has_value(watch) and blind_from <= as_timestamp(now()) }}"

triggers:
  - trigger: state
    entity_id: !input watch
    to: ["on", "off"]
  - trigger: state
    entity_id: !input dehumidifier
    from: [unavailable, unknown]
    to: ["on", "off"]
  - trigger: homeassistant
    event: start
  - trigger: time
    at: [!input earliest, !input latest]
    id: hours
  - trigger: event
    event_type: automation_reloaded
    id: saved
  - trigger: time_pattern
    minutes: /5
    id: check

conditions:
  - alias: Something has changed, so that a person's own switching otherwise stands
    condition: template
    value_template: >-
      {% set last = as_timestamp(this.attributes.last_triggered, 0) %}
      {{ {'hours': earliest != latest, 'saved': last == 0, 'check': blind and last < blind_from}
           .get(trigger.id, true) }}

actions:
  - choose:
      - conditions:
          - or:
              - "{{ blind or is_state(watch, 'off') }}"
              - not:
                  - condition: time
                    after: !input earliest
                    before: !input latest
        sequence:
          - action: homeassistant.turn_off
            target:
              entity_id: !input dehumidifier
      - conditions: "{{ is_state(watch, 'on') }}"
        sequence:
          - action: homeassistant.turn_on
            target:
              entity_id: !input dehumidifier
