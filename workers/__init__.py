"""The dispatcher, and the RQ jobs that it starts."""

import aliases

aliases.install()
