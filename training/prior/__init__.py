"""Train the nowcast's prior."""
