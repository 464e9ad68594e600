"""People: their hidden profiles, their past, and the log that tells it."""
