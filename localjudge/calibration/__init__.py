"""From features to label probabilities: heads, their fitting, and agreement with labels."""
