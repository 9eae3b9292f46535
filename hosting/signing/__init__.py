"""The service's signatures: its keys, and what it states about a log. See docs/fair-deals.md."""
