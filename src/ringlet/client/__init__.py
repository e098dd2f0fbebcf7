"""Sessions: one interface to a folder, to memory and to a server.

`Session` turns Python values into wire bytes and back. Below it, a `Backend` deals in bytes alone, which is why
parameters, row values and exceptions are the same on every target.
"""
