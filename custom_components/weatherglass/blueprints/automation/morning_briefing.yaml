blueprint:
  name: "Weatherglass: morning briefing"
  description: >-
    Once a day, sends a place's temperature, its coming low and high, and the watches that are on
    or blind.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    place:
      name: Place
      selector:
        config_entry:
          integration: weatherglass
    at:
      name: Time
      default: "07:00:00"
      selector:
        time:
    hours:
      name: Look ahead
      default: 16
      selector:
        number: { min: 1, max: 24, unit_of_measurement: h }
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
      description: Run with the message. They can use the variables `title` and `message`.
      default:
        - action: persistent_notification.create
          data:
            title: "{{ title }}"
            message: "{{ message }}"
      selector:
        action:

variables:
  place: !input place
  notifiers: !input notifiers

triggers:
  - trigger: time
    at: !input at

actions:
  - action: weatherglass.get_phrases
    response_variable: say
  - action: weatherglass.get_forecast
    continue_on_error: true
    response_variable: answer
    data:
      config_entry_id: !input place
      quantities: temperature
      hours: !input hours
  - variables:
      title: "{{ say.briefing_title.format(place=config_entry_attr(place, 'title')) }}"
      message: |-
        {% if answer is defined -%}
          {% set temperature = answer.temperature -%}
          {{ say.briefing_now.format(value='%d %s' % (temperature.now | round, temperature.unit)) }}
          {%- for name, point in [('high', temperature.high), ('low', temperature.low)] %}
        {% if (point.value - temperature.now) | abs < 1 -%}
              {{ say['briefing_no_' ~ name] }}
            {%- else -%}
              {{ say['briefing_' ~ name].format(
                   value='%d %s' % (point.value | round, temperature.unit),
                   time=as_timestamp(point.time) | timestamp_custom(say.clock),
                   lower=point.lower | round | int, upper=point.upper | round | int) }}
            {%- endif -%}
          {% endfor -%}
        {% else -%}
          {{ say.briefing_unknown }}
        {%- endif -%}
        {% for watch in expand(integration_entities('weatherglass'))
             if watch.domain == 'binary_sensor' and watch.state != 'off'
             and config_entry_id(watch.entity_id) == place %}
        {{ (say.briefing_blind if watch.state != 'on'
            else say.briefing_happening if watch.attributes.happening
            else say.briefing_likely).format(watch=watch.name) }}
        {%- endfor %}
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
