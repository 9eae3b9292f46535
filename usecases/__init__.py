"""What spans several streams, for routes, the socket and jobs alike. It knows no transport."""
