"""What a teacher prints, publishes and collects."""
