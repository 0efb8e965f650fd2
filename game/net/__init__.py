"""Racing over a network: the protocol, the server, the client and its prediction. It needs no window."""
