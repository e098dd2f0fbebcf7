"""A seeded differential tester: generated statements run on the reference and on Ringlet, and the answers must match.

A *case* is a script of its own, made from a seed and a number alone: one table, then rounds of writes and reads.
"""
