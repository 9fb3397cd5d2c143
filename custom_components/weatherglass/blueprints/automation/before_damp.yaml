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

trigger_variables:
  watch: !input watch

variables:
  earliest: !input earliest
  latest: !input latest
  # A watch that has been unavailable for less long may only be starting, and nothing is switched.
  blind: &blind >-
    {{ states[watch] is none or not has_value(watch)
       and now() - states[watch].last_changed >= timedelta(minutes=30) }}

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
  - trigger: template
    value_template: *blind

conditions:
  - alias: Something has changed, so that a person's own switching otherwise stands
    condition: template
    value_template: >-
      {% set just_saved = as_timestamp(now()) - as_timestamp(this.last_changed) < 10 %}
      {{ {'hours': earliest != latest, 'saved': just_saved}.get(trigger.id, true) }}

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
