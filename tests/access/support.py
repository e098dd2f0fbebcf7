from devtools.wire import render

ROOT = ("cassandra", "first-password")
QUICK = {"auth_bcrypt_gensalt_log2_rounds": 4, "dynamic_data_masking_enabled": True}
REPLICATION = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
BAD_CREDENTIALS, OVERLOADED, UNAUTHORIZED, INVALID = 0x0100, 0x1001, 0x2100, 0x2200


def select(connection, text):
    """The rows, as dictionaries of CQL literals."""
    reply = connection.run(text)
    return [
        {column.name: render(column.type, value) for column, value in zip(reply.columns, row, strict=True)}
        for row in reply.rows
    ]
