"""INSERT, UPDATE, DELETE and BATCH. Each first turns into changes, where it can fail, and then applies them."""
