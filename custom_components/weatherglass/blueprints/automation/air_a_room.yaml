blueprint:
  name: "Weatherglass: best time to air a room"
  description: >-
    Once a day, compares the forecasts of a room and of the outdoors, and tells you when opening
    the windows will dry or cool the room most.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    room:
      name: Room
      description: An indoor place.
      selector:
        config_entry:
          integration: weatherglass
    outdoors:
      name: Outdoors
      description: An outdoor place.
      selector:
        config_entry:
          integration: weatherglass
    quantity:
      name: Aim
      description: Drying needs a humidity sensor in both places.
      default: absolute_humidity
      selector:
        select:
          options:
            - { label: Dry the room, value: absolute_humidity }
            - { label: Cool the room, value: temperature }
    at:
      name: Tell me at
      default: "07:30:00"
      selector:
        time:
    latest:
      name: Latest time to air
      description: It may be on the next day.
      default: "22:00:00"
      selector:
        time:
    margin:
      name: Smallest difference
      description: >-
        How much drier (in g/m³) or cooler (in your home's degrees) the air outside must be.
      default: 1
      selector:
        number: { min: 0, max: 20, step: 0.5, mode: box }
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
        Run with the message. They can use the variables `title`, `message` and `best`, which has a
        `time` and a `difference`, or is empty if there is no good time.
      default:
        - action: persistent_notification.create
          data:
            title: "{{ title }}"
            message: "{{ message }}"
      selector:
        action:

variables:
  room: !input room
  quantity: !input quantity
  latest: !input latest
  margin: !input margin
  notifiers: !input notifiers

triggers:
  - trigger: time
    at: !input at

actions:
  - action: weatherglass.get_phrases
    response_variable: say
  - action: weatherglass.get_forecast
    continue_on_error: true
    response_variable: inside
    data:
      config_entry_id: !input room
      quantities: !input quantity
      step: 30
  - action: weatherglass.get_forecast
    continue_on_error: true
    response_variable: outside
    data:
      config_entry_id: !input outdoors
      quantities: !input quantity
      step: 30
  - variables:
      known: "{{ inside is defined and outside is defined }}"
      best: >-
        {% set end = today_at(latest) + timedelta(days=1 if today_at(latest) <= now() else 0) %}
        {% set found = namespace(times=[]) %}
        {% for here in (inside[quantity].forecast if known else [])
             if now() <= as_datetime(here.time) <= end %}
          {% for there in outside[quantity].forecast | selectattr('time', 'eq', here.time)
               if here.value - there.value >= margin %}
            {% set found.times = found.times
                 + [{'time': here.time, 'difference': (here.value - there.value) | round(2)}] %}
          {% endfor %}
        {% endfor %}
        {{ found.times | max(attribute='difference') if found.times else {} }}
      title: "{{ say.airing_title.format(place=config_entry_attr(room, 'title')) }}"
      message: >-
        {% set better = 'cooler' if quantity == 'temperature' else 'drier' %}
        {% if not known %}
          {{ say.airing_unknown }}
        {% elif best %}
          {{ say['airing_' ~ better].format(
               time=as_timestamp(best.time) | timestamp_custom(say.clock),
               difference='%.1f %s' % (best.difference, inside[quantity].unit)) }}
        {% else %}
          {{ say['airing_not_' ~ better] }}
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
