# The generator has no notion of CSV, so it sends a roster as plain bytes.
content_type_overrides:
  text/csv: application/octet-stream
post_hooks: []
