"""The players' portraits, built from the parts of the courts and in the same coordinates."""
