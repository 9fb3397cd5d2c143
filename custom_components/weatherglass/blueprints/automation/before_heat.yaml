blueprint:
  name: "Weatherglass: shade and pre-cool before heat"
  description: >-
    When a heat watch expects heat soon, closes blinds and lowers thermostats that are cooling. It
    does so once a day at most, and undoes it in the evening.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    watch:
      name: Heat watch
      description: Add one to a place with **Add watch**.
      selector:
        entity:
          filter:
            integration: weatherglass
            domain: binary_sensor
    lead_hours:
      name: Head start
      description: How long before the expected heat to act.
      default: 3
      selector:
        number: { min: 0.5, max: 12, step: 0.5, unit_of_measurement: h }
    earliest:
      name: Not before
      default: "07:00:00"
      selector:
        time:
    evening:
      name: Undo at
      description: A later time of the same day.
      default: "19:00:00"
      selector:
        time:
    shade:
      name: Shade
      input:
        covers:
          name: Blinds to close
          default: []
          selector:
            entity:
              multiple: true
              filter:
                domain: cover
        reopen:
          name: Open them again in the evening
          default: true
          selector:
            boolean:
    cooling:
      name: Pre-cool
      description: Thermostats are lowered only in cooling mode, and only with both temperatures set.
      collapsed: true
      input:
        thermostats:
          name: Thermostats
          default: []
          selector:
            entity:
              multiple: true
              filter:
                domain: climate
        cool_to:
          name: Pre-cool to
          description: In your home's degrees.
          # The editor draws no box for a number whose default is null.
          default: ""
          selector: &degrees
            number: { min: 10, max: 95, step: 0.5, mode: box }
        usual:
          name: Back to
          description: The setpoint from the evening on.
          default: ""
          selector: *degrees
    more:
      name: Other actions
      collapsed: true
      input:
        before_actions:
          name: Before the heat
          default: []
          selector:
            action:
        evening_actions:
          name: In the evening
          default: []
          selector:
            action:

variables:
  watch: !input watch
  lead_hours: !input lead_hours
  earliest: !input earliest
  evening: !input evening
  covers: !input covers
  reopen: !input reopen
  thermostats: !input thermostats
  cool_to: !input cool_to
  usual: !input usual
  daytime: "{{ today_at(earliest) <= now() < today_at(evening) }}"

triggers:
  - trigger: time_pattern
    minutes: /5

conditions:
  # `last_triggered` outlasts a restart, and its time of day tells whether that run acted or undid.
  - alias: Heat is near and nothing was done today, or there is something to undo
    condition: template
    value_template: >-
      {% set last = as_timestamp(this.attributes.last_triggered, 0) %}
      {% if daytime %}
        {% set starts = device_entities(device_id(watch) or '')
             | select('is_state_attr', 'device_class', 'timestamp') | map('states') | list %}
        {{ is_state(watch, 'on') and last < as_timestamp(today_at(earliest))
           and (not starts or as_timestamp(starts[0], none) is not none
                and as_timestamp(starts[0]) <= as_timestamp(now()) + 3600 * lead_hours) }}
      {% else %}
        {{ last > 0 and today_at(earliest) <= today_at(last | timestamp_custom('%H:%M:%S'))
           < today_at(evening) }}
      {% endif %}

actions:
  - if: "{{ covers | count > 0 and (daytime or reopen) }}"
    then:
      - action: cover.{{ 'close' if daytime else 'open' }}_cover
        continue_on_error: true
        target:
          entity_id: "{{ covers }}"
  - if: "{{ cool_to is number and usual is number }}"
    then:
      # One at a time, so that a thermostat that refuses does not hold up the others.
      - repeat:
          for_each: "{{ thermostats }}"
          sequence:
            - alias: It is cooling, or has stopped since and may still have the low setpoint
              condition: template
              value_template: >-
                {% set setpoint = state_attr(repeat.item, 'temperature') %}
                {{ is_state(repeat.item, 'cool')
                   or not daytime and is_state(repeat.item, ['off', 'dry', 'fan_only'])
                      and 'cool' in (state_attr(repeat.item, 'hvac_modes') or [])
                      and (setpoint is none or (setpoint - cool_to) | abs < 1) }}
            - action: climate.set_temperature
              continue_on_error: true
              target:
                entity_id: "{{ repeat.item }}"
              data:
                temperature: "{{ cool_to if daytime else usual }}"
  - if: "{{ daytime }}"
    then: !input before_actions
    else: !input evening_actions
