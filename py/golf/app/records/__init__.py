"""All that is saved, as one value: its parts, their JSON, and how two are merged."""
