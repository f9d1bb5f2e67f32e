"""The intermediate bot's judgement in numbers. Unless noted, each scales a cost in points."""

# High cards
HEIGHT = 1.5
GUARD = 0.65
DRAIN = 2.0
STRANDED = 0.15
TRICK_OWN = 0.7
TRICK_ANY = 0.1
THROWN = 0.06
SCARCE = 0.25
PENALTY_KEPT = 0.1

# Heavy cards
CATCH = 0.4
CATCH_GUARD = 0.55
HEAVY_KEPT = 0.15
HEAVY_BARE = 0.8
HEAVY_GUARD = 0.6

# Bonus cards
BONUS_KEPT = 0.3
BONUS_CATCH = 0.2

# Short suits
VOID = 0.2
SHORT = 0.5

# The trick on the table
OVERTAKE = 0.3
FLUSH = 0.06
STIR = 0.06
STUCK = 0.4
LEAD = 0.0

# The moon
ALARM = 1.5
STOPPER = 0.3
LOW_PENALTY_PASSED = 0.5
