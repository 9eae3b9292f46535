"""Work on the whole store: backup, restore, audit, rebuild and upgrade."""
