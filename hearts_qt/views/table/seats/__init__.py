"""What lies at each seat: its plate, its face and its tricks."""
