"""Following a stream, whatever carries the messages: see `service.hub`."""
