"""The native functions and operators, and the choice among their overloads."""
