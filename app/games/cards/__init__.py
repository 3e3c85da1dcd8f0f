"""Cards-only mode: the phones replace a deck, and no rules are enforced."""
