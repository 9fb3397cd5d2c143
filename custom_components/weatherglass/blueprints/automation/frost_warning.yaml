blueprint:
  name: "Weatherglass: frost warning"
  description: >-
    Warns once before each frost that a watch expects. It also tells you when the watch has gone blind,
    and when it can see again.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    watch:
      name: Frost watch
      description: Every outdoor place starts with one. Any other watch works too.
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

trigger_variables:
  watch: !input watch
  blind_minutes: !input blind_minutes

variables:
  notifiers: !input notifiers
  news: "{{ {'on': 'frost', 'off': 'clear'}.get(states(watch), 'blind') }}"

triggers:
  - trigger: event
    event_type: weatherglass_watch
    event_data:
      entity_id: !input watch
      type: expected
  - trigger: event
    event_type: weatherglass_watch
    event_data:
      entity_id: !input watch
      type: started
    id: started
  # Blindness is timed here, since a watch that is gone, or did not start, cannot announce it.
  - trigger: template
    value_template: &blind >-
      {{ states[watch] is none or not has_value(watch)
         and now() - states[watch].last_changed >= timedelta(minutes=blind_minutes) }}
  - trigger: state
    entity_id: !input watch
    not_from: ["on", "off"]
    to: ["on", "off"]
    id: back
  - trigger: homeassistant
    event: start
    id: start
  - trigger: event
    event_type: automation_reloaded
    id: saved

conditions:
  - or:
      - not:
          - condition: trigger
            id: [back, start, saved, started]
      - alias: The unexpected has begun, of which there is no warning
        condition: template
        value_template: "{{ trigger.id == 'started' and 'sensitivity' in trigger.event.data }}"
      - alias: The watch is back after it was told blind, and has no new frost to announce itself
        condition: template
        value_template: >-
          {% set before = trigger.from_state if trigger.id == 'back' else none %}
          {% set since = as_timestamp(before.last_changed) if before else 0 %}
          {{ trigger.id == 'back' and as_timestamp(now()) - since >= 60 * blind_minutes
             and as_timestamp(state_attr(watch, 'raised_at'), -1) < since }}
      - alias: Home Assistant has started without the watch
        condition: template
        value_template: "{{ trigger.id == 'start' and states[watch] is none }}"
      - alias: This automation has just been saved and has not run yet, and there is something to tell already
        and:
          - >-
            {{ trigger.id == 'saved' and this.last_updated == this.last_changed
               and as_timestamp(now()) - as_timestamp(this.last_changed) < 10 }}
          - or:
              - "{{ news == 'frost' }}"
              - *blind

actions:
  - alias: Get the home's language, unless Weatherglass itself may be what is missing
    if: "{{ integration_entities('weatherglass') | count > 0 }}"
    then:
      - action: weatherglass.get_phrases
        response_variable: say
    else:
      - variables:
          say:
            watch_title_blind: "{watch} is blind"
            watch_blind: It has no current reading, so it cannot warn you. Check the sensor.
            watch_gone: >-
              The watch has been renamed or deleted, so nothing warns you. Choose a watch in this
              automation.
  - variables:
      title: >-
        {{ say['watch_title_' ~ news].format(
             watch=state_attr(watch, 'friendly_name') or device_name(watch) or watch) }}
      message: >-
        {% set side = state_attr(watch, 'direction') %}
        {% set limit = '%g %s' % (
             state_attr(watch, 'threshold') or 0, state_attr(watch, 'threshold_unit')) %}
        {% set figures = device_entities(device_id(watch) or '') | select('has_value') | list %}
        {% set chance = figures | select('is_state_attr', 'unit_of_measurement', '%') | list %}
        {% set start = figures | select('is_state_attr', 'device_class', 'timestamp') | list %}
        {% if states[watch] is none %}
          {{ say.watch_gone }}
        {% elif news == 'blind' %}
          {{ say.watch_blind }}
        {% elif state_attr(watch, 'sensitivity') %}
          {% set it = states[watch].attributes %}
          {{ say.watch_as_expected if news == 'clear' else say.watch_unexpected.format(
               reading='%.1f %s' % (it.reading, it.unit), expected='%.1f %s' % (it.expected, it.unit)) }}
        {% elif news == 'clear' %}
          {{ say['watch_clear_' ~ side].format(limit=limit) }}
        {% elif state_attr(watch, 'happening') %}
          {{ say['watch_now_' ~ side].format(limit=limit) }}
        {% elif chance and start %}
          {{ say['watch_chance_' ~ side].format(limit=limit, chance=states(chance[0]),
               time=as_timestamp(states(start[0])) | timestamp_custom(say.clock)) }}
        {% else %}
          {{ say['watch_may_' ~ side].format(
               limit=limit, hours='%g' % state_attr(watch, 'window_hours')) }}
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
