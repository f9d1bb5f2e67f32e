"""One server for play on the local network and over the internet."""
