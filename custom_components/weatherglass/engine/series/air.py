"""The series of a place's air and of its thermostat, whose keys are the same in every place."""

from .kinds import HUMIDITY, HVAC_ACTION, PRESSURE, SETPOINT, TEMPERATURE, Role, Series

AIR_TEMPERATURE = Series("temperature", TEMPERATURE)
AIR_HUMIDITY = Series("humidity", HUMIDITY)
AIR_PRESSURE = Series("pressure", PRESSURE)
AIR = (AIR_TEMPERATURE, AIR_HUMIDITY, AIR_PRESSURE)

OUTDOOR_TEMPERATURE = Series("outdoor_temperature", TEMPERATURE, Role.INPUT)
HEATING_SETPOINT = Series("heating_setpoint", SETPOINT, Role.INPUT)
COOLING_SETPOINT = Series("cooling_setpoint", SETPOINT, Role.INPUT)
SETPOINTS = (HEATING_SETPOINT, COOLING_SETPOINT)
ACTION = Series("hvac_action", HVAC_ACTION, Role.INPUT)
THERMOSTAT = (*SETPOINTS, ACTION)
"""All that a thermostat reports."""

AIR_AND_INPUTS = (*AIR, OUTDOOR_TEMPERATURE, *SETPOINTS)
