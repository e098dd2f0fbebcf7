"""Terms, which give a value for a request, and selectors, which give one for a row."""
