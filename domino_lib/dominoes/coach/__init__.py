"""The coach: one judgement of a position, which serves advice, reviews and the strongest player."""
