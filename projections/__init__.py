"""What is read: views, lists, scoreboards and standings, all made from the log."""

import aliases

aliases.install()
