"""The crash test: writers that remember what they were told, against a server that dies at random moments."""
