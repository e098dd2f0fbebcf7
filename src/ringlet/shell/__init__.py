"""The shell. Its piped output is cqlsh's, so that scripts and teaching material carry over.

Only `console` and what it imports may use prompt_toolkit: a script must not pay for loading it.
"""
