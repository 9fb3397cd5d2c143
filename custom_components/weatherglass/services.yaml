get_forecast:
  fields:
    config_entry_id: &place
      required: true
      selector:
        config_entry:
          integration: weatherglass
    quantities:
      selector:
        select:
          multiple: true
          custom_value: true
          translation_key: quantity
          options:
            - temperature
            - humidity
            - pressure
            - dew_point
            - absolute_humidity
            - vapour_pressure_deficit
    hours:
      default: 24
      selector:
        number: { min: 1, max: 48, unit_of_measurement: h }
    step:
      default: "60"
      selector:
        select:
          options: ["15", "30", "60"]
    confidence: &confidence
      selector:
        number: { min: 50, max: 99, unit_of_measurement: "%" }
    setpoints: &setpoints
      example: '[{"time": "18:00", "temperature": "off"}, {"time": "07:00", "temperature": 21}]'
      selector:
        object:

get_answer:
  fields:
    question:
      required: true
      selector:
        select:
          translation_key: question
          options: [frost, low, high]
    place:
      example: the garden
      selector:
        text:
    language:
      selector:
        language:

get_phrases:

get_probability:
  fields:
    config_entry_id: *place
    quantity:
      required: true
      selector:
        select:
          custom_value: true
          translation_key: quantity
          options:
            - temperature
            - humidity
            - pressure
            - dew_point
            - absolute_humidity
            - vapour_pressure_deficit
            - pressure_change
    direction:
      required: true
      selector:
        select:
          translation_key: direction
          options: [above, below]
    threshold:
      required: true
      selector:
        number: { mode: box, step: any }
    window:
      default: 24
      selector:
        number: { min: 0.25, max: 48, step: 0.25, unit_of_measurement: h }
    duration:
      default: 0
      selector:
        number: { min: 0, max: 24, step: 0.25, unit_of_measurement: h }
    setpoints: *setpoints

get_start_time:
  fields:
    config_entry_id: *place
    temperature:
      required: true
      selector:
        number: { mode: box, step: any }
    time:
      required: true
      selector:
        datetime:
    confidence:
      default: 80
      selector:
        number: { min: 50, max: 99, unit_of_measurement: "%" }

get_outlook:
  fields:
    config_entry_id: *place
    days:
      default: 180
      selector:
        number: { min: 1, max: 180, unit_of_measurement: d }
    confidence: *confidence

get_scorecard:
  fields:
    config_entry_id: *place

forget:
  fields:
    config_entry_id: *place
    start:
      selector:
        datetime:
    end:
      selector:
        datetime:
    everything:
      default: false
      selector:
        boolean:

import_history:
  fields:
    config_entry_id: *place
    path: &path
      required: true
      example: /media/garden.csv
      selector:
        text:
    columns:
      example: '{"Sensor 1": "temperature (°F)", "Sensor 2": "ignore"}'
      selector:
        object:
    temperature_unit:
      selector:
        select:
          options: ["°C", "°F", K]
    pressure_unit:
      selector:
        select:
          options: [hPa, kPa, Pa, inHg, mmHg, psi]
    time_zone:
      example: Europe/Berlin
      selector:
        text:
    date_order:
      selector:
        select:
          translation_key: date_order
          options: [day_first, month_first]

export_history:
  fields:
    config_entry_id: *place
    path: *path
    overwrite:
      default: false
      selector:
        boolean:

install_blueprints:
