"""Who may do what. A database that has no roles imports none of this until it is sent a role statement.

resources   what permissions are held on
roles       roles, memberships and grants, as they are stored
rights      what one client may do, given those
needs       the permissions that each data and schema statement needs
passwords   bcrypt, off the engine's thread
login       the first superuser, and checking a client's password
plans       running the statements of `changes` (CREATE ROLE, GRANT...) and `listings` (LIST)
"""
