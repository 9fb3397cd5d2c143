blueprint:
  name: "Weatherglass: warm by"
  description: >-
    Sets a thermostat just early enough to have a temperature by a given time. It also cools by a
    time, and heats water. It leaves a thermostat that is off alone, and sets it only once, so a
    change by hand stands. Turning it down again is left to your own schedule.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    place:
      name: Place
      description: The room or the tank, with this thermostat linked.
      selector:
        config_entry:
          integration: weatherglass
    thermostat:
      name: Thermostat
      selector:
        entity:
          filter:
            domain: [climate, water_heater]
    temperature:
      name: Temperature
      description: In your home's degrees.
      selector:
        number: { min: 5, max: 190, step: 0.5, mode: box }
    at:
      name: By
      description: Every day at this time, unless there is a schedule.
      default: "07:00:00"
      selector:
        time:
    schedule:
      name: Or by a schedule
      description: By the start of each of its blocks.
      default: ""
      selector:
        entity:
          filter:
            domain: schedule
    more:
      name: How early
      collapsed: true
      input:
        confidence:
          name: On time
          description: How often it should be on time. More often means earlier.
          default: 80
          selector:
            number: { min: 50, max: 99, unit_of_measurement: "%" }
        fixed_minutes:
          name: Fixed head start
          description: Used while Weatherglass has no answer.
          default: 60
          selector:
            number: { min: 0, max: 720, step: 5, unit_of_measurement: min }
        longest_hours:
          name: Longest head start
          default: 6
          selector:
            number: { min: 0.5, max: 12, step: 0.5, unit_of_measurement: h }

# A run that has set the thermostat lasts until the time has come, which keeps others from doing so.
mode: single
max_exceeded: silent

variables:
  thermostat: !input thermostat
  temperature: !input temperature
  at: !input at
  schedule: !input schedule
  fixed_minutes: !input fixed_minutes
  longest_hours: !input longest_hours
  due: >-
    {% if schedule %}
      {{ as_timestamp(state_attr(schedule, 'next_event'), 0) if is_state(schedule, 'off') else 0 }}
    {% else %}
      {{ as_timestamp(today_at(at) + timedelta(days=0 if today_at(at) > now() else 1)) }}
    {% endif %}

triggers:
  - trigger: time_pattern
    minutes: /5

conditions:
  - alias: The time is near
    condition: template
    value_template: "{{ 0 < due - as_timestamp(now()) <= 3600 * longest_hours }}"
  - &is_short_of_it
    alias: The thermostat is on, and is not set that far already
    condition: template
    value_template: >-
      {% set setpoint = state_attr(thermostat, 'temperature') %}
      {% set setpoint = state_attr(thermostat, 'target_temp_low') if setpoint is none else setpoint %}
      {{ has_value(thermostat) and not is_state(thermostat, ['off', 'dry', 'fan_only'])
         and setpoint is number
         and (setpoint > temperature if is_state(thermostat, 'cool') else setpoint < temperature) }}

actions:
  - action: weatherglass.get_start_time
    continue_on_error: true
    response_variable: answer
    data:
      config_entry_id: !input place
      temperature: !input temperature
      time: "{{ due | timestamp_utc }}"
      confidence: !input confidence
  - alias: The next look, in five minutes, would be too late
    condition: template
    value_template: >-
      {% set start = as_timestamp(answer.start) if answer is defined else due - 60 * fixed_minutes %}
      {{ [start, due - 60] | min < as_timestamp(now()) + 270 }}
  - *is_short_of_it
  - action: "{{ thermostat.split('.')[0] }}.set_temperature"
    target:
      entity_id: !input thermostat
    data: >-
      {% set high = state_attr(thermostat, 'target_temp_high') %}
      {{ {'temperature': temperature} if state_attr(thermostat, 'temperature') is number
         else {'target_temp_low': temperature, 'target_temp_high': [high, temperature + 1] | max} }}
  - delay:
      seconds: "{{ [due - as_timestamp(now()), 0] | max }}"
