disturb:
record_past:
skip:
