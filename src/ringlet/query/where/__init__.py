"""The WHERE clause: which partitions and rows it names, what is left to filter, and why it may be refused."""
