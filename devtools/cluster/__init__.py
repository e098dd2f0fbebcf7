"""The proof that data and code move from a folder to a real cluster and back, through failure and growth."""
