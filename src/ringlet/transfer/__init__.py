"""COPY: tables to CSV or JSON Lines, and back.

    statement, options, table     what was asked for
    numbers, dates, scalars       a value as text; `literals` and `json_values` nest these
    source, escapes, layout       what a file turns out to be: its encoding, quoting, delimiter and header
    csv_rows, json_rows           rows as text, in both directions
    importing, writers, rejects   COPY FROM
    exporting, destination        COPY TO

Values stay wire bytes, and each column's converter is chosen once.
"""
