"""What is kept in the log's Redis: each kind of stream, the read model and the inboxes."""
