"""Keeping the records: their JSON form, the browser’s storage, and the copy that travels."""
