"""The twelve court figures of the illustrated deck, and the parts that they are made of."""
