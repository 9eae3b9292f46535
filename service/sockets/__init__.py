"""The WebSocket: its handshake and frames, its messages, and one client's session."""
