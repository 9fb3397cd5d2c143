blueprint:
  name: "Weatherglass: frost warning"
  description: >-
    Warns once for each alarm of a frost watch. It also tells you when the watch has gone blind,
    and when it can see again.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    watch:
      name: Frost watch
      description: Every outdoor place starts with one.
      selector:
        entity:
          filter:
            integration: weatherglass
            domain: binary_sensor
    notifiers:
      name: Send to
      description: Phones and other notifiers that get the message.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: notify
    actions:
      name: Actions
      description: >-
        Run with each message. They can use the variables `title`, `message` and `news`, which is
        `frost`, `blind` or `clear`.
      default:
        - action: persistent_notification.create
          data:
            title: "{{ title }}"
            message: "{{ message }}"
      selector:
        action:
    blind_minutes:
      name: Blind after
      description: How long the watch may be unavailable before you are told.
      default: 30
      selector:
        number: { min: 10, max: 240, step: 5, unit_of_measurement: min }

mode: parallel

variables:
  watch: !input watch
  notifiers: !input notifiers
  blind_minutes: !input blind_minutes
  news: "{{ {'on': 'frost', 'off': 'clear'}.get(states(watch), 'blind') }}"

triggers:
  - trigger: state
    entity_id: !input watch
    to: ["on", "off"]
    id: change
  - trigger: time_pattern
    minutes: /5

conditions:
  # Every run sends a message, so `last_triggered`, which outlasts a restart, is the last message.
  - alias: There is something that has not been told
    condition: template
    value_template: >-
      {% set told = as_timestamp(this.attributes.last_triggered, 0) %}
      {% set patience = 60 * blind_minutes %}
      {% set before = trigger.from_state if trigger.id == 'change' else none %}
      {% set recovered = before is not none and before.state not in ('on', 'off')
           and as_timestamp(before.last_changed) + patience
               <= told <= as_timestamp(trigger.to_state.last_changed) %}
      {% if news == 'frost' %}
        {% set raised = as_timestamp(state_attr(watch, 'raised_at')) %}
        {{ raised <= as_timestamp(now()) and (told < raised or recovered) }}
      {% elif news == 'blind' %}
        {% set since = as_timestamp((states[watch] or this).last_changed) %}
        {{ told < since + patience <= as_timestamp(now()) }}
      {% else %}
        {{ recovered }}
      {% endif %}

actions:
  - variables:
      title: >-
        {{ state_attr(watch, 'friendly_name') or device_name(watch) or watch }}
        {{ {'frost': 'warning', 'blind': 'is blind', 'clear': 'is watching'}[news] }}
      message: >-
        {% set limit = 'below %g %s' % (
             state_attr(watch, 'threshold') or 0, state_attr(watch, 'threshold_unit')) %}
        {% set figures = device_entities(device_id(watch) or '') | select('has_value') | list %}
        {% set chance = figures | select('is_state_attr', 'unit_of_measurement', '%') | list %}
        {% set start = figures | select('is_state_attr', 'device_class', 'timestamp') | list %}
        {% if news == 'blind' %}
          It has no current reading, so it cannot warn you of frost. Check the sensor.
        {% elif news == 'clear' %}
          It has a reading, and does not expect the temperature to fall {{ limit }}.
        {% elif state_attr(watch, 'happening') %}
          It is {{ limit }} now.
        {% elif chance and start %}
          There is a {{ states(chance[0]) }} % chance that it falls {{ limit }}, at about
          {{- as_timestamp(states(start[0])) | timestamp_custom(' %H:%M') }}.
        {% else %}
          It may fall {{ limit }} within {{ '%g' % state_attr(watch, 'window_hours') }} h.
        {% endif %}
  - if: "{{ notifiers | count > 0 }}"
    then:
      - action: notify.send_message
        continue_on_error: true
        target:
          entity_id: "{{ notifiers }}"
        data:
          title: "{{ title }}"
          message: "{{ message }}"
  - sequence: !input actions
