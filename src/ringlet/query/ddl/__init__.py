"""Statements that change the schema. Data statements import `type_names`, so this module imports nothing."""
