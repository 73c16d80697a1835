"""What the batches of both games share. Nothing here knows a rule of either."""
